/*
 * All play all, in the whole field or in each group. An odd one has a bye as one more opponent.
 *
 * Left alone, the rounds are those of the circle method, and the first side, at home, alternates.
 * But each is found as a matching of the meetings still owed, so a late entry, a round sat out or a
 * match set by hand only puts meetings off, to more rounds at the end. Whoever withdraws stays in
 * the calendar, and forfeits.
 */
#ifndef ENGINE_TOURNAMENT_ROUND_ROBIN_H
#define ENGINE_TOURNAMENT_ROUND_ROBIN_H

#include "engine/tournament/round.h"

/* For each entrant, whether it is in the calendar: all but those who left before any match. */
const bool *round_robin_members(const struct tournament *tournament, struct workspace *workspace);

/* The fewest that can hold the meetings still owed. */
int round_robin_rounds_left(const struct tournament *tournament, struct workspace workspace);

void round_robin_pair(const struct round *round, struct workspace workspace);

#endif
