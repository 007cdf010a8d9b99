/* The set of rooms: opening them, and pausing them all in an outage. */
#include "api/live/live.h"

#include <stdlib.h>

#include "api/base/clock.h"
#include "api/base/log.h"
#include "api/live/room.h"

enum {
    LOADER_THREADS = 2,
    /* A commit this slow, or a silence this long from the journal, kept players from acting. */
    SLOW_ROUND_MS = 1000,
    LONG_SILENCE_MS = 3000,
    RETRY_STEP_MS = 250,
    LONGEST_RETRY_MS = 2000,
};

static struct room *find_or_open(struct live *live, const struct id *id, struct limit_key opener,
                                 struct problem *problem)
{
    struct room *room = index_find(&live->rooms, id);
    return room ? room : room_open(live, id, opener, problem);
}

void rooms_route(struct live *live, struct errand *errand)
{
    struct problem problem;
    struct room *room = NULL;
    if (live->stopping)
        fail(&problem, ERROR_SHUTTING_DOWN, "the server is stopping");
    else
        room = find_or_open(live, &errand->request.table, errand->request.address, &problem);
    if (room)
        room_take(room, errand);
    else
        errand->answer(errand, NULL, &problem);
}

struct room *rooms_find_or_open(struct live *live, const struct id *id)
{
    struct problem ignored;
    return find_or_open(live, id, (struct limit_key){0}, &ignored);
}

static void resume_room(void *room, void *unused)
{
    (void)unused;
    room_resume(room);
}

void rooms_resume(struct live *live)
{
    live->next_search_at = 0;
    index_each(&live->rooms, resume_room, NULL);
}

/*
 * A heartbeat may get through where entries cannot, as on a full disk. So it only lets the rooms
 * try again, ever less often, and the outage ends when an entry is stored or none is tried.
 */
static void note_outage(struct live *live, const struct round *round)
{
    int64_t now = clock_steady();
    if (round->count > 0 && !round->reached_database) {
        int64_t delay = (int64_t)RETRY_STEP_MS * live->failed_rounds++;
        live->retry_at = now + (delay < LONGEST_RETRY_MS ? delay : LONGEST_RETRY_MS);
    } else if (round->count > 0 || now > live->retry_at + LONG_SILENCE_MS) {
        live->failed_rounds = 0;
        live->retry_at = 0;
    }
    live->paused = !round->reached_database || now < live->retry_at;
    bool in_outage = live->paused || live->failed_rounds > 0;
    live->ready_until = in_outage ? 0 : now + LONG_SILENCE_MS;
    if (in_outage != live->in_outage)
        log_event(LOG_WARNING, in_outage ? "tables_paused" : "tables_resumed", NULL);
    live->in_outage = in_outage;
}

/* The silence also catches a process that was frozen, and a clock that was put forward. */
static void note_health(struct live *live, const struct round *round)
{
    int64_t now = clock_now();
    bool was_paused = live->paused;
    bool was_slow = round->ended_at - round->started_at > SLOW_ROUND_MS ||
                    now - live->heard_at > LONG_SILENCE_MS;
    live->heard_at = now;
    note_outage(live, round);
    if (live->paused)
        return;
    if (was_paused || was_slow)
        rooms_resume(live);
    live->proven_at = round->started_at;
}

static void hear_round(void *context, const struct round *round)
{
    struct live *live = context;
    note_health(live, round);
    for (size_t i = 0; i < round->count; i++)
        room_written(round->writes[i]);
    search_if_due(live);
}

static void rename_in_room(void *room, void *person)
{
    room_rename(room, person);
}

static void reassign_in_room(void *room, void *person)
{
    room_reassigned(room, person);
}

/* The search finds open tables that have changed hands, and an ended one is cheap to load. */
static void reload_if_ended(void *owner, void *unused)
{
    (void)unused;
    struct room *room = owner;
    if (!table_has_ended(&room->ledger.table))
        return;
    room->reload_due = true;
    room_advance(room);
}

static void hear_notice(void *context, const struct notice *notice)
{
    struct live *live = context;
    struct person person = notice->user;
    if (notice->type == NOTICE_USER_RENAMED)
        index_each(&live->rooms, rename_in_room, &person);
    else if (notice->type == NOTICE_USER_GONE || notice->type == NOTICE_USER_BANNED)
        index_each(&live->rooms, reassign_in_room, &person.id);
    else if (notice->type == NOTICE_IN_DOUBT)
        search_now(live);
    else if (notice->type == NOTICE_NEWS_LOST)
        index_each(&live->rooms, reload_if_ended, NULL);
}

struct live *live_start(const struct live_options *options)
{
    struct live *live = must_alloc(sizeof *live);
    live->options = *options;
    live->heard_at = clock_now();
    live->ready_until = clock_steady() + LONG_SILENCE_MS;
    live->thinkers = thinkers_start(live);
    live->loaders =
        workers_start("loader", options->database, LOADER_THREADS, options->max_tables + 1);
    live->errands = metrics_of_queue("table_requests", 0);
    limiter_fit(options->limiter, LIMIT_ADDRESS_TABLES, options->max_tables);
    metric_set(METRIC_TABLES_MAX, options->max_tables);
    live->journal = journal_start(options->database, options->loop, hear_round, live);
    bus_subscribe(options->bus, hear_notice, live);
    relay_start(live);
    return live;
}

void live_connect(struct live *live, struct live_outlet outlet)
{
    live->outlet = outlet;
}

bool live_is_ready(struct live *live)
{
    return clock_steady() < live->ready_until;
}

enum error live_check_ready(struct live *live, struct problem *problem)
{
    if (!live_is_ready(live))
        return fail(problem, ERROR_DATABASE_UNAVAILABLE, "the database is not answering");
    return mesh_check(live->options.mesh, problem);
}

static void refuse_errands(void *context)
{
    struct live *live = context;
    live->stopping = true;
}

static void close_room(void *room, void *problem)
{
    room_close(room, problem);
}

static void close_rooms(void *context)
{
    struct live *live = context;
    struct problem problem;
    fail(&problem, ERROR_SHUTTING_DOWN, "the server is stopping");
    index_each(&live->rooms, close_room, &problem);
}

void live_stop(struct live *live)
{
    loop_call(live->options.loop, refuse_errands, live);
    workers_stop(live->loaders);
    thinkers_stop(live->thinkers);
    journal_stop(live->journal);
    /* Their last reports were posted before this, so no room is closed under one. */
    loop_call(live->options.loop, close_rooms, live);
}

void live_free(struct live *live)
{
    journal_free(live->journal);
    workers_free(live->loaders);
    thinkers_free(live->thinkers);
    index_clear(&live->rooms);
    free(live);
}
