#include "api/features/tables/ending.h"

#include "api/base/text.h"
#include "api/http/asking.h"

static enum error tell_watchers(struct request *request, const struct table_call *call,
                                void *reason)
{
    struct work *work = &request->work;
    if (call->problem.error)
        return adopt_problem(request, call);
    if (call->view.phase == TABLE_FINISHED)
        return request_fail(request, ERROR_TABLE_ENDED, "id: the game has been played to its end");
    const struct id *table = &call->request.table;
    json_t *frame = json_pack("{ss so so}", "type", "ended_by_staff", "game", id_json(table),
                              "reason", text_json(reason));
    request_notify(request, (struct notice){
                                .type = NOTICE_NEWS_FOR_WATCHERS,
                                .table = *table,
                                .text = arena_dump(&work->arena, arena_json(&work->arena, frame))});
    return OK;
}

/* The ruling commits before the table is asked, so the game is never counted without it. */
enum error admin_end_table(struct request *request)
{
    struct work *work = &request->work;
    const char *id = request_text(request, "id");
    char *reason = arena_printf(&work->arena, "%s",
                                text_trimmed(&work->arena, field_text(request->body, "reason")));
    if (!*reason)
        return request_fail(request, ERROR_INVALID_REQUEST, "reason: the players must be told one");
    const struct rows *table = db_query(work, SQL_RULE_TABLE_ENDED, id, request->caller_id);
    if (!table)
        return request_error(request);
    if (rows_count(table) == 0)
        return request_fail(request, ERROR_TABLE_NOT_FOUND, "id: there is no such table");
    if (rows_flag(table, 0, "ended_by_staff"))
        return OK;
    if (rows_flag(table, 0, "has_ended"))
        return request_fail(request, ERROR_TABLE_ENDED, "id: the table has ended by itself");
    return ask_table_and_go_on(request,
                               (struct room_request){.op = OP_ABANDON, .table = id_from(id)},
                               tell_watchers, reason);
}
