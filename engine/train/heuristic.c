/*
 * A card is worth what it gains in this trick, less what it would have gained later. Both are
 * reckoned as our points minus theirs. A lead is also worth what it prepares.
 */
#include "engine/train/heuristic.h"

#include "engine/train/knowledge.h"

/* What keeping a card is worth. */
static const float LATER_TRICK = 0.5F;
static const float TRUMP_IN_HAND = 1.5F;
static const float HONOUR_GUARD = 0.5F;
static const float SHORT_SUIT = 1.0F; /* running out of a suit lets a trump in */

/* Chances, for a card that is kept. */
static const float FALLS_TO_PARTNER = 0.65F;
static const float OUTLIVES_HIGHER_CARD = 0.85F;
static const float ESCAPES_TRUMP = 0.2F; /* when the others have run short of its suit */

/* What a lead is worth, beyond its trick. */
static const float DRAW_TRUMPS_WITH_WINNER = 5.0F;
static const float DRAW_TRUMPS = 1.0F;
static const float WASTED_TRUMP = -1.5F;
static const float CASH_WINNER = 1.5F;
static const float PARTNERS_SUIT = 1.0F;
static const float LONG_SUIT = 0.5F; /* for each card, in botifarra */
static const float AWAY_FROM_HONOUR = -2.0F;
static const float EXPOSED_POINT = -2.0F; /* for each that a beatable lead carries */

/* Enough to choose the lower of two cards that are otherwise alike. */
static const float RANK_STEP = 0.01F;

static card_set trumps_of(const struct knowledge *known)
{
    return set_of_suit(known->open->trump);
}

static bool is_ours(const struct knowledge *known, int seat)
{
    return seat_team(seat) == seat_team(known->seat);
}

static bool is_master(const struct knowledge *known, card_t card)
{
    return !(known->unseen & set_above(card));
}

static bool opponents_may_hold_trumps(const struct knowledge *known)
{
    int right = seat_right(known->seat);
    return (known->possible[right] | known->possible[seat_partner(right)]) & trumps_of(known);
}

/* ---- This trick ---- */

static float chance_beats(const struct knowledge *known, const struct trick *trick, int seat)
{
    card_set suit_led = set_of_suit_of(trick->cards[0]);
    card_set beaters = trick->beaters;
    return knowledge_holds(known, seat, beaters & suit_led) +
           knowledge_trumps(known, seat, suit_led, beaters);
}

/* The chance that no opponent who has yet to play beats the trick as it stands. */
static float chance_stands(const struct knowledge *known, const struct trick *trick)
{
    float stands = 1;
    for (int i = trick->count; i < SEATS; i++) {
        if (!is_ours(known, trick_seat(trick, i)))
            stands *= 1 - chance_beats(known, trick, trick_seat(trick, i));
    }
    return stands;
}

/* With the best card left in the suit led, or with a trump. */
static float chance_partner_rescues(const struct knowledge *known, const struct trick *trick)
{
    if (trick->count > 2)
        return 0;
    int partner = seat_partner(known->seat);
    card_set suit_led = set_of_suit_of(trick->cards[0]);
    card_set beaters = trick->beaters & known->unseen;
    float by_trump = knowledge_trumps(known, partner, suit_led, beaters);
    if (!(beaters & suit_led))
        return by_trump;
    struct trick topped = *trick;
    card_t top = set_highest(beaters & suit_led);
    topped.cards[topped.best] = top;
    topped.beaters = card_beaters(top, known->open->trump);
    return by_trump + knowledge_holds(known, partner, set_of(top)) * chance_stands(known, &topped);
}

static float gain_now(const struct knowledge *known, card_t card)
{
    struct trick trick = known->open->trick;
    trick_add(&trick, known->open->trump, card);
    float stands = is_ours(known, trick_winner(&trick)) ? chance_stands(known, &trick) : 0;
    float taken = stands + (1 - stands) * chance_partner_rescues(known, &trick);
    return (2 * taken - 1) * (float)trick_points(&trick);
}

/* ---- Later tricks ---- */

