/* JWTs signed with HS256, to and from their claims. Only this file knows libjwt. */
#ifndef API_AUTH_JWT_CODEC_H
#define API_AUTH_JWT_CODEC_H

#include "api/auth/keys.h"

/* `claims` is the text of a JSON object. The caller frees the token. NULL for want of memory. */
char *jwt_codec_sign(const struct key *key, const char *claims);

/*
 * The text of the claims, unchecked, which the caller frees. NULL unless the token is signed with
 * this key, and its header names HS256 and the key's `kid`.
 */
char *jwt_codec_open(const struct key *key, const char *token);

#endif
