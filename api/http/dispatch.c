/* Running a handler: its caller's login, its transaction, and the notices that follow a commit. */
#include <assert.h>
#include <string.h>

#include "api/auth/sessions.h"
#include "api/http/exchange.h"
#include "api/http/idempotency.h"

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
    enum error error = db_commit(&request->work);
    for (int i = 0; i < exchange->notice_count; i++) {
        /* A failed commit may have landed, and a socket closed for nothing only reconnects. */
        if (!error || exchange->notices[i].type == NOTICE_SESSION_ENDED)
            options->publish(options->bus, &exchange->notices[i]);
    }
    exchange->notice_count = 0;
    return error;
}

static enum error identify_caller(struct exchange *exchange)
{
    struct request *request = &exchange->request;
    struct identity identity;
    if (!exchange->has_token)
        return OK;
    if (session_check(&request->work, &exchange->claims, exchange->route->reads_account, &identity))
        return request_error(request);
    request->caller = identity.person;
    request->role = identity.role;
    request->guest = identity.guest;
    request->account = identity.account;
    request->session = exchange->claims.session;
    request->caller_id =
        arena_printf(&request->work.arena, "%s", id_text(&request->caller.id).text);
    if (request->role < exchange->route->role)
        return request_fail(request, ERROR_FORBIDDEN, "this needs the role %s",
                            exchange->route->role == ROLE_ADMIN ? "admin" : "moderator");
    return OK;
}

/* Here and not in each handler, so that none can forget. It commits with the action, or not at all.
 */
static enum error audit(struct exchange *exchange)
{
    struct request *request = &exchange->request;
    if (exchange->route->role == ROLE_PLAYER || request->repeated ||
        strcmp(exchange->route->method, "GET") == 0)
        return OK;
    json_t *input = arena_json(&request->work.arena, json_copy(request->parameters));
    json_object_del(input, "Idempotency-Key");
    json_object_update(input, request->body);
    if (!db_query(&request->work, SQL_RECORD_AUDIT, request->caller_id, exchange->route->operation,
                  arena_dump(&request->work.arena, input)))
        return request_error(request);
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
        error = audit(exchange);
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
    /* Who is asking comes before what they ask, so a stranger learns nothing from an error. */
    if (job_check_wanted(&exchange->job, &request->work.problem) || identify_caller(exchange) ||
        exchange_read_input(exchange))
        return request_error(request);
    return run_in_transaction(exchange);
}

static enum error run_immediately(struct exchange *exchange)
{
    struct request *request = &exchange->request;
    return exchange_read_input(exchange) ? request_error(request) : exchange->route->run(request);
}

void exchange_dispatch(struct exchange *exchange, struct db *db)
{
    struct request *request = &exchange->request;
    request->work.db = db;
    enum error error = db ? run_on_lane(exchange) : run_immediately(exchange);
    request->work.db = NULL;
    /* What a handler returns is what counts: it may have met a problem and got round it. */
    if (!error)
        request->work.problem = (struct problem){0};
    assert(error == request_error(request));
}
