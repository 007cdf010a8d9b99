/* What everybody knows of a hand in play, in a form that is quick to copy and to play on from. */
#ifndef ENGINE_BOT_SCENE_H
#define ENGINE_BOT_SCENE_H

#include "engine/bot/deduction.h"
#include "engine/rules/hand.h"

struct scene {
    card_set unplayed;
    card_set possible[SEATS]; /* what the rules leave it possible for each to hold, if unplayed */
    struct trick trick;
    uint8_t variant;
    uint8_t trump;
    uint8_t declarer;
    bool delegated;
    uint8_t doubles;
    uint8_t tricks_taken;
    uint8_t points[TEAMS];
    uint8_t opener[SUITS]; /* 0 until the suit is led; then 1 + the seat that did so first */
    uint8_t opened_low;    /* a bit for each suit that was first led with a worthless card */
    /* A bit for each seat. */
    uint8_t discarded[SUITS]; /* it threw this suit on the lead of another */
    uint8_t withheld[SUITS];  /* it played a worthless one to a trick that its team was winning */
};

/* Before the first card. A trump must have been named. */
struct scene scene_at_start(const struct hand_public *open);

/* After every card played so far. */
struct scene scene_now(const struct hand_public *open);

int scene_cards_played(const struct hand_public *open);

/* The card that was played after `index` others. */
card_t scene_card_played(const struct hand_public *open, int index);

static inline uint8_t scene_turn(const struct scene *scene)
{
    return trick_seat(&scene->trick, scene->trick.count);
}

static inline card_set scene_legal(const struct scene *scene, card_set held)
{
    return trick_legal(&scene->trick, scene->variant, held);
}

static inline __attribute__((always_inline)) void scene_play(struct scene *scene, card_t card)
{
    struct trick *trick = &scene->trick;
    int seat = scene_turn(scene);
    enum suit suit = card_suit(card);
    if (trick->count == 0 && !scene->opener[suit]) {
        scene->opener[suit] = (uint8_t)(1 + seat);
        scene->opened_low |= (uint8_t)(!card_points(card) << suit);
    }
    if (trick->count > 0) {
        bool winning =
            set_has(trick->beaters | set_if(trick_partner_is_winning(trick), ALL_CARDS), card);
        scene->discarded[suit] |= (uint8_t)((suit != card_suit(trick->cards[0])) << seat);
        scene->withheld[suit] |=
            (uint8_t)((winning & (trick->count > 1) & !card_points(card)) << seat);
    }
    scene->possible[seat] &= ~play_rules_out(trick, scene->variant, card);
    scene->unplayed &= ~set_of(card);
    trick_add(trick, scene->trump, card);
    if (trick->count == SEATS) {
        uint8_t winner = trick_winner(trick);
        scene->points[seat_team(winner)] += (uint8_t)trick_points(trick);
        scene->tricks_taken++;
        *trick = (struct trick){.leader = winner};
    }
}

#endif
