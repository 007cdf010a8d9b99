/* The round being paired, as each format sees it. */
#ifndef ENGINE_TOURNAMENT_ROUND_H
#define ENGINE_TOURNAMENT_ROUND_H

#include "engine/tournament/pairing.h"
#include "engine/tournament/result.h"
#include "engine/tournament/workspace.h"

struct round {
    const struct tournament *tournament;
    int number;
    const bool *placed; /* for each entrant, whether it has a match in this round already */
    bool begun;         /* whether anybody has */
    struct pairing *pairing;
};

/* Either side may be NO_ENTRANT, which gives the other a bye. */
static inline void round_add(const struct round *round, int first, int second, int slot)
{
    struct tournament_match match = {
        .round = round->number, .sides = {first, second}, .slot = slot};
    if (first == NO_ENTRANT || second == NO_ENTRANT) {
        match.sides[0] = first == NO_ENTRANT ? second : first;
        match.sides[1] = NO_ENTRANT;
        match.outcome = OUTCOME_BYE;
    }
    match.outcome = tournament_result(round->tournament, &match).outcome;
    round->pairing->matches[round->pairing->count++] = match;
}

#endif
