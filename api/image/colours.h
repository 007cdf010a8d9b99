/* Bringing pixels from a file's ICC profile to sRGB, which is how a picture with none is shown. */
#ifndef API_IMAGE_COLOURS_H
#define API_IMAGE_COLOURS_H

#include "api/image/image.h"

/* What a file's pixels were made of. Here each takes four bytes, and a grey fills the first three.
 */
enum channels { CHANNELS_RGB, CHANNELS_GREY, CHANNELS_CMYK, CHANNELS_INVERTED_CMYK };

struct colours;

/*
 * NULL if the profile is empty, damaged or made for other channels: browsers show such a file as if
 * it had none. The arena owns the result.
 */
struct colours *colours_open(struct arena *arena, struct bytes profile, enum channels channels);

/* In place. Each pixel's fourth byte is left as it was. */
void colours_to_srgb(struct colours *colours, uint8_t *pixels, size_t count);

#endif
