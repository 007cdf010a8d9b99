/* What can be decided from a request's headers alone. */
#include <string.h>

#include "api/base/clock.h"
#include "api/base/text.h"
#include "api/http/exchange.h"

struct header_search {
    struct arena *arena;
    const char *name;
    const char *found;
};

static enum MHD_Result gather_header(void *context, enum MHD_ValueKind kind, const char *name,
                                     const char *value)
{
    (void)kind;
    struct header_search *search = context;
    if (value && strcasecmp(name, search->name) == 0)
        search->found = search->found ? arena_printf(search->arena, "%s, %s", search->found, value)
                                      : text_trimmed(search->arena, value);
    return MHD_YES;
}

const char *exchange_header(struct exchange *exchange, const char *name)
{
    struct header_search search = {.arena = &exchange->request.work.arena, .name = name};
    MHD_get_connection_values(exchange->connection, MHD_HEADER_KIND, gather_header, &search);
    return search.found;
}

static struct address find_client(struct exchange *exchange)
{
    const struct sockaddr *peer =
        MHD_get_connection_info(exchange->connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)
            ->client_addr;
    return address_behind_proxies(&exchange->request.work.arena,
                                  exchange->http->options.trusted_proxies, address_of_peer(peer),
                                  exchange_header(exchange, "X-Forwarded-For"));
}

static enum error spend(struct exchange *exchange, enum limit limit)
{
    struct request *request = &exchange->request;
    struct limit_key key = exchange->has_token && limit_counts_accounts(limit)
                               ? limit_key_of_account(&exchange->claims.user)
                               : limit_key_of_address(&exchange->client);
    return limiter_spend(request->services->limiter, limit, key, clock_steady(),
                         &request->work.problem);
}

static enum error check_framing(struct exchange *exchange, long long *bytes)
{
    struct request *request = &exchange->request;
    const char *length = exchange_header(exchange, "Content-Length");
    const char *transfer = exchange_header(exchange, "Transfer-Encoding");
    const char *encoding = exchange_header(exchange, "Content-Encoding");
    /* A proxy and we might disagree on where such a request ends. */
    if (transfer && (length || strcasecmp(transfer, "chunked") != 0))
        return request_fail(request, ERROR_INVALID_REQUEST,
                            "Transfer-Encoding: must be chunked, and come without Content-Length");
    if (length && (!text_to_integer(length, bytes) || *bytes < 0))
        return request_fail(request, ERROR_INVALID_REQUEST, "Content-Length: must be one number");
    if (encoding && strcasecmp(encoding, "identity") != 0)
        return request_fail(request, ERROR_INVALID_REQUEST,
                            "Content-Encoding: send the body uncompressed");
    return OK;
}

static enum error find_route(struct exchange *exchange)
{
    struct request *request = &exchange->request;
    const struct router *router = &exchange->http->router;
    if (uri_parse(&exchange->uri, exchange->raw_uri, &request->work.arena, &request->work.problem))
        return request_error(request);
    exchange->route = router_find(router, exchange->method, exchange->uri.path);
    if (exchange->route)
        return OK;
    exchange->allow = router_methods(router, &request->work.arena, exchange->uri.path);
    if (!exchange->allow)
        return request_fail(request, ERROR_NOT_FOUND,
                            "no such route: /openapi.json lists them all");
    if (strcmp(exchange->method, "OPTIONS") == 0)
        return OK;
    return request_fail(request, ERROR_METHOD_NOT_ALLOWED, "this route takes %s", exchange->allow);
}

/* Where a token is optional a bad one still fails: the caller meant to be somebody. */
static enum error read_token(struct exchange *exchange)
{
    struct request *request = &exchange->request;
    enum security security = exchange->route->security;
    const char *header = exchange_header(exchange, "Authorization");
    if (security == SECURITY_NONE || (security == SECURITY_OPTIONAL && (!header || !*header)))
        return OK;
    const char *token = tokens_from_header(&request->work.arena, header, &request->work.problem);
    if (!token ||
        tokens_verify(request->services->tokens, token, &exchange->claims, &request->work.problem))
        return request_error(request);
    exchange->has_token = true;
    return OK;
}

enum error exchange_admit(struct exchange *exchange)
{
    struct request *request = &exchange->request;
    exchange->client = find_client(exchange);
    long long bytes = 0;
    if (check_framing(exchange, &bytes))
        return request_error(request);
    /* The route comes first since it sets the body's limit, but its error counts last. */
    enum error unrouted = find_route(exchange);
    if (exchange_check_size(exchange, (size_t)bytes) || spend(exchange, LIMIT_REQUEST) || unrouted)
        return request_error(request);
    if (exchange->http->stopping)
        return request_fail(request, ERROR_SHUTTING_DOWN, "the server is stopping");
    if (exchange->route && (read_token(exchange) || spend(exchange, exchange->route->limit)))
        return request_error(request);
    return OK;
}
