/*
 * Checking a password, with guesses slowed. A wrong one commits the transaction, so that its count
 * outlives the error: check before changing anything. A right one locks the account's row, so the
 * password cannot be changed under what follows.
 */
#ifndef API_AUTH_CREDENTIALS_H
#define API_AUTH_CREDENTIALS_H

#include "api/base/limiter.h"
#include "api/db/db.h"

/*
 * The id of the account that a request's `username` (or e-mail address), `password` and optional
 * `device_token` open. NULL on failure.
 */
const char *credentials_check(struct work *work, struct limiter *limiter, struct limit_key address,
                              const json_t *body);

/* For somebody who is logged in. A stranger's guesses at the login do not slow it. */
enum error credentials_confirm(struct work *work, const struct limiter *limiter, const char *user,
                               const char *password);

/*
 * Shows later that its holder once knew this password. Their guesses are counted apart, so that
 * no stranger can keep them out.
 */
const char *credentials_device_token(struct arena *arena, const char *password_hash);

#endif
