#include "engine/words/message.h"

#include <assert.h>
#include <stdbool.h>
#include <string.h>

/* False if the part was cut. */
static bool append(struct words *words, const char *part, size_t length)
{
    size_t used = strlen(words->text);
    size_t room = sizeof words->text - 1 - used;
    size_t taken = length < room ? length : room;
    while (taken < length && taken > 0 && (part[taken] & 0xc0) == 0x80)
        taken--;
    memcpy(words->text + used, part, taken);
    words->text[used + taken] = '\0';
    return taken == length;
}

/* Each of our languages has the singular for 1 alone. */
static const char *form_for(const struct translation *translation, int count)
{
    if (count == 0 && translation->zero)
        return translation->zero;
    return count == 1 && translation->one ? translation->one : translation->other;
}

/* Where the values come from: a list, or else a function. */
struct values {
    int count;
    const char *const *listed;
    placeholder_filler *fill;
    const void *context;
};

static bool append_value(struct words *words, const struct values *values, int placeholder)
{
    if (placeholder && !values->fill)
        return append(words, values->listed[placeholder], strlen(values->listed[placeholder]));
    struct words value =
        placeholder ? values->fill(values->context, placeholder) : words_for_number(values->count);
    return append(words, value.text, strlen(value.text));
}

static struct words filled(const struct message *message, enum language language,
                           struct values values)
{
    struct words words = {.code = message->key};
    const char *rest = form_for(&message->in[language], values.count);
    for (const char *brace; (brace = strchr(rest, '{')); rest++) {
        if (!append(&words, rest, (size_t)(brace - rest)))
            return words;
        int placeholder = 0;
        for (rest = brace + 1; *rest != '}'; rest++)
            placeholder = placeholder * 10 + *rest - '0';
        if (!append_value(&words, &values, placeholder))
            return words;
    }
    append(&words, rest, strlen(rest));
    return words;
}

struct words message_with(const struct message *message, enum language language, int count,
                          const char *const *values)
{
    return filled(message, language, (struct values){.count = count, .listed = values});
}

struct words message_filled(const struct message *message, enum language language, int count,
                            placeholder_filler *fill, const void *context)
{
    assert(fill);
    return filled(message, language,
                  (struct values){.count = count, .fill = fill, .context = context});
}

struct words words_of(const char *text)
{
    struct words words = {0};
    append(&words, text, strlen(text));
    return words;
}

struct words words_for_number(int number)
{
    char digits[sizeof "-2147483648"] = "";
    char *first = &digits[sizeof digits - 1];
    unsigned rest = number < 0 ? 0U - (unsigned)number : (unsigned)number;
    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    if (number < 0)
        *--first = '-';
    return words_of(first);
}

struct words words_capitalised(struct words words)
{
    if (words.text[0] >= 'a' && words.text[0] <= 'z')
        words.text[0] = (char)(words.text[0] - 'a' + 'A');
    return words;
}
