/* What an ended game earns each person. docs/history.md states these rules for players. */
#ifndef API_LIVE_CREDIT_H
#define API_LIVE_CREDIT_H

#include "api/live/skill.h"
#include "api/live/transcript.h"

struct attempts {
    int made;
    int won;
};

/* One game's part in a person's progress. */
struct credit {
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
struct credit credit_for_seat(const struct transcript *game, int seat);

/* Whether the game was rated, and the person who began it in that seat did not see it out. */
bool credit_walked_out(const struct transcript *game, int seat);

/* Where a rated game leaves the person who began it in that seat. False if it earns nothing. */
bool credit_skill(const struct transcript *game, const struct skill before[SEATS], int seat,
                  struct skill *after);

#endif
