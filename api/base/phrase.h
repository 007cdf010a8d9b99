/* Explanations in the reader's language, and the names of cards and suits that go in them. */
#ifndef API_BASE_PHRASE_H
#define API_BASE_PHRASE_H

#include "api/base/language.h"
#include "engine/rules/card.h"

/* A code that never changes, and its wording, in which {0} to {9} stand for arguments. */
struct phrase {
    const char *code;
    const char *text[LANGUAGE_COUNT];
};

/* A short text, returned by value. */
struct words {
    char text[48];
};

/* A new {code, text}, whose text starts with a capital. */
json_t *phrase_json(const struct phrase *phrase, enum language language,
                    const struct words *arguments);

struct words words_for_number(int number);

/* "copes", "copas", "cups". */
struct words words_for_suit(enum suit suit, enum language language);

/* "rei", "rey", "king"; or the number, for a card that has no name. */
struct words words_for_rank(int rank, enum language language);

/* With its article: "l'as d'oros", "la sota de bastos", "the 7 of cups". */
struct words words_for_card(card_t card, enum language language);

#endif
