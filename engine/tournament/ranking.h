/* The standings of a tournament that has been checked, for pairing to build on. */
#ifndef ENGINE_TOURNAMENT_RANKING_H
#define ENGINE_TOURNAMENT_RANKING_H

#include "engine/tournament/standings.h"
#include "engine/tournament/workspace.h"

/* As tournament_standings(). */
void ranking_overall(const struct tournament *tournament, struct workspace workspace,
                     struct standing *rows);

/* The same for FORMAT_GROUPS, as they were before any match of the bracket. */
void ranking_after_groups(const struct tournament *tournament, struct workspace workspace,
                          struct standing *rows);

#endif
