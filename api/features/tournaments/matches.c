#include "api/features/tournaments/matches.h"

#include "api/base/text.h"
#include "api/features/tournaments/commit.h"
#include "api/features/tournaments/match_json.h"
#include "api/features/tournaments/reading.h"
#include "api/features/tournaments/results.h"
#include "api/features/tournaments/settings.h"
#include "engine/tournament/result.h"

static int find_match(struct request *request, const struct championship *championship)
{
    return championship_find_match(championship, request_text(request, "match"));
}

static enum error print_match(struct request *request, const struct championship *championship,
                              struct buffer *out)
{
    int match = find_match(request, championship);
    if (match >= 0)
        match_print(out, championship, match);
    return request_error(request);
}

enum error matches_get(struct request *request)
{
    return reading_reply(request, (struct reading){"match", matches_get, print_match});
}

static enum error print_matches(struct request *request, const struct championship *championship,
                                struct buffer *out)
{
    const char *pair_id = request_text(request, "pair");
    int pair = pair_id ? championship_find_pair(championship, pair_id) : NO_ENTRANT;
    if (request_error(request))
        return request_error(request);
    bool in_bracket = field_flag(request->parameters, "bracket");
    int count = 0;
    int *chosen = arena_alloc(&request->work.arena,
                              (size_t)(championship->tournament.match_count + 1) * sizeof *chosen);
    for (int i = 0; i < championship->tournament.match_count; i++) {
        const struct tournament_match *match = &championship->matches[i];
        if ((!pair_id || match->sides[0] == pair || match->sides[1] == pair) &&
            (!in_bracket || match->slot))
            chosen[count++] = i;
    }
    struct page page = page_of(request, count);
    buffer_text(out, "{\"items\":[");
    for (int i = page.first; i < page.end; i++) {
        buffer_append(out, ",", i > page.first);
        match_print(out, championship, chosen[i]);
    }
    page_print_end(out, page, championship->version);
    buffer_text(out, "}");
    return OK;
}

enum error matches_list(struct request *request)
{
    return reading_reply(request, (struct reading){"matches", matches_list, print_matches});
}

static enum error commit_and_reply(struct change *change, struct request *request)
{
    struct buffer json = {0};
    if (change_commit(change) || print_match(request, &change->championship, &json))
        return request_error(request);
    return reply_buffer(request, &json);
}

/* The match that the request names, unless it is a bye. -1 on failure. */
static int find_meeting(struct change *change, struct request *request)
{
    int match = find_match(request, &change->championship);
    if (match < 0 || change->championship.matches[match].outcome != OUTCOME_BYE)
        return match;
    request_fail(request, ERROR_IMPOSSIBLE_MATCH,
                 "match: it is a bye, which scores the championship's bye_score");
    return -1;
}

static struct tournament_match without_result(const struct tournament_match *match)
{
    return (struct tournament_match){
        .round = match->round, .sides = {match->sides[0], match->sides[1]}, .slot = match->slot};
}

static enum error read_result(struct request *request, const struct championship *championship,
                              int match, struct tournament_match *result)
{
    const json_t *score = json_object_get(request->body, "score");
    const json_t *games = json_object_get(request->body, "games");
    const char *forfeit = field_text(request->body, "forfeit");
    bool has_games = championship->tournament.regulations.games_per_match > 1;
    *result = without_result(&championship->matches[match]);
    if (games && !has_games)
        return request_fail(request, ERROR_INVALID_REQUEST,
                            "games: a match here is one game; send its score");
    if (!forfeit == !(score || games))
        return request_fail(request, ERROR_INVALID_REQUEST, "score: %s",
                            forfeit ? "a forfeit has none" : "is required");
    result->outcome = forfeit ? outcome_named(forfeit) : OUTCOME_PLAYED;
    two_from_json(score ? score : games, result->score);
    if (has_games)
        two_from_json(games ? games : score, result->games);
    struct tournament alone = championship->tournament;
    alone.matches = result;
    alone.match_count = 1;
    return championship_fail(championship, tournament_check(&alone, championship->workspace));
}

static enum error replace_result(struct change *change, struct request *request, int match,
                                 const struct tournament_match *result)
{
    const struct championship *championship = &change->championship;
    const struct tournament *tournament = &championship->tournament;
    if (check_revision(request, championship->match_rows[match].revision))
        return request_error(request);
    if (result->slot && result->round < championship->rounds_paired &&
        tournament_winner(tournament, result) !=
            tournament_winner(tournament, &tournament->matches[match]))
        return request_fail(
            request, ERROR_WINNER_HAS_GONE_ON,
            "score: it changes who goes through, so undo the rounds after round %d first",
            result->round);
    return result_store(change, match, result) ? OK : request_error(request);
}

