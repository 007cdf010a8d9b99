#include "api/base/tape.h"

#include <string.h>

#include "api/base/text.h"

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

void tape_text(struct tape *tape, char *text, size_t size)
{
    size_t length = tape_number(tape, tape->out ? strlen(text) : 0, 2);
    tape->broken |= length >= size;
    tape_bytes(tape, text, length);
    if (!tape->broken)
        text[length] = '\0';
}

void tape_person(struct tape *tape, struct person *person)
{
    tape_bytes(tape, person->id.bytes, ID_BYTES);
    tape_text(tape, person->name, sizeof person->name);
    tape->broken |= !text_is_utf8(person->name, strlen(person->name));
}

const void *tape_span(struct tape *tape, const void *bytes, size_t size)
{
    tape->broken |= size > tape->length - tape->position;
    if (tape->broken)
        return NULL;
    if (tape->out && size > 0)
        memcpy(tape->out + tape->position, bytes, size);
    tape->position += size;
    return tape->out ? bytes : tape->in + tape->position - size;
}
