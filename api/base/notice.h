/* News of a committed change that the tables or the sockets must act on. */
#ifndef API_BASE_NOTICE_H
#define API_BASE_NOTICE_H

#include "api/base/id.h"

enum notice_type {
    NOTICE_SESSION_ENDED, /* session */
    NOTICE_USER_RENAMED,  /* user */
};

/* Plain data, so that it can be copied to another thread. */
struct notice {
    enum notice_type type;
    struct id session;
    struct person user;
};

#endif
