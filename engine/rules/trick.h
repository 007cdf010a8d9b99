/* One trick: who is winning it, what it is worth, and which cards may join it. */
#ifndef ENGINE_RULES_TRICK_H
#define ENGINE_RULES_TRICK_H

#include "engine/rules/card.h"
#include "engine/rules/rules.h"

struct trick {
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

/* Every card that would take the trick as it stands. It must hold a card. */
static inline card_set trick_beaters(const struct trick *trick, enum suit trump)
{
    card_t best = trick->cards[trick->best];
    return set_above(best) | (card_suit(best) == trump ? 0 : set_of_suit(trump));
}

/* Whether the next seat to play sees its partner winning. */
static inline bool trick_partner_is_winning(const struct trick *trick)
{
    return trick->best + 2 == trick->count;
}

/* The trick must not be full. */
static inline void trick_add(struct trick *trick, enum suit trump, card_t card)
{
    if (trick->count > 0 && set_has(trick_beaters(trick, trump), card))
        trick->best = trick->count;
    trick->cards[trick->count++] = card;
}

/* Its cards, and 1 for taking it. */
int trick_points(const struct trick *trick);

/* The cards of `held` that the next seat may play. */
card_set trick_legal(const struct trick *trick, enum suit trump, enum variant variant,
                     card_set held);

enum legality trick_check(const struct trick *trick, enum suit trump, enum variant variant,
                          card_set held, card_t card);

#endif
