/* One trick: who is winning it, what it is worth, and which cards may join it. */
#ifndef ENGINE_RULES_TRICK_H
#define ENGINE_RULES_TRICK_H

#include "engine/rules/card.h"
#include "engine/rules/rules.h"

/* A new trick is all zeros but for its leader, and grows only by trick_add(). */
struct trick {
    card_set beaters;    /* every card that would take it as it stands */
    card_t cards[SEATS]; /* in the order played */
    uint8_t count;
    uint8_t leader;
    uint8_t best; /* index in `cards` of the card that is winning */
};

/* Whether an action is legal and, if not, the first rule that it breaks. */
enum legality {
    LEGAL,
    ILLEGAL_NOT_OFFERED, /* a call that is not open now, or a card before play begins */
    ILLEGAL_NOT_IN_HAND,
    ILLEGAL_MUST_FOLLOW_SUIT,
    ILLEGAL_MUST_BEAT,
    ILLEGAL_MUST_PLAY_LOWEST,
};

/* The seat that played, or will play, cards[index]. */
static inline uint8_t trick_seat(const struct trick *trick, int index)
{
    return (uint8_t)((trick->leader + index) & (SEATS - 1));
}

/* The trick must hold a card. */
static inline uint8_t trick_winner(const struct trick *trick)
{
    return trick_seat(trick, trick->best);
}

/* Every card that would take a trick which this one is winning. */
static inline card_set card_beaters(card_t card, enum suit trump)
{
    return set_above(card) | (set_of_suit(trump) & ~set_of_suit_of(card));
}

/* Whether the next seat to play sees its partner winning. */
static inline bool trick_partner_is_winning(const struct trick *trick)
{
    return trick->best + 2 == trick->count;
}

/* The trick must not be full. */
static inline void trick_add(struct trick *trick, enum suit trump, card_t card)
{
    if (trick->count == 0) {
        trick->beaters = card_beaters(card, trump);
    } else {
        /* With masks and no branch. What beats a new winner is among what beat the old. */
        card_set loses = set_if(!set_has(trick->beaters, card), ALL_CARDS);
        trick->beaters &= card_beaters(card, trump) | loses;
        trick->best = (uint8_t)((trick->best & loses) | (trick->count & ~loses));
    }
    trick->cards[trick->count++] = card;
}

/* Its cards, and 1 for taking it. A place not yet filled holds card 0, which is worth nothing. */
static inline int trick_points(const struct trick *trick)
{
    const card_t *cards = trick->cards;
    return 1 + card_points(cards[0]) + card_points(cards[1]) + card_points(cards[2]) +
           card_points(cards[3]);
}

/* The cards of the suit led, or the whole hand for a seat that has none. */
static inline card_set trick_following(const struct trick *trick, card_set held)
{
    return set_or_else(held & set_of_suit_of(trick->cards[0]), held);
}

/* The cards of `base` that would take the trick from an opponent: nobody has to beat a partner. */
static inline card_set trick_obliged(const struct trick *trick, card_set base)
{
    return base & set_if(!trick_partner_is_winning(trick), trick->beaters);
}

/* The cards that carrego could let the next seat play in place of a lower one, if it held them. */
static inline card_set trick_loadable(const struct trick *trick, enum variant variant)
{
    if (variant != OBLIGADA_WITH_CARREGO || trick->count != 1)
        return 0;
    return set_below(trick->cards[0]) & SOTAS_AND_CAVALLS;
}

/* The one of them that it does allow: the higher of a seat's only two of the suit led. */
static inline card_set trick_carrego(const struct trick *trick, enum variant variant, card_set held)
{
    card_set loadable = trick_loadable(trick, variant);
    if (!loadable)
        return 0;
    card_set suit = held & set_of_suit_of(trick->cards[0]);
    return set_if(set_count(suit) == 2, suit & (suit - 1) & loadable);
}

/* The cards of `held` that the next seat may play. */
static inline card_set trick_legal(const struct trick *trick, enum variant variant, card_set held)
{
    if (trick->count == 0)
        return held;
    card_set base = trick_following(trick, held);
    card_set gifts = set_if(trick_partner_is_winning(trick), base & COUNTING_CARDS);
    gifts |= trick_carrego(trick, variant, held);
    card_set otherwise = variant == LLIURE ? base : set_lowest_of_each_suit(base) | gifts;
    return set_or_else(trick_obliged(trick, base), otherwise);
}

enum legality trick_check(const struct trick *trick, enum variant variant, card_set held,
                          card_t card);

#endif
