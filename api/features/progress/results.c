#include "api/features/progress/results.h"

#include <string.h>

#include "api/base/id.h"
#include "api/features/progress/game_stats.h"
#include "api/game/game_json.h"

struct results {
    struct work *work;
    const struct transcript *game;
    const char *table;
    const char *time_zone;
    const char *starters; /* a JSON array by seat; empty unless the game was rated */
};

/* Takes over the reference. */
static const char *as_text(const struct results *results, json_t *json)
{
    return arena_dump(&results->work->arena, arena_json(&results->work->arena, json));
}

static json_t *starters_json(const struct transcript *game)
{
    json_t *json = json_array();
    for (int seat = 0; game->table.rated && seat < SEATS; seat++)
        json_array_append_new(json, id_json(&game->starters[seat]));
    return json;
}

static json_t *stats_json(const char *user, struct game_stats stats)
{
    return json_pack("{ss si si si si si si si si si si}", "user_id", user, "wins", stats.won,
                     "draws", stats.drawn, "hands", stats.hands, "points", stats.points, "scored",
                     stats.scored, "conceded", stats.conceded, "declared", stats.declared.made,
                     "declared_won", stats.declared.won, "doubled", stats.doubled.made,
                     "doubled_won", stats.doubled.won);
}

static bool walked_out(const struct transcript *game, const char *user)
{
    for (int seat = 0; seat < SEATS; seat++) {
        if (game_walked_out(game, seat) && strcmp(user, id_text(&game->starters[seat]).text) == 0)
            return true;
    }
    return false;
}

static enum error count_progress(const struct results *results, const struct rows *seats)
{
    const struct transcript *game = results->game;
    json_t *all_stats = json_array();
    json_t *pairs = json_array();
    json_t *walkers = json_array();
    const char *counted[SEATS] = {0};
    for (int seat = 0; seat < SEATS; seat++) {
        /* Walking out of a rated game is a loss and nothing more, even for one who came back. */
        if (game_walked_out(game, seat)) {
            json_array_append_new(
                all_stats, stats_json(id_text(&game->starters[seat]).text, (struct game_stats){0}));
            json_array_append_new(walkers, id_json(&game->starters[seat]));
        }
        const char *user = rows_text(seats, seat, "user_id");
        struct game_stats stats = game_stats_of(game, seat);
        if (!user || !stats.played || walked_out(game, user))
            continue;
        json_array_append_new(all_stats, stats_json(user, stats));
        counted[seat] = user;
        if (counted[seat_partner(seat)])
            json_array_append_new(pairs, json_pack("{ss ss si}", "one", user, "other",
                                                   counted[seat_partner(seat)], "wins", stats.won));
    }
    db_query(results->work, SQL_COUNT_PROGRESS, results->table, results->time_zone,
             variant_name(game->table.settings.rules.variant), as_text(results, all_stats),
             as_text(results, pairs), as_text(results, walkers));
    return results->work->problem.error;
}

/* Somebody who has since deleted their account weighs as a newcomer. */
static struct rating rating_in(struct arena *arena, const struct rows *rows, int seat)
{
    if (!rows_text(rows, seat, "mu"))
        return rating_of_newcomer();
    return (struct rating){json_number_value(rows_json(arena, rows, seat, "mu")),
                           json_number_value(rows_json(arena, rows, seat, "sigma"))};
}

static json_t *rating_json(const struct transcript *game, const struct rating before[SEATS],
                           int seat)
{
    struct rating after;
    if (!game_rating_after(game, before, seat, &after))
        return json_pack("{so si}", "user_id", id_json(&game->starters[seat]), "change", 0);
    bool won = !game_walked_out(game, seat) && game_winner(&game->table.game) == seat_team(seat);
    return json_pack("{so si sf sf sf si si}", "user_id", id_json(&game->starters[seat]), "change",
                     rating_shown(after) - rating_shown(before[seat]), "mu", after.mu, "sigma",
                     after.sigma, "sigma_change", after.sigma - before[seat].sigma, "rating",
                     rating_shown(after), "wins", won);
}

static enum error count_ratings(const struct results *results)
{
    struct work *work = results->work;
    const struct rows *stored = db_query(work, SQL_READ_RATINGS, results->starters);
    if (!stored)
        return work->problem.error;
    struct rating before[SEATS];
    for (int seat = 0; seat < SEATS; seat++)
        before[seat] = rating_in(&work->arena, stored, seat);
    json_t *ratings = json_array();
    for (int seat = 0; seat < SEATS; seat++)
        json_array_append_new(ratings, rating_json(results->game, before, seat));
    db_query(work, SQL_COUNT_RATINGS, results->table, results->time_zone,
             as_text(results, ratings));
    return work->problem.error;
}

static enum error count_game(const struct results *results)
{
    const struct rows *ruling = db_query(results->work, SQL_HEED_RULING, results->table);
    if (!ruling || (rows_flag(ruling, 0, "ended") && !results->game->table.game.over))
        return results->work->problem.error;
    /* The seats are read after the lock, so a merge that it waited for has moved them. */
    const struct rows *seats = db_query(results->work, SQL_READ_SEAT_HOLDERS, results->table);
    if (!seats || count_progress(results, seats))
        return results->work->problem.error;
    return results->game->table.rated && !rows_flag(ruling, 0, "voided") ? count_ratings(results)
                                                                         : OK;
}

static enum error uncount_seat(const struct results *results, int seat, const char *user,
                               const char *month)
{
    struct work *work = results->work;
    struct game_stats stats = game_stats_of(results->game, seat);
    if (!stats.played)
        return OK;
    if (db_query(work, SQL_UNCOUNT_PROGRESS, month,
                 variant_name(results->game->table.settings.rules.variant),
                 as_text(results, stats_json(user, stats))))
        db_query(work, SQL_UNCOUNT_PARTNERSHIP, results->table,
                 arena_printf(&work->arena, "%d", seat_partner(seat)), user, db_flag(stats.won));
    return work->problem.error;
}

static enum error uncount_surplus(const struct results *results)
{
    const struct rows *surplus =
        db_query(results->work, SQL_CLAIM_GAMES_COUNTED_TWICE, results->table, results->time_zone);
    for (int row = 0; surplus && row < rows_count(surplus); row++) {
        if (uncount_seat(results, (int)rows_integer(surplus, row, "seat"),
                         rows_text(surplus, row, "user_id"), rows_text(surplus, row, "month")))
            break;
    }
    return results->work->problem.error;
}

static struct results begin(struct work *work, const struct services *services,
                            const struct ended_game *game)
{
    struct results results = {
        .work = work,
        .game = game->transcript,
        .table = arena_printf(&work->arena, "%s", id_text(&game->table).text),
        .time_zone = services->policy->time_zone,
    };
    results.starters = as_text(&results, starters_json(results.game));
    return results;
}

enum error results_count(struct work *work, const struct services *services,
                         const struct ended_game *game)
{
    struct results results = begin(work, services, game);
    return count_game(&results) ? work->problem.error : uncount_surplus(&results);
}

enum error results_correct(struct work *work, const struct services *services,
                           const struct ended_game *game)
{
    struct results results = begin(work, services, game);
    return uncount_surplus(&results);
}
