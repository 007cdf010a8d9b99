#include "engine/train/deals.h"

#include "engine/bot/calls.h"

struct rng deals_stream(enum purpose purpose, uint32_t seed, uint32_t number)
{
    struct rng named = {(uint64_t)seed << 32 | number};
    struct rng mixed = {rng_next(&named) + purpose};
    return (struct rng){rng_next(&mixed)};
}

void deals_skip_calls(struct hand *hand)
{
    struct hand_public *open = &hand->open;
    hand_apply(hand, calls_longest_suit(hand->held[open->dealer]));
    open->phase = HAND_PLAYING;
    open->turn = open->trick.leader;
}
