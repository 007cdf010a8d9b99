#include "engine/tournament/tournament.h"

struct regulations regulations_default(enum format format)
{
    return (struct regulations){
        .format = format,
        .rounds = 5,
        .legs = 1,
        .groups = 2,
        .qualifiers = 2,
        .games_per_match = 1,
        .bye_score = {101, 0},
        .forfeit_score = {101, 0},
        .win_points = 2,
        .draw_points = 1,
        .tie_breaks = {TIE_BREAK_WINS, TIE_BREAK_POINT_DIFFERENCE, TIE_BREAK_POINTS_SCORED},
    };
}

/* A byte for each two entrants, some arrays as long as the field, and those of a fixed size. */
size_t tournament_workspace_size(int entrant_count)
{
    bool allowed = entrant_count >= 0 && entrant_count <= MAX_ENTRANTS;
    size_t count = allowed ? (size_t)entrant_count + 1 : 1;
    return count * count + count * 512 + 16384;
}

int tournament_last_round(const struct tournament *tournament)
{
    int last = 0;
    for (int i = 0; i < tournament->match_count; i++) {
        if (tournament->matches[i].round > last)
            last = tournament->matches[i].round;
    }
    return last;
}

int tournament_first_knockout_round(const struct tournament *tournament)
{
    int first = 0;
    for (int i = 0; i < tournament->match_count; i++) {
        const struct tournament_match *match = &tournament->matches[i];
        if (match->slot && (first == 0 || match->round < first))
            first = match->round;
    }
    return first;
}
