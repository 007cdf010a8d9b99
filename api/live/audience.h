/* The sockets that watch one table. Each has been told of every committed change. */
#ifndef API_LIVE_AUDIENCE_H
#define API_LIVE_AUDIENCE_H

#include "api/live/ledger.h"
#include "api/live/live.h"

struct watcher {
    struct id socket;
    struct id user;
    struct limit_key address; /* whose share of the spectators it takes; zeros for none */
};

/* An empty audience is all zeros but for its outlet. */
struct audience {
    const struct live_outlet *outlet;
    struct watcher *watchers;
    size_t count;
};

/* Sends the updates after `since`, or a snapshot if it has not kept them, and then all others. */
enum error audience_add(struct audience *audience, const struct ledger *ledger,
                        struct watcher watcher, int64_t since, struct problem *problem);

void audience_remove(struct audience *audience, const struct id *socket);

void audience_clear(struct audience *audience);

/* Tells of the change that the ledger has just applied. */
void audience_announce(const struct audience *audience, const struct ledger *ledger,
                       const struct events *events);

/* Tells of all that a ledger, loaded anew, has after `since`. */
void audience_catch_up(const struct audience *audience, const struct ledger *ledger, int64_t since);

/* A bit for each seat whose person is watching. */
unsigned audience_seats(const struct audience *audience, const struct table *table);

#endif
