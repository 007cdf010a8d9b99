#include "api/db/local/local_postgres.h"

#include <errno.h>
#include <libpq-fe.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include "api/base/clock.h"
#include "api/base/log.h"
#include "api/base/memory.h"
#include "api/db/disk.h"
#include "api/db/local/data_dir.h"

enum {
    START_TIMEOUT_MS = 120000, /* recovery after a power cut can take a while */
    STOP_TIMEOUT_MS = 20000,
    POLL_MS = 10,
    /* The backends of a killed postmaster keep a new one out until they notice. */
    MAX_LAUNCHES = 10,
    RELAUNCH_MS = 200,
    /* Leaves an administrator's own restart time to finish. */
    CHECKS_BEFORE_RESTART = 3,
};

#define SOCKET_NAME "/.s.PGSQL.5432"

struct local_postgres {
    struct arena arena;
    struct data_dir dir;
    const char *socket_dir;
    const char *url;
    pid_t child; /* 0 if we did not start it, or it has exited */
    int checks_failed;
};

/* What postmaster.pid says. The pid is 0 if there is no such file. */
struct postmaster {
    pid_t pid;
    char socket_dir[PATH_MAX];
};

static struct postmaster read_postmaster(const char *folder)
{
    enum { SOCKET_DIR_LINE = 5 };
    struct postmaster postmaster = {0};
    char line[PATH_MAX];
    snprintf(line, sizeof line, "%s/postmaster.pid", folder);
    FILE *file = fopen(line, "re");
    if (!file)
        return postmaster;
    for (int number = 1; fgets(line, sizeof line, file); number++) {
        line[strcspn(line, "\n")] = '\0';
        if (number == 1)
            postmaster.pid = (pid_t)strtol(line, NULL, 10);
        if (number == SOCKET_DIR_LINE)
            memcpy(postmaster.socket_dir, line, sizeof line);
    }
    fclose(file);
    return postmaster;
}

static bool is_private_folder(const struct local_postgres *local, const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISDIR(status.st_mode) &&
           status.st_uid == local->dir.programs.uid && (status.st_mode & 077) == 0;
}

/* In the cluster's own folder, unless that path is too long for a socket or would need quoting. */
static enum error choose_socket_dir(struct local_postgres *local, struct problem *problem)
{
    const char *own = local->dir.cluster;
    local->socket_dir = own;
    if (strlen(own) + sizeof SOCKET_NAME <= sizeof((struct sockaddr_un){0}.sun_path) &&
        !strpbrk(own, ",\"'\\\n"))
        return OK;

    struct postmaster running = read_postmaster(local->dir.cluster);
    if (is_private_folder(local, running.socket_dir)) {
        local->socket_dir = arena_printf(&local->arena, "%s", running.socket_dir);
        return OK;
    }
    char *made = mkdtemp(arena_printf(&local->arena, "/tmp/botifarra-XXXXXX"));
    if (!made || chown(made, local->dir.programs.uid, local->dir.programs.gid) != 0)
        return fail(problem, ERROR_INTERNAL, "cannot make a folder in /tmp: %s", strerror(errno));
    local->socket_dir = made;
    return OK;
}

static void launch(struct local_postgres *local)
{
    char sockets[PATH_MAX];
    snprintf(sockets, sizeof sockets, "--unix_socket_directories=\"%s\"", local->socket_dir);
    /* A failed statement's detail can quote a journal entry, and so a seed. */
    const char *arguments[] = {"postgres",
                               "-D",
                               local->dir.cluster,
                               sockets,
                               "--port=5432",
                               "--listen_addresses=",
                               "--log_error_verbosity=terse",
                               "--log_checkpoints=off",
                               NULL};
    pid_t child = programs_spawn(&local->dir.programs, arguments, local->dir.log);
    local->child = child > 0 ? child : 0;
}

static bool child_is_running(struct local_postgres *local)
{
    if (local->child && waitpid(local->child, NULL, WNOHANG) != 0)
        local->child = 0;
    return local->child != 0;
}

