/* Secrets that a person can copy by hand: mailed codes and recovery codes. Only hashes are kept. */
#ifndef API_AUTH_CODES_H
#define API_AUTH_CODES_H

#include "api/db/db.h"

enum code_use {
    CODE_FOR_EMAIL,
    CODE_FOR_PASSWORD, /* a mailed reset or a recovery code, which stand in for it */
};

/* 100 random bits, as four groups of five characters. */
const char *account_code_random(struct arena *arena);

/* What a code is stored under: the same whatever its letter case, spaces and dashes. */
const char *account_code_digest(struct arena *arena, const char *typed);

/* Locks a good code's account, and gives one row of `user_id` and `email`. NULL on failure. */
const struct rows *account_code_find(struct work *work, const char *typed, enum code_use use);

/* Gives the user a recovery code in place of any other. NULL on failure. */
const char *account_code_for_recovery(struct work *work, const char *user);

enum error account_codes_purge(struct work *work);

#endif
