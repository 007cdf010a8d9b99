#include "api/db/local/data_dir.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "api/base/buffer.h"
#include "api/base/clock.h"
#include "api/base/log.h"
#include "api/base/memory.h"

enum { MAX_LOG_BYTES = 8 << 20, KEPT_LOG_BYTES = 1 << 20 };

static enum error fail_system(struct problem *problem, const char *what)
{
    return fail(problem, ERROR_INTERNAL, "cannot %s: %s", what, strerror(errno));
}

/* The folders that we make can be passed through, since the cluster may have another owner. */
static bool make_folders(char *path)
{
    for (char *end = path + 1;; end++) {
        char cut = *end;
        if (cut != '/' && cut != '\0')
            continue;
        *end = '\0';
        bool there = mkdir(path, 0755) == 0 ? chmod(path, 0755) == 0 : errno == EEXIST;
        *end = cut;
        if (!there || !cut)
            return there;
    }
}

/* What root makes in another user's folder is that user's, or their server could not open it. */
static void make_file(const struct data_dir *dir, const char *path)
{
    struct stat folder;
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (file < 0)
        return;
    if (geteuid() == 0 && stat(dir->path, &folder) == 0 &&
        fchown(file, folder.st_uid, folder.st_gid) != 0)
        log_detail(LOG_WARNING, "owner_not_set", path);
    close(file);
}

static enum error take_lock(struct data_dir *dir, struct arena *arena, struct problem *problem)
{
    const char *path = arena_printf(arena, "%s/lock", dir->path);
    make_file(dir, path);
    make_file(dir, dir->log);
    dir->lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0600);
    if (dir->lock < 0)
        return fail_system(problem, "write in it");
    /* A server that has just been killed takes a moment to let go. */
    for (int tries = 0; tries < 20; tries++) {
        if (flock(dir->lock, LOCK_EX | LOCK_NB) == 0)
            return OK;
        clock_sleep(25);
    }
    return fail(problem, ERROR_INTERNAL,
                "it is locked: another Botifarra server or command is using it");
}

/* 0 if there is no cluster. */
static int cluster_major(const struct data_dir *dir, struct arena *arena)
{
    char text[16] = "";
    FILE *file = fopen(arena_printf(arena, "%s/PG_VERSION", dir->cluster), "re");
    if (!file)
        return 0;
    bool read = fgets(text, sizeof text, file);
    fclose(file);
    return read ? (int)strtol(text, NULL, 10) : 0;
}

/* With flock, since a service manager may have started the server again meanwhile. */
static const char *upgrade_command(const struct data_dir *dir, int major, struct arena *arena)
{
    struct buffer quoted = {0};
    for (const char *c = dir->path; *c; c++)
        buffer_append(&quoted, *c == '\'' ? "'\\''" : c, *c == '\'' ? 4 : 1);
    return arena_printf(arena,
                        "cd '%s' && botifarra backup upgrade.backup --data-dir . && "
                        "flock -n lock mv -T postgres postgres-%d && "
                        "botifarra restore upgrade.backup --data-dir .",
                        (char *)arena_own(arena, quoted.data, free), major);
}

/* Only its own major version can read a cluster. */
static enum error find_programs(struct data_dir *dir, struct arena *arena, struct problem *problem)
{
    struct programs newest;
    if (!programs_find(&newest, 0, arena))
        return fail(problem, ERROR_INTERNAL,
                    "PostgreSQL is not installed: install it, or set BOTIFARRA_DATABASE_URL");
    int major = cluster_major(dir, arena);
    if (!programs_find(&dir->programs, major, arena))
        return fail(
            problem, ERROR_INTERNAL,
            "PostgreSQL %d made it, and this machine has %d. It has not been touched. To "
            "upgrade it: (1) install postgresql-%d as well, from apt.postgresql.org, or put "
            "any build of %d on the PATH; (2) with the server stopped, run: %s",
            major, newest.major, major, major, upgrade_command(dir, major, arena));
    if (major && major < newest.major)
        log_detail(LOG_WARNING, "old_postgresql",
                   arena_printf(arena,
                                "the private cluster needs PostgreSQL %d. To move it to %d, stop "
                                "the server and run: %s",
                                major, newest.major, upgrade_command(dir, major, arena)));
    return OK;
}

/* The cluster's owner; a new one's is the folder's, if that is somebody with an account. */
static uid_t find_owner(const struct data_dir *dir)
{
    struct stat status;
    if (stat(dir->cluster, &status) == 0)
        return status.st_uid;
    return stat(dir->path, &status) == 0 && getpwuid(status.st_uid) ? status.st_uid : 0;
}

