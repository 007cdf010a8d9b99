#include "api/base/arena.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/buffer.h"
#include "api/base/memory.h"

/* AddressSanitizer is told which bytes of a chunk are given out, with a gap after each piece. */
#ifdef WITH_ADDRESS_SANITIZER
#include <sanitizer/asan_interface.h>
enum { GAP_BYTES = 16 };
#else
#define ASAN_POISON_MEMORY_REGION(start, size) (void)0
#define ASAN_UNPOISON_MEMORY_REGION(start, size) (void)0
enum { GAP_BYTES = 0 };
#endif

/* The first is small enough for malloc() to have one ready, and each next is twice the last. */
enum { FIRST_CHUNK_BYTES = 1024, MAX_CHUNK_BYTES = 16 * 1024, MAX_PIECE_BYTES = 1024 };

struct arena_chunk {
    struct arena_chunk *older;
    size_t size; /* with this header, as is `used` */
    size_t used;
};

struct arena_item {
    struct arena_item *older;
    void *object;
    void (*destroy)(void *);
};

static size_t aligned(size_t size)
{
    return (size + alignof(max_align_t) - 1) / alignof(max_align_t) * alignof(max_align_t);
}

static void add_chunk(struct arena *arena, size_t room)
{
    size_t size = arena->chunk ? 2 * arena->chunk->size : FIRST_CHUNK_BYTES;
    size_t header = aligned(sizeof *arena->chunk);
    size = size < header + room ? 2 * size : size;
    size = size < MAX_CHUNK_BYTES ? size : MAX_CHUNK_BYTES;
    struct arena_chunk *chunk = must_alloc_unset(size);
    *chunk = (struct arena_chunk){arena->chunk, size, header};
    ASAN_POISON_MEMORY_REGION((char *)chunk + header, size - header);
    arena->chunk = chunk;
}

static void *take_piece(struct arena *arena, size_t size)
{
    size_t room = aligned(size + GAP_BYTES);
    if (!arena->chunk || arena->chunk->used + room > arena->chunk->size)
        add_chunk(arena, room);
    char *piece = (char *)arena->chunk + arena->chunk->used;
    arena->chunk->used += room;
    ASAN_UNPOISON_MEMORY_REGION(piece, size);
    return piece;
}

void *arena_own(struct arena *arena, void *object, void (*destroy)(void *))
{
    if (object) {
        struct arena_item *item = take_piece(arena, sizeof *item);
        *item = (struct arena_item){arena->newest, object, destroy};
        arena->newest = item;
    }
    return object;
}

void *arena_alloc(struct arena *arena, size_t size)
{
    if (size > MAX_PIECE_BYTES)
        return arena_own(arena, must_alloc(size), free);
    return memset(take_piece(arena, size), 0, size);
}

char *arena_text(struct arena *arena, const char *text, size_t length)
{
    return memcpy(arena_alloc(arena, length + 1), text, length);
}

char *arena_printf(struct arena *arena, const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    return arena_own(arena, text.data, free);
}

static void release_json(void *value)
{
    json_decref(value);
}

json_t *arena_json(struct arena *arena, json_t *value)
{
    return arena_own(arena, value, release_json);
}

char *arena_dump(struct arena *arena, const json_t *value)
{
    /* With the default of 17 digits, 0.1 would be 0.10000000000000001. */
    size_t flags = JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15);
    return arena_own(arena, json_dumps(value, flags), free);
}

void arena_clear(struct arena *arena)
{
    while (arena->newest) {
        struct arena_item *item = arena->newest;
        arena->newest = item->older;
        item->destroy(item->object);
    }
    while (arena->chunk) {
        struct arena_chunk *chunk = arena->chunk;
        arena->chunk = chunk->older;
        free(chunk);
    }
}
