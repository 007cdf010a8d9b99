#include "api/features/duplicate/boards.h"

#include <string.h>

#include "api/features/duplicate/days.h"
#include "api/features/duplicate/recording.h"

static enum error check_among(struct request *request, const char *among, const char *club)
{
    if (club && strcmp(among, "club") != 0)
        return request_fail(request, ERROR_INVALID_REQUEST, "club: it goes with among=club");
    if (!request->caller_id && strcmp(among, "everyone") != 0)
        return request_fail(request, ERROR_MISSING_TOKEN, "among: %s needs an access token", among);
    if (club)
        db_query(&request->work, SQL_REQUIRE_CLUB_MEMBER, club, request->caller_id);
    return request_error(request);
}

enum error duplicate_boards_get(struct request *request)
{
    struct work *work = &request->work;
    const char *among = request_text(request, "among");
    const char *club = request_text(request, "club");
    const struct rows *day = check_among(request, among, club) ? NULL : days_find_date(request);
    if (!day || recording_catch_up(request))
        return request_error(request);

    const char *caller = request->caller_id;
    const char *period = request_text(request, "period");
    const char *date = rows_text(day, 0, "date");
    const char *cursor = page_cursor(request);
    const char *count = page_fetch_count(request);
    if (strcmp(among, "everyone") == 0) {
        const struct rows *page = db_query(work, SQL_DUPLICATE_PAGE, period, date, cursor, count);
        return reply_places(request, page,
                            page ? db_query(work, SQL_DUPLICATE_SUMMARY, period, date, caller)
                                 : NULL);
    }
    const struct rows *page =
        db_query(work, SQL_DUPLICATE_SMALL_PAGE, period, date, cursor, count, caller, among, club);
    return reply_places(request, page, page);
}
