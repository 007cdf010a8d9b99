/* What each legal action is worth to the seat to act, by the expert's search. */
#ifndef ENGINE_BOT_ADVICE_H
#define ENGINE_BOT_ADVICE_H

#include "engine/bot/outlook.h"
#include "engine/rules/rng.h"

/* Effort is counted in work, not time. This much is one of the expert's moves: about 5 ms. */
enum { EXPERT_EFFORT = 100 };

/* The figures are for the seat's team, and are means over the deals that were tried. */
struct appraisal {
    action_t action;
    float points; /* of the hand's 72, with those already taken */
    float gain;   /* its score for the hand less the other team's, with the multiplier */
    float error;  /* the standard error of the difference between this gain and the choice's */
};

struct advice {
    action_t choice; /* it may have less gain than another, for a convention or the game's score */
    int count;
    struct appraisal appraisals[HAND_SIZE]; /* every legal action: the choice, then by gain */
};

/* The same outlook, effort and rng give the same advice. */
void advice_for(const struct outlook *outlook, int effort, struct rng *rng, struct advice *advice);

/* Whether a `lead` in gain is large enough to matter, and to tell from sampling noise. */
bool advice_is_clear(const struct hand_public *open, float lead, float error);

#endif
