/* Bringing a database up to this version's schema. */
#ifndef API_DB_MIGRATE_H
#define API_DB_MIGRATE_H

#include "api/db/db.h"

/*
 * Applies the files of migrations/ that the database lacks, under a lock and in one transaction,
 * brings its functions up to date, and checks every statement against the result. A database that
 * this version cannot use is refused with the reason, and left as it was.
 */
enum error db_migrate(struct work *work);

/* Fails unless some version has migrated the database. */
enum error db_check_migrated(struct work *work);

/* That of this version's migration with this number, from 1. NULL if it has none. */
const char *migration_checksum(struct arena *arena, long long version);

/* The steps of db_migrate(), for a restore to use in its own transaction. */

/* Takes the lock, and gives the migrations that the database has. NULL on failure. */
const struct rows *migrations_lock(struct work *work);

enum error migrations_apply(struct work *work, int first, int last);

/* Applies the rest and the functions, and checks the statements. */
enum error migrations_finish(struct work *work, bool restoring);

#endif
