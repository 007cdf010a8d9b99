#include "engine/learn/reasons.h"

static card_set first_cards(const struct trick *trick, int count)
{
    card_set cards = 0;
    for (int i = 0; i < count; i++)
        cards |= set_of(trick->cards[i]);
    return cards;
}

/* The cards of every suit with this card's rank or a higher one. */
static card_set as_high_as(card_t card)
{
    return ALL_CARDS & ~((TWOS << card_rank(card)) - TWOS);
}

enum win_reason reason_for_win(const struct trick *trick, enum suit trump)
{
    int trumps = set_count(first_cards(trick, trick->count) & set_of_suit(trump));
    if (trumps == 0)
        return WIN_HIGHEST_OF_SUIT_LED;
    return trumps == 1 ? WIN_ONLY_TRUMP : WIN_HIGHEST_TRUMP;
}

card_set reason_decoys(const struct trick *trick, enum suit trump, enum trap trap)
{
    card_t winner = trick->cards[trick->best];
    card_set played = first_cards(trick, trick->count);
    card_set trumps = set_of_suit(trump);
    card_set led = set_of_suit_of(trick->cards[0]);
    card_set discards = played & ~led & ~trumps;
    switch (trap) {
    case TRAP_MANILLA_OVER_AS:
        return played &
               set_if(card_rank(winner) == MANILLA, set_of(card_make(card_suit(winner), AS)));
    case TRAP_LOW_TRUMP_OVER_MANILLA:
        return played & set_if(set_has(trumps & ~COUNTING_CARDS, winner), MANILLES);
    case TRAP_WRONG_SUIT:
        return discards & as_high_as(winner);
    case TRAP_OVER_TRUMP:
        return first_cards(trick, trick->best) & trumps & ~led;
    default:
        return set_if(trump == BOTIFARRA, discards);
    }
}

enum obligation reason_for_legal(const struct trick *trick, enum variant variant, card_set held)
{
    if (trick->count == 0)
        return OBLIGATION_LEAD;
    bool follows = (held & set_of_suit_of(trick->cards[0])) != 0;
    bool partner_wins = trick_partner_is_winning(trick);
    if (trick_obliged(trick, trick_following(trick, held)))
        return follows ? OBLIGATION_FOLLOW_AND_BEAT : OBLIGATION_TRUMP;
    if (trick_carrego(trick, variant, held))
        return OBLIGATION_CARREGO;
    if (variant != LLIURE)
        return partner_wins ? OBLIGATION_LOWEST_OR_COUNTING : OBLIGATION_LOWEST;
    if (follows)
        return partner_wins ? OBLIGATION_FOLLOW_PARTNER : OBLIGATION_FOLLOW;
    return partner_wins ? OBLIGATION_FREE_WITH_PARTNER : OBLIGATION_FREE;
}
