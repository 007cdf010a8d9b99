#include "api/base/codec.h"

#include <string.h>

#include "api/base/text.h"

void codec_bytes(struct codec *codec, void *field, size_t size)
{
    codec->broken |= size > codec->length - codec->position;
    if (codec->broken)
        return;
    if (codec->out)
        memcpy(codec->out + codec->position, field, size);
    else
        memcpy(field, codec->in + codec->position, size);
    codec->position += size;
}

uint64_t codec_number(struct codec *codec, uint64_t number, int size)
{
    uint64_t moved = 0;
    for (int shift = 8 * (size - 1); shift >= 0; shift -= 8) {
        uint8_t byte = (uint8_t)(number >> shift);
        codec_bytes(codec, &byte, 1);
        moved = moved << 8 | byte;
    }
    return moved;
}

void codec_flag(struct codec *codec, bool *flag)
{
    *flag = codec_number(codec, *flag, 1) != 0;
}

void codec_text(struct codec *codec, char *text, size_t size)
{
    size_t length = codec_number(codec, codec->out ? strlen(text) : 0, 2);
    codec->broken |= length >= size;
    codec_bytes(codec, text, length);
    if (!codec->broken)
        text[length] = '\0';
}

void codec_person(struct codec *codec, struct person *person)
{
    codec_bytes(codec, person->id.bytes, ID_BYTES);
    codec_text(codec, person->name, sizeof person->name);
    codec->broken |= !text_is_utf8(person->name, strlen(person->name));
}

const void *codec_span(struct codec *codec, const void *bytes, size_t size)
{
    codec->broken |= size > codec->length - codec->position;
    if (codec->broken)
        return NULL;
    if (codec->out && size > 0)
        memcpy(codec->out + codec->position, bytes, size);
    codec->position += size;
    return codec->out ? bytes : codec->in + codec->position - size;
}
