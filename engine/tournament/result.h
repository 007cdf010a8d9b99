/* What one match is worth to each side, once caps, byes and forfeits are taken into account. */
#ifndef ENGINE_TOURNAMENT_RESULT_H
#define ENGINE_TOURNAMENT_RESULT_H

#include "engine/tournament/tournament.h"

enum { HALVES_FOR_A_DRAW = 1, HALVES_FOR_A_WIN = 2 };

struct match_result {
    enum outcome outcome;
    int half_wins[2]; /* by the score before the cap: 130 beats 125, though both are recorded 121 */
    int match_points[2];
    int score[2]; /* as recorded */
    int games[2];
    bool forfeited[2];
};

/* All zeros while it is pending. The match must be one that tournament_check() allows. */
struct match_result tournament_result(const struct tournament *tournament,
                                      const struct tournament_match *match);

/* NO_ENTRANT if it is pending or drawn, or both sides forfeited. */
int tournament_winner(const struct tournament *tournament, const struct tournament_match *match);

#endif
