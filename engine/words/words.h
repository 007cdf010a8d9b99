/* Sentences with gaps, and the names of cards, suits and numbers that fill them. */
#ifndef ENGINE_WORDS_WORDS_H
#define ENGINE_WORDS_WORDS_H

#include "engine/rules/action.h"
#include "engine/words/language.h"

/* A short text, returned by value. */
struct words {
    char text[160];
};

/* A sentence or a few, and the code that stands for them in every language. */
struct passage {
    const char *code;
    char text[1024];
};

/* Gives the words for the gap written {name}. */
typedef struct words gap_filler(const void *context, const char *name);

struct words words_filled(const char *pattern, gap_filler *fill, const void *context);

/* It starts with a capital. */
struct passage passage_filled(const char *code, const char *pattern, gap_filler *fill,
                              const void *context);

struct words words_of(const char *text);

/* It must not be negative. */
struct words words_for_number(int number);

/* To one decimal: "2,5", or "2.5" in English. It must not be negative. */
struct words words_for_tenths(double number, enum language language);

/* "copes", "copas", "cups". */
struct words words_for_suit(enum suit suit, enum language language);

/* "d'oros", "de oros", "of coins". */
struct words words_for_of_suit(enum suit suit, enum language language);

/* "rei", "rey", "king"; or the number, for a card that has no name. */
struct words words_for_rank(int rank, enum language language);

/* With its article: "l'as", "el 7", "the king". */
struct words words_for_the_rank(int rank, enum language language);

/* With its article: "l'as d'oros", "la sota de bastos", "the 7 of cups". */
struct words words_for_card(card_t card, enum language language);

/* NOR is for after a negation. */
enum conjunction { AND, NOR };

/* Of one suit, and at least one: "la manilla, l'as ni el rei de copes". */
struct words words_for_cards(card_set cards, enum conjunction conjunction, enum language language);

/* As a noun: a card with its article, "copes", "contro", "delegar", "passing". */
struct words words_for_action(action_t action, enum language language);

#endif
