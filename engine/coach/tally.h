/* What happened in the play-outs of one action, summed over the deals. */
#ifndef ENGINE_COACH_TALLY_H
#define ENGINE_COACH_TALLY_H

#include "engine/bot/outlook.h"

/* As the seat to act sees it: "we" are its team. A fact of a card or a suit is its number plus
 * that. */
enum fact {
    /* Of a card that is still held. */
    FACT_SAVED = 0,                               /* the seat's own ends in our tricks */
    FACT_WINS = FACT_SAVED + DECK_SIZE,           /* the seat's own takes a trick */
    FACT_CAUGHT = FACT_WINS + DECK_SIZE,          /* an opponent's ends in our tricks */
    FACT_PARTNER_LOSES = FACT_CAUGHT + DECK_SIZE, /* the partner's ends in theirs */
    /* Of a suit. */
    FACT_YOU_TRUMP = FACT_PARTNER_LOSES + DECK_SIZE, /* it is led and trumped, from now on */
    FACT_PARTNER_TRUMPS = FACT_YOU_TRUMP + SUITS,
    FACT_THEY_TRUMP = FACT_PARTNER_TRUMPS + SUITS,
    FACT_SUIT_POINTS = FACT_THEY_TRUMP + SUITS, /* how many of its 15 we end with */
    /* Of the trick in play. */
    FACT_TRICK_OURS = FACT_SUIT_POINTS + SUITS,
    FACT_PARTNER_LEADS,
    FACT_YOU_PLAY_LAST, /* the seat on the right takes it */
    FACT_TRICK_TRUMPED, /* an opponent takes it with a trump, and another suit was led */
    FACT_TRICK_POINTS,  /* how many we take in it */
    /* Of the hand. */
    FACT_POINTS,
    FACT_TRICKS,
    FACT_CAPOT,
    FACT_TRUMPS_HELD,
    FACT_HAND_WON,
    FACT_HAND_LOST,
    FACT_BIG_WIN, /* we score BIG_SCORE or more */
    FACT_BIG_LOSS,
    FACT_GAME_WON,
    FACT_GAME_LOST,
    /* Of the calls still to come. */
    FACT_BOTIFARRA_WON,
    FACT_PARTNER_DOUBLES,
    FACT_DOUBLED_AND_LOST, /* an opponent doubles, and they score */
    FACT_COUNT
};

enum { BIG_SCORE = 20 };

struct tally {
    int deals;
    int sums[FACT_COUNT];
};

/* `held` is the deal at the outlook's turn, and `end` the hand once it has been played out. */
void tally_add(struct tally *tally, const struct outlook *outlook, const card_set held[SEATS],
               const struct hand_public *end);

static inline float tally_mean(const struct tally *tally, int fact)
{
    return (float)tally->sums[fact] / (float)tally->deals;
}

#endif
