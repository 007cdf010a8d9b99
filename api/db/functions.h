/*
 * The SQL functions and views, whose current texts are the files of migrations/functions/. Each
 * call runs in the migrations' transaction. `files` is `assets`, except in tests.
 */
#ifndef API_DB_FUNCTIONS_H
#define API_DB_FUNCTIONS_H

#include "api/base/assets.h"
#include "api/db/db.h"

/*
 * Makes the database's functions and views those of the files, and drops any other of ours. It
 * leaves alone those of a later version, unless the schema has just been `migrated`.
 */
enum error functions_update(struct work *work, const struct asset *files, bool migrated);

/*
 * Defines the functions that a migration names on its lines "-- Needs: one other", before it runs.
 * A text in migrations/retired/, under the migration's `name`, comes before the current one.
 */
enum error functions_provide(struct work *work, const struct asset *files, const char *name,
                             const char *migration);

#endif
