#include "api/features/account/profile.h"

#include <string.h>

#include "api/auth/labels.h"
#include "api/auth/usernames.h"
#include "api/conduct/filter.h"
#include "api/conduct/sanctions.h"

enum { MAX_SETTINGS_BYTES = 16384, MAX_SETTINGS_DEPTH = 16 };

/* Others read a name or a bio, so changing one is speaking. */
static enum error check_voice(struct request *request)
{
    return sanction_check(&request->work, &request->caller.id, SANCTION_MUTE);
}

static enum error rename_caller(struct request *request, const char *typed, const char *present)
{
    struct work *work = &request->work;
    const char *name = username_clean(&work->arena, typed, &work->problem);
    if (!name || strcmp(name, present) == 0 || check_voice(request) ||
        filter_check_name(work, name))
        return request_error(request);
    request_notify(request, (struct notice){.type = NOTICE_USER_RENAMED,
                                            .user = person_from(request->caller_id, name)});
    db_query(work, SQL_RENAME_ACCOUNT, request->caller_id, name, username_key(&work->arena, name));
    return request_error(request);
}

static enum error set_bio(struct request *request, const char *typed, const char *present)
{
    struct work *work = &request->work;
    const char *bio = filter_mask(work, label_clean(&work->arena, typed));
    if (bio && strcmp(bio, present) != 0 && (!*bio || check_voice(request) == OK))
        db_query(work, SQL_SET_BIO, request->caller_id, bio);
    return request_error(request);
}

static bool nests_within(json_t *value, int levels)
{
    if (!json_is_object(value) && !json_is_array(value))
        return true;
    bool fits = levels > 0;
    for (size_t i = 0; fits && i < json_array_size(value); i++)
        fits = nests_within(json_array_get(value, i), levels - 1);
    for (void *it = json_object_iter(value); fits && it; it = json_object_iter_next(value, it))
        fits = nests_within(json_object_iter_value(it), levels - 1);
    return fits;
}

/* Key by key, so that two devices do not undo each other's changes. */
static enum error change_settings(struct request *request, json_t *changes)
{
    struct work *work = &request->work;
    if (!nests_within(changes, MAX_SETTINGS_DEPTH))
        return request_fail(request, ERROR_INVALID_REQUEST,
                            "settings: must nest at most %d levels deep", MAX_SETTINGS_DEPTH);
    const struct rows *stored = db_query(work, SQL_GET_CLIENT_SETTINGS, request->caller_id);
    if (!stored)
        return request_error(request);
    json_t *settings = rows_json(&work->arena, stored, 0, "settings");
    const char *key;
    json_t *value;
    json_object_foreach (changes, key, value) {
        if (json_is_null(value))
            json_object_del(settings, key);
        else
            json_object_set(settings, key, value);
    }
    const char *text = arena_dump(&work->arena, settings);
    if (strlen(text) > MAX_SETTINGS_BYTES)
        return request_fail(request, ERROR_TOO_LARGE,
                            "settings: together they must be at most %d bytes of JSON",
                            MAX_SETTINGS_BYTES);
    db_query(work, SQL_SET_CLIENT_SETTINGS, request->caller_id, text);
    return request_error(request);
}

enum error profile_update(struct request *request)
{
    struct work *work = &request->work;
    const char *name = field_text(request->body, "username");
    const char *bio = field_text(request->body, "bio");
    json_t *settings = json_object_get(request->body, "settings");
    /* This also locks the account, so that changes to it take turns. */
    const struct rows *present =
        db_query(work, SQL_SET_LANGUAGE, request->caller_id, field_text(request->body, "language"));
    if (present && rows_count(present) == 0)
        return request_fail(request, ERROR_SESSION_ENDED, "the account has just been deleted");
    if (!present || (name && rename_caller(request, name, rows_text(present, 0, "username"))) ||
        (bio && set_bio(request, bio, rows_text(present, 0, "bio"))) ||
        (settings && change_settings(request, settings)))
        return request_error(request);
    return reply_row(request, db_query(work, SQL_GET_ACCOUNT, request->caller_id));
}

enum error profile_get(struct request *request)
{
    const char *staff = db_flag(request->role >= ROLE_MODERATOR);
    return reply_row_or(request,
                        db_query(&request->work, SQL_GET_PROFILE, request_text(request, "id"),
                                 request->caller_id, staff),
                        ERROR_USER_NOT_FOUND);
}

enum error profile_remove_bio(struct request *request)
{
    const char *user = request_text(request, "id");
    if (db_query(&request->work, SQL_REQUIRE_OUTRANKS, request->caller_id, user))
        db_query(&request->work, SQL_SET_BIO, user, "");
    return request_error(request);
}
