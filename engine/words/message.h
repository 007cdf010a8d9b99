/*
 * Fills in the messages of api/words. The build makes a header of each of its areas, with a say_
 * function for each key, and those call this.
 */
#ifndef ENGINE_WORDS_MESSAGE_H
#define ENGINE_WORDS_MESSAGE_H

#include <stddef.h>

#include "engine/words/language.h"

/*
 * Returned by value, so `.text` is good until the end of the statement. What does not fit is cut
 * off, between two characters.
 */
struct words {
    const char *code; /* the key of the message, if it is one */
    char text[1024];
};

/* Placeholders are numbered within an area, and {0} is the count. Only a plural has `one`. */
struct translation {
    const char *zero;
    const char *one;
    const char *other;
};

struct message {
    const char *key;
    struct translation in[LANGUAGE_COUNT];
};

/* `values` has the text of each placeholder, at its number. A value is never read as a pattern. */
struct words message_with(const struct message *message, enum language language, int count,
                          const char *const *values);

typedef struct words placeholder_filler(const void *context, int placeholder);

/* The same, for values that are worked out only if the message speaks of them. */
struct words message_filled(const struct message *message, enum language language, int count,
                            placeholder_filler *fill, const void *context);

struct words words_of(const char *text);
struct words words_for_number(int number);

/* For a sentence that may start with a placeholder. Only an ASCII letter is changed. */
struct words words_capitalised(struct words words);

#endif