/* PostgreSQL itself tells a stale postmaster.pid from a live one, so launching is always safe. */
static enum error wait_until_ready(struct local_postgres *local, struct problem *problem)
{
    int64_t until = clock_steady() + START_TIMEOUT_MS;
    int launches = 0;
    for (PGPing ping; (ping = PQping(local->url)) != PQPING_OK; clock_sleep(POLL_MS)) {
        bool absent = ping != PQPING_REJECT && !child_is_running(local);
        if (clock_steady() > until || (absent && launches == MAX_LAUNCHES))
            return data_dir_blame_log(&local->dir, "PostgreSQL did not start", problem);
        if (absent) {
            clock_sleep(launches++ ? RELAUNCH_MS : 0);
            launch(local);
        }
    }
    return OK;
}

static void release(struct local_postgres *local)
{
    if (local->socket_dir != local->dir.cluster && local->socket_dir)
        rmdir(local->socket_dir);
    if (local->dir.lock >= 0)
        close(local->dir.lock);
    arena_clear(&local->arena);
    free(local);
}

static const char *url_of(struct arena *arena, const char *socket_dir)
{
    return arena_printf(
        arena, "host='%s' port=5432 user=botifarra dbname=postgres connect_timeout=3", socket_dir);
}

const char *local_postgres_find_running(struct arena *arena, const char *data_dir)
{
    struct postmaster running = read_postmaster(arena_printf(arena, "%s/postgres", data_dir));
    const char *url = url_of(arena, running.socket_dir);
    return running.socket_dir[0] && PQping(url) == PQPING_OK ? url : NULL;
}

enum error local_postgres_check_exists(struct arena *arena, const char *data_dir,
                                       struct problem *problem)
{
    if (access(arena_printf(arena, "%s/postgres/PG_VERSION", data_dir), R_OK) == 0)
        return OK;
    if (errno == EACCES)
        return fail(problem, ERROR_FORBIDDEN,
                    "the data directory %s is another user's: run this as that user, or as root",
                    data_dir);
    return fail(
        problem, ERROR_NOT_FOUND,
        "there is no database in %s: give the server's --data-dir or BOTIFARRA_DATABASE_URL",
        data_dir);
}

struct local_postgres *local_postgres_start(const char *data_dir,
                                            struct local_postgres_options options,
                                            struct problem *problem)
{
    struct local_postgres *local = must_alloc(sizeof *local);
    if (!data_dir_open(&local->dir, data_dir, options.restoring, &local->arena, problem) &&
        !choose_socket_dir(local, problem)) {
        local->dir.programs.end_with_us = options.borrowed;
        local->url = url_of(&local->arena, local->socket_dir);
        if (!wait_until_ready(local, problem))
            return local;
    }
    fail(problem, ERROR_INTERNAL, "the data directory %s: %s", data_dir, problem->detail);
    release(local);
    return NULL;
}

bool local_postgres_was_replaced(const struct local_postgres *local)
{
    return local->dir.replaced;
}

const char *local_postgres_url(const struct local_postgres *local)
{
    return local->url;
}

void local_postgres_supervise(struct local_postgres *local)
{
    data_dir_trim_log(&local->dir);
    disk_measure(local->dir.cluster);
    pid_t pid = child_is_running(local) ? local->child : read_postmaster(local->dir.cluster).pid;
    local->checks_failed = pid > 0 && kill(pid, 0) == 0 ? 0 : local->checks_failed + 1;
    if (local->checks_failed < CHECKS_BEFORE_RESTART)
        return;
    log_event(LOG_WARNING, "restarting_postgresql", NULL);
    local->checks_failed = 0;
    launch(local);
}

void local_postgres_stop(struct local_postgres *local)
{
    if (!local)
        return;
    /* The pid in a stale file may be another process's by now; one that answers is PostgreSQL's. */
    pid_t pid = child_is_running(local) ? local->child : 0;
    if (!pid && PQping(local->url) != PQPING_NO_RESPONSE)
        pid = read_postmaster(local->dir.cluster).pid;
    if (pid > 0 && kill(pid, SIGINT) == 0) {
        int64_t until = clock_steady() + STOP_TIMEOUT_MS;
        while ((child_is_running(local) || read_postmaster(local->dir.cluster).pid == pid) &&
               clock_steady() < until)
            clock_sleep(POLL_MS);
    }
    release(local);
}
