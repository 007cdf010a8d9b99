/* Why a trick goes as it does, in the terms that a learner is told. */
#ifndef ENGINE_LEARN_REASONS_H
#define ENGINE_LEARN_REASONS_H

#include "engine/rules/trick.h"

enum win_reason { WIN_HIGHEST_OF_SUIT_LED, WIN_ONLY_TRUMP, WIN_HIGHEST_TRUMP };

/* The ways in which a card looks like the winner and is not. */
enum trap {
    TRAP_MANILLA_OVER_AS,
    TRAP_LOW_TRUMP_OVER_MANILLA,
    TRAP_WRONG_SUIT,
    TRAP_OVER_TRUMP,
    TRAP_NO_TRUMPS,
    TRAP_COUNT
};

/* The rule that settles which cards a seat may play. */
enum obligation {
    OBLIGATION_LEAD,
    OBLIGATION_FOLLOW_AND_BEAT,
    OBLIGATION_TRUMP,
    OBLIGATION_FOLLOW_PARTNER,
    OBLIGATION_FOLLOW,
    OBLIGATION_FREE_WITH_PARTNER,
    OBLIGATION_FREE,
    OBLIGATION_LOWEST_OR_COUNTING,
    OBLIGATION_LOWEST,
    OBLIGATION_CARREGO,
};

/* The trick must hold a card, here and below. */
enum win_reason reason_for_win(const struct trick *trick, enum suit trump);

/* The losing cards that set this trap: none if the trick does not have it. */
card_set reason_decoys(const struct trick *trick, enum suit trump, enum trap trap);

/* For the next seat to play. Here the trick may be empty, but not full. */
enum obligation reason_for_legal(const struct trick *trick, enum variant variant, card_set held);

#endif
