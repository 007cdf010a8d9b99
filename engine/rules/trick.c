#include "engine/rules/trick.h"

enum legality trick_check(const struct trick *trick, enum variant variant, card_set held,
                          card_t card)
{
    if (!set_has(held, card))
        return ILLEGAL_NOT_IN_HAND;
    if (set_has(trick_legal(trick, variant, held), card))
        return LEGAL;
    card_set base = trick_following(trick, held);
    if (!set_has(base, card))
        return ILLEGAL_MUST_FOLLOW_SUIT;
    return trick_obliged(trick, base) ? ILLEGAL_MUST_BEAT : ILLEGAL_MUST_PLAY_LOWEST;
}
