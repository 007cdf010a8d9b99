#include "api/conduct/message_text.h"

#include <string.h>
#include <utf8proc.h>

#include "api/base/text.h"

enum { MAX_BREAKS_IN_A_ROW = 2, BRAILLE_BLANK = 0x2800, BYTE_ORDER_MARK = 0xfeff };

static bool is_line_break(int32_t point)
{
    return (point >= '\n' && point <= '\r') || point == 0x85 || point == 0x2028 || point == 0x2029;
}

static bool is_space(int32_t point)
{
    return point == '\t' || utf8proc_category(point) == UTF8PROC_CATEGORY_ZS;
}

/* Embeddings, overrides and isolates can turn around what an app shows beside the message. */
static bool is_unwanted(int32_t point)
{
    return utf8proc_category(point) == UTF8PROC_CATEGORY_CC || point == BYTE_ORDER_MARK ||
           (point >= 0x202a && point <= 0x202e) || (point >= 0x2066 && point <= 0x2069);
}

/* Joiners and selectors show nothing themselves, but emoji and several scripts need them. */
static bool shows(int32_t point)
{
    const utf8proc_property_t *property = utf8proc_get_property(point);
    return !property->ignorable && property->category != UTF8PROC_CATEGORY_CF &&
           point != BRAILLE_BLANK;
}

const char *message_text_clean(struct arena *arena, const char *typed)
{
    char *clean = arena_alloc(arena, strlen(typed) + 1);
    char *out = clean;
    char *end = clean; /* of what is not trailing space */
    int breaks = 0;
    bool visible = false;
    while (*typed) {
        const char *start = typed;
        int32_t point = text_next_point(&typed);
        if (is_line_break(point)) {
            bool half_of_crlf = point == '\r' && *typed == '\n';
            if (out > clean && !half_of_crlf && ++breaks <= MAX_BREAKS_IN_A_ROW)
                *out++ = '\n';
        } else if (is_space(point)) {
            if (out > clean)
                out = mempcpy(out, point == '\t' ? " " : start, (size_t)(typed - start));
        } else if (!is_unwanted(point)) {
            end = out = mempcpy(out, start, (size_t)(typed - start));
            breaks = shows(point) ? 0 : breaks;
            visible |= shows(point);
        }
    }
    *end = '\0';
    return visible ? text_unicode_map(arena, clean, 0) : NULL;
}
