#include "api/features/daily/boards.h"

#include <string.h>

#include "api/features/daily/challenge.h"

struct board {
    enum statement page, summary, friends_page, friends_summary;
};

static const struct board of_scores = {SQL_DAILY_SCORES_PAGE, SQL_DAILY_SCORES_SUMMARY,
                                       SQL_DAILY_FRIENDS_SCORES_PAGE,
                                       SQL_DAILY_FRIENDS_SCORES_SUMMARY};

static const struct board of_streaks = {SQL_DAILY_STREAKS_PAGE, SQL_DAILY_STREAKS_SUMMARY,
                                        SQL_DAILY_FRIENDS_STREAKS_PAGE,
                                        SQL_DAILY_FRIENDS_STREAKS_SUMMARY};

/* A page as reply_page() has it, with the size of the board and the caller's place in it. */
static enum error reply_places(struct request *request, const struct rows *page,
                               const struct rows *summary)
{
    struct arena *arena = &request->work.arena;
    int limit = (int)field_integer(request->parameters, "limit", 0);
    json_t *items = json_array();
    for (int row = 0; row < rows_count(page) && row < limit; row++)
        json_array_append(items, rows_json(arena, page, row, "json"));
    const char *next = rows_count(page) > limit ? rows_text(page, limit - 1, "cursor") : NULL;
    return reply_json(request, json_pack("{so ss? sI sO}", "items", items, "next", next, "players",
                                         (json_int_t)rows_integer(summary, 0, "players"), "you",
                                         rows_json(arena, summary, 0, "you")));
}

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
                                  ? db_query(work, board->friends_page, date, cursor, count, caller)
                                  : db_query(work, board->page, date, cursor, count);
    if (!page)
        return request_error(request);
    const struct rows *summary =
        db_query(work, of_friends ? board->friends_summary : board->summary, date, caller);
    return summary ? reply_places(request, page, summary) : request_error(request);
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
