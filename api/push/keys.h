/* The keys with which the server signs for push services, and the tokens that they sign. */
#ifndef API_PUSH_KEYS_H
#define API_PUSH_KEYS_H

#include <stdbool.h>
#include <stdint.h>

#include "api/base/arena.h"

enum { P256_SECRET_BYTES = 32, P256_POINT_BYTES = 65 };

/* OpenSSL's EVP_PKEY. The arena owns each that is made here. */
typedef struct evp_pkey_st push_key_t;

enum key_type { KEY_P256, KEY_RSA };

/* Any bytes will do. `point` is given the public key, uncompressed. */
push_key_t *key_from_secret(struct arena *arena, const uint8_t secret[P256_SECRET_BYTES],
                            uint8_t point[P256_POINT_BYTES]);

/* A public key. NULL unless the point is on the curve, and uncompressed. */
push_key_t *key_from_point(struct arena *arena, const uint8_t point[P256_POINT_BYTES]);

/* A private key. NULL if it is of another type, needs a passphrase, is damaged or is no key. */
push_key_t *key_from_pem(struct arena *arena, const char *pem, enum key_type type);

/* A JWT, by ES256 or RS256 as the key is. `key_id` may be NULL. Takes over `claims`. */
const char *key_sign_jwt(struct arena *arena, push_key_t *key, const char *key_id, json_t *claims);

/* For a call of OpenSSL whose input is known to be good, so that only memory can be lacking. */
void must_succeed(bool succeeded);

#endif
