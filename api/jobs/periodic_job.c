#include "api/jobs/periodic_job.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "api/base/clock.h"
#include "api/db/workers.h"

/* Folding, a purge and a review can all be slow at once, and presence must not wait. */
enum { THREADS = 4, RETRY_MS = 10000, EARLY_MS = 100 };

struct scheduled {
    struct job job;
    const struct periodic_job *periodic;
    const struct services *services;
    bool on_every_node;
    _Atomic int64_t due_at; /* INT64_MAX while it is queued or running */
};

struct periodic_jobs {
    const struct services *services;
    struct workers *workers;
    size_t count;
    struct scheduled *items;
};

struct periodic_jobs *periodic_jobs_new(const struct services *services)
{
    struct periodic_jobs *jobs = must_alloc(sizeof *jobs);
    jobs->services = services;
    return jobs;
}

void periodic_jobs_add(struct periodic_jobs *jobs, const struct periodic_job *list,
                       bool on_every_node)
{
    for (const struct periodic_job *periodic = list; periodic && periodic->run; periodic++) {
        jobs->items = must_resize(jobs->items, ++jobs->count * sizeof *jobs->items);
        jobs->items[jobs->count - 1] = (struct scheduled){
            .periodic = periodic, .services = jobs->services, .on_every_node = on_every_node};
    }
}

void periodic_jobs_start(struct periodic_jobs *jobs, const struct db_target *database)
{
    /* The queue's name is a released label of the metrics. */
    jobs->workers = workers_start("chores", database, THREADS, (int)jobs->count);
}

static void run(void *context, struct db *db)
{
    struct scheduled *scheduled = context;
    struct work work = {.db = db};
    int64_t began_at = clock_steady();
    int64_t interval = (int64_t)scheduled->periodic->every_seconds * 1000;
    if (scheduled->periodic->run(&work, scheduled->services) != OK && interval > RETRY_MS)
        interval = RETRY_MS;
    db_end(db);
    arena_clear(&work.arena);
    /* A little early, or a periodic job for every second would just miss every other call. */
    scheduled->due_at = began_at + interval - EARLY_MS;
}

void periodic_jobs_run_due(struct periodic_jobs *jobs, bool leads, bool whole_second)
{
    for (struct scheduled *item = jobs->items; item < jobs->items + jobs->count; item++) {
        struct problem never; /* the queue has room for them all */
        bool may_run = whole_second || item->periodic->every_seconds == EVERY_TICK;
        if (!may_run || item->due_at > clock_steady() || !(leads || item->on_every_node))
            continue;
        item->due_at = INT64_MAX;
        workers_submit(jobs->workers, &item->job, run, item, &never);
    }
}

void periodic_jobs_stop(struct periodic_jobs *jobs)
{
    if (!jobs)
        return;
    workers_stop(jobs->workers);
    workers_free(jobs->workers);
    free(jobs->items);
    free(jobs);
}
