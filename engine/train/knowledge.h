/* What a seat can deduce about the cards that it does not see, and the odds that follow. */
#ifndef ENGINE_TRAIN_KNOWLEDGE_H
#define ENGINE_TRAIN_KNOWLEDGE_H

#include "engine/rules/hand.h"

struct knowledge {
    const struct hand_public *open;
    uint8_t seat;
    card_set cards;
    card_set unseen;          /* held by the other three */
    card_set possible[SEATS]; /* what each may hold: it never leaves out a card that they do */
};

/* A trump must have been named. The result points to `open`. */
struct knowledge knowledge_of(const struct hand_public *open, int seat, card_set cards);

/* The chance that another seat holds at least one of these cards. */
float knowledge_holds(const struct knowledge *known, int seat, card_set cards);

/* The chance that another seat has none of `suit_led` and holds one of `trumps`. */
float knowledge_trumps(const struct knowledge *known, int seat, card_set suit_led, card_set trumps);

#endif
