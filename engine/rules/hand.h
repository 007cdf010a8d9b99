/* One hand, from the deal to the last trick. */
#ifndef ENGINE_RULES_HAND_H
#define ENGINE_RULES_HAND_H

#include "engine/rules/action.h"
#include "engine/rules/rng.h"
#include "engine/rules/rules.h"
#include "engine/rules/trick.h"

enum hand_phase { HAND_DECLARING, HAND_DOUBLING, HAND_PLAYING, HAND_OVER };

/* A delegation, a trump, and three doubles that each follow a pass. */
enum { MAX_CALLS = 8 };

struct call {
    uint8_t seat;
    action_t action;
};

/* All that was said and played in the open: what anyone with a perfect memory knows. */
struct hand_public {
    struct rules rules;
    uint8_t phase; /* enum hand_phase */
    uint8_t dealer;
    uint8_t turn;     /* the seat to act; NO_SEAT once the hand is over */
    uint8_t declarer; /* NO_SEAT until a trump is named */
    uint8_t trump;    /* enum suit; meaningless without a declarer */
    uint8_t doubles;
    uint8_t call_count;
    struct call calls[MAX_CALLS];
    struct trick trick; /* the one in play */
    uint8_t trick_count;
    struct trick tricks[HAND_SIZE]; /* those taken, in order */
    uint8_t tricks_won[TEAMS];
    uint8_t points[TEAMS];
};

struct hand {
    struct hand_public open;
    card_set held[SEATS];
};

void hand_deal(struct hand *hand, const struct rules *rules, int dealer, const struct deck *deck);

/* For simulations and exercises: the deal is as predictable as the generator. */
struct hand hand_shuffled(const struct rules *rules, int dealer, struct rng *rng);

/* Parts of hand_apply() and hand_legal(), which are inline for speed: call those instead. */
void hand_apply_call(struct hand_public *open, action_t action);
action_set hand_legal_calls(const struct hand_public *open);

static inline void hand_gather_trick(struct hand_public *open)
{
    uint8_t winner = trick_winner(&open->trick);
    open->points[seat_team(winner)] += (uint8_t)trick_points(&open->trick);
    open->tricks_won[seat_team(winner)]++;
    open->tricks[open->trick_count++] = open->trick;
    open->trick = (struct trick){.leader = winner};
    open->turn = winner;
    if (open->trick_count == HAND_SIZE) {
        open->phase = HAND_OVER;
        open->turn = NO_SEAT;
    }
}

/* The action must be legal for the seat whose turn it is. */
static inline void hand_apply(struct hand *hand, action_t action)
{
    struct hand_public *open = &hand->open;
    if (!action_is_card(action)) {
        hand_apply_call(open, action);
        return;
    }
    hand->held[open->turn] &= ~set_of(action);
    open->turn = seat_right(open->turn);
    trick_add(&open->trick, open->trump, action);
    if (open->trick.count == SEATS)
        hand_gather_trick(open);
}

/*
 * Plays every trick that is left, with `choose` picking each card from the legal ones. The hand
 * must be in play, and between tricks. It does what hand_apply() would, but with the trick in
 * registers.
 */
static inline void hand_play_out(struct hand *hand, card_t (*choose)(void *state, card_set legal),
                                 void *state)
{
    struct hand_public *open = &hand->open;
    enum suit trump = open->trump;
    enum variant variant = rules_for_tricks(&open->rules);
    while (open->phase != HAND_OVER) {
        struct trick trick = {.leader = open->turn};
#pragma GCC unroll 4
        for (int i = 0; i < SEATS; i++) {
            card_set *held = &hand->held[trick_seat(&trick, i)];
            card_t card = choose(state, trick_legal(&trick, variant, *held));
            *held &= ~set_of(card);
            trick_add(&trick, trump, card);
        }
        open->trick = trick;
        hand_gather_trick(open);
    }
}

/* The cards that a seat may look at: its own, unless it is a partner who is still blind. */
card_set hand_visible_cards(const struct hand *hand, int seat);

/* What the seat to act may do, given the cards that it holds. */
static inline action_set hand_legal(const struct hand_public *open, card_set held)
{
    if (open->phase != HAND_PLAYING)
        return hand_legal_calls(open);
    return trick_legal(&open->trick, rules_for_tricks(&open->rules), held);
}

enum legality hand_check(const struct hand_public *open, card_set held, action_t action);

/* As it stands: 1 until a trump is named. */
int hand_multiplier(const struct hand_public *open);

/* What a team scores for a hand that is over. */
int hand_scored(const struct hand_public *open, int team);

/* NULL if the team has taken none. */
const struct trick *hand_last_trick(const struct hand_public *open, int team);

#endif
