/* What the seat to act can be sure of, and what that means for each card that it may play. */
#ifndef ENGINE_COACH_SITUATION_H
#define ENGINE_COACH_SITUATION_H

#include "engine/coach/inference.h"

struct situation {
    const struct outlook *outlook;
    const struct hand_public *open;
    card_set cards;
    action_set legal;
    card_set unseen;
    card_set opponents; /* what either of them may hold */
    card_set trumps;    /* the whole suit; empty in botifarra, and until one is named */
    card_set possible[SEATS];
};

/* The result points to the outlook. */
struct situation situation_of(const struct outlook *outlook);

/* The trick in play, once a card has joined it. */
struct prospect {
    bool wins;          /* the card is winning */
    bool is_ours;       /* the seat or its partner is */
    bool surely_ours;   /* whatever the others hold and play */
    bool surely_theirs; /* likewise */
    bool trumps_partner;
    card_set threats; /* what the opponents still to play may beat it with */
    bool from_a_void; /* one of those has none of the suit led */
};

struct prospect prospect_after(const struct situation *situation, card_t card);

/* Whether the partner is winning, and no opponent can change that. */
bool partner_has_the_trick(const struct situation *situation);

/* No unseen card of its suit outranks it. */
static inline bool is_master(const struct situation *situation, card_t card)
{
    return !(situation->unseen & set_above(card));
}

static inline int suit_length(card_set cards, enum suit suit)
{
    return set_count(cards & set_of_suit(suit));
}

int points_in(card_set cards);

/* It has a card that will win a round before it has to be played under a higher one. */
bool guards_suit(card_set cards, enum suit suit);

/* An average hand has three cards of each suit, one manilla, and 15 points in its cards. */
enum { AVERAGE_LENGTH = 3, LONG_SUIT = 5, WEAK_POINTS = 12, STRONG_POINTS = 19 };

#endif
