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

/* Where a rated game leaves the person who began it in that seat. False if it earns nothing. */
bool game_rating_after(const struct transcript *game, const struct rating before[SEATS], int seat,
                       struct rating *after);

#endif
