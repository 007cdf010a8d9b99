#include "api/features/tables/seats.h"

#include <string.h>

#include "api/base/game_json.h"
#include "api/live/store.h"

enum { MAX_OPEN_TABLES = 50, MATCH_TRIES = 4 };

/* `table`, unless NULL, is where the caller is going: a seat there already is not another. */
static enum error check_open_tables(struct request *request, const char *table)
{
    if (!limiter_enabled(request->services->limiter))
        return OK;
    const struct rows *open =
        db_query(&request->work, SQL_COUNT_MY_OTHER_TABLES, request->caller_id, table);
    if (!open)
        return request_error(request);
    if (rows_integer(open, 0, "count") >= MAX_OPEN_TABLES)
        return request_fail(request, ERROR_TOO_MANY_TABLES,
                            "you have a seat at %d tables: leave one of /v1/me/tables",
                            MAX_OPEN_TABLES);
    return OK;
}

/* From the fields that a view and the body of createTable share. */
static struct table_settings settings_from(const json_t *fields)
{
    return (struct table_settings){
        .rules = rules_from_json(json_object_get(fields, "rules")),
        .bot_level = (uint8_t)bot_level_from(field_text(fields, "bot_level")),
        .is_private = strcmp(field_text(fields, "visibility"), "private") == 0,
        .hints = field_flag(fields, "hints"),
        .quiet_hands = strcmp(field_text(fields, "chat"), "between_hands") == 0,
    };
}

/* Before the table is stored, so that a refusal leaves none behind. */
static enum error check_address_has_room(struct request *request)
{
    struct limiter *limiter = request->services->limiter;
    if (limiter_hold(limiter, LIMIT_ADDRESS_TABLES, request->address, &request->work.problem))
        return request_error(request);
    limiter_release(limiter, LIMIT_ADDRESS_TABLES, request->address);
    return OK;
}

static enum error open_table(struct request *request, struct new_table *table)
{
    table->host = request->caller.id;
    if (check_open_tables(request, NULL) || check_address_has_room(request) ||
        live_check_vacancy(request->services->live, &request->work.problem) ||
        store_create(&request->work, table))
        return request_error(request);
    return OK;
}

static json_t *view_of(struct request *request, struct id table)
{
    return ask_table(request, (struct live_request){.op = LIVE_VIEW, .table = table});
}

enum error create_table(struct request *request)
{
    struct new_table table = {.id = request->new_id, .settings = settings_from(request->body)};
    if (!request->repeated && open_table(request, &table))
        return request_error(request);
    return reply_view(request, view_of(request, table.id));
}

/* `found` is the result of one of the find_table statements. */
static enum error sit_at(struct request *request, const struct rows *found, uint8_t seat)
{
    if (!found)
        return request_error(request);
    if (rows_count(found) == 0)
        return request_fail(request, ERROR_TABLE_NOT_FOUND, NO_SUCH_TABLE);
    if (check_open_tables(request, rows_text(found, 0, "id")))
        return request_error(request);

    long long old_seat = rows_integer(found, 0, "old_seat");
    struct live_request sit = {
        .op = LIVE_SIT,
        .table = id_from(rows_text(found, 0, "id")),
        .code = code_from(rows_text(found, 0, "code")),
        .seat = seat == NO_SEAT && old_seat >= 0 ? (uint8_t)old_seat : seat,
        .or_any_seat = seat == NO_SEAT,
    };
    return reply_view(request, ask_table(request, sit));
}

static enum error refuse_code(struct request *request)
{
    return request_fail(request, ERROR_TABLE_NOT_FOUND,
                        "code: no open table has it; a code is %d letters and digits, with no "
                        "0, O, 1, I or L",
                        CODE_LENGTH);
}

enum error find_table(struct request *request)
{
    const struct rows *found =
        db_query(&request->work, SQL_SUMMARISE_TABLE_BY_CODE,
                 code_from(request_text(request, "code")).text, request->caller_id);
    return found && rows_count(found) == 0 ? refuse_code(request) : reply_row(request, found);
}

enum error join_table(struct request *request)
{
    struct work *work = &request->work;
    const char *id = field_text(request->body, "table");
    const char *typed = field_text(request->body, "code");
    uint8_t seat = (uint8_t)field_integer(request->body, "seat", NO_SEAT);
    if (!id && !typed)
        return request_fail(request, ERROR_INVALID_REQUEST, "table or code: one is required");
    if (!typed)
        return sit_at(request, db_query(work, SQL_FIND_TABLE_BY_ID, id, request->caller_id), seat);

