/* What the rules give away about a hand when a card is played from it. */
#ifndef ENGINE_BOT_DEDUCTION_H
#define ENGINE_BOT_DEDUCTION_H

#include "engine/rules/trick.h"

/*
 * The cards whose presence in the hand would have made it illegal to add this one to the trick.
 * After a carrego, any one lower card is possible, though two are not.
 */
static inline card_set play_rules_out(const struct trick *before, enum variant variant, card_t card)
{
    if (before->count == 0)
        return 0;
    card_set suit_led = set_of_suit_of(before->cards[0]);
    bool followed = set_has(suit_led, card);
    card_set obliged = trick_obliged(before, followed ? suit_led : ALL_CARDS);
    bool gift = set_has(set_if(trick_partner_is_winning(before), COUNTING_CARDS), card);
    gift |= set_has(trick_loadable(before, variant), card);
    card_set lower = set_if((variant != LLIURE) & !gift, set_below(card));
    return set_if(!followed, suit_led) | set_if(!set_has(obliged, card), obliged | lower);
}

#endif
