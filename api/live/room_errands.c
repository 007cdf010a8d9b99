/* The requests that wait at a room: its reads, and its changes. */
#include "api/live/commands.h"
#include "api/live/room.h"

enum { MAX_WAITING_ERRANDS = 256 };

static void answer_first(struct room *room, struct errands *queue, const struct problem *problem)
{
    struct errand *errand = STAILQ_FIRST(&queue->list);
    STAILQ_REMOVE_HEAD(&queue->list, link);
    queue->count--;
    metric_add(room->live->errands.depth, -1);
    errand->answer(errand, &room->ledger, problem);
}

void room_answer_first(struct room *room, const struct problem *problem)
{
    answer_first(room, &room->changes, problem);
}

void room_refuse_all(struct room *room, const struct problem *problem)
{
    while (room->reads.count > 0)
        answer_first(room, &room->reads, problem);
    while (room->changes.count > 0)
        answer_first(room, &room->changes, problem);
}

const struct errand *room_first_wanted(struct room *room)
{
    const struct errand *errand;
    while ((errand = STAILQ_FIRST(&room->changes.list)) && errand->withdrawn) {
        struct problem problem;
        fail(&problem, ERROR_BUSY, "the request was withdrawn");
        room_answer_first(room, &problem);
    }
    return errand;
}

static struct watcher watcher_of(const struct room *room, const struct live_request *request)
{
    struct watcher watcher = {.socket = request->socket, .user = request->who.id};
    if (limiter_enabled(room->live->options.limiter))
        watcher.address = request->address;
    return watcher;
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
        return audience_add(&room->audience, &room->ledger, watcher_of(room, request),
                            request->since, problem);
    uint8_t seat = table_seat_of(&room->ledger.table, &request->who.id);
    room->seen |= seat == NO_SEAT ? 0 : 1U << seat;
    return OK;
}

/*
 * Another node may have read a change from the journal before its owner heard that it was stored.
 * A client who saw it there must not be taken back, so the ledger gets its chance to catch up.
 */
static bool may_know_more(const struct room *room, const struct errand *errand)
{
    const struct live_request *request = &errand->request;
    return request->op == LIVE_WATCH && request->since > room->ledger.table.seq &&
           mesh_node(room->live->options.mesh)->clustered &&
           (room->mirror ? errand->ticket > room->last_loaded : room->state != ROOM_IDLE);
}

void room_serve_reads(struct room *room, uint64_t ticket)
{
    while (room->has_ledger && room->reads.count > 0) {
        const struct errand *errand = STAILQ_FIRST(&room->reads.list);
        struct problem problem = {0};
        if (may_know_more(room, errand)) {
            room->reload_due |= room->state == ROOM_IDLE;
            return;
        }
        if (errand->withdrawn)
            fail(&problem, ERROR_BUSY, "the request was withdrawn");
        else if (errand->ticket <= ticket || errand->request.op == LIVE_UNWATCH)
            serve_read(room, &errand->request, &problem);
        else
            return;
        answer_first(room, &room->reads, &problem);
    }
}

/* An unwatch is never refused, and there is at most one for each watch that was not. */
static enum error check_errand(struct room *room, const struct errands *queue,
                               const struct errand *errand, struct problem *problem)
{
    if (queue->count >= MAX_WAITING_ERRANDS && errand->request.op != LIVE_UNWATCH) {
        metric_add(room->live->errands.refusals, 1);
        return fail(problem, ERROR_BUSY, "too many requests are waiting at this table");
    }
    if (queue == &room->changes && errand->is_impatient && mirror_is_cut_off(room))
        return fail(problem, ERROR_CLUSTER_UNAVAILABLE,
                    "the table's node is not answering: send the request again in a moment");
    return OK;
}

/* Reads do not queue behind changes, so a stalled commit holds up nobody who only looks. */
void room_take(struct room *room, struct errand *errand)
{
    struct errands *queue = errand->request.op <= LIVE_UNWATCH ? &room->reads : &room->changes;
    struct problem problem;
    room->used_at = clock_now();
    errand->taken_at = clock_micros();
    errand->ticket = ++room->live->tickets;
    if (errand->request.op < LIVE_UNWATCH)
        room->last_read = errand->ticket;
    if (check_errand(room, queue, errand, &problem)) {
        errand->answer(errand, &room->ledger, &problem);
    } else {
        STAILQ_INSERT_TAIL(&queue->list, errand, link);
        queue->count++;
        metric_add(room->live->errands.depth, 1);
    }
    room_advance(room);
}
