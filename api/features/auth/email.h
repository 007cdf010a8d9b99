/* An account's e-mail address, and what is sent to it. */
#ifndef API_FEATURES_AUTH_EMAIL_H
#define API_FEATURES_AUTH_EMAIL_H

#include "api/http/request.h"
#include "api/mail/letters.h"

/* Sends a code to the body's `email`, which becomes the user's once that code comes back. */
enum error email_propose(struct request *request, const char *user);

/* Warns the user of a change at their present address, if there is one. */
enum error email_warn(struct request *request, const char *user, enum letter_kind kind);

enum error email_set(struct request *request);
enum error email_verify(struct request *request);
enum error email_remove(struct request *request);
enum error email_request_reset(struct request *request);

/* A periodic job: writes to those who have asked for a reset. */
enum error email_answer_reset_requests(struct work *work, const struct services *services);

#endif
