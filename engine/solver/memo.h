/*
 * The transposition table, for positions between tricks. A slot is for one shape: the leader, the
 * rules, who holds the counting cards in order of rank, and how many small cards of each suit each
 * seat has. Each bound in it names the holders of only the small cards whose rank mattered, and
 * what the counting cards were worth.
 */
#ifndef ENGINE_SOLVER_MEMO_H
#define ENGINE_SOLVER_MEMO_H

#include <stddef.h>

#include "engine/solver/position.h"

enum { SMALL_SETS = 1 << SOTA, COUNTING_SETS = 1 << (RANKS - SOTA), NO_CARD = 63 };

/* Some of one suit's small cards. */
struct small_code {
    uint64_t highest; /* byte n: the ranks from the nth highest card upwards */
    uint16_t holders; /* two bits a card, the highest first */
    uint16_t lengths; /* three bits a seat */
    uint16_t mask;    /* the bits of `holders` in use */
};

/* Some of one suit's counting cards. */
struct counting_code {
    uint16_t holders;  /* two bits a card, under a leading 1 */
    uint16_t worth;    /* a bit for each point, in 5 bits for the highest card, 4 for the next... */
    uint16_t loadable; /* with carrego, how many are the sota and cavall; in the suit's own bits */
};

struct memo {
    struct memo_slot *slots;
    size_t pairs;
    uint64_t rules;
    /* For each suit, by the cards that are left in it. */
    struct small_code small[SUITS][SMALL_SETS];
    struct counting_code counting[SUITS][COUNTING_SETS];
};

/* Whole, not hashed: two positions are never mistaken for each other. */
struct memo_key {
    uint64_t counting;
    uint64_t lengths; /* and the leader and the rules */
    uint64_t holders;
    uint64_t worth;
    card_set live;
    struct memo_slot *pair;
};

/* `memory` must be all zeros, or as another memo left it. It serves `root` and what follows it. */
void memo_open(struct memo *memo, void *memory, size_t size, const struct position *root);

/* Also starts to fetch the key's slots from memory. */
struct memo_key memo_key(const struct memo *memo, card_set live, int leader);

/* Whether it knows if the leader's team takes `goal`. If not, it may have a lead to suggest. */
bool memo_find(const struct memo *memo, const struct memo_key *key, int goal, struct bound *bound,
               card_t *lead);

/* `lead` reached the bound, which is a least; with NO_CARD it is a most. */
void memo_keep(const struct memo *memo, const struct memo_key *key, int tricks, struct bound bound,
               card_t lead);

#endif
