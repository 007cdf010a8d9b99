/* Reading many sockets' logins and lists again at once, when a change may have gone unheard. */
#include <stdlib.h>

#include "api/auth/sessions.h"
#include "api/gateway/socket.h"
#include "api/mesh/news.h"

struct recheck {
    struct job job;
    struct task task;
    struct gateway *gateway;
    struct buffer logins; /* of struct claims */
    struct work work;
    struct lapsed_login *lapsed;
    const struct notice *lists; /* one for each login, or NULL */
};

static size_t count_of(const struct recheck *recheck)
{
    return recheck->logins.length / sizeof(struct claims);
}

static void doubt(void *owner, void *unused)
{
    (void)unused;
    struct socket *socket = owner;
    socket->certainty = DOUBTED;
    socket->gateway->recheck_due = true;
}

/* A check that is under way may yet bring an older list. */
static void take_list(const struct gateway *gateway, const struct notice *list)
{
    INDEX_FOREACH (entry, &gateway->by_user, &list->user.id) {
        struct socket *socket = entry->owner;
        if (socket->certainty != BEING_RECHECKED || socket->check)
            continue;
        socket->certainty = CERTAIN;
        shunned_replace(socket, list);
    }
}

static void doubt_if_unsettled(void *owner, void *unused)
{
    struct socket *socket = owner;
    if (socket->certainty == BEING_RECHECKED)
        doubt(socket, unused);
}

static void finish(void *context)
{
    struct recheck *recheck = context;
    struct gateway *gateway = recheck->gateway;
    for (const struct lapsed_login *login = recheck->lapsed; login; login = login->next)
        login_revoke_session(gateway, &login->session, &login->why);
    for (size_t i = 0; recheck->lists && i < count_of(recheck); i++)
        take_list(gateway, &recheck->lists[i]);
    index_each(&gateway->sockets, doubt_if_unsettled, NULL);
    gateway->rechecking = false;
    arena_clear(&recheck->work.arena);
    buffer_clear(&recheck->logins);
    free(recheck);
}

static void run(void *context, struct db *db)
{
    struct recheck *recheck = context;
    struct work *work = &recheck->work;
    const struct claims *logins = (const struct claims *)recheck->logins.data;
    size_t count = count_of(recheck);
    struct id *users = arena_alloc(&work->arena, count * sizeof *users);
    for (size_t i = 0; i < count; i++)
        users[i] = logins[i].user;
    work->db = db;
    if (job_check_wanted(&recheck->job, &work->problem) == OK)
        recheck->lapsed = sessions_find_lapsed(work, logins, count);
    if (work->problem.error == OK)
        recheck->lists = news_of_each_shunned(work, users, count);
    loop_post(recheck->gateway->options.loop, &recheck->task, finish, recheck);
}

/* One that has shown no token yet will read everything afresh when it does. */
static void list_if_doubted(void *owner, void *logins)
{
    struct socket *socket = owner;
    if (socket->certainty != DOUBTED)
        return;
    bool has_login = socket->state == SOCKET_OPEN && (socket->authenticated || socket->check);
    socket->certainty = has_login ? BEING_RECHECKED : CERTAIN;
    login_list(socket, logins);
}

void recheck_if_due(struct gateway *gateway)
{
    if (!gateway->recheck_due || gateway->rechecking)
        return;
    struct recheck *recheck = must_alloc(sizeof *recheck);
    recheck->gateway = gateway;
    index_each(&gateway->sockets, list_if_doubted, &recheck->logins);
    gateway->recheck_due = false;
    gateway->rechecking = true;
    if (recheck->logins.length == 0 ||
        workers_submit(gateway->checkers, &recheck->job, run, recheck, &recheck->work.problem))
        finish(recheck);
}

void recheck_all(struct gateway *gateway)
{
    index_each(&gateway->sockets, doubt, NULL);
    recheck_if_due(gateway);
}

void recheck_if_overtaken(struct gateway *gateway, const struct id *user)
{
    INDEX_FOREACH (entry, &gateway->by_user, user)
        doubt_if_unsettled(entry->owner, NULL);
    struct login_check *check;
    LIST_FOREACH (check, &gateway->checks, link) {
        if (id_equal(&check->claims.user, user))
            doubt(check->socket, NULL);
    }
}
