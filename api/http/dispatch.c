/* Running a handler: its caller's login, its transaction, and the notices that follow a commit. */
#include <assert.h>
#include <string.h>

#include "api/auth/sessions.h"
#include "api/base/clock.h"
#include "api/http/exchange.h"
#include "api/http/idempotency.h"

/* A request that has queued for longer is refused: its client has probably given up. */
enum { MAX_QUEUE_MS = 5000 };

void request_notify(struct request *request, struct notice notice)
{
    struct exchange *exchange = exchange_of(request);
    assert(exchange->notice_count < MAX_NOTICES);
    exchange->notices[exchange->notice_count++] = notice;
}

enum error request_commit(struct request *request)
{
    struct exchange *exchange = exchange_of(request);
    const struct http_options *options = &exchange->http->options;
    if (db_commit(&request->work))
        return request_error(request);
    for (int i = 0; i < exchange->notice_count; i++)
        options->publish(options->bus, &exchange->notices[i]);
    exchange->notice_count = 0;
    return OK;
}

static enum error identify_caller(struct exchange *exchange)
{
    struct request *request = &exchange->request;
    if (!exchange->has_token)
        return OK;
    if (session_check(&request->work, &exchange->claims, &request->caller))
        return request_error(request);
    request->session = exchange->claims.session;
    request->caller_id =
        arena_printf(&request->work.arena, "%s", id_text(&request->caller.id).text);
    return OK;
}

static enum error run_in_transaction(struct exchange *exchange)
{
    struct request *request = &exchange->request;
    const struct route *route = exchange->route;
    if (strcmp(route->method, "GET") != 0)
        db_begin(request->work.db);
    enum error error =
        route->takes_idempotency_key ? idempotency_claim(request, route->pattern) : OK;
    if (!error)
        error = route->run(request);
    if (!error)
        error = request_commit(request);
    db_end(request->work.db);
    return error;
}

static enum error run_on_lane(struct exchange *exchange)
{
    struct request *request = &exchange->request;
    if (exchange->http->stopping)
        return request_fail(request, ERROR_SHUTTING_DOWN, "the server is stopping");
    if (clock_steady() - exchange->dispatched_at > MAX_QUEUE_MS)
        return request_fail(request, ERROR_BUSY, "the request waited too long for its turn");
    return identify_caller(exchange) ? request_error(request) : run_in_transaction(exchange);
}

void exchange_dispatch(struct exchange *exchange, struct db *db)
{
    struct request *request = &exchange->request;
    request->work.db = db;
    enum error error = db ? run_on_lane(exchange) : exchange->route->run(request);
    request->work.db = NULL;
    /* What a handler returns is what counts: it may have met a problem and got round it. */
    if (!error)
        request->work.problem = (struct problem){0};
    assert(error == request_error(request));
}
