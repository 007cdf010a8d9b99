/*
 * A Swiss round is the cheapest matching of those present, with one more vertex for the bye if they
 * are odd. Each of these outweighs all that follow it:
 *
 *   1. No meeting or bye is repeated. A match that was forfeited was still a meeting.
 *   2. In a small field, the rounds to come need repeat none either (lookahead.h).
 *   3. The bye goes to one who has missed the fewest games, by entering late, sitting out or a
 *      forfeit on either side. Otherwise staying away would sink a pair to where byes are given.
 *   4. Among those, it goes to one with the fewest wins.
 *   5. Opponents have the same wins, a draw being half: the least sum of squared differences.
 *   6. Opponents are neighbours in the standings, and the bye is at the foot, as far as trading
 *      opponents between two tables can make it so.
 *
 * In the first round, the top half of the draw meets the bottom half.
 */
#ifndef ENGINE_TOURNAMENT_SWISS_H
#define ENGINE_TOURNAMENT_SWISS_H

#include "engine/tournament/round.h"

void swiss_pair(const struct round *round, struct workspace workspace);

#endif
