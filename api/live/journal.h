/*
 * Group commit: one thread stores whatever has queued, from all tables, in one statement. With
 * nothing queued it writes a heartbeat each second, to learn whether commits get through.
 */
#ifndef API_LIVE_JOURNAL_H
#define API_LIVE_JOURNAL_H

#include "api/base/loop.h"
#include "api/live/store.h"

enum { MAX_ROUND_WRITES = 512 };

/* One trip to the database. Its times are clock_now(). */
struct round {
    int64_t started_at;
    int64_t ended_at;
    /*
     * If not, a write that is not marked `stored` may have been stored all the same. No write is
     * tried twice: its table finds out by loading itself again.
     */
    bool reached_database;
    size_t count;
    struct write *const *writes;
};

struct journal;

/* `report` is called on the loop after each round. */
struct journal *journal_start(const struct db_target *database, struct loop *loop,
                              void (*report)(void *context, const struct round *round),
                              void *context);

/* The write must last until it is reported. A table has one at a time, which bounds the queue. */
void journal_append(struct journal *journal, struct write *write);

/* Has a round start as soon as it can, even with nothing to write. */
void journal_probe(struct journal *journal);

/* Waits for the round under way, and drops what is still queued. Not from the loop. */
void journal_stop(struct journal *journal);

void journal_free(struct journal *journal);

#endif
