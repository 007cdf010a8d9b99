/* Putting entrants in order: by any keys, by lot, and for a draw. */
#ifndef ENGINE_TOURNAMENT_ORDER_H
#define ENGINE_TOURNAMENT_ORDER_H

#include "engine/tournament/workspace.h"

/* Sorts entrants by `keys[entrant]`, the highest first. Equals keep their order. */
void order_by_keys(int *entrants, int count, const int64_t *keys, struct workspace workspace);

/* A number that the tournament's seed gives an entrant for good. Never negative. */
int64_t order_lot(const struct tournament *tournament, int entrant);

/* The seeded in order, and then the rest by lot. */
void order_for_draw(const struct tournament *tournament, int *entrants, int count,
                    struct workspace workspace);

#endif
