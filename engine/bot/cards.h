/* Which card to play. */
#ifndef ENGINE_BOT_CARDS_H
#define ENGINE_BOT_CARDS_H

#include "engine/bot/knowledge.h"
#include "engine/rules/rng.h"

/* One of `legal`, which must not be empty. The generator only settles ties. */
card_t cards_choose(const struct knowledge *known, card_set legal, struct rng *rng);

#endif
