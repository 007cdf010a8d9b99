/* News of a committed change that the tables or the sockets must act on. */
#ifndef API_BASE_NOTICE_H
#define API_BASE_NOTICE_H

#include "api/base/id.h"

enum notice_type {
    NOTICE_SESSION_ENDED, /* session */
    NOTICE_USER_RENAMED,  /* user */
    NOTICE_USER_GONE,     /* user.id: deleted, or merged into another account */
    NOTICE_USER_BANNED,   /* user.id, until, and the reason as text */
    NOTICE_TELL_USER,     /* user.id, and as text a frame for each of their sockets */
};

/* The bus copies it, text and all. */
struct notice {
    enum notice_type type;
    struct id session;
    struct person user;
    int64_t until;
    const char *text;
};

#endif
