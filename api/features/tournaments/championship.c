#include "api/features/tournaments/championship.h"

#include <string.h>

#include "api/base/text.h"
#include "api/features/tournaments/packed.h"
#include "api/features/tournaments/settings.h"
#include "engine/tournament/knockout.h"
#include "engine/tournament/result.h"

enum { USUAL_GROUP_SIZE = 4 };

/* The column `packed` numbers them in this order too. */
static const char *const outcomes[] = {"pending", "played", "bye", "first", "second", "both"};

const char *outcome_name(enum outcome outcome)
{
    return outcomes[outcome];
}

enum outcome outcome_named(const char *name)
{
    enum outcome outcome = OUTCOME_BOTH_FORFEIT;
    while (outcome > OUTCOME_PENDING && strcmp(outcomes[outcome], name) != 0)
        outcome--;
    return outcome;
}

static int number_in(const struct rows *rows, int row, const char *column)
{
    return (int)rows_integer(rows, row, column);
}

static const char *text_or_null(const char *text)
{
    return *text ? text : NULL;
}

static int clamp(int value, int least, int most)
{
    return value > most ? (most > least ? most : least) : value < least ? least : value;
}

/* Returns each pair's row, by its number. */
static const int *read_entrants(struct championship *championship, struct packed_list pairs)
{
    struct arena *arena = &championship->work->arena;
    size_t room = (size_t)pairs.count + 1;
    championship->pair_count = pairs.count;
    championship->pair_rows = arena_alloc(arena, room * sizeof(struct stored_pair));
    championship->tournament.entrants = championship->entrants =
        arena_alloc(arena, room * sizeof(struct entrant));
    int highest = 0;
    for (int row = 0; row < pairs.count; row++) {
        const struct packed_pair *pair = pairs.items[row];
        highest = clamp(unpacked(pair->number), highest, INT32_MAX);
        championship->tournament.entrant_count += unpacked(pair->entered_version) >= 0;
        championship->entrants[row] = (struct entrant){
            .seed = unpacked(pair->seed),
            .group = unpacked(pair->group),
            .joins_at = unpacked(pair->joins_at),
            .leaves_at = unpacked(pair->leaves_at),
            .sitting_out = unpacked(pair->sits_out) == championship->rounds_paired + 1,
        };
        championship->pair_rows[row] = (struct stored_pair){
            .id = pair->id,
            .id_text = id_text(&pair->id),
            .name = text_or_null(pair->name),
            .number = unpacked(pair->number),
            .revision = unpacked(pair->revision),
        };
    }
    int *rows_by_number = arena_alloc(arena, (size_t)(highest + 1) * sizeof(int));
    rows_by_number[0] = NO_ENTRANT;
    for (int row = 0; row < pairs.count; row++)
        rows_by_number[championship->pair_rows[row].number] = row;
    return rows_by_number;
}

static struct stored_match read_stored_match(struct arena *arena, const struct packed_match *match)
{
    struct stored_match stored = {.id = match->id,
                                  .table_number = unpacked(match->table_number),
                                  .revision = unpacked(match->revision),
                                  .starts_at = -1};
    if (!*match->details)
        return stored;
    char *details = arena_text(arena, match->details, strlen(match->details));
    long long starts_at;
    if (text_to_integer(strsep(&details, " "), &starts_at))
        stored.starts_at = starts_at;
    stored.table_id = text_or_null(strsep(&details, " "));
    stored.table_code = text_or_null(strsep(&details, " "));
    stored.reported = text_or_null(details);
    return stored;
}

static void read_matches(struct championship *championship, struct packed_list matches,
                         const int *pair_rows)
{
    struct arena *arena = &championship->work->arena;
    size_t room = (size_t)matches.count + 1;
    championship->tournament.match_count = matches.count;
    championship->match_rows = arena_alloc(arena, room * sizeof(struct stored_match));
    championship->tournament.matches = championship->matches =
        arena_alloc(arena, room * sizeof(struct tournament_match));
    for (int row = 0; row < matches.count; row++) {
        const struct packed_match *packed = matches.items[row];
        struct tournament_match *match = &championship->matches[row];
        championship->match_rows[row] = read_stored_match(arena, packed);
        match->round = unpacked(packed->round);
        match->slot = unpacked(packed->slot);
        match->outcome = (enum outcome)unpacked(packed->outcome);
        for (int side = 0; side < 2; side++) {
            match->sides[side] = pair_rows[unpacked(packed->pairs[side])];
            match->score[side] = unpacked(packed->score[side]);
            match->games[side] = unpacked(packed->games[side]);
            match->matchpoints[side] = (struct matchpoints){unpacked(packed->matchpoints[side][0]),
                                                            unpacked(packed->matchpoints[side][1])};
        }
    }
}

