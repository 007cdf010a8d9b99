#include "api/store/journal.h"

#include <stdlib.h>
#include <string.h>

#include "api/base/id.h"
#include "api/base/metrics.h"
#include "api/base/thread.h"

enum { LEAST_SPACING_MS = 3, MOST_SPACING_MS = 8, ENOUGH_WRITES = 128 };

/* One plan for good, and by index: one made while the tables were few must suit them when many. */
static const char connection_setup[] =
    "SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off;"
    "SET enable_hashjoin = off; SET enable_mergejoin = off";

struct journal {
    const struct db_target *database;
    struct loop *loop;
    void (*on_batch)(void *context, const struct batch *batch);
    void *context;
    pthread_t thread;

    pthread_mutex_t lock;
    pthread_cond_t changed;
    struct buffer queue; /* of pointers to writes */
    series_t depth;
    bool is_spacing; /* so only ENOUGH_WRITES are worth waking its thread for */
    bool probe_wanted;
    bool stopping;
};

struct report {
    struct task task;
    struct journal *journal;
    struct batch batch;
    struct journal_write *writes[];
};

static size_t count_queued(const struct journal *journal)
{
    return journal->queue.length / sizeof(struct journal_write *);
}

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
        size_t count = count_queued(journal);
        count = count < MAX_BATCH_WRITES ? count : MAX_BATCH_WRITES;
        size_t size = count * sizeof(struct journal_write *);
        report = must_alloc(sizeof *report + size);
        report->journal = journal;
        report->batch = (struct batch){.count = count, .writes = report->writes};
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
    return memcmp(&(*(struct journal_write *const *)one)->table,
                  &(*(struct journal_write *const *)other)->table, sizeof(struct id));
}

static enum error write_some(struct db *db, struct journal_write *const *writes, size_t count)
{
    struct work work = {.db = db};
    enum error error = journal_store(&work, writes, count);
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

static void run_batch(struct db *db, const char *node, struct batch *batch)
{
    batch->started_at = clock_steady();
    enum error error = write_some(db, batch->writes, batch->count);
    if (!error && batch->count == 0)
        error = beat(db, node);
    /* The database refused the statement: one bad table must not fail the rest. */
    if (error && batch->count > 1) {
        for (size_t i = 0; i < batch->count && error != ERROR_DATABASE_UNAVAILABLE; i++)
            error = write_some(db, batch->writes + i, 1);
    }
    batch->reached_database = error != ERROR_DATABASE_UNAVAILABLE;
    batch->ended_at = clock_steady();
}

static void deliver(void *context)
{
    struct report *report = context;
    report->journal->on_batch(report->journal->context, &report->batch);
    free(report);
}

static void count_batch(const struct batch *batch, int64_t began)
{
    if (batch->count == 0)
        return;
    metric_observe(METRIC_JOURNAL_BATCH_ENTRIES, (int64_t)batch->count);
    metric_observe(METRIC_JOURNAL_BATCH_DURATION, clock_micros() - began);
}

/*
 * A batch costs as much as fifteen writes. So once tables are sharing batches, these begin a few
 * milliseconds apart, and the busier the further, which no player can feel. A table that has the
 * journal to itself never waits, nor do those that a full batch has left behind, nor a crowd.
 */
static void let_writes_gather(struct journal *journal, size_t last_count, int64_t last_began_at)
{
    if (last_count <= 1 || last_count == MAX_BATCH_WRITES)
        return;
    int spacing_ms = (int)last_count * 3 / 4;
    spacing_ms = spacing_ms < LEAST_SPACING_MS ? LEAST_SPACING_MS : spacing_ms;
    spacing_ms = spacing_ms < MOST_SPACING_MS ? spacing_ms : MOST_SPACING_MS;
    pthread_mutex_lock(&journal->lock);
    journal->is_spacing = true;
    while (count_queued(journal) < ENOUGH_WRITES &&
           clock_wait(&journal->changed, &journal->lock, last_began_at + spacing_ms)) {
    }
    journal->is_spacing = false;
    pthread_mutex_unlock(&journal->lock);
}

static void *run_batches(void *context)
{
    struct journal *journal = context;
    struct db *db = db_new(journal->database, connection_setup);
    int patience_ms = 0;
    for (struct report *report; (report = gather(journal, patience_ms));) {
        int64_t began = clock_micros();
        size_t count = report->batch.count;
        metric_add(journal->depth, -(int64_t)count);
        /* The order in which the statement locks them: see the SQL function lock_tables_of. */
        qsort(report->writes, count, sizeof(struct journal_write *), compare_tables);
        run_batch(db, journal->database->node, &report->batch);
        count_batch(&report->batch, began);
        patience_ms = report->batch.reached_database ? HEARTBEAT_MS : HEARTBEAT_RETRY_MS;
        loop_post(journal->loop, &report->task, deliver, report);
        let_writes_gather(journal, count, began / 1000);
    }
    db_free(db);
    return NULL;
}

struct journal *journal_start(const struct db_target *database, struct loop *loop,
                              void (*on_batch)(void *, const struct batch *), void *context)
{
    struct journal *journal = must_alloc(sizeof *journal);
    journal->database = database;
    journal->loop = loop;
    journal->depth = metrics_of_queue("journal", 0).depth;
    journal->on_batch = on_batch;
    journal->context = context;
    pthread_mutex_init(&journal->lock, NULL);
    pthread_cond_init(&journal->changed, NULL);
    journal->thread = thread_start("journal", run_batches, journal);
    return journal;
}

void journal_append(struct journal *journal, struct journal_write *write)
{
    metric_add(journal->depth, 1);
    pthread_mutex_lock(&journal->lock);
    buffer_append(&journal->queue, &write, sizeof(struct journal_write *));
    bool wakes = !journal->is_spacing || count_queued(journal) >= ENOUGH_WRITES;
    pthread_mutex_unlock(&journal->lock);
    if (wakes)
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
