/* What an SMTP server's refusal says. */
#ifndef API_MAIL_REFUSAL_H
#define API_MAIL_REFUSAL_H

#include <stdbool.h>
#include <stddef.h>

/* Nothing of the server's own words is kept, since they may quote the address. */
struct smtp_refusal {
    int code;        /* such as 550 */
    char status[10]; /* RFC 3463's, such as "5.1.1", or "" */
    bool blames_sender;
};

/* Takes in one line from the server. Any that is not a refusal changes nothing. */
void smtp_refusal_read(struct smtp_refusal *refusal, const char *line, size_t length);

/*
 * Whether, as the answer to RCPT, it says that the recipient has no mailbox. Servers also put off
 * until then their refusal of the sender, or of relaying, which an operator can mend.
 */
bool smtp_refusal_means_no_mailbox(const struct smtp_refusal *refusal);

#endif
