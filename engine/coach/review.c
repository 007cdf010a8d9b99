#include "engine/coach/review.h"

static struct hand as_dealt(const struct hand_public *played)
{
    struct hand hand;
    hand_deal(&hand, &played->rules, played->dealer, &(struct deck){0});
    for (int seat = 0; seat < SEATS; seat++)
        hand.held[seat] = 0;
    for (const struct trick *trick = played->tricks; trick < played->tricks + HAND_SIZE; trick++) {
        for (int i = 0; i < SEATS; i++)
            hand.held[trick_seat(trick, i)] |= set_of(trick->cards[i]);
    }
    return hand;
}

static action_t action_at(const struct hand_public *played, int index)
{
    int card = index - played->call_count;
    return card < 0 ? played->calls[index].action
                    : played->tricks[card / SEATS].cards[card % SEATS];
}

struct hand review_position(const struct hand_public *played, int index)
{
    struct hand hand = as_dealt(played);
    for (int i = 0; i < index; i++)
        hand_apply(&hand, action_at(played, i));
    return hand;
}

static void list_decisions(struct review *review, const struct hand_public *played)
{
    review->count = played->call_count + DECK_SIZE;
    for (int i = 0; i < review->count; i++)
        review->decisions[i] = (struct decision){.position = review_position(played, i),
                                                 .action = action_at(played, i)};
}

static void judge(struct decision *decision, const struct game *game)
{
    struct outlook outlook = outlook_in_hand(&decision->position, game);
    struct advice *advice = &decision->advice;
    if (set_count(outlook_legal(&outlook)) == 1) {
        decision->verdict = VERDICT_FORCED;
        advice->choice = decision->action;
        return;
    }
    counsel_for(&outlook, advice);
    const struct appraisal *taken = &advice->appraisals[advice_place(advice, decision->action)];
    float lost = advice->appraisals[0].gain - taken->gain;
    decision->cost = lost > 0 ? lost : 0;
    if (decision->action == advice->choice)
        decision->verdict = VERDICT_BEST;
    else if (taken->standing == STANDING_WORSE)
        decision->verdict = VERDICT_MISTAKE;
    else
        decision->verdict = VERDICT_REASONABLE;
}

/* What the team ends with after this decision: the best that the next one could do. */
static int points_after(const struct review *review, int index, int team)
{
    const struct decision *decision = &review->decisions[index];
    if (index + 1 == review->count) {
        struct hand over = decision->position;
        hand_apply(&over, decision->action);
        return over.open.points[team];
    }
    const struct decision *next = decision + 1;
    int points = next->hindsight.best_points;
    return seat_team(next->position.open.turn) == team ? points : HAND_POINTS - points;
}

static bool look_back(struct review *review, int index, struct solver *solver, uint64_t *nodes_left)
{
    struct decision *decision = &review->decisions[index];
    int points = points_after(review, index, seat_team(decision->position.open.turn));
    decision->hindsight = (struct hindsight){decision->action, (uint8_t)points, (uint8_t)points};
    return hindsight_improve(&decision->hindsight, &decision->position, solver, nodes_left);
}

void review_hand(struct review *review, const struct hand_public *played, const struct game *before,
                 struct solver *solver, uint64_t max_nodes)
{
    list_decisions(review, played);
    for (int i = 0; i < review->count; i++)
        judge(&review->decisions[i], before);
    /* From the end backward, so that the cap cuts only the hardest positions, which come first. */
    int from = review->count;
    while (from > 0 && look_back(review, from - 1, solver, &max_nodes))
        from--;
    review->hindsight_from = from;
}

int review_costliest(const struct review *review, int places[SEATS * COSTLIEST_EACH])
{
    int count = 0;
    int listed[SEATS] = {0};
    for (uint64_t done = 0;;) {
        int worst = -1;
        for (int i = 0; i < review->count; i++) {
            const struct decision *decision = &review->decisions[i];
            if (decision->verdict == VERDICT_MISTAKE && !(done >> i & 1) &&
                (worst < 0 || decision->cost > review->decisions[worst].cost))
                worst = i;
        }
        if (worst < 0)
            return count;
        done |= (uint64_t)1 << worst;
        if (listed[review->decisions[worst].position.open.turn]++ < COSTLIEST_EACH)
            places[count++] = worst;
    }
}
