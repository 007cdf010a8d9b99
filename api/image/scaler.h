/*
 * Crops an image to its centre square and reduces it, each pixel becoming the average of the area
 * that it covers. It holds only sums, so rows may come in any order and need not be kept.
 */
#ifndef API_IMAGE_SCALER_H
#define API_IMAGE_SCALER_H

#include "api/image/image.h"

struct scaler;

/* The result has `side` pixels on a side, or the image's own square's if that is fewer. */
struct scaler *scaler_new(struct arena *arena, int width, int height, int side);

/* The RGBA pixels of row `y` that lie at `first_x` and at every `step` after it. */
void scaler_add_row(struct scaler *scaler, int y, int first_x, int step, const uint8_t *pixels);

/* Once every pixel has been added. */
struct picture scaler_finish(const struct scaler *scaler, struct arena *arena);

#endif
