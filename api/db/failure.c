#include "api/db/failure.h"

#include <string.h>

#include "api/base/log.h"
#include "api/base/memory.h"
#include "api/base/text.h"

/* Handlers insert without checking first, and the constraint that stops them is named here. */
static const struct {
    const char *constraint;
    enum error error;
    const char *detail;
} violations[] = {
    {"users_username_unique", ERROR_USERNAME_TAKEN, "username: somebody already has that name"},
};

static bool has_prefix(const char *state, const char *prefix)
{
    return strncmp(state, prefix, strlen(prefix)) == 0;
}

/* Connection, resources, an operator or a timeout, I/O, and a server that is read-only. */
static bool means_outage(const char *state)
{
    return has_prefix(state, "08") || has_prefix(state, "53") || has_prefix(state, "57") ||
           has_prefix(state, "58") || has_prefix(state, "55P03") || has_prefix(state, "25006");
}

enum error failure_explain(const PGresult *result, const char *statement, struct problem *problem)
{
    const char *state = PQresultErrorField(result, PG_DIAG_SQLSTATE);
    if (!state || means_outage(state))
        return fail(problem, ERROR_DATABASE_UNAVAILABLE, "the database is not answering");
    if (has_prefix(state, "40"))
        return fail(problem, ERROR_BUSY, "the request collided with another: send it again");

    const char *constraint = PQresultErrorField(result, PG_DIAG_CONSTRAINT_NAME);
    for (size_t i = 0; constraint && i < COUNT_OF(violations); i++) {
        if (strcmp(constraint, violations[i].constraint) == 0)
            return fail(problem, violations[i].error, "%s", violations[i].detail);
    }
    /* The message for bad data quotes the data. */
    const char *message =
        has_prefix(state, "22") ? "bad data" : PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
    log_event(LOG_ERROR, "statement_failed",
              json_pack("{ss ss so}", "statement", statement, "sqlstate", state, "detail",
                        text_json(message)));
    return fail(problem, ERROR_INTERNAL, "a query failed; the server's log says why");
}

enum error failure_quote(const PGresult *result, const PGconn *connection, struct problem *problem)
{
    const char *message = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
    if (!message)
        message = PQerrorMessage(connection);
    return fail(problem, ERROR_DATABASE_UNAVAILABLE, "%.*s", (int)strcspn(message, "\n"), message);
}
