#include "tests/unit/claims.h"

#include <stdlib.h>

/* Seats, counted from the one to act. */
enum { ME, RIGHT, PARTNER, LEFT };

enum claim_type claim_type_of(enum reason_kind kind)
{
    if (kind >= REASON_SURE_TRICK)
        return CLAIM_CERTAIN;
    if (kind >= REASON_DEPARTS_MANILLA_FIRST || kind == REASON_GAINS_MORE)
        return CLAIM_LEAD;
    if (kind >= REASON_TIE_MANILLA_FIRST)
        return CLAIM_TIE;
    if (kind == REASON_FOR_THE_GAME)
        return CLAIM_ESTIMATE;
    bool is_mean = kind == REASON_TRICK_POINTS || kind == REASON_SUIT_POINTS ||
                   kind == REASON_MORE_TRICKS || kind == REASON_MORE_POINTS ||
                   kind == REASON_MORE_TRUMPS;
    return is_mean ? CLAIM_MEAN : CLAIM_CHANCE;
}

static int place_of(const struct hand *position, int seat)
{
    return (seat - position->open.turn + SEATS) % SEATS;
}

static card_set held_at(const struct hand *position, int place)
{
    return position->held[(position->open.turn + place) % SEATS];
}

static int length(card_set cards, int suit)
{
    return set_count(cards & set_of_suit(suit));
}

static int longest(card_set cards)
{
    int most = 0;
    for (int suit = 0; suit < SUITS; suit++)
        most = length(cards, suit) > most ? length(cards, suit) : most;
    return most;
}

static int worth(card_set cards)
{
    int points = 0;
    for (int card = 0; card < DECK_SIZE; card++)
        points += set_has(cards, (card_t)card) ? card_points((card_t)card) : 0;
    return points;
}

static const struct trick *trick_with(const struct sequel *sequel, card_t card)
{
    int index = 0;
    while (sequel->end.tricks[index / SEATS].cards[index % SEATS] != card)
        index++;
    return &sequel->end.tricks[index / SEATS];
}

static int taker_of(const struct sequel *sequel, card_t card)
{
    return place_of(sequel->position, trick_winner(trick_with(sequel, card)));
}

static bool we_take(const struct sequel *sequel, card_t card)
{
    return taker_of(sequel, card) % TEAMS == 0;
}

/* Whether the seat at `place` goes on to play a trump to a lead of this suit. */
static bool trumps_later(const struct sequel *sequel, int place, int suit)
{
    for (card_set rest = held_at(sequel->position, place) & set_of_suit(sequel->end.trump); rest;
         rest &= rest - 1) {
        card_t card = set_lowest(rest);
        if (card != sequel->action && suit != sequel->end.trump &&
            (int)card_suit(trick_with(sequel, card)->cards[0]) == suit)
            return true;
    }
    return false;
}

static bool doubles_later(const struct sequel *sequel, int place)
{
    for (int i = sequel->position->open.call_count; i < sequel->end.call_count; i++) {
        struct call call = sequel->end.calls[i];
        if (call.action > ACTION_PASS && place_of(sequel->position, call.seat) == place)
            return true;
    }
    return false;
}

static int points_taken_in(const struct sequel *sequel, int suit)
{
    int points = 0;
    for (int rank = SOTA; rank <= MANILLA; rank++)
        points += we_take(sequel, card_make(suit, rank)) ? rank - SOTA + 1 : 0;
    return points;
}

