/* The sockets that watch one table. Each has been told of every committed change. */
#ifndef API_LIVE_WATCHERS_H
#define API_LIVE_WATCHERS_H

#include "api/live/effects.h"
#include "api/mesh/notice.h"

struct watcher {
    struct id socket;
    struct id user;
    struct limit_key address; /* whose share of the spectators it takes; zeros for none */
    enum standing standing;
    bool is_outsider; /* to the table's club, so they may watch only from their seat */
};

/* With none it is all zeros. */
struct watchers {
    struct watcher *items;
    size_t count;
};

/*
 * Sends the updates after `since`, or a snapshot if they have not been kept, and then all others.
 * Here and below, `wall` is the time that a snapshot shows.
 */
enum error watchers_add(struct watchers *watchers, const struct committed *committed,
                        struct watcher watcher, int64_t since, int64_t wall,
                        struct effects *effects, struct problem *problem);

void watchers_remove(struct watchers *watchers, const struct id *socket, struct effects *effects);

/* Tells of the change that has just been committed. */
void watchers_announce(struct watchers *watchers, const struct committed *committed,
                       const struct events *events, int64_t wall, struct effects *effects);

/* Tells of all that a table, loaded anew, has after `since`. */
void watchers_catch_up(struct watchers *watchers, const struct committed *committed, int64_t since,
                       int64_t wall, struct effects *effects);

/* Those whom the notice lists have left the table's club: turns away any who is not playing. */
void watchers_note_outsiders(struct watchers *watchers, const struct table *table,
                             const struct notice *notice, struct effects *effects);

/* Turns them all away. */
void watchers_dismiss(struct watchers *watchers, const struct problem *why,
                      struct effects *effects);

/* A bit for each seat whose person is watching. */
unsigned watchers_seats(const struct watchers *watchers, const struct table *table);

void watchers_clear(struct watchers *watchers);

#endif
