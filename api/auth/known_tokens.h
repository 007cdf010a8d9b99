/*
 * The claims of the tokens seen lately, by their signature. A client sends the same token with each
 * request, and decoding it costs ten times as much as checking its signature. Any thread may use
 * it.
 */
#ifndef API_AUTH_KNOWN_TOKENS_H
#define API_AUTH_KNOWN_TOKENS_H

#include "api/auth/tokens.h"

/* One that has been checked, and so stands for everything that it signs. */
struct signature {
    unsigned char bytes[32];
};

struct known_tokens;

struct known_tokens *known_tokens_new(void);

void known_tokens_free(struct known_tokens *known);

/* It may push out another. */
void known_tokens_add(struct known_tokens *known, const struct signature *signature,
                      const struct claims *claims);

bool known_tokens_find(struct known_tokens *known, const struct signature *signature,
                       struct claims *claims);

#endif
