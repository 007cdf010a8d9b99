/* Explanations in the reader's language, and the names of cards and suits that go in them. */
#ifndef API_BASE_PHRASE_H
#define API_BASE_PHRASE_H

#include "api/base/language.h"
#include "engine/rules/action.h"

/* A code that never changes, and its wording, in which {0} to {9} stand for arguments. */
struct phrase {
    const char *code;
    const char *text[LANGUAGE_COUNT];
};

/* A short text, returned by value. */
struct words {
    char text[160];
};

/* A new {code, text}, whose text starts with a capital. */
json_t *phrase_json(const struct phrase *phrase, enum language language,
                    const struct words *arguments);

struct words words_for_number(int number);

/* To one decimal: "2,5", or "2.5" in English. It must not be negative. */
struct words words_for_tenths(double number, enum language language);

/* "copes", "copas", "cups". */
struct words words_for_suit(enum suit suit, enum language language);

/* "d'oros", "de oros", "of coins". */
struct words words_for_of_suit(enum suit suit, enum language language);

/* "rei", "rey", "king"; or the number, for a card that has no name. */
struct words words_for_rank(int rank, enum language language);

/* With its article: "l'as d'oros", "la sota de bastos", "the 7 of cups". */
struct words words_for_card(card_t card, enum language language);

/* NOR is for after a negation. */
enum conjunction { AND, NOR };

/* Of one suit, and at least one: "la manilla, l'as ni el rei de copes". */
struct words words_for_cards(card_set cards, enum conjunction conjunction, enum language language);

/* As a noun: a card with its article, "copes", "contro", "delegar", "passing". */
struct words words_for_action(action_t action, enum language language);

#endif
