/* The operations of openapi/paths/auth.yaml. */
#include "api/auth/passwords.h"
#include "api/auth/sessions.h"
#include "api/auth/usernames.h"
#include "api/conduct/filter.h"
#include "api/http/request.h"

enum { GUEST_NAME_TRIES = 8 };

static json_t *account_of(struct request *request, const struct rows *user)
{
    return rows_json(&request->work.arena, user, 0, "account");
}

static enum error reply_login(struct request *request, const struct rows *user,
                              const struct grant *grant)
{
    const struct tokens *tokens = request->services->tokens;
    const char *access = tokens_issue(tokens, &request->work.arena, &grant->user, &grant->session);
    return reply_json(request, json_pack("{ss ss ss si sO}", "access_token", access,
                                         "refresh_token", grant->refresh_token, "token_type",
                                         "Bearer", "expires_in", tokens_lifetime_seconds(tokens),
                                         "user", account_of(request, user)));
}

/* NULL rows are a failed query. */
static enum error begin_login(struct request *request, const struct rows *user)
{
    if (!user)
        return request_error(request);
    struct grant grant = {.user = id_from(field_text(account_of(request, user), "id"))};
    /* A guest who registers keeps their login, so that one logout ends the guest's tokens too. */
    grant.session = request->session;
    if ((request->caller_id ? session_extend : session_open)(&request->work, &grant))
        return request_error(request);
    return reply_login(request, user, &grant);
}

static enum error end_login(struct request *request, const struct id *session)
{
    request_notify(request, (struct notice){.type = NOTICE_SESSION_ENDED, .session = *session});
    return session_end(&request->work, session);
}

static enum error create_guest(struct request *request)
{
    struct work *work = &request->work;
    for (int tries = 0; tries < GUEST_NAME_TRIES; tries++) {
        const char *name = arena_printf(&work->arena, "Convidat-%s", code_random().text);
        const struct rows *user =
            db_query(work, SQL_CREATE_GUEST, name, username_key(&work->arena, name));
        if (!user || rows_count(user))
            return begin_login(request, user);
    }
    return request_fail(request, ERROR_BUSY, "no free guest name was found");
}

static enum error register_account(struct request *request)
{
    struct work *work = &request->work;
    const char *name =
        username_clean(&work->arena, field_text(request->body, "username"), &work->problem);
    if (!name || filter_check_name(work, name))
        return request_error(request);
    const char *key = username_key(&work->arena, name);
    const char *hash = password_hash(&work->arena, field_text(request->body, "password"));
    if (!hash)
        return request_fail(request, ERROR_BUSY, "there is no memory to hash the password in");
    if (!request->caller_id)
        return begin_login(request, db_query(work, SQL_CREATE_USER, name, key, hash));

    const struct rows *user =
        db_query(work, SQL_UPGRADE_GUEST, name, key, hash, request->caller_id);
    if (user && rows_count(user) == 0)
        return request_fail(request, ERROR_ALREADY_REGISTERED,
                            "the token's account is registered: log in, or send no token");
    request_notify(request, (struct notice){.type = NOTICE_USER_RENAMED,
                                            .user = person_from(request->caller_id, name)});
    return begin_login(request, user);
}

static enum error log_in(struct request *request)
{
    struct work *work = &request->work;
    const char *key = username_key(&work->arena, field_text(request->body, "username"));
    const struct rows *user = db_query(work, SQL_FIND_USER_BY_NAME, key);
    if (user && !password_matches(&work->arena, rows_text(user, 0, "password_hash"),
                                  field_text(request->body, "password")))
        return request_fail(request, ERROR_INVALID_CREDENTIALS,
                            "the username or the password is wrong");
    return begin_login(request, user);
}

static enum error refresh(struct request *request)
{
    struct work *work = &request->work;
    struct grant grant;
    enum error error = session_refresh(work, field_text(request->body, "refresh_token"), &grant);
    /* Committed here, since an error reply would roll it back. */
    if (error == ERROR_REFRESH_TOKEN_REUSED && !end_login(request, &grant.session))
        request_commit(request);
    const struct rows *user =
        error ? NULL : db_query(work, SQL_FIND_USER_BY_ID, id_text(&grant.user).text);
    return user ? reply_login(request, user, &grant) : request_error(request);
}

static enum error log_out(struct request *request)
{
    return end_login(request, &request->session);
}

static const struct handler handlers[] = {
    {"createGuest", create_guest},
    {"register", register_account},
    {"logIn", log_in},
    {"refresh", refresh},
    {"logOut", log_out},
    {0},
};

static enum error purge(struct work *work, const struct services *services)
{
    (void)services;
    return sessions_purge(work);
}

static const struct chore chores[] = {{3600, purge}, {0}};

const struct feature auth_feature = {.handlers = handlers, .chores = chores};
