/* The coach's choice among the actions that the search has appraised, and how the rest compare. */
#ifndef ENGINE_COACH_RANKING_H
#define ENGINE_COACH_RANKING_H

#include "engine/bot/search.h"
#include "engine/coach/situation.h"

enum standing {
    STANDING_CHOICE,
    STANDING_TIED,    /* custom prefers the choice */
    STANDING_CLOSE,   /* it gains less, but not clearly */
    STANDING_WORSE,   /* it clearly gains less */
    STANDING_RISKIER, /* it gains as much or more, but is less likely to win the game */
};

/* The figures are for the seat's team, and are means over the deals that were tried. */
struct appraisal {
    action_t action;
    enum standing standing;
    int trial;    /* whose play-outs it has */
    float points; /* of the hand's 72, with those already taken */
    float gain;   /* its score for the hand less the other team's, with the multiplier */
    float error;  /* the standard error of the difference between this gain and the choice's */
};

/* The legal actions that need a trial. Of cards that nothing can tell apart, one stands for all. */
action_set ranking_trials(const struct situation *situation);

/* Gives every legal action, the choice and then the rest by gain, and returns how many. */
int ranking_of(const struct situation *situation, const struct search *search,
               struct appraisal appraisals[HAND_SIZE]);

/* Whether a `lead` in gain is large enough to matter, and to tell from sampling noise. */
bool lead_is_clear(const struct hand_public *open, float lead, float error);

#endif
