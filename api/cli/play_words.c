#include "api/cli/play_words.h"

#include <stdio.h>
#include <string.h>

static const char *const phrases[][LANGUAGE_COUNT] = {
#define X(name, catalan, spanish, english)                                                         \
    {[CATALAN] = (catalan), [SPANISH] = (spanish), [ENGLISH] = (english)},
#include "api/cli/play_words.def"
#undef X
};

const char *phrase_text(enum language language, enum phrase phrase)
{
    return phrases[phrase][language];
}

static void append(struct words *words, const char *text, size_t length)
{
    size_t used = strlen(words->text);
    snprintf(words->text + used, sizeof words->text - used, "%.*s", (int)length, text);
}

struct words phrase_fill(enum language language, enum phrase phrase, const char *const *values)
{
    struct words words = {""};
    const char *rest = phrase_text(language, phrase);
    for (const char *gap = strstr(rest, "{}"); gap && *values; gap = strstr(rest, "{}")) {
        append(&words, rest, (size_t)(gap - rest));
        append(&words, *values, strlen(*values));
        values++;
        rest = gap + 2;
    }
    append(&words, rest, strlen(rest));
    return words;
}

struct words number_words(int number)
{
    struct words words;
    snprintf(words.text, sizeof words.text, "%d", number);
    return words;
}
