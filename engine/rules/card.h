/* The 48 cards, sets of them, and the four seats that hold them. */
#ifndef ENGINE_RULES_CARD_H
#define ENGINE_RULES_CARD_H

#include <stdbool.h>
#include <stdint.h>

#include "engine/rules/bits.h"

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
#define SOTAS_AND_CAVALLS ((card_set)0x180180180180)
#define MANILLES ((card_set)0x800800800800)
#define TWOS ((card_set)0x001001001001)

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
#define SUIT 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5
    static const uint8_t points[DECK_SIZE] = {SUIT, SUIT, SUIT, SUIT};
#undef SUIT
    return points[card];
}

static inline card_set set_of(card_t card)
{
    return (card_set)1 << card;
}

/* Empty for BOTIFARRA, so that "the trumps" needs no special case. */
static inline card_set set_of_suit(enum suit suit)
{
    static const card_set suits[] = {0xfff, 0xfff000, 0xfff000000, 0xfff000000000, 0};
    return suits[suit];
}

/* The card's whole suit. */
static inline card_set set_of_suit_of(card_t card)
{
#define TWELVE(set) set, set, set, set, set, set, set, set, set, set, set, set
    static const card_set suits[DECK_SIZE] = {TWELVE(0xfff), TWELVE(0xfff000), TWELVE(0xfff000000),
                                              TWELVE(0xfff000000000)};
#undef TWELVE
    return suits[card];
}

/* The cards of the same suit that outrank this one. */
static inline card_set set_above(card_t card)
{
    return set_of_suit_of(card) & (~(card_set)1 << card);
}

/* The cards of the same suit that this one outranks. */
static inline card_set set_below(card_t card)
{
    return set_of_suit_of(card) & (set_of(card) - 1);
}

static inline bool set_has(card_set set, card_t card)
{
    return (set >> card) & 1;
}

static inline int set_count(card_set set)
{
    return bits_count(set);
}

/* The member that has `n` members below it. There must be one. */
static inline card_t set_nth(card_set set, int n)
{
    return (card_t)bits_nth(set, n);
}

/* The set or nothing, with no branch: the processor cannot predict what the cards will be. */
static inline card_set set_if(bool condition, card_set set)
{
    return set & -(card_set)condition;
}

/* `preferred`, or `fallback` if that is empty. */
static inline card_set set_or_else(card_set preferred, card_set fallback)
{
    return preferred ? preferred : fallback;
}

static inline card_set set_lowest_of_each_suit(card_set set)
{
    /* The manilles stop a borrow from running into the next suit. */
    return set & ~((set | MANILLES) - TWOS);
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
