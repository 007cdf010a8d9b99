#include "api/image/scaler.h"

#include <string.h>

enum { ALPHA = 3, OPAQUE = 255 };

/* Colours are weighted by alpha, so that what is transparent does not tint its neighbours. */
struct sum {
    float channels[RGBA];
};

/* A source pixel is no wider than a result's, so it falls in one and perhaps the next. */
struct share {
    int index;
    float first, next;
};

struct scaler {
    int left, top, span; /* the square, in the source */
    int side;
    struct share *shares; /* for each column of the square, and equally each row */
    struct sum *row;      /* with one spare, for the last pixel's `next` */
    struct sum *sums;     /* with one spare row, likewise */
};

/* In units that make a source pixel `side` long and a result's `span`, so that edges are exact. */
static struct share share_of(int position, int span, int side)
{
    int start = position * side;
    int index = start / span;
    int room = (index + 1) * span - start;
    int first = room < side ? room : side;
    return (struct share){index, (float)first / (float)span, (float)(side - first) / (float)span};
}

struct scaler *scaler_new(struct arena *arena, int width, int height, int side)
{
    struct scaler *scaler = arena_alloc(arena, sizeof *scaler);
    scaler->span = width < height ? width : height;
    scaler->left = (width - scaler->span) / 2;
    scaler->top = (height - scaler->span) / 2;
    scaler->side = side < scaler->span ? side : scaler->span;
    size_t with_spare = (size_t)scaler->side + 1;
    scaler->row = arena_alloc(arena, with_spare * sizeof(struct sum));
    scaler->sums = arena_alloc(arena, with_spare * scaler->side * sizeof(struct sum));
    scaler->shares = arena_alloc(arena, scaler->span * sizeof(struct share));
    for (int i = 0; i < scaler->span; i++)
        scaler->shares[i] = share_of(i, scaler->span, scaler->side);
    return scaler;
}

static inline void add_weighted(struct sum *sum, struct sum value, float weight)
{
    for (int channel = 0; channel < RGBA; channel++)
        sum->channels[channel] += value.channels[channel] * weight;
}

static void reduce_row(struct scaler *scaler, int first_x, int step, const uint8_t *pixel)
{
    memset(scaler->row, 0, ((size_t)scaler->side + 1) * sizeof(struct sum));
    for (int x = first_x - scaler->left; x < scaler->span; x += step, pixel += RGBA) {
        if (x < 0)
            continue;
        struct share share = scaler->shares[x];
        float alpha = pixel[ALPHA];
        struct sum value = {
            {(float)pixel[0] * alpha, (float)pixel[1] * alpha, (float)pixel[2] * alpha, alpha}};
        add_weighted(&scaler->row[share.index], value, share.first);
        if (share.next > 0)
            add_weighted(&scaler->row[share.index + 1], value, share.next);
    }
}

void scaler_add_row(struct scaler *scaler, int y, int first_x, int step, const uint8_t *pixels)
{
    if (y < scaler->top || y >= scaler->top + scaler->span)
        return;
    reduce_row(scaler, first_x, step, pixels);
    struct share share = scaler->shares[y - scaler->top];
    struct sum *sums = scaler->sums + (size_t)share.index * scaler->side;
    for (int x = 0; x < scaler->side; x++) {
        add_weighted(&sums[x], scaler->row[x], share.first);
        add_weighted(&sums[scaler->side + x], scaler->row[x], share.next);
    }
}

static uint8_t rounded(float value)
{
    float half_up = value + 0.5F;
    return half_up >= OPAQUE ? OPAQUE : (uint8_t)half_up;
}

struct picture scaler_finish(const struct scaler *scaler, struct arena *arena)
{
    size_t count = (size_t)scaler->side * scaler->side;
    struct picture picture = {scaler->side, arena_alloc(arena, count * RGBA)};
    for (size_t i = 0; i < count; i++) {
        const float *sum = scaler->sums[i].channels;
        uint8_t *pixel = picture.pixels + i * RGBA;
        pixel[ALPHA] = rounded(sum[ALPHA]);
        for (int channel = 0; channel < ALPHA && pixel[ALPHA] > 0; channel++)
            pixel[channel] = rounded(sum[channel] / sum[ALPHA]);
    }
    return picture;
}
