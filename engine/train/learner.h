/* Gradient descent on the networks of engine/bot/network.h. */
#ifndef ENGINE_TRAIN_LEARNER_H
#define ENGINE_TRAIN_LEARNER_H

#include "engine/bot/weights.h"
#include "engine/rules/rng.h"

struct learner {
    struct weights weights; /* rounded, and used for play as they will be shipped */
    struct learner_row {
        float exact[UNITS];
        float gradient[UNITS];
        float mean_square; /* of its gradients, which scales its steps */
        bool touched;
    } rows[WEIGHT_ROWS];
};

void learner_start(struct learner *learner, struct rng *rng);

/* Asks for the value of these rows, of the table at `first_row`, to rise by `error`. */
void learner_correct(struct learner *learner, int first_row, const struct picks *picks,
                     float error);

/* Moves each row that has been corrected, by about `rate` for each weight. */
void learner_step(struct learner *learner, float rate);

#endif
