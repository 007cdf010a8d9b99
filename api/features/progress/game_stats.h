/* What an ended game earns each person. docs/history.md states these rules for players. */
#ifndef API_FEATURES_PROGRESS_GAME_STATS_H
#define API_FEATURES_PROGRESS_GAME_STATS_H

#include "api/features/progress/rating.h"
#include "api/store/transcript.h"

struct attempts {
    int made;
    int won;
};

/* One game's part in a person's progress. */
struct game_stats {
    bool played; /* if not, the game does not count for them */
    bool won;
    bool drawn;
    int hands;
    int points; /* of the 72 in each */
    int scored;
    int conceded;
    struct attempts declared;
    struct attempts doubled;
};

/* For whoever had the seat at the end. */
struct game_stats game_stats_of(const struct transcript *game, int seat);

/* Whether the game was rated, and the person who began it in that seat did not see it out. */
bool game_walked_out(const struct transcript *game, int seat);

/*
 * These two are for a rated game, and for whoever began it in `seats`: a bit for one player's, or
 * for each of a pair's.
 */

/* The team that won, or a DRAW; but always their opponents if one of them walked out. */
int game_winner_for(const struct transcript *game, unsigned seats);

/* False if they did not lose, and a bot played it for one of them. */
bool game_moves_rating(const struct transcript *game, unsigned seats);

#endif
