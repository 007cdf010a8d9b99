#include "api/live/update.h"

#include "api/base/clock.h"
#include "api/base/game_json.h"
#include "api/base/text.h"
#include "api/live/frames.h"
#include "engine/table/clock.h"

enum { USUAL_UPDATE_BYTES = 400 };

/* Never a user's text: nothing is escaped. */
static void print_word(struct buffer *out, const char *before, const char *word)
{
    buffer_text(out, before);
    buffer_text(out, "\"");
    buffer_text(out, word);
    buffer_text(out, "\"");
}

static void print_number(struct buffer *out, const char *before, uint64_t number)
{
    buffer_text(out, before);
    buffer_number(out, number);
}

static void print_event(struct buffer *out, const struct ledger *ledger, const struct view *view,
                        const struct event *event)
{
    static const char *const names[] = {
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
    };
    bool is_card = event->type == EVENT_ACTED && action_is_card(event->action);
    print_word(out, "{\"event\":", names[event->type]);
    if (event->type == EVENT_ACTED) {
        print_number(out, ",\"seat\":", event->seat);
        print_word(out, ",\"action\":", action_name(event->action));
        buffer_text(out, event->by_bot ? ",\"by_bot\":true" : ",\"by_bot\":false");
    }
    if (event->type == EVENT_TRICK_WON) {
        print_number(out, ",\"seat\":", event->seat);
        print_number(out, ",\"points\":", event->points);
    } else if (!is_card) {
        text_add_fields(out, frames_event_details(ledger, view, event));
    }
    buffer_text(out, "}");
}

static void print_turn(struct buffer *out, const struct view *view)
{
    if (view->turn == NO_SEAT) {
        buffer_text(out, "null");
        return;
    }
    print_number(out, "{\"number\":", view->turn_number);
    print_number(out, ",\"seat\":", view->turn);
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

void update_print(struct buffer *out, const struct ledger *ledger, const struct view *view,
                  const struct events *events)
{
    buffer_reserve(out, USUAL_UPDATE_BYTES);
    print_word(out, "{\"type\":\"update\",\"table\":", id_text(&ledger->id).text);
    print_number(out, ",\"seq\":", view->seq);
    print_word(out, ",\"phase\":", phase_name(view->phase));
    buffer_text(out, ",\"events\":[");
    for (int i = 0, heard = 0; i < events->count; i++) {
        if (!view_hears(view, &events->items[i]))
            continue;
        buffer_text(out, heard++ ? "," : "");
        print_event(out, ledger, view, &events->items[i]);
    }
    buffer_text(out, "],\"turn\":");
    print_turn(out, view);
    buffer_text(out, "}");
}
