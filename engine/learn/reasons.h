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
enum duty {
    DUTY_LEAD,
    DUTY_FOLLOW_AND_BEAT,
    DUTY_TRUMP,
    DUTY_FOLLOW_PARTNER,
    DUTY_FOLLOW,
    DUTY_FREE_WITH_PARTNER,
    DUTY_FREE,
    DUTY_LOWEST_OR_COUNTING,
    DUTY_LOWEST,
};

/* The trick must hold a card, here and below. */
enum win_reason reason_for_win(const struct trick *trick, enum suit trump);

/* The losing cards that set this trap: none if the trick does not have it. */
card_set reason_decoys(const struct trick *trick, enum suit trump, enum trap trap);

/* For the next seat to play. Here the trick may be empty, but not full. */
enum duty reason_for_legal(const struct trick *trick, enum suit trump, enum variant variant,
                           card_set held);

#endif
