/*
 * The claims of the tokens that were lately found to be signed. A client sends the same token with
 * each request, and its HMAC alone is an eighth of a small request's cost. Any thread may use it.
 */
#ifndef API_AUTH_KNOWN_TOKENS_H
#define API_AUTH_KNOWN_TOKENS_H

#include "api/auth/claims.h"
#include "api/auth/keys.h"

struct known_tokens;

struct known_tokens *known_tokens_new(void);

void known_tokens_free(struct known_tokens *known);

/* It may push out another. */
void known_tokens_add(struct known_tokens *known, const char *token, const struct key *signer,
                      const struct claims *claims);

/* False unless this very text was added with this signer. */
bool known_tokens_find(struct known_tokens *known, const char *token, const struct key *signer,
                       struct claims *claims);

#endif
