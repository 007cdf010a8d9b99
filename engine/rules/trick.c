#include "engine/rules/trick.h"

int trick_points(const struct trick *trick)
{
    int points = 1;
    for (int i = 0; i < trick->count; i++)
        points += card_points(trick->cards[i]);
    return points;
}

/* The cards of the suit led, or the whole hand for a seat that has none. */
static card_set following(const struct trick *trick, card_set held)
{
    card_set of_suit_led = held & set_of_suit(card_suit(trick->cards[0]));
    return of_suit_led ? of_suit_led : held;
}

/* Nobody has to beat their own partner. */
static card_set obliged_to_beat(const struct trick *trick, enum suit trump, card_set base)
{
    return trick_partner_is_winning(trick) ? 0 : base & trick_beaters(trick, trump);
}

static card_set lowest_of_each_suit(card_set cards)
{
    card_set lowest = 0;
    for (enum suit suit = OROS; suit <= BASTOS; suit++) {
        card_set of_suit = cards & set_of_suit(suit);
        lowest |= of_suit & ~(of_suit - 1);
    }
    return lowest;
}

card_set trick_legal(const struct trick *trick, enum suit trump, enum variant variant,
                     card_set held)
{
    if (trick->count == 0)
        return held;
    card_set base = following(trick, held);
    card_set beaters = obliged_to_beat(trick, trump, base);
    if (beaters)
        return beaters;
    if (variant == LLIURE)
        return base;
    card_set gifts = trick_partner_is_winning(trick) ? base & COUNTING_CARDS : 0;
    return lowest_of_each_suit(base) | gifts;
}

enum legality trick_check(const struct trick *trick, enum suit trump, enum variant variant,
                          card_set held, card_t card)
{
    if (!set_has(held, card))
        return ILLEGAL_NOT_IN_HAND;
    if (set_has(trick_legal(trick, trump, variant, held), card))
        return LEGAL;
    card_set base = following(trick, held);
    if (!set_has(base, card))
        return ILLEGAL_MUST_FOLLOW_SUIT;
    return obliged_to_beat(trick, trump, base) ? ILLEGAL_MUST_BEAT : ILLEGAL_MUST_PLAY_LOWEST;
}
