/* A tournament that keeps its own entrants and matches, as the server's database would. */
#ifndef TESTS_UNIT_CHAMPIONSHIP_H
#define TESTS_UNIT_CHAMPIONSHIP_H

#include "engine/rules/rng.h"
#include "engine/tournament/pairing.h"
#include "engine/tournament/standings.h"

struct championship {
    struct tournament tournament;
    struct entrant *entrants;
    struct tournament_match *matches;
    struct standing *rows;
    struct pairing pairing; /* the latest; its matches are the last of those above */
    void *workspace;        /* of just the size asked for, so that the sanitizer guards its end */
    struct rng rng;
};

/* `seed` is for the lots and the results. A few more entrants can be added. */
struct championship championship_of(struct regulations regulations, int entrants, uint64_t seed);

struct championship championship_swiss(int entrants, int rounds, uint64_t seed);

void championship_free(struct championship *championship);

/* A late entry, from the next round. */
int championship_enter(struct championship *championship);

/* Makes entrant 0 the first seed, and so on. */
void championship_seed_in_order(struct championship *championship);

/* Draws and stores the groups. */
enum tournament_error championship_draw_groups(struct championship *championship);

/* Stores a match that is pending, or a bye. */
struct tournament_match *championship_add(struct championship *championship, int round, int first,
                                          int second);

/* Stores a match that has been played. */
struct tournament_match *championship_add_played(struct championship *championship, int round,
                                                 int first, int second, int scored, int conceded);

/* Pairs the round, and stores its matches. */
enum tournament_error championship_pair(struct championship *championship, int round);

enum results { RESULTS_RANDOM, RESULTS_MANY_DRAWN, RESULTS_ALL_DRAWN, RESULTS_LOWER_INDEX_WINS };

/* Gives every pending match a result. */
void championship_play(struct championship *championship, enum results results);

/* These abort if the tournament is refused. */
const struct standing *championship_standings(struct championship *championship);
struct tournament_progress championship_progress(struct championship *championship);

/* In the rows last worked out. */
const struct standing *championship_row(const struct championship *championship, int entrant);

/* How often two have been paired. `other` may be NO_ENTRANT, for byes. */
int championship_meetings(const struct championship *championship, int one, int other);

/* NULL if it has none in that round. */
struct tournament_match *championship_match(struct championship *championship, int round,
                                            int entrant);

#endif
