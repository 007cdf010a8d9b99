/* The WebSocket side of the server. It lives on the loop's thread, beside the tables. */
#ifndef API_GATEWAY_GATEWAY_H
#define API_GATEWAY_GATEWAY_H

#include "api/auth/tokens.h"
#include "api/base/limiter.h"
#include "api/http/upgrade.h"
#include "api/live/rooms.h"
#include "api/mesh/presence.h"

struct gateway_options {
    struct loop *loop;
    struct bus *bus;
    struct rooms *rooms;
    struct presence *presence;
    const struct db_target *database;
    const struct tokens *tokens;
    struct limiter *limiter;
    int max_sockets;
};

struct gateway;

/* Before the loop starts. On failure it must still be stopped and freed. */
enum error gateway_start(struct gateway **started, const struct gateway_options *options,
                         struct problem *problem);

/* From any thread. On success the socket is the gateway's. */
enum error gateway_adopt(struct gateway *gateway, const struct upgrade *upgrade,
                         struct problem *problem);

/* From outside the loop, after live_stop(): closes every socket with 1001. */
void gateway_stop(struct gateway *gateway);

/* After the loop has stopped. */
void gateway_free(struct gateway *gateway);

#endif
