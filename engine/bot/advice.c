#include "engine/bot/advice.h"

#include "engine/bot/bot.h"
#include "engine/bot/knowledge.h"

static struct hand dealt_at_random(const struct outlook *outlook, struct rng *rng)
{
    const struct hand_public *open = &outlook->open;
    struct hand hand = {.open = *open};
    card_set unseen = knowledge_of(open, open->turn, outlook->cards).unseen;
    hand.held[open->turn] = outlook->cards;
    for (int seat = seat_right(open->turn); unseen; seat = seat_right(seat)) {
        card_t card = rng_pick(rng, unseen);
        if (seat == open->turn)
            continue;
        hand.held[seat] |= set_of(card);
        unseen &= ~set_of(card);
    }
    return hand;
}

static struct appraisal appraise(const struct outlook *outlook, action_t action, int deals,
                                 struct rng rng)
{
    struct appraisal sum = {.action = action};
    int team = seat_team(outlook->open.turn);
    for (int i = 0; i < deals; i++) {
        struct hand hand = dealt_at_random(outlook, &rng);
        struct rng moves = rng;
        hand_apply(&hand, action);
        while (hand.open.phase != HAND_OVER) {
            struct outlook next = {hand.open, hand.held[hand.open.turn], outlook->game};
            hand_apply(&hand, bot_choose(&next, BOT_CLUB, &moves));
        }
        sum.points += (float)hand.open.points[team] / (float)deals;
        sum.gain +=
            (float)(hand_scored(&hand.open, team) - hand_scored(&hand.open, !team)) / (float)deals;
    }
    return sum;
}

void advice_for(const struct outlook *outlook, int effort, struct rng *rng, struct advice *advice)
{
    advice->count = 0;
    for (action_set rest = outlook_legal(outlook); rest; rest &= rest - 1) {
        struct appraisal next = appraise(outlook, set_lowest(rest), effort / 2 + 1, *rng);
        int at = advice->count++;
        for (; at > 0 && advice->appraisals[at - 1].gain < next.gain; at--)
            advice->appraisals[at] = advice->appraisals[at - 1];
        advice->appraisals[at] = next;
    }
    advice->choice = advice->appraisals[0].action;
}
