/* The expert's search: every action is played out by the policy on the same likely deals. */
#ifndef ENGINE_BOT_SEARCH_H
#define ENGINE_BOT_SEARCH_H

#include "engine/bot/choices.h"
#include "engine/bot/outlook.h"
#include "engine/rules/rng.h"

struct search {
    action_t choice;
    int deals;
    int count;
    struct trial {
        action_t action;
        bool contends; /* it may yet be the choice */
        float prior;   /* what the policy makes of it; like `favour` and `worth`, as in stakes.h */
        float favour;
        /* Sums over the deals that it was tried on. */
        double worth;
        double points;
        double gain;
        double gaps[HAND_SIZE]; /* of the squared difference in gain from each earlier trial */
    } trials[HAND_SIZE];
};

enum search_aim {
    SEARCH_TO_CHOOSE,  /* it drops an action, or stops, as soon as it can */
    SEARCH_TO_APPRAISE /* it tries every legal action on every deal */
};

/* `effort` is as in advice.h. Returns the choice. */
action_t search_run(struct search *search, const struct outlook *outlook, enum search_aim aim,
                    int effort, struct rng *rng);

/* The standard error of the mean difference in gain between two trials that had every deal. */
float search_error(const struct search *search, int a, int b);

#endif
