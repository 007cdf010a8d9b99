/* `botifarra backup`. */
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "api/cli/backup/rotation.h"
#include "api/cli/backup/writer.h"
#include "api/cli/commands.h"
#include "api/db/backup/backup.h"

struct options {
    int32_t keep;
};

static const struct flag flags[] = {
    {"keep", "DAYS", "Add today's backup to FOLDER, and keep this many daily ones there",
     offsetof(struct options, keep), FLAG_NUMBER, 1, 99999},
    {0},
};

void backup_help(void)
{
    puts("Usage: botifarra backup FILE [--FLAG VALUE]...\n"
         "       botifarra backup FOLDER --keep DAYS [--FLAG VALUE]...\n\n"
         "Writes all the server's data, as it is at one moment, to FILE; with -, to standard\n"
         "output. Only you can read FILE. An older backup is replaced only by a whole one of the\n"
         "same database.\n\n"
         "It finds the database as `botifarra serve` does, and works while that is running.\n");
    flags_print(flags);
}

static enum error write_to_output(struct work *work)
{
    /* A shell's > makes a file that anybody can read. */
    struct stat status;
    if (fstat(STDOUT_FILENO, &status) == 0 && S_ISREG(status.st_mode))
        fchmod(STDOUT_FILENO, status.st_mode & S_IRWXU);
    struct backup_label label;
    return backup_make(work, stdout, &label);
}

static enum error run(struct visit *visit)
{
    struct problem *problem = &visit->work.problem;
    const struct options *options = visit->options;
    bool piped = strcmp(visit->operand, "-") == 0;
    if (piped && isatty(STDOUT_FILENO))
        return fail(problem, ERROR_INVALID_REQUEST,
                    "a backup holds secrets, and standard output is a terminal: name a file");
    if (visit_open(visit, DATABASE_VISIT))
        return problem->error;
    /* So that a closed pipe, or a limit on the file's size, is an error like any other. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    if (options->keep)
        return backup_rotate(visit, visit->operand, options->keep);
    if (piped ? write_to_output(&visit->work) : backup_to_file(visit, visit->operand))
        return fail(problem, problem->error, "no backup was made to %s: %s",
                    piped ? "standard output" : visit->operand, problem->detail);
    return OK;
}

int backup_main(int argc, char **argv)
{
    struct options options = {0};
    return visit_main(&(struct visit_plan){"backup", "one FILE", flags, &options, run}, argc, argv);
}
