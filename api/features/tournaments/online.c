#include "api/features/tournaments/online.h"

#include "api/base/clock.h"
#include "api/features/tournaments/duplicate_round.h"
#include "api/features/tournaments/results.h"
#include "api/game/game_json.h"
#include "api/push/queue.h"
#include "api/store/creation.h"

enum { BOTH_SIDES = 3 };

/* A table that nobody opens is loaded in time for a wait of this long. */
enum { SHORT_WAIT_MS = 60000 };

/* What a match's games come to so far. */
struct series {
    int made; /* void ones too */
    int ended;
    bool is_open;        /* one has not ended */
    unsigned defaulters; /* of every one of them */
    struct tournament_match result;
};

struct plan {
    struct change *change;
    const struct rows *games;   /* by match */
    const struct rows *players; /* a row for each entrant */
    int64_t now;
    struct new_table *tables;
    size_t table_count;
    json_t *seating;
};

/*
 * Whoever defaults scores what a forfeit does, whatever a bot made of their cards. The others score
 * what a forfeit gives, or their own points if those are more: leaving never cuts a loss.
 */
static void add_game(struct series *series, const struct regulations *regulations,
                     const int played[2], unsigned defaulters)
{
    int score[2] = {played[0], played[1]};
    bool is_plain_forfeit = defaulters != 0;
    for (int side = 0; side < 2 && defaulters; side++) {
        bool has_defaulted = defaulters >> side & 1;
        bool keeps_own = !has_defaulted && regulations->format != FORMAT_DUPLICATE &&
                         played[side] > regulations->forfeit_score[0] &&
                         played[side] > regulations->forfeit_score[1];
        score[side] = keeps_own ? played[side] : regulations->forfeit_score[has_defaulted];
        is_plain_forfeit &= !keeps_own;
    }
    /* A knockout is one game, which is played again if it is drawn. */
    if (series->result.slot && !defaulters && score[0] == score[1])
        return;
    for (int side = 0; side < 2; side++) {
        int sum = series->result.score[side] + score[side];
        series->result.score[side] = sum < MAX_SCORE ? sum : MAX_SCORE;
        series->result.games[side] +=
            defaulters ? !(defaulters >> side & 1) : score[side] > score[!side];
    }
    series->defaulters &= is_plain_forfeit ? defaulters : 0;
    series->ended++;
}

static struct series series_of(const struct plan *plan, int match, int *row)
{
    const struct championship *championship = &plan->change->championship;
    const char *id = championship_match_id(championship, match);
    struct series series = {.defaulters = BOTH_SIDES, .result = championship->matches[match]};
    for (; *row < rows_count(plan->games) &&
           strcmp(rows_text(plan->games, *row, "match_id"), id) == 0;
         ++*row) {
        const char *state = rows_text(plan->games, *row, "state");
        int score[2] = {(int)rows_integer(plan->games, *row, "first_score"),
                        (int)rows_integer(plan->games, *row, "second_score")};
        series.made = (int)rows_integer(plan->games, *row, "number");
        series.is_open |= strcmp(state, "open") == 0;
        if (strcmp(state, "ended") == 0)
            add_game(&series, &championship->tournament.regulations, score,
                     (unsigned)rows_integer(plan->games, *row, "defaulters"));
    }
    return series;
}

static enum error conclude(struct change *change, int match, struct series series)
{
    static const enum outcome outcomes[] = {OUTCOME_PLAYED, OUTCOME_FIRST_FORFEITS,
                                            OUTCOME_SECOND_FORFEITS, OUTCOME_BOTH_FORFEIT};
    struct tournament_match *result = &series.result;
    result->outcome = outcomes[series.defaulters];
    if (series.defaulters)
        result->score[0] = result->score[1] = 0;
    if (series.defaulters || change->championship.tournament.regulations.games_per_match == 1)
        result->games[0] = result->games[1] = 0;
    json_object_del(result_store(change, match, result), "actor");
    return change->work->problem.error;
}

/* A team's players take the games in turn, two at a time. Returns the sides that cannot seat two.
 */
static unsigned choose_players(const struct plan *plan, const struct series *series,
                               struct id seats[SEATS])
{
    unsigned lacking = 0;
    for (int side = 0; side < 2; side++) {
        size_t bytes;
        const unsigned char *ids = rows_bytes(&plan->change->work->arena, plan->players,
                                              series->result.sides[side], "ids", &bytes);
        size_t count = bytes / ID_BYTES;
        lacking |= (unsigned)(count < 2) << side;
        for (size_t i = 0; i < 2 && count >= 2; i++)
            memcpy(seats[side + TEAMS * i].bytes,
                   ids + (2 * (size_t)series->ended + i) % count * ID_BYTES, ID_BYTES);
    }
    return lacking;
}

