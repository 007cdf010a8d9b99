/*
 * One client's WebSocket; private to this folder. Each file calls only those below it.
 *
 *   gateway.c     the set of sockets: taking them in, sweeping them, closing them all
 *   notices.c     which sockets a notice goes to
 *   recheck.c     their logins and lists, after a notice was lost or overtook a reading
 *   deadlines.c   how long each thing may take
 *   transport.c   libwebsockets' callbacks: bytes in, bytes out
 *   pump.c        when libwebsockets is run, and for which socket
 *   inbox.c       the frames that a client sends, and the wait for their answers
 *   lifetime.c    when a socket is freed
 *   login.c       who the client is, and for how long
 *   shunned.c     the list of its user's clubs, and of what is hidden from them
 *   attendance.c  the tables that it watches, and its user's presence
 *   general.c     general chat, a slice at a time
 *   socket.c      the send queue, and closing
 *   wire.c        writing, asking to, and cutting off
 */
#ifndef API_GATEWAY_SOCKET_H
#define API_GATEWAY_SOCKET_H

#include <stdatomic.h>

#include "api/auth/sessions.h"
#include "api/base/buffer.h"
#include "api/base/index.h"
#include "api/base/metrics.h"
#include "api/db/workers.h"
#include "api/gateway/gateway.h"
#include "api/schema/spec.h"

enum { MAX_FRAME_BYTES = 16 * 1024, MAX_WATCHED_TABLES = 32, REQUEST_ID_BYTES = 17 };

enum close_code {
    CLOSE_GOING_AWAY = 1001,
    CLOSE_NOT_UTF8 = 1007,
    CLOSE_TOO_LARGE = 1009,
    CLOSE_TRY_AGAIN = 1013,
    CLOSE_UNAUTHENTICATED = 4401,
    CLOSE_BANNED = 4403,
};

struct general_chat {
    LIST_HEAD(, socket) listeners;
    size_t listener_count;
    struct socket *next; /* to be sent the first in the queue */
    STAILQ_HEAD(, broadcast) queue;
    struct broadcast *last;
    size_t queued;
    size_t queued_bytes;
    struct queue_metrics metrics;
    uv_timer_t turn;
};

/* What the spec says of each type of frame that a client sends, in the order of inbox.c. */
enum { FRAME_TYPES = 9 };

struct frame_rule {
    const struct schema *schema;
    bool is_for_bots;
};

struct gateway {
    struct gateway_options options;
    struct spec *spec;
    struct frame_rule frame_rules[FRAME_TYPES];
    struct workers *checkers; /* of logins */
    struct index sockets;
    struct index by_user; /* these three hold only authenticated sockets */
    struct index by_session;
    struct index by_table;
    LIST_HEAD(, login_check) checks; /* under way */
    bool recheck_due;
    bool rechecking;
    struct general_chat general;
    atomic_int socket_count; /* from adoption until freed */
    size_t outgoing_bytes;   /* of all its sockets */
    uv_timer_t sweeper;
    size_t swept_part;
    struct lws_context *context;
    struct lws_vhost *vhost;
    struct socket *adopting;
    struct buffer unread;          /* see inbox_add() */
    STAILQ_HEAD(, socket) writers; /* to be offered a write before the loop next waits */
    uv_prepare_t before_waiting;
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

/* Of a socket's login, and of its list in `shunned`. */
enum certainty { CERTAIN, DOUBTED, BEING_RECHECKED };

struct pump {
    bool polled;
    bool queued;   /* among the gateway's writers */
    bool choked;   /* the kernel took only part of a write, so the next must wait for it */
    bool offered;  /* libwebsockets has passed the last chance to write on to us */
    bool has_more; /* and we asked for another */
};

/* What a send reads comes first, and then what the sweep does, to take few lines of the cache. */
struct socket {
    struct index_entry entry;
    struct lws *wsi;
    STAILQ_HEAD(, frame) outgoing;
    struct pump pump;
    enum socket_state state;

    bool authenticated;
    bool ping_due;
    bool missed_news; /* and is to be told so once its queue is empty */
    bool in_general;
    struct gateway *gateway;
    struct login_check *check; /* under way, or NULL */
    int64_t heard_at;          /* these four are clock_steady() times */
    int64_t frame_began_at;    /* 0 between frames */
    int64_t state_since;
    int64_t pinged_at;
    int64_t warn_at; /* of the token's expiry, as clock_now(); 0 once done */
    struct claims claims;

    struct index_entry user_entry;
    struct index_entry session_entry;
    uv_poll_t poll;
    STAILQ_ENTRY(socket) writer_link;
    size_t outgoing_bytes;
    struct limit_key address;
    struct buffer incoming; /* the pieces of a frame */

    /* Answers still to come from a table, a login check or a task. It is not freed before them. */
    int awaited;
    int unpaid_frames; /* sent past its rate limit */
    enum close_code close_code;
    enum certainty certainty;
    bool is_bot;
    bool is_hidden; /* it has said that its app is out of sight */
    char request_id[REQUEST_ID_BYTES];
    char *authorization; /* from the handshake, until it has been used */
    struct task task;
    LIST_ENTRY(socket) general_link;

