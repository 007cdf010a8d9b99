/* Positions to practise on. Each is taken from a hand dealt and played by the rules. */
#ifndef ENGINE_LEARN_EXERCISES_H
#define ENGINE_LEARN_EXERCISES_H

#include "engine/rules/hand.h"
#include "engine/rules/rng.h"

/* Who is my partner, and who leads? The declarer is there to mislead. */
struct seats_exercise {
    uint8_t you, dealer, declarer;
    uint8_t partner, leader; /* the answers */
};

/* A seat's turn to play a card. */
struct position {
    enum variant variant;
    enum suit trump;
    struct trick trick;
    card_set held;
};

/* The tricks that one team took. */
struct pile {
    int count;
    struct trick tricks[HAND_SIZE];
};

struct pile_worth {
    int card_points;
    int points; /* those, and 1 for each trick */
};

struct seats_exercise exercise_seats(struct rng *rng);

/* Each rule that can forbid a card comes up as often, and so does a partner who is winning. */
struct position exercise_legal(enum variant variant, struct rng *rng);

/* It holds at least one trick. */
struct pile exercise_count(enum variant variant, struct rng *rng);

struct pile_worth pile_worth(const struct pile *pile);

#endif
