#include "api/features/auth/recovery.h"

#include "api/auth/codes.h"
#include "api/auth/passwords.h"
#include "api/features/auth/email.h"
#include "api/features/auth/logins.h"

/* In place of any other. NULL on failure. */
static const char *new_recovery_code(struct work *work, const char *user)
{
    const char *code = account_code_random(&work->arena);
    const char *digest = account_code_digest(&work->arena, code);
    return db_query(work, SQL_REPLACE_RECOVERY_CODE, user, digest) ? code : NULL;
}

/*
 * The caller's own login stays, but a copy of its refresh token must not. Two statements, so that
 * the second sees the token of a refresh that the first waited for.
 */
static enum error withdraw_refresh_tokens(struct work *work, const char *user)
{
    if (db_query(work, SQL_LOCK_LOGINS, user))
        db_query(work, SQL_WITHDRAW_REFRESH_TOKENS, user);
    return work->problem.error;
}

/* Whoever knew the old password may have left a way back in, so every code and login goes. */
static enum error replace_password(struct request *request, const char *user)
{
    struct work *work = &request->work;
    const char *hash = password_hash(&work->arena, field_text(request->body, "new_password"));
    if (!hash)
        return request_fail(request, ERROR_BUSY, "there is no memory to hash the password in");
    const struct rows *before = db_query(work, SQL_REPLACE_PASSWORD, user, hash);
    const char *code =
        before && rows_flag(before, 0, "had_recovery_code") ? new_recovery_code(work, user) : NULL;
    if (request_error(request) || withdraw_refresh_tokens(work, user) ||
        email_warn(request, user, LETTER_PASSWORD_CHANGED))
        return request_error(request);

    json_t *login = logins_begin(request, user);
    if (!login || logins_end_others(request, user, field_text(login, "device_id")))
        return request_error(request);
    if (code)
        json_object_set_new(login, "recovery_code", json_string(code));
    return logins_reply(request, login);
}

enum error recovery_change_password(struct request *request)
{
    if (logins_confirm_password(request))
        return request_error(request);
    return replace_password(request, request->caller_id);
}

enum error recovery_reset_password(struct request *request)
{
    const struct rows *code =
        account_code_find(&request->work, field_text(request->body, "code"), CODE_FOR_PASSWORD);
    return code ? replace_password(request, rows_text(code, 0, "user_id")) : request_error(request);
}

enum error recovery_create_code(struct request *request)
{
    const char *code = logins_confirm_password(request)
                           ? NULL
                           : new_recovery_code(&request->work, request->caller_id);
    return code ? reply_json(request, json_pack("{ss}", "recovery_code", code))
                : request_error(request);
}
