#include "engine/bot/rollout.h"

#include "engine/bot/calls.h"
#include "engine/bot/policy.h"

struct outcome rollout_after_call(const struct weights *weights, const struct hand_public *open,
                                  const card_set held[SEATS], action_t call)
{
    struct hand_public later = *open;
    hand_apply_call(&later, call);
    while (later.phase != HAND_PLAYING) {
        struct choices choices;
        calls_weigh(weights, &later, held[later.turn], &choices);
        hand_apply_call(&later, choices.actions[choices_best(&choices)]);
    }
    struct scene scene = scene_at_start(&later);
    card_t lead = policy_choose(weights, &scene, held[later.turn]);
    return (struct outcome){policy_play_out(weights, &scene, held, lead), hand_multiplier(&later)};
}
