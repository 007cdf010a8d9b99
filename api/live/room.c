/* A room's life: its queue of errands, its reads, its timer, and when it loads and closes. */
#include "api/live/room.h"

#include <stdlib.h>

#include "api/base/metrics.h"
#include "api/live/commands.h"

enum {
    MAX_WAITING_ERRANDS = 256,
    RELOAD_DELAY_MS = 250,
    /* After a restart, those who were connected get this long to be back before it shows. */
    RECONNECT_GRACE_MS = 5000,
    /* A room closes when nobody has used it for the one time and nothing is due for the other. */
    UNUSED_MS = 30000,
    FAR_OFF_MS = 300000,
};

enum error live_check_vacancy(struct live *live, struct problem *problem)
{
    if (live->room_count >= live->options.max_tables)
        return fail(problem, ERROR_BUSY, "the server has as many tables as it can hold");
    return OK;
}

struct room *room_open(struct live *live, const struct id *id, struct limit_key opener,
                       struct problem *problem)
{
    if (live_check_vacancy(live, problem) ||
        (!limit_key_is_none(opener) &&
         limiter_hold(live->options.limiter, LIMIT_ADDRESS_TABLES, opener, problem)))
        return NULL;
    struct room *room = must_alloc(sizeof *room);
    metric_set(METRIC_TABLES, ++live->room_count);
    room->opener = opener;
    room->live = live;
    room->audience.outlet = &live->outlet;
    room->used_at = clock_now();
    STAILQ_INIT(&room->errands);
    uv_timer_init(loop_uv(live->options.loop), &room->timer);
    room->timer.data = room;
    index_add(&live->rooms, &room->entry, id, room);
    return room;
}

static struct errand *take_first(struct room *room)
{
    struct errand *errand = STAILQ_FIRST(&room->errands);
    STAILQ_REMOVE_HEAD(&room->errands, link);
    room->errand_count--;
    metric_add(room->live->errands.depth, -1);
    return errand;
}

void room_answer_first(struct room *room, const struct problem *problem)
{
    struct errand *errand = take_first(room);
    errand->answer(errand, &room->ledger, problem);
}

static void free_room(uv_handle_t *timer)
{
    struct room *room = timer->data;
    audience_clear(&room->audience);
    ledger_clear(&room->ledger);
    free(room->change);
    free(room);
}

void room_close(struct room *room, const struct problem *problem)
{
    index_remove(&room->live->rooms, &room->entry);
    metric_set(METRIC_TABLES, --room->live->room_count);
    if (!limit_key_is_none(room->opener))
        limiter_release(room->live->options.limiter, LIMIT_ADDRESS_TABLES, room->opener);
    while (room->errand_count > 0)
        room_answer_first(room, problem);
    uv_close((uv_handle_t *)&room->timer, free_room);
}

static enum error serve_read(struct room *room, const struct live_request *request,
                             struct problem *problem)
{
    if (request->op == LIVE_UNWATCH) {
        audience_remove(&room->audience, &request->socket);
        return OK;
    }
    if (commands_admit(&room->ledger, request, problem))
        return problem->error;
    if (request->op == LIVE_WATCH)
        return audience_add(&room->audience, &room->ledger,
                            (struct watcher){request->socket, request->who.id}, request->since,
                            problem);
    uint8_t seat = table_seat_of(&room->ledger.table, &request->who.id);
    room->seen |= seat == NO_SEAT ? 0 : 1U << seat;
    return OK;
}

/* Reads do not queue behind changes, so a stalled commit holds up nobody who only looks. */
static void accept_errand(struct room *room, struct errand *errand)
{
    struct problem problem = {0};
    if (room->has_ledger && errand->request.op <= LIVE_UNWATCH) {
        serve_read(room, &errand->request, &problem);
    } else if (room->errand_count < MAX_WAITING_ERRANDS || errand->request.op == LIVE_UNWATCH) {
        /* An unwatch is never refused, and there is at most one for each watch that was not. */
        STAILQ_INSERT_TAIL(&room->errands, errand, link);
        room->errand_count++;
        metric_add(room->live->errands.depth, 1);
        return;
    } else {
        metric_add(room->live->errands.refusals, 1);
        fail(&problem, ERROR_BUSY, "too many requests are waiting at this table");
    }
    errand->answer(errand, &room->ledger, &problem);
}