enum error matches_put_result(struct request *request)
{
    struct change change;
    struct tournament_match result;
    int match = change_by_organiser(&change, request) ? -1 : find_meeting(&change, request);
    if (match < 0 || read_result(request, &change.championship, match, &result))
        return request_error(request);
    bool is_new = !results_are_same(&result, &change.championship.matches[match]);
    if (is_new && replace_result(&change, request, match, &result))
        return request_error(request);
    return commit_and_reply(&change, request);
}

enum error matches_delete_result(struct request *request)
{
    struct change change;
    int match = change_by_organiser(&change, request) ? -1 : find_meeting(&change, request);
    if (match < 0)
        return request_error(request);
    struct tournament_match none = without_result(&change.championship.matches[match]);
    bool has_one = change.championship.matches[match].outcome != OUTCOME_PENDING ||
                   change.championship.match_rows[match].reported;
    if (has_one &&
        (replace_result(&change, request, match, &none) ||
         !db_query(&request->work, SQL_VOID_ENDED_GAMES, request_text(request, "match"))))
        return request_error(request);
    return commit_and_reply(&change, request);
}

/* The secret is checked before the lock is taken, so that a stranger holds up no organiser. */
enum error matches_report_result(struct request *request)
{
    struct work *work = &request->work;
    const char *id = request_text(request, "match");
    struct change change;
    struct tournament_match result;
    const struct rows *slip = db_query(work, SQL_CHECK_SLIP, request_text(request, "id"), id,
                                       text_trimmed(&work->arena, request_text(request, "secret")));
    if (slip && rows_count(slip) == 0)
        return refuse_missing_match(work);
    if (slip && !rows_flag(slip, 0, "fits"))
        return request_fail(request, ERROR_WRONG_SLIP,
                            "secret: it is not the one on this table's slip");
    int match = !slip || change_by_anybody(&change, request) ? -1 : find_meeting(&change, request);
    if (match < 0 || read_result(request, &change.championship, match, &result))
        return request_error(request);
    const struct championship *championship = &change.championship;
    if (results_are_same(&result, &championship->matches[match]))
        return commit_and_reply(&change, request);
    if (championship->matches[match].outcome != OUTCOME_PENDING)
        return request_fail(request, ERROR_RESULT_IS_IN,
                            "match: it has another result; only an organiser can correct it");
    json_t *sent = arena_json(&work->arena, result_json(championship, &result));
    const struct rows *noted =
        db_query(work, SQL_NOTE_REPORTED_RESULT, id, arena_dump(&work->arena, sent));
    if (!noted)
        return request_error(request);
    if (rows_count(noted) > 0)
        change_log_match(&change, "result_reported", match, json_pack("{sO}", "after", sent));
    return commit_and_reply(&change, request);
}

enum error matches_update(struct request *request)
{
    struct work *work = &request->work;
    struct change change;
    int match = change_by_organiser(&change, request) ? -1 : find_meeting(&change, request);
    if (match >= 0 && request_text(request, "starts_at") &&
        championship_is_duplicate(&change.championship))
        return request_fail(request, ERROR_INVALID_REQUEST,
                            "starts_at: the tables of a duplicate round play at the same time");
    const char *starts_at = match >= 0 && request_text(request, "starts_at")
                                ? settings_read_time(work, request->body, "starts_at")
                                : NULL;
    const struct rows *moved = request_error(request)
                                   ? NULL
                                   : db_query(work, SQL_MOVE_MATCH, request_text(request, "match"),
                                              starts_at, request_text(request, "table_number"));
    if (!moved)
        return request_error(request);
    if (rows_count(moved) == 0)
        return commit_and_reply(&change, request);
    if (check_revision(request, change.championship.match_rows[match].revision))
        return request_error(request);
    if (starts_at && rows_flag(moved, 0, "has_begun"))
        return request_fail(request, ERROR_MATCH_BEGUN, "starts_at: its table has started");
    json_object_del(request->body, "revision");
    change_log_match(&change, "match_changed", match, json_pack("{sO}", "after", request->body));
    return commit_and_reply(&change, request);
}
