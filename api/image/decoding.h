/* What the three decoders share. Each checks the size, starts the scaler and feeds it rows. */
#ifndef API_IMAGE_DECODING_H
#define API_IMAGE_DECODING_H

#include <stdbool.h>

#include "api/image/colours.h"
#include "api/image/image.h"
#include "api/image/scaler.h"

/* docs/avatars.md and openapi/paths/avatars.yaml repeat these. */
enum {
    MAX_MEGAPIXELS = 65,
    MAX_SIDE = 32768,
    MAX_JPEG_SCANS = 100,
    MAX_JPEG_MEGABYTES = 128,
    MAX_PROFILE_BYTES = 4 << 20, /* a larger one is passed over */
};

struct decoding {
    struct bytes file;
    const char *format; /* its name, for errors */
    int side;           /* that is wanted */
    struct arena scratch;
    struct problem *problem;
    struct scaler *scaler;
    struct bytes exif;    /* within the file, if it has any */
    struct bytes profile; /* its ICC profile, if it has one that the scaler's pixels still need */
    enum channels channels;
};

enum error decode_jpeg(struct decoding *decoding);
enum error decode_png(struct decoding *decoding);
enum error decode_webp(struct decoding *decoding);

/* Before anything is allocated for the pixels. */
enum error decoding_check_size(struct decoding *decoding, uint32_t width, uint32_t height);

enum error decoding_cut_short(struct decoding *decoding);
enum error decoding_damaged(struct decoding *decoding, const char *cause);

/* Whether the text, less its terminator, is at that offset. */
bool bytes_have(struct bytes bytes, size_t offset, const char *text);

enum byte_order { BIG_END_FIRST, LITTLE_END_FIRST };

/* An unsigned number of up to four bytes; 0 if it is not wholly within them. */
uint32_t bytes_number(struct bytes bytes, size_t offset, size_t size, enum byte_order order);

#endif
