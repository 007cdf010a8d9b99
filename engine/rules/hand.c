#include "engine/rules/hand.h"

#include <stddef.h>

void hand_deal(struct hand *hand, const struct rules *rules, int dealer, const struct deck *deck)
{
    hand->open = (struct hand_public){
        .rules = *rules,
        .phase = HAND_DECLARING,
        .dealer = (uint8_t)dealer,
        .turn = (uint8_t)dealer,
        .declarer = NO_SEAT,
        .trick = {.leader = seat_right(dealer)},
    };
    deck_deal(deck, dealer, hand->held);
}

struct hand hand_shuffled(const struct rules *rules, int dealer, struct rng *rng)
{
    struct deck deck = deck_shuffled(rng_bytes(rng));
    struct hand hand;
    hand_deal(&hand, rules, dealer, &deck);
    return hand;
}

static void begin_play(struct hand_public *open)
{
    open->phase = HAND_PLAYING;
    open->turn = open->trick.leader;
}

static void declare(struct hand_public *open, action_t action)
{
    if (action == ACTION_DELEGATE) {
        open->turn = seat_partner(open->turn);
        return;
    }
    open->declarer = open->turn;
    open->trump = (uint8_t)(action - ACTION_OROS);
    open->phase = HAND_DOUBLING;
    open->turn = seat_right(open->turn);
}

static void pass(struct hand_public *open)
{
    bool partner_passed = open->calls[open->call_count - 1].action == ACTION_PASS;
    if (partner_passed)
        begin_play(open);
    else
        open->turn = seat_partner(open->turn);
}

static void redouble(struct hand_public *open)
{
    if (++open->doubles == rules_max_doubles(&open->rules, open->trump))
        begin_play(open);
    else
        open->turn = seat_right(open->turn);
}

void hand_apply_call(struct hand_public *open, action_t action)
{
    struct call call = {.seat = open->turn, .action = action};
    if (open->phase == HAND_DECLARING)
        declare(open, action);
    else if (action == ACTION_PASS)
        pass(open);
    else
        redouble(open);
    open->calls[open->call_count++] = call;
}

card_set hand_visible_cards(const struct hand *hand, int seat)
{
    const struct hand_public *open = &hand->open;
    bool blind =
        open->rules.blind_partner && open->call_count == 0 && seat == seat_partner(open->dealer);
    return blind ? 0 : hand->held[seat];
}

static action_set declarations(const struct hand_public *open)
{
    action_set trumps = set_of(ACTION_BOTIFARRA + 1) - set_of(ACTION_OROS);
    return open->turn == open->dealer ? trumps | set_of(ACTION_DELEGATE) : trumps;
}

action_set hand_legal_calls(const struct hand_public *open)
{
    switch (open->phase) {
    case HAND_DECLARING:
        return declarations(open);
    case HAND_DOUBLING:
        return set_of(ACTION_PASS) | set_of((action_t)(ACTION_CONTRO + open->doubles));
    default:
        return 0;
    }
}

enum legality hand_check(const struct hand_public *open, card_set held, action_t action)
{
    if (open->phase == HAND_PLAYING && action_is_card(action))
        return trick_check(&open->trick, rules_for_tricks(&open->rules), held, action);
    bool offered = action < ACTION_COUNT && set_has(hand_legal(open, held), action);
    return offered ? LEGAL : ILLEGAL_NOT_OFFERED;
}

int hand_multiplier(const struct hand_public *open)
{
    if (open->declarer == NO_SEAT)
        return 1;
    return rules_multiplier(&open->rules, open->trump, open->doubles);
}

int hand_scored(const struct hand_public *open, int team)
{
    return rules_scored(open->points[team], hand_multiplier(open));
}

const struct trick *hand_last_trick(const struct hand_public *open, int team)
{
    for (int i = open->trick_count - 1; i >= 0; i--) {
        if (seat_team(trick_winner(&open->tricks[i])) == team)
            return &open->tricks[i];
    }
    return NULL;
}
