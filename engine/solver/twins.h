/*
 * Cards of one hand and suit with no card in play between them take the same tricks. Of small
 * twins, any one will do. Of counting twins, one will do only if it is known who takes the trick.
 */
#ifndef ENGINE_SOLVER_TWINS_H
#define ENGINE_SOLVER_TWINS_H

#include "engine/solver/position.h"

/* Those of `cards` that have a twin just below, looking only at the ranks of `band`. */
static inline card_set twins_within(card_set band, card_set cards, card_set in_play)
{
    /* A carry runs up from each card through the gaps, and stops at the next card in play. */
    card_set climbing = band & ~MANILLES;
    return (((cards & climbing) << 1) + (climbing & ~in_play)) & cards & band;
}

/* The twins for which `card` stands. */
static inline card_set twins_above(card_t card, card_set twins, card_set in_play)
{
    card_set others = in_play & ~twins & set_above(card);
    return twins & set_above(card) & ((others & -others) - 1);
}

/* Those of `cards` that can do no better than a counting twin. */
card_set twins_outdone(const struct position *position, const struct trick *trick, card_set cards,
                       card_set in_play);

#endif
