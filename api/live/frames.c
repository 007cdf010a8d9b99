#include "api/live/frames.h"

#include "api/base/clock.h"
#include "api/base/game_json.h"
#include "engine/table/clock.h"

static void put(json_t *object, const char *key, json_t *value)
{
    json_object_set_new_nocheck(object, key, value);
}

static json_t *seat_json(const struct ledger *ledger, const struct view *view, int index)
{
    const struct seat *seat = &view->seats[index];
    const struct person *person =
        seat_has_person(seat) ? ledger_person(ledger, &seat->player) : NULL;
    const char *bot =
        seat_has_bot(seat) ? bot_level_name(seat_bot_level(seat, &view->settings)) : NULL;
    return json_pack("{so ss? sb sb sb}", "user", person ? person_json(person) : json_null(), "bot",
                     bot, "connected", seat->connected, "host", view->host == index, "joining",
                     seat->occupant == SEAT_JOINING);
}

static json_t *turn_json(const struct view *view)
{
    if (view->turn == NO_SEAT)
        return json_null();
    json_t *json = json_object();
    put(json, "number", json_integer(view->turn_number));
    put(json, "seat", json_integer(view->turn));
    put(json, "deadline", view->deadline == NEVER ? json_null() : clock_json(view->deadline));
    if (view->legal)
        put(json, "legal", actions_json(view->legal));
    return json;
}

static json_t *commitment_or_null(const struct view *view, const uint8_t *commitment)
{
    return view->settings.offline ? json_null() : commitment_json(commitment);
}

static json_t *result_json(const struct view *view)
{
    return hand_result_json(&view->hand, view->settings.offline ? NULL : &view->deal);
}

/* What a hand starts with. */
static json_t *dealt_json(const struct view *view)
{
    return json_pack("{si si so so}", "number", view->hand_number, "dealer", view->hand.dealer,
                     "commitment", commitment_or_null(view, view->deal.sealed.commitment), "cards",
                     actions_json(view->cards));
}

static json_t *hand_json(const struct view *view)
{
    const struct hand_public *hand = &view->hand;
    if (view->hand_number == 0)
        return json_null();
    json_t *json = dealt_json(view);
    json_object_update_new(json, contract_json(hand));
    put(json, "calls", calls_json(hand));
    put(json, "trick", trick_json(&hand->trick));
    put(json, "last_tricks",
        json_pack("[oo]", trick_json(hand_last_trick(hand, 0)),
                  trick_json(hand_last_trick(hand, 1))));
    put(json, "tricks_won", json_pack("[ii]", hand->tricks_won[0], hand->tricks_won[1]));
    put(json, "result", hand->phase == HAND_OVER ? result_json(view) : json_null());
    return json;
}

json_t *frames_view(const struct ledger *ledger, const struct view *view)
{
    const struct table_settings *settings = &view->settings;
    json_t *seats = json_array();
    for (int seat = 0; seat < SEATS; seat++)
        json_array_append_new(seats, seat_json(ledger, view, seat));

    json_t *json = json_object();
    put(json, "id", id_json(&ledger->id));
    put(json, "code", json_string(ledger->code.text));
    put(json, "seq", json_integer(view->seq));
    put(json, "phase", json_string(phase_name(view->phase)));
    put(json, "visibility", json_string(visibility_name(settings)));
    put(json, "quick", json_boolean(settings->quick));
    put(json, "rules", rules_json(&settings->rules));
    put(json, "bot_level", json_string(bot_level_name(settings->bot_level)));
    put(json, "rated", json_boolean(view->rated));
    put(json, "hints", json_boolean(settings->hints));
    put(json, "chat", json_string(chat_name(settings)));
    put(json, "now", clock_json(clock_now()));
    put(json, "next_commitment", commitment_or_null(view, view->next_commitment));
    put(json, "next_cuts", cuts_json(&view->next_cuts));
    put(json, "you", seat_number_json(view->you));
    put(json, "seats", seats);
    put(json, "score", score_json(&view->game));
    put(json, "winner", winner_json(&view->game));
    put(json, "rematch", view->has_rematch ? id_json(&view->rematch) : json_null());
    put(json, "hand", hand_json(view));
    put(json, "turn", turn_json(view));
    return json;
}

json_t *frames_snapshot(const struct ledger *ledger, const struct view *view)
{
    return json_pack("{ss so sI so}", "type", "snapshot", "table", id_json(&ledger->id), "seq",
                     (json_int_t)view->seq, "view", frames_view(ledger, view));
}

json_t *frames_event_details(const struct ledger *ledger, const struct view *view,
                             const struct event *event)
{
    json_t *json = json_object();
    switch ((enum event_type)event->type) {
    case EVENT_SEAT_CHANGED:
        put(json, "seat", json_integer(event->seat));
        json_object_update_new(json, seat_json(ledger, view, event->seat));
        break;
    case EVENT_CUT:
        put(json, "seat", json_integer(event->seat));
        put(json, "cut", json_string(view->next_cuts.text[event->seat]));
        break;
    case EVENT_DEALT:
        json_object_update_new(json, dealt_json(view));
        put(json, "next_commitment", commitment_json(view->next_commitment));
        put(json, "rated", json_boolean(view->rated));
        break;
    case EVENT_ACTED:
        if (!action_is_card(event->action))
            json_object_update_new(json, contract_json(&view->hand));
        break;
    case EVENT_CARDS_SHOWN:
        put(json, "cards", actions_json(view->cards));
        break;
    case EVENT_HAND_SCORED:
        json_object_update_new(json, result_json(view));
        put(json, "multiplier", json_integer(hand_multiplier(&view->hand)));
        put(json, "score", score_json(&view->game));
        break;
    case EVENT_GAME_OVER:
        put(json, "winner", winner_json(&view->game));
        put(json, "score", score_json(&view->game));
        break;
    case EVENT_REMATCH:
        put(json, "table", id_json(&view->rematch));
        break;
    case EVENT_TRICK_WON:
    case EVENT_RESUMED:
    case EVENT_ABANDONED:
        break;
    }
    return json;
}
