/* The letters that the server writes. Their kinds and words are in api/words. */
#ifndef API_MAIL_LETTERS_H
#define API_MAIL_LETTERS_H

#include "api/base/language.h"
#include "api/base/policy.h"
#include "build/generated/words/mail.h"

struct letter {
    enum letter_kind kind;
    enum language language;
    const char *user; /* the account's id */
    const char *username;
    const char *recipient;
    const char *code; /* or NULL */
};

/* Such as "verify_email", which is also the purpose of its code. */
const char *letter_kind_name(enum letter_kind kind);

/* How long it is worth delivering, and its code lasts, as a PostgreSQL interval. */
const char *letter_lifetime(enum letter_kind kind);

const char *letter_body(struct arena *arena, const struct policy *policy,
                        const struct letter *letter);

#endif
