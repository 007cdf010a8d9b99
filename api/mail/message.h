/* One e-mail, and its form on the wire. */
#ifndef API_MAIL_MESSAGE_H
#define API_MAIL_MESSAGE_H

#include "api/base/arena.h"
#include "api/base/policy.h"

struct mail_message {
    const char *id;        /* the same at each attempt, so that a mailbox can drop a duplicate */
    const char *recipient; /* from mailbox_address() */
    const char *subject;
    const char *body;     /* plain text, with \n after each line */
    long long written_at; /* in seconds since 1970 */
};

/* Headers and body as short lines of ASCII. No text given can add a header or end the message. */
const char *mail_message_format(struct arena *arena, const struct mail_policy *policy,
                                const struct mail_message *message);

#endif
