#include "api/features/coach/advice_json.h"

#include "api/base/phrase.h"
#include "api/features/coach/reason_json.h"
#include "api/game/game_json.h"
#include "engine/coach/counsel.h"

json_t *options_json(const struct advice *advice)
{
    static const char *const standings[] = {[STANDING_CHOICE] = "choice",
                                            [STANDING_TIED] = "tied",
                                            [STANDING_CLOSE] = "close",
                                            [STANDING_WORSE] = "worse",
                                            [STANDING_RISKIER] = "riskier"};
    json_t *options = json_array();
    for (const struct appraisal *it = advice->appraisals; it < advice->appraisals + advice->count;
         it++)
        json_array_append_new(
            options, json_pack("{ss so so so ss}", "action", action_name(it->action), "points",
                               figure_json(it->points), "gain", figure_json(it->gain), "error",
                               figure_json(it->error), "standing", standings[it->standing]));
    return options;
}

static json_t *holders_json(const struct advice *advice, int viewer)
{
    json_t *holders = json_array();
    int right = seat_right(viewer);
    for (const struct holding *it = advice->holdings; it < advice->holdings + advice->holding_count;
         it++)
        json_array_append_new(holders, json_pack("{ss sf sf sf}", "card", action_name(it->card),
                                                 "right", it->chances[right] / 100.0, "partner",
                                                 it->chances[seat_partner(viewer)] / 100.0, "left",
                                                 it->chances[seat_partner(right)] / 100.0));
    return holders;
}

json_t *advice_json(const struct outlook *outlook, enum language language)
{
    struct advice advice;
    counsel_for(outlook, &advice);
    json_t *options = options_json(&advice);
    for (int i = 0; i < advice.count; i++) {
        json_t *reasons = reasons_json(&advice.reasons[i]);
        reasons_add_texts(reasons, advice.choice, language);
        json_object_set_new(json_array_get(options, i), "reasons", reasons);
    }
    return json_pack("{ss so so ss? so so}", "choice", action_name(advice.choice), "instruction",
                     phrase_json(word_instruction(outlook, advice.choice, language)), "summary",
                     phrase_json(word_summary(outlook, &advice, language)), "rival",
                     advice.rival ? action_name(advice.appraisals[advice.rival].action) : NULL,
                     "options", options, "holders", holders_json(&advice, outlook->open.turn));
}

static json_t *deduction_json(const struct deduction *deduction, int viewer, enum language language)
{
    bool holds = deduction->cause == CAUSE_ONLY_HOLDER;
    json_t *json = phrase_json(word_deduction(deduction, viewer, language));
    json_object_update_new(json, json_pack("{si sb so so ss?}", "seat", deduction->seat, "holds",
                                           holds, "cards", actions_json(deduction->cards), "trick",
                                           holds ? json_null() : json_integer(deduction->trick + 1),
                                           "card", holds ? NULL : action_name(deduction->played)));
    return json;
}

json_t *hint_json(const struct outlook *outlook, enum language language)
{
    struct inference inference;
    inference_from(outlook, &inference);
    json_t *deductions = json_array();
    for (int i = 0; i < inference.count; i++)
        json_array_append_new(
            deductions, deduction_json(&inference.deductions[i], outlook->open.turn, language));
    json_t *hint = advice_json(outlook, language);
    json_object_set_new(hint, "deductions", deductions);
    return hint;
}
