#include "api/db/failure.h"

#include <ctype.h>
#include <string.h>

#include "api/base/log.h"
#include "api/base/text.h"
#include "api/db/disk.h"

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

/*
 * Handlers insert without checking first. A constraint named <field>__<code> stands for the error
 * with that code, and the SQL function refuse() raises one with a detail of its own.
 */
static enum error explain_refusal(const PGresult *result, const char *state,
                                  struct problem *problem)
{
    const char *constraint = PQresultErrorField(result, PG_DIAG_CONSTRAINT_NAME);
    const char *mark = constraint ? strstr(constraint, "__") : NULL;
    enum error error = mark ? error_with_code(mark + 2) : OK;
    if (error && strcmp(state, "BT000") == 0)
        return fail(problem, error, "%s", PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY));
    if (error)
        return fail(problem, error, "%.*s: %c%s", (int)(mark - constraint), constraint,
                    tolower(*error_info(error)->title), error_info(error)->title + 1);
    if (strcmp(state, "23503") == 0)
        return fail(problem, ERROR_NOT_FOUND, "something that the request refers to is gone");
    return OK;
}

void failure_notice(const PGresult *result)
{
    const char *state = PQresultErrorField(result, PG_DIAG_SQLSTATE);
    if (state && strcmp(state, "53100") == 0)
        disk_note_refusal();
}

enum error failure_explain(const PGresult *result, const char *statement, struct problem *problem)
{
    failure_notice(result);
    const char *state = PQresultErrorField(result, PG_DIAG_SQLSTATE);
    if (!state || means_outage(state))
        return fail(problem, ERROR_DATABASE_UNAVAILABLE, "the database is not answering");
    if (has_prefix(state, "40"))
        return fail(problem, ERROR_BUSY, "the request collided with another: send it again");

    if (explain_refusal(result, state, problem))
        return problem->error;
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
    failure_notice(result);
    const char *message = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
    if (!message)
        message = PQerrorMessage(connection);
    const char *state = PQresultErrorField(result, PG_DIAG_SQLSTATE);
    bool collided = state && has_prefix(state, "40");
    return fail(problem, collided ? ERROR_BUSY : ERROR_DATABASE_UNAVAILABLE, "%.*s",
                (int)strcspn(message, "\n"), message);
}