/* The chance that the card, if kept, takes a trick. */
static float chance_wins_later(const struct knowledge *known, card_t card)
{
    int higher = set_count(known->unseen & set_above(card));
    if (higher > set_count(known->cards & set_of_suit_of(card)) - 1)
        return 0;
    float wins = 1;
    for (int i = 0; i < higher; i++)
        wins *= OUTLIVES_HIGHER_CARD;
    if (set_has(trumps_of(known), card) || !opponents_may_hold_trumps(known))
        return wins;
    /* Each higher card uses up a round of the suit, and an opponent may run out. */
    int left = set_count(known->unseen & set_of_suit_of(card)) - (SEATS - 1) * higher;
    return left > 0 ? wins * (ESCAPES_TRUMP + (1 - ESCAPES_TRUMP) * (float)left / RANKS) : 0;
}

/* Whether the best card of this suit needs all its small ones to outlast the higher cards. */
static bool guards_an_honour(const struct knowledge *known, card_t card)
{
    card_set suit = known->cards & set_of_suit_of(card);
    card_t top = set_highest(suit);
    return top != card && card_rank(top) >= REI &&
           set_count(known->unseen & set_above(top)) == set_count(suit) - 1;
}

static float gain_later(const struct knowledge *known, card_t card)
{
    float wins = chance_wins_later(known, card);
    float saved = wins + (1 - wins) * FALLS_TO_PARTNER;
    float gain = (2 * saved - 1) * (float)card_points(card) + wins * LATER_TRICK;
    if (set_has(trumps_of(known), card))
        gain += TRUMP_IN_HAND;
    else if (known->cards & trumps_of(known))
        gain -= SHORT_SUIT / (float)set_count(known->cards & set_of_suit_of(card));
    if (guards_an_honour(known, card))
        gain += HONOUR_GUARD;
    return gain + RANK_STEP * (float)card_rank(card);
}

/* ---- Leads ---- */

static bool partner_has_led(const struct knowledge *known, enum suit suit)
{
    for (int i = 0; i < known->open->trick_count; i++) {
        const struct trick *trick = &known->open->tricks[i];
        if (trick->leader == seat_partner(known->seat) && card_suit(trick->cards[0]) == suit)
            return true;
    }
    return false;
}

static float trump_lead_prepares(const struct knowledge *known, card_t card)
{
    if (!is_ours(known, known->open->declarer) || !opponents_may_hold_trumps(known))
        return WASTED_TRUMP;
    return is_master(known, card) ? DRAW_TRUMPS_WITH_WINNER : DRAW_TRUMPS;
}

static float plain_lead_prepares(const struct knowledge *known, card_t card)
{
    card_set suit = known->cards & set_of_suit_of(card);
    float gain = partner_has_led(known, card_suit(card)) ? PARTNERS_SUIT : 0;
    if (known->open->trump == BOTIFARRA)
        gain += LONG_SUIT * (float)set_count(suit);
    if (is_master(known, card))
        return gain + CASH_WINNER;
    return card_rank(set_highest(suit)) >= REI ? gain + AWAY_FROM_HONOUR : gain;
}

static float gain_by_leading(const struct knowledge *known, card_t card)
{
    float gain = set_has(trumps_of(known), card) ? trump_lead_prepares(known, card)
                                                 : plain_lead_prepares(known, card);
    return is_master(known, card) ? gain : gain + EXPOSED_POINT * (float)card_points(card);
}

/* Of winners in one suit, the top one is led: it shows partner where the suit stands. */
static card_set conventional_leads(const struct knowledge *known, card_set legal)
{
    for (card_set rest = legal; rest; rest &= rest - 1) {
        card_t card = set_lowest(rest);
        if (is_master(known, card) && (known->cards & set_above(card)))
            legal &= ~set_of(card);
    }
    return legal;
}

static card_t best_card(const struct knowledge *known, card_set legal, struct rng *rng)
{
    bool leading = known->open->trick.count == 0;
    card_set best = 0;
    float best_worth = 0;
    for (card_set rest = leading ? conventional_leads(known, legal) : legal; rest;
         rest &= rest - 1) {
        card_t card = set_lowest(rest);
        float worth = gain_now(known, card) - gain_later(known, card);
        if (leading)
            worth += gain_by_leading(known, card);
        if (!best || worth > best_worth) {
            best = set_of(card);
            best_worth = worth;
        } else if (worth == best_worth) {
            best |= set_of(card);
        }
    }
    return rng_pick(rng, best);
}

card_t heuristic_choose(const struct hand_public *open, card_set held, struct rng *rng)
{
    card_set legal = hand_legal(open, held);
    if (set_count(legal) == 1)
        return set_lowest(legal);
    struct knowledge known = knowledge_of(open, open->turn, held);
    return best_card(&known, legal, rng);
}
