/* The 48 cards, sets of them, and the four seats that hold them. */
#ifndef ENGINE_RULES_CARD_H
#define ENGINE_RULES_CARD_H

#include <stdbool.h>
#include <stdint.h>

enum { SEATS = 4, TEAMS = 2, SUITS = 4, RANKS = 12, DECK_SIZE = 48, HAND_SIZE = 12 };

/* Nobody, or a spectator. */
enum { NO_SEAT = 0xff };

/* A trump is one of the four suits, or BOTIFARRA for none. */
enum suit { OROS, COPES, ESPASES, BASTOS, BOTIFARRA };

/* Ranks 0 to 6 are the numbers 2 to 8; these five count points. */
enum rank { SOTA = 7, CAVALL, REI, AS, MANILLA };

/* suit * RANKS + rank, so that within a suit the stronger card is the greater. */
typedef uint8_t card_t;

/* Bit n stands for card n. */
typedef uint64_t card_set;

#define ALL_CARDS ((card_set)0xffffffffffff)
#define COUNTING_CARDS ((card_set)0xf80f80f80f80)

static inline card_t card_make(int suit, int rank)
{
    return (card_t)(suit * RANKS + rank);
}

static inline enum suit card_suit(card_t card)
{
    return (enum suit)(card / RANKS);
}

static inline int card_rank(card_t card)
{
    return card % RANKS;
}

static inline int card_points(card_t card)
{
    return card_rank(card) >= SOTA ? card_rank(card) - SOTA + 1 : 0;
}

static inline card_set set_of(card_t card)
{
    return (card_set)1 << card;
}

/* Empty for BOTIFARRA, so that "the trumps" needs no special case. */
static inline card_set set_of_suit(enum suit suit)
{
    return ((card_set)0xfff << (suit * RANKS)) & ALL_CARDS;
}

/* The cards of the same suit that outrank this one. */
static inline card_set set_above(card_t card)
{
    return set_of_suit(card_suit(card)) & ~(set_of(card) * 2 - 1);
}

static inline bool set_has(card_set set, card_t card)
{
    return (set >> card) & 1;
}

static inline int set_count(card_set set)
{
    return __builtin_popcountll(set);
}

/* The set must not be empty. */
static inline card_t set_lowest(card_set set)
{
    return (card_t)__builtin_ctzll(set);
}

/* The set must not be empty. */
static inline card_t set_highest(card_set set)
{
    return (card_t)(63 - __builtin_clzll(set));
}

/* Play runs anticlockwise, so the next to play sits on the right. */
static inline uint8_t seat_right(int seat)
{
    return (uint8_t)((seat + 1) & (SEATS - 1));
}

static inline uint8_t seat_partner(int seat)
{
    return (uint8_t)(seat ^ 2);
}

static inline int seat_team(int seat)
{
    return seat & 1;
}

#endif