    const struct rows *found =
        db_query(work, SQL_FIND_TABLE_BY_CODE, code_from(typed).text, request->caller_id);
    if (found && (rows_count(found) == 0 || (id && strcmp(id, rows_text(found, 0, "id")) != 0)))
        return refuse_code(request);
    return sit_at(request, found, seat);
}

/* With no error, NULL means that each of them filled up or ended since it was found. */
static json_t *sit_at_first(struct request *request, const struct rows *tables)
{
    for (int row = 0; tables && row < rows_count(tables); row++) {
        struct live_request sit = {.op = LIVE_SIT,
                                   .table = id_from(rows_text(tables, row, "id")),
                                   .seat = NO_SEAT,
                                   .matched = true,
                                   .registered = !request->guest};
        json_t *view = ask_table(request, sit);
        enum error error = request_error(request);
        if (error != ERROR_TABLE_FULL && error != ERROR_TABLE_ENDED)
            return view;
        request->work.problem = (struct problem){0};
    }
    return NULL;
}

/*
 * The tables where the caller might sit. NULL on failure. The lock lasts until the next commit, so
 * of two who find none, at different nodes, the second finds the table that the first has made.
 */
static const struct rows *find_matches(struct request *request, const char *rules)
{
    struct work *work = &request->work;
    const struct rows *mine =
        db_query(work, SQL_LOCK_QUICK_PLAY, rules)
            ? db_query(work, SQL_FIND_MY_QUICK_TABLE, request->caller_id, rules)
            : NULL;
    if (!mine || rows_count(mine) > 0)
        return mine;
    return check_open_tables(request, NULL)
               ? NULL
               : db_query(work, SQL_FIND_QUICK_TABLES, rules, request->caller_id);
}

enum error quick_play(struct request *request)
{
    struct work *work = &request->work;
    struct new_table table = {
        .id = id_random(),
        .settings = {.rules = rules_from_json(json_object_get(request->body, "rules")),
                     .bot_level = BOT_CLUB,
                     .quick = true,
                     .quiet_hands = true,
                     .awaited_seats = ALL_SEATS},
        .host_is_rateable = !request->guest,
    };
    const char *rules =
        arena_dump(&work->arena, arena_json(&work->arena, rules_json(&table.settings.rules)));

    json_t *view = NULL;
    for (int tries = 0; !view && !request_error(request) && tries < MATCH_TRIES; tries++) {
        const struct rows *matches = find_matches(request, rules);
        if (matches && rows_count(matches) == 0)
            break;
        view = sit_at_first(request, matches);
    }
    if (!view && !request_error(request) && !open_table(request, &table))
        view = view_of(request, table.id);
    return reply_view(request, view);
}

static uint8_t seats_with_people(const json_t *view)
{
    unsigned seats = 0;
    for (size_t seat = 0; seat < SEATS; seat++) {
        json_t *user =
            json_object_get(json_array_get(json_object_get(view, "seats"), seat), "user");
        seats |= (unsigned)json_is_object(user) << seat;
    }
    return (uint8_t)seats;
}

/* Each step is safe to repeat, so a request that is cut short is finished by the next. */
enum error rematch(struct request *request)
{
    struct id old_id = id_from(field_text(request->parameters, "id"));
    json_t *old = view_of(request, old_id);
    if (!old)
        return request_error(request);
    if (field_integer(old, "you", NO_SEAT) == NO_SEAT)
        return request_fail(request, ERROR_NOT_SEATED, "only its players may ask for a rematch");
    if (strcmp(field_text(old, "phase"), phase_name(TABLE_FINISHED)) != 0)
        return request_fail(request, ERROR_NOT_FINISHED, "only a finished game can have a rematch");

    struct new_table table = {.id = id_random(),
                              .settings = settings_from(old),
                              .host_seat = (uint8_t)field_integer(old, "you", 0),
                              .previous = &old_id};
    table.settings.awaited_seats = seats_with_people(old);
    if (open_table(request, &table) ||
        !ask_table(request,
                   (struct live_request){.op = LIVE_REMATCH, .table = old_id, .rematch = table.id}))
        return request_error(request);
    return sit_at(
        request,
        db_query(&request->work, SQL_FIND_TABLE_BY_ID, id_text(&table.id).text, request->caller_id),
        NO_SEAT);
}
