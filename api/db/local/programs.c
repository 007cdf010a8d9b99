#include "api/db/local/programs.h"

#include <fcntl.h>
#include <glob.h>
#include <grp.h>
#include <limits.h>
#include <pwd.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "api/base/text.h"

/* Distributions keep each major version in a folder of its own, off the PATH. */
static const char versioned_folders[] = "/usr/{lib/postgresql/,pgsql-}[0-9]*/bin/initdb";

/* None of our environment: it has secrets, and PGPORT and its like would steer them. */
static const char *const environment[] = {"PATH=/usr/bin:/bin", "LC_ALL=C", "TZ=UTC", NULL};

static const char *find_versioned(int *major, struct arena *arena)
{
    const char *best = NULL;
    int wanted = *major;
    glob_t found;
    if (glob(versioned_folders, GLOB_BRACE, NULL, &found) != 0)
        return NULL;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        int its_major = (int)strtol(strpbrk(path, "0123456789"), NULL, 10);
        if (wanted ? its_major == wanted : its_major > *major) {
            best = arena_text(arena, path, strlen(path) - strlen("/initdb"));
            *major = its_major;
        }
    }
    globfree(&found);
    return best;
}

/* From "initdb (PostgreSQL) 15.4". 0 if it does not run. */
static int ask_major(const char *initdb)
{
    int ends[2];
    if (access(initdb, X_OK) != 0 || pipe2(ends, O_CLOEXEC) != 0)
        return 0;
    pid_t child = fork();
    if (child == 0) {
        if (dup2(ends[1], STDOUT_FILENO) >= 0 && dup2(ends[1], STDERR_FILENO) >= 0)
            execle(initdb, initdb, "--version", NULL, environment);
        _exit(EXIT_FAILURE);
    }
    close(ends[1]);
    char answer[256] = "";
    bool answered = child > 0 && waitpid(child, NULL, 0) == child &&
                    read(ends[0], answer, sizeof answer - 1) > 0;
    close(ends[0]);
    const char *version = answered ? strstr(answer, "(PostgreSQL) ") : NULL;
    return version ? (int)strtol(strchr(version, ' '), NULL, 10) : 0;
}

static const char *find_on_path(int *major, struct arena *arena)
{
    const char *path = getenv("PATH");
    for (char **folder = text_split(arena, path ? path : "", ":"); *folder; folder++) {
        int its_major = **folder == '/' ? ask_major(arena_printf(arena, "%s/initdb", *folder)) : 0;
        if (its_major && (!*major || its_major == *major)) {
            *major = its_major;
            return *folder;
        }
    }
    return NULL;
}

bool programs_find(struct programs *programs, int major, struct arena *arena)
{
    programs->major = major;
    programs->folder = find_versioned(&programs->major, arena);
    if (!programs->folder)
        programs->folder = find_on_path(&programs->major, arena);
    return programs->folder != NULL;
}

enum error programs_choose_user(struct programs *programs, uid_t owner, struct arena *arena,
                                struct problem *problem)
{
    if (geteuid() != 0) {
        programs->user = "this user";
        programs->uid = geteuid();
        programs->gid = getegid();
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
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", programs->folder, arguments[0]);
    const char *argv[32] = {path};
    for (size_t i = 1; arguments[i] && i + 1 < sizeof argv / sizeof *argv; i++)
        argv[i] = arguments[i];

    int input = open("/dev/null", O_RDONLY | O_CLOEXEC);
    int output = open(log_path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | O_NOFOLLOW, 0600);
    pid_t child = input >= 0 && output >= 0 ? fork() : -1;
    if (child == 0) {
        /* In this order, since a change of user clears the signal. */
        if (detach(input, output) && become_user(programs) &&
            (!programs->end_with_us || prctl(PR_SET_PDEATHSIG, SIGINT) == 0))
            execve(path, (char *const *)argv, (char *const *)environment);
        _exit(EXIT_FAILURE);
    }
    close(input);
    close(output);
    return child;
}
