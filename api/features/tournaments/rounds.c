#include "api/features/tournaments/rounds.h"

#include "api/features/tournaments/commit.h"
#include "api/features/tournaments/match_json.h"
#include "api/features/tournaments/next_round.h"
#include "api/features/tournaments/reading.h"

/* On the disk, with its indexes; online, with its table. */
enum { MATCH_BYTES = 400, ONLINE_MATCH_BYTES = 3000 };

static int number_of(const struct request *request)
{
    return (int)field_integer(request->parameters, "number", 0);
}

static enum error print_round(struct request *request, const struct championship *championship,
                              struct buffer *out)
{
    if (number_of(request) > championship->rounds_paired)
        return request_fail(request, ERROR_ROUND_NOT_FOUND, "number: %d rounds have been paired",
                            championship->rounds_paired);
    round_print(out, championship, number_of(request));
    return OK;
}

enum error rounds_get(struct request *request)
{
    return reading_reply(request, (struct reading){"round", rounds_get, print_round});
}

static enum error commit_and_reply(struct change *change, struct request *request)
{
    struct buffer json = {0};
    if (change_commit(change) || print_round(request, &change->championship, &json))
        return request_error(request);
    return reply_buffer(request, &json);
}

enum error rounds_put(struct request *request)
{
    struct change change;
    if (change_by_organiser(&change, request))
        return request_error(request);
    const struct championship *championship = &change.championship;
    if (number_of(request) <= championship->rounds_paired)
        return commit_and_reply(&change, request);
    if ((championship->is_online &&
         !db_run(&request->work, SQL_REQUIRE_GAMES_FOR_ROUND, NULL, 0)) ||
        next_round_pair(&change, number_of(request),
                        field_flag(request->body, "allow_repeats") ? SMALL_FIELD_REPEATS
                                                                   : SMALL_FIELD_REFUSED))
        return request_error(request);
    request->stored_bytes += (size_t)championship->tournament.entrant_count / 2 *
                             (championship->is_online ? ONLINE_MATCH_BYTES : MATCH_BYTES);
    return commit_and_reply(&change, request);
}

static enum error check_latest(struct request *request, const struct championship *championship)
{
    if (number_of(request) == championship->rounds_paired)
        return OK;
    return request_fail(request, ERROR_ROUND_NOT_LATEST, "number: %d rounds have been paired",
                        championship->rounds_paired);
}

/* Of those two pairs, or with NULL of all. NULL if one has a result, or is being played online. */
static const struct rows *remove_matches(struct change *change, struct request *request,
                                         const char *pairs)
{
    const struct rows *removed = db_query(change->work, SQL_REMOVE_MATCHES, change->championship.id,
                                          request_text(request, "number"), pairs);
    for (int row = 0; removed && row < rows_count(removed); row++) {
        if (!rows_flag(removed, row, "has_begun"))
            continue;
        request_fail(request, ERROR_MATCH_BEGUN, "table %s %s",
                     rows_text(removed, row, "table_number"),
                     rows_flag(removed, row, "has_result") ? "has a result: remove that first"
                                                           : "is being played");
        return NULL;
    }
    change->pairs_anew = true;
    return removed;
}

enum error rounds_undo(struct request *request)
{
    struct change change;
    if (change_by_organiser(&change, request) ||
        number_of(request) > change.championship.rounds_paired ||
        check_latest(request, &change.championship) || !remove_matches(&change, request, NULL) ||
        !db_query(&request->work, SQL_REWIND_PAIRS, change.championship.id,
                  request_text(request, "number")))
        return request_error(request);
    change_log(&change, "round_undone", json_pack("{si}", "round", number_of(request)));
    return change_commit(&change);
}

static enum error read_meeting(struct request *request, const struct championship *championship,
                               struct tournament_match *meeting)
{
    const json_t *ids = json_object_get(request->body, "pairs");
    *meeting =
        (struct tournament_match){.round = number_of(request), .sides = {NO_ENTRANT, NO_ENTRANT}};
    for (size_t side = 0; side < json_array_size(ids); side++) {
        int pair = meeting->sides[side] =
            championship_find_pair(championship, json_string_value(json_array_get(ids, side)));
        if (pair < 0)
            return request_error(request);
        if (pair >= championship->tournament.entrant_count ||
            entrant_has_left(&championship->entrants[pair], meeting->round))
            return request_fail(request, ERROR_IMPOSSIBLE_MATCH,
                                "pairs[%zu]: it has withdrawn, or awaits a player", side);
    }
    if (meeting->sides[0] == meeting->sides[1])
        return request_fail(request, ERROR_IMPOSSIBLE_MATCH, "pairs: a pair cannot meet itself");
    return OK;
}

