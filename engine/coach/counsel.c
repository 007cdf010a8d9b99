#include "engine/coach/counsel.h"

/* A call's outcome varies far more than a card's, since the whole hand is still to be played. */
enum { CARD_EFFORT = 4 * EXPERT_EFFORT, CALL_EFFORT = 10 * EXPERT_EFFORT };

/* The choice is the best of up to twelve noisy figures, so two errors would often be chance. */
static const float errors_beyond_doubt = 3;

/* In points of the 72. */
static const float least_that_matters = 0.5F;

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
    float size = lead < 0 ? -lead : lead;
    if (size < least_that_matters * (float)hand_multiplier(&outlook->open) ||
        size <= errors_beyond_doubt * other->error)
        return MARGIN_SLIGHT;
    return lead > 0 ? MARGIN_BETTER : MARGIN_WORSE;
}
