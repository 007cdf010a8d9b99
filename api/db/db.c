#include "api/db/db.h"

#include <errno.h>
#include <libpq-fe.h>
#include <openssl/ssl.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/clock.h"
#include "api/db/failure.h"

/* The server gives up on a statement first. Our own limit is for a server that has frozen. */
enum { REPLY_TIMEOUT_MS = 6000 };

static const char session_setup[] =
    "SET statement_timeout = '5s'; SET idle_in_transaction_session_timeout = '30s';"
    /* Only BOTIFARRA_TIME_ZONE says when a day begins, and never the database's default. */
    "SET TimeZone = UTC; SET jit = off; SET default_transaction_isolation = 'read committed';"
    /* So that the server notices a client whose machine has gone, and lets go of its locks. */
    "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3;"
    /* "Stored, then told" needs commits that reach the disk, whatever the server's default. */
    "SELECT set_config('synchronous_commit', 'on', false)"
    " WHERE current_setting('synchronous_commit') = 'off'";

struct db {
    const struct db_target *target;
    const char *setup;
    PGconn *connection;
    bool transactional;
    bool in_transaction;
    bool prepared[STATEMENT_COUNT];
};

static atomic_int dbs;

int db_count(void)
{
    return dbs;
}

bool db_url_is_valid(const char *url)
{
    PQconninfoOption *options = PQconninfoParse(url, NULL);
    bool valid = options != NULL;
    /* An @ left in a password makes the rest of it part of the host, which errors quote. */
    for (const PQconninfoOption *option = options; option && option->keyword; option++) {
        if (strcmp(option->keyword, "host") == 0 && option->val && option->val[0] != '/' &&
            strchr(option->val, '@'))
            valid = false;
    }
    PQconninfoFree(options);
    return valid;
}

struct db *db_new(const struct db_target *target, const char *setup)
{
    struct db *db = must_alloc(sizeof *db);
    db->target = target;
    db->setup = setup;
    dbs++;
    return db;
}

static void disconnect(struct db *db)
{
    PQfinish(db->connection);
    db->connection = NULL;
    memset(db->prepared, 0, sizeof db->prepared);
}

void db_free(struct db *db)
{
    if (!db)
        return;
    disconnect(db);
    dbs--;
    free(db);
}

/* OpenSSL reads a whole record, and keeps from poll() whatever libpq had no room for. */
static bool has_decrypted_input(const struct db *db)
{
    const SSL *tls = PQsslStruct(db->connection, "OpenSSL");
    return tls && SSL_pending(tls) > 0;
}

/* `events` has POLLIN, and perhaps more. */
static bool wait_for_socket(const struct db *db, short events, int64_t timeout)
{
    if (has_decrypted_input(db))
        return true;
    struct pollfd socket = {.fd = PQsocket(db->connection), .events = events};
    int ready;
    do {
        ready = poll(&socket, 1, timeout > 0 ? (int)timeout : 0);
    } while (ready < 0 && errno == EINTR);
    return ready > 0;
}

/* Sends what is buffered and reads until a result is whole. */
static bool wait_for_result(struct db *db, int64_t until)
{
    int unsent;
    while ((unsent = PQflush(db->connection)) > 0 || (unsent == 0 && PQisBusy(db->connection))) {
        if (!wait_for_socket(db, unsent ? POLLIN | POLLOUT : POLLIN, until - clock_steady()) ||
            !PQconsumeInput(db->connection))
            return false;
    }
    return unsent == 0;
}

/* The last result of what was just sent. NULL, and disconnected, if none came in time. */
static PGresult *finish(struct db *db, bool sent)
{
    int64_t until = clock_steady() + REPLY_TIMEOUT_MS;
    PGresult *last = NULL;
    while (sent && wait_for_result(db, until)) {
        PGresult *next = PQgetResult(db->connection);
        if (!next)
            return last;
        failure_notice(next);
        PQclear(last);
        last = next;
    }
    PQclear(last);
    disconnect(db);
    return NULL;
}

static bool succeeded(const PGresult *result)
{
    return PQresultStatus(result) == PGRES_COMMAND_OK || PQresultStatus(result) == PGRES_TUPLES_OK;
}

/* For a command whose result says only whether it worked. */
static enum error settle(struct db *db, bool sent, const char *name, struct problem *problem)
{
    PGresult *result = finish(db, sent);
    enum error error = succeeded(result) ? OK : failure_explain(result, name, problem);
    PQclear(result);
    return error;
}

