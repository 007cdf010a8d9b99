/*
 * One client's WebSocket; private to this folder.
 *
 *   transport.c  libwebsockets: bytes in, bytes out
 *   socket.c     the send queue, closing, and deadlines
 *   inbox.c      the frames that a client sends
 *   login.c      who the client is, and for how long
 */
#ifndef API_GATEWAY_SOCKET_H
#define API_GATEWAY_SOCKET_H

#include <stdatomic.h>

#include "api/base/buffer.h"
#include "api/base/index.h"
#include "api/base/spec.h"
#include "api/db/workers.h"
#include "api/gateway/gateway.h"

enum { MAX_FRAME_BYTES = 16 * 1024, MAX_WATCHED_TABLES = 32 };

enum close_code {
    CLOSE_GOING_AWAY = 1001,
    CLOSE_NOT_UTF8 = 1007,
    CLOSE_TOO_LARGE = 1009,
    CLOSE_TRY_AGAIN = 1013,
    CLOSE_UNAUTHENTICATED = 4401,
    CLOSE_BANNED = 4403,
};

struct gateway {
    struct gateway_options options;
    struct spec *spec;
    struct workers *checkers; /* of logins */
    struct index sockets;
    atomic_int socket_count; /* from adoption until freed */
    uv_timer_t sweeper;
    struct lws_context *context;
    struct lws_vhost *vhost;
    struct socket *adopting;
};

/* A frame that waits to be sent. libwebsockets writes its header in the room before the text. */
enum { FRAME_HEADROOM = 32 };

struct frame {
    STAILQ_ENTRY(frame) link;
    size_t length;
    unsigned char bytes[]; /* FRAME_HEADROOM, and then the text */
};

enum socket_state {
    SOCKET_HANDSHAKING,
    SOCKET_OPEN,
    SOCKET_CLOSING, /* it sends what is queued, and reads no more */
    SOCKET_CLOSED,  /* all that is left is to exchange close frames */
    SOCKET_DROPPED, /* it has been cut off, and libwebsockets is yet to notice */
    SOCKET_GONE,
};

struct socket {
    struct gateway *gateway;
    struct index_entry entry;
    struct lws *wsi;
    enum socket_state state;
    enum close_code close_code;
    char request_id[17];
    struct limit_key address;
    char *authorization; /* from the handshake, until it has been used */

    /* Answers still to come from a table, a login check or a task. It is not freed before them. */
    int awaited;
    struct task task;

    bool authenticated;
    struct person user;
    struct claims claims;
    int64_t warn_at;           /* of the token's expiry, as clock_now(); 0 once done */
    struct login_check *check; /* under way, or NULL */

    struct buffer incoming; /* the pieces of a frame */
    struct buffer held;     /* whole frames, as JSON lines, that wait for the first login check */
    struct buffer watched;  /* table ids */

    int unpaid_frames; /* sent past its rate limit */

    STAILQ_HEAD(, frame) outgoing;
    size_t outgoing_bytes;
    bool ping_due;

    /* clock_steady() times. */
    int64_t state_since;
    int64_t heard_at;
    int64_t pinged_at;
    int64_t frame_began_at; /* 0 between frames */
};

/* socket.c */
void socket_enter(struct socket *socket, enum socket_state state);
void socket_send_text(struct socket *socket, const char *text);

/* Takes over `frame`. `id`, unless NULL, is that of the client's frame that this one answers. */
void socket_send(struct socket *socket, json_t *id, json_t *frame);
void socket_send_error(struct socket *socket, json_t *id, const struct problem *problem);
void socket_close(struct socket *socket, enum close_code code);

/* Says why, and closes. */
void socket_refuse(struct socket *socket, json_t *id, const struct problem *problem,
                   enum close_code code);
void socket_drop(struct socket *socket, const char *why);
void socket_check_deadlines(struct socket *socket);

/* One of the answers that it awaited has come. */
void socket_answered(struct socket *socket);

/* Its connection has closed, or never opened. */
void socket_gone(struct socket *socket);

/* transport.c */
enum error transport_start(struct gateway *gateway, struct problem *problem);
void transport_stop(struct gateway *gateway);
void transport_adopt(struct socket *socket, int descriptor, const char *key);
void transport_want_write(struct socket *socket);
void transport_cut(struct socket *socket);

/* inbox.c */
enum error inbox_prepare(struct spec *spec, struct problem *problem);
void inbox_receive(struct socket *socket, const char *bytes, size_t length, bool binary);
void inbox_release_held(struct socket *socket);
void inbox_unwatch_all(struct socket *socket);

/* login.c */
void login_from_header(struct socket *socket);
void login_begin(struct socket *socket, const char *token, json_t *id);
void login_check_expiry(struct socket *socket);
void login_hear(struct socket *socket, const struct notice *notice);

#endif
