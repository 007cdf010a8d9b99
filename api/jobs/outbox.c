#include "api/jobs/outbox.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "api/base/clock.h"
#include "api/base/log.h"
#include "api/db/workers.h"

/* A batch shares one connection and one arena. A claim lasts a minute, and is renewed well before.
 */
enum { BATCH_ITEMS = 200, RENEW_EVERY_MS = 10000, STOP_GRACE_MS = 3000 };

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

/* Returns whether to go on to the next. */
static bool send_claimed(struct outbox_sender *sender, struct work *work, void *opened,
                         const struct rows *row)
{
    struct outbox_item item = {
        .kind = sender->carrier.kind,
        .topic = rows_text(row, 0, "topic"),
        .user = rows_text(row, 0, "user_id"),
        .recipient = rows_text(row, 0, "recipient"),
        .subject = rows_text(row, 0, "subject"),
        .body = rows_text(row, 0, "body"),
        .id = rows_text(row, 0, "id"),
        .written_at = rows_integer(row, 0, "written_at"),
    };
    sender->claimed = item.id;
    sender->renew_at = clock_steady() + RENEW_EVERY_MS;
    struct delivery delivery = sender->carrier.send(opened, &item);
    sender->claimed = NULL;

    bool sent = delivery.outcome == DELIVERY_SENT;
    bool settled = sent || delivery.outcome == DELIVERY_REJECTED;
    if (!sent)
        log_event(LOG_WARNING,
                  arena_printf(&work->arena, "%s_%s", item.kind, settled ? "rejected" : "deferred"),
                  json_pack("{ss sI ss}", item.kind, item.id, "attempt",
                            (json_int_t)rows_integer(row, 0, "attempts"), "detail",
                            delivery.cause));
    const struct rows *noted = settled
                                   ? db_query(work, SQL_SETTLE_OUTBOX_ITEM, item.id, db_flag(sent))
                                   : db_query(work, SQL_DEFER_OUTBOX_ITEM, item.id);
    return noted && delivery.outcome != DELIVERY_UNREACHABLE;
}

static void send_batch(void *context, struct db *db)
{
    struct outbox_sender *sender = context;
    const struct outbox_carrier *carrier = &sender->carrier;
    struct work work = {.db = db};
    void *opened = NULL;
    sender->db = db;
    for (int count = 0; count < BATCH_ITEMS && !sender->give_up_at; count++) {
        const struct rows *row = db_query(&work, SQL_CLAIM_OUTBOX_ITEM, carrier->kind);
        if (!row || rows_count(row) == 0)
            break;
        if (count == 0)
            opened = carrier->open(&work.arena, carrier->settings, sender);
        if (!send_claimed(sender, &work, opened, row))
            break;
    }
    arena_clear(&work.arena);
    sender->busy = false;
}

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
            workers_submit(sender->thread, &sender->job, send_batch, sender, &never);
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
    }
    free(outbox);
}

enum error outbox_purge(struct work *work)
{
    return db_run(work, SQL_PURGE_OUTBOX, NULL, 0) ? OK : work->problem.error;
}
