#include "api/http/changes.h"

#include <stdlib.h>

#include "api/base/clock.h"
#include "api/base/thread.h"
#include "api/http/exchange.h"
#include "api/mesh/bus.h"

enum { SLOTS = 1 << 12, WAIT_MS = 25000, SWEEP_MS = 500, BUSY_RETRY_SECONDS = 5 };

struct waiter {
    struct waiter *next;
    struct request *request;
    struct change_mark mark;
    enum error (*again)(struct request *request);
    bool is_refused;
};

/* The loop only counts. Waking a hall takes milliseconds, so that has a thread of its own. */
struct changes {
    _Atomic uint64_t counts[SLOTS]; /* things share them, by their ids */
    _Atomic uint64_t doubts;        /* each may have hidden a change to anything */
    _Atomic uint64_t names;
    atomic_int waiting;
    atomic_bool stopped;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t stirred;
    bool is_stirred;
    struct waiter *arrivals; /* the thread takes them into its own list */
};

static uint64_t count_at(const struct changes *changes, size_t slot)
{
    return changes->counts[slot] + changes->doubts;
}

struct change_mark changes_mark(const struct changes *changes, const struct id *thing)
{
    size_t slot = ((size_t)thing->bytes[0] << 8 | thing->bytes[1]) % SLOTS;
    return (struct change_mark){slot, count_at(changes, slot)};
}

uint64_t changes_of_names(const struct changes *changes)
{
    return changes->names + changes->doubts;
}

bool request_may_wait(struct request *request)
{
    return clock_steady() < exchange_of(request)->started_at + WAIT_MS;
}

static void stir(struct changes *changes)
{
    pthread_mutex_lock(&changes->lock);
    changes->is_stirred = true;
    pthread_cond_signal(&changes->stirred);
    pthread_mutex_unlock(&changes->lock);
}

static void on_notice(void *context, const struct notice *notice)
{
    struct changes *changes = context;
    if (notice->type == NOTICE_USER_RENAMED || notice->type == NOTICE_USER_GONE)
        changes->names++;
    if (notice->type == NOTICE_CHANGED)
        changes->counts[changes_mark(changes, &notice->table).slot]++;
    if (notice->type == NOTICE_IN_DOUBT)
        changes->doubts++;
    if (notice->type == NOTICE_CHANGED || notice->type == NOTICE_IN_DOUBT)
        stir(changes);
}

static bool is_due(const struct changes *changes, const struct waiter *waiter)
{
    return changes->stopped || count_at(changes, waiter->mark.slot) != waiter->mark.count ||
           !request_may_wait(waiter->request);
}

static void wake(struct changes *changes, struct waiter *waiter)
{
    changes->waiting--;
    /* The wait was asked for, so it is no part of the time that the server took. */
    exchange_of(waiter->request)->whole_at = clock_micros();
    request_resume(waiter->request, true);
}

/* Wakes those of `list` who are due, and returns `kept` with the rest. */
static struct waiter *sweep(struct changes *changes, struct waiter *list, struct waiter *kept)
{
    for (struct waiter *waiter = list, *next; waiter; waiter = next) {
        next = waiter->next;
        if (is_due(changes, waiter)) {
            wake(changes, waiter);
        } else {
            waiter->next = kept;
            kept = waiter;
        }
    }
    return kept;
}

static void *run(void *context)
{
    struct changes *changes = context;
    struct waiter *waiters = NULL;
    for (bool is_last = false; !is_last;) {
        pthread_mutex_lock(&changes->lock);
        if (!changes->is_stirred)
            clock_wait(&changes->stirred, &changes->lock, clock_steady() + SWEEP_MS);
        struct waiter *arrivals = changes->arrivals;
        changes->arrivals = NULL;
        changes->is_stirred = false;
        is_last = changes->stopped;
        pthread_mutex_unlock(&changes->lock);
        waiters = sweep(changes, arrivals, sweep(changes, waiters, NULL));
    }
    return NULL;
}

static void begin_wait(void *state)
{
    struct waiter *waiter = state;
    struct changes *changes = waiter->request->services->changes;
    /* Each holds a connection, and those who play need the other half. */
    int most = exchange_of(waiter->request)->http->options.max_connections / 2;
    pthread_mutex_lock(&changes->lock);
    bool has_missed_it = is_due(changes, waiter);
    bool waits = !has_missed_it && changes->waiting < most;
    waiter->is_refused = !has_missed_it && !waits;
    if (waits) {
        changes->waiting++;
        waiter->next = changes->arrivals;
        changes->arrivals = waiter;
    }
    pthread_mutex_unlock(&changes->lock);
    if (!waits)
        request_resume(waiter->request, has_missed_it);
}

static enum error end_wait(struct request *request, void *state)
{
    const struct waiter *waiter = state;
    if (!waiter->is_refused)
        return waiter->again(request);
    request_fail(request, ERROR_BUSY, "too many requests are waiting for a change");
    request->work.problem.retry_after = BUSY_RETRY_SECONDS;
    return ERROR_BUSY;
}

enum error request_await_change(struct request *request, struct change_mark mark,
                                enum error (*again)(struct request *request))
{
    if (request->services->changes->stopped)
        return request_fail(request, ERROR_SHUTTING_DOWN, "the server is stopping");
    struct waiter *waiter = arena_alloc(&request->work.arena, sizeof *waiter);
    *waiter = (struct waiter){.request = request, .mark = mark, .again = again};
    return request_park(request, (struct parking){begin_wait, end_wait, waiter});
}

struct changes *changes_new(struct bus *bus)
{
    struct changes *changes = must_alloc(sizeof *changes);
    pthread_mutex_init(&changes->lock, NULL);
    pthread_cond_init(&changes->stirred, NULL);
    bus_subscribe(bus, on_notice, changes);
    changes->thread = thread_start("changes", run, changes);
    return changes;
}

void changes_stop(struct changes *changes)
{
    if (!changes)
        return;
    changes->stopped = true;
    stir(changes);
    pthread_join(changes->thread, NULL);
}

void changes_free(struct changes *changes)
{
    if (!changes)
        return;
    pthread_cond_destroy(&changes->stirred);
    pthread_mutex_destroy(&changes->lock);
    free(changes);
}
