/* Which cards to try first. It changes the work of a search, and never its result. */
#ifndef ENGINE_SOLVER_ORDER_H
#define ENGINE_SOLVER_ORDER_H

#include "engine/solver/position.h"

enum { MERIT_STEP = 64 };

struct queue {
    int count;
    int entries[HAND_SIZE]; /* merit * MERIT_STEP + card */
};

/* Cards that reached the goal in positions like this one. */
struct precedents {
    card_set close;
    card_set distant;
};

/* Parts of order_cards(). */
void order_leads(struct queue *queue, const struct position *position, int leader, card_set cards,
                 struct precedents precedents);
void order_replies(struct queue *queue, const struct position *position, const struct trick *trick,
                   card_set cards, struct precedents precedents);

/* Fills the queue with `cards`, of which the next seat in the trick has at least one. */
static inline void order_cards(struct queue *queue, const struct position *position,
                               const struct trick *trick, card_set cards,
                               struct precedents precedents)
{
    if (!(cards & (cards - 1))) {
        queue->count = 1;
        queue->entries[0] = set_lowest(cards);
    } else if (trick->count == FIRST) {
        order_leads(queue, position, trick->leader, cards, precedents);
    } else {
        order_replies(queue, position, trick, cards, precedents);
    }
}

/* Takes out the card of most merit. There must be one. */
static inline card_t queue_take(struct queue *queue)
{
    int best = queue->entries[--queue->count];
    for (int i = 0; i < queue->count; i++) {
        int other = queue->entries[i];
        queue->entries[i] = other < best ? other : best;
        best = other < best ? best : other;
    }
    return (card_t)((unsigned)best % MERIT_STEP);
}

#endif
