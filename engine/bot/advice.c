#include "engine/bot/advice.h"

#include "engine/bot/search.h"

/* The choice is the best of up to twelve noisy figures, so two errors would often be chance. */
static const float ERRORS_BEYOND_DOUBT = 3;

/* In points of the 72. */
static const float LEAST_THAT_MATTERS = 0.5F;

bool advice_is_clear(const struct hand_public *open, float lead, float error)
{
    return lead >= LEAST_THAT_MATTERS * (float)hand_multiplier(open) &&
           lead > ERRORS_BEYOND_DOUBT * error;
}

/* Of those that clearly gain more than `chosen`, the best for the game; `chosen` if it is that. */
static int improve(const struct search *search, const struct hand_public *open, int chosen)
{
    const struct trial *trials = search->trials;
    int best = chosen;
    for (int i = 0; i < search->count; i++) {
        float lead = (float)((trials[i].gain - trials[chosen].gain) / search->deals);
        if (trials[i].worth > trials[best].worth &&
            advice_is_clear(open, lead, search_error(search, i, chosen)))
            best = i;
    }
    return best;
}

/*
 * The search's choice leans on the policy and on conventions. Advice shows its figures, so it may
 * pass over a clearly greater gain only for a better chance of winning the game.
 */
static int choose(const struct search *search, const struct hand_public *open)
{
    int chosen = 0;
    while (search->trials[chosen].action != search->choice)
        chosen++;
    for (int better; (better = improve(search, open, chosen)) != chosen;)
        chosen = better;
    return chosen;
}

static bool comes_before(const struct appraisal *a, const struct appraisal *b, action_t choice)
{
    return a->action == choice || (b->action != choice && a->gain > b->gain);
}

void advice_for(const struct outlook *outlook, int effort, struct rng *rng, struct advice *advice)
{
    struct search search;
    search_run(&search, outlook, SEARCH_TO_APPRAISE, effort, rng);
    int chosen = choose(&search, &outlook->open);
    *advice = (struct advice){.choice = search.trials[chosen].action, .count = search.count};
    for (int i = 0; i < search.count; i++) {
        const struct trial *trial = &search.trials[i];
        struct appraisal next = {trial->action, (float)(trial->points / search.deals),
                                 (float)(trial->gain / search.deals),
                                 search_error(&search, i, chosen)};
        int at = i;
        for (; at > 0 && comes_before(&next, &advice->appraisals[at - 1], advice->choice); at--)
            advice->appraisals[at] = advice->appraisals[at - 1];
        advice->appraisals[at] = next;
    }
}
