#include "api/features/admin/turns.h"

#include "api/base/clock.h"
#include "api/store/entry.h"
#include "api/store/reading.h"

struct turn {
    uint8_t seat;
    uint16_t number;
    int64_t since;
};

/* Not the table's waiting_since, which starts afresh whenever its room is loaded. */
static void follow_turn(void *context, const struct table *table, const struct events *events)
{
    (void)events;
    struct turn *turn = context;
    if (turn->seat != table_turn(table) || turn->number != table->turn_number)
        *turn = (struct turn){table_turn(table), table->turn_number, table->times.changed_at};
}

/* From the journal, so that it is the same at every node and wakes no room. NULL on failure. */
static json_t *read_turn(struct request *request, struct id id)
{
    struct work work = {.db = request->work.db};
    struct stored_table stored;
    json_t *json = NULL;
    if (store_fetch(&work, &id, &stored)) {
        request->work.problem = work.problem;
    } else {
        struct table table;
        struct turn turn = {.seat = NO_SEAT};
        table_init(&table, &stored.settings);
        bool is_open = !stored.archive && entries_replay(&table, stored.journal,
                                                         stored.journal_length, follow_turn, &turn);
        json = is_open && turn.seat != NO_SEAT
                   ? json_pack("{si so sb sb}", "seat", turn.seat, "since", clock_json(turn.since),
                               "by_bot", seat_has_bot(&table.seats[turn.seat]), "connected",
                               table.seats[turn.seat].connected)
                   : json_null();
    }
    arena_clear(&work.arena);
    return json;
}

enum error admin_list_tables(struct request *request)
{
    struct arena *arena = &request->work.arena;
    const struct rows *tables =
        db_query(&request->work, SQL_ADMIN_LIST_TABLES, request_text(request, "phase"),
                 request_text(request, "visibility"), request_text(request, "user"),
                 page_cursor(request), page_fetch_count(request));
    if (!tables)
        return request_error(request);
    int limit = (int)field_integer(request->parameters, "limit", 0);
    json_t *items = arena_json(arena, json_array());
    for (int row = 0; row < rows_count(tables) && row < limit; row++) {
        json_t *item = rows_json(arena, tables, row, "json");
        json_t *turn = rows_flag(tables, row, "is_waiting")
                           ? json_null()
                           : read_turn(request, id_from(rows_text(tables, row, "id")));
        if (!turn)
            return request_error(request);
        json_object_set_new(item, "turn", turn);
        json_array_append(items, item);
    }
    const char *next = rows_count(tables) > limit ? rows_text(tables, limit - 1, "cursor") : NULL;
    return reply_json(request, json_pack("{sO ss?}", "items", items, "next", next));
}
