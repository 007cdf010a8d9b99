#include "api/mail/refusal.h"

#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/memory.h"

/* RFC 5321 allows a reply's line this many bytes. */
enum { MAX_LINE_BYTES = 512 };

void smtp_refusal_read(struct smtp_refusal *refusal, const char *line, size_t length)
{
    char text[MAX_LINE_BYTES + 1];
    snprintf(text, sizeof text, "%.*s", length < MAX_LINE_BYTES ? (int)length : MAX_LINE_BYTES,
             line);
    if (fnmatch("[45][0-9][0-9][!0-9]*", text, 0) != 0)
        return;
    *refusal = (struct smtp_refusal){
        .code = (int)strtol(text, NULL, 10),
        .blames_sender = strcasestr(text, "sender") || strcasestr(text, "relay") ||
                         strcasestr(text, "authenticat"),
    };
    size_t size = strspn(text + 4, "0123456789.");
    if (size < sizeof refusal->status && fnmatch("[45].[0-9]*.[0-9]*", text + 4, 0) == 0)
        memcpy(refusal->status, text + 4, size);
}

bool smtp_refusal_means_no_mailbox(const struct smtp_refusal *refusal)
{
    /* No such user, no such domain, a bad address, moved away, a null MX, and disabled. */
    static const char *const statuses[] = {"5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.1.10", "5.2.1"};
    for (size_t i = 0; i < COUNT_OF(statuses); i++) {
        if (strcmp(refusal->status, statuses[i]) == 0)
            return true;
    }
    /* Exim gives no status, so there only the words tell. */
    return !*refusal->status && !refusal->blames_sender &&
           (refusal->code == 550 || refusal->code == 551 || refusal->code == 553);
}
