#include "engine/bot/rollout.h"

#include "engine/bot/calls.h"
#include "engine/bot/policy.h"

static void finish_calls(const struct weights *weights, struct hand_public *open,
                         const card_set held[SEATS], action_t call)
{
    hand_apply_call(open, call);
    while (open->phase != HAND_PLAYING) {
        struct choices choices;
        calls_weigh(weights, open, held[open->turn], &choices);
        hand_apply_call(open, choices.actions[choices_best(&choices)]);
    }
}

struct outcome rollout_after_call(const struct weights *weights, const struct hand_public *open,
                                  const card_set held[SEATS], action_t call)
{
    struct hand_public later = *open;
    finish_calls(weights, &later, held, call);
    struct scene scene = scene_at_start(&later);
    card_t lead = policy_choose(weights, &scene, held[later.turn]);
    return (struct outcome){policy_play_out(weights, &scene, held, lead), hand_multiplier(&later)};
}

struct hand_public rollout_recorded(const struct weights *weights, const struct hand_public *open,
                                    const struct scene *scene, const card_set held[SEATS],
                                    action_t action)
{
    struct hand hand = {*open, {held[0], held[1], held[2], held[3]}};
    struct scene later = *scene;
    if (action_is_card(action)) {
        hand_apply(&hand, action);
        scene_play(&later, action);
    } else {
        finish_calls(weights, &hand.open, held, action);
        later = scene_at_start(&hand.open);
    }
    while (hand.open.phase != HAND_OVER) {
        card_t card = policy_choose(weights, &later, hand.held[hand.open.turn]);
        hand_apply(&hand, card);
        scene_play(&later, card);
    }
    return hand.open;
}
