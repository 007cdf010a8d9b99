/* The operations of openapi/paths/tables.yaml. */
#include "api/features/tables/ending.h"
#include "api/features/tables/hosting.h"
#include "api/features/tables/seats.h"
#include "api/http/asking.h"

/* For the table in the path, with the fields of the body or, failing one, of the query. */
static struct room_request question_of(const struct request *request, enum request_op op)
{
    struct room_request asked = {.op = op, .table = id_from(field_text(request->parameters, "id"))};
    request_read(&asked, request->body ? request->body : request->parameters);
    return asked;
}

static enum error relay(struct request *request, enum request_op op, sequel *then)
{
    return ask_table(request, question_of(request, op), then);
}

static enum error get_table(struct request *request)
{
    const struct rows *table = db_query(&request->work, SQL_CHECK_SHUNNED,
                                        request_text(request, "id"), request->caller_id);
    if (!table)
        return request_error(request);
    if (rows_flag(table, 0, "shunned"))
        return request_fail(request, ERROR_TABLE_NOT_FOUND, NO_SUCH_TABLE);
    struct room_request look = question_of(request, OP_VIEW);
    if (rows_text(table, 0, "code"))
        look.code = code_from(rows_text(table, 0, "code"));
    return ask_table(request, look, reply_view);
}

static enum error start_table(struct request *request)
{
    if (!db_query(&request->work, SQL_REQUIRE_NEW_GAMES_ALLOWED, request_text(request, "id")))
        return request_error(request);
    return relay(request, OP_START, reply_view);
}

static enum error act(struct request *request)
{
    return relay(request, OP_ACT, reply_view);
}

static enum error cut(struct request *request)
{
    return relay(request, OP_CUT, reply_view);
}

/* Somebody who has left may no longer be allowed to see the table, and leaving twice must succeed.
 */
static enum error after_leaving(struct request *request, const struct table_call *call, void *state)
{
    (void)state;
    enum error error = call->problem.error;
    return error == ERROR_TABLE_NOT_FOUND || error == ERROR_FORBIDDEN
               ? OK
               : adopt_problem(request, call);
}

static enum error leave_table(struct request *request)
{
    if (!db_query(&request->work, SQL_NOTE_LEAVING, request_text(request, "id"),
                  request->caller_id))
        return request_error(request);
    return relay(request, OP_LEAVE, after_leaving);
}

static enum error list_tables(struct request *request)
{
    return reply_page(request, db_query(&request->work, SQL_LIST_PUBLIC_TABLES, request->caller_id,
                                        field_text(request->parameters, "status"),
                                        page_cursor(request), page_fetch_count(request)));
}

static enum error list_club_tables(struct request *request)
{
    const char *club = request_text(request, "id");
    if (!db_query(&request->work, SQL_REQUIRE_CLUB_MEMBER, club, request->caller_id))
        return request_error(request);
    return reply_page(request,
                      db_query(&request->work, SQL_LIST_CLUB_TABLES, club, request->caller_id,
                               page_cursor(request), page_fetch_count(request)));
}

static enum error list_my_tables(struct request *request)
{
    return reply_page(request, db_query(&request->work, SQL_LIST_MY_TABLES, request->caller_id,
                                        page_cursor(request), page_fetch_count(request)));
}

static enum error get_rematch(struct request *request)
{
    const struct rows *found = db_query(&request->work, SQL_DESCRIBE_REMATCH,
                                        request_text(request, "id"), request->caller_id);
    return reply_row_or(request, found, ERROR_TABLE_NOT_FOUND);
}

static const struct handler handlers[] = {
    {"listTables", list_tables},
    {"listMyTables", list_my_tables},
    {"createTable", create_table},
    {"listClubTables", list_club_tables},
    {"createClubTable", create_club_table},
    {"quickPlay", quick_play},
    {"findTable", find_table},
    {"joinTable", join_table},
    {"getTable", get_table},
    {"startTable", start_table},
    {"act", act},
    {"cut", cut},
    {"leaveTable", leave_table},
    {"getRematch", get_rematch},
    {"rematch", rematch},
    {"swapSeats", swap_seats},
    {"removePlayer", remove_player},
    {"adminEndTable", admin_end_table},
    {0},
};

const struct feature tables_feature = {.handlers = handlers};
