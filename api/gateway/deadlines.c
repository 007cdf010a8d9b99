/* How long a socket may take to log in, send a frame, answer a ping or close. */
#include "api/base/clock.h"
#include "api/gateway/socket.h"

enum {
    LOGIN_MS = 10000,
    FRAME_MS = 10000,
    CLOSING_MS = 3000,
    /* Proxies drop a socket that is silent for a minute. */
    PING_AFTER_MS = 20000,
    DEAD_AFTER_MS = 50000,
};

static void keep_alive(struct socket *socket, int64_t now)
{
    if (now - socket->heard_at > DEAD_AFTER_MS) {
        socket_drop(socket, "it does not answer pings");
    } else if (now - socket->heard_at > PING_AFTER_MS && now - socket->pinged_at > PING_AFTER_MS) {
        socket->pinged_at = now;
        socket->ping_due = true;
        wire_want_write(socket);
    }
}

void deadlines_check(struct socket *socket)
{
    int64_t now = clock_steady();
    struct problem problem;
    socket_drop_if_over_budget(socket);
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
