#include "api/live/tape.h"

#include <string.h>

void tape_bytes(struct tape *tape, void *field, size_t size)
{
    tape->broken |= size > tape->length - tape->position;
    if (tape->broken)
        return;
    if (tape->out)
        memcpy(tape->out + tape->position, field, size);
    else
        memcpy(field, tape->in + tape->position, size);
    tape->position += size;
}

uint64_t tape_number(struct tape *tape, uint64_t number, int size)
{
    uint64_t moved = 0;
    for (int shift = 8 * (size - 1); shift >= 0; shift -= 8) {
        uint8_t byte = (uint8_t)(number >> shift);
        tape_bytes(tape, &byte, 1);
        moved = moved << 8 | byte;
    }
    return moved;
}

void tape_flag(struct tape *tape, bool *flag)
{
    *flag = tape_number(tape, *flag, 1) != 0;
}
