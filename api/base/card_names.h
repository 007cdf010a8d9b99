/* What the suits and the counting cards are called, in each language. */
#ifndef API_BASE_CARD_NAMES_H
#define API_BASE_CARD_NAMES_H

#include "api/base/language.h"
#include "engine/rules/card.h"

/* "copes", "copas", "cups". */
const char *suit_name(enum suit suit, enum language language);

/* What joins a card to its suit: "d'", "de ", "of ". */
const char *suit_preposition(enum suit suit, enum language language);

/* "rei", "rey", "king". The rank must be SOTA or above. */
const char *rank_name(int rank, enum language language);

#endif
