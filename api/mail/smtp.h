/* Handing messages to an SMTP server, with libcurl. It blocks, for at most 15 seconds a message. */
#ifndef API_MAIL_SMTP_H
#define API_MAIL_SMTP_H

#include "api/mail/message.h"

enum smtp_outcome {
    SMTP_SENT,
    SMTP_REJECTED,    /* this recipient, for good */
    SMTP_DEFERRED,    /* this message, for now */
    SMTP_UNREACHABLE, /* no message would get through now */
};

struct smtp_result {
    enum smtp_outcome outcome;
    const char *cause; /* quotes neither the address nor the server, so it may be logged */
};

struct smtp;

/* It connects when first used, and the arena closes it. */
struct smtp *smtp_open(struct arena *arena, const struct mail_policy *policy);

struct smtp_result smtp_send(struct smtp *smtp, const struct mail_message *message);

#endif
