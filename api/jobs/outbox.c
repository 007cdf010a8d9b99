#include "api/jobs/outbox.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/clock.h"
#include "api/base/log.h"
#include "api/db/workers.h"

/* A batch shares one connection and one arena. A claim lasts a minute, and is renewed well before.
 */
enum { BATCH_ITEMS = 200, RENEW_EVERY_MS = 10000, STOP_GRACE_MS = 3000 };

enum {
    MOST_AT_ONCE = 256,
    MOST_FOR_A_DESTINATION = 100,
    MOST_FOR_AN_ACCOUNT = 8,
    LOOK_AGAIN_MS = 250,
};

#define NO_FRONT "-infinity"

struct outbox_sender {
    struct job job;
    struct outbox_carrier carrier;
    struct workers *thread;
    atomic_bool busy;
    _Atomic int64_t give_up_at; /* 0 until the server stops */
    /* The thread's own: */
    struct db *db;
    const char *claimed; /* the id of the item being sent, or NULL */
    int64_t renew_at;
    struct arena arena; /* owns `opened`, which a carrier with `begin` keeps for good */
    void *opened;
};

struct outbox {
    size_t count;
    struct outbox_sender senders[];
};

enum error outbox_add(struct work *work, const struct outbox_item *item, const char *lifetime)
{
    db_query(work, SQL_ADD_OUTBOX_ITEM, item->kind, item->topic, item->user, item->recipient,
             item->subject, item->body, lifetime);
    return work->problem.error;
}

bool outbox_keep_waiting(struct outbox_sender *sender)
{
    if (sender->claimed && clock_steady() >= sender->renew_at) {
        struct work renewal = {.db = sender->db};
        db_query(&renewal, SQL_RENEW_OUTBOX_CLAIM, sender->claimed);
        arena_clear(&renewal.arena);
        sender->renew_at = clock_steady() + RENEW_EVERY_MS;
    }
    return !sender->give_up_at || clock_steady() < sender->give_up_at;
}

/* `busy` is JSON, as claim_outbox_item takes it. NULL if nothing is due, and on failure. */
static const struct rows *claim(struct work *work, const char *kind, const char *busy,
                                const char *front, struct outbox_item *item)
{
    const struct rows *row = db_query(work, SQL_CLAIM_OUTBOX_ITEM, kind, busy, front);
    if (!row || rows_count(row) == 0)
        return NULL;
    *item = (struct outbox_item){
        .kind = kind,
        .topic = rows_text(row, 0, "topic"),
        .user = rows_text(row, 0, "user_id"),
        .recipient = rows_text(row, 0, "recipient"),
        .subject = rows_text(row, 0, "subject"),
        .body = rows_text(row, 0, "body"),
        .id = rows_text(row, 0, "id"),
        .written_at = rows_integer(row, 0, "written_at"),
        .seconds_left = (int)rows_integer(row, 0, "seconds_left"),
    };
    return row;
}

/* `row` is its claim's. False if the database could not be told. */
static bool note(const struct outbox_carrier *carrier, struct work *work, const struct rows *row,
                 struct delivery delivery)
{
    const char *id = rows_text(row, 0, "id");
    bool sent = delivery.outcome == DELIVERY_SENT;
    bool settled = sent || delivery.outcome == DELIVERY_REJECTED;
    if (!sent && delivery.cause)
        log_event(
            LOG_WARNING,
            arena_printf(&work->arena, "%s_%s", carrier->kind, settled ? "rejected" : "deferred"),
            json_pack("{ss sI ss}", carrier->kind, id, "attempt",
                      (json_int_t)rows_integer(row, 0, "attempts"), "detail", delivery.cause));
    if (!settled)
        return db_query(work, SQL_DEFER_OUTBOX_ITEM, id,
                        arena_printf(&work->arena, "%d", delivery.wait_seconds));
    return carrier->send ? db_query(work, SQL_SETTLE_OUTBOX_ITEM, id, db_flag(sent))
                         : db_query(work, SQL_DELETE_OUTBOX_ITEM, id);
}

