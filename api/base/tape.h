/* Reading and writing share one description of a format, so they cannot drift apart. */
#ifndef API_BASE_TAPE_H
#define API_BASE_TAPE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "api/base/id.h"

struct tape {
    uint8_t *out; /* NULL when reading */
    const uint8_t *in;
    size_t length;
    size_t position;
    bool broken; /* it ran out, or held something impossible; nothing moves after that */
};

void tape_bytes(struct tape *tape, void *field, size_t size);

/* Writes the number, big-endian, and returns it; or returns the one read. */
uint64_t tape_number(struct tape *tape, uint64_t number, int size);

/* One byte. */
void tape_flag(struct tape *tape, bool *flag);

/* A string in a field of `size` bytes: two bytes of length, and then it, with no terminator. */
void tape_text(struct tape *tape, char *text, size_t size);

/* An id and a name, which must be UTF-8. */
void tape_person(struct tape *tape, struct person *person);

/* Writes the bytes and returns them, or returns those read, where they lie. NULL once broken. */
const void *tape_span(struct tape *tape, const void *bytes, size_t size);

#endif
