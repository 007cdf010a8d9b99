/* The ways for a handler to answer. */
#include <stdarg.h>
#include <string.h>

#include "api/http/exchange.h"

enum error request_fail(struct request *request, enum error error, const char *format, ...)
{
    struct buffer detail = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&detail, format, arguments);
    va_end(arguments);
    fail(&request->work.problem, error, "%s", detail.data);
    buffer_clear(&detail);
    return error;
}

enum error reply_content(struct request *request, struct content content)
{
    struct exchange *exchange = exchange_of(request);
    if (content.bytes && !content.is_static) {
        if (exchange_set_reply_room(exchange, content.length))
            return request_error(request);
        buffer_clear(&exchange->reply_buffer);
        buffer_append(&exchange->reply_buffer, content.bytes, content.length);
        content.bytes = exchange->reply_buffer.data;
    }
    exchange->reply = content;
    return OK;
}

enum error reply_buffer(struct request *request, struct buffer *json)
{
    struct exchange *exchange = exchange_of(request);
    buffer_clear(&exchange->reply_buffer);
    exchange->reply_buffer = *json;
    exchange->reply =
        (struct content){.type = "application/json", .bytes = json->data, .length = json->length};
    *json = (struct buffer){0};
    return exchange_set_reply_room(exchange, exchange->reply.length);
}

enum error reply_reserve(struct request *request, size_t bytes)
{
    return exchange_set_reply_room(exchange_of(request), bytes);
}

enum error reply_text(struct request *request, const char *json)
{
    struct content content = {.type = "application/json", .bytes = json};
    content.length = json ? strlen(json) : 0;
    return reply_content(request, content);
}

enum error reply_json(struct request *request, json_t *json)
{
    struct arena *arena = &request->work.arena;
    const char *text = arena_dump(arena, arena_json(arena, json));
    if (!text)
        return request_fail(request, ERROR_INTERNAL, "the reply could not be built");
    return reply_text(request, text);
}

enum error reply_row(struct request *request, const struct rows *rows)
{
    return reply_row_or(request, rows, ERROR_NOT_FOUND);
}

enum error reply_row_or(struct request *request, const struct rows *rows, enum error missing)
{
    if (!rows)
        return request_error(request);
    if (rows_count(rows) == 0)
        return request_fail(request, missing, "%s", error_info(missing)->title);
    return reply_text(request, rows_text(rows, 0, "json"));
}

static int page_limit(const struct request *request)
{
    return (int)field_integer(request->parameters, "limit", 0);
}

const char *page_cursor(const struct request *request)
{
    return field_text(request->parameters, "cursor");
}

/* One more than the page holds, to learn whether there is another. */
const char *page_fetch_count(struct request *request)
{
    return arena_printf(&request->work.arena, "%d", page_limit(request) + 1);
}

/* All but the closing brace. */
static struct buffer open_page(const struct request *request, const struct rows *rows)
{
    int limit = page_limit(request);
    struct buffer page = {0};
    buffer_printf(&page, "{\"items\":[");
    for (int row = 0; row < limit && rows_text(rows, row, "json"); row++)
        buffer_printf(&page, "%s%s", row ? "," : "", rows_text(rows, row, "json"));
    if (rows_count(rows) > limit)
        buffer_printf(&page, "],\"next\":\"%s\"", rows_text(rows, limit - 1, "cursor"));
    else
        buffer_printf(&page, "],\"next\":null");
    return page;
}

enum error reply_page(struct request *request, const struct rows *rows)
{
    if (!rows)
        return request_error(request);
    struct buffer page = open_page(request, rows);
    buffer_text(&page, "}");
    return reply_buffer(request, &page);
}

enum error reply_places(struct request *request, const struct rows *page,
                        const struct rows *summary)
{
    if (!page || !summary)
        return request_error(request);
    const char *you = rows_text(summary, 0, "you");
    struct buffer board = open_page(request, page);
    buffer_printf(&board, ",\"players\":%lld,\"you\":%s}", rows_integer(summary, 0, "players"),
                  you ? you : "null");
    return reply_buffer(request, &board);
}
