/* Positions for the bots' tests. */
#ifndef TESTS_UNIT_OUTLOOKS_H
#define TESTS_UNIT_OUTLOOKS_H

#include "engine/bot/outlook.h"
#include "tests/unit/engine_support.h"

static inline struct outlook outlook_in(const struct hand *hand)
{
    return (struct outlook){.open = hand->open, .cards = hand->held[hand->open.turn]};
}

/* Seat 0 deals, so seat 1 leads. Whoever is to act after `actions` holds `cards`. */
static inline struct outlook outlook_named(enum variant variant, const char *actions,
                                           const char *cards)
{
    struct rules rules = rules_default();
    rules.variant = (uint8_t)variant;
    struct hand hand = hand_shuffled(&rules, 0, &(struct rng){1});
    for (action_t action; actions_next(&actions, &action);)
        hand_apply(&hand, action);
    return (struct outlook){.open = hand.open, .cards = actions_named(cards)};
}

#endif