static enum error let_user_in(const struct data_dir *dir, struct problem *problem)
{
    struct stat status;
    if (stat(dir->path, &status) == 0 && status.st_uid != dir->programs.uid)
        chmod(dir->path, (status.st_mode & 07777) | S_IXOTH);
    if (programs_can_reach(&dir->programs, dir->path))
        return OK;
    return fail(problem, ERROR_INTERNAL,
                "PostgreSQL runs as %s, who cannot reach it: choose a folder such as "
                "/var/lib/botifarra, or chmod o+x those above it",
                dir->programs.user);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

/* Built aside and then renamed, so a start that is killed half-way leaves no half of a cluster. */
static enum error create_cluster(const struct data_dir *dir, struct arena *arena,
                                 struct problem *problem)
{
    const char *draft = arena_printf(arena, "%s.new", dir->cluster);
    nftw(draft, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    if (mkdir(draft, 0700) != 0 || lchown(draft, dir->programs.uid, dir->programs.gid) != 0)
        return fail_system(problem, "make the cluster's folder");

    /* Trust is safe: its only socket is in a folder that no other user can enter. */
    const char *arguments[] = {"initdb",
                               "--pgdata",
                               draft,
                               "--username=botifarra",
                               "--auth=trust",
                               "--encoding=UTF8",
                               "--locale=C",
                               "--data-checksums",
                               NULL};
    pid_t child = programs_spawn(&dir->programs, arguments, dir->log);
    int status;
    if (child < 0 || waitpid(child, &status, 0) != child || status != 0)
        return data_dir_blame_log(dir, "initdb failed", problem);
    if (rename(draft, dir->cluster) != 0)
        return fail_system(problem, "put the new cluster in its place");

    int folder = open(dir->path, O_RDONLY | O_CLOEXEC);
    fsync(folder);
    close(folder);
    return OK;
}

static const char *path_in(const struct data_dir *dir, const char *name, struct arena *arena)
{
    return arena_printf(arena, "%s/%s", dir->path, name);
}

static bool holds(const struct data_dir *dir, const char *name, struct arena *arena)
{
    return access(path_in(dir, name, arena), F_OK) == 0;
}

/*
 * 1.0.0 left no mark, but a lock and a log. A first start that failed has left its draft of the
 * cluster too, or has written nothing in the log.
 */
static bool has_held_cluster(const struct data_dir *dir, struct arena *arena)
{
    if (holds(dir, "has-database", arena) || holds(dir, "lost-database", arena))
        return true;
    struct stat log;
    bool used = stat(dir->log, &log) == 0 ? log.st_size > 0 : holds(dir, "lock", arena);
    return used && !holds(dir, "postgres.new", arena);
}

static enum error provide_cluster(struct data_dir *dir, bool held, struct arena *arena,
                                  struct problem *problem)
{
    if (!holds(dir, "postgres", arena)) {
        if (held)
            make_file(dir, path_in(dir, "lost-database", arena));
        if (create_cluster(dir, arena, problem))
            return problem->error;
    }
    make_file(dir, path_in(dir, "has-database", arena));
    dir->replaced = holds(dir, "lost-database", arena);
    return OK;
}

enum error data_dir_open(struct data_dir *dir, const char *path, bool restoring,
                         struct arena *arena, struct problem *problem)
{
    *dir = (struct data_dir){.lock = -1};
    if (!make_folders(arena_printf(arena, "%s", path)))
        return fail_system(problem, "make it");
    dir->path = arena_own(arena, realpath(path, NULL), free);
    if (!dir->path)
        return fail_system(problem, "open it");
    dir->cluster = arena_printf(arena, "%s/postgres", dir->path);
    dir->log = arena_printf(arena, "%s/postgres.log", dir->path);
    bool held = has_held_cluster(dir, arena);
    if (held && !restoring && access(dir->cluster, F_OK) != 0 && errno == ENOENT)
        return fail(problem, ERROR_NOT_FOUND,
                    "it has held a database, whose folder postgres is gone: put that back, or "
                    "restore a backup. To begin again with no data, empty the directory");
    if (find_programs(dir, arena, problem) || take_lock(dir, arena, problem) ||
        programs_choose_user(&dir->programs, find_owner(dir), arena, problem) ||
        let_user_in(dir, problem))
        return problem->error;
    return provide_cluster(dir, held, arena, problem);
}

/* Any client can add to it, since it has each refusal. PostgreSQL appends, so it needs no telling.
 */
void data_dir_trim_log(const struct data_dir *dir)
{
    int log = open(dir->log, O_RDWR | O_APPEND | O_CLOEXEC | O_NOFOLLOW);
    if (log < 0)
        return;
    off_t size = lseek(log, 0, SEEK_END);
    if (size > MAX_LOG_BYTES) {
        char *end = must_alloc(KEPT_LOG_BYTES);
        ssize_t length = pread(log, end, KEPT_LOG_BYTES, size - KEPT_LOG_BYTES);
        if (length < 0 || ftruncate(log, 0) != 0 || write(log, end, (size_t)length) != length)
            log_detail(LOG_WARNING, "log_not_trimmed", dir->log);
        free(end);
    }
    close(log);
}

enum error data_dir_blame_log(const struct data_dir *dir, const char *what, struct problem *problem)
{
    char line[256];
    char complaint[sizeof line] = "";
    FILE *log = fopen(dir->log, "re");
    if (log) {
        fseek(log, -2048, SEEK_END);
        while (fgets(line, sizeof line, log)) {
            if (strstr(line, "FATAL") || strstr(line, "PANIC") || strstr(line, "error"))
                snprintf(complaint, sizeof complaint, ": %.*s", (int)strcspn(line, "\n"), line);
        }
        fclose(log);
    }
    return fail(problem, ERROR_INTERNAL, "%s (see postgres.log in it)%s", what, complaint);
}
