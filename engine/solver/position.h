/* What a search looks at, and what it finds. */
#ifndef ENGINE_SOLVER_POSITION_H
#define ENGINE_SOLVER_POSITION_H

#include "engine/rules/trick.h"

#define SMALL_CARDS (ALL_CARDS & ~COUNTING_CARDS)

/* The places in a trick. */
enum { FIRST, SECOND, THIRD, FOURTH };

struct position {
    card_set held[SEATS];
    card_set live; /* held, or in the trick in play */
    enum suit trump;
    enum variant variant;
    int tricks; /* left, counting the one in play */
    int pot;    /* what they are worth */
};

/*
 * The team to play takes at least, or at most, `points` of the pot. The proof looked at the rank of
 * no small card outside `ranked`, so it also holds with those shuffled within their suits.
 */
struct bound {
    card_set ranked; /* with any card, all the small ones above it */
    int points;
};

static inline int greater(int a, int b)
{
    return a > b ? a : b;
}

static inline int lesser(int a, int b)
{
    return a < b ? a : b;
}

/* What joins `ranked` when the rank of this card matters. Empty for a counting card. */
static inline card_set ranked_from(card_t card)
{
    return set_of_suit_of(card) & SMALL_CARDS & (ALL_CARDS << card);
}

static inline card_set position_unplayed(const struct position *position)
{
    return position->held[0] | position->held[1] | position->held[2] | position->held[3];
}

/* The cards that could take this trick, as a number that puts trumps above the suit led. */
static inline card_set power_of(card_set cards, enum suit led, enum suit trump)
{
    card_set trumps = (cards & set_of_suit(trump)) >> trump * RANKS;
    return (cards & set_of_suit(led)) >> led * RANKS | trumps << RANKS;
}

/* The points of cards that are all of one suit. */
static inline int suit_points(card_set cards, int suit)
{
#define WITH_SOTA(n) n, (n) + 1
#define WITH_CAVALL(n) WITH_SOTA(n), WITH_SOTA((n) + 2)
#define WITH_REI(n) WITH_CAVALL(n), WITH_CAVALL((n) + 3)
    static const uint8_t points[] = {WITH_REI(0), WITH_REI(4), WITH_REI(5), WITH_REI(9)};
#undef WITH_REI
#undef WITH_CAVALL
#undef WITH_SOTA
    return points[cards >> (suit * RANKS + SOTA)];
}

#endif
