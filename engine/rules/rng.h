/*
 * A fast, repeatable generator for bots and simulations. It is predictable, so real
 * deals never come from it.
 */
#ifndef ENGINE_RULES_RNG_H
#define ENGINE_RULES_RNG_H

#include "engine/rules/deck.h"

/* Any state is a good seed. */
struct rng {
    uint64_t state;
};

/* SplitMix64, for when every bit must be good. */
static inline uint64_t rng_next(struct rng *rng)
{
    rng->state += 0x9e3779b97f4a7c15;
    uint64_t mixed = rng->state;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
}

/* One congruential step: its top half is well mixed, at a third of the cost of rng_next(). */
static inline uint32_t rng_next_half(struct rng *rng)
{
    rng->state = rng->state * 0xd1342543de82ef95 + 0x5bd1e995;
    return (uint32_t)(rng->state >> 32);
}

static inline int rng_below(struct rng *rng, int bound)
{
    return (int)((rng_next_half(rng) * (uint64_t)(unsigned)bound) >> 32);
}

/* From 0 up to, but never, 1. */
static inline float rng_fraction(struct rng *rng)
{
    return (float)(rng_next_half(rng) >> 8) / (1 << 24);
}

/* One member of a set of cards or actions, which must not be empty. */
static inline card_t rng_pick(struct rng *rng, card_set set)
{
    return set_nth(set, rng_below(rng, set_count(set)));
}

/* rng_pick(), in the shape that hand_play_out() takes. */
static inline card_t rng_choose(void *rng, card_set legal)
{
    return rng_pick(rng, legal);
}

static inline uint8_t rng_byte(void *rng)
{
    return (uint8_t)(rng_next_half(rng) >> 24);
}

static inline struct byte_source rng_bytes(struct rng *rng)
{
    return (struct byte_source){rng_byte, rng};
}

#endif
