/* Text as it arrives from people. */
#ifndef API_BASE_TEXT_H
#define API_BASE_TEXT_H

#include <jansson.h>
#include <stdbool.h>

#include "api/base/arena.h"
#include "api/base/buffer.h"
#include "api/base/error.h"

/* A JSON string of any bytes: those that are not UTF-8 become U+FFFD. */
json_t *text_json(const char *bytes);

bool text_is_utf8(const char *bytes, size_t length);

/* Whether it is not empty, and all printable ASCII with no spaces, as a token or a URL is. */
bool text_is_ascii_word(const char *text);

/* Reads a code point of valid UTF-8 and moves past it. At the end, returns 0 and stays. */
int32_t text_next_point(const char **text);

/* Composed, and mapped with utf8proc's options, if any. "" for bad UTF-8. */
const char *text_unicode_map(struct arena *arena, const char *text, int options);

void text_add_point(struct buffer *out, int32_t point);

/*
 * Undoes what phones and word processors do to punctuation as it is typed. Quotes and apostrophes
 * become straight, a long dash the "--" that it was made from, and any other dash "-".
 */
const char *text_straightened(struct arena *arena, const char *text);

/* The code points in valid UTF-8. */
size_t text_length(const char *text);

/* A copy without the ASCII white space around it. */
char *text_trimmed(struct arena *arena, const char *text);

/* Puts its ASCII letters in lower case, in place, and returns it. */
char *text_lower(char *text);

/* The trimmed items of a list, less the empty ones, and then NULL. */
char **text_split(struct arena *arena, const char *list, const char *separators);

/* Reads a whole decimal number, and nothing else. */
bool text_to_integer(const char *text, long long *number);

/* Lower-case hexadecimal. */
char *text_hex(struct arena *arena, const void *bytes, size_t length);

/* As sodium_base642bin(), which would take any byte outside ASCII for a digit. */
bool text_decode_base64(void *bytes, size_t room, const char *text, size_t text_bytes,
                        const char *ignored, size_t *decoded, int variant);

/* Reads exactly `length` bytes of hexadecimal. */
bool text_from_hex(const char *hex, void *bytes, size_t length);

/* With no padding. */
char *text_base64url(struct arena *arena, const void *bytes, size_t length);

/* Reads exactly `length` bytes of base64 or base64url, padded or not. */
bool text_from_base64(const char *text, void *bytes, size_t length);

/*
 * Reads a body, a frame or a file. A byte-order mark is skipped and a blank text is {}; repeated
 * keys and U+0000 are refused. NULL on failure.
 */
json_t *text_parse_json(struct arena *arena, const char *bytes, size_t length,
                        struct problem *problem);

/* Adds valid UTF-8 as a JSON string, or for NULL null. */
void text_add_string(struct buffer *out, const char *text);

/* Adds an object's fields, after a comma, to the object being printed. Takes over the reference. */
void text_add_fields(struct buffer *out, json_t *object);

#endif
