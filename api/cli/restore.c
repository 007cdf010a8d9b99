/* `botifarra restore`. */
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "api/cli/commands.h"
#include "api/cli/visit.h"
#include "api/db/backup/backup.h"

struct options {
    int32_t replace;
    int32_t check;
};

static const struct flag switches[] = {
    {"replace", "", "Discard the data that the database holds", offsetof(struct options, replace),
     FLAG_SWITCH, 0, 0},
    {"check", "", "Only say whether FILE is whole, and use no database",
     offsetof(struct options, check), FLAG_SWITCH, 0, 0},
    {0},
};

void restore_help(void)
{
    puts(
        "Usage: botifarra restore FILE [--replace] [--check] [--FLAG VALUE]...\n\n"
        "Puts back all the data of a FILE that `botifarra backup` made, or else changes nothing.\n"
        "With -, it reads standard input. Every node must be stopped.\n\n"
        "It finds the database as `botifarra serve` does, and creates a private one if need be.\n");
    flags_print(switches);
}

static void close_stream(void *stream)
{
    fclose(stream);
}

/*
 * The whole file is checked before the database is touched, so a pipe is copied aside. Gives what
 * to read it from again, or NULL on failure.
 */
static FILE *open_checked(struct visit *visit, struct backup_header *header)
{
    struct work *work = &visit->work;
    const struct options *options = visit->options;
    FILE *stream = strcmp(visit->operand, "-") == 0
                       ? stdin
                       : arena_own(&work->arena, fopen(visit->operand, "re"), close_stream);
    if (!stream || isatty(fileno(stream))) {
        fail(&work->problem, ERROR_NOT_FOUND, "%s", stream ? "it is a terminal" : strerror(errno));
        return NULL;
    }
    bool needs_copy = !options->check && ftell(stream) != 0;
    FILE *again = needs_copy ? arena_own(&work->arena, tmpfile(), close_stream) : stream;
    if (again && backup_check(work, stream, needs_copy ? again : NULL, header))
        return NULL;
    if (again && (options->check || fseek(again, 0, SEEK_SET) == 0))
        return again;
    fail(&work->problem, ERROR_INTERNAL, "cannot make a temporary copy of it: %s", strerror(errno));
    return NULL;
}

static enum error run(struct visit *visit)
{
    struct problem *problem = &visit->work.problem;
    const struct options *options = visit->options;
    struct backup_header header;
    FILE *stream = open_checked(visit, &header);
    if (!stream)
        return fail(problem, problem->error, "cannot restore %s: %s",
                    strcmp(visit->operand, "-") == 0 ? "standard input" : visit->operand,
                    problem->detail);
    if (options->check) {
        printf("The backup of %s is whole (accounts: %lld).\n", header.made_at,
               (long long)header.accounts);
        return OK;
    }
    if (visit_open(visit, DATABASE_RESTORE) ||
        backup_restore(&visit->work, stream, options->replace))
        return fail(problem, problem->error, "nothing was restored: %s", problem->detail);
    printf("Restored the backup of %s to %s (accounts: %lld).\n", header.made_at,
           database_describe(&visit->settings), (long long)header.accounts);
    puts(
        "Accounts that were deleted since then are back: delete them again. Later bans, logouts\n"
        "and changes of password are undone too. The backup's signing keys are discarded, and the\n"
        "server draws a new one.");
    return OK;
}

int restore_main(int argc, char **argv)
{
    struct options options = {0};
    return visit_main(&(struct visit_plan){"restore", "one FILE", switches, &options, run}, argc,
                      argv);
}
