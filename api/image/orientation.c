#include "api/image/orientation.h"

#include <string.h>

#include "api/image/decoding.h"

enum {
    UPRIGHT = 1,
    LAST_ORIENTATION = 8,
    EXIF_PREFIX_BYTES = 6,
    ENTRY_BYTES = 12,
    ORIENTATION_TAG = 0x0112,
    TYPE_LONG = 4,
};

int orientation_in_exif(struct bytes exif)
{
    /* JPEG always has this prefix. PNG and WebP should not, but some programs write it. */
    if (bytes_have(exif, 0, "Exif") && exif.length >= EXIF_PREFIX_BYTES)
        exif = (struct bytes){exif.data + EXIF_PREFIX_BYTES, exif.length - EXIF_PREFIX_BYTES};
    enum byte_order order = bytes_have(exif, 0, "II") ? LITTLE_END_FIRST : BIG_END_FIRST;
    size_t directory = bytes_number(exif, 4, 4, order);
    size_t count = bytes_number(exif, directory, 2, order);
    for (size_t i = 0; i < count; i++) {
        size_t entry = directory + 2 + i * ENTRY_BYTES;
        if (bytes_number(exif, entry, 2, order) != ORIENTATION_TAG)
            continue;
        size_t size = bytes_number(exif, entry + 2, 2, order) == TYPE_LONG ? 4 : 2;
        uint32_t value = bytes_number(exif, entry + 8, size, order);
        return value >= UPRIGHT && value <= LAST_ORIENTATION ? (int)value : UPRIGHT;
    }
    return UPRIGHT;
}

/* How to find an upright pixel among the stored ones: swap the axes, and then reverse them. */
static const struct turn {
    bool swap, reverse_x, reverse_y;
} turns[LAST_ORIENTATION + 1] = {
    [1] = {false, false, false}, [2] = {false, true, false}, [3] = {false, true, true},
    [4] = {false, false, true},  [5] = {true, false, false}, [6] = {true, false, true},
    [7] = {true, true, true},    [8] = {true, true, false},
};

static size_t stored_index(struct turn turn, size_t side, size_t x, size_t y)
{
    size_t column = turn.swap ? y : x;
    size_t row = turn.swap ? x : y;
    return (turn.reverse_y ? side - 1 - row : row) * side +
           (turn.reverse_x ? side - 1 - column : column);
}

struct picture orientation_undo(struct arena *arena, struct picture stored, int orientation)
{
    size_t side = (size_t)stored.side;
    struct picture upright = {stored.side, arena_alloc(arena, side * side * RGBA)};
    for (size_t y = 0; y < side; y++) {
        for (size_t x = 0; x < side; x++)
            memcpy(upright.pixels + (y * side + x) * RGBA,
                   stored.pixels + stored_index(turns[orientation], side, x, y) * RGBA, RGBA);
    }
    return upright;
}
