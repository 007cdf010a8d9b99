#include "engine/coach/counsel.h"

/* A call's outcome varies far more than a card's, since the whole hand is still to be played. */
enum { CARD_EFFORT = 4 * EXPERT_EFFORT, CALL_EFFORT = 10 * EXPERT_EFFORT };

void counsel_for(const struct outlook *outlook, struct advice *advice)
{
    struct rng rng = {outlook->cards};
    rng.state = rng_next(&rng);
    advice_for(outlook, outlook->open.phase == HAND_PLAYING ? CARD_EFFORT : CALL_EFFORT, &rng,
               advice);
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

enum margin counsel_margin(const struct outlook *outlook, const struct advice *advice,
                           const struct appraisal *other)
{
    float lead = advice->appraisals[0].gain - other->gain;
    if (advice_is_clear(&outlook->open, lead, other->error))
        return MARGIN_BETTER;
    return advice_is_clear(&outlook->open, -lead, other->error) ? MARGIN_WORSE : MARGIN_SLIGHT;
}
