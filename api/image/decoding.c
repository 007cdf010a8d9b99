#include "api/image/decoding.h"

#include <string.h>

enum error decoding_check_size(struct decoding *decoding, uint32_t width, uint32_t height)
{
    if (width == 0 || height == 0)
        return decoding_damaged(decoding, "it has no pixels");
    if (width > MAX_SIDE || height > MAX_SIDE ||
        (uint64_t)width * height > (uint64_t)MAX_MEGAPIXELS * 1000000)
        return fail(decoding->problem, ERROR_IMAGE_TOO_LARGE,
                    "the image is %u by %u pixels: the limits are %d megapixels, and %d on a side",
                    width, height, MAX_MEGAPIXELS, MAX_SIDE);
    return OK;
}

enum error decoding_cut_short(struct decoding *decoding)
{
    return fail(decoding->problem, ERROR_DAMAGED_IMAGE,
                "the %s file is truncated: it ends before its image does", decoding->format);
}

enum error decoding_damaged(struct decoding *decoding, const char *cause)
{
    return fail(decoding->problem, ERROR_DAMAGED_IMAGE, "the %s file is damaged: %s",
                decoding->format, cause);
}

static bool has_room(struct bytes bytes, size_t offset, size_t size)
{
    return offset <= bytes.length && size <= bytes.length - offset;
}

bool bytes_have(struct bytes bytes, size_t offset, const char *text)
{
    size_t length = strlen(text);
    return has_room(bytes, offset, length) && memcmp(bytes.data + offset, text, length) == 0;
}

uint32_t bytes_number(struct bytes bytes, size_t offset, size_t size, enum byte_order order)
{
    uint32_t number = 0;
    for (size_t i = 0; i < size && has_room(bytes, offset, size); i++)
        number = number << 8 | bytes.data[offset + (order == BIG_END_FIRST ? i : size - 1 - i)];
    return number;
}
