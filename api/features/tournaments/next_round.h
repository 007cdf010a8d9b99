/* Having the engine pair, and storing what it says. */
#ifndef API_FEATURES_TOURNAMENTS_NEXT_ROUND_H
#define API_FEATURES_TOURNAMENTS_NEXT_ROUND_H

#include "api/features/tournaments/change.h"

/* What to do about a Swiss that has too few pairs for its rounds, as its first is paired. */
enum small_field { SMALL_FIELD_REFUSED, SMALL_FIELD_REPEATS, SMALL_FIELD_SHORTENED };

/* If the engine refuses, nothing has been written. */
enum error next_round_pair(struct change *change, int round, enum small_field small_field);

/* Each takes the first table that is free in the round. */
enum error next_round_store(struct change *change, const struct tournament_match *matches,
                            int count);

/* Pairs those who are in the latest round, have no match, and are not marked as sitting out. */
enum error next_round_complete(struct change *change);

#endif
