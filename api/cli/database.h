/* Opening the database that the settings name, for the subcommands that need one. */
#ifndef API_CLI_DATABASE_H
#define API_CLI_DATABASE_H

#include "api/base/id.h"
#include "api/cli/settings.h"
#include "api/db/db.h"

struct database {
    struct local_postgres *local; /* NULL unless this process runs the private cluster */
    struct db_target target;
    struct id run; /* names this process to the others that use the database */
};

/* A visitor uses the private cluster of a server that is running, or else starts it for a while. */
enum database_use {
    DATABASE_SERVE,
    DATABASE_VISIT, /* one that Botifarra has used: a mistyped setting must not make another */
    DATABASE_VISIT_OR_CREATE,
    DATABASE_RESTORE, /* as that, and the only one that may replace a private cluster that is lost
                       */
};

/* Gives the work a connection. Even after a failure it must be closed. */
enum error database_open(struct database *database, struct settings *settings,
                         enum database_use use, struct work *work);

/* For a message: which one the settings name, with nothing of a URL. */
const char *database_describe(struct settings *settings);

void database_close(struct database *database, struct work *work);

#endif
