#include "api/features/tables/hosting.h"

#include "api/http/asking.h"

static uint8_t seat_at(const struct request *request, size_t index)
{
    return (uint8_t)json_number_value(
        json_array_get(json_object_get(request->body, "seats"), index));
}

/* The table is told who goes where, since that, unlike a swap, is safe to do twice. */
static enum error swap_what_is_there(struct request *request, const struct table_call *look,
                                     void *state)
{
    (void)state;
    if (look->problem.error)
        return adopt_problem(request, look);
    size_t from = seat_has_person(&look->view.seats[seat_at(request, 0)]) ? 0 : 1;
    struct room_request swap = {.op = OP_SWAP,
                                .table = look->request.table,
                                .subject = look->view.seats[seat_at(request, from)].player,
                                .seat = seat_at(request, 1 - from)};
    return ask_table(request, swap, reply_view);
}

enum error swap_seats(struct request *request)
{
    const char *player = field_text(request->body, "player");
    struct room_request question = {.op = player ? OP_SWAP : OP_VIEW,
                                    .table = id_from(field_text(request->parameters, "id")),
                                    .seat = seat_at(request, 1)};
    if (!player)
        return ask_table_and_go_on(request, question, swap_what_is_there, NULL);
    question.subject = id_from(player);
    return ask_table(request, question, reply_view);
}

static enum error keep_out(struct request *request, const struct table_call *removal, void *state)
{
    (void)state;
    const char *player = request_text(request, "user_id");
    if (removal->problem.error)
        return adopt_problem(request, removal);
    if (!db_query(&request->work, SQL_NOTE_REMOVAL, request_text(request, "id"), player,
                  request->caller_id))
        return request_error(request);
    return notify_shunned(request, player);
}

enum error remove_player(struct request *request)
{
    struct room_request removal = {.op = OP_REMOVE,
                                   .table = id_from(request_text(request, "id")),
                                   .subject = id_from(request_text(request, "user_id"))};
    if (id_equal(&removal.subject, &request->caller.id))
        return request_fail(request, ERROR_INVALID_REQUEST,
                            "user_id: to go yourself, leave the table");
    return ask_table_and_go_on(request, removal, keep_out, NULL);
}
