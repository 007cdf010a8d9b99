/* The operations of openapi/paths/games.yaml. */
#include "api/base/game_json.h"
#include "api/http/request.h"
#include "api/live/store.h"
#include "engine/table/view.h"

static enum error list_my_games(struct request *request)
{
    return reply_page(request, db_query(&request->work, SQL_LIST_MY_GAMES, request->caller_id,
                                        page_cursor(request), page_fetch_count(request)));
}

/* From a spectator's view, so a record holds nothing that the table has not shown to all. */
static void record_scored_hand(void *hands, const struct table *table, const struct events *events)
{
    for (int i = 0; i < events->count; i++) {
        if (events->items[i].type != EVENT_HAND_SCORED)
            continue;
        struct view view;
        table_view(table, NO_SEAT, &view);
        json_array_append_new(hands, hand_record_json(view.hand_number, &view.hand, &view.deal));
    }
}

static enum error get_game(struct request *request)
{
    struct work *work = &request->work;
    struct id id = id_from(field_text(request->parameters, "id"));
    const struct rows *game =
        db_query(work, SQL_FIND_VISIBLE_GAME, id_text(&id).text, request->caller_id);
    if (game && rows_count(game) == 0)
        return request_fail(request, ERROR_GAME_NOT_FOUND,
                            "there is no such game, or it was private to its players");

    struct table table;
    json_t *hands = arena_json(&work->arena, json_array());
    if (!game || store_replay(work, &id, &table, record_scored_hand, hands))
        return request_error(request);
    return reply_json(request, json_pack("{ss si so ss so sO so so sO}", "format", "botifarra-game",
                                         "version", 1, "id", id_json(&id), "phase",
                                         phase_name(table_phase(&table)), "rules",
                                         rules_json(&table.settings.rules), "players",
                                         rows_json(&work->arena, game, 0, "players"), "score",
                                         score_json(&table.game), "winner",
                                         winner_json(&table.game), "hands", hands));
}

static const struct handler handlers[] = {
    {"listMyGames", list_my_games},
    {"getGame", get_game},
    {0},
};

const struct feature games_feature = {.handlers = handlers};
