/* What is asked of a socket's connection: to write, a later chance to, or to end. */
#include <libwebsockets.h>

#include "api/gateway/socket.h"

enum { MAX_BYTES_AT_ONCE = 2048 };

void wire_await_turn(struct socket *socket)
{
    if (socket->pump.queued || socket->pump.choked)
        return;
    socket->pump.queued = true;
    STAILQ_INSERT_TAIL(&socket->gateway->writers, socket, writer_link);
}

void wire_want_write(struct socket *socket)
{
    lws_callback_on_writable(socket->wsi);
    socket->pump.has_more = true;
    wire_await_turn(socket);
}

/*
 * Most frames are short, and meet an idle connection. Queueing those would cost more than printing
 * them. libwebsockets keeps whatever the kernel does not take, and calls nothing back from a write.
 */
bool wire_write_at_once(struct socket *socket, const char *text, size_t length)
{
    unsigned char frame[FRAME_HEADROOM + MAX_BYTES_AT_ONCE];
    if (length > MAX_BYTES_AT_ONCE || !socket->pump.polled || lws_partial_buffered(socket->wsi))
        return false;
    memcpy(frame + FRAME_HEADROOM, text, length);
    if (lws_write(socket->wsi, frame + FRAME_HEADROOM, length, LWS_WRITE_TEXT) < 0)
        return false; /* as the queued one will, which closes the connection */
    if (lws_partial_buffered(socket->wsi))
        wire_want_write(socket);
    return true;
}

/* Not by libwebsockets' own timeouts, which the pump does not run. It sees a hang-up. */
void wire_cut(struct socket *socket)
{
    int descriptor = lws_get_socket_fd(socket->wsi);
    setsockopt(descriptor, SOL_SOCKET, SO_LINGER, &(struct linger){1, 0}, sizeof(struct linger));
    shutdown(descriptor, SHUT_RDWR);
}
