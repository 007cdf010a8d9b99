/* Points that a team can count on without a search. Both are for positions between tricks. */
#ifndef ENGINE_SOLVER_SURE_H
#define ENGINE_SOLVER_SURE_H

#include "engine/solver/position.h"

/* What the seat's team takes, however anyone plays, with the trumps that no opponent can beat. */
struct bound sure_from_trumps(const struct position *position, int seat);

/* What the leader adds to that by cashing the top cards of the other suits. */
struct bound sure_from_cashing(const struct position *position, int leader);

#endif
