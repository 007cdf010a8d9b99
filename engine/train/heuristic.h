/* A reference opponent that plays by rules of thumb. */
#ifndef ENGINE_TRAIN_HEURISTIC_H
#define ENGINE_TRAIN_HEURISTIC_H

#include "engine/rules/hand.h"
#include "engine/rules/rng.h"

/* For the seat to play, which holds these cards. */
card_t heuristic_choose(const struct hand_public *open, card_set held, struct rng *rng);

#endif
