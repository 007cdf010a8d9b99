/* One e-mail, and its form on the wire. */
#ifndef API_MAIL_MESSAGE_H
#define API_MAIL_MESSAGE_H

#include "api/base/policy.h"
#include "api/jobs/outbox.h"

/* An item of this kind has a recipient from mailbox_address(), and \n after each line of its body.
 */
#define MAIL_KIND "mail"

/* Headers and body as short lines of ASCII. No text given can add a header or end the message. */
const char *mail_message_format(struct arena *arena, const struct mail_policy *policy,
                                const struct outbox_item *message);

#endif
