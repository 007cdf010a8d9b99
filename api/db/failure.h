/* What PostgreSQL's failures mean to a client; private to this folder. */
#ifndef API_DB_FAILURE_H
#define API_DB_FAILURE_H

#include <libpq-fe.h>

#include "api/base/error.h"

/* Notes a full disk. The two below do so too; this is for the last words of a lost connection. */
void failure_notice(const PGresult *result);

/* A NULL result is a lost connection. A fault of ours is logged under the statement's name. */
enum error failure_explain(const PGresult *result, const char *statement, struct problem *problem);

/* PostgreSQL's own words, on one line. Never its DETAIL, which can quote a row. A deadlock
 * is ERROR_BUSY. */
enum error failure_quote(const PGresult *result, const PGconn *connection, struct problem *problem);

#endif
