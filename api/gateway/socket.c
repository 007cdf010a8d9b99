#include "api/gateway/socket.h"

#include <stdlib.h>
#include <string.h>

#include "api/base/clock.h"
#include "api/base/log.h"
#include "api/base/metrics.h"
#include "api/base/text.h"
#include "api/db/disk.h"

enum {
    MAX_OUTGOING_BYTES = 256 * 1024,
    /* All the queues together have this much for each socket that the server may hold. */
    BUDGET_BYTES_A_SOCKET = 8 * 1024,
    MAX_BYTES_BEFORE_NEWS = 32 * 1024,
    LOGIN_MS = 10000,
    FRAME_MS = 10000,
    CLOSING_MS = 3000,
    /* Proxies drop a socket that is silent for a minute. */
    PING_AFTER_MS = 20000,
    DEAD_AFTER_MS = 50000,
};

void socket_enter(struct socket *socket, enum socket_state state)
{
    socket->state = state;
    socket->state_since = clock_steady();
}

/* Only one whose client has let the kernel's buffers fill: any other's queue is about to go. */
static void drop_if_over_budget(struct socket *socket)
{
    const struct gateway *gateway = socket->gateway;
    size_t budget = (size_t)gateway->options.max_sockets * BUDGET_BYTES_A_SOCKET;
    if (socket->pump.choked && socket->outgoing_bytes > 0 && gateway->outgoing_bytes > budget)
        socket_drop(socket, "it is behind, and too much waits for all sockets together");
}

void socket_send_text(struct socket *socket, const char *text)
{
    size_t length = strlen(text);
    if (socket->state != SOCKET_OPEN)
        return;
    if (socket->outgoing_bytes + length > MAX_OUTGOING_BYTES) {
        socket_drop(socket, "it does not read what it is sent");
        return;
    }
    struct frame *frame = must_alloc(sizeof *frame + FRAME_HEADROOM + length + 1);
    frame->length = length;
    memcpy(frame->bytes + FRAME_HEADROOM, text, length + 1);
    STAILQ_INSERT_TAIL(&socket->outgoing, frame, link);
    socket->outgoing_bytes += length;
    socket->gateway->outgoing_bytes += length;
    pump_want_write(socket);
    drop_if_over_budget(socket);
}

struct frame *socket_take_frame(struct socket *socket)
{
    struct frame *frame = STAILQ_FIRST(&socket->outgoing);
    STAILQ_REMOVE_HEAD(&socket->outgoing, link);
    socket->outgoing_bytes -= frame->length;
    socket->gateway->outgoing_bytes -= frame->length;
    return frame;
}

static void discard_frames(struct socket *socket)
{
    while (!STAILQ_EMPTY(&socket->outgoing))
        free(socket_take_frame(socket));
}

void socket_offer(struct socket *socket, const char *text)
{
    if (socket->outgoing_bytes > MAX_BYTES_BEFORE_NEWS)
        socket_note_missed(socket);
    else
        socket_send_text(socket, text);
}

void socket_note_missed(struct socket *socket)
{
    socket->missed_news = true;
    if (STAILQ_EMPTY(&socket->outgoing))
        socket_drained(socket);
}

void socket_drained(struct socket *socket)
{
    if (socket->missed_news)
        socket_send_text(socket, "{\"type\":\"missed\"}");
    socket->missed_news = false;
}

void socket_send(struct socket *socket, json_t *id, json_t *frame)
{
    struct arena arena = {0};
    if (id)
        json_object_set(frame, "id", id);
    socket_send_text(socket, arena_dump(&arena, arena_json(&arena, frame)));
    arena_clear(&arena);
}

json_t *error_frame(const struct problem *problem)
{
    json_t *frame =
        json_pack("{ss ss so ss*}", "type", "error", "code", error_info(problem->error)->code,
                  "detail", text_json(problem->detail), "reason", problem->reason);
    disk_name_cause(frame, problem->error);
    if (problem->retry_after)
        json_object_set_new(frame, "retry_after", json_integer(problem->retry_after));
    if (problem->until)
        json_object_set_new(frame, "until", clock_json(problem->until));
    return frame;
}

void socket_send_error(struct socket *socket, json_t *id, const struct problem *problem)
{
    socket_send(socket, id, error_frame(problem));
}

void socket_close(struct socket *socket, enum close_code code)
{
    if (socket->state != SOCKET_OPEN)
        return;
    socket_enter(socket, SOCKET_CLOSING);
    socket->close_code = code;
    pump_want_write(socket);
}

void socket_refuse(struct socket *socket, json_t *id, const struct problem *problem,
                   enum close_code code)
{
    socket_send_error(socket, id, problem);
    socket_close(socket, code);
}

void socket_drop(struct socket *socket, const char *why)
{
    if (socket->state >= SOCKET_DROPPED)
        return;
    log_event(LOG_INFO, "socket_dropped",
              json_pack("{ss ss}", "request_id", socket->request_id, "detail", why));
    metric_add(METRIC_SOCKETS_DROPPED, 1);
    socket_enter(socket, SOCKET_DROPPED);
    discard_frames(socket);
    transport_cut(socket);
}

static void keep_alive(struct socket *socket, int64_t now)
{
    if (now - socket->heard_at > DEAD_AFTER_MS) {
        socket_drop(socket, "it does not answer pings");
    } else if (now - socket->heard_at > PING_AFTER_MS && now - socket->pinged_at > PING_AFTER_MS) {
        socket->pinged_at = now;
        socket->ping_due = true;
        pump_want_write(socket);
    }
}

void socket_check_deadlines(struct socket *socket)
{
    int64_t now = clock_steady();
    struct problem problem;
    drop_if_over_budget(socket);
    if (socket->state != SOCKET_OPEN) {
        if (now - socket->state_since > CLOSING_MS)
            socket_drop(socket, "it did not finish opening or closing");
    } else if (socket->frame_began_at && now - socket->frame_began_at > FRAME_MS) {
        socket_drop(socket, "a frame took too long to arrive");
    } else if (!socket->authenticated && !socket->check && now - socket->state_since > LOGIN_MS) {
        fail(&problem, ERROR_MISSING_TOKEN, "no auth frame came within %d s", LOGIN_MS / 1000);
        socket_refuse(socket, NULL, &problem, CLOSE_UNAUTHENTICATED);
    } else {
        login_check_expiry(socket);
        keep_alive(socket, now);
    }
}

static void free_socket(void *context)
{
    struct socket *socket = context;
    struct gateway *gateway = socket->gateway;
    attendance_unwatch_all(socket);
    general_leave(socket);
    login_forget(socket);
    index_remove(&gateway->sockets, &socket->entry);
    limiter_release(gateway->options.limiter, LIMIT_ADDRESS_SOCKETS, socket->address);
    buffer_clear(&socket->incoming);
    buffer_clear(&socket->held);
    free(socket->authorization);
    free(socket);
    metric_add(METRIC_SOCKETS, -1);
    gateway->socket_count--;
}

/* On a later turn of the loop, so that nothing is freed, and no table entered, under a caller. */
void socket_free_when_unused(struct socket *socket)
{
    if (socket->state == SOCKET_GONE && socket->awaited == 0 && !socket->pump.queued)
        loop_post(socket->gateway->options.loop, &socket->task, free_socket, socket);
}

void socket_answered(struct socket *socket)
{
    socket->awaited--;
    socket_free_when_unused(socket);
}

void socket_gone(struct socket *socket)
{
    socket->wsi = NULL;
    socket_enter(socket, SOCKET_GONE);
    discard_frames(socket);
    socket_free_when_unused(socket);
}
