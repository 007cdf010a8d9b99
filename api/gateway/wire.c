/* What is asked of a socket's connection: a chance to write, or to end. The pump acts on both. */
#include <libwebsockets.h>

#include "api/gateway/socket.h"

void wire_await_turn(struct socket *socket)
{
    if (socket->pump.queued || socket->pump.choked)
        return;
    socket->pump.queued = true;
    STAILQ_INSERT_TAIL(&socket->gateway->writers, socket, pump.link);
}

void wire_want_write(struct socket *socket)
{
    lws_callback_on_writable(socket->wsi);
    socket->pump.has_more = true;
    wire_await_turn(socket);
}

/* Not by libwebsockets' own timeouts, which the pump does not run. It sees a hang-up. */
void wire_cut(struct socket *socket)
{
    int descriptor = lws_get_socket_fd(socket->wsi);
    setsockopt(descriptor, SOL_SOCKET, SO_LINGER, &(struct linger){1, 0}, sizeof(struct linger));
    shutdown(descriptor, SHUT_RDWR);
}
