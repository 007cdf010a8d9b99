#include "api/features/coach/reason_json.h"

#include "api/game/game_json.h"
#include "api/schema/validate.h"

json_t *figure_json(float figure)
{
    return json_real(in_hundredths(figure) / 100.0);
}

static json_t *figure_or_none(int hundredths)
{
    return hundredths == NO_FIGURE ? NULL : json_real(hundredths / 100.0);
}

static const char *name_or_none(uint8_t action)
{
    return action == UNSAID ? NULL : action_name(action);
}

json_t *reasons_json(const struct reasons *reasons)
{
    json_t *json = json_array();
    for (const struct reason *it = reasons->items; it < reasons->items + reasons->count; it++)
        json_array_append_new(
            json, json_pack("{ss sb ss* ss* ss* so* so* so*}", "code", reason_code(it->kind),
                            "in_favour", it->in_favour, "other", name_or_none(it->other), "card",
                            name_or_none(it->card), "suit",
                            it->suit == UNSAID ? NULL : action_name(action_declaring(it->suit)),
                            "number", it->number == UNSAID ? NULL : json_integer(it->number),
                            "figure", figure_or_none(it->figure), "other_figure",
                            figure_or_none(it->other_figure)));
    return json;
}

static uint8_t action_in(const json_t *json, const char *key)
{
    return field_text(json, key) ? action_from(field_text(json, key)) : UNSAID;
}

static int figure_in(const json_t *json, const char *key)
{
    const json_t *figure = json_object_get(json, key);
    return figure ? in_hundredths((float)json_number_value(figure)) : NO_FIGURE;
}

static bool read_reason(const json_t *json, struct reason *reason)
{
    uint8_t suit = action_in(json, "suit");
    *reason = (struct reason){
        .in_favour = field_flag(json, "in_favour"),
        .other = action_in(json, "other"),
        .card = action_in(json, "card"),
        .suit = suit == UNSAID ? UNSAID : (uint8_t)(suit - ACTION_OROS),
        .number = (uint8_t)field_integer(json, "number", UNSAID),
        .figure = figure_in(json, "figure"),
        .other_figure = figure_in(json, "other_figure"),
    };
    return reason_from_code(field_text(json, "code"), &reason->kind);
}

void reasons_add_texts(json_t *reasons, action_t choice, enum language language)
{
    for (size_t i = json_array_size(reasons); i-- > 0;) {
        json_t *json = json_array_get(reasons, i);
        struct reason reason;
        if (read_reason(json, &reason))
            json_object_set_new(json, "text",
                                json_string(word_reason(&reason, choice, language).text));
        else
            json_array_remove(reasons, i);
    }
}
