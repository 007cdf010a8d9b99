#include "api/live/tally.h"

#include <string.h>

#include "api/base/game_json.h"
#include "api/base/id.h"
#include "api/live/credit.h"

struct tally {
    struct work *work;
    const struct transcript *game;
    const char *table;
    const char *time_zone;
    const char *starters; /* a JSON array by seat; empty unless the game was rated */
};

/* Takes over the reference. */
static const char *as_text(const struct tally *tally, json_t *json)
{
    return arena_dump(&tally->work->arena, arena_json(&tally->work->arena, json));
}

static json_t *starters_json(const struct transcript *game)
{
    json_t *json = json_array();
    for (int seat = 0; game->table.rated && seat < SEATS; seat++)
        json_array_append_new(json, id_json(&game->starters[seat]));
    return json;
}

static json_t *credit_json(const char *user, struct credit credit)
{
    return json_pack("{ss si si si si si si si si si si}", "user_id", user, "wins", credit.won,
                     "draws", credit.drawn, "hands", credit.hands, "points", credit.points,
                     "scored", credit.scored, "conceded", credit.conceded, "declared",
                     credit.declared.made, "declared_won", credit.declared.won, "doubled",
                     credit.doubled.made, "doubled_won", credit.doubled.won);
}

static bool walked_out(const struct transcript *game, const char *user)
{
    for (int seat = 0; seat < SEATS; seat++) {
        if (credit_walked_out(game, seat) && strcmp(user, id_text(&game->starters[seat]).text) == 0)
            return true;
    }
    return false;
}

static enum error count_progress(const struct tally *tally, const struct rows *seats)
{
    const struct transcript *game = tally->game;
    json_t *credits = json_array();
    json_t *pairs = json_array();
    json_t *walkers = json_array();
    const char *counted[SEATS] = {0};
    for (int seat = 0; seat < SEATS; seat++) {
        /* Walking out of a rated game is a loss and nothing more, even for one who came back. */
        if (credit_walked_out(game, seat)) {
            json_array_append_new(
                credits, credit_json(id_text(&game->starters[seat]).text, (struct credit){0}));
            json_array_append_new(walkers, id_json(&game->starters[seat]));
        }
        const char *user = rows_text(seats, seat, "user_id");
        struct credit credit = credit_for_seat(game, seat);
        if (!user || !credit.played || walked_out(game, user))
            continue;
        json_array_append_new(credits, credit_json(user, credit));
        counted[seat] = user;
        if (counted[seat_partner(seat)])
            json_array_append_new(pairs,
                                  json_pack("{ss ss si}", "one", user, "other",
                                            counted[seat_partner(seat)], "wins", credit.won));
    }
    db_query(tally->work, SQL_COUNT_PROGRESS, tally->table, tally->time_zone,
             variant_name(game->table.settings.rules.variant), as_text(tally, credits),
             as_text(tally, pairs), as_text(tally, walkers));
    return tally->work->problem.error;
}

/* Somebody who has since deleted their account weighs as a newcomer. */
static struct skill skill_in(struct arena *arena, const struct rows *rows, int seat)
{
    if (!rows_text(rows, seat, "mu"))
        return skill_of_newcomer();
    return (struct skill){json_number_value(rows_json(arena, rows, seat, "mu")),
                          json_number_value(rows_json(arena, rows, seat, "sigma"))};
}

static json_t *rating_json(const struct transcript *game, const struct skill before[SEATS],
                           int seat)
{
    struct skill after;
    if (!credit_skill(game, before, seat, &after))
        return json_pack("{so si}", "user_id", id_json(&game->starters[seat]), "change", 0);
    bool won = !credit_walked_out(game, seat) && game_winner(&game->table.game) == seat_team(seat);
    return json_pack("{so si sf sf si si}", "user_id", id_json(&game->starters[seat]), "change",
                     skill_rating(after) - skill_rating(before[seat]), "mu", after.mu, "sigma",
                     after.sigma, "rating", skill_rating(after), "wins", won);
}

static enum error count_ratings(const struct tally *tally)
{
    struct work *work = tally->work;
    const struct rows *skills = db_query(work, SQL_READ_SKILLS, tally->starters);
    if (!skills)
        return work->problem.error;
    struct skill before[SEATS];
    for (int seat = 0; seat < SEATS; seat++)
        before[seat] = skill_in(&work->arena, skills, seat);
    json_t *ratings = json_array();
    for (int seat = 0; seat < SEATS; seat++)
        json_array_append_new(ratings, rating_json(tally->game, before, seat));
    db_query(work, SQL_COUNT_RATINGS, tally->table, tally->time_zone, as_text(tally, ratings));
    return work->problem.error;
}

static enum error count_game(const struct tally *tally)
{
    /* The seats are read after the lock, so a merge that it waited for has moved them. */
    const struct rows *seats = db_query(tally->work, SQL_READ_SEAT_HOLDERS, tally->table);
    if (!seats || count_progress(tally, seats))
        return tally->work->problem.error;
    return tally->game->table.rated ? count_ratings(tally) : OK;
}

static enum error uncount_seat(const struct tally *tally, int seat, const char *user,
                               const char *month)
{
    struct work *work = tally->work;
    struct credit credit = credit_for_seat(tally->game, seat);
    if (!credit.played)
        return OK;
    if (db_query(work, SQL_UNCOUNT_PROGRESS, month,
                 variant_name(tally->game->table.settings.rules.variant),
                 as_text(tally, credit_json(user, credit))))
        db_query(work, SQL_UNCOUNT_PARTNERSHIP, tally->table,
                 arena_printf(&work->arena, "%d", seat_partner(seat)), user, db_flag(credit.won));
    return work->problem.error;
}

static enum error uncount_surplus(const struct tally *tally)
{
    const struct rows *surplus =
        db_query(tally->work, SQL_CLAIM_SURPLUS_CREDITS, tally->table, tally->time_zone);
    for (int row = 0; surplus && row < rows_count(surplus); row++) {
        if (uncount_seat(tally, (int)rows_integer(surplus, row, "seat"),
                         rows_text(surplus, row, "user_id"), rows_text(surplus, row, "month")))
            break;
    }
    return tally->work->problem.error;
}

enum error tally_lock_players(struct work *work, const struct id *table,
                              const struct transcript *game)
{
    db_query(work, SQL_LOCK_PLAYERS, id_text(table).text,
             arena_dump(&work->arena, arena_json(&work->arena, starters_json(game))));
    return work->problem.error;
}

enum error tally_game(struct work *work, const struct id *table, const struct transcript *game,
                      const char *time_zone, bool is_uncounted)
{
    struct id_text id = id_text(table);
    struct tally tally = {.work = work, .game = game, .table = id.text, .time_zone = time_zone};
    tally.starters = as_text(&tally, starters_json(game));
    if (is_uncounted && count_game(&tally))
        return work->problem.error;
    return uncount_surplus(&tally);
}
