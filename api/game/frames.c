#include "api/game/frames.h"

#include "api/base/clock.h"
#include "api/base/print.h"
#include "api/base/text.h"
#include "api/game/game_json.h"
#include "engine/table/clock.h"

const struct person *table_names_find(const struct table_names *names, const struct id *person)
{
    for (int i = 0; i < SEATS; i++) {
        /* A blank place has the id of all zeros, as does the seat of a deleted player. */
        if (names->people[i].name[0] && id_equal(&names->people[i].id, person))
            return &names->people[i];
    }
    return NULL;
}

/* Each move makes frames, so their usual parts are printed. */
static void print_turn(struct buffer *out, const struct view *view)
{
    buffer_text(out, ",\"turn\":");
    if (view->turn == NO_SEAT) {
        buffer_text(out, "null");
        return;
    }
    print_integer(out, "{\"number\":", view->turn_number);
    print_integer(out, ",\"seat\":", view->turn);
    if (view->deadline == NEVER)
        buffer_text(out, ",\"deadline\":null");
    else
        print_word(out, ",\"deadline\":", clock_text(view->deadline).text);

    action_t legal[ACTION_COUNT];
    int count = view->legal ? actions_in_order(view->legal, legal) : 0;
    for (int i = 0; i < count; i++)
        print_word(out, i ? "," : ",\"legal\":[", action_name(legal[i]));
    buffer_text(out, count ? "]}" : "}");
}

static void put(json_t *object, const char *key, json_t *value)
{
    json_object_set_new_nocheck(object, key, value);
}

static json_t *seat_json(const struct table_names *names, const struct view *view, int index)
{
    const struct seat *seat = &view->seats[index];
    const struct person *person =
        seat_has_person(seat) ? table_names_find(names, &seat->player) : NULL;
    const char *bot =
        seat_has_bot(seat) ? bot_level_name(seat_bot_level(seat, &view->settings)) : NULL;
    return json_pack("{so ss? sb sb sb so*}", "user", person ? person_json(person) : json_null(),
                     "bot", bot, "connected", seat->connected, "host", view->host == index,
                     "joining", seat->occupant == SEAT_JOINING, "kept",
                     seat->occupant == SEAT_KEPT ? json_true() : NULL);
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

void frames_print_view(struct buffer *out, const struct table_names *names, const struct view *view,
                       int64_t now)
{
    const struct table_settings *settings = &view->settings;
    json_t *seats = json_array();
    for (int seat = 0; seat < SEATS; seat++)
        json_array_append_new(seats, seat_json(names, view, seat));

    json_t *json = json_object();
    put(json, "code", json_string(names->code.text));
    put(json, "seq", json_integer(view->seq));
    put(json, "phase", json_string(phase_name(view->phase)));
    put(json, "visibility", json_string(visibility_name(settings)));
    put(json, "quick", json_boolean(settings->quick));
    put(json, "arranged", json_boolean(view->is_arranged));
    if (view->shares_deals)
        put(json, "shared_deals", json_true());
    put(json, "rules", rules_json(&settings->rules));
    put(json, "bot_level", json_string(bot_level_name(settings->bot_level)));
    put(json, "rated", json_boolean(view->rated));
    if (settings->bot_edition)
        put(json, "bot_edition", json_integer(settings->bot_edition));
    put(json, "hints", json_boolean(settings->hints));
    put(json, "chat", json_string(chat_name(settings)));
    put(json, "now", clock_json(now));
    put(json, "next_commitment", commitment_or_null(view, view->next_commitment));
    put(json, "next_cuts", cuts_json(&view->next_cuts));
    put(json, "you", seat_number_json(view->you));
    put(json, "seats", seats);
    put(json, "score", score_json(&view->game));
    put(json, "winner", winner_json(&view->game));
    put(json, "rematch", view->has_rematch ? id_json(&view->rematch) : json_null());
    put(json, "hand", hand_json(view));
    print_word(out, "{\"id\":", id_text(&names->id).text);
    text_add_fields(out, json);
    print_turn(out, view);
    buffer_text(out, "}");
}

void frames_print_snapshot(struct buffer *out, const struct table_names *names,
                           const struct view *view, int64_t now)
{
    print_word(out, "{\"type\":\"snapshot\",\"table\":", id_text(&names->id).text);
    print_integer(out, ",\"seq\":", view->seq);
    buffer_text(out, ",\"view\":");
    frames_print_view(out, names, view, now);
    buffer_text(out, "}");
}

/* The event's fields, but for the few that print_event() prints itself. */
static json_t *event_details(const struct table_names *names, const struct view *view,
                             const struct event *event)
{
    json_t *json = json_object();
    switch ((enum event_type)event->type) {
    case EVENT_SEAT_CHANGED:
        put(json, "seat", json_integer(event->seat));
        json_object_update_new(json, seat_json(names, view, event->seat));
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
    case EVENT_RESEEDED:
        put(json, "next_commitment", commitment_json(view->next_commitment));
        put(json, "rated", json_boolean(view->rated));
        break;
    case EVENT_TRICK_WON:
    case EVENT_RESUMED:
    case EVENT_ABANDONED:
        break;
    }
    return json;
}

static void print_event(struct buffer *out, const struct table_names *names,
                        const struct view *view, const struct event *event)
{
    static const char *const event_names[] = {
        [EVENT_SEAT_CHANGED] = "seat_changed",
        [EVENT_CUT] = "cut",
        [EVENT_DEALT] = "dealt",
        [EVENT_ACTED] = "acted",
        [EVENT_CARDS_SHOWN] = "cards_shown",
        [EVENT_TRICK_WON] = "trick_won",
        [EVENT_HAND_SCORED] = "hand_scored",
        [EVENT_GAME_OVER] = "game_over",
        [EVENT_RESUMED] = "resumed",
        [EVENT_ABANDONED] = "abandoned",
        [EVENT_REMATCH] = "rematch",
        [EVENT_RESEEDED] = "reseeded",
    };
    bool is_card = event->type == EVENT_ACTED && action_is_card(event->action);
    print_word(out, "{\"event\":", event_names[event->type]);
    if (event->type == EVENT_ACTED) {
        print_integer(out, ",\"seat\":", event->seat);
        print_word(out, ",\"action\":", action_name(event->action));
        buffer_text(out, event->by_bot ? ",\"by_bot\":true" : ",\"by_bot\":false");
    }
    if (event->type == EVENT_TRICK_WON) {
        print_integer(out, ",\"seat\":", event->seat);
        print_integer(out, ",\"points\":", event->points);
    } else if (!is_card) {
        text_add_fields(out, event_details(names, view, event));
    }
    buffer_text(out, "}");
}

void frames_print_update(struct buffer *out, const struct table_names *names,
                         const struct view *view, const struct events *events)
{
    print_word(out, "{\"type\":\"update\",\"table\":", id_text(&names->id).text);
    print_integer(out, ",\"seq\":", view->seq);
    print_word(out, ",\"phase\":", phase_name(view->phase));
    buffer_text(out, ",\"events\":[");
    for (int i = 0, heard = 0; i < events->count; i++) {
        if (!view_hears(view, &events->items[i]))
            continue;
        buffer_text(out, heard++ ? "," : "");
        print_event(out, names, view, &events->items[i]);
    }
    buffer_text(out, "]");
    print_turn(out, view);
    buffer_text(out, "}");
}
