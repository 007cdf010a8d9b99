#include "api/features/admin/actions.h"

#include <string.h>

#include "api/auth/usernames.h"
#include "api/base/clock.h"
#include "api/base/text.h"
#include "api/conduct/filter.h"
#include "api/conduct/sanctions.h"

static enum error require_outranks(struct request *request, const char *user)
{
    db_query(&request->work, SQL_REQUIRE_OUTRANKS, request->caller_id, user);
    return request_error(request);
}

enum error admin_set_role(struct request *request)
{
    struct work *work = &request->work;
    const char *id = request_text(request, "id");
    const char *role = field_text(request->body, "role");
    if (strcmp(id, request->caller_id) == 0)
        return request_fail(request, ERROR_FORBIDDEN, "only another admin may change your role");
    const struct rows *admins = db_query(work, SQL_LOCK_ADMINS, request->caller_id);
    if (admins && !rows_flag(admins, 0, "still_admin"))
        return request_fail(request, ERROR_FORBIDDEN, "you are no longer an admin");

    const struct rows *user = admins ? db_query(work, SQL_SET_ROLE, id, role) : NULL;
    if (user && rows_flag(user, 0, "guest") && role_named(role) != ROLE_PLAYER)
        return request_fail(request, ERROR_NOT_REGISTERED, "a guest must register to have a role");
    return reply_row_or(request, user, ERROR_USER_NOT_FOUND);
}

enum error admin_reset_username(struct request *request)
{
    struct work *work = &request->work;
    const char *id = request_text(request, "id");
    const char *name = arena_printf(&work->arena, "Jugador-%s", code_random().text);
    if (require_outranks(request, id))
        return request_error(request);
    request_notify(request,
                   (struct notice){.type = NOTICE_USER_RENAMED, .user = person_from(id, name)});
    return reply_row(
        request, db_query(work, SQL_RESET_USERNAME, id, name, username_key(&work->arena, name)));
}

/* Tells the user of the longest in force, which is the one that their requests will meet. */
static enum error enforce(struct request *request, const char *user, enum sanction kind)
{
    struct work *work = &request->work;
    struct notice notice = {.type = NOTICE_USER_BANNED, .user.id = id_from(user)};
    enum error found = sanction_check(work, &notice.user.id, kind);
    if (found != ERROR_BANNED && found != ERROR_MUTED)
        return found;
    notice.text = arena_printf(&work->arena, "%s", work->problem.detail);
    notice.until = work->problem.until;
    work->problem = (struct problem){0};
    if (kind == SANCTION_MUTE) {
        json_t *frame = json_pack("{ss so so}", "type", "muted", "reason", text_json(notice.text),
                                  "until", notice.until ? clock_json(notice.until) : json_null());
        notice.type = NOTICE_TELL_USER;
        notice.text = arena_dump(&work->arena, arena_json(&work->arena, frame));
    } else {
        db_query(work, SQL_ENFORCE_BAN, user);
    }
    request_notify(request, notice);
    return request_error(request);
}

enum error admin_add_sanction(struct request *request)
{
    struct work *work = &request->work;
    const char *user = request_text(request, "id");
    const char *kind = field_text(request->body, "kind");
    const char *reason = text_trimmed(&work->arena, field_text(request->body, "reason"));
    if (!*reason)
        return request_fail(request, ERROR_INVALID_REQUEST, "reason: the user must be told one");
    if (require_outranks(request, user) || !db_query(work, SQL_FORGET_LOGINS_OF_PAST_BAN, user))
        return request_error(request);
    const struct rows *sanction =
        db_query(work, SQL_ADD_SANCTION, id_text(&request->new_id).text, user, kind, reason,
                 request->caller_id, request_text(request, "minutes"));
    if (!sanction ||
        (!request->repeated &&
         enforce(request, user, strcmp(kind, "ban") == 0 ? SANCTION_BAN : SANCTION_MUTE)))
        return request_error(request);
    return reply_row(request, sanction);
}

/* Staff do not rule on their own case, or a peer's. An admin's has nobody higher to go to. */
static enum error reply_if_impartial(struct request *request, const struct rows *rows,
                                     enum error missing)
{
    const char *subject = rows ? rows_text(rows, 0, "user_id") : NULL;
    if (subject && request->role != ROLE_ADMIN && require_outranks(request, subject))
        return request_error(request);
    return reply_row_or(request, rows, missing);
}

enum error admin_lift_sanction(struct request *request)
{
    return reply_if_impartial(
        request, db_query(&request->work, SQL_LIFT_SANCTION, request_text(request, "id")),
        ERROR_SANCTION_NOT_FOUND);
}

enum error admin_close_report(struct request *request)
{
    return reply_if_impartial(request,
                              db_query(&request->work, SQL_CLOSE_REPORT,
                                       request_text(request, "id"), request_text(request, "status"),
                                       request_text(request, "note"), request->caller_id,
                                       db_flag(request->role == ROLE_ADMIN)),
                              ERROR_REPORT_NOT_FOUND);
}

enum error admin_add_word(struct request *request)
{
    struct arena *arena = &request->work.arena;
    const char *word = text_trimmed(arena, field_text(request->body, "word"));
    size_t length = strlen(word);
    bool is_prefix = length > 0 && word[length - 1] == '*';
    const char *key = filter_key(arena, arena_text(arena, word, length - is_prefix));
    if (!key)
        return request_fail(request, ERROR_INVALID_REQUEST,
                            "word: must be one word of letters, and may end in *");
    return reply_row(
        request, db_query(&request->work, SQL_ADD_FILTERED_WORD, word, key, db_flag(is_prefix)));
}

enum error admin_remove_word(struct request *request)
{
    db_query(&request->work, SQL_REMOVE_FILTERED_WORD, request_text(request, "id"));
    return request_error(request);
}
