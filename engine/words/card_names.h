/* What the suits and the counting cards are called, in each language. */
#ifndef ENGINE_WORDS_CARD_NAMES_H
#define ENGINE_WORDS_CARD_NAMES_H

#include "engine/rules/card.h"
#include "engine/words/language.h"

/* "copes", "copas", "cups". */
const char *suit_name(enum suit suit, enum language language);

/* What joins a card to its suit: "d'", "de ", "of ". */
const char *suit_preposition(enum suit suit, enum language language);

/* "rei", "rey", "king". The rank must be SOTA or above. */
const char *rank_name(int rank, enum language language);

/* In Catalan and in Spanish. */
static inline bool rank_is_feminine(int rank)
{
    return rank == SOTA || rank == MANILLA;
}

#endif