static int outcome_of_hand(const struct reason *reason, const struct sequel *sequel)
{
    const struct hand_public *end = &sequel->end;
    const struct hand *position = sequel->position;
    int us = seat_team(position->open.turn);
    int gain = (end->points[us] - 36) * hand_multiplier(end);
    switch (reason->kind) {
    case REASON_MORE_TRICKS:
        return end->tricks_won[us];
    case REASON_MAKES_CAPOT:
        return end->tricks_won[!us] == 0;
    case REASON_WINS_HAND:
    case REASON_WORTH_RAISING:
        return gain > 0;
    case REASON_NOT_WORTH_RAISING:
        return gain < 0;
    case REASON_MORE_POINTS:
        return end->points[us];
    case REASON_MORE_TRUMPS:
        return length(held_at(position, ME) | held_at(position, PARTNER), end->trump);
    case REASON_SCORES_BIG:
        return gain >= 20;
    case REASON_AVOIDS_BIG_LOSS:
        return gain <= -20;
    case REASON_ESCAPES_CONTRO:
    case REASON_RISKS_REDOUBLE:
        return gain < 0 && (doubles_later(sequel, RIGHT) || doubles_later(sequel, LEFT));
    case REASON_PARTNER_MAY_DOUBLE:
        return doubles_later(sequel, PARTNER);
    case REASON_PARTNER_MAY_BOTIFARRA:
        return end->trump == BOTIFARRA && gain > 0;
    case REASON_WINS_GAME:
        return sequel->game->score[us] + gain >= end->rules.target;
    case REASON_AVOIDS_DEFEAT:
        return sequel->game->score[!us] - gain >= end->rules.target;
    default:
        if (claim_type_of(reason->kind) != CLAIM_LEAD)
            abort();
        return action_is_card(sequel->action) ? end->points[us] : gain;
    }
}

static bool wins_its_trick(const struct sequel *sequel, card_t card)
{
    const struct trick *trick = trick_with(sequel, card);
    return trick->cards[trick->best] == card;
}

static bool is_lost_to_a_trump(const struct sequel *sequel, card_t card)
{
    const struct trick *trick = trick_with(sequel, card);
    return !we_take(sequel, card) && card_suit(trick->cards[0]) != sequel->end.trump &&
           card_suit(trick->cards[trick->best]) == sequel->end.trump;
}

int claim_outcome(const struct reason *reason, const struct sequel *sequel)
{
    const struct hand *position = sequel->position;
    card_t card = reason->card;
    switch (reason->kind) {
    case REASON_SAVES_IT_NOW:
    case REASON_SAVES_BY_KEEPING:
    case REASON_SAVES_CARD:
        return we_take(sequel, card);
    case REASON_CARD_WINS:
    case REASON_KEEPS_WINNER:
        return wins_its_trick(sequel, card);
    case REASON_CATCHES_CARD:
    case REASON_HOLDS_BACK_MANILLA:
        return we_take(sequel, card) &&
               set_has(held_at(position, RIGHT) | held_at(position, LEFT), card);
    case REASON_SAVES_PARTNERS_CARD:
        return !we_take(sequel, card) && set_has(held_at(position, PARTNER), card);
    case REASON_PARTNER_HOLDS:
        return set_has(held_at(position, PARTNER), card);
    case REASON_YOU_TRUMP:
        return trumps_later(sequel, ME, reason->suit);
    case REASON_PARTNER_TRUMPS:
        return trumps_later(sequel, PARTNER, reason->suit);
    case REASON_STOPS_TRUMPING:
        return trumps_later(sequel, RIGHT, reason->suit) ||
               trumps_later(sequel, LEFT, reason->suit);
    case REASON_TAKES_TRICK:
        return we_take(sequel, sequel->action);
    case REASON_ESCAPES_TRUMP:
        return is_lost_to_a_trump(sequel, sequel->action);
    case REASON_PARTNER_LEADS:
        return taker_of(sequel, sequel->action) == PARTNER;
    case REASON_YOU_PLAY_LAST:
        return taker_of(sequel, sequel->action) == RIGHT;
    case REASON_TRICK_POINTS:
        return we_take(sequel, sequel->action) * trick_points(trick_with(sequel, sequel->action));
    case REASON_SUIT_POINTS:
        return points_taken_in(sequel, reason->suit);
    default:
        return outcome_of_hand(reason, sequel);
    }
}

