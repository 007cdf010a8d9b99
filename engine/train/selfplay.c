/*
 * At each decision of a hand, every choice is played out on the true deal. One deal says little,
 * but over millions the network, which sees only the seat's own cards, learns the average.
 */
#include "engine/train/selfplay.h"

#include "engine/bot/call_inputs.h"
#include "engine/bot/calls.h"
#include "engine/bot/card_inputs.h"
#include "engine/bot/policy.h"
#include "engine/bot/rollout.h"
#include "engine/train/deals.h"

/* A hand teaches one or two things about calls and thirty about cards, so most stop at the calls.
 */
enum { HANDS_A_ROUND = 48, PLAYED_ONE_IN = 3, FIXED_TRUMP_ONE_IN = 12 };

/* Against perfect copies of itself alone it would not learn to profit from mistakes. */
static const float CARELESS_SHARE = 0.25F;
enum { NOBODY = -1 };

static const float FIRST_RATE = 0.3F; /* it falls evenly to nothing */

/* In points. Play strays from the best choice, so that the positions after a slip are seen too. */
static const float CARD_STRAYING = 0.3F;
static const float CALL_STRAYING = 0.7F;

/* In points. The further a card is behind the best, the less it matters by just how much. */
static const float CARD_ATTENTION = 0.6F;

static void correct_card(struct learner *learner, const struct sight *sight, card_t card,
                         float error)
{
    struct picks picks = {0};
    pick_for_position(&picks, sight);
    pick_for_suit(&picks, sight, card_suit(card));
    pick_for_card(&picks, sight, card);
    assert(picks.end <= CARD_ROWS);
    learner_correct(learner, (int)sight_table(sight), &picks, error);
}

/* Only differences count, so the luck of the deal, which all the cards share, is taken out. */
static void correct_cards(struct learner *learner, const struct sight *sight,
                          const struct choices *choices, const float results[HAND_SIZE])
{
    float attention[HAND_SIZE];
    choices_chances(choices, CARD_ATTENTION, attention);
    float shared = 0;
    for (int i = 0; i < choices->count; i++)
        shared += attention[i] * (results[i] - choices->values[i]);
    for (int i = 0; i < choices->count; i++) {
        float error = results[i] - choices->values[i] - shared;
        correct_card(learner, sight, choices->actions[i], attention[i] * error);
    }
}

/* One hand's play. */
struct lesson {
    struct learner *learner;
    const card_set *dealt;
    struct rng *rng;
    int careless_team; /* it plays any legal card, and is not learned from; or NOBODY */
    struct scene scene;
};

/* Team 0's points after this card. Every card is tried against the same random choices. */
static int play_out(const struct lesson *lesson, card_t card)
{
    const struct weights *weights = &lesson->learner->weights;
    if (lesson->careless_team == NOBODY)
        return policy_play_out(weights, &lesson->scene, lesson->dealt, card);
    struct scene scene = lesson->scene;
    struct rng rng = *lesson->rng;
    for (scene_play(&scene, card); scene.unplayed; scene_play(&scene, card)) {
        card_set held = lesson->dealt[scene_turn(&scene)] & scene.unplayed;
        card = seat_team(scene_turn(&scene)) == lesson->careless_team
                   ? rng_pick(&rng, scene_legal(&scene, held))
                   : policy_choose(weights, &scene, held);
    }
    return scene.points[0];
}

static card_t study_card(struct lesson *lesson)
{
    const struct scene *scene = &lesson->scene;
    int team = seat_team(scene_turn(scene));
    card_set held = lesson->dealt[scene_turn(scene)] & scene->unplayed;
    if (team == lesson->careless_team)
        return rng_pick(lesson->rng, scene_legal(scene, held));
    card_set cards = policy_candidates(scene, held);
    if (set_count(cards) == 1)
        return set_lowest(cards);
    struct choices choices;
    policy_weigh(&lesson->learner->weights, scene, held, cards, &choices);
    float results[HAND_SIZE];
    for (int i = 0; i < choices.count; i++)
        results[i] = (float)((team ? -1 : 1) * play_out(lesson, choices.actions[i]));
    struct sight sight = sight_of(scene, held);
    correct_cards(lesson->learner, &sight, &choices, results);
    return choices.actions[choices_draw(&choices, CARD_STRAYING, lesson->rng)];
}

static void study_cards(struct learner *learner, const struct hand *hand, struct rng *rng)
{
    int careless_team = rng_fraction(rng) < CARELESS_SHARE ? rng_below(rng, TEAMS) : NOBODY;
    struct lesson lesson = {learner, hand->held, rng, careless_team, scene_at_start(&hand->open)};
    while (lesson.scene.unplayed)
        scene_play(&lesson.scene, study_card(&lesson));
}

static action_t study_call(struct learner *learner, const struct hand *hand, struct rng *rng)
{
    const struct hand_public *open = &hand->open;
    card_set cards = hand->held[open->turn];
    struct choices choices;
    calls_weigh(&learner->weights, open, cards, &choices);
    for (int i = 0; i < choices.count; i++) {
        action_t call = choices.actions[i];
        struct outcome outcome = rollout_after_call(&learner->weights, open, hand->held, call);
        float error = (float)outcome_gain(outcome, seat_team(open->turn)) - choices.values[i];
        struct picks picks = picks_for_call(open, cards, call);
        assert(picks.end <= CALL_ROWS);
        learner_correct(learner, CALL_ROWS_AT, &picks, error / calls_multiplier(open, call));
    }
    return choices
        .actions[choices_draw(&choices, CALL_STRAYING * (float)hand_multiplier(open), rng)];
}

void selfplay_start(struct learner *learner, const struct course *course)
{
    struct rng rng = deals_stream(FOR_TRAINING, course->seed, 0);
    learner_start(learner, &rng);
}

void selfplay_round(struct learner *learner, const struct course *course, int round)
{
    struct rng rng = deals_stream(FOR_TRAINING, course->seed, 1 + (uint32_t)round);
    struct rules rules = rules_default();
    rules.variant = (uint8_t)course->variant;
    for (int i = 0; i < HANDS_A_ROUND; i++) {
        struct hand hand = hand_shuffled(&rules, 0, &rng);
        if (i % FIXED_TRUMP_ONE_IN == 0)
            deals_skip_calls(&hand);
        while (hand.open.phase != HAND_PLAYING)
            hand_apply(&hand, study_call(learner, &hand, &rng));
        if (i % PLAYED_ONE_IN == 0)
            study_cards(learner, &hand, &rng);
    }
    learner_step(learner, FIRST_RATE * (1 - (float)round / (float)course->rounds));
}
