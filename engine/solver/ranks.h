/*
 * Which small cards' ranks a trick depends on. A rank matters when it takes the trick from another
 * small card, and also when it decides what a seat may play, since a seat that can beat must.
 */
#ifndef ENGINE_SOLVER_RANKS_H
#define ENGINE_SOLVER_RANKS_H

#include "engine/solver/position.h"

static inline card_t trick_best_card(const struct trick *trick)
{
    return trick->cards[trick->best];
}

/* Whether the winning card has another of its suit under it, among the cards `on_table`. */
static inline bool is_contested(card_t best, card_set on_table)
{
    return (on_table & set_below(best)) != 0;
}

/* A seat's choice within a trick, as the search leaves it. */
struct choice {
    card_set held;
    card_set legal;
    card_set ranked;  /* by the play that follows */
    card_set winning; /* the one card that reached the goal; empty if all fell short */
};

/* The seat follows suit to a small card that is winning. */
static inline card_set ranks_to_follow(const struct choice *choice, card_t best, bool lowest_varies)
{
    card_set suit = choice->held & set_of_suit_of(best);
    card_set unranked = suit & SMALL_CARDS & ~choice->ranked;
    card_set relied_on = set_or_else(choice->winning, suit);
    if (lowest_varies && (relied_on & choice->ranked))
        return ranked_from(best);
    /* With other ranks, a card that is barred here might be legal, and do better. */
    if (!choice->winning)
        return set_if(unranked && !(unranked & choice->legal), ranked_from(best));
    /* With other ranks, the seat might have to play one of its higher cards instead. */
    if (!(choice->winning & unranked) || suit == unranked)
        return 0;
    card_t card = set_lowest(choice->winning);
    return ranked_from(card > best && !lowest_varies ? card : best);
}

/* What keeps the winning card legal or, if there is none, keeps any new card from being so. */
static inline card_set ranks_to_choose(const struct position *position, const struct trick *trick,
                                       const struct choice *choice)
{
    card_t best = trick_best_card(trick);
    if (set_has(COUNTING_CARDS | choice->ranked, best))
        return 0;
    bool contested = is_contested(best, position->live & ~position_unplayed(position));
    if (!contested && trick_partner_is_winning(trick))
        return 0;
    card_set led = set_of_suit_of(trick->cards[0]);
    bool obligada = position->variant != LLIURE;
    bool follows = (choice->held & led) != 0;
    if (follows && set_has(led, best))
        return ranks_to_follow(choice, best, obligada && contested);
    card_set trumps = set_if(!follows, choice->held & set_of_suit(position->trump));
    bool side_matters = contested && (obligada || trumps);
    bool may_overtrump = (trumps & SMALL_CARDS & set_of_suit_of(best)) != 0;
    return set_if(side_matters || may_overtrump, ranked_from(best));
}

/* What keeps the winner of a full trick the same. */
static inline card_set ranks_to_win(const struct trick *trick, card_set on_table)
{
    card_t best = trick_best_card(trick);
    return set_if(is_contested(best, on_table), ranked_from(best));
}

#endif
