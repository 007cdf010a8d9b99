/* Gathering a request's body, within its own limit and those on all uploads together. */
#include <string.h>
#include <sys/mman.h>

#include "api/base/metrics.h"
#include "api/http/exchange.h"

enum { BUSY_RETRY_SECONDS = 10 };

size_t exchange_body_limit(const struct exchange *exchange)
{
    return exchange->route ? exchange->route->max_body_bytes : DEFAULT_MAX_BODY_BYTES;
}

enum error exchange_check_size(struct exchange *exchange, size_t bytes)
{
    size_t limit = exchange_body_limit(exchange);
    if (bytes <= limit)
        return OK;
    return request_fail(&exchange->request, ERROR_TOO_LARGE, "the body is over %zu bytes", limit);
}

/*
 * Mapped and not allocated: it takes memory only as bytes come, is never copied to grow, and goes
 * back to the system when it is dropped.
 */
static bool map_upload(struct exchange *exchange)
{
    size_t limit = exchange_body_limit(exchange);
    void *pages = mmap(NULL, limit, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (pages == MAP_FAILED)
        return false;
    /* Or the first byte could take two megabytes. */
    madvise(pages, limit, MADV_NOHUGEPAGE);
    exchange->upload.bytes = pages;
    return true;
}

/* Bytes count as they come, so that announcing a large file takes nothing from anybody. */
static void append_upload(struct exchange *exchange, const char *bytes, size_t length)
{
    struct http *http = exchange->http;
    struct request *request = &exchange->request;
    if (http->upload_bytes + length > MAX_UPLOAD_BYTES_HELD ||
        (!exchange->upload.bytes && !map_upload(exchange))) {
        request_fail(request, ERROR_BUSY, "too many uploads are in progress");
        request->work.problem.retry_after = BUSY_RETRY_SECONDS;
        return;
    }
    if (limiter_hold_amount(request->services->limiter, LIMIT_UPLOAD_BYTES, request->address,
                            (int64_t)length, &request->work.problem))
        return;
    memcpy(exchange->upload.bytes + exchange->upload.length, bytes, length);
    exchange->upload.length += length;
    http->upload_bytes += length;
    metric_set(METRIC_UPLOAD_BYTES, (int64_t)http->upload_bytes);
}

void exchange_receive(struct exchange *exchange, const char *bytes, size_t length)
{
    struct request *request = &exchange->request;
    exchange->bytes_received += length;
    if (!request_error(request) && !exchange_check_size(exchange, exchange->bytes_received)) {
        if (exchange_is_upload(exchange))
            append_upload(exchange, bytes, length);
        else
            buffer_append(&exchange->body, bytes, length);
    }
    if (request_error(request))
        exchange_drop_body(exchange);
}

void exchange_drop_body(struct exchange *exchange)
{
    buffer_clear(&exchange->body);
    if (!exchange->upload.bytes)
        return;
    munmap(exchange->upload.bytes, exchange_body_limit(exchange));
    limiter_release_amount(exchange->request.services->limiter, LIMIT_UPLOAD_BYTES,
                           exchange->request.address, (int64_t)exchange->upload.length);
    exchange->http->upload_bytes -= exchange->upload.length;
    metric_set(METRIC_UPLOAD_BYTES, (int64_t)exchange->http->upload_bytes);
    exchange->upload.bytes = NULL;
    exchange->upload.length = 0;
}
