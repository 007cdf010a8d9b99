#include "api/features/progress/rated_game.h"

#include "api/base/id.h"
#include "api/features/progress/game_stats.h"

struct rated_game {
    const struct transcript *transcript;
    bool counts; /* false if its four have met too often */
    struct rating players[SEATS];
    struct rating sides[SEATS]; /* the same, but with a pair's rating in both of its seats */
    bool is_paired[TEAMS];
};

/* Somebody who has since deleted their account weighs as a newcomer. */
static struct rating rating_in(struct arena *arena, const struct rows *rows, int seat,
                               const char *mu, const char *sigma)
{
    if (!rows_text(rows, seat, mu))
        return rating_of_newcomer();
    return (struct rating){json_number_value(rows_json(arena, rows, seat, mu)),
                           json_number_value(rows_json(arena, rows, seat, sigma))};
}

static enum error read_game(struct work *work, const char *table, struct rated_game *game)
{
    struct arena *arena = &work->arena;
    json_t *ids = arena_json(arena, json_array());
    for (int seat = 0; seat < SEATS; seat++)
        json_array_append_new(ids, id_json(&game->transcript->starters[seat]));
    const char *starters = arena_dump(arena, ids);
    const struct rows *meeting = db_query(work, SQL_NOTE_MEETING, table, starters);
    const struct rows *stored = meeting ? db_query(work, SQL_READ_RATINGS, table, starters) : NULL;
    if (!stored)
        return work->problem.error;
    game->counts = !rows_flag(meeting, 0, "too_often");
    for (int seat = 0; seat < SEATS; seat++) {
        bool is_paired = game->is_paired[seat_team(seat)] = rows_flag(stored, seat, "is_paired");
        game->players[seat] = rating_in(arena, stored, seat, "mu", "sigma");
        game->sides[seat] = is_paired ? rating_in(arena, stored, seat, "pair_mu", "pair_sigma")
                                      : game->players[seat];
    }
    return OK;
}

/* The result of some seats, which are one player's or a pair's, for the statements that store it.
 */
static json_t *result_json(const struct rated_game *game, const struct rating before[SEATS],
                           unsigned seats)
{
    int seat = set_lowest(seats);
    int winner = game_winner_for(game->transcript, seats);
    if (!game->counts || !game_moves_rating(game->transcript, seats))
        return json_pack("{si}", "change", 0);
    struct rating after = rating_after(before, seat, winner);
    return json_pack("{si sf sf sf si si}", "change",
                     rating_shown(after) - rating_shown(before[seat]), "mu", after.mu, "sigma",
                     after.sigma, "sigma_change", after.sigma - before[seat].sigma, "rating",
                     rating_shown(after), "wins", winner == seat_team(seat));
}

enum error rated_game_count(struct work *work, const char *table,
                            const struct transcript *transcript, const char *time_zone)
{
    struct arena *arena = &work->arena;
    struct rated_game game = {.transcript = transcript};
    if (read_game(work, table, &game))
        return work->problem.error;
    json_t *players = arena_json(arena, json_array());
    for (int seat = 0; seat < SEATS; seat++) {
        json_t *result = result_json(&game, game.players, 1U << seat);
        json_object_set_new(result, "user_id", id_json(&transcript->starters[seat]));
        json_array_append_new(players, result);
    }
    json_t *pairs = arena_json(arena, json_array());
    for (int team = 0; team < TEAMS; team++) {
        if (!game.is_paired[team])
            continue;
        json_t *result = result_json(&game, game.sides, 1U << team | 1U << seat_partner(team));
        json_object_set_new(result, "team", json_integer(team));
        json_array_append_new(pairs, result);
    }
    if (db_query(work, SQL_COUNT_RATINGS, table, time_zone, arena_dump(arena, players)) &&
        json_array_size(pairs) > 0)
        db_query(work, SQL_COUNT_PAIR_RATINGS, table, arena_dump(arena, pairs));
    return work->problem.error;
}