static enum error read_duplicate(struct championship *championship)
{
    struct work *work = championship->work;
    const struct rows *rounds = db_query(work, SQL_LOAD_DUPLICATE_ROUNDS, championship->id);
    for (int row = 0; rounds && row < rows_count(rounds); row++)
        championship->tournament.forfeited_tops[row + 1] = number_in(rounds, row, "forfeited_top");
    championship->deal_rows = rounds;
    return work->problem.error;
}

static void read_penalties(struct championship *championship, const struct rows *rows,
                           const int *pair_rows)
{
    int count = championship->tournament.penalty_count = rows_count(rows);
    struct penalty *penalties =
        arena_alloc(&championship->work->arena, (size_t)(count + 1) * sizeof *penalties);
    for (int row = 0; row < count; row++)
        penalties[row] = (struct penalty){
            .entrant = pair_rows[number_in(rows, row, "pair")],
            .points = number_in(rows, row, "points"),
            .half_wins = number_in(rows, row, "half_wins"),
            .match_points = number_in(rows, row, "match_points"),
        };
    championship->tournament.penalties = penalties;
}

int championship_starters(const struct championship *championship)
{
    const struct tournament *tournament = &championship->tournament;
    int starters = 0;
    for (int i = 0; i < tournament->entrant_count; i++)
        starters += entrant_is_in(&tournament->entrants[i], 1);
    for (int i = 0; i < tournament->match_count && tournament->matches[i].round == 1; i++) {
        const int *sides = tournament->matches[i].sides;
        for (int side = 0; side < 2 && sides[side] != NO_ENTRANT; side++)
            starters += entrant_has_left(&tournament->entrants[sides[side]], 1);
    }
    return starters;
}

/* What the organiser left open goes by those who start, so later entries do not move it. */
static void fit_to_field(struct championship *championship)
{
    struct regulations *regulations = &championship->tournament.regulations;
    int starters = championship_starters(championship);
    int last_group = 0;
    for (int i = 0; i < championship->tournament.entrant_count; i++)
        last_group = clamp(championship->entrants[i].group, last_group, MAX_GROUPS);
    if (regulations->rounds == 0) {
        int usual = regulations_default(FORMAT_SWISS).rounds;
        int most = starters < 2 ? usual : swiss_most_rounds(starters);
        int wanted = clamp(knockout_rounds(starters), usual, MAX_SWISS_ROUNDS);
        regulations->rounds = clamp(wanted, championship->rounds_paired, most);
    }
    if (regulations->groups == 0 && championship->rounds_paired > 0) {
        regulations->groups = last_group;
    } else if (regulations->groups == 0) {
        int least = clamp(last_group, regulations->qualifiers == 1 ? 2 : 1, MAX_GROUPS);
        int most = clamp(MAX_QUALIFIERS / regulations->qualifiers, 1, MAX_GROUPS);
        regulations->groups = clamp((starters + 1) / USUAL_GROUP_SIZE, least, most);
    }
}

enum error refuse_missing_tournament(struct work *work)
{
    return fail(&work->problem, ERROR_TOURNAMENT_NOT_FOUND, "id: there is no such championship");
}

enum error refuse_missing_match(struct work *work)
{
    return fail(&work->problem, ERROR_MATCH_NOT_FOUND,
                "match: there is no such match here; its round may have been paired again");
}

enum error championship_load(struct championship *championship, struct work *work, const char *id)
{
    const struct rows *head = db_query(work, SQL_LOAD_TOURNAMENT, id);
    if (!head || rows_count(head) == 0)
        return head ? refuse_missing_tournament(work) : work->problem.error;
    const json_t *settings = rows_json(&work->arena, head, 0, "settings");
    bool is_online = settings_are(settings, "venue", "online");
    struct packed_list pairs = packed_load(work, struct packed_pair, SQL_LOAD_PAIRS, id);
    if (!pairs.items)
        return work->problem.error;
    struct packed_list matches =
        packed_load(work, struct packed_match, SQL_LOAD_MATCHES, id, db_flag(is_online));
    const struct rows *penalties = matches.items ? db_query(work, SQL_LOAD_PENALTIES, id) : NULL;
    if (!penalties)
        return work->problem.error;
    const struct packed_match *last = matches.count ? matches.items[matches.count - 1] : NULL;
    *championship = (struct championship){
        .work = work,
        .id = id,
        .head = head,
        .settings = settings,
        .is_online = is_online,
        .version = number_in(head, 0, "version"),
        .rounds_paired = last ? unpacked(last->round) : 0,
        .tournament = {.regulations = settings_regulations(settings),
                       .seed = (uint64_t)rows_integer(head, 0, "seed")},
        .workspace = arena_alloc(&work->arena, tournament_workspace_size(pairs.count)),
    };
    const int *pair_rows = read_entrants(championship, pairs);
    read_matches(championship, matches, pair_rows);
    read_penalties(championship, penalties, pair_rows);
    fit_to_field(championship);
    return championship_is_duplicate(championship) ? read_duplicate(championship) : OK;
}

