/*
 * Keeps slow and greedy clients from holding connections. libmicrohttpd's own timeout counts only
 * silence, so a client that drips a byte at a time would never meet it.
 */
#ifndef API_HTTP_CONNECTIONS_H
#define API_HTTP_CONNECTIONS_H

#include <microhttpd.h>

#include "api/base/limiter.h"

enum connection_state {
    CONNECTION_IDLE,      /* kept alive between requests */
    CONNECTION_RECEIVING, /* new, or its request has begun */
    CONNECTION_WORKING,   /* the wait is ours, so it has no deadline */
    CONNECTION_SENDING,
};

struct connections;

struct connections *connections_start(struct limiter *limiter, const struct networks *proxies,
                                      int max);

/* After libmicrohttpd has closed them all. */
void connections_stop(struct connections *connections);

/* For MHD_OPTION_NOTIFY_CONNECTION, with the `struct connections` as its context. */
void connections_notify(void *context, struct MHD_Connection *connection, void **tracked,
                        enum MHD_ConnectionNotificationCode change);

/*
 * NULL, or why the connection is one too many, for its address or for the server. Such a one is
 * kept only until its first request has been answered.
 */
const struct problem *connection_refusal(struct MHD_Connection *connection);

/*
 * Whether its address holds over half of its share. It should then be closed after its reply: a
 * browser keeps six idle, and a hall of them would leave no room for those that have work.
 */
bool connection_is_crowded(struct connections *connections, struct MHD_Connection *connection);

/* Starts the time that the state allows. */
void connection_enter(struct MHD_Connection *connection, enum connection_state state);

/* For a long body, whenever some of it comes: allows a pause from now, but never past `latest`. */
void connection_extend(struct MHD_Connection *connection, int64_t latest);

/* Hangs up now. After a reply fails, libmicrohttpd would wait for the socket's next event. */
void connection_cut(struct MHD_Connection *connection);

/* Before a reply that will close the connection while its client may still be sending. */
void connection_linger(struct connections *connections, struct MHD_Connection *connection,
                       struct limit_key client);

#endif