void room_take(struct room *room, struct errand *errand)
{
    room->used_at = clock_now();
    errand->taken_at = clock_micros();
    accept_errand(room, errand);
    room_advance(room);
}

static void on_timer(uv_timer_t *timer)
{
    room_advance(timer->data);
}

static void wake_at(struct room *room, int64_t moment, int64_t now)
{
    if (moment == NEVER)
        uv_timer_stop(&room->timer);
    else /* Never 0, which libuv would run again and again without polling. */
        uv_timer_start(&room->timer, on_timer, moment > now ? (uint64_t)(moment - now) : 1, 0);
}

/* A running clock keeps a room open, since loading it again would restart the clock. */
static int64_t closing_time(const struct room *room, int64_t next_change, int64_t now)
{
    const struct table *table = &room->ledger.table;
    bool needed = room->audience.count > 0 || next_change - now < FAR_OFF_MS ||
                  (table_in_progress(table) && table_has_clock(table));
    return needed ? NEVER : room->used_at + UNUSED_MS;
}

static void advance_idle(struct room *room, int64_t now)
{
    int64_t next_change = room_begin_change(room, now);
    if (room->state != ROOM_IDLE)
        return;
    int64_t closing = closing_time(room, next_change, now);
    if (closing <= now)
        room_close(room, NULL);
    else
        wake_at(room, closing < next_change ? closing : next_change, now);
}

void room_advance(struct room *room)
{
    int64_t now = clock_now();
    /* With no ledger there is nothing to hold on to: a load that fails answers the callers. */
    if (room->live->stopping || (room->live->paused && room->has_ledger))
        return;
    if (room->state == ROOM_IDLE && room->reload_due) {
        room->reload_due = false;
        room->load_after = now;
        room->state = ROOM_STALE;
    }
    if (room->state == ROOM_IDLE)
        advance_idle(room, now);
    else if (room->state == ROOM_STALE && now < room->load_after)
        wake_at(room, room->load_after, now);
    else if (room->state == ROOM_STALE)
        room_load(room);
}

void room_resume(struct room *room)
{
    room->resume_due = true;
    room_advance(room);
}

void room_rename(struct room *room, const struct person *person)
{
    struct live_request rename = {.op = LIVE_RENAME, .table = room->entry.id, .who = *person};
    if (room->has_ledger && table_seat_of(&room->ledger.table, &person->id) != NO_SEAT)
        live_submit(room->live, &rename, NULL, NULL);
}

void room_reassigned(struct room *room, const struct id *person)
{
    /* One that is loading may have read its seats a moment too soon. */
    if (room->state == ROOM_LOADING || table_seat_of(&room->ledger.table, person) != NO_SEAT) {
        room->reload_due = true;
        room_advance(room);
    }
}

/* An ended table changes hands with no entry, so no update can tell its watchers. */
static bool changed_hands_silently(const struct table *before, const struct table *after)
{
    return table_has_ended(before) && !table_same_people(before, after);
}

void room_loaded(struct room *room, struct ledger *ledger, int64_t epoch)
{
    const struct table *known = &room->ledger.table;
    uint32_t told = changed_hands_silently(known, &ledger->table) ? 0 : known->seq;
    int64_t now = clock_now();
    ledger_clear(&room->ledger);
    room->ledger = *ledger;
    room->epoch = epoch;
    room->has_ledger = true;
    room->state = ROOM_IDLE;
    room->resume_due = true;
    room->load_after = now + RELOAD_DELAY_MS;
    room->disconnect_at = now + RECONNECT_GRACE_MS;
    audience_catch_up(&room->audience, &room->ledger, told);
    /* Once round the queue: the reads are answered, and the changes keep their order. */
    for (int left = room->errand_count; left > 0; left--)
        accept_errand(room, take_first(room));
    room_advance(room);
}

void room_not_loaded(struct room *room, const struct problem *problem)
{
    if (!room->has_ledger || problem->error == ERROR_TABLE_NOT_FOUND) {
        room_close(room, problem);
        return;
    }
    room->state = ROOM_STALE;
    room->load_after = clock_now() + RELOAD_DELAY_MS;
    room_advance(room);
}
