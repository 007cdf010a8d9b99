#include "api/features/tournaments/pairs.h"

#include "api/features/tournaments/commit.h"
#include "api/features/tournaments/pair_list.h"
#include "api/features/tournaments/players.h"
#include "api/features/tournaments/public_text.h"
#include "api/features/tournaments/results.h"
#include "engine/tournament/result.h"

static bool plays_in(const struct tournament_match *match, int pair)
{
    return match->sides[0] == pair || match->sides[1] == pair;
}

/* Its first match with no result. One that has an online table is left to that table. */
static int round_of_leaving(const struct championship *championship, int pair)
{
    for (int i = 0; i < championship->tournament.match_count; i++) {
        const struct tournament_match *match = &championship->matches[i];
        if (plays_in(match, pair) && match->outcome == OUTCOME_PENDING &&
            !championship->match_rows[i].table_id)
            return match->round;
    }
    return championship->rounds_paired + 1;
}

/* A pair that comes back can still play the latest round, but later ones were paired on the rest.
 */
static enum error keep_past_forfeits(struct change *change, int pair)
{
    const struct championship *championship = &change->championship;
    for (int i = 0; i < championship->tournament.match_count; i++) {
        struct tournament_match match = championship->matches[i];
        if (!plays_in(&match, pair) || match.outcome != OUTCOME_PENDING ||
            match.round == championship->rounds_paired)
            continue;
        match.outcome = tournament_result(&championship->tournament, &match).outcome;
        if (match.outcome != OUTCOME_PENDING && !result_store(change, i, &match))
            break;
    }
    return change->work->problem.error;
}

static enum error check_allowed(struct change *change, struct request *request, int pair)
{
    const struct championship *championship = &change->championship;
    const json_t *body = request->body;
    enum membership membership;
    if (players_find_actor(change, request_text(request, "pair"), &membership))
        return request_error(request);
    size_t own_business = (json_object_get(body, "sitting_out") != NULL) +
                          (json_object_get(body, "revision") != NULL) +
                          field_flag(body, "withdrawn");
    if (!change->by_organiser && (membership != ACCEPTED || json_object_size(body) > own_business))
        return refuse_non_organiser(change->work);
    if (field_flag(body, "sitting_out") &&
        (championship->tournament.regulations.format == FORMAT_KNOCKOUT ||
         tournament_first_knockout_round(&championship->tournament)))
        return request_fail(request, ERROR_INVALID_REQUEST,
                            "sitting_out: nobody can sit out of a knockout");
    int group = championship->entrants[pair].group;
    if (championship->rounds_paired > 0 && group && field_integer(body, "group", group) != group)
        return request_fail(request, ERROR_SETTING_FIXED, "group: the groups have been drawn");
    return OK;
}

/* Stores what the request asks for, but the players. */
static enum error store_fields(struct change *change, struct request *request, int pair)
{
    struct work *work = change->work;
    const struct championship *championship = &change->championship;
    const json_t *withdrawn = json_object_get(request->body, "withdrawn");
    const json_t *sitting_out = json_object_get(request->body, "sitting_out");
    int leaves_at = championship->entrants[pair].leaves_at;
    if (json_is_true(withdrawn) && !leaves_at)
        leaves_at = round_of_leaving(championship, pair);
    if (json_is_false(withdrawn) && leaves_at && keep_past_forfeits(change, pair))
        return request_error(request);
    db_query(
        work, SQL_UPDATE_PAIR, request_text(request, "pair"), request_text(request, "name"),
        request_text(request, "seed"), request_text(request, "group"),
        number_text(work, json_is_false(withdrawn) ? 0 : leaves_at),
        sitting_out
            ? number_text(work, json_is_true(sitting_out) ? championship->rounds_paired + 1 : 0)
            : NULL);
    return request_error(request);
}

static enum error store_players(struct change *change, struct request *request, int pair)
{
    const struct championship *championship = &change->championship;
    const json_t *players = json_object_get(request->body, "players");
    const char *id = request_text(request, "pair");
    if (!players || players_check(championship, players) ||
        (pair >= championship->tournament.entrant_count &&
         players_check_entries_open(championship)) ||
        !db_query(change->work, SQL_SET_PAIR_PLAYERS, championship->id, id,
                  request_text(request, "players"), change->actor) ||
        players_admit(change, id, !championship->is_online))
        return request_error(request);
    return players_invite(change, id);
}

/* Keeps of `after` only what differs, and the same fields of `before`. */
static json_t *differences(json_t *before, json_t *after, int number)
{
    json_t *was = json_object();
    json_t *is = json_object();
    const char *field;
    json_t *value;
    json_object_foreach (after, field, value) {
        if (!json_equal(value, json_object_get(before, field))) {
            json_object_set(was, field, json_object_get(before, field));
            json_object_set(is, field, value);
        }
    }
    return json_pack("{s[i] so so}", "pairs", number, "before", was, "after", is);
}

enum error pairs_update(struct request *request)
{
    struct work *work = &request->work;
    const char *id = request_text(request, "pair");
    struct change change;
    const struct championship *championship = &change.championship;
    int pair = change_by_anybody(&change, request) ? -1 : championship_find_pair(championship, id);
    if (pair < 0 || check_allowed(&change, request, pair) ||
        public_text_clean(request, request->body))
        return request_error(request);
    const struct rows *before = db_query(work, SQL_DESCRIBE_PAIR, id);
    const struct rows *after =
        !before || store_fields(&change, request, pair) || store_players(&change, request, pair)
            ? NULL
            : db_query(work, SQL_DESCRIBE_PAIR, id);
    if (!after)
        return request_error(request);
    if (strcmp(rows_text(before, 0, "state"), rows_text(after, 0, "state")) != 0) {
        change_log(&change, "pair_changed",
                   differences(rows_json(&work->arena, before, 0, "json"),
                               rows_json(&work->arena, after, 0, "json"),
                               championship_pair_number(championship, pair)));
        if (check_revision(request, championship->pair_rows[pair].revision) ||
            !db_query(work, SQL_REVISE_PAIR, id) || change_commit(&change))
            return request_error(request);
    }
    return pair_reply(request, championship, id);
}
