#include "api/cli/visit.h"

#include <stdlib.h>

#include "api/cli/commands.h"

/* Not such as -f, or a shell's variable that was not set. */
static bool is_operand(const char *typed)
{
    return *typed && (typed[0] != '-' || !typed[1]);
}

static enum error read_plan(struct visit *visit, const struct visit_plan *plan, int argc,
                            char **argv)
{
    struct problem *problem = &visit->work.problem;
    struct command_line line = {plan->command, plan->flags, plan->options, .takes_operands = true};
    if (settings_read(&visit->settings, &line, argc, argv, problem))
        return problem->error;
    visit->operand = line.operand;
    if (line.operand_count != (plan->operand != NULL) ||
        (line.operand && !is_operand(line.operand)))
        return fail(problem, ERROR_INVALID_REQUEST, "%s takes %s: see botifarra %s --help",
                    plan->command, plan->operand ? plan->operand : "only flags", plan->command);
    return OK;
}

int visit_main(const struct visit_plan *plan, int argc, char **argv)
{
    struct visit visit = {.options = plan->options};
    int status = read_plan(&visit, plan, argc, argv) ? EXIT_USAGE
                 : plan->run(&visit)                 ? EXIT_FAILURE
                                                     : EXIT_SUCCESS;
    database_close(&visit.database, &visit.work);
    arena_clear(&visit.settings.arena);
    return status == EXIT_SUCCESS ? status : complain(&visit.work.problem, status);
}

enum error visit_open(struct visit *visit, enum database_use use)
{
    return database_open(&visit->database, &visit->settings, use, &visit->work);
}
