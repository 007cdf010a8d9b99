/* The coach's advice: the expert's search, made longer, and the same each time that it is asked. */
#ifndef ENGINE_COACH_COUNSEL_H
#define ENGINE_COACH_COUNSEL_H

#include "engine/coach/advice.h"

/* It depends on the outlook alone, so a review never contradicts the hint of the same turn. */
void counsel_for(const struct outlook *outlook, struct advice *advice);

/* For twelve cards: the dealer's outlook, or that of a partner who has been delegated to. */
struct outlook counsel_declarer(const struct rules *rules, const struct game *game, card_set cards,
                                bool delegated);

#endif
