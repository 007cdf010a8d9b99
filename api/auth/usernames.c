#include "api/auth/usernames.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "api/auth/scripts.h"
#include "api/base/buffer.h"
#include "api/base/id.h"
#include "api/base/text.h"
#include "api/mail/mailbox.h"

enum { MIN_NAME_LENGTH = 2, MIDDLE_DOT = 0xb7, DOT_ABOVE = 0x307 };

/* Vietnamese puts two marks on a letter, and the scripts of South Asia more. */
enum { MAX_LATIN_MARKS = 2, MAX_MARKS = 4 };

/* A backtick stands in for an apostrophe, and phones offer several dots for the one in l·l. */
static utf8proc_int32_t plain_form(utf8proc_int32_t point)
{
    if (point == '`')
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
    typed = text_straightened(arena, typed);
    for (utf8proc_int32_t point; (point = plain_form(text_next_point(&typed)));) {
        if (point != ' ') {
            buffer_append(&text, " ", space_due);
            text_add_point(&text, point);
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

static bool is_mark(utf8proc_int32_t point)
{
    utf8proc_category_t category = utf8proc_category(point);
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC;
}

/* Some letters and marks are invisible: the Hangul fillers, the variation selectors. */
static bool is_invisible(utf8proc_int32_t point)
{
    const utf8proc_property_t *property = utf8proc_get_property(point);
    return property->ignorable || property->category == UTF8PROC_CATEGORY_CF ||
           property->category == UTF8PROC_CATEGORY_CC || point == 0x115f || point == 0x1160 ||
           point == 0x3164 || point == 0xffa0;
}

/* NULL for a character that a name may have. */
static const char *fault_of(utf8proc_int32_t point)
{
    if (script_changes_direction(point))
        return "changes the direction of the text";
    if (is_invisible(point))
        return "is invisible";
    bool punctuation = point == MIDDLE_DOT || (point < 0x80 && strchr("_-.' ", point));
    return punctuation || is_letter_or_digit(point) || is_mark(point)
               ? NULL
               : "is not a letter, a digit, a space or one of _ - . · '";
}

static enum error check_characters(const char *name, struct problem *problem)
{
    size_t length = text_length(name);
    bool readable = false;
    for (utf8proc_int32_t point; (point = text_next_point(&name));) {
        if (fault_of(point))
            return fail(problem, ERROR_INVALID_USERNAME, "username: U+%04X %s", (unsigned)point,
                        fault_of(point));
        readable |= is_letter_or_digit(point);
    }
    if (length < MIN_NAME_LENGTH || length > MAX_NAME_LENGTH)
        return fail(problem, ERROR_INVALID_USERNAME, "username: must be %d to %d characters long",
                    MIN_NAME_LENGTH, MAX_NAME_LENGTH);
    if (!readable)
        return fail(problem, ERROR_INVALID_USERNAME, "username: must have a letter or a digit");
    return OK;
}

/* A mark drawn over its twin, or a dot over a letter that has one, cannot be seen. */
static bool hides_behind(utf8proc_int32_t mark, utf8proc_int32_t previous)
{
    return mark == previous || (mark == DOT_ABOVE && (previous == 'i' || previous == 'j'));
}

static enum error check_marks(const char *decomposed, struct problem *problem)
{
    utf8proc_int32_t base = ' ';
    utf8proc_int32_t previous = ' ';
    int marks = 0;
    for (utf8proc_int32_t point; (point = text_next_point(&decomposed)); previous = point) {
        marks = is_mark(point) ? marks + 1 : 0;
        if (marks == 0)
            base = point;
        else if (!is_letter_or_digit(base))
            return fail(problem, ERROR_INVALID_USERNAME,
                        "username: the accent U+%04X is not on a letter", (unsigned)point);
        else if (marks > (base < 0x80 ? MAX_LATIN_MARKS : MAX_MARKS) ||
                 hides_behind(point, previous))
            return fail(problem, ERROR_INVALID_USERNAME,
                        "username: accents are stacked on one letter");
    }
    return OK;
}

static enum error check_scripts(const char *decomposed, struct problem *problem)
{
    struct script first = {0};
    for (utf8proc_int32_t point; (point = text_next_point(&decomposed));) {
        struct script script = script_of(point);
        if (!script.name || (first.name && script_goes_with(script, first)))
            continue;
        if (first.name)
            return fail(problem, ERROR_INVALID_USERNAME,
                        "username: it mixes scripts, which can imitate another name: U+%04X is "
                        "%s, among letters that are %s",
                        (unsigned)point, script.name, first.name);
        first = script;
    }
    return OK;
}

const char *username_clean(struct arena *arena, const char *typed, struct problem *problem)
{
    const char *name = tidied(arena, typed);
    if (check_characters(name, problem))
        return NULL;
    const char *decomposed = arena_own(arena, utf8proc_NFKD((const utf8proc_uint8_t *)name), free);
    if (!decomposed)
        abort(); /* only for want of memory */
    return check_marks(decomposed, problem) || check_scripts(decomposed, problem) ? NULL : name;
}

const char *username_key(struct arena *arena, const char *typed)
{
    return text_unicode_map(arena, tidied(arena, typed), UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
}

const char *username_login_key(struct arena *arena, const char *typed)
{
    struct problem not_an_address;
    const char *address = mailbox_address(arena, typed, &not_an_address);
    return address ? address : username_key(arena, typed);
}
