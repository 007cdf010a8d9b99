/* The operations of openapi/paths/tables.yaml. */
#include "api/features/tables/seats.h"

json_t *ask_table(struct request *request, struct live_request question)
{
    struct work *work = &request->work;
    question.who = request->caller;
    question.address = request->address;
    if (request_commit(request))
        return NULL;
    return live_ask(request->services->live, &question, &work->arena, &work->problem);
}

enum error reply_view(struct request *request, json_t *view)
{
    return view ? reply_json(request, json_incref(view)) : request_error(request);
}

/* Asks the table in the path, with the fields of the body or, failing one, of the query. */
static json_t *relay(struct request *request, enum live_op op)
{
    struct live_request question = {.op = op,
                                    .table = id_from(field_text(request->parameters, "id"))};
    live_request_read(&question, request->body ? request->body : request->parameters);
    return ask_table(request, question);
}

static enum error get_table(struct request *request)
{
    return reply_view(request, relay(request, LIVE_VIEW));
}

static enum error start_table(struct request *request)
{
    return reply_view(request, relay(request, LIVE_START));
}

static enum error act(struct request *request)
{
    return reply_view(request, relay(request, LIVE_ACT));
}

static enum error cut(struct request *request)
{
    return reply_view(request, relay(request, LIVE_CUT));
}

/* Somebody who has left a private table can no longer find it, and leaving twice must succeed. */
static enum error leave_table(struct request *request)
{
    bool left = relay(request, LIVE_LEAVE) || request_error(request) == ERROR_TABLE_NOT_FOUND;
    return left ? OK : request_error(request);
}

static enum error list_tables(struct request *request)
{
    return reply_page(request, db_query(&request->work, SQL_LIST_PUBLIC_TABLES, request->caller_id,
                                        field_text(request->parameters, "status"),
                                        page_cursor(request), page_fetch_count(request)));
}

static enum error list_my_tables(struct request *request)
{
    return reply_page(request, db_query(&request->work, SQL_LIST_MY_TABLES, request->caller_id,
                                        page_cursor(request), page_fetch_count(request)));
}

static const struct handler handlers[] = {
    {"listTables", list_tables},
    {"listMyTables", list_my_tables},
    {"createTable", create_table},
    {"quickPlay", quick_play},
    {"findTable", find_table},
    {"joinTable", join_table},
    {"getTable", get_table},
    {"startTable", start_table},
    {"act", act},
    {"cut", cut},
    {"leaveTable", leave_table},
    {"rematch", rematch},
    {0},
};

const struct feature tables_feature = {.handlers = handlers};
