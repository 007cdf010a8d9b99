#include "api/features/admin/status.h"

#include "api/base/text.h"

enum error get_status(struct request *request)
{
    return reply_row(request, db_run(&request->work, SQL_GET_STATUS, NULL, 0));
}

/* Changes take turns, so that the frame of each has all those before it. NULL on failure. */
static const struct rows *change_status(struct request *request, enum statement change,
                                        const char *const *parameters, size_t count)
{
    struct work *work = &request->work;
    if (!db_run(work, SQL_LOCK_STATUS, NULL, 0) || !db_run(work, change, parameters, count))
        return NULL;
    const struct rows *status = db_run(work, SQL_GET_STATUS, NULL, 0);
    if (status)
        request_notify(request, (struct notice){.type = NOTICE_TELL_ALL,
                                                .text = rows_text(status, 0, "frame")});
    return status;
}

enum error admin_announce(struct request *request)
{
    const char *text = text_trimmed(&request->work.arena, field_text(request->body, "text"));
    if (!*text)
        return request_fail(request, ERROR_INVALID_REQUEST, "text: must say something");
    const char *const parameters[] = {text, request_text(request, "minutes")};
    return reply_row(request,
                     change_status(request, SQL_ANNOUNCE, parameters, COUNT_OF(parameters)));
}

enum error admin_remove_announcement(struct request *request)
{
    change_status(request, SQL_REMOVE_ANNOUNCEMENT, NULL, 0);
    return request_error(request);
}

enum error admin_get_maintenance(struct request *request)
{
    return reply_row(request, db_run(&request->work, SQL_GET_MAINTENANCE, NULL, 0));
}

enum error admin_stop_new_games(struct request *request)
{
    return change_status(request, SQL_STOP_NEW_GAMES, NULL, 0) ? admin_get_maintenance(request)
                                                               : request_error(request);
}

enum error admin_allow_new_games(struct request *request)
{
    change_status(request, SQL_ALLOW_NEW_GAMES, NULL, 0);
    return request_error(request);
}
