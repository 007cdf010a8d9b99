/*
 * Keeps a small Swiss from a dead end. After three careless rounds, six entrants can be left as two
 * threes who have only each other to meet.
 *
 * Whether the rounds to come can all be paired is an edge colouring, for which no quick exact
 * method is known. It is settled by finding such rounds, in a random walk of bounded length.
 */
#ifndef ENGINE_TOURNAMENT_LOOKAHEAD_H
#define ENGINE_TOURNAMENT_LOOKAHEAD_H

#include "engine/tournament/matching.h"

/*
 * A larger field needs none. Each has yet to meet half of it even in the last of MAX_SWISS_ROUNDS,
 * so by Dirac's theorem there is always a pairing with no repeat.
 */
enum { MAX_LOOKAHEAD_VERTICES = 64 };

/* Each set has a bit for each vertex. The first vertices are those of the round being paired. */
struct lookahead {
    uint64_t unmet[MAX_LOOKAHEAD_VERTICES];
    uint64_t later; /* those who play the rounds after this one: an even number */
    int rounds;     /* how many those are */
    uint64_t seed;
};

/*
 * `mates` is the graph's cheapest matching, and repeats no meeting. If it leads to a repeat, it is
 * replaced by the cheapest found of those that put one off longest. True if none need come.
 */
bool lookahead_steer(const struct lookahead *lookahead, const struct graph *graph, int *mates);

#endif
