#include "api/cli/visit.h"

#include <stdlib.h>
#include <string.h>

#include "api/cli/commands.h"

/* How many arguments the flag at the start of `argv` takes up, with its value. */
static int length_of_flag(const struct flag *own, int argc, char **argv)
{
    bool is_switch = own && !*own->value;
    return !is_switch && !strchr(argv[0], '=') && argc > 1 ? 2 : 1;
}

/* They may come in any order. */
static enum error read_arguments(struct visit *visit, const struct visit_plan *plan, int argc,
                                 char **argv)
{
    struct problem *problem = &visit->work.problem;
    char **settings = arena_alloc(&visit->work.arena, (size_t)(argc + 1) * sizeof *settings);
    int setting_count = 0;
    int operands = 0;
    for (int i = 0; i < argc; i++) {
        if (strncmp(argv[i], "--", 2) != 0) {
            visit->operand = argv[i];
            /* Such as -f, or a shell's variable that was not set. */
            operands += !*argv[i] || (argv[i][0] == '-' && argv[i][1]) ? 2 : 1;
            continue;
        }
        const struct flag *own = plan->flags ? flags_find(plan->flags, argv[i]) : NULL;
        int count = length_of_flag(own, argc - i, argv + i);
        if (!own) {
            memcpy(settings + setting_count, argv + i, (size_t)count * sizeof *settings);
            setting_count += count;
        } else if (flags_read(plan->flags, plan->options, plan->command, count, argv + i,
                              problem)) {
            return problem->error;
        }
        i += count - 1;
    }
    if (settings_read(&visit->settings, setting_count, settings, problem))
        return problem->error;
    if (operands != (plan->operand != NULL))
        return fail(problem, ERROR_INVALID_REQUEST, "%s takes %s: see botifarra %s --help",
                    plan->command, plan->operand ? plan->operand : "only flags", plan->command);
    return OK;
}

int visit_main(const struct visit_plan *plan, int argc, char **argv)
{
    struct visit visit = {.options = plan->options};
    int status = read_arguments(&visit, plan, argc, argv) ? EXIT_USAGE
                 : plan->run(&visit)                      ? EXIT_FAILURE
                                                          : EXIT_SUCCESS;
    database_close(&visit.database, &visit.work);
    arena_clear(&visit.settings.arena);
    return status == EXIT_SUCCESS ? status : complain(&visit.work.problem, status);
}

enum error visit_open(struct visit *visit, enum database_use use)
{
    return database_open(&visit->database, &visit->settings, use, &visit->work);
}
