/* All that a bot or the coach is given: what the seat to act may know, and nothing else. */
#ifndef ENGINE_BOT_OUTLOOK_H
#define ENGINE_BOT_OUTLOOK_H

#include "engine/table/view.h"

/* The seat is open.turn. It has no pointers, so it can be copied to another thread. */
struct outlook {
    struct hand_public open;
    card_set cards;
    struct game game; /* before this hand */
};

/* The viewer must be the one to act. */
static inline struct outlook outlook_of(const struct view *view)
{
    return (struct outlook){view->hand, view->cards, view->game};
}

/* That of the seat to act, in a game that stood so before this hand. */
static inline struct outlook outlook_in_hand(const struct hand *hand, const struct game *game)
{
    return (struct outlook){hand->open, hand_visible_cards(hand, hand->open.turn), *game};
}

static inline action_set outlook_legal(const struct outlook *outlook)
{
    return hand_legal(&outlook->open, outlook->cards);
}

#endif
