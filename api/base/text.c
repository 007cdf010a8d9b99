#include "api/base/text.h"

#include <ctype.h>
#include <errno.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "api/base/buffer.h"
#include "api/base/memory.h"

static const char white_space[] = " \t\r\n";

json_t *text_json(const char *bytes)
{
    json_t *string = json_string(bytes);
    if (string)
        return string;
    struct buffer mended = {0};
    for (size_t left = strlen(bytes); left > 0;) {
        utf8proc_int32_t point;
        utf8proc_ssize_t size =
            utf8proc_iterate((const utf8proc_uint8_t *)bytes, (utf8proc_ssize_t)left, &point);
        buffer_append(&mended, size > 0 ? bytes : "\xef\xbf\xbd", size > 0 ? (size_t)size : 3);
        size_t step = size > 0 ? (size_t)size : 1;
        bytes += step;
        left -= step;
    }
    string = json_stringn(mended.data, mended.length);
    buffer_clear(&mended);
    return string;
}

bool text_is_ascii_word(const char *text)
{
    const char *end = text;
    while (*end > ' ' && *end <= '~')
        end++;
    return end > text && !*end;
}

bool text_is_utf8(const char *bytes, size_t length)
{
    const utf8proc_uint8_t *next = (const utf8proc_uint8_t *)bytes;
    for (utf8proc_ssize_t left = (utf8proc_ssize_t)length, size; left > 0; left -= size) {
        utf8proc_int32_t point;
        size = *next < 0x80 ? 1 : utf8proc_iterate(next, left, &point);
        if (size < 0)
            return false;
        next += size;
    }
    return true;
}

int32_t text_next_point(const char **text)
{
    utf8proc_int32_t point = 0;
    if (!**text)
        return 0;
    utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)*text, -1, &point);
    *text += size > 0 ? size : 1;
    return size > 0 ? point : 0xfffd;
}

const char *text_unicode_map(struct arena *arena, const char *text, int options)
{
    utf8proc_uint8_t *result = NULL;
    options |= UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    if (utf8proc_map((const utf8proc_uint8_t *)text, 0, &result, (utf8proc_option_t)options) < 0)
        return "";
    return arena_own(arena, result, free);
}

void text_add_point(struct buffer *out, int32_t point)
{
    utf8proc_uint8_t bytes[4];
    buffer_append(out, bytes, (size_t)utf8proc_encode_char(point, bytes));
}

/* NULL for a character that stays as it is. */
static const char *straight_form(int32_t point)
{
    static const struct {
        int32_t first;
        int32_t last;
        const char *form;
    } forms[] = {
        {0x2018, 0x201b, "'"},  /* curly, high and low */
        {0x2039, 0x203a, "'"},  /* angled */
        {0x00b4, 0x00b4, "'"},  /* the acute accent, alone */
        {0x02bc, 0x02bc, "'"},  /* the apostrophe that counts as a letter */
        {0x2032, 0x2032, "'"},  /* prime */
        {0x201c, 0x201f, "\""}, /* curly, high and low */
        {0x00ab, 0x00ab, "\""}, /* angled, opening */
        {0x00bb, 0x00bb, "\""}, /* angled, closing */
        {0x2033, 0x2033, "\""}, /* double prime */
        {0x2010, 0x2013, "-"},  /* hyphens, and the figure and en dashes */
        {0x2212, 0x2212, "-"},  /* minus */
        {0x2014, 0x2015, "--"}, /* the em dash and the bar */
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        if (point >= forms[i].first && point <= forms[i].last)
            return forms[i].form;
    }
    return NULL;
}

const char *text_straightened(struct arena *arena, const char *text)
{
    struct buffer straight = {0};
    for (int32_t point; (point = text_next_point(&text));) {
        const char *form = straight_form(point);
        if (form)
            buffer_text(&straight, form);
        else
            text_add_point(&straight, point);
    }
    return straight.data ? arena_own(arena, straight.data, free) : "";
}

size_t text_length(const char *text)
{
    size_t points = 0;
    for (; *text; text++)
        points += (*text & 0xc0) != 0x80;
    return points;
}

static char *trimmed(struct arena *arena, const char *text, size_t length)
{
    while (length > 0 && strchr(white_space, *text)) {
        text++;
        length--;
    }
    while (length > 0 && strchr(white_space, text[length - 1]))
        length--;
    return arena_text(arena, text, length);
}

