#include "api/features/tournaments/organising.h"

#include <sodium.h>

#include "api/features/tournaments/commit.h"
#include "api/features/tournaments/online.h"
#include "api/features/tournaments/public_text.h"
#include "api/features/tournaments/reading.h"
#include "api/features/tournaments/settings.h"

static enum error reply_tournament(struct request *request, const char *id)
{
    return reply_row_or(request,
                        db_query(&request->work, SQL_GET_TOURNAMENT, id, request->caller_id),
                        ERROR_TOURNAMENT_NOT_FOUND);
}

static enum error commit_and_reply(struct change *change, struct request *request)
{
    return change_commit(change) ? request_error(request)
                                 : reply_tournament(request, change->championship.id);
}

/* A club's championship plays by the club's rules, unless it is given others. */
static enum error apply_club(struct request *request, const char *club)
{
    struct work *work = &request->work;
    const struct rows *found =
        db_query(work, SQL_REQUIRE_CLUB_FOR_TOURNAMENT, club, request->caller_id);
    if (found && !request_text(request, "rules") && !request_text(request, "preset"))
        json_object_set(request->body, "rules", rows_json(&work->arena, found, 0, "rules"));
    return request_error(request);
}

enum error tournaments_create(struct request *request)
{
    struct work *work = &request->work;
    const char *id = arena_printf(&work->arena, "%s", id_text(&request->new_id).text);
    const char *club = request_text(request, "club");
    if (request->repeated)
        return reply_tournament(request, id);
    const json_t *settings =
        public_text_clean(request, request->body) || (club && apply_club(request, club))
            ? NULL
            : settings_new(work, request->body);
    uint64_t seed;
    randombytes_buf(&seed, sizeof seed);
    struct change change;
    if (!settings || !db_query(work, SQL_REQUIRE_ROOM_FOR_TOURNAMENT, request->caller_id) ||
        !db_query(work, SQL_CREATE_TOURNAMENT, id, request->caller_id, club,
                  arena_dump(&work->arena, settings), number_text(work, (long long)(seed >> 1))) ||
        change_begin(&change, work, request->services, id, request->caller_id))
        return request_error(request);
    change_log(&change, "created", NULL);
    return commit_and_reply(&change, request);
}

enum error tournaments_list(struct request *request)
{
    const char *table = request_text(request, "table");
    if (table)
        return reply_page(request, db_query(&request->work, SQL_LIST_TOURNAMENT_OF_TABLE,
                                            request->caller_id, table));
    const char *club = request_text(request, "club");
    const char *parameters[] = {
        request->caller_id,   request_text(request, "status"), request_text(request, "venue"),
        page_cursor(request), page_fetch_count(request),       club};
    return reply_page(request, db_run(&request->work,
                                      club ? SQL_LIST_CLUB_TOURNAMENTS : SQL_LIST_TOURNAMENTS,
                                      parameters, COUNT_OF(parameters) - !club));
}

enum error tournaments_list_mine(struct request *request)
{
    return reply_page(request, db_query(&request->work, SQL_LIST_MY_TOURNAMENTS, request->caller_id,
                                        request_text(request, "status"), page_cursor(request),
                                        page_fetch_count(request)));
}

enum error tournaments_list_presets(struct request *request)
{
    return reply_json(request, json_pack("{so}", "items", settings_presets()));
}

enum error tournaments_get(struct request *request)
{
    struct change_mark mark = reading_mark(request);
    const struct rows *found = db_query(&request->work, SQL_GET_TOURNAMENT,
                                        request_text(request, "id"), request->caller_id);
    if (reading_must_wait(request, found))
        return request_await_change(request, mark, tournaments_get);
    return reply_row_or(request, found, ERROR_TOURNAMENT_NOT_FOUND);
}

/* Why a setting cannot take a new value now, or NULL if it can. */
static const char *why_fixed(const struct championship *championship, const char *field,
                             const json_t *value)
{
    bool has_begun = championship->rounds_paired > 0;
    if (strcmp(field, "venue") == 0 && championship->pair_count > 0)
        return "pairs have entered";
    if (has_begun && (strcmp(field, "format") == 0 || strcmp(field, "games_per_match") == 0))
        return "a round has been paired";
    if (has_begun && strcmp(field, "groups") == 0 &&
        json_integer_value(value) != championship->tournament.regulations.groups)
        return "the groups have been drawn";
    if (strcmp(field, "rounds") == 0 && json_integer_value(value) < championship->rounds_paired)
        return "more rounds than that have been paired";
    if (tournament_first_knockout_round(&championship->tournament) &&
        (strcmp(field, "qualifiers") == 0 || strcmp(field, "legs") == 0))
        return "the bracket has been drawn";
    return NULL;
}

