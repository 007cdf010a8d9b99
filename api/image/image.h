/* Small square pictures: made from the files that people upload, and encoded to be served. */
#ifndef API_IMAGE_IMAGE_H
#define API_IMAGE_IMAGE_H

#include <stddef.h>
#include <stdint.h>

#include "api/base/arena.h"
#include "api/base/error.h"

enum { RGBA = 4 }; /* the bytes of a pixel */

struct bytes {
    const uint8_t *data;
    size_t length;
};

struct picture {
    int side;
    uint8_t *pixels; /* RGBA, not premultiplied, row after row from the top */
};

/*
 * The centre square of a JPEG, PNG or WebP file, upright, and reduced to `side` pixels if it has
 * more. The file may be anything at all.
 */
enum error image_read(struct arena *arena, struct bytes file, int side, struct picture *picture,
                      struct problem *problem);

/* A symmetrical pattern in two colours, chosen by the first four bytes of the seed. */
struct picture image_pattern(struct arena *arena, const uint8_t *seed, int side);

enum webp_kind { WEBP_PHOTO, WEBP_LOSSLESS };

/* Both write the pixels and nothing else. The arena owns the result. */
struct bytes image_to_webp(struct arena *arena, struct picture picture, enum webp_kind kind);
struct bytes image_to_png(struct arena *arena, struct picture picture);

#endif
