/* The picture of somebody who has not chosen one: a tile, mirrored left to right. */
#include <stdbool.h>
#include <string.h>

#include "api/base/memory.h"
#include "api/image/image.h"

/* A margin of one and a half cells keeps the pattern nearly whole in a round frame. */
enum { CELLS = 5, MARGIN_HALF_CELLS = 3, HALF_CELLS = 2 * (CELLS + MARGIN_HALF_CELLS) };

static const uint8_t paper[RGBA] = {250, 244, 230, 255};
static const uint8_t grounds[][RGBA] = {
    {176, 42, 48, 255},  {191, 87, 28, 255},  {158, 116, 16, 255}, {96, 122, 36, 255},
    {34, 120, 72, 255},  {18, 120, 120, 255}, {28, 104, 164, 255}, {52, 72, 156, 255},
    {104, 64, 156, 255}, {156, 52, 120, 255}, {112, 76, 56, 255},  {68, 84, 100, 255},
};

/* -1 in the margin. */
static int cell_at(int position, int side)
{
    int half_cell = position * HALF_CELLS / side - MARGIN_HALF_CELLS;
    return half_cell >= 0 && half_cell < 2 * CELLS ? half_cell / 2 : -1;
}

/* The centre always is, so that no tile is blank. */
static bool is_marked(unsigned marks, int column, int row)
{
    if (column < 0 || row < 0)
        return false;
    int folded = column <= CELLS / 2 ? column : CELLS - 1 - column;
    return (folded == CELLS / 2 && row == CELLS / 2) || (marks >> (folded * CELLS + row) & 1);
}

struct picture image_pattern(struct arena *arena, const uint8_t *seed, int side)
{
    unsigned marks = (unsigned)seed[0] << 8 | seed[1];
    const uint8_t *ground = grounds[((unsigned)seed[2] << 8 | seed[3]) % COUNT_OF(grounds)];
    struct picture picture = {side, arena_alloc(arena, (size_t)side * side * RGBA)};
    uint8_t *pixel = picture.pixels;
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++, pixel += RGBA)
            memcpy(pixel, is_marked(marks, cell_at(x, side), cell_at(y, side)) ? paper : ground,
                   RGBA);
    }
    return picture;
}
