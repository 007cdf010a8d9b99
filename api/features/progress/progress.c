/* The operations of openapi/paths/progress.yaml. */
#include "api/features/progress/results.h"
#include "api/features/progress/voiding.h"

static enum error get_my_progress(struct request *request)
{
    return reply_row(request, db_query(&request->work, SQL_GET_PROGRESS, request->caller_id,
                                       request_text(request, "months")));
}

static enum error reply_board(struct request *request, const char *board)
{
    return reply_row(request,
                     db_query(&request->work, SQL_GET_RATING_LEADERBOARD, request->caller_id,
                              page_cursor(request), request_text(request, "limit"), board));
}

static enum error get_leaderboard(struct request *request)
{
    return reply_board(request, "players");
}

static enum error get_pair_leaderboard(struct request *request)
{
    return reply_board(request, "pairs");
}

static enum error relist_unbanned(struct work *work, const struct services *services)
{
    (void)services;
    db_run(work, SQL_RELIST_UNBANNED, NULL, 0);
    return work->problem.error;
}

static const struct handler handlers[] = {
    {"getMyProgress", get_my_progress},
    {"getRatingLeaderboard", get_leaderboard},
    {"getPairLeaderboard", get_pair_leaderboard},
    {"adminVoidRatings", admin_void_ratings},
    {0},
};

static const struct periodic_job jobs[] = {{2, relist_unbanned}, {0}};

const struct feature progress_feature = {
    .handlers = handlers,
    .jobs = jobs,
    .on_game_end = results_count,
    .on_game_change = results_correct,
};
