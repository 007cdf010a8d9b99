/* What `botifarra play` says, in each of its languages. */
#ifndef API_CLI_PLAY_WORDS_H
#define API_CLI_PLAY_WORDS_H

#include <stddef.h>

#include "api/base/language.h"

enum saying {
#define X(name, catalan, spanish, english) SAY_##name,
#include "api/cli/play/words.def"
#undef X
};

/* Returned by value, so `.text` is good until the end of the statement. Longer text is cut. */
struct sentence {
    char text[1024];
};

const char *saying_text(enum language language, enum saying saying);

/* The saying with each {} replaced by the next of the strings. */
#define saying_with(language, saying, ...)                                                         \
    saying_fill(language, saying, (const char *const[]){__VA_ARGS__, NULL})

struct sentence saying_fill(enum language language, enum saying saying, const char *const *values);

struct sentence number_words(int number);

#endif
