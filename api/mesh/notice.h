/* News of a committed change that the tables or the sockets must act on. */
#ifndef API_MESH_NOTICE_H
#define API_MESH_NOTICE_H

#include "api/base/id.h"

/* Notices carry these numbers from node to node: add just before NOTICE_UNKNOWN. */
enum notice_type {
    NOTICE_SESSION_ENDED, /* session */
    NOTICE_USER_RENAMED,  /* user */
    NOTICE_USER_GONE,     /* user.id: deleted, or merged into another account */
    NOTICE_USER_BANNED,   /* user.id, until, and the reason as text */
    NOTICE_TELL_USER,     /* user.id, and as text a frame for each of their sockets */
    /* News of friends and chat, as a frame in `text`. A socket that is behind goes without. */
    NOTICE_NEWS_FOR_USERS,    /* for each socket of `users` */
    NOTICE_NEWS_FOR_WATCHERS, /* for those that watch `table`, but not those of `users` */
    NOTICE_NEWS_FOR_GENERAL,  /* for those that watch general chat, but not those of `users` */
    NOTICE_FRIEND_MADE,       /* user.id: their friends are to be told their presence again */
    NOTICE_SHUNNED,    /* user.id, and as `users` their clubs and the people and tables hidden from
                          them */
    NOTICE_TELL_ALL,   /* as text, a frame for every socket that is logged in */
    NOTICE_CLUB_LEFT,  /* `users` belong no more to the club whose id is in `table` */
    NOTICE_CHANGED,    /* as `table`, the id of something that requests may be waiting on */
    NOTICE_TABLES_DUE, /* some that nobody has opened will soon need an owner */
    NOTICE_UNKNOWN,    /* a later version's */
    /* From the bus itself. */
    NOTICE_NEWS_LOST, /* some that another node sent never came */
    NOTICE_IN_DOUBT,  /* a ban or a logout may have gone unheard */
    NOTICE_STRANDED,  /* clients would be better off at another node */
};

/* Plain data, which the bus copies whole. */
struct notice {
    enum notice_type type;
    struct id session;
    struct person user;
    int64_t until;
    struct id table;
    const struct id *users; /* in the order of their bytes */
    size_t user_count;
    const char *text;
};

/* With its users and its text. */
size_t notice_size(const struct notice *notice);

/* In one block, for free(). */
struct notice *notice_copy(const struct notice *notice);

/* For another node. The caller frees the bytes. */
uint8_t *notice_encode(const struct notice *notice, size_t *length);

/* Its users and text stay in the bytes. False if they are cut short or hold something impossible.
 */
bool notice_decode(const uint8_t *bytes, size_t length, struct notice *notice);

/* Whether that is one of its `users`. */
bool notice_lists(const struct notice *notice, const struct id *user);

#endif
