/*
 * A reply that is made piece by piece. Between pieces it has no thread and no database connection,
 * so a client that reads slowly holds only the piece that it is reading.
 */
#include <string.h>

#include "api/base/log.h"
#include "api/http/exchange.h"

enum {
    /* A piece may run over its size by one item, and libmicrohttpd has a block of its own. */
    STREAM_ROOM_BYTES = 2 * REPLY_PIECE_BYTES,
    BLOCK_BYTES = 32 * 1024,
};

struct stream {
    enum error (*write_piece)(struct work *work, void *state, struct buffer *piece);
    void *state;
    size_t sent; /* of the present piece */
};

static bool is_last_piece(const struct buffer *piece)
{
    return piece->length < REPLY_PIECE_BYTES;
}

enum error reply_stream(struct request *request, struct stream_source source)
{
    struct exchange *exchange = exchange_of(request);
    /* Taken once and kept to the end, so that no reply is cut short for lack of room. */
    if (exchange_set_reply_room(exchange, STREAM_ROOM_BYTES + source.state_bytes))
        return request_error(request);
    void *state = arena_alloc(&exchange->arena, source.state_bytes);
    memcpy(state, source.state, source.state_bytes);
    struct buffer *piece = &exchange->reply_buffer;
    if (source.write_piece(&request->work, state, piece))
        return request_error(request);
    exchange->reply =
        (struct content){.type = "application/json", .bytes = piece->data, .length = piece->length};
    if (is_last_piece(piece))
        return exchange_set_reply_room(exchange, piece->length + source.state_bytes);
    exchange->stream = arena_alloc(&exchange->arena, sizeof *exchange->stream);
    *exchange->stream = (struct stream){.write_piece = source.write_piece, .state = state};
    return OK;
}

/* The login is checked for each piece, so that a logout ends what a stolen token has begun. */
static void write_next_piece(void *context, struct db *db)
{
    struct exchange *exchange = context;
    struct work *work = &exchange->request.work;
    struct identity identity;
    lane_set_priority(LANE_DOWNLOADS);
    work->db = db;
    exchange->reply_buffer.length = 0;
    exchange->stream->sent = 0;
    if (exchange->http->stopping)
        fail(&work->problem, ERROR_SHUTTING_DOWN, "the server is stopping");
    else if (!exchange->has_token || exchange_check_login(exchange, &identity) == OK)
        exchange->stream->write_piece(work, exchange->stream->state, &exchange->reply_buffer);
    work->db = NULL;
    arena_clear(&work->arena);
    MHD_resume_connection(exchange->connection);
}

static void ask_for_piece(struct exchange *exchange)
{
    struct request *request = &exchange->request;
    connection_enter(exchange->connection, CONNECTION_WORKING);
    MHD_suspend_connection(exchange->connection);
    if (workers_submit_for(exchange->http->lanes.pools[LANE_DOWNLOADS], request->address,
                           &exchange->job, write_next_piece, exchange, &request->work.problem))
        MHD_resume_connection(exchange->connection);
}

static ssize_t cut_short(const struct exchange *exchange, enum error error)
{
    log_event(error == ERROR_INTERNAL ? LOG_ERROR : LOG_WARNING, "reply_cut_short",
              json_pack("{ss ss}", "request_id", exchange->id, "code", error_info(error)->code));
    connection_cut(exchange->connection);
    return MHD_CONTENT_READER_END_WITH_ERROR;
}

/* libmicrohttpd calls this whenever the socket has room, and again after a resume. */
static ssize_t read_block(void *context, uint64_t position, char *block, size_t size)
{
    (void)position;
    struct exchange *exchange = context;
    struct stream *stream = exchange->stream;
    const struct buffer *piece = &exchange->reply_buffer;
    if (request_error(&exchange->request))
        return cut_short(exchange, request_error(&exchange->request));
    size_t left = piece->length - stream->sent;
    if (left == 0 && is_last_piece(piece))
        return MHD_CONTENT_READER_END_OF_STREAM;
    if (left == 0 && exchange->http->stopping)
        return cut_short(exchange, ERROR_SHUTTING_DOWN);
    if (left == 0) {
        ask_for_piece(exchange);
        return 0;
    }
    /* Each piece has the time that a whole reply has. */
    if (stream->sent == 0)
        connection_enter(exchange->connection, CONNECTION_SENDING);
    size_t length = left < size ? left : size;
    memcpy(block, piece->data + stream->sent, length);
    stream->sent += length;
    return (ssize_t)length;
}

struct MHD_Response *exchange_stream_response(struct exchange *exchange)
{
    struct MHD_Response *response = MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, BLOCK_BYTES,
                                                                      read_block, exchange, NULL);
    /* libmicrohttpd 0.9.75 would send a last chunk even to HEAD, ahead of the next reply. */
    if (response && strcmp(exchange->method, "HEAD") == 0)
        MHD_set_response_options(response, MHD_RF_HTTP_1_0_COMPATIBLE_STRICT, MHD_RO_END);
    return response;
}
