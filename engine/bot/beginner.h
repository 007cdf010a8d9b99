/* The beginner: it knows the game, but makes a learner's mistakes. */
#ifndef ENGINE_BOT_BEGINNER_H
#define ENGINE_BOT_BEGINNER_H

#include "engine/bot/outlook.h"
#include "engine/rules/rng.h"

/* By the policy's own reckoning, no card of its loses more points than this. */
#define BEGINNER_WORST_SLIP 3.0F

action_t beginner_choose(const struct outlook *outlook, struct rng *rng);

#endif
