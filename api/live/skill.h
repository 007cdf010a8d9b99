/*
 * Weng and Lin's Bayesian ratings for two teams of two: the Plackett-Luce model, with OpenSkill's
 * usual constants and a tau of 25/300.
 */
#ifndef API_LIVE_SKILL_H
#define API_LIVE_SKILL_H

#include "engine/rules/game.h"

struct skill {
    double mu;    /* the estimate */
    double sigma; /* its uncertainty */
};

struct skill skill_of_newcomer(void);

/* One seat's skill after a game that the team `winner` won, or a DRAW. */
struct skill skill_after(const struct skill before[SEATS], int seat, int winner);

/* What people are shown and ranked by: a cautious estimate, which is 1000 for a newcomer. */
int skill_rating(struct skill skill);

#endif
