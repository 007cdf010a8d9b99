/* Putting letters in the outbox, within each account's and each address's share. */
#ifndef API_MAIL_QUEUE_H
#define API_MAIL_QUEUE_H

#include "api/db/db.h"
#include "api/mail/letters.h"

/*
 * ERROR_RATE_LIMITED if the account has had its share of this kind. A letter for an address that
 * many accounts have written to is dropped with no error, which would tell of the others.
 */
enum error mail_queue(struct work *work, const struct policy *policy, const struct letter *letter);

#endif
