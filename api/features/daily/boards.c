#include "api/features/daily/boards.h"

#include <string.h>

#include "api/features/daily/challenge.h"

struct board {
    enum statement page, summary, friends;
};

static const struct board of_scores = {SQL_DAILY_SCORES_PAGE, SQL_DAILY_SCORES_SUMMARY,
                                       SQL_DAILY_FRIENDS_SCORES};

static const struct board of_streaks = {SQL_DAILY_STREAKS_PAGE, SQL_DAILY_STREAKS_SUMMARY,
                                        SQL_DAILY_FRIENDS_STREAKS};

static enum error reply_board(struct request *request, const struct board *board, const char *date)
{
    struct work *work = &request->work;
    const char *caller = request->caller_id;
    const char *cursor = page_cursor(request);
    const char *count = page_fetch_count(request);
    bool of_friends = strcmp(request_text(request, "among"), "friends") == 0;
    if (of_friends && !caller)
        return request_fail(request, ERROR_MISSING_TOKEN, "among: friends needs an access token");

    const struct rows *page = of_friends
                                  ? db_query(work, board->friends, date, cursor, count, caller)
                                  : db_query(work, board->page, date, cursor, count);
    if (!page)
        return request_error(request);
    return reply_places(request, page,
                        of_friends ? page : db_query(work, board->summary, date, caller));
}

enum error boards_get_day(struct request *request)
{
    const struct rows *day = challenge_day(request);
    if (!day)
        return request_error(request);
    return reply_board(request, &of_scores, rows_text(day, 0, "date"));
}

enum error boards_get_streaks(struct request *request)
{
    const char *zone = challenge_zone(request);
    const struct rows *since = zone ? db_query(&request->work, SQL_DAILY_FIND_ALIVE_SINCE,
                                               request->services->policy->time_zone, zone)
                                    : NULL;
    if (!since)
        return request_error(request);
    return reply_board(request, &of_streaks, rows_text(since, 0, "date"));
}
