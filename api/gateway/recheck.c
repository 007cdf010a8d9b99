/* Checking every socket's login at once, when a ban or a logout may have gone unheard. */
#include <stdlib.h>

#include "api/auth/sessions.h"
#include "api/gateway/socket.h"

struct recheck {
    struct job job;
    struct task task;
    struct gateway *gateway;
    struct buffer logins; /* of struct claims */
    struct work work;
    struct lapsed_login *lapsed;
};

static void finish(void *context)
{
    struct recheck *recheck = context;
    struct gateway *gateway = recheck->gateway;
    for (const struct lapsed_login *login = recheck->lapsed; login; login = login->next)
        login_revoke_session(gateway, &login->session, &login->why);
    gateway->rechecking = false;
    gateway->recheck_due |= recheck->work.problem.error != OK;
    arena_clear(&recheck->work.arena);
    buffer_clear(&recheck->logins);
    free(recheck);
}

static void run(void *context, struct db *db)
{
    struct recheck *recheck = context;
    recheck->work.db = db;
    if (job_check_wanted(&recheck->job, &recheck->work.problem) == OK)
        recheck->lapsed =
            sessions_find_lapsed(&recheck->work, (const struct claims *)recheck->logins.data,
                                 recheck->logins.length / sizeof(struct claims));
    loop_post(recheck->gateway->options.loop, &recheck->task, finish, recheck);
}

static void list_logins(void *socket, void *logins)
{
    login_list(socket, logins);
}

void recheck_if_due(struct gateway *gateway)
{
    if (!gateway->recheck_due || gateway->rechecking)
        return;
    struct recheck *recheck = must_alloc(sizeof *recheck);
    recheck->gateway = gateway;
    index_each(&gateway->sockets, list_logins, &recheck->logins);
    gateway->recheck_due = false;
    gateway->rechecking = true;
    if (recheck->logins.length == 0 ||
        workers_submit(gateway->checkers, &recheck->job, run, recheck, &recheck->work.problem))
        finish(recheck);
}
