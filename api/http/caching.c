/*
 * ETags, and the 304 that answers a client who has the content already.
 *
 * RFC 9110, 8.6, lets a 304 have no Content-Length but that of the 200, and libmicrohttpd always
 * sends one. So the content is built for the first 304 of each version, and its length remembered.
 */
#include <sodium.h>
#include <string.h>

#include "api/http/exchange.h"

enum { REMEMBERED_LENGTHS = 1 << 14, LENGTH_BITS = 24, LENGTH_MASK = (1 << LENGTH_BITS) - 1 };

/* Each has the high bits of a version's hash, and then its length. */
static _Atomic uint64_t lengths[REMEMBERED_LENGTHS];

static uint64_t hash_of_version(const struct exchange *exchange)
{
    uint64_t hash[crypto_generichash_BYTES_MIN / sizeof(uint64_t)];
    crypto_generichash_state state;
    crypto_generichash_init(&state, NULL, 0, sizeof hash);
    for (char **segment = exchange->uri.path; *segment; segment++)
        crypto_generichash_update(&state, (const void *)*segment, strlen(*segment) + 1);
    crypto_generichash_update(&state, (const void *)exchange->etag, strlen(exchange->etag));
    crypto_generichash_final(&state, (unsigned char *)hash, sizeof hash);
    return hash[0];
}

/* 0 if it is not remembered. */
static size_t recall_length(uint64_t hash)
{
    uint64_t slot = lengths[hash % REMEMBERED_LENGTHS];
    return slot >> LENGTH_BITS == hash >> LENGTH_BITS ? slot & LENGTH_MASK : 0;
}

static void remember_length(uint64_t hash, size_t length)
{
    if (length <= LENGTH_MASK)
        lengths[hash % REMEMBERED_LENGTHS] = hash >> LENGTH_BITS << LENGTH_BITS | length;
}

bool reply_is_cached(struct request *request, const char *version, const char *cache_control)
{
    struct exchange *exchange = exchange_of(request);
    const char *held = exchange_header(exchange, "If-None-Match");
    exchange->etag = arena_printf(&exchange->arena, "\"%s\"", version);
    exchange->cache_control = cache_control;
    /* With its quotes it matches only a whole tag: in a list, or weakened by a proxy. */
    exchange->not_modified = held && (strcmp(held, "*") == 0 || strstr(held, exchange->etag));
    if (exchange->not_modified)
        exchange->cached_length = recall_length(hash_of_version(exchange));
    return exchange->cached_length > 0;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): libmicrohttpd sets the type. */
static ssize_t read_nothing(void *context, uint64_t position, char *bytes, size_t room)
{
    (void)context;
    (void)position;
    (void)bytes;
    (void)room;
    return MHD_CONTENT_READER_END_WITH_ERROR;
}

struct MHD_Response *exchange_not_modified(struct exchange *exchange)
{
    if (!exchange->cached_length) {
        exchange->cached_length = exchange->reply.length;
        remember_length(hash_of_version(exchange), exchange->cached_length);
    }
    exchange->reply = (struct content){.encoding = exchange->reply.encoding};
    return MHD_create_response_from_callback(exchange->cached_length, 1, read_nothing, NULL, NULL);
}
