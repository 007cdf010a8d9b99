/* Opening the database that the settings name, for the subcommands that need one. */
#ifndef API_CLI_DATABASE_H
#define API_CLI_DATABASE_H

#include "api/base/id.h"
#include "api/cli/settings.h"
#include "api/db/db.h"

struct database {
    struct cluster *cluster; /* NULL unless this process runs the private cluster */
    struct db_target target;
    struct id run; /* names this process to the others that use the database */
};

/*
 * Gives the work a connection. A `visitor` uses the private cluster of a server that is running,
 * and starts it only if there is none. Even after a failure it must be closed.
 */
enum error database_open(struct database *database, struct settings *settings, bool visitor,
                         struct work *work);

void database_close(struct database *database, struct work *work);

#endif
