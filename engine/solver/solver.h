/* Exact play with every card face up. docs/solver.md gives the method and the costs. */
#ifndef ENGINE_SOLVER_SOLVER_H
#define ENGINE_SOLVER_SOLVER_H

#include <stddef.h>

#include "engine/rules/hand.h"

/* In place of points: the cap on work came first. */
enum { SOLVER_GAVE_UP = -1 };

#define SOLVER_NO_CAP UINT64_MAX

/* For one thread at a time. */
struct solver {
    void *memory;
    size_t size;
    uint64_t nodes; /* the cards tried since solver_start(), for the caller to read */
};

/*
 * Clears `memory`, of any size and alignment, and keeps in it what searches learn. That stays true
 * for any deal, trump and variant, so start once and solve many positions.
 */
void solver_start(struct solver *solver, void *memory, size_t size);

/* A good size of memory for positions with this many tricks left. */
size_t solver_memory_for(int tricks);

/*
 * Both take a hand in play, between tricks or within one, and try at most `max_nodes` cards.
 * Points are those of the 72 that the team to play ends the hand with, counting what it has
 * already taken, when all four play their best.
 */

/* The points, or SOLVER_GAVE_UP. */
int solver_best(struct solver *solver, const struct hand *hand, uint64_t max_nodes);

/* Also sets points[card] for each legal card, and no other. Ignore them if it gave up. */
int solver_each_card(struct solver *solver, const struct hand *hand, uint64_t max_nodes,
                     int points[DECK_SIZE]);

#endif
