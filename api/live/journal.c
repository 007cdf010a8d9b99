#include "api/live/journal.h"

#include <stdlib.h>
#include <string.h>

#include "api/base/metrics.h"
#include "api/base/thread.h"

enum { HEARTBEAT_MS = 1000, RETRY_MS = 200, ROUND_SPACING_MS = 3 };

/* One plan for good, and by index: one made while the tables were few must suit them when many. */
static const char connection_setup[] =
    "SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off;"
    "SET enable_hashjoin = off; SET enable_mergejoin = off";

struct journal {
    const struct db_target *database;
    struct loop *loop;
    void (*report)(void *context, const struct round *round);
    void *context;
    pthread_t thread;

    pthread_mutex_t lock;
    pthread_cond_t changed;
    struct buffer queue; /* of pointers to writes */
    series_t depth;
    bool probe_wanted;
    bool stopping;
};

struct report {
    struct task task;
    struct journal *journal;
    struct round round;
    struct write *writes[];
};

/* NULL once it is stopping. */
static struct report *gather(struct journal *journal, int patience_ms)
{
    int64_t until = clock_steady() + patience_ms;
    pthread_mutex_lock(&journal->lock);
    while (!journal->queue.length && !journal->probe_wanted && !journal->stopping &&
           clock_wait(&journal->changed, &journal->lock, until)) {
    }
    struct report *report = NULL;
    if (!journal->stopping) {
        size_t count = journal->queue.length / sizeof(struct write *);
        count = count < MAX_ROUND_WRITES ? count : MAX_ROUND_WRITES;
        size_t size = count * sizeof(struct write *);
        report = must_alloc(sizeof *report + size);
        report->journal = journal;
        report->round = (struct round){.count = count, .writes = report->writes};
        if (count) {
            memcpy(report->writes, journal->queue.data, size);
            buffer_consume(&journal->queue, size);
        }
        journal->probe_wanted = false;
    }
    pthread_mutex_unlock(&journal->lock);
    return report;
}

static int compare_tables(const void *one, const void *other)
{
    return memcmp(&(*(struct write *const *)one)->table, &(*(struct write *const *)other)->table,
                  sizeof(struct id));
}

static enum error write_some(struct db *db, struct write *const *writes, size_t count)
{
    struct work work = {.db = db};
    enum error error = store_write(&work, writes, count);
    arena_clear(&work.arena);
    return error;
}

/* An empty batch meets the same locks as a real one, but only a real write meets the disk. */
static enum error beat(struct db *db, const char *node)
{
    struct work work = {.db = db};
    db_query(&work, SQL_BEAT, node);
    arena_clear(&work.arena);
    return work.problem.error;
}

static void run_round(struct db *db, const char *node, struct round *round)
{
    round->started_at = clock_now();
    enum error error = write_some(db, round->writes, round->count);
    if (!error && round->count == 0)
        error = beat(db, node);
    /* The database refused the statement: one bad table must not fail the rest. */
    if (error && round->count > 1) {
        for (size_t i = 0; i < round->count && error != ERROR_DATABASE_UNAVAILABLE; i++)
            error = write_some(db, round->writes + i, 1);
    }
    round->reached_database = error != ERROR_DATABASE_UNAVAILABLE;
    round->ended_at = clock_now();
}

static void deliver(void *context)
{
    struct report *report = context;
    report->journal->report(report->journal->context, &report->round);
    free(report);
}

static void count_round(const struct round *round, int64_t began)
{
    if (round->count == 0)
        return;
    metric_observe(METRIC_JOURNAL_BATCH_ENTRIES, (int64_t)round->count);
    metric_observe(METRIC_JOURNAL_BATCH_DURATION, clock_micros() - began);
}

/*
 * A round costs as much as ten writes. So once tables are sharing rounds, these begin a few
 * milliseconds apart, which no player can feel. A table that has the journal to itself never waits.
 */
static void let_writes_gather(size_t last_count, int64_t last_began)
{
    int spent_ms = (int)((clock_micros() - last_began) / 1000);
    if (last_count > 1 && spent_ms < ROUND_SPACING_MS)
        clock_sleep(ROUND_SPACING_MS - spent_ms);
}

static void *run_rounds(void *context)
{
    struct journal *journal = context;
    struct db *db = db_new(journal->database, connection_setup);
    int patience_ms = 0;
    for (struct report *report; (report = gather(journal, patience_ms));) {
        int64_t began = clock_micros();
        size_t count = report->round.count;
        metric_add(journal->depth, -(int64_t)count);
        /* The order in which the statement locks them: see lock_tables_of in the migrations. */
        qsort(report->writes, count, sizeof(struct write *), compare_tables);
        run_round(db, journal->database->node, &report->round);
        count_round(&report->round, began);
        patience_ms = report->round.reached_database ? HEARTBEAT_MS : RETRY_MS;
        loop_post(journal->loop, &report->task, deliver, report);
        let_writes_gather(count, began);
    }
    db_free(db);
    return NULL;
}

struct journal *journal_start(const struct db_target *database, struct loop *loop,
                              void (*report)(void *, const struct round *), void *context)
{
    struct journal *journal = must_alloc(sizeof *journal);
    journal->database = database;
    journal->loop = loop;
    journal->depth = metrics_of_queue("journal", 0).depth;
    journal->report = report;
    journal->context = context;
    pthread_mutex_init(&journal->lock, NULL);
    pthread_cond_init(&journal->changed, NULL);
    journal->thread = thread_start("journal", run_rounds, journal);
    return journal;
}

void journal_append(struct journal *journal, struct write *write)
{
    metric_add(journal->depth, 1);
    pthread_mutex_lock(&journal->lock);
    buffer_append(&journal->queue, &write, sizeof(struct write *));
    pthread_mutex_unlock(&journal->lock);
    pthread_cond_signal(&journal->changed);
}

static void raise_flag(struct journal *journal, bool *flag)
{
    pthread_mutex_lock(&journal->lock);
    *flag = true;
    pthread_mutex_unlock(&journal->lock);
    pthread_cond_signal(&journal->changed);
}

void journal_probe(struct journal *journal)
{
    raise_flag(journal, &journal->probe_wanted);
}

void journal_stop(struct journal *journal)
{
    raise_flag(journal, &journal->stopping);
    pthread_join(journal->thread, NULL);
}

void journal_free(struct journal *journal)
{
    buffer_clear(&journal->queue);
    pthread_cond_destroy(&journal->changed);
    pthread_mutex_destroy(&journal->lock);
    free(journal);
}
