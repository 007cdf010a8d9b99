/* A room's life: its timer, and when it loads and closes. */
#include "api/live/room.h"

#include <stdlib.h>

#include "api/base/metrics.h"
#include "engine/table/clock.h"

enum {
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
    STAILQ_INIT(&room->changes.list);
    STAILQ_INIT(&room->reads.list);
    uv_timer_init(loop_uv(live->options.loop), &room->timer);
    room->timer.data = room;
    index_add(&live->rooms, &room->entry, id, room);
    return room;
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
    followers_dismiss(room);
    mirror_end(room);
    room_refuse_all(room, problem);
    uv_close((uv_handle_t *)&room->timer, free_room);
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

/* A running clock keeps the owner's room open, since loading it again would restart the clock. */
static int64_t closing_time(const struct room *room, int64_t next_change, int64_t now)
{
    const struct table *table = &room->ledger.table;
    bool needed = room->audience.count > 0 || room->followers.count > 0 ||
                  next_change - now < FAR_OFF_MS ||
                  (!room->mirror && table_in_progress(table) && table_has_clock(table));
    return needed ? NEVER : room->used_at + UNUSED_MS;
}

static void rest_until(struct room *room, int64_t next_change, int64_t now)
{
    int64_t closing = closing_time(room, next_change, now);
    if (closing <= now)
        room_close(room, NULL);
    else
        wake_at(room, closing < next_change ? closing : next_change, now);
}

/* The ledger is the whole truth only while no other node can be adding to the journal. */
static void serve_readers(struct room *room)
{
    const struct mesh *mesh = room->live->options.mesh;
    bool is_current =
        room->has_ledger && !room->mirror && room->term == mesh_term(mesh) && mesh_has_lease(mesh);
    room_serve_reads(room, is_current ? UINT64_MAX : 0);
    if (is_current)
        followers_report(room);
}

/* With no ledger there is nothing to hold on to: a load that fails answers the callers. */
static bool may_use_database(const struct room *room)
{
    return !room->has_ledger || (!room->live->paused && mesh_has_lease(room->live->options.mesh));
}

static void advance_idle(struct room *room, int64_t now)
{
    int64_t next_change = room->mirror ? mirror_advance(room, now) : NEVER;
    if (!may_use_database(room)) {
        wake_at(room, next_change, now);
    } else if (room->reload_due || room->term != mesh_term(room->live->options.mesh)) {
        room->reload_due = false;
        room_load(room);
    } else {
        next_change = room->mirror ? next_change : room_begin_change(room, now);
        if (room->state == ROOM_IDLE)
            rest_until(room, next_change, now);
    }
}

void room_advance(struct room *room)
{
    int64_t now = clock_now();
    if (room->live->stopping)
        return;
    serve_readers(room);
    if (room->state == ROOM_IDLE)
        advance_idle(room, now);
    else if (room->state == ROOM_STALE && now < room->load_after)
        wake_at(room, room->load_after, now);
    else if (room->state == ROOM_STALE && may_use_database(room))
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
    if (room->has_ledger && !room->mirror &&
        table_seat_of(&room->ledger.table, &person->id) != NO_SEAT)
        live_submit(room->live, &rename, NULL, NULL);
}

static bool is_sitting_down(const struct room *room, const struct id *person)
{
    const struct errand *errand;
    STAILQ_FOREACH(errand, &room->changes.list, link)
    {
        if (errand->request.op == LIVE_SIT && id_equal(&errand->request.who.id, person))
            return true;
    }
    return false;
}

void room_reassigned(struct room *room, const struct id *person)
{
    const struct table *table = &room->ledger.table;
    /* An open table's mirror hears from the owner, once that has brought the journal into line. */
    bool is_concerned =
        table_seat_of(table, person) != NO_SEAT && (!room->mirror || table_has_ended(table));
    /* One that is loading may have read its seats a moment too soon. */
    bool must_reload = room->state == ROOM_LOADING || is_concerned;
    room->reload_due |= must_reload;
    /* A seat that was still on its way to the database has escaped the reassignment. */
    struct live_request leave = {.op = LIVE_LEAVE, .table = room->entry.id, .who.id = *person};
    if (is_sitting_down(room, person) || (is_concerned && !table_has_ended(table)))
        live_submit(room->live, &leave, NULL, NULL);
    else if (must_reload)
        room_advance(room);
}

/* An ended table changes hands with no entry, so no update can tell its watchers. */
static bool changed_hands_silently(const struct table *before, const struct table *after)
{
    return table_has_ended(before) && !table_same_people(before, after);
}

static void take_part(struct room *room, const struct claim *claim)
{
    if (claim->granted) {
        mirror_end(room);
        followers_owe_status(room);
    } else {
        followers_dismiss(room);
        mirror_begin(room, &claim->holder);
    }
}

void room_loaded(struct room *room, const struct loading *loading)
{
    const struct table *known = &room->ledger.table;
    uint32_t told = changed_hands_silently(known, &loading->ledger.table) ? 0 : known->seq;
    int64_t now = clock_now();
    ledger_clear(&room->ledger);
    room->ledger = loading->ledger;
    room->epoch = loading->claim.epoch;
    room->term = loading->term;
    room->last_loaded = loading->ticket;
    room->has_ledger = true;
    room->resume_due = true;
    room->load_after = now + RELOAD_DELAY_MS;
    room->disconnect_at = now + RECONNECT_GRACE_MS;
    audience_catch_up(&room->audience, &room->ledger, told);
    take_part(room, &loading->claim);
    room->state = ROOM_IDLE;
    room_serve_reads(room, loading->ticket);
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
