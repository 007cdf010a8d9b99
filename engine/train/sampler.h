/* A reference opponent: random deals, the heuristic's play, and exact endings. */
#ifndef ENGINE_TRAIN_SAMPLER_H
#define ENGINE_TRAIN_SAMPLER_H

#include "engine/bot/outlook.h"
#include "engine/rules/rng.h"
#include "engine/solver/solver.h"

/* The memory to start its solver with. */
enum { SAMPLER_MEMORY = 1 << 18 };

/* `effort` is scaled to cost what the expert's does. */
card_t sampler_choose(const struct outlook *outlook, int effort, struct solver *solver,
                      struct rng *rng);

#endif