static bool has_stopper(card_set cards, int suit)
{
    return set_has(cards, card_make(suit, MANILLA)) ||
           (set_has(cards, card_make(suit, AS)) && length(cards, suit) >= 2) ||
           (set_has(cards, card_make(suit, REI)) && length(cards, suit) >= 3);
}

static bool claim_of_call_holds(const struct reason *reason, card_set cards)
{
    int suit = reason->suit;
    int number = reason->number;
    int manilles = set_count(cards & MANILLES);
    switch (reason->kind) {
    case REASON_LONG_SUIT:
    case REASON_SHORT_SUIT:
        return length(cards, suit) == number && (number >= 5) == (reason->kind == REASON_LONG_SUIT);
    case REASON_NONE_OF_SUIT:
    case REASON_VOID_SUIT:
        return length(cards, suit) == 0;
    case REASON_SINGLETON:
        return length(cards, suit) == 1;
    case REASON_TOP_TRUMPS:
    case REASON_TRUMP_MANILLA:
        return set_count(cards & set_above(card_make(suit, MANILLA - number))) == number;
    case REASON_WEAK_TRUMPS:
        return !(cards & set_above(card_make(suit, REI)));
    case REASON_MANILLES:
    case REASON_MANILLES_HELP_PARTNER:
    case REASON_NO_MANILLA:
        return manilles == number && (number == 0) == (reason->kind == REASON_NO_MANILLA);
    case REASON_ONE_MANILLA:
        return manilles == 1;
    case REASON_STRONG_HAND:
    case REASON_WEAK_HAND:
        return worth(cards) == number && (number > 15) == (reason->kind == REASON_STRONG_HAND);
    case REASON_NO_LONG_SUIT:
        return longest(cards) == number && number < 5;
    case REASON_ALL_SUITS_GUARDED:
        return has_stopper(cards, OROS) && has_stopper(cards, COPES) &&
               has_stopper(cards, ESPASES) && has_stopper(cards, BASTOS);
    case REASON_UNGUARDED_SUIT:
        return !has_stopper(cards, suit);
    default:
        return false;
    }
}

/* What the opponents who are still to play to the trick really hold. */
static card_set cards_to_come(const struct hand *position, int suit_lacked)
{
    card_set cards = 0;
    for (int place = RIGHT; place < SEATS - position->open.trick.count; place += TEAMS) {
        if (!length(held_at(position, place), suit_lacked))
            cards |= held_at(position, place);
    }
    return cards;
}

bool certain_claim_holds(const struct reason *reason, const struct sequel *sequel)
{
    const struct hand *position = sequel->position;
    card_set cards = held_at(position, ME);
    if (!action_is_card(sequel->action))
        return claim_of_call_holds(reason, cards);
    card_t card = sequel->action;
    struct trick trick = position->open.trick;
    bool was_partners = trick.count > 0 && place_of(position, trick_winner(&trick)) == PARTNER;
    trick_add(&trick, position->open.trump, card);
    bool wins = trick_winner(&trick) == position->open.turn;
    card_set trumps = set_of_suit(position->open.trump);
    card_set beaters = cards_to_come(position, BOTIFARRA) & trick.beaters;
    card_set left = cards & ~set_of(card);
    switch (reason->kind) {
    case REASON_SURE_TRICK:
        return wins && !beaters && we_take(sequel, card);
    case REASON_WINS_CHEAPLY:
        return wins && !beaters && set_has(left & set_above(card), reason->card);
    case REASON_ONLY_TRUMPS_BEAT_IT:
        return wins && !(beaters & set_of_suit_of(card));
    case REASON_DRAWS_TRUMPS:
        return trick.count == 1 && set_has(trumps, card);
    case REASON_PARTNER_HAS_IT:
        return taker_of(sequel, card) == PARTNER && !beaters && !set_has(trumps, card);
    case REASON_PARTNER_IS_WINNING:
        return was_partners && !set_has(trumps, card) && (left & trumps);
    case REASON_TRUMPS_PARTNER:
        return was_partners && set_has(trumps, card) && !set_has(trumps, trick.cards[0]);
    case REASON_POINTS_FOR_PARTNER:
        return taker_of(sequel, card) == PARTNER && !beaters && card_points(card);
    case REASON_POINTS_FOR_OPPONENTS:
        return !we_take(sequel, card) && card_points(card);
    case REASON_GIVES_NO_POINTS:
        return !we_take(sequel, card) && !card_points(card);
    case REASON_MAY_BE_TRUMPED:
        return cards_to_come(position, reason->suit) && trumps;
    case REASON_MAKES_VOID:
        return !length(left, reason->suit) && (left & trumps);
    case REASON_BARES_AS:
        return (left & set_of_suit_of(card)) == set_of(reason->card) &&
               set_has(held_at(position, RIGHT) | held_at(position, PARTNER) |
                           held_at(position, LEFT),
                       reason->card + 1);
    default:
        return false;
    }
}

