#include "api/features/progress/voiding.h"

#include "api/features/progress/rating.h"

static json_t *rating_taken_back(json_t *moved)
{
    struct rating now = {json_number_value(json_object_get(moved, "mu")),
                         json_number_value(json_object_get(moved, "sigma"))};
    struct rating before =
        rating_without(now, (int)field_integer(moved, "change", 0),
                       json_number_value(json_object_get(moved, "sigma_change")));
    return json_pack("{sf sf}", "mu", before.mu, "sigma", before.sigma);
}

/* The ratings that the statement lists, each as it would be without the game. NULL on failure. */
static const char *ratings_without(struct work *work, enum statement list, const char *game)
{
    const struct rows *found = db_query(work, list, game);
    if (!found)
        return NULL;
    json_t *moved = rows_json(&work->arena, found, 0, "json");
    for (size_t i = 0; i < json_array_size(moved); i++) {
        json_t *one = json_array_get(moved, i);
        json_object_update_new(one, rating_taken_back(one));
    }
    return arena_dump(&work->arena, moved);
}

static enum error take_back(struct request *request, const char *game)
{
    struct work *work = &request->work;
    if (!db_query(work, SQL_LOCK_GAME_PLAYERS, game))
        return request_error(request);
    const char *players = ratings_without(work, SQL_LIST_RATINGS_MOVED, game);
    const char *pairs = players ? ratings_without(work, SQL_LIST_PAIR_RATINGS_MOVED, game) : NULL;
    if (pairs &&
        db_query(work, SQL_TAKE_BACK_RATINGS, game, request->services->policy->time_zone, players))
        db_query(work, SQL_TAKE_BACK_PAIR_RATINGS, game, pairs);
    return request_error(request);
}

enum error admin_void_ratings(struct request *request)
{
    struct work *work = &request->work;
    const char *id = request_text(request, "id");
    const struct rows *game = db_query(work, SQL_FIND_GAME_TO_VOID, id, request->caller_id);
    if (!game || rows_count(game) == 0)
        return reply_row_or(request, game, ERROR_GAME_NOT_FOUND);
    if (!rows_flag(game, 0, "has_ended"))
        return request_fail(request, ERROR_NOT_FINISHED, "id: it is under way: end it, or wait");
    if (!rows_flag(game, 0, "rated"))
        return request_fail(request, ERROR_NOT_RATED, "id: that game moved no rating");
    if ((!rows_flag(game, 0, "awaits_count") && take_back(request, id)) ||
        !db_query(work, SQL_RULE_GAME_VOID, id))
        return request_error(request);
    return reply_row(request, db_query(work, SQL_DESCRIBE_GAME_FOR_STAFF, id));
}
