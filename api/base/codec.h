/* Reading and writing share one description of a format, so they cannot drift apart. */
#ifndef API_BASE_CODEC_H
#define API_BASE_CODEC_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "api/base/id.h"

struct codec {
    uint8_t *out; /* NULL when reading */
    const uint8_t *in;
    size_t length;
    size_t position;
    bool broken; /* it ran out, or held something impossible; nothing moves after that */
};

void codec_bytes(struct codec *codec, void *field, size_t size);

/* Writes the number, big-endian, and returns it; or returns the one read. */
uint64_t codec_number(struct codec *codec, uint64_t number, int size);

/* One byte. */
void codec_flag(struct codec *codec, bool *flag);

/* A string in a field of `size` bytes: two bytes of length, and then it, with no terminator. */
void codec_text(struct codec *codec, char *text, size_t size);

/* An id and a name, which must be UTF-8. */
void codec_person(struct codec *codec, struct person *person);

/* Writes the bytes and returns them, or returns those read, where they lie. NULL once broken. */
const void *codec_span(struct codec *codec, const void *bytes, size_t size);

#endif