/* Logs the fields that differ, if any do. */
static enum error store_settings(struct change *change, struct request *request, json_t *settings)
{
    struct work *work = change->work;
    const struct championship *championship = &change->championship;
    json_t *before = arena_json(&work->arena, json_object());
    json_t *after = arena_json(&work->arena, json_object());
    const char *field;
    json_t *value;
    json_object_foreach (settings, field, value) {
        json_t *old = json_object_get(championship->settings, field);
        if (json_equal(old, value))
            continue;
        const char *why = why_fixed(championship, field, value);
        if (why)
            return request_fail(request, ERROR_SETTING_FIXED, "%s: %s", field, why);
        json_object_set(before, field, old);
        json_object_set(after, field, value);
    }
    if (json_object_size(after) == 0 ||
        check_revision(request, rows_integer(championship->head, 0, "revision")))
        return request_error(request);
    change_log(change, "settings_changed", json_pack("{sO sO}", "before", before, "after", after));
    bool regroups = championship->rounds_paired == 0 &&
                    (json_object_get(after, "format") || json_object_get(after, "groups"));
    db_query(work, SQL_STORE_TOURNAMENT_SETTINGS, championship->id,
             arena_dump(&work->arena, settings), field_text(after, "starts_at"), db_flag(regroups));
    return request_error(request);
}

enum error tournaments_update(struct request *request)
{
    struct change change;
    if (change_by_organiser(&change, request) || public_text_clean(request, request->body))
        return request_error(request);
    if (request_text(request, "preset") || request_text(request, "club"))
        return request_fail(request, ERROR_SETTING_FIXED,
                            "%s: is chosen when a championship is created",
                            request_text(request, "club") ? "club" : "preset");
    json_t *settings = settings_with(&request->work, change.championship.settings, request->body);
    if (!settings || store_settings(&change, request, settings))
        return request_error(request);
    return commit_and_reply(&change, request);
}

static enum error erase(struct change *change, struct request *request)
{
    const struct rows *open =
        db_query(change->work, SQL_DELETE_TOURNAMENT, change->championship.id);
    if (open && online_call_off(change, open) == OK && request_commit(request) == OK)
        change_announce(change);
    return request_error(request);
}

enum error tournaments_delete(struct request *request)
{
    struct change change;
    return change_by_organiser(&change, request) ? request_error(request) : erase(&change, request);
}

enum error tournaments_delete_as_staff(struct request *request)
{
    struct change change;
    return change_by_anybody(&change, request) ? request_error(request) : erase(&change, request);
}

/* The statement gives a row if it has changed anything. */
static enum error change_organiser(struct change *change, struct request *request,
                                   enum statement statement, const char *action)
{
    const char *user = request_text(request, "user_id");
    const struct rows *changed = change_by_organiser(change, request)
                                     ? NULL
                                     : db_query(&request->work, statement, change->championship.id,
                                                user, request->caller_id);
    if (changed && rows_flag(changed, 0, "changed"))
        json_object_set_new(change_log(change, action, NULL), "subject", json_string(user));
    return request_error(request);
}

enum error tournaments_add_organiser(struct request *request)
{
    struct change change;
    return change_organiser(&change, request, SQL_ADD_TOURNAMENT_ORGANISER, "organiser_added")
               ? request_error(request)
               : commit_and_reply(&change, request);
}

enum error tournaments_remove_organiser(struct request *request)
{
    struct change change;
    return change_organiser(&change, request, SQL_REMOVE_TOURNAMENT_ORGANISER, "organiser_removed")
               ? request_error(request)
               : change_commit(&change);
}

enum error tournaments_set_clock(struct request *request)
{
    struct change change;
    const struct rows *set =
        change_by_organiser(&change, request)
            ? NULL
            : db_query(&request->work, SQL_SET_ROUND_CLOCK, change.championship.id,
                       request_text(request, "running"), request_text(request, "seconds"));
    if (!set)
        return request_error(request);
    if (rows_count(set) > 0)
        change_log(&change, "clock_set",
                   json_pack("{si sO}", "round", change.championship.rounds_paired, "after",
                             request->body));
    return commit_and_reply(&change, request);
}

enum error tournaments_list_log(struct request *request)
{
    const char *id = request_text(request, "id");
    if (require_organiser(request))
        return request_error(request);
    return reply_page(request, db_query(&request->work, SQL_LIST_TOURNAMENT_LOG, id,
                                        page_cursor(request), page_fetch_count(request)));
}
