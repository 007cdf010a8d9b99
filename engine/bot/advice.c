#include "engine/bot/advice.h"

#include "engine/bot/search.h"

static bool comes_before(const struct appraisal *a, const struct appraisal *b, action_t choice)
{
    return a->action == choice || (b->action != choice && a->gain > b->gain);
}

void advice_for(const struct outlook *outlook, int effort, struct rng *rng, struct advice *advice)
{
    struct search search;
    search_run(&search, outlook, SEARCH_TO_APPRAISE, effort, rng);
    int chosen = 0;
    while (search.trials[chosen].action != search.choice)
        chosen++;
    *advice = (struct advice){.choice = search.choice, .count = search.count};
    for (int i = 0; i < search.count; i++) {
        const struct trial *trial = &search.trials[i];
        struct appraisal next = {trial->action, (float)(trial->points / search.deals),
                                 (float)(trial->gain / search.deals),
                                 search_error(&search, i, chosen)};
        int at = i;
        for (; at > 0 && comes_before(&next, &advice->appraisals[at - 1], search.choice); at--)
            advice->appraisals[at] = advice->appraisals[at - 1];
        advice->appraisals[at] = next;
    }
}
