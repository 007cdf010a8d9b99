/* `botifarra backup`. */
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "api/cli/commands.h"
#include "api/cli/visit.h"
#include "api/db/backup.h"

/* Where the file is written until it is whole. */
static char draft[PATH_MAX];

void backup_help(void)
{
    puts("Usage: botifarra backup FILE [--FLAG VALUE]...\n\n"
         "Writes all the server's data, as it is at one moment, to FILE; with -, to standard\n"
         "output. Only you can read FILE, and an older one is replaced only by a whole backup.\n\n"
         "It finds the database as `botifarra serve` does, and works while that is running.");
}

static void abandon_draft(int number)
{
    unlink(draft);
    signal(number, SIG_DFL);
    raise(number);
}

/* Its mode is 0600. NULL on failure. */
static FILE *open_draft(const char *path)
{
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP};
    snprintf(draft, sizeof draft, "%s.partial-XXXXXX", path);
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (signal(endings[i], SIG_IGN) != SIG_IGN) /* as under nohup */
            signal(endings[i], abandon_draft);
    }
    int file = mkostemp(draft, O_CLOEXEC);
    return file < 0 ? NULL : fdopen(file, "w");
}

static bool put_in_place(FILE *stream, const char *path, struct arena *arena)
{
    if (fsync(fileno(stream)) != 0 || rename(draft, path) != 0)
        return false;
    int folder = open(dirname(arena_printf(arena, "%s", path)), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    return true;
}

/* 0 unless it is a backup. */
static json_int_t accounts_in(const char *path)
{
    struct work work = {0};
    struct backup_header header;
    struct backup_file file = {.stream = fopen(path, "re"), .work = &work};
    if (!file.stream)
        return 0;
    json_int_t accounts = backup_read_header(&file, &header) ? 0 : header.accounts;
    fclose(file.stream);
    arena_clear(&work.arena);
    return accounts;
}

static enum error fill_draft(struct work *work, FILE *stream, const char *path,
                             struct backup_header *header)
{
    if (backup_make(work, stream, header))
        return work->problem.error;
    /* Somebody on a new machine who types backup for restore would lose their only copy. */
    if (header->accounts == 0 && accounts_in(path) > 0)
        return fail(&work->problem, ERROR_INVALID_REQUEST,
                    "it is a backup that holds accounts, and the database has none: did you mean "
                    "botifarra restore?");
    if (!put_in_place(stream, path, &work->arena))
        return fail(&work->problem, ERROR_INTERNAL, "cannot write it: %s", strerror(errno));
    return OK;
}

static enum error write_file(struct visit *visit, const char *path)
{
    struct work *work = &visit->work;
    struct stat status;
    /* The rename would replace a link, or a device such as /dev/stdout. */
    if (lstat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return fail(&work->problem, ERROR_INVALID_REQUEST,
                    "it is a folder, a link or a device: name a file, or - for standard output");
    FILE *stream = open_draft(path);
    if (!stream)
        return fail(&work->problem, ERROR_INTERNAL, "cannot write in its folder: %s",
                    strerror(errno));
    struct backup_header header;
    if (fill_draft(work, stream, path, &header))
        unlink(draft);
    else
        printf("Backed up %s to %s (accounts: %lld).\n", database_describe(&visit->settings), path,
               (long long)header.accounts);
    fclose(stream);
    return work->problem.error;
}

static enum error run(struct visit *visit)
{
    struct problem *problem = &visit->work.problem;
    bool piped = strcmp(visit->operand, "-") == 0;
    if (piped && isatty(STDOUT_FILENO))
        return fail(problem, ERROR_INVALID_REQUEST,
                    "a backup holds secrets, and standard output is a terminal: name a file");
    if (visit_open(visit, DATABASE_VISIT))
        return problem->error;
    /* So that a closed pipe, or a limit on the file's size, is an error like any other. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    struct backup_header header;
    if (piped ? backup_make(&visit->work, stdout, &header) : write_file(visit, visit->operand))
        return fail(problem, problem->error, "no backup was made to %s: %s",
                    piped ? "standard output" : visit->operand, problem->detail);
    return OK;
}

int backup_main(int argc, char **argv)
{
    struct visit_plan plan = {.command = "backup", .operand = "one FILE", .run = run};
    return visit_main(&plan, argc, argv);
}
