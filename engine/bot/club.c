#include "engine/bot/club.h"

#include "engine/bot/calls.h"
#include "engine/bot/conventions.h"
#include "engine/bot/policy.h"

action_t club_choose(const struct outlook *outlook)
{
    const struct hand_public *open = &outlook->open;
    const struct weights *weights = weights_for(open->rules.variant);
    card_set held = outlook->cards;
    struct choices choices;
    if (open->phase == HAND_PLAYING) {
        struct scene scene = scene_now(open);
        policy_weigh(weights, &scene, held, policy_candidates(&scene, held), &choices);
        for (int i = 0; i < choices.count; i++)
            choices.values[i] += conventions_favour(&scene, held, choices.actions[i]);
    } else {
        calls_weigh(weights, open, held, &choices);
        calls_mind_the_score(open, &outlook->game, &choices);
    }
    return choices.actions[choices_best(&choices)];
}
