/* The end of a socket: it is freed once its connection is gone and nothing still refers to it. */
#include <stdlib.h>

#include "api/gateway/socket.h"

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
    buffer_clear(&socket->shunned);
    free(socket->authorization);
    free(socket);
    metric_add(METRIC_SOCKETS, -1);
    gateway->socket_count--;
}

/* On a later turn of the loop, so that nothing is freed, and no table entered, under a caller. */
void lifetime_end_when_unused(struct socket *socket)
{
    if (socket->state == SOCKET_GONE && socket->awaited == 0 && !socket->pump.queued)
        loop_post(socket->gateway->options.loop, &socket->task, free_socket, socket);
}

void lifetime_answered(struct socket *socket)
{
    socket->awaited--;
    lifetime_end_when_unused(socket);
}

void lifetime_disconnected(struct socket *socket)
{
    socket->wsi = NULL;
    socket_enter(socket, SOCKET_GONE);
    socket_discard_frames(socket);
    lifetime_end_when_unused(socket);
}
