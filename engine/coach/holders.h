/* Who probably holds each manilla and as, from the deals that the search drew. */
#ifndef ENGINE_COACH_HOLDERS_H
#define ENGINE_COACH_HOLDERS_H

#include "engine/coach/situation.h"

#define TOP_CARDS (MANILLES | MANILLES >> 1)

struct holders {
    int deals;
    int counts[DECK_SIZE][SEATS]; /* for TOP_CARDS */
};

void holders_add(struct holders *holders, const card_set held[SEATS]);

/* For one of TOP_CARDS that is unseen. In hundredths: 0 or 100 only if the rules make it certain.
 */
int holders_chance(const struct holders *holders, const struct situation *situation, card_t card,
                   int seat);

#endif
