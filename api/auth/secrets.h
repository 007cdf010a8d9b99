/* Secrets that we draw, and what is stored of them. */
#ifndef API_AUTH_SECRETS_H
#define API_AUTH_SECRETS_H

#include "api/base/arena.h"

/* 256 random bits as URL-safe text. */
const char *secret_random(struct arena *arena);

/* SHA-256 in hexadecimal. A fast hash is enough for a secret too random to be guessed. */
const char *secret_digest(struct arena *arena, const char *secret);

#endif
