/*
 * General chat. A message goes to a few sockets at a time, so a move never waits for more than one
 * slice. The loop rests between them: the kernel makes a thread that never does wait for a core.
 */
#include <stdlib.h>

#include "api/gateway/socket.h"

enum {
    SLICE = 16,
    SLICES_APART_MS = 1,
    MAX_QUEUED_BYTES = 1024 * 1024,
    /* Messages times listeners: some seconds' work, and so as late as chat can be. */
    MAX_QUEUED_SENDS = 200000,
};

struct broadcast {
    STAILQ_ENTRY(broadcast) link;
    struct notice *notice;
    bool gap_follows; /* the queue was full when the next one came */
};

static void finish_first(struct general_chat *general)
{
    struct broadcast *first = STAILQ_FIRST(&general->queue);
    STAILQ_REMOVE_HEAD(&general->queue, link);
    general->queued--;
    general->queued_bytes -= notice_size(first->notice);
    metric_set(general->metrics.depth, (int64_t)general->queued_bytes);
    free(first->notice);
    free(first);
    general->next = LIST_FIRST(&general->listeners);
}

static void send_slice(uv_timer_t *turn)
{
    struct general_chat *general = turn->data;
    const struct broadcast *first = STAILQ_FIRST(&general->queue);
    for (int sent = 0; general->next && sent < SLICE; sent++) {
        struct socket *socket = general->next;
        general->next = LIST_NEXT(socket, general_link);
        if (!notice_lists(first->notice, &socket->claims.user))
            socket_offer(socket, first->notice->text);
        if (first->gap_follows)
            socket_note_missed(socket);
    }
    if (!general->next)
        finish_first(general);
    if (STAILQ_EMPTY(&general->queue))
        uv_timer_stop(turn);
}

/* A second message always fits, so a gap is never noted on one that some have already been sent. */
static bool has_room(const struct general_chat *general)
{
    return general->queued < 2 || (general->queued_bytes < MAX_QUEUED_BYTES &&
                                   general->queued * general->listener_count < MAX_QUEUED_SENDS);
}

void general_send(struct general_chat *general, const struct notice *notice)
{
    if (LIST_EMPTY(&general->listeners))
        return;
    if (!has_room(general)) {
        general->last->gap_follows = true;
        metric_add(general->metrics.refusals, 1);
        return;
    }
    if (STAILQ_EMPTY(&general->queue))
        general->next = LIST_FIRST(&general->listeners);
    general->last = must_alloc(sizeof *general->last);
    general->last->notice = notice_copy(notice);
    general->queued++;
    general->queued_bytes += notice_size(notice);
    metric_set(general->metrics.depth, (int64_t)general->queued_bytes);
    STAILQ_INSERT_TAIL(&general->queue, general->last, link);
    if (general->queued == 1)
        uv_timer_start(&general->turn, send_slice, 0, SLICES_APART_MS);
}

void general_join(struct socket *socket)
{
    if (!socket->in_general)
        LIST_INSERT_HEAD(&socket->gateway->general.listeners, socket, general_link);
    socket->gateway->general.listener_count += !socket->in_general;
    socket->in_general = true;
}

void general_leave(struct socket *socket)
{
    struct general_chat *general = &socket->gateway->general;
    if (!socket->in_general)
        return;
    if (general->next == socket)
        general->next = LIST_NEXT(socket, general_link);
    LIST_REMOVE(socket, general_link);
    general->listener_count--;
    socket->in_general = false;
}

void general_start(struct general_chat *general, uv_loop_t *loop)
{
    STAILQ_INIT(&general->queue);
    general->metrics = metrics_of_queue("general_chat_bytes", MAX_QUEUED_BYTES);
    uv_timer_init(loop, &general->turn);
    general->turn.data = general;
}

void general_stop(struct general_chat *general)
{
    while (!STAILQ_EMPTY(&general->queue))
        finish_first(general);
    while (!LIST_EMPTY(&general->listeners))
        general_leave(LIST_FIRST(&general->listeners));
    uv_close((uv_handle_t *)&general->turn, NULL);
}