    struct buffer shunned;         /* see struct room_request */
    SLIST_HEAD(, watched) watched; /* see attendance.c */
};

/*
 * A token whose login is being looked up in the database. It is small, since thousands wait after a
 * restart, and each leaves a hole among the sockets.
 */
struct login_check {
    struct job job;
    struct task task;
    LIST_ENTRY(login_check) link;
    struct loop *loop;
    struct socket *socket; /* only the loop may touch it */
    json_t *frame_id;
    struct claims claims;
    struct problem *refusal; /* or NULL */
    struct person person;
    struct buffer shunned;
    struct buffer held; /* whole frames, as JSON lines, that wait for a socket's first check */
};

/* wire.c */

/* Queues it for the pump, unless it must wait for the kernel. */
void wire_await_turn(struct socket *socket);
void wire_want_write(struct socket *socket);

/* False, with nothing sent, if the frame must be queued. Nothing else may be in the queue. */
bool wire_write_at_once(struct socket *socket, const char *text, size_t length);
void wire_cut(struct socket *socket);

/* socket.c */
void socket_enter(struct socket *socket, enum socket_state state);
void socket_send_text(struct socket *socket, const char *text);

/* For news of friends and chat, which a slow reader loses so that its games have room. */
void socket_offer(struct socket *socket, const char *text);
void socket_note_missed(struct socket *socket);

/* Takes the first frame off its queue, for the caller to free. There must be one. */
struct frame *socket_take_frame(struct socket *socket);

/* All that was queued has been written. */
void socket_drained(struct socket *socket);

/* Takes over `frame`. `id`, unless NULL, is that of the client's frame that this one answers. */
void socket_send(struct socket *socket, json_t *id, json_t *frame);
json_t *error_frame(const struct problem *problem);
void socket_send_error(struct socket *socket, json_t *id, const struct problem *problem);
void socket_send_unwatched(struct socket *socket, const struct id *table,
                           const struct problem *why);
void socket_close(struct socket *socket, enum close_code code);

/* Says why, and closes. */
void socket_refuse(struct socket *socket, json_t *id, const struct problem *problem,
                   enum close_code code);
void socket_drop(struct socket *socket, const char *why);
void socket_drop_if_over_budget(struct socket *socket);
void socket_discard_frames(struct socket *socket);

/* deadlines.c */
void deadlines_check(struct socket *socket);

/* lifetime.c */

/* One of the answers that it awaited has come. */
void lifetime_answered(struct socket *socket);

/* For whatever else may have been the last to need it. */
void lifetime_end_when_unused(struct socket *socket);

/* Its connection has closed, or never opened. */
void lifetime_disconnected(struct socket *socket);

/* transport.c */
enum error transport_start(struct gateway *gateway, struct problem *problem);
void transport_stop(struct gateway *gateway);
void transport_adopt(struct socket *socket, int descriptor, const char *key);

/* pump.c */
void pump_start(struct gateway *gateway);
void pump_stop(struct gateway *gateway);
void pump_attach(struct socket *socket);

/* Before libwebsockets closes the descriptor. */
void pump_detach(struct socket *socket);

/* inbox.c */
enum error inbox_prepare(struct gateway *gateway, struct problem *problem);

/*
 * Keeps a frame for inbox_serve(), which must be called before its socket is disconnected. Frames
 * cost less together than each after its own system call, which leaves the caches cold.
 */
void inbox_add(struct socket *socket, const char *bytes, size_t length, bool binary);
void inbox_serve(struct gateway *gateway);

/* The handshake's Authorization, if it had one, counts as a first auth frame. */
void inbox_receive_header(struct socket *socket);

/* login.c */

/* NULL if the token itself is refused, which the client has then been told. */
struct login_check *login_begin_check(struct socket *socket, const char *token, json_t *id);

/* On a checker's thread. */
void login_run_check(struct login_check *check, struct db *db);

void login_fail_check(struct login_check *check, const struct problem *problem);

/* Answers the client and frees the check, but for its `held`. True if the login was accepted. */
bool login_end_check(struct login_check *check);

void login_refuse(struct socket *socket, json_t *frame_id, const struct problem *problem);
void login_check_expiry(struct socket *socket);
void login_revoke(struct gateway *gateway, const struct notice *notice);
void login_revoke_session(struct gateway *gateway, const struct id *session,
                          const struct problem *why);
void login_forget(struct socket *socket);

/* Appends the claims that it holds, and those being checked. */
void login_list(const struct socket *socket, struct buffer *claims);

/* recheck.c */
void recheck_if_due(struct gateway *gateway);
void recheck_all(struct gateway *gateway);

/* The user's list has changed, so any that is being read for them may be out of date. */
void recheck_if_overtaken(struct gateway *gateway, const struct id *user);

/* shunned.c */

/* Takes the `users` of a NOTICE_SHUNNED, and ends the watches that they no longer allow. */
void shunned_replace(struct socket *socket, const struct notice *list);
void shunned_forget_club(struct socket *socket, const struct id *club);

/* attendance.c */

/* A watch counts against the socket's limit from when it is asked for until it is answered. */
enum error attendance_begin_watch(struct socket *socket, const struct id *table,
                                  struct problem *problem);
void attendance_end_watch(struct socket *socket, const struct id *table);

/* Whether it watches the table, or has asked to. */
bool attendance_has(const struct socket *socket, const struct id *table);

void attendance_note_standing(struct socket *socket, const struct id *table,
                              enum standing standing);
void attendance_unwatch_all(struct socket *socket);
void attendance_review(struct gateway *gateway, const struct id *user);

/* notices.c */
void notices_deliver(void *context, const struct notice *notice);

/* general.c */
void general_start(struct general_chat *general, uv_loop_t *loop);
void general_stop(struct general_chat *general);
void general_join(struct socket *socket);
void general_leave(struct socket *socket);
void general_send(struct general_chat *general, const struct notice *notice);

#endif
