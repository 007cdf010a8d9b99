/* Sending a reply or a problem, with its headers and its line in the log. */
#include <stdio.h>
#include <string.h>

#include "api/base/clock.h"
#include "api/base/log.h"
#include "api/base/metrics.h"
#include "api/base/print.h"
#include "api/base/text.h"
#include "api/db/disk.h"
#include "api/http/exchange.h"

static struct content problem_content(struct exchange *exchange)
{
    struct work *work = &exchange->request.work;
    const struct error_info *info = error_info(work->problem.error);
    json_t *json = json_pack("{ss si ss so ss* ss}", "title", info->title, "status", info->status,
                             "code", info->code, "detail", text_json(work->problem.detail),
                             "reason", work->problem.reason, "request_id", exchange->id);
    disk_name_cause(json, work->problem.error);
    if (work->problem.until)
        json_object_set_new(json, "until", clock_json(work->problem.until));
    const char *text = arena_dump(&work->arena, arena_json(&work->arena, json));
    return (struct content){
        .type = "application/problem+json", .bytes = text, .length = strlen(text)};
}

/* What Access-Control-Allow-Origin should say, or NULL. Never the client's own text. */
static const char *allowed_origin(struct exchange *exchange)
{
    const char *origin = exchange_header(exchange, "Origin");
    for (const char *const *allowed = exchange->http->options.cors_origins; origin && *allowed;
         allowed++) {
        if (strcmp(*allowed, "*") == 0 || strcasecmp(*allowed, origin) == 0)
            return *allowed;
    }
    return NULL;
}

static void add_cors_headers(struct exchange *exchange, struct MHD_Response *response)
{
    const char *origin = allowed_origin(exchange);
    if (*exchange->http->options.cors_origins)
        MHD_add_response_header(response, "Vary", "Origin");
    if (!origin)
        return;
    MHD_add_response_header(response, "Access-Control-Allow-Origin", origin);
    MHD_add_response_header(response, "Access-Control-Expose-Headers",
                            "Date, ETag, Retry-After, X-Request-Id");
    if (strcmp(exchange->method, "OPTIONS") != 0 || !exchange->allow)
        return;
    MHD_add_response_header(response, "Access-Control-Allow-Methods", exchange->allow);
    MHD_add_response_header(response, "Access-Control-Allow-Headers",
                            "Authorization, Content-Type, Idempotency-Key, *");
    MHD_add_response_header(response, "Access-Control-Max-Age", "7200");
}

static void add_problem_headers(struct exchange *exchange, struct MHD_Response *response)
{
    struct work *work = &exchange->request.work;
    if (work->problem.retry_after)
        MHD_add_response_header(response, "Retry-After",
                                arena_printf(&work->arena, "%d", work->problem.retry_after));
    if (error_info(work->problem.error)->status == MHD_HTTP_UNAUTHORIZED)
        MHD_add_response_header(response, "WWW-Authenticate", "Bearer");
    if (work->problem.error == ERROR_UPGRADE_REQUIRED) {
        MHD_add_response_header(response, "Connection", "Upgrade");
        MHD_add_response_header(response, "Upgrade", "websocket");
        MHD_add_response_header(response, "Sec-WebSocket-Version", "13");
    }
}

static void add_cache_headers(struct exchange *exchange, struct MHD_Response *response)
{
    bool is_cacheable = exchange->etag && !request_error(&exchange->request);
    MHD_add_response_header(response, "Cache-Control",
                            is_cacheable ? exchange->cache_control : "no-store");
    if (is_cacheable)
        MHD_add_response_header(response, "ETag", exchange->etag);
}

static int success_status(const struct exchange *exchange)
{
    if (exchange->not_modified)
        return MHD_HTTP_NOT_MODIFIED;
    return exchange->route ? exchange->route->status : MHD_HTTP_NO_CONTENT;
}

static void log_request(struct exchange *exchange, int status)
{
    const struct request *request = &exchange->request;
    enum error error = request_error(request);
    enum log_level level = error == ERROR_INTERNAL ? LOG_ERROR : LOG_INFO;
    if (!log_wants(level))
        return;
    struct buffer line = log_begin(level, "request");
    print_word(&line, ",\"request_id\":", exchange->id);
    /* One that has found a route is the spec's, or HEAD. Any other is the client's own text. */
    if (exchange->route)
        print_word(&line, ",\"method\":", exchange->method);
    else
        text_add_fields(&line, json_pack("{so}", "method", text_json(exchange->method)));
    /* The route's pattern, not the address itself, whose query may hold a table's code. */
    print_word(&line, ",\"route\":", exchange->route ? exchange->route->pattern : NULL);
    print_integer(&line, ",\"status\":", status);
    if (error)
        print_word(&line, ",\"code\":", error_info(error)->code);
    print_integer(&line, ",\"ms\":", clock_steady() - exchange->started_at);
    print_word(&line, ",\"address\":", address_text(&exchange->client).text);
    if (request->caller_id)
        print_word(&line, ",\"user\":", request->caller_id);
    log_end(&line);
}

static void count_request(const struct exchange *exchange, int status)
{
    const char *operation = exchange->route ? exchange->route->operation : "none";
    char digits[12];
    snprintf(digits, sizeof digits, "%d", status);
    metric_add(metric_with(METRIC_HTTP_REQUESTS, operation, digits), 1);
    if (exchange->whole_at)
        metric_observe(metric_with(METRIC_HTTP_REQUEST_DURATION, operation, NULL),
                       clock_micros() - exchange->whole_at);
}

void exchange_record(struct exchange *exchange, int status)
{
    log_request(exchange, status);
    count_request(exchange, status);
}

/* The exchange keeps the body until it has been sent. */
static struct MHD_Response *create_response(struct exchange *exchange,
                                            const struct content *content)
{
    if (exchange->stream)
        return exchange_stream_response(exchange);
    return MHD_create_response_from_buffer(content->length, (void *)content->bytes,
                                           MHD_RESPMEM_PERSISTENT);
}

enum MHD_Result exchange_respond(struct exchange *exchange)
{
    enum error error = request_error(&exchange->request);
    int status = error ? error_info(error)->status : success_status(exchange);
    struct MHD_Response *response =
        status == MHD_HTTP_NOT_MODIFIED ? exchange_not_modified(exchange) : NULL;
    struct content content = error ? problem_content(exchange) : exchange->reply;

    if (!response)
        response = create_response(exchange, &content);
    if (!response)
        return MHD_NO;
    if (content.bytes)
        MHD_add_response_header(response, "Content-Type", content.type);
    if (content.security_policy)
        MHD_add_response_header(response, "Content-Security-Policy", content.security_policy);
    if (content.encoding)
        MHD_add_response_header(response, "Vary", "Accept-Encoding");
    if (content.bytes && content.encoding && strcmp(content.encoding, "identity") != 0)
        MHD_add_response_header(response, "Content-Encoding", content.encoding);
    if (exchange->allow)
        MHD_add_response_header(response, "Allow", exchange->allow);
    if (connection_refusal(exchange->connection) ||
        connection_is_crowded(exchange->http->connections, exchange->connection))
        MHD_add_response_header(response, "Connection", "close");
    add_cache_headers(exchange, response);
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(response, "X-Request-Id", exchange->id);
    add_problem_headers(exchange, response);
    add_cors_headers(exchange, response);

    exchange_record(exchange, status);
    enum MHD_Result queued = MHD_queue_response(exchange->connection, (unsigned)status, response);
    MHD_destroy_response(response);
    return queued;
}