static void add_table(struct plan *plan, int match, const struct series *series,
                      const struct id seats[SEATS])
{
    const struct championship *championship = &plan->change->championship;
    struct new_table *table = &plan->tables[plan->table_count++];
    *table = (struct new_table){
        .id = id_random(),
        .settings = {.rules = rules_from_json(json_object_get(championship->settings, "rules")),
                     .bot_level = BOT_BEGINNER,
                     .quiet_hands = true,
                     .awaited_seats = ALL_SEATS},
        .arrangement = {.by_server = true, .kept_seats_only = true, .needs_everybody = true},
        .starts_at = plan->now + 1000 * field_integer(championship->settings, "wait_seconds", 0),
    };
    if (championship_is_duplicate(championship))
        duplicate_share_deals(championship, series->result.round, table);
    memcpy(table->kept_for, seats, sizeof table->kept_for);
    json_array_append_new(plan->seating,
                          json_pack("{so ss si s[oooo]}", "id", id_json(&table->id), "match",
                                    championship_match_id(championship, match), "number",
                                    series->made + 1, "people", id_json(&seats[0]),
                                    id_json(&seats[1]), id_json(&seats[2]), id_json(&seats[3])));
}

/* False if it must wait: for its time, or for the end of maintenance. */
static bool is_time(struct plan *plan, int match)
{
    struct change *change = plan->change;
    int64_t starts_at = change->championship.match_rows[match].starts_at;
    if (starts_at <= plan->now && !rows_flag(change->championship.head, 0, "in_maintenance"))
        return true;
    int64_t due_at = starts_at > plan->now ? starts_at : plan->now;
    if (!change->next_table_at || due_at < change->next_table_at)
        change->next_table_at = due_at;
    return false;
}

/* `busy` has the entrants with an open table: a round robin may be paired ahead of its games. */
static enum error advance_match(struct plan *plan, int match, struct series series, bool *busy)
{
    struct change *change = plan->change;
    const struct regulations *regulations = &change->championship.tournament.regulations;
    const int *sides = series.result.sides;
    if (series.is_open)
        return OK;
    while (series.ended < regulations->games_per_match) {
        if (!is_time(plan, match) || busy[sides[0]] || busy[sides[1]])
            return OK;
        if (!plan->players && !(plan->players = db_query(change->work, SQL_HOLD_TOURNAMENT_PLAYERS,
                                                         change->championship.id)))
            return change->work->problem.error;
        struct id seats[SEATS];
        unsigned lacking = choose_players(plan, &series, seats);
        if (!lacking) {
            add_table(plan, match, &series, seats);
            busy[sides[0]] = busy[sides[1]] = true;
            return OK;
        }
        add_game(&series, regulations, (int[2]){0}, lacking);
    }
    return conclude(change, match, series);
}

static enum error make_tables(const struct plan *plan)
{
    struct change *change = plan->change;
    struct work *work = change->work;
    json_object_del(
        change_log(change, "tables_made", json_pack("{si}", "count", (int)plan->table_count)),
        "actor");
    change->tables_are_due |= plan->tables->starts_at - plan->now < SHORT_WAIT_MS;
    if (store_arrange(work, plan->tables, plan->table_count) == OK)
        change->summonses = db_query(work, SQL_NOTE_TOURNAMENT_GAMES, change->championship.id,
                                     arena_dump(&work->arena, plan->seating),
                                     clock_text(plan->tables->starts_at).text);
    return push_queue_rows(work, change->services->presence, PUSH_ONLINE_ROUND, change->summonses,
                           (struct push){.lifetime_ms = plan->tables->starts_at - plan->now});
}

enum error online_advance(struct change *change)
{
    struct work *work = change->work;
    const struct championship *championship = &change->championship;
    size_t count = (size_t)championship->tournament.match_count;
    size_t entrants = (size_t)championship->tournament.entrant_count;
    size_t logged = json_array_size(change->log);
    struct plan plan = {
        .change = change,
        /* In this order, a game that ends in between is still news at the next change. */
        .games = db_query(work, SQL_CLEAR_GAME_NEWS, championship->id)
                     ? db_query(work, SQL_LOAD_GAMES_OF_OPEN_MATCHES, championship->id)
                     : NULL,
        .now = rows_integer(championship->head, 0, "now_ms"),
        .tables = arena_alloc(&work->arena, (entrants / 2 + 1) * sizeof *plan.tables),
        .seating = arena_json(&work->arena, json_array()),
    };
    if (!plan.games)
        return work->problem.error;
    struct series *all = arena_alloc(&work->arena, (count + 1) * sizeof *all);
    bool *busy = arena_alloc(&work->arena, entrants + 1);
    for (int match = 0, row = 0; match < (int)count; match++) {
        all[match] = series_of(&plan, match, &row);
        if (all[match].is_open && championship_awaits(championship, match))
            busy[all[match].result.sides[0]] = busy[all[match].result.sides[1]] = true;
    }
    for (int match = 0; match < (int)count; match++) {
        if (championship_awaits(championship, match) &&
            advance_match(&plan, match, all[match], busy))
            return work->problem.error;
    }
    if (plan.table_count > 0 && make_tables(&plan))
        return work->problem.error;
    return json_array_size(change->log) > logged ? change_reload(change) : OK;
}

enum error online_call_off(struct change *change, const struct rows *unwanted)
{
    const char *tables = rows_text(unwanted, 0, "tables");
    change->tables_are_due |= tables && db_query(change->work, SQL_CALL_OFF_TABLES, tables);
    return change->work->problem.error;
}

enum error online_call_off_unwanted(struct change *change)
{
    const struct rows *unwanted =
        db_query(change->work, SQL_VOID_UNWANTED_GAMES, change->championship.id);
    return unwanted ? online_call_off(change, unwanted) : change->work->problem.error;
}
