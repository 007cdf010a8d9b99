/* JSON that is printed too often for a tree. Each adds `before`, and a value; NULL is null. */
#ifndef API_BASE_PRINT_H
#define API_BASE_PRINT_H

#include <stdlib.h>

#include "api/base/buffer.h"

static inline void print_json(struct buffer *out, const char *before, const char *json)
{
    buffer_text(out, before);
    buffer_text(out, json ? json : "null");
}

/* Not for a user's text, since nothing is escaped. */
static inline void print_word(struct buffer *out, const char *before, const char *word)
{
    print_json(out, before, word ? "\"" : NULL);
    if (word)
        print_json(out, word, "\"");
}

static inline void print_integer(struct buffer *out, const char *before, long long number)
{
    buffer_text(out, before);
    if (number < 0)
        buffer_text(out, "-");
    buffer_number(out, (uint64_t)llabs(number));
}

static inline void print_positive_or_null(struct buffer *out, const char *before, int number)
{
    if (number > 0)
        print_integer(out, before, number);
    else
        print_json(out, before, NULL);
}

static inline void print_real(struct buffer *out, const char *before, double number)
{
    if (number == (double)(long long)number)
        print_integer(out, before, (long long)number);
    else
        buffer_printf(out, "%s%.15g", before, number);
}

#endif
