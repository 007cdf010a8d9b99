#include "engine/train/learner.h"

#include "engine/bot/numbers.h"

static const float FIRST_WEIGHTS = 8; /* from minus this to plus this */
static const float MEMORY = 0.99F;
static const float GREATEST_WEIGHT = WEIGHT_ZERO - 1;

static void publish(struct learner *learner, int index)
{
    for (int unit = 0; unit < UNITS; unit++) {
        float biased = learner->rows[index].exact[unit] + WEIGHT_ZERO + 0.5F;
        learner->weights.rows[index].bytes[unit] = (uint8_t)biased;
    }
}

void learner_start(struct learner *learner, struct rng *rng)
{
    for (int index = 0; index < WEIGHT_ROWS; index++) {
        learner->rows[index] = (struct learner_row){0};
        for (int unit = 0; unit < UNITS; unit++)
            learner->rows[index].exact[unit] = FIRST_WEIGHTS * (2 * rng_fraction(rng) - 1);
        publish(learner, index);
    }
}

void learner_correct(struct learner *learner, int first_row, const struct picks *picks, float error)
{
    struct units sum = {0};
    units_add(&sum, learner->weights.rows + first_row, picks);
    float gradient[UNITS];
    for (int pair = 0; pair < UNITS / 2; pair++) {
        float *both = &gradient[(size_t)2 * pair];
        both[0] = error * (float)(sum.even[pair] > 0);
        both[1] = -error * (float)(sum.odd[pair] > 0);
    }
    for (int i = 0; i < picks->count; i++) {
        struct learner_row *row = &learner->rows[first_row + picks->rows[i]];
        row->touched = true;
        for (int unit = 0; unit < UNITS; unit++)
            row->gradient[unit] += gradient[unit];
    }
}

static void step_row(struct learner_row *row, float rate)
{
    float square = 0;
    for (int unit = 0; unit < UNITS; unit++)
        square += row->gradient[unit] * row->gradient[unit] / UNITS;
    row->mean_square = MEMORY * row->mean_square + (1 - MEMORY) * square;
    /* The 1 keeps a row whose corrections are all tiny from being moved as far as any other. */
    float scale = rate / number_root(row->mean_square + 1);
    for (int unit = 0; unit < UNITS; unit++) {
        float moved = row->exact[unit] + scale * row->gradient[unit];
        moved = moved < GREATEST_WEIGHT ? moved : GREATEST_WEIGHT;
        row->exact[unit] = moved > -GREATEST_WEIGHT ? moved : -GREATEST_WEIGHT;
        row->gradient[unit] = 0;
    }
    row->touched = false;
}

void learner_step(struct learner *learner, float rate)
{
    for (int index = 0; index < WEIGHT_ROWS; index++) {
        if (learner->rows[index].touched) {
            step_row(&learner->rows[index], rate);
            publish(learner, index);
        }
    }
}
