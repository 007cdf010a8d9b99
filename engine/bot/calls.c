/*
 * Every call rests on one estimate: the margin, in points over 36, that these twelve cards bring
 * their team under a given trump. The weights are rounded from hands played among four bots.
 */
#include "engine/bot/calls.h"

static const float AS_TRUMP[RANKS] = {[CAVALL] = 1.5F, [REI] = 2.5F, [AS] = 4, [MANILLA] = 5};
static const float BESIDE_TRUMP[RANKS] = {[CAVALL] = 0.5F, [REI] = 1, [AS] = 2.5F, [MANILLA] = 5};
static const float IN_BOTIFARRA[RANKS] = {[CAVALL] = 0.5F, [REI] = 2, [AS] = 4, [MANILLA] = 5};
static const float EACH_TRUMP = 2;
static const float EACH_CHANCE_TO_TRUMP = 2.5F; /* a single card in a suit gives one, none two */

/* The strength of a hand that breaks even. */
static const float PAR_WITH_TRUMP = 17.5F;
static const float PAR_IN_BOTIFARRA = 11.5F;

/* Botifarra pays twice, but the opponents may run through a suit that nothing stops. */
static const float BOTIFARRA_STAKE = 2;
static const float UNSTOPPED_SUIT = -2.5F;

/* A dealer with less, and no long suit, does better to let the partner choose. */
static const float MARGIN_TO_DECLARE = 5;
enum { LONG_SUIT = 6 };

/* For each double. The other side has shown strength, and more with each call. */
static const float MARGIN_TO_DOUBLE[] = {5, 10, 16};

static float honours(card_set cards, const float worth[RANKS])
{
    float sum = 0;
    for (card_set rest = cards; rest; rest &= rest - 1)
        sum += worth[card_rank(set_lowest(rest))];
    return sum;
}

static int length_of(card_set cards, enum suit suit)
{
    return set_count(cards & set_of_suit(suit));
}

static float margin_with_trump(card_set cards, enum suit trump)
{
    int chances = 0;
    for (enum suit suit = OROS; suit <= BASTOS; suit++) {
        if (suit != trump && length_of(cards, suit) < 2)
            chances += 2 - length_of(cards, suit);
    }
    int trumps = length_of(cards, trump);
    return honours(cards & set_of_suit(trump), AS_TRUMP) +
           honours(cards & ~set_of_suit(trump), BESIDE_TRUMP) + EACH_TRUMP * (float)trumps +
           EACH_CHANCE_TO_TRUMP * (float)(chances < trumps ? chances : trumps) - PAR_WITH_TRUMP;
}

/* Whether its best card has enough small ones under it to outlast the higher cards. */
static bool stops(card_set suit)
{
    return suit && set_count(suit) > set_count(set_above(set_highest(suit)));
}

static float margin_in_botifarra(card_set cards)
{
    float margin = honours(cards, IN_BOTIFARRA) - PAR_IN_BOTIFARRA;
    for (enum suit suit = OROS; suit <= BASTOS; suit++)
        margin += stops(cards & set_of_suit(suit)) ? 0 : UNSTOPPED_SUIT;
    return margin;
}

static float margin_of(card_set cards, enum suit trump)
{
    return trump == BOTIFARRA ? margin_in_botifarra(cards) : margin_with_trump(cards, trump);
}

static enum suit best_suit(card_set cards)
{
    enum suit best = OROS;
    for (enum suit suit = COPES; suit <= BASTOS; suit++) {
        if (margin_of(cards, suit) > margin_of(cards, best))
            best = suit;
    }
    return best;
}

static action_t declaration(card_set cards, bool may_delegate)
{
    enum suit suit = best_suit(cards);
    float with_suit = margin_of(cards, suit);
    float without = BOTIFARRA_STAKE * margin_of(cards, BOTIFARRA);
    if (without > with_suit && without >= MARGIN_TO_DECLARE)
        return ACTION_BOTIFARRA;
    if (may_delegate && with_suit < MARGIN_TO_DECLARE && length_of(cards, suit) < LONG_SUIT)
        return ACTION_DELEGATE;
    return action_declaring(suit);
}

action_t calls_choose(const struct hand_public *open, card_set cards)
{
    if (open->phase == HAND_DECLARING)
        return declaration(cards, open->turn == open->dealer);
    bool doubles = margin_of(cards, open->trump) >= MARGIN_TO_DOUBLE[open->doubles];
    return doubles ? (action_t)(ACTION_CONTRO + open->doubles) : ACTION_PASS;
}
