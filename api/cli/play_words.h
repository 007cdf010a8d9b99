/* What `botifarra play` says, in each of its languages. */
#ifndef API_CLI_PLAY_WORDS_H
#define API_CLI_PLAY_WORDS_H

#include <stddef.h>

#include "api/base/language.h"

enum phrase {
#define X(name, catalan, spanish, english) SAY_##name,
#include "api/cli/play_words.def"
#undef X
};

/* Returned by value, so `.text` is good until the end of the statement. Longer text is cut. */
struct words {
    char text[1024];
};

const char *phrase_text(enum language language, enum phrase phrase);

/* The phrase with each {} replaced by the next of the strings. */
#define phrase_with(language, phrase, ...)                                                         \
    phrase_fill(language, phrase, (const char *const[]){__VA_ARGS__, NULL})

struct words phrase_fill(enum language language, enum phrase phrase, const char *const *values);

struct words number_words(int number);

#endif
