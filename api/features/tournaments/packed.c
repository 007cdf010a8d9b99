#include "api/features/tournaments/packed.h"

#include <stdlib.h>

/* The longest key, which is a player's. */
enum { SORTED_BYTES = ID_BYTES + sizeof(struct packed_integer) };

static int compare_items(const void *one, const void *other)
{
    return memcmp(*(const void *const *)one, *(const void *const *)other, SORTED_BYTES);
}

struct packed_list packed_run(struct work *work, size_t size, enum statement statement,
                              const char *const *parameters, size_t count)
{
    size_t length;
    const char *bytes = db_run_for_bytes(work, statement, parameters, count, &length);
    if (!bytes)
        return (struct packed_list){0};
    struct packed_list list = {
        .items = arena_alloc(&work->arena, (length / size + 1) * sizeof *list.items)};
    for (size_t at = 0; at + size <= length; at += size + strlen(bytes + at + size) + 1)
        list.items[list.count++] = bytes + at;
    qsort(list.items, (size_t)list.count, sizeof *list.items, compare_items);
    return list;
}
