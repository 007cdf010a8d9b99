/* What each legal action is worth to the seat to act, by the expert's search, and why. */
#ifndef ENGINE_COACH_ADVICE_H
#define ENGINE_COACH_ADVICE_H

#include "engine/coach/ranking.h"
#include "engine/coach/reasons.h"

struct advice {
    action_t choice; /* it may have less gain than another, for a custom or the game's score */
    int count;
    struct appraisal appraisals[HAND_SIZE]; /* every legal action: the choice, then by gain */
    /* For each of those. Unless it is alone, the choice's first is in favour, and any other's first
     * is against. */
    struct reasons reasons[HAND_SIZE];
    int rival; /* the place of the best real alternative; 0 if nothing else is legal */

    int holding_count;
    struct holding {
        card_t card;        /* an unseen manilla or as */
        int chances[SEATS]; /* as a reason's */
    } holdings[2 * SUITS];
};

/* The same outlook, effort and rng give the same advice. */
void advice_for(const struct outlook *outlook, int effort, struct rng *rng, struct advice *advice);

/* The place of a legal action in `appraisals`. */
int advice_place(const struct advice *advice, action_t action);

/*
 * Why the choice rather than the action at `place`, as a review says it: what is against that
 * action or, for the choice itself, what is in its favour.
 */
struct reasons advice_lesson(const struct advice *advice, int place);

#endif
