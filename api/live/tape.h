/* Reading and writing share one description of a format, so they cannot drift apart. */
#ifndef API_LIVE_TAPE_H
#define API_LIVE_TAPE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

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

#endif