char *text_trimmed(struct arena *arena, const char *text)
{
    return trimmed(arena, text, strlen(text));
}

char *text_lower(char *text)
{
    for (char *letter = text; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return text;
}

char **text_split(struct arena *arena, const char *list, const char *separators)
{
    char **items = arena_alloc(arena, (strlen(list) / 2 + 2) * sizeof *items);
    for (size_t count = 0; *list;) {
        size_t length = strcspn(list, separators);
        char *item = trimmed(arena, list, length);
        if (*item)
            items[count++] = item;
        list += length + (list[length] != '\0');
    }
    return items;
}

bool text_to_integer(const char *text, long long *number)
{
    char *end;
    errno = 0;
    *number = strtoll(text, &end, 10);
    return end != text && *end == '\0' && errno == 0;
}

char *text_hex(struct arena *arena, const void *bytes, size_t length)
{
    size_t size = 2 * length + 1;
    return sodium_bin2hex(arena_alloc(arena, size), size, bytes, length);
}

char *text_base64url(struct arena *arena, const void *bytes, size_t length)
{
    size_t size = sodium_base64_encoded_len(length, sodium_base64_VARIANT_URLSAFE_NO_PADDING);
    return sodium_bin2base64(arena_alloc(arena, size), size, bytes, length,
                             sodium_base64_VARIANT_URLSAFE_NO_PADDING);
}

bool text_decode_base64(void *bytes, size_t room, const char *text, size_t text_bytes,
                        const char *ignored, size_t *decoded, int variant)
{
    for (size_t i = 0; i < text_bytes; i++) {
        if (text[i] & 0x80)
            return false;
    }
    return sodium_base642bin(bytes, room, text, text_bytes, ignored, decoded, NULL, variant) == 0;
}

bool text_from_base64(const char *text, void *bytes, size_t length)
{
    size_t read;
    int variant = strpbrk(text, "+/") ? sodium_base64_VARIANT_ORIGINAL_NO_PADDING
                                      : sodium_base64_VARIANT_URLSAFE_NO_PADDING;
    return text_decode_base64(bytes, length, text, strlen(text), " \t\r\n=", &read, variant) &&
           read == length;
}

bool text_from_hex(const char *hex, void *bytes, size_t length)
{
    return strlen(hex) == 2 * length &&
           sodium_hex2bin(bytes, length, hex, 2 * length, NULL, NULL, NULL) == 0;
}

/* Our own words, because jansson's quote the input, which may be a password. */
static const char *json_fault(const json_error_t *error)
{
    switch (json_error_code(error)) {
    case json_error_invalid_utf8:
        return "a byte that is not valid UTF-8";
    case json_error_null_character:
    case json_error_null_byte_in_key:
        return "the character U+0000, which is not allowed";
    case json_error_duplicate_key:
        return "a duplicate key";
    case json_error_numeric_overflow:
        return "a number that is too large";
    case json_error_stack_overflow:
        return "nesting that is too deep";
    case json_error_premature_end_of_input:
        return "an early end";
    case json_error_end_of_input_expected:
        return "more text after the value";
    default:
        return "a syntax error";
    }
}

json_t *text_parse_json(struct arena *arena, const char *bytes, size_t length,
                        struct problem *problem)
{
    if (length >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0) {
        bytes += 3;
        length -= 3;
    }
    size_t blank = 0;
    while (blank < length && bytes[blank] && strchr(white_space, bytes[blank]))
        blank++;
    if (blank == length)
        return arena_json(arena, json_object());

    json_error_t error;
    json_t *value = json_loadb(bytes, length, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &error);
    if (!value)
        fail(problem, ERROR_INVALID_JSON, "the JSON has %s, at line %d, column %d",
             json_fault(&error), error.line, error.column);
    return arena_json(arena, value);
}

static int append_piece(const char *bytes, size_t length, void *out)
{
    buffer_append(out, bytes, length);
    return 0;
}

void text_add_string(struct buffer *out, const char *text)
{
    json_t *value = text ? json_string_nocheck(text) : json_null();
    json_dump_callback(value, append_piece, out, JSON_ENCODE_ANY);
    json_decref(value);
}

void text_add_fields(struct buffer *out, json_t *object)
{
    if (json_object_size(object) > 0) {
        buffer_text(out, ",");
        json_dump_callback(object, append_piece, out, JSON_COMPACT | JSON_EMBED);
    }
    json_decref(object);
}
