/* Bringing a database up to this version's schema. */
#ifndef API_DB_MIGRATE_H
#define API_DB_MIGRATE_H

#include "api/db/db.h"

/*
 * Applies the files of migrations/ that the database lacks, under a lock and in one transaction,
 * and checks every statement against the result. A database that this version cannot use is
 * refused with the reason, and left as it was.
 */
enum error db_migrate(struct work *work);

#endif
