/*
 * Runs libwebsockets from our own loop, through lws_service_fd().
 *
 * Its libuv plugin asks the kernel before each write whether the socket can take one, at four calls
 * of epoll_ctl() a frame. Here a socket counts as writable until a write is cut short, and only
 * then is the kernel asked. A frame that has had to wait is written from the WRITEABLE callback.
 */
#include <libwebsockets.h>
#include <poll.h>

#include "api/gateway/socket.h"

/* It takes chances to write for itself too: for the rest of a cut write, a pong, a close frame. */
enum { MAX_OWN_WRITES = 3 };

static void on_ready(uv_poll_t *poll, int status, int events);

/*
 * libwebsockets has begun to close, with no callback, and would wait on a timer of its own: for
 * the client's close frame, or for room to write. Until then it can make nothing of more input, and
 * the end of input never stops being readable.
 */
static void take_over_closing(struct socket *socket, short happened)
{
    inbox_serve(socket->gateway);
    if (happened & POLLIN && lws_partial_buffered(socket->wsi))
        socket_drop(socket, "it hung up or broke the protocol, with frames unread");
    else if (socket->state < SOCKET_CLOSED)
        socket_enter(socket, SOCKET_CLOSED);
}

/* A hang-up is LWS_POLLHUP, which is two bits: libwebsockets 4.3 ignores POLLHUP alone. */
static void service(struct socket *socket, short happened)
{
    struct lws_pollfd pollfd = {
        .fd = lws_get_socket_fd(socket->wsi), .events = POLLIN | POLLOUT, .revents = happened};
    bool has_closed = lws_service_fd(socket->gateway->context, &pollfd) == 1;
    if (has_closed && socket->wsi)
        take_over_closing(socket, happened);
    /* The sweep has our deadlines. Its own are a linear list, which a mass closing would fill. */
    if (socket->wsi && socket->state != SOCKET_OPEN)
        lws_set_timeout(socket->wsi, NO_PENDING_TIMEOUT, 0);
}

static void set_choked(struct socket *socket, bool choked)
{
    if (socket->pump.choked != choked)
        uv_poll_start(&socket->poll, UV_READABLE | (choked ? UV_WRITABLE : 0), on_ready);
    socket->pump.choked = choked;
}

static void write_what_waits(struct socket *socket)
{
    struct pump *pump = &socket->pump;
    for (int own_writes = 0; socket->wsi && own_writes < MAX_OWN_WRITES;) {
        pump->offered = pump->has_more = false;
        service(socket, POLLOUT);
        if (socket->wsi)
            set_choked(socket, lws_partial_buffered(socket->wsi));
        if (pump->choked || (pump->offered && !pump->has_more))
            return;
        own_writes += !pump->offered;
    }
}

static void serve_writers(struct gateway *gateway)
{
    for (struct socket *socket; (socket = STAILQ_FIRST(&gateway->writers));) {
        STAILQ_REMOVE_HEAD(&gateway->writers, writer_link);
        write_what_waits(socket);
        socket->pump.queued = false;
        lifetime_end_when_unused(socket);
    }
}

static void finish_turn(uv_prepare_t *before_waiting)
{
    struct gateway *gateway = before_waiting->data;
    /* What it asks of a loop that is not its own, for input that it has read and not handled. */
    if (lws_service_adjust_timeout(gateway->context, 1, 0) == 0)
        lws_service_tsi(gateway->context, -1, 0);
    do {
        inbox_serve(gateway);
        serve_writers(gateway);
    } while (gateway->unread.length > 0);
}

static void on_ready(uv_poll_t *poll, int status, int events)
{
    struct socket *socket = poll->data;
    if (status < 0 || socket->state == SOCKET_DROPPED)
        service(socket, LWS_POLLHUP);
    else if (events & UV_READABLE)
        service(socket, POLLIN);
    if (socket->wsi && events & UV_WRITABLE)
        set_choked(socket, false);
    /* Nothing tells us when it has a ping or a close to answer, so any read earns it a write. */
    if (socket->wsi)
        wire_await_turn(socket);
}

void pump_attach(struct socket *socket)
{
    struct pump *pump = &socket->pump;
    uv_loop_t *loop = loop_uv(socket->gateway->options.loop);
    pump->polled = uv_poll_init(loop, &socket->poll, lws_get_socket_fd(socket->wsi)) == 0;
    socket->poll.data = socket;
    if (pump->polled)
        uv_poll_start(&socket->poll, UV_READABLE, on_ready);
    else
        service(socket, LWS_POLLHUP);
}

static void on_detached(uv_handle_t *poll)
{
    lifetime_answered(poll->data);
}

void pump_detach(struct socket *socket)
{
    if (!socket->pump.polled)
        return;
    socket->pump.polled = false;
    socket->awaited++;
    uv_close((uv_handle_t *)&socket->poll, on_detached);
}

void pump_start(struct gateway *gateway)
{
    STAILQ_INIT(&gateway->writers);
    uv_prepare_init(loop_uv(gateway->options.loop), &gateway->before_waiting);
    gateway->before_waiting.data = gateway;
    uv_prepare_start(&gateway->before_waiting, finish_turn);
}

void pump_stop(struct gateway *gateway)
{
    serve_writers(gateway);
    uv_close((uv_handle_t *)&gateway->before_waiting, NULL);
}
