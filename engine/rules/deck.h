/* Shuffling and dealing. docs/fair-deals.md specifies both, so neither may change. */
#ifndef ENGINE_RULES_DECK_H
#define ENGINE_RULES_DECK_H

#include "engine/rules/card.h"

struct deck {
    card_t cards[DECK_SIZE]; /* the top card first */
};

/* An endless supply of uniformly random bytes. */
struct byte_source {
    uint8_t (*next)(void *state);
    void *state;
};

/* A uniform number below `bound`, which is 1 to 256. */
int deck_draw(struct byte_source source, int bound);

struct deck deck_shuffled(struct byte_source source);

/* Whether it holds each card exactly once. */
bool deck_is_whole(const struct deck *deck);

/* Four cards at a time, starting on the dealer's right. */
void deck_deal(const struct deck *deck, int dealer, card_set held[SEATS]);

#endif
