/*
 * argon2id, of a password whose quotes and dashes are made plain. A hash takes about 20 ms and
 * 19 MiB, and a wrong password with such signs takes up to eight, so it is for the passwords lane.
 */
#ifndef API_AUTH_PASSWORDS_H
#define API_AUTH_PASSWORDS_H

#include <stdbool.h>

#include "api/base/arena.h"

/* NULL if the memory for it could not be had. */
const char *password_hash(struct arena *arena, const char *password);

/* A NULL hash matches nothing, and takes as long: the time must not tell who has an account. */
bool password_matches(struct arena *arena, const char *hash, const char *password);

#endif
