/* What making a backup and restoring one share; private to this folder. */
#ifndef API_DB_BACKUP_COPYING_H
#define API_DB_BACKUP_COPYING_H

#include "api/db/db.h"

/* Lifts the connection's time limits, and has it write values as any other would read them. */
enum error copying_prepare(struct work *work);

/* Such as `COPY users (id, bio) TO STDOUT`, for a table's line in a backup. NULL on failure. */
const char *copying_command(struct work *work, const json_t *table, const char *direction);

#endif
