/*
 * From the groups to the bracket. The best of each group go on. If they are not a power of two, the
 * next best across the groups fill the bracket, unless they have no match points: those places stay
 * empty, as byes. All are seeded in the order of the standings.
 *
 * Group-mates are then moved to meet as late as trading places can make it. Nobody gains or loses
 * a bye, and a group's winner stays among its like: seeds 1 and 2, 3 and 4, 5 to 8, and so on.
 */
#ifndef ENGINE_TOURNAMENT_GROUPS_H
#define ENGINE_TOURNAMENT_GROUPS_H

#include "engine/tournament/knockout.h"

/* As tournament_draw_groups(). */
void groups_draw(const struct tournament *tournament, struct workspace workspace, int *groups);

/* The first round of the knockout, which is to be this round. */
struct bracket groups_bracket(const struct tournament *tournament, int round,
                              struct workspace *workspace);

#endif
