#include "engine/learn/exercises.h"

/* Enough cards to choose among, and few enough to take in at a glance. */
enum { FEWEST_HELD = 4, MOST_HELD = 8 };

static void act_at_random(struct hand *hand, struct rng *rng)
{
    hand_apply(hand, rng_pick(rng, hand_legal(&hand->open, hand->held[hand->open.turn])));
}

/* A hand whose first card is about to be led. */
static struct hand declared_hand(enum variant variant, struct rng *rng)
{
    struct rules rules = rules_default();
    rules.variant = (uint8_t)variant;
    struct hand hand = hand_shuffled(&rules, rng_below(rng, SEATS), rng);
    if (rng_below(rng, 2))
        hand_apply(&hand, ACTION_DELEGATE);
    while (hand.open.phase != HAND_PLAYING)
        act_at_random(&hand, rng);
    return hand;
}

struct seats_exercise exercise_seats(struct rng *rng)
{
    struct hand hand = declared_hand(LLIURE, rng);
    uint8_t you = (uint8_t)rng_below(rng, SEATS);
    return (struct seats_exercise){
        .you = you,
        .dealer = hand.open.dealer,
        .declarer = hand.open.declarer,
        .partner = seat_partner(you),
        .leader = hand.open.turn,
    };
}

/* The lesson of LEGAL is that nobody has to take a trick from their partner. */
static bool teaches(const struct position *at, enum legality lesson)
{
    int held = set_count(at->held);
    if (at->trick.count == 0 || held < FEWEST_HELD || held > MOST_HELD)
        return false;
    if (lesson == LEGAL)
        return trick_partner_is_winning(&at->trick) &&
               (trick_following(&at->trick, at->held) & at->trick.beaters);
    for (int i = 0; i < held; i++) {
        card_t card = set_nth(at->held, i);
        if (trick_check(&at->trick, at->variant, at->held, card) == lesson)
            return true;
    }
    return false;
}

struct position exercise_legal(enum variant variant, struct rng *rng)
{
    static const enum legality lessons[] = {LEGAL, ILLEGAL_MUST_FOLLOW_SUIT, ILLEGAL_MUST_BEAT,
                                            ILLEGAL_MUST_PLAY_LOWEST};
    enum legality lesson = lessons[rng_below(rng, variant == OBLIGADA ? 4 : 3)];
    /* Most hands have a position for each lesson, so a second deal is seldom needed. */
    for (;;) {
        struct hand hand = declared_hand(variant, rng);
        for (; hand.open.phase != HAND_OVER; act_at_random(&hand, rng)) {
            struct position at = {variant, hand.open.trump, hand.open.trick,
                                  hand.held[hand.open.turn]};
            if (teaches(&at, lesson))
                return at;
        }
    }
}

struct pile exercise_count(enum variant variant, struct rng *rng)
{
    struct hand hand = declared_hand(variant, rng);
    while (hand.open.phase != HAND_OVER)
        act_at_random(&hand, rng);
    int team = seat_team(trick_winner(&hand.open.tricks[0]));
    struct pile pile = {0};
    for (int i = 0; i < HAND_SIZE; i++) {
        if (seat_team(trick_winner(&hand.open.tricks[i])) == team)
            pile.tricks[pile.count++] = hand.open.tricks[i];
    }
    return pile;
}

struct pile_worth pile_worth(const struct pile *pile)
{
    int points = 0;
    for (int i = 0; i < pile->count; i++)
        points += trick_points(&pile->tricks[i]);
    return (struct pile_worth){.card_points = points - pile->count, .points = points};
}
