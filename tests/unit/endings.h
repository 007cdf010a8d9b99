/* Positions for the solver, and the plainest search that can check it on long ones. */
#ifndef TESTS_UNIT_ENDINGS_H
#define TESTS_UNIT_ENDINGS_H

#include "engine/rules/hand.h"
#include "engine/rules/rng.h"

static inline enum suit longest_suit(card_set cards)
{
    enum suit longest = OROS;
    for (enum suit suit = COPES; suit <= BASTOS; suit++) {
        if (set_count(cards & set_of_suit(suit)) > set_count(cards & set_of_suit(longest)))
            longest = suit;
    }
    return longest;
}

/* The usual rules, in any of the three ways of playing a trick. */
static inline struct rules rules_playing(enum variant variant)
{
    struct rules rules = rules_default();
    rules.variant = variant == LLIURE ? LLIURE : OBLIGADA;
    rules.carrego = variant == OBLIGADA_WITH_CARREGO;
    return rules;
}

static inline struct hand ending_dealt(enum variant variant, struct rng *rng)
{
    struct rules rules = rules_playing(variant);
    struct deck deck = deck_shuffled(rng_bytes(rng));
    struct hand hand;
    hand_deal(&hand, &rules, rng_below(rng, SEATS), &deck);
    return hand;
}

static inline void ending_declare(struct hand *hand, enum suit trump)
{
    hand_apply(hand, action_declaring(trump));
    hand_apply(hand, ACTION_PASS);
    hand_apply(hand, ACTION_PASS);
}

static inline card_set ending_legal(const struct hand *hand)
{
    return hand_legal(&hand->open, hand->held[hand->open.turn]);
}

/* Plays at random, from `preferred` when it may, until so many cards are left. */
static inline void ending_play_to(struct hand *hand, int cards, card_set preferred, struct rng *rng)
{
    while (DECK_SIZE - SEATS * hand->open.trick_count - hand->open.trick.count > cards) {
        card_set legal = ending_legal(hand);
        hand_apply(hand, rng_pick(rng, set_or_else(legal & preferred, legal)));
    }
}

/* The points that `team` ends with, held between `low` and `high`. */
static inline int plain_alpha_beta(const struct hand *hand, int team, int low, int high)
{
    if (hand->open.phase == HAND_OVER)
        return hand->open.points[team];
    bool ours = seat_team(hand->open.turn) == team;
    for (card_set legal = ending_legal(hand); legal && low < high; legal &= legal - 1) {
        struct hand next = *hand;
        hand_apply(&next, set_lowest(legal));
        int points = plain_alpha_beta(&next, team, low, high);
        if (ours && points > low)
            low = points;
        if (!ours && points < high)
            high = points;
    }
    return ours ? low : high;
}

#endif
