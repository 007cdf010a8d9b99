#include "api/features/admin/actions.h"

#include <string.h>

#include "api/auth/usernames.h"
#include "api/base/text.h"
#include "api/conduct/filter.h"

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
    if (!db_query(work, SQL_REQUIRE_OUTRANKS, request->caller_id, id))
        return request_error(request);
    request_notify(request,
                   (struct notice){.type = NOTICE_USER_RENAMED, .user = person_from(id, name)});
    return reply_row(
        request, db_query(work, SQL_RESET_USERNAME, id, name, username_key(&work->arena, name)));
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