/* ---- One at a time --------------------------------------------------------------------------- */

static void send_batch(void *context, struct db *db)
{
    struct outbox_sender *sender = context;
    const struct outbox_carrier *carrier = &sender->carrier;
    struct work work = {.db = db};
    void *opened = NULL;
    sender->db = db;
    for (int count = 0; count < BATCH_ITEMS && !sender->give_up_at; count++) {
        struct outbox_item item;
        const struct rows *row = claim(&work, carrier->kind, "{}", NO_FRONT, &item);
        if (!row)
            break;
        if (count == 0)
            opened = carrier->open(&work.arena, carrier->settings, sender);
        sender->claimed = item.id;
        sender->renew_at = clock_steady() + RENEW_EVERY_MS;
        struct delivery delivery = carrier->send(opened, &item);
        sender->claimed = NULL;
        if (!note(carrier, &work, row, delivery) || delivery.outcome == DELIVERY_UNREACHABLE)
            break;
    }
    arena_clear(&work.arena);
    sender->busy = false;
}

/* ---- Many at once ---------------------------------------------------------------------------- */

/* A flight that is this old counts as stalled. */
enum { STALLED_MS = 100 };

struct flight {
    struct outbox_attempt attempt; /* first, so that it leads back here */
    const struct rows *claim;
    const char *destination; /* or "" */
    int64_t began_at;
};

struct flights {
    struct flight *items[MOST_AT_ONCE];
    size_t count;
    /* Where claims start, and when that was found. Stalled flights hold up every earlier item. */
    struct clock_text front;
    int64_t front_at;
};

/* The recipients, accounts and destinations that have their share under way, begun by then. */
static const char *list_busy(struct arena *arena, const struct flights *flights, int64_t begun_by)
{
    json_t *busy = arena_json(arena, json_object());
    json_t *counts = arena_json(arena, json_object());
    for (size_t i = 0; i < flights->count; i++) {
        const struct flight *flight = flights->items[i];
        if (flight->began_at > begun_by)
            continue;
        const struct {
            const char *name;
            int most;
        } shares[] = {{flight->attempt.item.recipient, 1},
                      {flight->attempt.item.user, MOST_FOR_AN_ACCOUNT},
                      {flight->destination, MOST_FOR_A_DESTINATION}};
        for (size_t n = 0; n < COUNT_OF(shares); n++) {
            json_int_t count = json_integer_value(json_object_get(counts, shares[n].name)) + 1;
            json_object_set_new(counts, shares[n].name, json_integer(count));
            if (count == shares[n].most)
                json_object_set_new(busy, shares[n].name, json_true());
        }
    }
    return arena_dump(arena, busy);
}

/* Now and then, or each claim would read all the items that wait for a silent service. */
static void find_front(struct work *work, const char *kind, struct flights *flights, int64_t now)
{
    if (now - flights->front_at < STALLED_MS)
        return;
    const char *stalled = list_busy(&work->arena, flights, now - STALLED_MS);
    const struct rows *found =
        strcmp(stalled, "{}") != 0 ? db_query(work, SQL_FIND_OUTBOX_FRONT, kind, stalled) : NULL;
    snprintf(flights->front.text, sizeof flights->front.text, "%s",
             found ? rows_text(found, 0, "front") : NO_FRONT);
    flights->front_at = now;
}

static void free_flight(struct flight *flight)
{
    arena_clear(&flight->attempt.work.arena);
    free(flight);
}

static void end_flight(const struct outbox_sender *sender, struct flights *flights,
                       struct flight *flight, struct delivery delivery)
{
    size_t place = 0;
    while (flights->items[place] != flight)
        place++;
    flights->items[place] = flights->items[--flights->count];
    if (flight->began_at <= flights->front_at - STALLED_MS)
        flights->front = (struct clock_text){NO_FRONT};
    note(&sender->carrier, &flight->attempt.work, flight->claim, delivery);
    free_flight(flight);
}

