#include "api/base/arena.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/buffer.h"
#include "api/base/memory.h"

struct arena_item {
    struct arena_item *older;
    void *object;
    void (*destroy)(void *);
};

void *arena_own(struct arena *arena, void *object, void (*destroy)(void *))
{
    if (object) {
        struct arena_item *item = must_alloc(sizeof *item);
        *item = (struct arena_item){arena->newest, object, destroy};
        arena->newest = item;
    }
    return object;
}

void *arena_alloc(struct arena *arena, size_t size)
{
    return arena_own(arena, must_alloc(size), free);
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
        free(item);
    }
}
