/*
 * One request and its reply, as this folder sees it. It passes through:
 *
 *   admit.c     route, limits and token    on the HTTP thread, from the headers alone
 *   input.c     parameters and body        on the HTTP thread, once the body has come
 *   dispatch.c  login, transaction, handler  on the route's lane
 *   respond.c   headers and the log line   on the HTTP thread again
 */
#ifndef API_HTTP_EXCHANGE_H
#define API_HTTP_EXCHANGE_H

#include <microhttpd.h>
#include <stdatomic.h>

#include "api/base/buffer.h"
#include "api/http/connections.h"
#include "api/http/router.h"
#include "api/http/server.h"
#include "api/http/uri.h"

enum { MAX_BODY_BYTES = 64 * 1024, MAX_NOTICES = 8 };

struct http {
    struct http_options options;
    struct router router;
    struct lanes lanes;
    struct connections *connections;
    struct MHD_Daemon *daemon;
    atomic_int dispatched; /* handed to a lane, and not yet answered in full */
    atomic_bool stopping;
};

enum exchange_stage { EXCHANGE_NEW, EXCHANGE_READING, EXCHANGE_DISPATCHED };

struct exchange {
    struct request request; /* first, so that a handler's request leads back here */
    struct http *http;
    struct MHD_Connection *connection;
    enum exchange_stage stage;
    char id[17];
    int64_t started_at;

    const char *method;
    const char *raw_uri;
    struct uri uri;
    struct address client;
    const struct route *route; /* NULL for a CORS preflight, or if none fits */
    const char *allow;         /* for those two */
    bool has_token;
    struct claims claims;
    struct buffer body;
    size_t bytes_received;

    struct job job;
    struct notice notices[MAX_NOTICES];
    int notice_count;
    const char *reply;
    bool upgraded;
};

static inline struct exchange *exchange_of(struct request *request)
{
    return (struct exchange *)request;
}

/* The values of a header, joined with commas if it came more than once. NULL if it did not come. */
const char *exchange_header(struct exchange *exchange, const char *name);

/* Each leaves its error, if any, in the request's problem. */
enum error exchange_admit(struct exchange *exchange);
enum error exchange_read_input(struct exchange *exchange);
void exchange_dispatch(struct exchange *exchange, struct db *db);

enum MHD_Result exchange_respond(struct exchange *exchange);

void exchange_log(struct exchange *exchange, int status);

#endif
