#include "engine/solver/solver.h"

struct search {
    int team;
    uint64_t nodes;
    uint64_t max_nodes;
};

void solver_start(struct solver *solver, void *memory, size_t size)
{
    *solver = (struct solver){.memory = memory, .size = size};
}

size_t solver_memory_for(int tricks)
{
    return (size_t)1 << (12 + tricks);
}

static int after(struct search *search, struct hand hand, card_t card, int low, int high)
{
    if (search->nodes == search->max_nodes)
        return SOLVER_GAVE_UP;
    search->nodes++;
    hand_apply(&hand, card);
    if (hand.open.phase == HAND_OVER)
        return hand.open.points[search->team];
    bool ours = seat_team(hand.open.turn) == search->team;
    card_set legal = hand_legal(&hand.open, hand.held[hand.open.turn]);
    for (; legal && low < high; legal &= legal - 1) {
        int points = after(search, hand, set_lowest(legal), low, high);
        if (points == SOLVER_GAVE_UP)
            return points;
        if (ours && points > low)
            low = points;
        if (!ours && points < high)
            high = points;
    }
    return ours ? low : high;
}

int solver_each_card(struct solver *solver, const struct hand *hand, uint64_t max_nodes,
                     int points[DECK_SIZE])
{
    struct search search = {.team = seat_team(hand->open.turn), .max_nodes = max_nodes};
    int best = 0;
    card_set legal = hand_legal(&hand->open, hand->held[hand->open.turn]);
    for (; legal && best != SOLVER_GAVE_UP; legal &= legal - 1) {
        card_t card = set_lowest(legal);
        points[card] = after(&search, *hand, card, 0, HAND_POINTS);
        if (points[card] > best || points[card] == SOLVER_GAVE_UP)
            best = points[card];
    }
    solver->nodes += search.nodes;
    return best;
}

int solver_best(struct solver *solver, const struct hand *hand, uint64_t max_nodes)
{
    int points[DECK_SIZE];
    return solver_each_card(solver, hand, max_nodes, points);
}
