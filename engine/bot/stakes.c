#include "engine/bot/stakes.h"

#include "engine/bot/numbers.h"

/*
 * The rest of the game is taken as a race with a bell-shaped outcome. Its variance grows with the
 * points that both teams still need, or with the hands that may still be played.
 */
static const float VARIANCE_A_POINT = 38;
static const float VARIANCE_A_HAND = 700;
static const float VARIANCE_OF_OVERSHOOT = 60;
static const float LOGISTIC_FOR_NORMAL = 1.7F;

static const float TRIFLE_A_POINT = 0.00002F;

/* A hand's margin falls about what a seat expects in a bell, which is summed in steps. */
static const float MARGIN_DEVIATION = 10;
enum { STEPS_A_DEVIATION = 4, STEPS_A_SIDE = 10 };

static float chance_of_winning(const struct stakes *stakes, float ours, float theirs)
{
    float target = stakes->rules->target;
    float variance = VARIANCE_A_POINT * (2 * target - ours - theirs) + VARIANCE_OF_OVERSHOOT;
    if (stakes->rules->max_hands) {
        float hands_left =
            (float)(game_last_hand(stakes->game, stakes->rules) - stakes->game->hands_scored - 1);
        if (variance > hands_left * VARIANCE_A_HAND)
            variance = hands_left * VARIANCE_A_HAND;
    }
    float lead = ours - theirs;
    if (ours >= target || theirs >= target || variance <= 0)
        return lead > 0 ? 1 : lead < 0 ? 0 : 0.5F;
    float size = lead < 0 ? -lead : lead;
    float leaders = 1 / (1 + number_decay(LOGISTIC_FOR_NORMAL * size / number_root(variance)));
    return lead < 0 ? 1 - leaders : leaders;
}

float stakes_worth(const struct stakes *stakes, float gain)
{
    float ours = (float)stakes->game->score[stakes->team] + (gain > 0 ? gain : 0);
    float theirs = (float)stakes->game->score[!stakes->team] - (gain < 0 ? gain : 0);
    return chance_of_winning(stakes, ours, theirs) + TRIFLE_A_POINT * gain;
}

float stakes_expected(const struct stakes *stakes, float margin, float multiplier)
{
    float sum = 0;
    float weights = 0;
    for (int step = -STEPS_A_SIDE; step <= STEPS_A_SIDE; step++) {
        float deviations = (float)step / STEPS_A_DEVIATION;
        float weight = number_decay(deviations * deviations / 2);
        sum += weight * stakes_worth(stakes, multiplier * (margin + MARGIN_DEVIATION * deviations));
        weights += weight;
    }
    return sum / weights;
}

float stakes_of_a_point(const struct stakes *stakes, float multiplier)
{
    float swing = multiplier * MARGIN_DEVIATION;
    return (stakes_worth(stakes, swing) - stakes_worth(stakes, -swing)) / (2 * swing);
}

float stakes_of_a_further_loss(const struct stakes *stakes, float multiplier)
{
    float loss = multiplier * MARGIN_DEVIATION / 2;
    return (stakes_worth(stakes, -loss) - stakes_worth(stakes, -2 * loss)) / loss;
}
