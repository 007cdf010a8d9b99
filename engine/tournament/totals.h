/* Adding up the matches and penalties, and the value of each tie-break that follows from them. */
#ifndef ENGINE_TOURNAMENT_TOTALS_H
#define ENGINE_TOURNAMENT_TOTALS_H

#include "engine/tournament/standings.h"
#include "engine/tournament/workspace.h"

enum counting { COUNT_ALL, COUNT_GROUP_STAGE, COUNT_GROUP_STAGE_WITHOUT_BYES };

struct scoreboard {
    const struct tournament *tournament;
    enum counting counting;
    struct totals *totals; /* for each entrant */
    bool odd_groups[MAX_GROUPS + 1];
};

/* Takes its totals from the workspace. */
struct scoreboard scoreboard_count(const struct tournament *tournament, enum counting counting,
                                   struct workspace *workspace);

/* Gives each entrant's value. Entrants with the same number in `ties` are tied so far. */
void scoreboard_values(const struct scoreboard *board, enum tie_break tie_break, const int *ties,
                       struct workspace workspace, int64_t *values);

#endif
