/* What the rules make certain about the other seats' cards, and the play that showed it. */
#ifndef ENGINE_COACH_INFERENCE_H
#define ENGINE_COACH_INFERENCE_H

#include "engine/bot/outlook.h"

/* The plainest first: a cause is not given for cards that an earlier one accounts for. */
enum cause {
    CAUSE_VOID,
    CAUSE_COULD_NOT_TRUMP,
    CAUSE_COULD_NOT_BEAT,
    CAUSE_PLAYED_LOWEST,
    CAUSE_ONLY_HOLDER, /* the seat holds the cards; with any other cause it holds none of them */
    CAUSE_COUNT
};

struct deduction {
    card_set cards; /* of one suit, and all unseen */
    enum cause cause;
    uint8_t seat;
    /* The rest mean nothing for CAUSE_ONLY_HOLDER. */
    uint8_t trick; /* from 0 */
    card_t played;
    card_t winning;       /* when it was played */
    bool partner_winning; /* then too: in obligada, that allows a counting card */
    bool could_load;      /* carrego may have allowed a higher card than the one played */
};

struct inference {
    card_set possible[SEATS]; /* what each other seat may hold */
    int count;
    struct deduction deductions[(SEATS - 1) * SUITS * CAUSE_COUNT]; /* from the seat on the right */
};

void inference_from(const struct outlook *outlook, struct inference *inference);

#endif