int championship_find_pair(const struct championship *championship, const char *id)
{
    struct id wanted = id_from(id);
    int row = championship->pair_count - 1;
    while (row >= 0 && !id_equal(&championship->pair_rows[row].id, &wanted))
        row--;
    if (row < 0)
        fail(&championship->work->problem, ERROR_PAIR_NOT_FOUND,
             "pair: there is no such pair here");
    return row;
}

int championship_find_match(const struct championship *championship, const char *id)
{
    struct id wanted = id_from(id);
    int row = championship->tournament.match_count - 1;
    while (row >= 0 && !id_equal(&championship->match_rows[row].id, &wanted))
        row--;
    if (row < 0)
        refuse_missing_match(championship->work);
    return row;
}

const char *championship_pair_id(const struct championship *championship, int row)
{
    return row == NO_ENTRANT ? NULL : championship->pair_rows[row].id_text.text;
}

int championship_pair_number(const struct championship *championship, int row)
{
    return row == NO_ENTRANT ? 0 : championship->pair_rows[row].number;
}

const char *championship_match_id(const struct championship *championship, int row)
{
    struct id_text id = id_text(&championship->match_rows[row].id);
    return arena_text(&championship->work->arena, id.text, strlen(id.text));
}

bool championship_awaits(const struct championship *championship, int match)
{
    return tournament_result(&championship->tournament, &championship->matches[match]).outcome ==
           OUTCOME_PENDING;
}

enum error championship_fail(const struct championship *championship, enum tournament_error error)
{
    static const struct {
        enum error error;
        const char *detail;
    } refusals[] = {
        [TOURNAMENT_BAD_GROUPS] =
            {ERROR_INVALID_REQUEST,
             "qualifiers: from 2 to 256 must go on from all the groups together"},
        [TOURNAMENT_BAD_SCORING] = {ERROR_INVALID_REQUEST,
                                    "draw_points: must be at most win_points"},
        [TOURNAMENT_TOO_MANY_ENTRANTS] = {ERROR_TOURNAMENT_FULL,
                                          "a round robin, or a group, holds at most 64 pairs"},
        [TOURNAMENT_BAD_ENTRANT] = {ERROR_INVALID_REQUEST,
                                    "group: this championship has no such group"},
        [TOURNAMENT_BAD_MATCH] =
            {ERROR_IMPOSSIBLE_MATCH,
             "pairs: they are in different groups, or the bracket has no place for that match"},
        [TOURNAMENT_BAD_SCORE] =
            {ERROR_INVALID_REQUEST,
             "games: must be those that each side won, and add up to at most games_per_match"},
        [TOURNAMENT_DRAW_IN_KNOCKOUT] =
            {ERROR_DRAW_IN_KNOCKOUT,
             "score: a knockout match cannot be drawn; play on until one pair is ahead"},
        [TOURNAMENT_PLAYS_TWICE] = {ERROR_IMPOSSIBLE_MATCH,
                                    "pairs: one of them would play twice in the round"},
        [TOURNAMENT_BAD_PENALTY] = {ERROR_TOO_MANY_PENALTIES,
                                    "a championship holds at most 8192 penalties"},
        [TOURNAMENT_WRONG_ROUND] = {ERROR_ROUND_NOT_NEXT,
                                    "number: the round before it has not been paired"},
        [TOURNAMENT_ROUND_OPEN] =
            {ERROR_ROUND_OPEN, "number: an earlier match has no result; enter it, or a forfeit"},
        [TOURNAMENT_TOO_FEW] =
            {ERROR_TOO_FEW_PAIRS,
             "no two pairs are there to meet: enter some, or bring back those sitting out"},
        [TOURNAMENT_ONE_TABLE] = {ERROR_TOO_FEW_PAIRS,
                                  "duplicate compares tables, so it needs 4 pairs: enter more, or "
                                  "bring back those sitting out"},
        [TOURNAMENT_NO_MORE_ROUNDS] = {ERROR_NO_MORE_ROUNDS,
                                       "number: the championship has no such round"},
    };
    struct problem *problem = &championship->work->problem;
    if (error == TOURNAMENT_OK)
        return OK;
    if (!refusals[error].error)
        return fail(problem, ERROR_INTERNAL, "the championship is not sound (%d)", (int)error);
    return fail(problem, refusals[error].error, "%s", refusals[error].detail);
}
