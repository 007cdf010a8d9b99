/* E-mail addresses as they are typed or pasted: bare, after "mailto:", or as "Name <address>". */
#ifndef API_MAIL_MAILBOX_H
#define API_MAIL_MAILBOX_H

#include "api/base/arena.h"
#include "api/base/error.h"

/* In lower-case ASCII, and safe to put in a header or an SMTP command. NULL if it is refused. */
const char *mailbox_address(struct arena *arena, const char *typed, struct problem *problem);

/* What comes before "<address>", without its quotes. NULL if nothing does. */
const char *mailbox_name(struct arena *arena, const char *typed);

#endif
