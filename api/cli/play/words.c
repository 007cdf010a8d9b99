#include "api/cli/play/words.h"

#include <stdio.h>
#include <string.h>

static const char *const sayings[][LANGUAGE_COUNT] = {
#define X(name, catalan, spanish, english)                                                         \
    {[CATALAN] = (catalan), [SPANISH] = (spanish), [ENGLISH] = (english)},
#include "api/cli/play/words.def"
#undef X
};

const char *saying_text(enum language language, enum saying saying)
{
    return sayings[saying][language];
}

static void append(struct sentence *words, const char *text, size_t length)
{
    size_t used = strlen(words->text);
    snprintf(words->text + used, sizeof words->text - used, "%.*s", (int)length, text);
}

struct sentence saying_fill(enum language language, enum saying saying, const char *const *values)
{
    struct sentence words = {""};
    const char *rest = saying_text(language, saying);
    for (const char *gap = strstr(rest, "{}"); gap && *values; gap = strstr(rest, "{}")) {
        append(&words, rest, (size_t)(gap - rest));
        append(&words, *values, strlen(*values));
        values++;
        rest = gap + 2;
    }
    append(&words, rest, strlen(rest));
    return words;
}

struct sentence number_words(int number)
{
    struct sentence words;
    snprintf(words.text, sizeof words.text, "%d", number);
    return words;
}