/* False if there is no room, or nothing to send. */
static bool begin_flight(struct outbox_sender *sender, struct db *db, struct flights *flights)
{
    const struct outbox_carrier *carrier = &sender->carrier;
    if (flights->count == MOST_AT_ONCE || sender->give_up_at)
        return false;
    struct flight *flight = must_alloc(sizeof *flight);
    struct work *work = &flight->attempt.work;
    work->db = db;
    int64_t now = flight->began_at = clock_steady();
    find_front(work, carrier->kind, flights, now);
    flight->claim = claim(work, carrier->kind, list_busy(&work->arena, flights, now),
                          flights->front.text, &flight->attempt.item);
    if (!flight->claim) {
        free_flight(flight);
        return false;
    }
    flight->destination = rows_text(flight->claim, 0, "destination");
    flights->items[flights->count++] = flight;
    if (flights->count == 1)
        db_run(work, SQL_COMMIT_WITHOUT_WAITING, NULL, 0);
    if (!sender->opened)
        sender->opened = carrier->open(&sender->arena, carrier->settings, sender);
    struct delivery delivery = carrier->begin(sender->opened, &flight->attempt);
    if (delivery.outcome != DELIVERY_UNDER_WAY)
        end_flight(sender, flights, flight, delivery);
    return true;
}

/* Waits only for the first. */
static void end_flights(struct outbox_sender *sender, struct flights *flights, int wait_ms)
{
    for (bool has_ended = true; has_ended && flights->count > 0; wait_ms = 0) {
        struct arena arena = {0};
        struct delivery delivery;
        struct outbox_attempt *ended =
            sender->carrier.await(sender->opened, wait_ms, &arena, &delivery);
        has_ended = ended;
        if (ended)
            end_flight(sender, flights, (struct flight *)ended, delivery);
        arena_clear(&arena);
    }
}

static void send_together(void *context, struct db *db)
{
    struct outbox_sender *sender = context;
    struct flights flights = {.front = {NO_FRONT}};
    bool began;
    do {
        began = begin_flight(sender, db, &flights);
        end_flights(sender, &flights, began ? 0 : LOOK_AGAIN_MS);
    } while ((began || flights.count > 0) && outbox_keep_waiting(sender));
    while (flights.count > 0)
        end_flight(sender, &flights, flights.items[flights.count - 1],
                   (struct delivery){DELIVERY_DEFERRED, "the server is stopping", 0});
    sender->busy = false;
}

/* ---- The senders ----------------------------------------------------------------------------- */

struct outbox *outbox_start(const struct db_target *database, const struct outbox_carrier *carriers,
                            size_t count)
{
    struct outbox *outbox = must_alloc(sizeof *outbox + count * sizeof *outbox->senders);
    outbox->count = count;
    for (size_t i = 0; i < count; i++) {
        outbox->senders[i].carrier = carriers[i];
        outbox->senders[i].thread = workers_start(carriers[i].kind, database, 1, 1);
    }
    return outbox;
}

void outbox_send_due(struct outbox *outbox)
{
    for (size_t i = 0; i < outbox->count; i++) {
        struct outbox_sender *sender = &outbox->senders[i];
        struct problem never; /* an idle thread's queue has room */
        if (!atomic_exchange(&sender->busy, true))
            workers_submit(sender->thread, &sender->job,
                           sender->carrier.send ? send_batch : send_together, sender, &never);
    }
}

void outbox_stop(struct outbox *outbox)
{
    if (!outbox)
        return;
    for (size_t i = 0; i < outbox->count; i++)
        outbox->senders[i].give_up_at = clock_steady() + STOP_GRACE_MS;
    for (size_t i = 0; i < outbox->count; i++) {
        workers_stop(outbox->senders[i].thread);
        workers_free(outbox->senders[i].thread);
        arena_clear(&outbox->senders[i].arena);
    }
    free(outbox);
}

enum error outbox_purge(struct work *work)
{
    return db_run(work, SQL_PURGE_OUTBOX, NULL, 0) ? OK : work->problem.error;
}
