/* The operations of openapi/paths/daily.yaml: challenges and results here, and boards in boards.c.
 */
#include "api/features/daily/boards.h"
#include "api/features/daily/challenge.h"
#include "api/game/puzzle_json.h"

static enum error get_challenge(struct request *request)
{
    const struct rows *day = challenge_day(request);
    json_t *tricks = day ? challenge_tricks(request, day) : NULL;
    if (!tricks)
        return request_error(request);
    return reply_json(request, json_pack("{ss sI sO ss ss}", "date", rows_text(day, 0, "date"),
                                         "number", (json_int_t)rows_integer(day, 0, "number"),
                                         "tricks", tricks, "ends_at", rows_text(day, 0, "ends_at"),
                                         "counts_until", rows_text(day, 0, "counts_until")));
}

static bool is_right(const json_t *tricks, const json_t *answers, size_t index)
{
    struct puzzle puzzle = puzzle_from_json(json_array_get(tricks, index));
    return json_integer_value(json_array_get(answers, index)) == puzzle.trick.best;
}

/* It shows which tricks were right, and nothing of the cards or the answers. */
static json_t *share_json(struct arena *arena, const json_t *tricks, const json_t *result)
{
    const char *squares = "";
    for (size_t i = 0; i < DAILY_TRICKS; i++) {
        bool right = is_right(tricks, json_object_get(result, "answers"), i);
        squares = arena_printf(arena, "%s%s", squares, right ? "🟩" : "⬛");
    }
    return json_sprintf("Botifarra Daily #%d %d/%d\n%s", (int)field_integer(result, "number", 0),
                        (int)field_integer(result, "score", 0), DAILY_TRICKS, squares);
}

static void add_solutions(json_t *result, const json_t *tricks, enum language language)
{
    json_t *solutions = json_array();
    json_t *explanations = json_array();
    for (size_t i = 0; i < DAILY_TRICKS; i++) {
        struct puzzle puzzle = puzzle_from_json(json_array_get(tricks, i));
        json_array_append_new(solutions, json_integer(puzzle.trick.best));
        json_array_append_new(explanations, puzzle_solution_json(&puzzle, language));
    }
    json_object_set_new(result, "solutions", solutions);
    json_object_set_new(result, "explanations", explanations);
}

static const struct rows *find_streak(struct request *request, const char *zone)
{
    return db_query(&request->work, SQL_DAILY_FIND_STREAK, request->caller_id, zone);
}

static enum error reply_result(struct request *request, const struct rows *day,
                               const json_t *tricks)
{
    struct arena *arena = &request->work.arena;
    const struct rows *found = db_query(&request->work, SQL_DAILY_FIND_RESULT, request->caller_id,
                                        request_text(request, "date"));
    if (found && rows_count(found) == 0)
        return request_fail(request, ERROR_DAILY_NOT_PLAYED, "date: you have not played that day");
    const struct rows *streak = found ? find_streak(request, rows_text(day, 0, "zone")) : NULL;
    if (!streak)
        return request_error(request);

    json_t *result = rows_json(arena, found, 0, "json");
    json_object_update(result, rows_json(arena, streak, 0, "json"));
    json_object_set(result, "distribution", rows_json(arena, found, 0, "distribution"));
    json_object_set_new(result, "share", share_json(arena, tricks, result));
    add_solutions(result, tricks, request_language(request));
    return reply_json(request, json_incref(result));
}

static enum error post_result(struct request *request)
{
    const struct rows *day = challenge_day(request);
    const json_t *tricks = day ? challenge_tricks(request, day) : NULL;
    if (!tricks)
        return request_error(request);
    int score = 0;
    for (size_t i = 0; i < DAILY_TRICKS; i++)
        score += is_right(tricks, json_object_get(request->body, "answers"), i);
    /* The distribution in the reply has this result only once it is committed. */
    if (!db_query(&request->work, SQL_DAILY_RECORD_RESULT, request->caller_id,
                  request_text(request, "date"), request_text(request, "answers"),
                  arena_printf(&request->work.arena, "%d", score), rows_text(day, 0, "zone")) ||
        request_commit(request))
        return request_error(request);
    return reply_result(request, day, tricks);
}

static enum error get_my_result(struct request *request)
{
    const struct rows *day = challenge_day(request);
    const json_t *tricks = day ? challenge_tricks(request, day) : NULL;
    return tricks ? reply_result(request, day, tricks) : request_error(request);
}

static enum error list_my_results(struct request *request)
{
    return reply_page(request, db_query(&request->work, SQL_DAILY_LIST_RESULTS, request->caller_id,
                                        page_cursor(request), page_fetch_count(request)));
}

static enum error get_my_streak(struct request *request)
{
    const char *zone = challenge_zone(request);
    return reply_row(request, zone ? find_streak(request, zone) : NULL);
}

static enum error list_participation(struct request *request)
{
    return reply_page(request, db_query(&request->work, SQL_DAILY_LIST_PARTICIPATION,
                                        request_text(request, "from"), request_text(request, "to"),
                                        request->services->policy->time_zone, page_cursor(request),
                                        page_fetch_count(request)));
}

static enum error readmit(struct work *work, const struct services *services)
{
    (void)services;
    return db_run(work, SQL_DAILY_READMIT, NULL, 0) ? OK : work->problem.error;
}

static enum error purge(struct work *work, const struct services *services)
{
    (void)services;
    if (db_run(work, SQL_DAILY_MEND_STREAKS, NULL, 0))
        db_run(work, SQL_DAILY_PURGE_STREAK_COUNTS, NULL, 0);
    return work->problem.error;
}

static const struct handler handlers[] = {
    {"getTodaysDaily", get_challenge},
    {"getDaily", get_challenge},
    {"postDailyResult", post_result},
    {"getMyDailyResult", get_my_result},
    {"listMyDailyResults", list_my_results},
    {"getMyStreak", get_my_streak},
    {"getDailyLeaderboard", boards_get_day},
    {"getStreakLeaderboard", boards_get_streaks},
    {"adminListDailyParticipation", list_participation},
    {0},
};

static const struct periodic_job jobs[] = {{60, readmit}, {3600, purge}, {0}};

const struct feature daily_feature = {.handlers = handlers, .jobs = jobs};
