#include "api/auth/usernames.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "api/base/buffer.h"
#include "api/base/id.h"
#include "api/base/text.h"

enum { MIN_NAME_LENGTH = 2, MIDDLE_DOT = 0xb7 };

/* Phones curl an apostrophe as it is typed, and offer several dots for the one in l·l. */
static utf8proc_int32_t plain_form(utf8proc_int32_t point)
{
    if (point == 0x2018 || point == 0x2019 || point == 0x2bc || point == 0xb4)
        return '\'';
    if (point == 0x2022 || point == 0x2027 || point == 0x2219 || point == 0x22c5)
        return MIDDLE_DOT;
    bool space = utf8proc_category(point) == UTF8PROC_CATEGORY_ZS || point == '\t' ||
                 point == '\n' || point == '\r';
    return space ? ' ' : point;
}

/* Plain forms, composed, with single spaces and none at either end. */
static const char *tidied(struct arena *arena, const char *typed)
{
    struct buffer text = {0};
    bool space_due = false;
    for (utf8proc_int32_t point; (point = plain_form(text_next_point(&typed)));) {
        if (point != ' ') {
            utf8proc_uint8_t bytes[4];
            buffer_append(&text, " ", space_due);
            buffer_append(&text, bytes, (size_t)utf8proc_encode_char(point, bytes));
        }
        space_due = point == ' ' && text.length > 0;
    }
    return text.data ? text_unicode_map(arena, arena_own(arena, text.data, free), 0) : "";
}

static bool is_letter_or_digit(utf8proc_int32_t point)
{
    utf8proc_category_t category = utf8proc_category(point);
    return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) ||
           category == UTF8PROC_CATEGORY_ND;
}

static bool is_allowed(utf8proc_int32_t point)
{
    const utf8proc_property_t *property = utf8proc_get_property(point);
    bool accent =
        property->category == UTF8PROC_CATEGORY_MN || property->category == UTF8PROC_CATEGORY_MC;
    bool punctuation = point == MIDDLE_DOT || (point < 0x80 && strchr("_-.' ", point));
    /* Some letters and marks are invisible: the Hangul filler, the variation selectors. */
    return punctuation ||
           ((is_letter_or_digit(point) || accent) && !property->ignorable && point != 0x115f &&
            point != 0x1160 && point != 0x3164 && point != 0xffa0);
}

static enum error check(const char *name, struct problem *problem)
{
    size_t length = text_length(name);
    if (length < MIN_NAME_LENGTH || length > MAX_NAME_LENGTH)
        return fail(problem, ERROR_INVALID_USERNAME, "username: must be %d to %d characters long",
                    MIN_NAME_LENGTH, MAX_NAME_LENGTH);
    bool readable = false;
    for (utf8proc_int32_t point; (point = text_next_point(&name));) {
        if (!is_allowed(point))
            return fail(problem, ERROR_INVALID_USERNAME,
                        "username: U+%04X is not a letter, a digit, a space or one of _ - . · '",
                        (unsigned)point);
        readable |= is_letter_or_digit(point);
    }
    if (!readable)
        return fail(problem, ERROR_INVALID_USERNAME, "username: must have a letter or a digit");
    return OK;
}

const char *username_clean(struct arena *arena, const char *typed, struct problem *problem)
{
    const char *name = tidied(arena, typed);
    return check(name, problem) ? NULL : name;
}

const char *username_key(struct arena *arena, const char *typed)
{
    return text_unicode_map(arena, tidied(arena, typed), UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
}
