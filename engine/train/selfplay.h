/* Learning the weights by self-play. docs/bots.md has the method. */
#ifndef ENGINE_TRAIN_SELFPLAY_H
#define ENGINE_TRAIN_SELFPLAY_H

#include "engine/train/learner.h"

/* A round is a few dozen hands and one step of the weights. */
struct course {
    enum variant variant;
    uint32_t seed;
    int rounds;
};

void selfplay_start(struct learner *learner, const struct course *course);

/* Call it for each round in turn, from 0. The same course always gives the same weights. */
void selfplay_round(struct learner *learner, const struct course *course, int round);

#endif
