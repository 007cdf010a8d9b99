/* The operations of openapi/paths/reports.yaml. */
#include <string.h>

#include "api/http/request.h"
#include "api/http/storage.h"

/* Whom the report is about, and what they wrote or are called. NULL on failure. */
static const struct rows *find_subject(struct request *request)
{
    bool of_message = strcmp(field_text(request->body, "kind"), "message") == 0;
    const char *field = of_message ? "message" : "user";
    const char *id = field_text(request->body, field);
    if (!id) {
        request_fail(request, ERROR_INVALID_REQUEST, "%s: is required for this kind", field);
        return NULL;
    }
    const struct rows *subject =
        db_query(&request->work, SQL_FIND_REPORT_SUBJECT, of_message ? NULL : id,
                 of_message ? id : NULL, request->caller_id);
    if (subject && rows_count(subject) == 0)
        request_fail(request, of_message ? ERROR_MESSAGE_NOT_FOUND : ERROR_USER_NOT_FOUND,
                     "%s: there is no such %s", field, field);
    else if (subject && strcmp(rows_text(subject, 0, "user_id"), request->caller_id) == 0)
        request_fail(request, ERROR_INVALID_REQUEST, "%s: you cannot report yourself", field);
    return request_error(request) ? NULL : subject;
}

static enum error create_report(struct request *request)
{
    const json_t *body = request->body;
    const char *kind = field_text(body, "kind");
    const struct rows *subject = find_subject(request);
    if (!subject)
        return request_error(request);
    struct id id = id_random();
    const struct rows *report = db_query(
        &request->work, SQL_CREATE_REPORT, id_text(&id).text, request->caller_id,
        rows_text(subject, 0, "user_id"), kind,
        strcmp(kind, "message") == 0 ? field_text(body, "message") : NULL,
        rows_text(subject, 0, "evidence"), field_text(body, "reason"), field_text(body, "comment"));
    if (report)
        request->stored_bytes += storage_of_file((size_t)rows_integer(report, 0, "avatar_bytes"));
    return reply_row(request, report);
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
    {0},
};

static const struct periodic_job jobs[] = {{3600, purge}, {0}};

const struct feature reports_feature = {.handlers = handlers, .jobs = jobs};
