/* A migrated PostgreSQL of a test program's own. */
#ifndef TESTS_UNIT_PRIVATE_DATABASE_H
#define TESTS_UNIT_PRIVATE_DATABASE_H

#include "api/db/db.h"

/* Gives the work a connection to it. NULL on failure, which has been printed. */
const struct db_target *private_database_start(struct work *work);

/* Returns 0 if nothing of it is left. */
int private_database_remove(struct work *work);

/* The last row that a statement gives, with tabs between its fields, or "". It must succeed. */
const char *last_row_of(struct work *work, const char *sql);

#endif
