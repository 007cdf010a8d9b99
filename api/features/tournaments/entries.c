#include "api/features/tournaments/entries.h"

#include "api/features/tournaments/commit.h"
#include "api/features/tournaments/entry_list.h"
#include "api/features/tournaments/pair_list.h"
#include "api/features/tournaments/players.h"
#include "api/features/tournaments/public_text.h"
#include "api/features/tournaments/settings.h"

/* On the disk, with its players and their indexes. */
enum { PAIR_BYTES = 600 };

static enum error check_room(const struct championship *championship, size_t more)
{
    long long most = field_integer(championship->settings, "max_pairs", 0);
    int entered = championship->pair_count;
    if (championship->tournament.regulations.format == FORMAT_ROUND_ROBIN && most > MAX_GROUP_SIZE)
        most = MAX_GROUP_SIZE;
    if (entered + (long long)more > most)
        return fail(&championship->work->problem, ERROR_TOURNAMENT_FULL,
                    "the championship holds at most %lld pairs, and %zu more would make %zu", most,
                    more, (size_t)entered + more);
    return players_check_entries_open(championship);
}

static enum error check_own_entry(const struct change *change, struct request *request)
{
    const struct championship *championship = &change->championship;
    const json_t *players = json_object_get(request->body, "players");
    const char *club = rows_text(championship->head, 0, "club_id");
    bool is_in_it = false;
    for (size_t i = 0; i < json_array_size(players); i++)
        is_in_it |= settings_are(json_array_get(players, i), "user", change->actor);
    if (!field_flag(championship->settings, "open_entry"))
        return request_fail(request, ERROR_NOT_ORGANISER,
                            "only its organisers enter pairs in this championship");
    if (!is_in_it || request_text(request, "seed") || request_text(request, "group"))
        return request_fail(
            request, ERROR_NOT_ORGANISER,
            "only an organiser enters a pair that they are not in, or gives a seed or a group");
    if (!club ||
        db_query(change->work, SQL_REQUIRE_PLAYERS_IN_CLUB, club, request_text(request, "players")))
        db_query(change->work, SQL_REQUIRE_WELCOME_IN_TOURNAMENT, championship->id, change->actor);
    return request_error(request);
}

static enum error enter(struct change *change, struct request *request, const char *id)
{
    struct work *work = change->work;
    const struct championship *championship = &change->championship;
    if ((!change->by_organiser && check_own_entry(change, request)) ||
        check_room(championship, 1) || public_text_clean(request, request->body) ||
        players_check(championship, json_object_get(request->body, "players")))
        return request_error(request);
    const struct rows *added =
        db_query(work, SQL_ADD_PAIR, championship->id, id, arena_dump(&work->arena, request->body));
    /* At a café the organiser sees who has come, so nobody's tap is waited for. */
    if (!added ||
        !db_query(work, SQL_SET_PAIR_PLAYERS, championship->id, id,
                  request_text(request, "players"), change->actor) ||
        players_admit(change, id, change->by_organiser && !championship->is_online) ||
        players_invite(change, id))
        return request_error(request);
    change_log(change, "pair_entered",
               json_pack("{s[I]}", "pairs", (json_int_t)rows_integer(added, 0, "number")));
    return change_commit(change);
}

enum error pairs_enter(struct request *request)
{
    const char *id = arena_printf(&request->work.arena, "%s", id_text(&request->new_id).text);
    struct change change;
    if (change_by_anybody(&change, request) || (!request->repeated && enter(&change, request, id)))
        return request_error(request);
    return pair_reply(request, &change.championship, id);
}

enum error pairs_import(struct request *request)
{
    struct work *work = &request->work;
    struct change change;
    const struct championship *championship = &change.championship;
    if (change_by_organiser(&change, request))
        return request_error(request);
    if (championship->is_online)
        return request_fail(request, ERROR_INVALID_REQUEST,
                            "the body: a file gives names, and an online championship needs users");
    json_t *list = entry_list_read(&work->arena, (const char *)request->file, request->file_length,
                                   players_least_in_team(championship), &work->problem);
    json_t *pairs = json_object_get(list, "pairs");
    size_t count = json_array_size(pairs);
    if (!list || (!request->repeated && check_room(championship, count)) ||
        public_text_clean(request, pairs))
        return request_error(request);
    if (!request->repeated && !field_flag(request->parameters, "preview")) {
        change_log(&change, "pairs_imported", json_pack("{si}", "count", (int)count));
        request->stored_bytes += count * PAIR_BYTES + request->file_length;
        if (!db_query(work, SQL_IMPORT_PAIRS, championship->id, arena_dump(&work->arena, pairs)) ||
            change_commit(&change))
            return request_error(request);
    }
    return reply_json(request, json_incref(list));
}

enum error pairs_accept(struct request *request)
{
    const char *id = request_text(request, "pair");
    struct change change;
    const struct championship *championship = &change.championship;
    enum membership membership;
    int pair = change_by_anybody(&change, request) ? -1 : championship_find_pair(championship, id);
    if (pair < 0 || players_find_actor(&change, id, &membership))
        return request_error(request);
    if (membership == NOT_NAMED)
        return request_fail(request, ERROR_NOT_IN_PAIR,
                            "pair: only a user whom it names can accept");
    if (membership == NAMED) {
        change_log(&change, "pair_accepted",
                   json_pack("{s[i]}", "pairs", championship_pair_number(championship, pair)));
        if ((pair >= championship->tournament.entrant_count &&
             players_check_entries_open(championship)) ||
            !db_query(&request->work, SQL_REQUIRE_WELCOME_IN_TOURNAMENT, championship->id,
                      request->caller_id) ||
            !db_query(&request->work, SQL_ACCEPT_ENTRY, id, request->caller_id) ||
            players_admit(&change, id, false) || change_commit(&change))
            return request_error(request);
    }
    return pair_reply(request, championship, id);
}

enum error pairs_delete(struct request *request)
{
    const char *id = request_text(request, "pair");
    struct change change;
    const struct championship *championship = &change.championship;
    enum membership membership;
    if (change_by_anybody(&change, request) || players_find_actor(&change, id, &membership))
        return request_error(request);
    int pair = championship_find_pair(championship, id);
    if (pair < 0)
        return OK;
    if (!change.by_organiser && membership == NOT_NAMED)
        return refuse_non_organiser(&request->work);
    for (int i = 0; i < championship->tournament.match_count; i++) {
        if (championship->matches[i].sides[0] == pair || championship->matches[i].sides[1] == pair)
            return request_fail(request, ERROR_PAIR_HAS_PLAYED,
                                "pair: it has a match in round %d; withdraw it instead",
                                championship->matches[i].round);
    }
    change_log(&change, "pair_deleted",
               json_pack("{s[i]}", "pairs", championship_pair_number(championship, pair)));
    return db_query(&request->work, SQL_DELETE_PAIR, id) ? change_commit(&change)
                                                         : request_error(request);
}
