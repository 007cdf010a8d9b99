#include "api/db/programs.h"

#include <fcntl.h>
#include <glob.h>
#include <grp.h>
#include <limits.h>
#include <pwd.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "api/base/text.h"

/* Distributions keep each major version in a folder of its own, off the PATH. */
static const char versioned_folders[] = "/usr/{lib/postgresql/,pgsql-}[0-9]*/bin/initdb";

static const char *find_versioned(int major, struct arena *arena)
{
    const char *best = NULL;
    long best_major = 0;
    glob_t found;
    if (glob(versioned_folders, GLOB_BRACE, NULL, &found) != 0)
        return NULL;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        long its_major = strtol(strpbrk(path, "0123456789"), NULL, 10);
        if (major ? its_major == major : its_major > best_major) {
            best = arena_text(arena, path, strlen(path) - strlen("/initdb"));
            best_major = its_major;
        }
    }
    globfree(&found);
    return best;
}

static const char *find_on_path(struct arena *arena)
{
    const char *path = getenv("PATH");
    for (char **folder = text_split(arena, path ? path : "", ":"); *folder; folder++) {
        if (access(arena_printf(arena, "%s/initdb", *folder), X_OK) == 0)
            return *folder;
    }
    return NULL;
}

enum error programs_find(struct programs *programs, int major, struct arena *arena,
                         struct problem *problem)
{
    programs->folder = find_versioned(major, arena);
    if (!programs->folder)
        programs->folder = find_on_path(arena);
    if (programs->folder)
        return OK;
    if (major)
        return fail(problem, ERROR_INTERNAL,
                    "it was made by PostgreSQL %d, which is not installed: install postgresql-%d",
                    major, major);
    return fail(problem, ERROR_INTERNAL,
                "PostgreSQL is not installed: install it, or set BOTIFARRA_DATABASE_URL");
}

enum error programs_choose_user(struct programs *programs, uid_t owner, struct arena *arena,
                                struct problem *problem)
{
    if (geteuid() != 0) {
        *programs = (struct programs){programs->folder, "this user", geteuid(), getegid()};
        return OK;
    }
    const struct passwd *user = owner ? getpwuid(owner) : getpwnam("postgres");
    if (!user && !owner)
        user = getpwnam("nobody");
    if (!user)
        return fail(problem, ERROR_INTERNAL, "there is no user but root to run PostgreSQL as");
    programs->user = arena_printf(arena, "the user %s", user->pw_name);
    programs->uid = user->pw_uid;
    programs->gid = user->pw_gid;
    return OK;
}

/* In a child of a threaded process, so only system calls. */
static bool become_user(const struct programs *programs)
{
    return geteuid() == programs->uid || (setgroups(1, &programs->gid) == 0 &&
                                          setgid(programs->gid) == 0 && setuid(programs->uid) == 0);
}

bool programs_can_reach(const struct programs *programs, const char *path)
{
    pid_t child = fork();
    if (child == 0)
        _exit(become_user(programs) && chdir(path) == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
    int status;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

static bool detach(int input, int output)
{
    sigset_t none;
    sigemptyset(&none);
    if (setsid() < 0 || chdir("/") != 0 || sigprocmask(SIG_SETMASK, &none, NULL) != 0 ||
        dup2(input, STDIN_FILENO) < 0 || dup2(output, STDOUT_FILENO) < 0 ||
        dup2(output, STDERR_FILENO) < 0)
        return false;
    /* It must not hold our port, a client's socket, or a pipe that our parent is waiting on. */
    closefrom(STDERR_FILENO + 1);
    return true;
}

pid_t programs_spawn(const struct programs *programs, const char *const *arguments,
                     const char *log_path)
{
    /* None of our environment: it has secrets, and PGPORT and its like would steer them. */
    static const char *const environment[] = {"PATH=/usr/bin:/bin", "LC_ALL=C", "TZ=UTC", NULL};
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", programs->folder, arguments[0]);
    const char *argv[32] = {path};
    for (size_t i = 1; arguments[i] && i + 1 < sizeof argv / sizeof *argv; i++)
        argv[i] = arguments[i];

    int input = open("/dev/null", O_RDONLY | O_CLOEXEC);
    int output = open(log_path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | O_NOFOLLOW, 0600);
    pid_t child = input >= 0 && output >= 0 ? fork() : -1;
    if (child == 0) {
        if (detach(input, output) && become_user(programs))
            execve(path, (char *const *)argv, (char *const *)environment);
        _exit(EXIT_FAILURE);
    }
    close(input);
    close(output);
    return child;
}
