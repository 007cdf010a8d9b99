/*
 * The rules of a trick written the obvious way, with lists and the numbers printed on the cards.
 * It shares nothing with the engine, so it serves as a second opinion and as a speed baseline.
 */
#ifndef TESTS_UNIT_PLAIN_RULES_H
#define TESTS_UNIT_PLAIN_RULES_H

#include <stdbool.h>

/* Suits are 0 to 3, and a trump of any other value is botifarra. */
struct plain_card {
    int suit;
    int number;
};

struct plain_cards {
    int count;
    struct plain_card at[12];
};

static inline int plain_points(struct plain_card card)
{
    static const int by_number[13] = {[9] = 5, [1] = 4, [12] = 3, [11] = 2, [10] = 1};
    return by_number[card.number];
}

static inline int plain_strength(struct plain_card card)
{
    return plain_points(card) ? 8 + plain_points(card) : card.number;
}

static inline bool plain_beats(struct plain_card card, struct plain_card best, int trump)
{
    if (card.suit == best.suit)
        return plain_strength(card) > plain_strength(best);
    return card.suit == trump;
}

/* The index of the card that is winning. */
static inline int plain_winner(const struct plain_cards *trick, int trump)
{
    int best = 0;
    for (int i = 1; i < trick->count; i++) {
        if (plain_beats(trick->at[i], trick->at[best], trump))
            best = i;
    }
    return best;
}

static inline bool plain_is_lowest_of_its_suit(struct plain_card card,
                                               const struct plain_cards *cards)
{
    for (int i = 0; i < cards->count; i++) {
        if (cards->at[i].suit == card.suit && plain_strength(cards->at[i]) < plain_strength(card))
            return false;
    }
    return true;
}

static inline struct plain_cards plain_following(const struct plain_cards *hand, int suit_led)
{
    struct plain_cards base = {0};
    for (int i = 0; i < hand->count; i++) {
        if (hand->at[i].suit == suit_led)
            base.at[base.count++] = hand->at[i];
    }
    return base.count ? base : *hand;
}

/* `base` is what the seat has to choose from, none of which beats the trick. */
static inline bool plain_is_carrego(const struct plain_cards *trick, const struct plain_cards *base,
                                    int index)
{
    struct plain_card card = base->at[index];
    return trick->count == 1 && base->count == 2 && card.suit == trick->at[0].suit &&
           (card.number == 10 || card.number == 11);
}

/* `variant` is 0 for lliure, 1 for obligada, and 2 for obligada with carrego. */
static inline struct plain_cards plain_legal(const struct plain_cards *trick, int trump,
                                             int variant, const struct plain_cards *hand)
{
    if (trick->count == 0)
        return *hand;
    struct plain_cards base = plain_following(hand, trick->at[0].suit);
    int winner = plain_winner(trick, trump);
    bool partner_wins = winner % 2 == trick->count % 2;

    struct plain_cards legal = {0};
    for (int i = 0; i < base.count && !partner_wins; i++) {
        if (plain_beats(base.at[i], trick->at[winner], trump))
            legal.at[legal.count++] = base.at[i];
    }
    if (legal.count)
        return legal;
    for (int i = 0; i < base.count; i++) {
        if (variant == 0 || plain_is_lowest_of_its_suit(base.at[i], &base) ||
            (variant == 2 && plain_is_carrego(trick, &base, i)) ||
            (partner_wins && plain_points(base.at[i])))
            legal.at[legal.count++] = base.at[i];
    }
    return legal;
}

#endif
