/*
 * Weng and Lin's Bayesian ratings for two teams of two: the Plackett-Luce model, with OpenSkill's
 * usual constants and a tau of 25/300.
 */
#ifndef API_FEATURES_PROGRESS_RATING_H
#define API_FEATURES_PROGRESS_RATING_H

#include "engine/rules/game.h"

struct rating {
    double mu;    /* the estimate */
    double sigma; /* its uncertainty */
};

struct rating rating_of_newcomer(void);

/* One seat's rating after a game that the team `winner` won, or a DRAW. */
struct rating rating_after(const struct rating before[SEATS], int seat, int winner);

/* What people are shown and ranked by: a cautious estimate, which is 1000 for a newcomer. */
int rating_shown(struct rating rating);

/* With an earlier game taken back: what is shown falls by exactly that game's `change`. */
struct rating rating_without(struct rating rating, int change, double sigma_change);

#endif