static bool partner_has_led(const struct hand *position, int suit)
{
    for (int i = 0; i < position->open.trick_count; i++) {
        const struct trick *trick = &position->open.tricks[i];
        if ((int)card_suit(trick->cards[0]) == suit && place_of(position, trick->leader) == PARTNER)
            return true;
    }
    return false;
}

bool tie_claim_holds(const struct reason *reason, const struct hand *position, action_t choice)
{
    card_set cards = held_at(position, ME);
    card_set trumps = set_of_suit(position->open.trump);
    action_t other = reason->other;
    switch (reason->kind) {
    case REASON_TIE_MANILLA_FIRST:
        return card_rank(choice) == MANILLA && set_has(cards, choice - 1);
    case REASON_TIE_RETURN_SUIT:
        return partner_has_led(position, (int)card_suit(choice));
    case REASON_TIE_SECURE_TRICK: {
        struct trick trick = position->open.trick;
        trick_add(&trick, position->open.trump, choice);
        return place_of(position, trick_winner(&trick)) % TEAMS == 0 &&
               !(cards_to_come(position, BOTIFARRA) & trick.beaters);
    }
    case REASON_TIE_STRONG_TRUMPS:
        return worth(cards & set_of_suit(choice - ACTION_OROS)) >
               worth(cards & set_of_suit(other - ACTION_OROS));
    case REASON_TIE_KEEP_POINTS:
        return card_points(other) > 0;
    case REASON_TIE_KEEP_TRUMPS:
    case REASON_TIE_SPARE_PARTNER:
        return set_has(trumps, other) && !set_has(trumps, choice);
    case REASON_TIE_LONG_LEAD:
        return length(cards, card_suit(choice)) > length(cards, card_suit(other));
    case REASON_TIE_SHORT_SUIT:
        return length(cards, card_suit(choice)) < length(cards, card_suit(other)) &&
               (cards & trumps);
    case REASON_TIE_WEAK_SUIT:
        return worth(cards & set_of_suit_of(choice)) < worth(cards & set_of_suit_of(other));
    case REASON_TIE_LOWEST:
        return card_rank(choice) < card_rank(other);
    case REASON_TIE_LOAD_POINTS:
        return card_points(choice) > 0 && trick_partner_is_winning(&position->open.trick);
    case REASON_TIE_LOW_STAKE:
        return other == ACTION_BOTIFARRA || other > ACTION_PASS;
    case REASON_TIE_DELEGATE:
        return choice == ACTION_DELEGATE;
    case REASON_TIE_LONG_TRUMPS:
        return length(cards, choice - ACTION_OROS) > length(cards, other - ACTION_OROS);
    case REASON_TIE_MASTER_FIRST:
    case REASON_TIE_TOP_MASTER:
        return !((held_at(position, RIGHT) | held_at(position, PARTNER) | held_at(position, LEFT)) &
                 set_above(choice));
    case REASON_TIE_TAUGHT_CALL:
        return choice >= ACTION_BOTIFARRA || length(cards, choice - ACTION_OROS) == longest(cards);
    default:
        return reason->kind == REASON_TIE_ANY;
    }
}
