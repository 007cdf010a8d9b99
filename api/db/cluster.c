#include "api/db/cluster.h"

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
#include "api/db/data_dir.h"
#include "api/db/disk.h"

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

struct cluster {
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

static bool is_private_folder(const struct cluster *cluster, const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISDIR(status.st_mode) &&
           status.st_uid == cluster->dir.programs.uid && (status.st_mode & 077) == 0;
}

/* In the cluster's own folder, unless that path is too long for a socket or would need quoting. */
static enum error choose_socket_dir(struct cluster *cluster, struct problem *problem)
{
    const char *own = cluster->dir.cluster;
    cluster->socket_dir = own;
    if (strlen(own) + sizeof SOCKET_NAME <= sizeof((struct sockaddr_un){0}.sun_path) &&
        !strpbrk(own, ",\"'\\\n"))
        return OK;

    struct postmaster running = read_postmaster(cluster->dir.cluster);
    if (is_private_folder(cluster, running.socket_dir)) {
        cluster->socket_dir = arena_printf(&cluster->arena, "%s", running.socket_dir);
        return OK;
    }
    char *made = mkdtemp(arena_printf(&cluster->arena, "/tmp/botifarra-XXXXXX"));
    if (!made || chown(made, cluster->dir.programs.uid, cluster->dir.programs.gid) != 0)
        return fail(problem, ERROR_INTERNAL, "cannot make a folder in /tmp: %s", strerror(errno));
    cluster->socket_dir = made;
    return OK;
}

static void launch(struct cluster *cluster)
{
    char sockets[PATH_MAX];
    snprintf(sockets, sizeof sockets, "--unix_socket_directories=\"%s\"", cluster->socket_dir);
    /* A failed statement's detail can quote a journal entry, and so a seed. */
    const char *arguments[] = {"postgres",
                               "-D",
                               cluster->dir.cluster,
                               sockets,
                               "--port=5432",
                               "--listen_addresses=",
                               "--log_error_verbosity=terse",
                               "--log_checkpoints=off",
                               NULL};
    pid_t child = programs_spawn(&cluster->dir.programs, arguments, cluster->dir.log);
    cluster->child = child > 0 ? child : 0;
}

static bool child_is_running(struct cluster *cluster)
{
    if (cluster->child && waitpid(cluster->child, NULL, WNOHANG) != 0)
        cluster->child = 0;
    return cluster->child != 0;
}

/* PostgreSQL itself tells a stale postmaster.pid from a live one, so launching is always safe. */
static enum error wait_until_ready(struct cluster *cluster, struct problem *problem)
{
    int64_t until = clock_steady() + START_TIMEOUT_MS;
    int launches = 0;
    for (PGPing ping; (ping = PQping(cluster->url)) != PQPING_OK; clock_sleep(POLL_MS)) {
        bool absent = ping != PQPING_REJECT && !child_is_running(cluster);
        if (clock_steady() > until || (absent && launches == MAX_LAUNCHES))
            return data_dir_blame_log(&cluster->dir, "PostgreSQL did not start", problem);
        if (absent) {
            clock_sleep(launches++ ? RELAUNCH_MS : 0);
            launch(cluster);
        }
    }
    return OK;
}

static void release(struct cluster *cluster)
{
    if (cluster->socket_dir != cluster->dir.cluster && cluster->socket_dir)
        rmdir(cluster->socket_dir);
    if (cluster->dir.lock >= 0)
        close(cluster->dir.lock);
    arena_clear(&cluster->arena);
    free(cluster);
}

static const char *url_of(struct arena *arena, const char *socket_dir)
{
    return arena_printf(
        arena, "host='%s' port=5432 user=botifarra dbname=postgres connect_timeout=3", socket_dir);
}

const char *cluster_find_running(struct arena *arena, const char *data_dir)
{
    struct postmaster running = read_postmaster(arena_printf(arena, "%s/postgres", data_dir));
    const char *url = url_of(arena, running.socket_dir);
    return running.socket_dir[0] && PQping(url) == PQPING_OK ? url : NULL;
}

enum error cluster_check_exists(struct arena *arena, const char *data_dir, struct problem *problem)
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

struct cluster *cluster_start(const char *data_dir, struct cluster_options options,
                              struct problem *problem)
{
    struct cluster *cluster = must_alloc(sizeof *cluster);
    if (!data_dir_open(&cluster->dir, data_dir, options.restoring, &cluster->arena, problem) &&
        !choose_socket_dir(cluster, problem)) {
        cluster->dir.programs.end_with_us = options.borrowed;
        cluster->url = url_of(&cluster->arena, cluster->socket_dir);
        if (!wait_until_ready(cluster, problem))
            return cluster;
    }
    fail(problem, ERROR_INTERNAL, "the data directory %s: %s", data_dir, problem->detail);
    release(cluster);
    return NULL;
}

bool cluster_was_replaced(const struct cluster *cluster)
{
    return cluster->dir.replaced;
}

const char *cluster_url(const struct cluster *cluster)
{
    return cluster->url;
}

void cluster_supervise(struct cluster *cluster)
{
    data_dir_trim_log(&cluster->dir);
    disk_measure(cluster->dir.cluster);
    pid_t pid =
        child_is_running(cluster) ? cluster->child : read_postmaster(cluster->dir.cluster).pid;
    cluster->checks_failed = pid > 0 && kill(pid, 0) == 0 ? 0 : cluster->checks_failed + 1;
    if (cluster->checks_failed < CHECKS_BEFORE_RESTART)
        return;
    log_event(LOG_WARNING, "restarting_postgresql", NULL);
    cluster->checks_failed = 0;
    launch(cluster);
}

void cluster_stop(struct cluster *cluster)
{
    if (!cluster)
        return;
    /* The pid in a stale file may be another process's by now; one that answers is PostgreSQL's. */
    pid_t pid = child_is_running(cluster) ? cluster->child : 0;
    if (!pid && PQping(cluster->url) != PQPING_NO_RESPONSE)
        pid = read_postmaster(cluster->dir.cluster).pid;
    if (pid > 0 && kill(pid, SIGINT) == 0) {
        int64_t until = clock_steady() + STOP_TIMEOUT_MS;
        while ((child_is_running(cluster) || read_postmaster(cluster->dir.cluster).pid == pid) &&
               clock_steady() < until)
            clock_sleep(POLL_MS);
    }
    release(cluster);
}
