#include "api/cli/chores.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "api/base/clock.h"
#include "api/cli/features.h"
#include "api/db/workers.h"

/* Folding, a purge and a review can all be slow at once, and presence must not wait. */
enum { THREADS = 4, RETRY_MS = 10000, EARLY_MS = 100 };

struct scheduled {
    struct job job;
    const struct chore *chore;
    const struct services *services;
    bool on_every_node;
    _Atomic int64_t due_at; /* INT64_MAX while it is queued or running */
};

struct chores {
    struct workers *workers;
    size_t count;
    struct scheduled *items;
};

static void schedule(struct chores *chores, const struct chore *list,
                     const struct services *services, bool on_every_node)
{
    for (const struct chore *chore = list; chore && chore->run; chore++) {
        chores->items = must_resize(chores->items, ++chores->count * sizeof *chores->items);
        chores->items[chores->count - 1] = (struct scheduled){
            .chore = chore, .services = services, .on_every_node = on_every_node};
    }
}

struct chores *chores_start(const struct db_target *database, const struct services *services)
{
    struct chores *chores = must_alloc(sizeof *chores);
    for (const struct feature *const *feature = features; *feature; feature++) {
        schedule(chores, (*feature)->chores, services, false);
        schedule(chores, (*feature)->node_chores, services, true);
    }
    chores->workers = workers_start("chores", database, THREADS, (int)chores->count);
    return chores;
}

static void run(void *context, struct db *db)
{
    struct scheduled *scheduled = context;
    struct work work = {.db = db};
    int64_t began_at = clock_steady();
    int64_t interval = (int64_t)scheduled->chore->every_seconds * 1000;
    if (scheduled->chore->run(&work, scheduled->services) != OK && interval > RETRY_MS)
        interval = RETRY_MS;
    db_end(db);
    arena_clear(&work.arena);
    /* A little early, or a chore for every second would just miss every other call. */
    scheduled->due_at = began_at + interval - EARLY_MS;
}

void chores_run_due(struct chores *chores, bool leads)
{
    for (struct scheduled *item = chores->items; item < chores->items + chores->count; item++) {
        struct problem never; /* the queue has room for them all */
        if (item->due_at > clock_steady() || !(leads || item->on_every_node))
            continue;
        item->due_at = INT64_MAX;
        workers_submit(chores->workers, &item->job, run, item, &never);
    }
}

void chores_stop(struct chores *chores)
{
    if (!chores)
        return;
    workers_stop(chores->workers);
    workers_free(chores->workers);
    free(chores->items);
    free(chores);
}
