#include "api/features/tournaments/penalties.h"

#include "api/features/tournaments/commit.h"
#include "api/features/tournaments/public_text.h"

static enum error store_penalty(struct change *change, struct request *request)
{
    const struct championship *championship = &change->championship;
    int pair = championship_find_pair(championship, request_text(request, "pair"));
    if (pair < 0 || public_text_clean(request, request->body))
        return request_error(request);
    if (pair >= championship->tournament.entrant_count)
        return request_fail(request, ERROR_PAIR_NOT_FOUND, "pair: it still awaits a player");
    int number = championship_pair_number(championship, pair);
    json_object_del(request->body, "pair");
    change_log(change, "penalty_added",
               json_pack("{s[i] sO}", "pairs", number, "after", request->body));
    if (db_query(change->work, SQL_ADD_PENALTY, id_text(&request->new_id).text, championship->id,
                 number_text(change->work, number),
                 arena_dump(&change->work->arena, request->body)))
        change_commit(change);
    return request_error(request);
}

enum error penalties_add(struct request *request)
{
    struct change change;
    if (change_by_organiser(&change, request) ||
        (!request->repeated && store_penalty(&change, request)))
        return request_error(request);
    return reply_row(request, db_query(&request->work, SQL_LIST_PENALTIES, change.championship.id,
                                       NULL, "1", id_text(&request->new_id).text));
}

enum error penalties_list(struct request *request)
{
    struct work *work = &request->work;
    const char *id = request_text(request, "id");
    const struct rows *head = db_query(work, SQL_GET_TOURNAMENT_VERSION, id);
    if (!head || rows_count(head) == 0)
        return head ? refuse_missing_tournament(work) : request_error(request);
    return reply_page(request, db_query(work, SQL_LIST_PENALTIES, id, page_cursor(request),
                                        page_fetch_count(request), NULL));
}

enum error penalties_delete(struct request *request)
{
    struct change change;
    const struct rows *lifted =
        change_by_organiser(&change, request)
            ? NULL
            : db_query(&request->work, SQL_DELETE_PENALTY, change.championship.id,
                       request_text(request, "penalty"));
    if (!lifted || rows_count(lifted) == 0)
        return request_error(request);
    change_log(&change, "penalty_lifted",
               json_incref(rows_json(&request->work.arena, lifted, 0, "details")));
    return change_commit(&change);
}
