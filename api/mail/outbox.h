/* Mail is stored with the change that causes it, and sent afterwards until it gets through. */
#ifndef API_MAIL_OUTBOX_H
#define API_MAIL_OUTBOX_H

#include "api/db/db.h"
#include "api/mail/letters.h"

/*
 * ERROR_RATE_LIMITED if the account has had its share of this kind. A letter for an address that
 * many accounts have written to is dropped with no error, which would tell of the others.
 */
enum error outbox_add(struct work *work, const struct policy *policy, const struct letter *letter);

/* Sends what is due, for a few seconds at most. Call it outside any transaction. */
enum error outbox_send(struct work *work, const struct mail_policy *policy);

enum error outbox_purge(struct work *work);

#endif
