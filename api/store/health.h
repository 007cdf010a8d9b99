/* What the journal's batches tell of the database. Times are clock_steady(). */
#ifndef API_STORE_HEALTH_H
#define API_STORE_HEALTH_H

#include <stdatomic.h>

#include "api/store/journal.h"

struct health {
    bool paused;        /* the database is away, so no change is begun */
    bool in_outage;     /* as logged, and as /readyz says; it lasts through retries */
    int failed_batches; /* with writes in them, since one was stored */
    int64_t retry_at;   /* when to try writing again after the last of those */
    int64_t heard_at;   /* when the journal last reported */
    int64_t proven_at;  /* the database was answering promptly at this time */
    _Atomic int64_t ready_until;
};

void health_init(struct health *health, int64_t now);

/* True if this batch ends a time in which players could not act. */
bool health_note(struct health *health, const struct batch *batch, int64_t now);

/* From any thread: whether changes are being stored. */
bool health_is_ready(const struct health *health, int64_t now);

#endif
