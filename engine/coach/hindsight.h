/* The best that one decision could have done with every card face up. */
#ifndef ENGINE_COACH_HINDSIGHT_H
#define ENGINE_COACH_HINDSIGHT_H

#include "engine/solver/solver.h"

/* Points are those that the seat's team ends the hand with, if all four then play their best. */
struct hindsight {
    action_t best;
    uint8_t best_points;
    uint8_t points; /* after the action taken */
};

/*
 * It comes in with the action taken as its best, and leaves with a better one if there is any.
 * The solver's work is taken from `nodes_left`. False if that ran out.
 */
bool hindsight_improve(struct hindsight *hindsight, const struct hand *position,
                       struct solver *solver, uint64_t *nodes_left);

#endif