static enum error command(struct db *db, const char *sql, struct problem *problem)
{
    return settle(db, PQsendQuery(db->connection, sql), sql, problem);
}

static void ignore_notice(void *context, const char *message)
{
    (void)context;
    (void)message;
}

/*
 * libpq prints the warnings that come while it connects on standard error, which is the log's. So
 * the connection is begun, silenced and begun again: finishing the first attempt by polling would
 * lose connect_timeout, and with it the move to a URL's next host.
 */
static PGconn *connect_quietly(const char *const *keywords, const char *const *values)
{
    PGconn *connection = PQconnectStartParams(keywords, values, true);
    if (PQstatus(connection) == CONNECTION_BAD)
        return connection;
    PQsetNoticeProcessor(connection, ignore_notice, NULL);
    PQreset(connection);
    return connection;
}

static enum error open_connection(struct db *db, struct problem *problem)
{
    /* What the URL itself says overrides the keywords before it, and not those after. */
    const char *keywords[] = {"connect_timeout", "dbname", "application_name", "client_encoding",
                              NULL};
    const char *values[] = {"3", db->target->url, db->target->label, "UTF8", NULL};
    db->connection = connect_quietly(keywords, values);
    if (PQstatus(db->connection) != CONNECTION_OK)
        return failure_quote(NULL, db->connection, problem);
    PQsetnonblocking(db->connection, true);
    if (command(db, session_setup, problem) || (db->setup && command(db, db->setup, problem)))
        return problem->error;
    return OK;
}

enum error db_connect(struct work *work)
{
    struct db *db = work->db;
    /* PQstatus() calls a dead connection good; but a live, idle one has nothing to be read. */
    if (db->connection && PQstatus(db->connection) == CONNECTION_OK &&
        !wait_for_socket(db, POLLIN, 0))
        return OK;
    disconnect(db);
    enum error error = open_connection(db, &work->problem);
    if (error)
        disconnect(db);
    return error;
}

/* A transaction lives and dies with its connection, so one that is open is never reconnected. */
static enum error make_ready(struct work *work)
{
    struct db *db = work->db;
    if (db->in_transaction ? !db->connection : db_connect(work) != OK)
        return failure_explain(NULL, NULL, &work->problem);
    if (!db->transactional || db->in_transaction)
        return OK;
    db->in_transaction = true;
    return command(db, "BEGIN", &work->problem);
}

static enum error prepare(struct work *work, enum statement statement)
{
    struct db *db = work->db;
    const struct statement_source *source = &statement_sources[statement];
    if (db->prepared[statement])
        return OK;
    bool sent = PQsendPrepare(db->connection, source->name, source->text, 0, NULL);
    enum error error = settle(db, sent, source->name, &work->problem);
    db->prepared[statement] = error == OK;
    return error;
}

static void release_result(void *result)
{
    PQclear(result);
}

/* `lengths` and `formats` are NULL for parameters in text. */
static const struct rows *run(struct work *work, enum statement statement,
                              const char *const *parameters, size_t count, const int *lengths,
                              const int *formats, bool gives_binary)
{
    const struct statement_source *source = &statement_sources[statement];
    if (make_ready(work) || (!source->is_planned_each_call && prepare(work, statement)))
        return NULL;
    struct db *db = work->db;
    bool sent = source->is_planned_each_call
                    ? PQsendQueryParams(db->connection, source->text, (int)count, NULL, parameters,
                                        lengths, formats, gives_binary)
                    : PQsendQueryPrepared(db->connection, source->name, (int)count, parameters,
                                          lengths, formats, gives_binary);
    PGresult *result = arena_own(&work->arena, finish(db, sent), release_result);
    if (succeeded(result))
        return (const struct rows *)result;
    failure_explain(result, source->name, &work->problem);
    return NULL;
}

const struct rows *db_run(struct work *work, enum statement statement,
                          const char *const *parameters, size_t count)
{
    return run(work, statement, parameters, count, NULL, NULL, false);
}

const char *db_run_for_bytes(struct work *work, enum statement statement,
                             const char *const *parameters, size_t count, size_t *length)
{
    const PGresult *result =
        (const PGresult *)run(work, statement, parameters, count, NULL, NULL, true);
    *length = result ? (size_t)PQgetlength(result, 0, 0) : 0;
    return result ? PQgetvalue(result, 0, 0) : NULL;
}

