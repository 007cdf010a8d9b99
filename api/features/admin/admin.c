/* The operations of openapi/paths/admin.yaml: the plain queries here, the rest beside it. */
#include "api/auth/usernames.h"
#include "api/features/admin/actions.h"
#include "api/features/admin/rulings.h"
#include "api/features/admin/status.h"
#include "api/features/admin/turns.h"

static enum error list_users(struct request *request)
{
    const char *name = request_text(request, "name");
    return reply_page(request,
                      db_query(&request->work, SQL_ADMIN_LIST_USERS,
                               name ? username_key(&request->work.arena, name) : NULL,
                               request_text(request, "role"), request_text(request, "guest"),
                               request_text(request, "sanction"), page_cursor(request),
                               page_fetch_count(request), db_flag(request->role == ROLE_ADMIN)));
}

static enum error get_user(struct request *request)
{
    return reply_row_or(request,
                        db_query(&request->work, SQL_ADMIN_GET_USER, request_text(request, "id"),
                                 db_flag(request->role == ROLE_ADMIN)),
                        ERROR_USER_NOT_FOUND);
}

static enum error list_games(struct request *request)
{
    return reply_page(request,
                      db_query(&request->work, SQL_ADMIN_LIST_GAMES, request_text(request, "phase"),
                               request_text(request, "variant"), request_text(request, "user"),
                               request_text(request, "from"), request_text(request, "to"),
                               request->services->policy->time_zone, page_cursor(request),
                               page_fetch_count(request)));
}

static enum error list_activity(struct request *request)
{
    return reply_page(request, db_query(&request->work, SQL_ADMIN_LIST_ACTIVITY,
                                        request_text(request, "from"), request_text(request, "to"),
                                        request->services->policy->time_zone, page_cursor(request),
                                        page_fetch_count(request)));
}

static enum error list_audit(struct request *request)
{
    return reply_page(request,
                      db_query(&request->work, SQL_ADMIN_LIST_AUDIT, request_text(request, "actor"),
                               request_text(request, "action"), page_cursor(request),
                               page_fetch_count(request)));
}

static enum error list_reports(struct request *request)
{
    return reply_page(
        request, db_query(&request->work, SQL_ADMIN_LIST_REPORTS, request_text(request, "status"),
                          request_text(request, "kind"), request_text(request, "user"),
                          page_cursor(request), page_fetch_count(request),
                          db_flag(request->role == ROLE_ADMIN), request_text(request, "grouped")));
}

static enum error get_report(struct request *request)
{
    return reply_row_or(request,
                        db_query(&request->work, SQL_ADMIN_GET_REPORT, request_text(request, "id"),
                                 db_flag(request->role == ROLE_ADMIN)),
                        ERROR_REPORT_NOT_FOUND);
}

static enum error get_reported_avatar(struct request *request)
{
    const struct rows *report =
        db_query(&request->work, SQL_ADMIN_FIND_REPORTED_AVATAR, request_text(request, "id"),
                 db_flag(request->role == ROLE_ADMIN));
    if (!report)
        return request_error(request);
    if (rows_count(report) == 0)
        return request_fail(request, ERROR_REPORT_NOT_FOUND, "id: there is no such report");
    if (!rows_text(report, 0, "avatar"))
        return request_fail(request, ERROR_NOT_FOUND, "the report has no picture");
    struct content picture = {.type = "image/webp"};
    picture.bytes = rows_bytes(&request->work.arena, report, 0, "avatar", &picture.length);
    return reply_content(request, picture);
}

static enum error list_sanctions(struct request *request)
{
    return reply_page(
        request, db_query(&request->work, SQL_ADMIN_LIST_SANCTIONS, request_text(request, "user"),
                          request_text(request, "kind"), request_text(request, "active"),
                          page_cursor(request), page_fetch_count(request)));
}

static enum error list_words(struct request *request)
{
    return reply_page(request, db_query(&request->work, SQL_ADMIN_LIST_WORDS, page_cursor(request),
                                        page_fetch_count(request)));
}

static enum error purge(struct work *work, const struct services *services)
{
    (void)services;
    if (db_run(work, SQL_PURGE_AUDIT_LOG, NULL, 0))
        db_run(work, SQL_PURGE_SANCTIONS, NULL, 0);
    return work->problem.error;
}

static enum error count_activity(struct work *work, const struct services *services)
{
    db_query(work, SQL_COUNT_PAST_ACTIVITY, services->policy->time_zone);
    return work->problem.error;
}

static enum error check_time_zone(struct work *work, const struct services *services)
{
    const struct rows *zone = db_query(work, SQL_CHECK_TIME_ZONE, services->policy->time_zone);
    if (zone && rows_count(zone) == 0)
        return fail(&work->problem, ERROR_INVALID_REQUEST,
                    "BOTIFARRA_TIME_ZONE (--time-zone) must be a zone such as Europe/Madrid");
    return zone ? OK : work->problem.error;
}

static const struct handler handlers[] = {
    {"adminListUsers", list_users},
    {"adminGetUser", get_user},
    {"adminSetRole", admin_set_role},
    {"adminResetUsername", admin_reset_username},
    {"adminAddSanction", admin_add_sanction},
    {"adminListSanctions", list_sanctions},
    {"adminLiftSanction", admin_lift_sanction},
    {"adminListReports", list_reports},
    {"adminGetReportedAvatar", get_reported_avatar},
    {"adminGetReport", get_report},
    {"adminCloseReport", admin_close_report},
    {"adminListWords", list_words},
    {"adminAddWord", admin_add_word},
    {"adminRemoveWord", admin_remove_word},
    {"adminListTables", admin_list_tables},
    {"adminListGames", list_games},
    {"adminListActivity", list_activity},
    {"adminListAudit", list_audit},
    {"getStatus", get_status},
    {"adminAnnounce", admin_announce},
    {"adminRemoveAnnouncement", admin_remove_announcement},
    {"adminGetMaintenance", admin_get_maintenance},
    {"adminStopNewGames", admin_stop_new_games},
    {"adminAllowNewGames", admin_allow_new_games},
    {0},
};

static const struct periodic_job jobs[] = {{3600, purge}, {60, count_activity}, {0}};

const struct feature admin_feature = {
    .handlers = handlers,
    .jobs = jobs,
    .start = check_time_zone,
};
