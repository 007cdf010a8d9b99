/* What the rooms share; private to this folder, and to the loop's thread unless marked. */
#ifndef API_LIVE_ROOMS_H
#define API_LIVE_ROOMS_H

#include "api/base/index.h"
#include "api/base/metrics.h"
#include "api/db/workers.h"
#include "api/live/errand.h"
#include "api/live/journal.h"

struct live {
    struct live_options options;
    struct live_outlet outlet;
    struct journal *journal;
    struct workers *loaders;
    struct index rooms;
    atomic_int room_count;        /* for any thread to read */
    struct queue_metrics errands; /* of all the rooms together */
    struct thinkers *thinkers;
    uint64_t tickets; /* given out so far, to errands and to messages that want a reply */

    bool paused;          /* the database is away, so no change is begun */
    atomic_bool stopping; /* no errand is taken, and no load is begun; any thread may read it */
    bool in_outage;       /* as logged, and as /readyz says; it lasts through retries */
    int failed_rounds;    /* with writes in them, since one was stored */
    int64_t retry_at;     /* when to try writing again after the last of those */
    int64_t heard_at;     /* when the journal last reported */
    int64_t proven_at;    /* the database was answering promptly at this time */
    _Atomic int64_t ready_until; /* a clock_steady() time, for any thread to read */

    bool searching; /* for tables that are due and not loaded */
    int64_t next_search_at;
};

/* For this node's own needs, or another's. NULL if there are too many. */
struct room *rooms_find_or_open(struct live *live, const struct id *id);

/* There has been downtime: every room restarts its clock, and does what had to wait. */
void rooms_resume(struct live *live);

/* Gives an errand to its table's room, which is opened if need be. */
void rooms_route(struct live *live, struct errand *errand);

/* search.c */
void search_if_due(struct live *live);
void search_now(struct live *live);

/* relay.c */
void relay_start(struct live *live);

#endif