const struct rows *db_run_binary(struct work *work, enum statement statement,
                                 struct buffer *parameters, size_t count)
{
    const char **values = arena_alloc(&work->arena, count * sizeof *values);
    int *lengths = arena_alloc(&work->arena, count * sizeof *lengths);
    int *formats = arena_alloc(&work->arena, count * sizeof *formats);
    for (size_t i = 0; i < count; i++) {
        values[i] = parameters[i].data;
        lengths[i] = (int)parameters[i].length;
        formats[i] = 1;
    }
    const struct rows *rows = run(work, statement, values, count, lengths, formats, false);
    for (size_t i = 0; i < count; i++)
        buffer_clear(&parameters[i]);
    return rows;
}

static enum error quote_failure(struct work *work, PGresult *result)
{
    arena_own(&work->arena, result, release_result);
    return succeeded(result) ? OK : failure_quote(result, work->db->connection, &work->problem);
}

enum error db_script(struct work *work, const char *sql)
{
    if (make_ready(work))
        return work->problem.error;
    return quote_failure(work, PQexec(work->db->connection, sql));
}

static enum error begin_copy(struct work *work, const char *sql, ExecStatusType direction)
{
    if (make_ready(work))
        return work->problem.error;
    /* Or libpq would keep in memory all that the server has not yet taken. */
    PQsetnonblocking(work->db->connection, false);
    PGresult *result = arena_own(&work->arena, PQexec(work->db->connection, sql), release_result);
    if (PQresultStatus(result) == direction)
        return OK;
    return failure_quote(result, work->db->connection, &work->problem);
}

/* Only the end of its connection stops a COPY half-way. */
static enum error end_copy(struct work *work)
{
    PGconn *connection = work->db->connection;
    if (work->problem.error || quote_failure(work, PQgetResult(connection))) {
        disconnect(work->db);
        return work->problem.error;
    }
    PQclear(PQgetResult(connection));
    PQsetnonblocking(connection, true);
    return OK;
}

enum error db_copy_out(struct work *work, const char *sql,
                       enum error (*take)(void *context, const char *row, size_t length),
                       void *context)
{
    int length = 0;
    char *row;
    enum error error = begin_copy(work, sql, PGRES_COPY_OUT);
    while (!error && (length = PQgetCopyData(work->db->connection, &row, false)) > 0) {
        error = take(context, row, (size_t)length);
        PQfreemem(row);
    }
    if (length < -1)
        failure_quote(NULL, work->db->connection, &work->problem);
    return end_copy(work);
}

enum error db_copy_in(struct work *work, const char *sql, const char *(*give)(void *context),
                      void *context)
{
    bool sent = begin_copy(work, sql, PGRES_COPY_IN) == OK;
    PGconn *connection = work->db->connection;
    for (const char *row; sent && (row = give(context));)
        sent = PQputCopyData(connection, row, (int)strlen(row)) == 1;
    if (!work->problem.error && (!sent || PQputCopyEnd(connection, NULL) != 1))
        failure_quote(NULL, connection, &work->problem);
    return end_copy(work);
}

enum error db_check_statements(struct work *work)
{
    if (make_ready(work))
        return work->problem.error;
    for (const struct statement_source *source = statement_sources; source->name; source++) {
        if (quote_failure(work, PQprepare(work->db->connection, "", source->text, 0, NULL)))
            return fail(&work->problem, ERROR_INTERNAL, "%s, in the statement %s",
                        work->problem.detail, source->name);
    }
    return OK;
}

void db_begin(struct db *db)
{
    db->transactional = true;
}

static enum error commit(struct work *work, bool patient)
{
    struct db *db = work->db;
    if (!db->in_transaction)
        return OK;
    /* PostgreSQL answers the COMMIT of a failed transaction with success, and rolls it back. */
    if (PQtransactionStatus(db->connection) != PQTRANS_INTRANS)
        return failure_explain(NULL, NULL, &work->problem);
    db->in_transaction = false;
    return patient ? quote_failure(work, PQexec(db->connection, "COMMIT"))
                   : command(db, "COMMIT", &work->problem);
}

enum error db_commit(struct work *work)
{
    return commit(work, false);
}

enum error db_commit_patiently(struct work *work)
{
    return commit(work, true);
}

void db_end(struct db *db)
{
    struct problem ignored;
    if (db->in_transaction && db->connection && command(db, "ROLLBACK", &ignored))
        disconnect(db);
    db->transactional = false;
    db->in_transaction = false;
}
