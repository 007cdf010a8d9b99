#include "api/features/tournaments/change.h"

enum error change_begin(struct change *change, struct work *work, const struct services *services,
                        const char *id, const char *actor)
{
    *change = (struct change){.work = work,
                              .services = services,
                              .actor = actor,
                              .log = arena_json(&work->arena, json_array())};
    /* Asked after the lock, which may have waited for this very organiser's removal. */
    const struct rows *role = db_query(work, SQL_LOCK_TOURNAMENT, id)
                                  ? db_query(work, SQL_IS_ORGANISER, id, actor)
                                  : NULL;
    if (!role)
        return work->problem.error;
    change->by_organiser = rows_count(role) > 0 && rows_flag(role, 0, "organises");
    return championship_load(&change->championship, work, id);
}

enum error change_by_anybody(struct change *change, struct request *request)
{
    return change_begin(change, &request->work, request->services, request_text(request, "id"),
                        request->caller_id);
}

enum error refuse_non_organiser(struct work *work)
{
    return fail(&work->problem, ERROR_NOT_ORGANISER,
                "only the championship's organisers may do that");
}

enum error require_organiser(struct request *request)
{
    db_query(&request->work, SQL_REQUIRE_ORGANISER, request_text(request, "id"),
             request->caller_id);
    return request_error(request);
}

/* Asked before the lock too, so that a stranger holds up no organiser. */
enum error change_by_organiser(struct change *change, struct request *request)
{
    enum error error = require_organiser(request);
    if (!error)
        error = change_by_anybody(change, request);
    return error || change->by_organiser ? error : refuse_non_organiser(&request->work);
}

enum error change_reload(struct change *change)
{
    return championship_load(&change->championship, change->work, change->championship.id);
}

enum error check_revision(struct request *request, long long stored)
{
    long long seen = field_integer(request->body, "revision",
                                   field_integer(request->parameters, "revision", stored));
    if (seen == stored)
        return OK;
    return request_fail(request, ERROR_EDIT_CONFLICT,
                        "revision: it is now %lld; look at what has changed, and send that",
                        stored);
}

json_t *change_log(struct change *change, const char *action, json_t *details)
{
    json_t *entry = json_pack("{ss ss? so}", "action", action, "actor", change->actor, "details",
                              details ? details : json_object());
    json_array_append_new(change->log, entry);
    return entry;
}

json_t *change_log_match(struct change *change, const char *action, int match, json_t *details)
{
    const struct championship *championship = &change->championship;
    const int *sides = championship->matches[match].sides;
    json_t *all = json_pack("{si si s[ii]}", "round", championship->matches[match].round,
                            "table_number", championship->match_rows[match].table_number, "pairs",
                            championship_pair_number(championship, sides[0]),
                            championship_pair_number(championship, sides[1]));
    json_object_update_new(all, details);
    return change_log(change, action, all);
}
