/* Secrets that a person can copy by hand: mailed codes and recovery codes. Only hashes are kept. */
#ifndef API_AUTH_CODES_H
#define API_AUTH_CODES_H

#include "api/db/db.h"

/* 100 random bits, as four groups of five characters. */
const char *account_code_random(struct arena *arena);

/* What a code is stored under: the same whatever its letter case, spaces and dashes. */
const char *account_code_digest(struct arena *arena, const char *typed);

/*
 * Locks the account that a code is good for, and gives one row of `user_id`, `purpose` and `email`.
 * `purposes` is a PostgreSQL array. NULL on failure.
 */
const struct rows *account_code_find(struct work *work, const char *typed, const char *purposes);

enum error account_codes_purge(struct work *work);

#endif
