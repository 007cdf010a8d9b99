/* Handing the outbox's letters to an SMTP server, with libcurl. */
#ifndef API_MAIL_SMTP_H
#define API_MAIL_SMTP_H

#include "api/base/policy.h"
#include "api/jobs/outbox.h"

/* The policy must name a server. */
struct outbox_carrier smtp_carrier(const struct mail_policy *policy);

#endif
