/*
 * A bracket is the smallest power of two that holds its entrants. The first two seeds can meet only
 * in the final, the first four from the semi-finals, and so on; the best seeds get the byes.
 *
 * Later rounds follow from the slots of the matches stored. If both sides forfeit, whoever was to
 * meet the winner has a bye. A match set by hand takes its slot, and those whom it displaces go
 * where its sides would have been.
 */
#ifndef ENGINE_TOURNAMENT_KNOCKOUT_H
#define ENGINE_TOURNAMENT_KNOCKOUT_H

#include "engine/tournament/round.h"

/* One round's places from top to bottom: 0 meets 1, 2 meets 3. An empty one has NO_ENTRANT. */
struct bracket {
    int *places;
    int size;
};

/* The rounds that so many take. */
int knockout_rounds(int entrant_count);

/* The first round of these, the best first. The places come from the workspace, as below. */
struct bracket knockout_seed(const int *seeded, int count, struct workspace *workspace);

/* The first round of FORMAT_KNOCKOUT: all who are in, by their seeds and then by lot. */
struct bracket knockout_draw(const struct tournament *tournament, struct workspace *workspace);

/* The winners of a round, or the first side while a match is pending. None after a final. */
struct bracket knockout_winners(const struct tournament *tournament, int round,
                                struct workspace *workspace);

/* The rounds that it has left, this one included: none if nobody in it is still there to play. */
int knockout_rounds_left(const struct tournament *tournament, struct bracket bracket, int round);

/* False if a match that the round has already is in no slot of it, or is a bye too many. */
bool knockout_pair(const struct round *round, struct bracket bracket);

#endif
