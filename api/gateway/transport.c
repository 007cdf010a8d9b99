/* libwebsockets' callbacks: frames in and out. */
#include <libwebsockets.h>
#include <netinet/tcp.h>
#include <stdlib.h>

#include "api/base/clock.h"
#include "api/gateway/socket.h"

_Static_assert(FRAME_HEADROOM >= LWS_PRE, "libwebsockets needs this much before a frame");

enum { KEEP_OPEN = 0, CLOSE_NOW = -1 };

static void on_piece(struct socket *socket, const char *bytes, size_t length)
{
    struct problem problem;
    socket->heard_at = clock_steady();
    if (socket->state != SOCKET_OPEN)
        return;
    if (socket->incoming.length + length + lws_remaining_packet_payload(socket->wsi) >
        MAX_FRAME_BYTES) {
        inbox_serve(socket->gateway);
        fail(&problem, ERROR_TOO_LARGE, "the frame is over %d bytes", MAX_FRAME_BYTES);
        socket_refuse(socket, NULL, &problem, CLOSE_TOO_LARGE);
        return;
    }
    bool is_last = lws_is_final_fragment(socket->wsi);
    if (!socket->frame_began_at)
        socket->frame_began_at = socket->heard_at;
    if (length > 0 && (!is_last || socket->incoming.length))
        buffer_append(&socket->incoming, bytes, length);
    if (!is_last)
        return;

    if (socket->incoming.length) {
        bytes = socket->incoming.data;
        length = socket->incoming.length;
    }
    inbox_add(socket, bytes, length, lws_frame_is_binary(socket->wsi));
    socket->frame_began_at = 0;
    buffer_clear(&socket->incoming);
}

/* It carries a byte, since libwebsockets does not tell of a pong that is empty. */
static bool write_ping(struct socket *socket)
{
    unsigned char room[FRAME_HEADROOM + 1] = {0};
    socket->ping_due = false;
    return lws_write(socket->wsi, room + FRAME_HEADROOM, 1, LWS_WRITE_PING) >= 0;
}

static bool write_frame(struct socket *socket)
{
    struct frame *frame = socket_take_frame(socket);
    int written =
        lws_write(socket->wsi, frame->bytes + FRAME_HEADROOM, frame->length, LWS_WRITE_TEXT);
    free(frame);
    if (STAILQ_EMPTY(&socket->outgoing))
        socket_drained(socket);
    return written >= 0;
}

/* One frame of the queue for each call, so that the pump sees when the kernel is full. */
static int on_writeable(struct socket *socket)
{
    bool closing = socket->state == SOCKET_CLOSING;
    socket->pump.offered = socket->state <= SOCKET_CLOSING;
    if (socket->state == SOCKET_DROPPED)
        return CLOSE_NOW;
    if (!STAILQ_EMPTY(&socket->outgoing)) {
        if (!write_frame(socket))
            return CLOSE_NOW;
    } else if (closing) {
        socket_enter(socket, SOCKET_CLOSED);
        lws_close_reason(socket->wsi, (enum lws_close_status)socket->close_code, NULL, 0);
        wire_want_write(socket); /* for the close frame */
        return CLOSE_NOW;
    } else if (socket->ping_due && !write_ping(socket)) {
        return CLOSE_NOW;
    }
    if (!STAILQ_EMPTY(&socket->outgoing) || closing || socket->ping_due)
        wire_want_write(socket);
    return KEEP_OPEN;
}

static int on_socket_event(struct socket *socket, enum lws_callback_reasons reason, void *bytes,
                           size_t length)
{
    switch (reason) {
    case LWS_CALLBACK_ESTABLISHED:
        socket_enter(socket, SOCKET_OPEN);
        inbox_receive_header(socket);
        break;
    case LWS_CALLBACK_RECEIVE:
        on_piece(socket, bytes, length);
        break;
    case LWS_CALLBACK_RECEIVE_PONG:
        socket->heard_at = clock_steady();
        break;
    case LWS_CALLBACK_SERVER_WRITEABLE:
        return on_writeable(socket);
    case LWS_CALLBACK_WS_PEER_INITIATED_CLOSE:
        inbox_serve(socket->gateway);
        if (socket->state < SOCKET_CLOSED)
            socket_enter(socket, SOCKET_CLOSED);
        break;
    case LWS_CALLBACK_CLOSED:
    case LWS_CALLBACK_WSI_DESTROY:
        lws_set_opaque_user_data(socket->wsi, NULL);
        pump_detach(socket);
        inbox_serve(socket->gateway);
        lifetime_disconnected(socket);
        break;
    default:
        break;
    }
    return KEEP_OPEN;
}

static int on_event(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *bytes,
                    size_t length)
{
    (void)user;
    /* Adoption can run the whole handshake before it returns, so the two are paired here. */
    if (reason == LWS_CALLBACK_SERVER_NEW_CLIENT_INSTANTIATED) {
        struct gateway *gateway = lws_context_user(lws_get_context(wsi));
        lws_set_opaque_user_data(wsi, gateway->adopting);
        if (gateway->adopting)
            gateway->adopting->wsi = wsi;
        gateway->adopting = NULL;
    }
    struct socket *socket = wsi ? lws_get_opaque_user_data(wsi) : NULL;
    return socket ? on_socket_event(socket, reason, bytes, length) : KEEP_OPEN;
}

void transport_adopt(struct socket *socket, int descriptor, const char *key)
{
    struct gateway *gateway = socket->gateway;
    struct buffer handshake = {0};
    buffer_printf(
        &handshake,
        "GET / HTTP/1.1\r\nHost: botifarra\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: %s\r\n\r\n",
        key);
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    /* Left to itself the kernel would hold megabytes for a client that never reads. */
    setsockopt(descriptor, SOL_SOCKET, SO_SNDBUF, &(int){64 * 1024}, sizeof(int));

    /* libwebsockets owns the descriptor from here, even if it fails. */
    gateway->adopting = socket;
    lws_adopt_socket_vhost_readbuf(gateway->vhost, descriptor, handshake.data, handshake.length);
    gateway->adopting = NULL;
    if (socket->wsi)
        pump_attach(socket);
    else if (socket->state != SOCKET_GONE)
        lifetime_disconnected(socket);
    buffer_clear(&handshake);
}

enum error transport_start(struct gateway *gateway, struct problem *problem)
{
    static const struct lws_protocols protocols[] = {
        {.name = "botifarra", .callback = on_event, .rx_buffer_size = 128, .tx_packet_size = 65536},
        {0},
    };
    /* All zeros turns off its pings, whose timers are a linear list. The sweep sends ours. */
    static const lws_retry_bo_t no_pings = {0};
    struct lws_context_creation_info info = {
        .port = CONTEXT_PORT_NO_LISTEN_SERVER,
        .options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS,
        .protocols = protocols,
        .retry_and_idle_policy = &no_pings,
        .user = gateway,
        .gid = -1,
        .uid = -1,
    };
    lws_set_log_level(0, NULL);
    gateway->context = lws_create_context(&info);
    gateway->vhost = gateway->context ? lws_create_vhost(gateway->context, &info) : NULL;
    if (!gateway->vhost)
        return fail(problem, ERROR_INTERNAL, "libwebsockets could not start");
    return OK;
}

void transport_stop(struct gateway *gateway)
{
    if (gateway->context)
        lws_context_destroy(gateway->context);
}
