#include "api/features/coach/advice_json.h"

#include <math.h>

#include "api/base/game_json.h"
#include "api/features/coach/wording.h"

static json_t *figure_json(float figure)
{
    return json_real((double)lroundf(figure * 100) / 100);
}

static json_t *options_json(const struct advice *advice)
{
    json_t *options = json_array();
    for (const struct appraisal *it = advice->appraisals; it < advice->appraisals + advice->count;
         it++)
        json_array_append_new(options,
                              json_pack("{ss so so so}", "action", action_name(it->action),
                                        "points", figure_json(it->points), "gain",
                                        figure_json(it->gain), "error", figure_json(it->error)));
    return options;
}

static json_t *reasons_json(struct remarks remarks, enum language language)
{
    json_t *reasons = json_array();
    for (int i = 0; i < remarks.count; i++) {
        json_t *reason = word_remark(&remarks.items[i], language);
        json_object_set_new(reason, "in_favour", json_boolean(remarks.items[i].in_favour));
        json_array_append_new(reasons, reason);
    }
    return reasons;
}

static json_t *explained_json(const struct outlook *outlook, const struct inference *inference,
                              enum language language)
{
    struct advice advice;
    counsel_for(outlook, &advice);
    json_t *options = options_json(&advice);
    for (int i = 0; i < advice.count; i++) {
        struct remarks remarks = remarks_on(outlook, inference, advice.appraisals[i].action);
        json_object_set_new(json_array_get(options, i), "reasons", reasons_json(remarks, language));
    }
    return json_pack("{ss so so}", "choice", action_name(advice.choice), "summary",
                     word_summary(outlook, &advice, language), "options", options);
}

json_t *advice_json(const struct outlook *outlook, enum language language)
{
    struct inference inference;
    inference_from(outlook, &inference);
    return explained_json(outlook, &inference, language);
}

static json_t *deduction_json(const struct deduction *deduction, int viewer, enum language language)
{
    bool holds = deduction->cause == CAUSE_ONLY_HOLDER;
    json_t *json = word_deduction(deduction, viewer, language);
    json_object_update_new(json, json_pack("{si sb so so ss?}", "seat", deduction->seat, "holds",
                                           holds, "cards", actions_json(deduction->cards), "trick",
                                           holds ? json_null() : json_integer(deduction->trick + 1),
                                           "card", holds ? NULL : action_name(deduction->played)));
    return json;
}

json_t *hint_json(const struct outlook *outlook, int turn, enum language language)
{
    struct inference inference;
    inference_from(outlook, &inference);
    json_t *deductions = json_array();
    for (int i = 0; i < inference.count; i++)
        json_array_append_new(
            deductions, deduction_json(&inference.deductions[i], outlook->open.turn, language));
    json_t *hint = json_pack("{si}", "turn", turn);
    json_object_update_new(hint, explained_json(outlook, &inference, language));
    json_object_set_new(hint, "deductions", deductions);
    return hint;
}

static json_t *hindsight_json(const struct hindsight *hindsight)
{
    return json_pack("{ss si si}", "best", action_name(hindsight->best), "best_points",
                     hindsight->best_points, "points", hindsight->points);
}

static json_t *decision_json(const struct decision *decision, bool by_bot, bool has_hindsight)
{
    static const char *const verdicts[] = {[VERDICT_FORCED] = "forced",
                                           [VERDICT_BEST] = "best",
                                           [VERDICT_REASONABLE] = "reasonable",
                                           [VERDICT_MISTAKE] = "mistake"};
    const struct hand_public *open = &decision->position.open;
    json_t *trick = open->phase == HAND_PLAYING ? json_integer(open->trick_count + 1) : json_null();
    return json_pack("{si so ss sb ss ss so so so}", "seat", open->turn, "trick", trick, "action",
                     action_name(decision->action), "by_bot", by_bot, "verdict",
                     verdicts[decision->verdict], "choice", action_name(decision->advice.choice),
                     "cost", figure_json(decision->cost), "options",
                     options_json(&decision->advice), "hindsight",
                     has_hindsight ? hindsight_json(&decision->hindsight) : json_null());
}

static json_t *costliest_json(const struct review *review)
{
    int places[SEATS * COSTLIEST_EACH];
    int count = review_costliest(review, places);
    json_t *costliest = json_array();
    for (int i = 0; i < count; i++) {
        const struct decision *decision = &review->decisions[places[i]];
        json_array_append_new(costliest, json_pack("{si si so}", "decision", places[i], "seat",
                                                   decision->position.open.turn, "cost",
                                                   figure_json(decision->cost)));
    }
    return costliest;
}

json_t *findings_json(const struct review *review, const struct played_hand *played)
{
    json_t *decisions = json_array();
    for (int i = 0; i < review->count; i++)
        json_array_append_new(decisions,
                              decision_json(&review->decisions[i], played->moves[i].by_bot,
                                            i >= review->hindsight_from));
    return json_pack("{so so si}", "decisions", decisions, "costliest", costliest_json(review),
                     "hindsight_from", review->hindsight_from);
}