/* The pair's match in the latest round, or NULL. */
static const struct tournament_match *latest_match_of(const struct championship *championship,
                                                      int pair)
{
    for (int i = championship->tournament.match_count - 1; pair != NO_ENTRANT && i >= 0; i--) {
        const struct tournament_match *match = &championship->matches[i];
        if (match->round == championship->rounds_paired &&
            (match->sides[0] == pair || match->sides[1] == pair))
            return match;
    }
    return NULL;
}

/* Only those who had a match are paired again: nobody else is drawn in by a meeting. */
static void rest_unpaired(struct championship *championship)
{
    for (int i = 0; i < championship->tournament.entrant_count; i++)
        championship->entrants[i].sitting_out = true;
    for (int i = 0; i < championship->tournament.match_count; i++) {
        const struct tournament_match *match = &championship->matches[i];
        for (int side = 0; side < 2 && match->round == championship->rounds_paired; side++) {
            if (match->sides[side] != NO_ENTRANT)
                championship->entrants[match->sides[side]].sitting_out = false;
        }
    }
}

/* Has the engine see `meeting` in place of those `removed`, without loading thousands again. */
static void replace_matches(struct championship *championship, const struct rows *removed,
                            struct tournament_match meeting)
{
    struct arena *arena = &championship->work->arena;
    struct tournament *tournament = &championship->tournament;
    size_t room = (size_t)tournament->match_count + 1;
    bool *is_removed = arena_alloc(arena, room * sizeof *is_removed);
    for (int row = 0; row < rows_count(removed); row++)
        is_removed[championship_find_match(championship, rows_text(removed, row, "id"))] = true;
    struct tournament_match *matches = arena_alloc(arena, room * sizeof *matches);
    int count = 0;
    for (int i = 0; i < tournament->match_count; i++) {
        if (!is_removed[i])
            matches[count++] = championship->matches[i];
    }
    matches[count++] = meeting;
    tournament->matches = matches;
    tournament->match_count = count;
}

static enum error rearrange(struct change *change, struct request *request,
                            struct tournament_match meeting)
{
    struct work *work = change->work;
    struct championship *championship = &change->championship;
    const struct tournament_match *old[2] = {latest_match_of(championship, meeting.sides[0]),
                                             latest_match_of(championship, meeting.sides[1])};
    meeting.slot = old[0] ? old[0]->slot : old[1] ? old[1]->slot : 0;
    int numbers[2] = {championship_pair_number(championship, meeting.sides[0]),
                      championship_pair_number(championship, meeting.sides[1])};
    meeting.outcome = numbers[1] ? OUTCOME_PENDING : OUTCOME_BYE;
    const char *pairs = arena_printf(&work->arena, "{%d,%d}", numbers[0], numbers[1]);
    const struct rows *brought = db_query(work, SQL_BRING_INTO_ROUND, championship->id,
                                          request_text(request, "number"), pairs);
    if (!brought || (rows_count(brought) > 0 && change_reload(change)))
        return request_error(request);
    const struct rows *removed = remove_matches(change, request, pairs);
    if (!removed || next_round_store(change, &meeting, 1))
        return request_error(request);
    rest_unpaired(championship);
    replace_matches(championship, removed, meeting);
    change_log(change, "meeting_set",
               json_pack("{si so}", "round", meeting.round, "pairs",
                         numbers[1] ? json_pack("[ii]", numbers[0], numbers[1])
                                    : json_pack("[i]", numbers[0])));
    return next_round_complete(change);
}

enum error rounds_set_meeting(struct request *request)
{
    struct change change;
    struct tournament_match meeting;
    const struct championship *championship = &change.championship;
    if (change_by_organiser(&change, request) || check_latest(request, championship) ||
        read_meeting(request, championship, &meeting))
        return request_error(request);
    const struct tournament_match *old = latest_match_of(championship, meeting.sides[0]);
    if (old && (old->sides[0] == meeting.sides[1] || old->sides[1] == meeting.sides[1]))
        return commit_and_reply(&change, request);
    if (field_integer(request->body, "version", championship->version) <
        rows_integer(championship->head, 0, "paired_version"))
        return request_fail(request, ERROR_EDIT_CONFLICT,
                            "version: the round has been paired otherwise since");
    return rearrange(&change, request, meeting) ? request_error(request)
                                                : commit_and_reply(&change, request);
}

enum error rounds_list_slips(struct request *request)
{
    const char *id = request_text(request, "id");
    if (require_organiser(request))
        return request_error(request);
    return reply_row_or(
        request, db_query(&request->work, SQL_LIST_SLIPS, id, request_text(request, "number")),
        ERROR_ROUND_NOT_FOUND);
}
