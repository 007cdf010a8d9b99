#include "engine/coach/counsel.h"

/* A call's outcome varies far more than a card's, since the whole hand is still to be played. */
enum { CARD_EFFORT = 2 * EXPERT_EFFORT, CALL_EFFORT = 8 * EXPERT_EFFORT };

/* With nothing to choose, the search only estimates the points. */
enum { FORCED_EFFORT = EXPERT_EFFORT / 2 };

static int effort_for(const struct outlook *outlook)
{
    if (set_count(outlook_legal(outlook)) == 1)
        return FORCED_EFFORT;
    return outlook->open.phase == HAND_PLAYING ? CARD_EFFORT : CALL_EFFORT;
}

void counsel_for(const struct outlook *outlook, struct advice *advice)
{
    struct rng rng = {outlook->cards};
    rng.state = rng_next(&rng);
    advice_for(outlook, effort_for(outlook), &rng, advice);
}

struct outlook counsel_declarer(const struct rules *rules, const struct game *game, card_set cards,
                                bool delegated)
{
    struct hand hand;
    hand_deal(&hand, rules, 0, &(struct deck){0});
    if (delegated)
        hand_apply(&hand, ACTION_DELEGATE);
    return (struct outlook){hand.open, cards, *game};
}
