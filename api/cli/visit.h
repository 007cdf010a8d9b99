/* What the subcommands that visit a server's database share: their arguments, and their ending. */
#ifndef API_CLI_VISIT_H
#define API_CLI_VISIT_H

#include "api/cli/database.h"
#include "api/cli/flags.h"

struct visit {
    const char *operand;
    void *options;
    struct settings settings;
    struct database database;
    struct work work;
};

struct visit_plan {
    const char *command;
    const char *operand;      /* what the one argument that is no flag is, or NULL for none */
    const struct flag *flags; /* or NULL; they set `options`, and any other flag is serve's */
    void *options;
    enum error (*run)(struct visit *visit);
};

/* Reads the arguments, runs it, closes the database, and returns the exit status. */
int visit_main(const struct visit_plan *plan, int argc, char **argv);

enum error visit_open(struct visit *visit, enum database_use use);

#endif
