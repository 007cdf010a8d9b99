/* The operations of openapi/paths/reports.yaml. */
#include <string.h>

#include "api/http/request.h"
#include "api/http/storage.h"
#include "api/mesh/news.h"

/* What a kind of report names: the field with its id, and the error if there is no such thing. */
struct target {
    const char *field;
    enum error missing;
};

static struct target target_of(const char *kind)
{
    if (strcmp(kind, "message") == 0)
        return (struct target){"message", ERROR_MESSAGE_NOT_FOUND};
    if (strcmp(kind, "club") == 0 || strcmp(kind, "club_picture") == 0)
        return (struct target){"club", ERROR_CLUB_NOT_FOUND};
    return (struct target){"user", ERROR_USER_NOT_FOUND};
}

/* NULL unless that is the field which the report's kind takes. */
static const char *named(const json_t *body, const char *field)
{
    bool is_taken = strcmp(target_of(field_text(body, "kind")).field, field) == 0;
    return is_taken ? field_text(body, field) : NULL;
}

/* Whom the report is about, and what they wrote or are called. NULL on failure. */
static const struct rows *find_subject(struct request *request)
{
    const json_t *body = request->body;
    const char *kind = field_text(body, "kind");
    struct target target = target_of(kind);
    if (!field_text(body, target.field)) {
        request_fail(request, ERROR_INVALID_REQUEST, "%s: is required for this kind", target.field);
        return NULL;
    }
    const struct rows *subject = db_query(
        &request->work, SQL_FIND_REPORT_SUBJECT, named(body, "user"), named(body, "message"),
        request->caller_id, named(body, "club"), db_flag(strcmp(kind, "club_picture") == 0));
    if (subject && rows_count(subject) == 0)
        request_fail(request, target.missing, "%s: there is no such %s", target.field,
                     target.field);
    else if (subject && strcmp(rows_text(subject, 0, "user_id"), request->caller_id) == 0)
        request_fail(request, ERROR_INVALID_REQUEST, "%s: you cannot report yourself",
                     target.field);
    return request_error(request) ? NULL : subject;
}

/* Naming a game opens its record to staff, so only somebody who could read it may. */
static enum error check_game(struct request *request, const char *game, const char *subject)
{
    if (strcmp(field_text(request->body, "kind"), "user") != 0)
        return request_fail(request, ERROR_INVALID_REQUEST, "game: is only for the kind user");
    const struct rows *found =
        db_query(&request->work, SQL_FIND_GAME_TO_REPORT, game, request->caller_id, subject);
    if (found && rows_count(found) == 0)
        return request_fail(request, ERROR_GAME_NOT_FOUND,
                            "game: there is no such game, or it was private to its players");
    if (found && !rows_flag(found, 0, "has_subject"))
        return request_fail(request, ERROR_INVALID_REQUEST, "game: that user has no seat in it");
    return request_error(request);
}

static enum error create_report(struct request *request)
{
    struct work *work = &request->work;
    const json_t *body = request->body;
    const char *kind = field_text(body, "kind");
    const struct rows *subject = find_subject(request);
    if (!subject)
        return request_error(request);
    const char *user = rows_text(subject, 0, "user_id");
    const char *game = field_text(body, "game");
    if (game && check_game(request, game, user))
        return request_error(request);
    if (!game && strcmp(field_text(body, "reason"), "cheating") == 0)
        game = rows_text(subject, 0, "table_id");

    struct id id = id_random();
    const struct rows *report = db_query(
        work, SQL_CREATE_REPORT, id_text(&id).text, request->caller_id, user, kind,
        named(body, "message"), rows_text(subject, 0, "evidence"), field_text(body, "reason"),
        field_text(body, "comment"), game, named(body, "club"));
    const struct rows *news =
        report ? db_query(work, SQL_DESCRIBE_NEW_REPORT, id_text(&id).text) : NULL;
    if (!news)
        return request_error(request);
    request->stored_bytes += storage_of_file((size_t)rows_integer(report, 0, "avatar_bytes"));
    if (rows_count(news) > 0)
        request_notify(request,
                       news_from_row(&work->arena, NOTICE_NEWS_FOR_USERS, news, 0, "staff"));
    return reply_row(request, report);
}

static enum error get_my_notices(struct request *request)
{
    return reply_row(request, db_query(&request->work, SQL_GET_MY_NOTICES, request->caller_id,
                                       db_flag(request->role != ROLE_PLAYER),
                                       db_flag(request->role == ROLE_ADMIN)));
}

static enum error dismiss_notice(struct request *request)
{
    struct work *work = &request->work;
    const struct rows *news =
        db_query(work, SQL_DISMISS_NOTICE, request->caller_id, request_text(request, "id"));
    if (news && rows_count(news) > 0)
        request_notify(request,
                       news_from_row(&work->arena, NOTICE_NEWS_FOR_USERS, news, 0, "reader"));
    return request_error(request);
}

static enum error list_my_sanctions(struct request *request)
{
    return reply_page(request, db_query(&request->work, SQL_LIST_MY_SANCTIONS, request->caller_id,
                                        page_cursor(request), page_fetch_count(request)));
}

static enum error purge(struct work *work, const struct services *services)
{
    (void)services;
    return db_run(work, SQL_PURGE_REPORTS, NULL, 0) ? OK : work->problem.error;
}

static const struct handler handlers[] = {
    {"createReport", create_report},
    {"listMySanctions", list_my_sanctions},
    {"getMyNotices", get_my_notices},
    {"dismissNotice", dismiss_notice},
    {0},
};

static const struct periodic_job jobs[] = {{3600, purge}, {0}};

const struct feature reports_feature = {.handlers = handlers, .jobs = jobs};
