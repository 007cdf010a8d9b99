/* Who a socket's client is: its token, the check of its login, renewal and expiry. */
#include <stdlib.h>

#include "api/base/clock.h"
#include "api/gateway/socket.h"
#include "api/mesh/news.h"

enum { WARNING_MS = 60000 };

/* A renewal may bring another login of the same user. */
static void enrol(struct socket *socket, const struct claims *claims)
{
    struct gateway *gateway = socket->gateway;
    if (socket->authenticated)
        index_remove(&gateway->by_session, &socket->session_entry);
    else
        index_add(&gateway->by_user, &socket->user_entry, &claims->user, socket);
    index_add(&gateway->by_session, &socket->session_entry, &claims->session, socket);
    socket->authenticated = true;
    socket->claims = *claims;
    attendance_review(gateway, &claims->user);
}

void login_forget(struct socket *socket)
{
    struct gateway *gateway = socket->gateway;
    if (!socket->authenticated)
        return;
    index_remove(&gateway->by_session, &socket->session_entry);
    index_remove(&gateway->by_user, &socket->user_entry);
    limiter_release(gateway->options.limiter, LIMIT_ACCOUNT_SOCKETS,
                    limit_key_of_account(&socket->claims.user));
    attendance_review(gateway, &socket->claims.user);
}

static enum error accept_login(struct socket *socket, const struct login_check *check,
                               struct problem *problem)
{
    if (!socket->authenticated &&
        limiter_hold(socket->gateway->options.limiter, LIMIT_ACCOUNT_SOCKETS,
                     limit_key_of_account(&check->person.id), problem))
        return problem->error;
    int64_t life = check->claims.expires_at - clock_now();
    socket->is_bot = check->person.is_bot;
    struct notice list = {.users = (const struct id *)check->shunned.data,
                          .user_count = check->shunned.length / sizeof(struct id)};
    /* The list that it has may be the newer, and a recheck will settle that. */
    if (!socket->authenticated || socket->certainty == CERTAIN)
        shunned_replace(socket, &list);
    enrol(socket, &check->claims);
    socket->warn_at = check->claims.expires_at - (life / 2 < WARNING_MS ? life / 2 : WARNING_MS);
    socket_send(socket, check->frame_id,
                json_pack("{ss so so}", "type", "ready", "user", person_json(&check->person),
                          "expires_at", clock_json(socket->claims.expires_at)));
    return OK;
}

/* A renewal that we could not check leaves the socket open: its old token still holds. */
void login_refuse(struct socket *socket, json_t *frame_id, const struct problem *problem)
{
    if (problem->error == ERROR_BANNED)
        socket_refuse(socket, frame_id, problem, CLOSE_BANNED);
    else if (error_info(problem->error)->status == 401)
        socket_refuse(socket, frame_id, problem, CLOSE_UNAUTHENTICATED);
    else if (!socket->authenticated)
        socket_refuse(socket, frame_id, problem, CLOSE_TRY_AGAIN);
    else
        socket_send_error(socket, frame_id, problem);
}

static enum error read_token(const struct socket *socket, const char *token, struct claims *claims,
                             struct problem *problem)
{
    if (socket->check)
        return fail(problem, ERROR_BUSY, "the last token is still being checked");
    if (tokens_verify(socket->gateway->options.tokens, token, claims, problem))
        return problem->error;
    if (socket->authenticated && !id_equal(&claims->user, &socket->claims.user))
        return fail(problem, ERROR_INVALID_TOKEN, "token: another account's needs a new socket");
    return OK;
}

struct login_check *login_begin_check(struct socket *socket, const char *token, json_t *id)
{
    struct claims claims;
    struct problem problem;
    if (read_token(socket, token, &claims, &problem)) {
        login_refuse(socket, id, &problem);
        return NULL;
    }
    struct login_check *check = must_alloc(sizeof *check);
    check->loop = socket->gateway->options.loop;
    check->socket = socket;
    check->frame_id = json_incref(id);
    check->claims = claims;
    socket->check = check;
    LIST_INSERT_HEAD(&socket->gateway->checks, check, link);
    return check;
}

