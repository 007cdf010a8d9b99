/* Deals that anyone can check. docs/fair-deals.md specifies every byte, so none may change. */
#ifndef API_GAME_DEAL_H
#define API_GAME_DEAL_H

#include "engine/table/table.h"

struct deal {
    struct deck deck;
    uint8_t first_dealer; /* used for a game's first hand only */
};

/* A seed from the system's random source, unrelated to any other, with its commitment. */
struct sealed_seed deal_new_seed(void);

/* The seed of a table's hand, counted from 1: a new one, or the one that it shares with others. */
struct sealed_seed deal_seed_for(const struct arrangement *arrangement, int hand_number);

/* Computes the commitment from the seed. */
void deal_seal(struct sealed_seed *sealed);

struct deal deal_from(const struct deal_proof *proof);

#endif