void login_fail_check(struct login_check *check, const struct problem *problem)
{
    check->refusal = memcpy(must_alloc(sizeof *problem), problem, sizeof *problem);
}

void login_run_check(struct login_check *check, struct db *db)
{
    struct work work = {.db = db};
    struct identity identity = {0};
    struct notice shunned = {0};
    if (job_check_wanted(&check->job, &work.problem) == OK &&
        session_check(&work, &check->claims, &identity) == OK)
        news_of_shunned(&work, &check->claims.user, &shunned);
    if (work.problem.error)
        login_fail_check(check, &work.problem);
    check->person = identity.person;
    if (shunned.user_count)
        buffer_append(&check->shunned, shunned.users, shunned.user_count * sizeof(struct id));
    arena_clear(&work.arena);
}

bool login_end_check(struct login_check *check)
{
    struct socket *socket = check->socket;
    struct problem problem = check->refusal ? *check->refusal : (struct problem){0};
    socket->check = NULL;
    LIST_REMOVE(check, link);
    bool open = socket->state == SOCKET_OPEN;
    bool accepted = open && !problem.error && accept_login(socket, check, &problem) == OK;
    if (open && !accepted)
        login_refuse(socket, check->frame_id, &problem);
    json_decref(check->frame_id);
    buffer_clear(&check->shunned);
    free(check->refusal);
    free(check);
    return accepted;
}

void login_check_expiry(struct socket *socket)
{
    int64_t now = clock_now();
    if (!socket->authenticated || socket->claims.is_bot)
        return;
    if (socket->warn_at && now >= socket->warn_at) {
        socket->warn_at = 0;
        socket_send(socket, NULL,
                    json_pack("{ss so}", "type", "token_expiring", "expires_at",
                              clock_json(socket->claims.expires_at)));
    }
    if (socket->check)
        return;
    struct problem problem;
    if (now >= socket->claims.expires_at)
        fail(&problem, ERROR_TOKEN_EXPIRED, "the token has expired: refresh it and reconnect");
    else if (!keys_still_accept(tokens_keys(socket->gateway->options.tokens), socket->claims.key))
        fail(&problem, ERROR_INVALID_TOKEN, "the token's key is revoked: refresh it and reconnect");
    else
        return;
    socket_refuse(socket, NULL, &problem, CLOSE_UNAUTHENTICATED);
}

void login_list(const struct socket *socket, struct buffer *claims)
{
    if (socket->authenticated)
        buffer_append(claims, &socket->claims, sizeof socket->claims);
    if (socket->check)
        buffer_append(claims, &socket->check->claims, sizeof socket->claims);
}

/* A check under way counts: it may have read the session just before it ended. */
static void revoke_logins(struct gateway *gateway, const struct index *sockets,
                          const struct id *key, const struct problem *why)
{
    INDEX_FOREACH (entry, sockets, key)
        login_refuse(entry->owner, NULL, why);

    struct login_check *check;
    LIST_FOREACH (check, &gateway->checks, link) {
        const struct claims *claims = &check->claims;
        if (id_equal(sockets == &gateway->by_user ? &claims->user : &claims->session, key))
            login_refuse(check->socket, NULL, why);
    }
}

void login_revoke_session(struct gateway *gateway, const struct id *session,
                          const struct problem *why)
{
    revoke_logins(gateway, &gateway->by_session, session, why);
}

void login_revoke(struct gateway *gateway, const struct notice *notice)
{
    struct problem why;
    if (notice->type == NOTICE_USER_BANNED) {
        fail(&why, ERROR_BANNED, "%s", notice->text);
        why.until = notice->until;
    } else {
        fail(&why, ERROR_SESSION_ENDED, "this login has ended: log in again");
    }
    if (notice->type == NOTICE_SESSION_ENDED)
        login_revoke_session(gateway, &notice->session, &why);
    else
        revoke_logins(gateway, &gateway->by_user, &notice->user.id, &why);
}
