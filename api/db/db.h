/*
 * One connection to PostgreSQL, for one thread at a time. It connects when first used and again
 * after any loss, and never waits on a dead server for more than a few seconds.
 */
#ifndef API_DB_DB_H
#define API_DB_DB_H

#include <stdbool.h>

#include "api/base/arena.h"
#include "api/base/buffer.h"
#include "api/base/error.h"
#include "api/base/memory.h"
#include "generated/sql.h"

struct db_target {
    const char *url; /* anything that libpq accepts */
    const char *node;
    const char *label; /* shown in pg_stat_activity, where evict_node() looks for it */
};

struct db;
struct rows;

/* One piece of work on a connection: its arena owns the results, and its problem any failure. */
struct work {
    struct db *db;
    struct arena arena;
    struct problem problem;
};

/* Whether libpq can read it. Its own complaint would quote the URL, password and all. */
bool db_url_is_valid(const char *url);

/* The target must outlive it. `setup`, if not NULL, is run on each new connection. */
struct db *db_new(const struct db_target *target, const char *setup);

void db_free(struct db *db);

/* How many there are in this process, connected or not. */
int db_count(void);

/* Connects now. Unlike a query's, its problem gives libpq's reason, so it is for operators only. */
enum error db_connect(struct work *work);

/*
 * Runs a statement named in a .sql file. Parameters are strings, or NULL for null. On failure
 * returns NULL with the work's problem set; a violated constraint has its own error.
 */
#define db_query(work, statement, ...)                                                             \
    db_run(work, statement, (const char *const[]){__VA_ARGS__},                                    \
           COUNT_OF(((const char *const[]){__VA_ARGS__})))

const struct rows *db_run(struct work *work, enum statement statement,
                          const char *const *parameters, size_t count);

/* The same for a result of one bytea, which comes as it is, with a 0 after it. Null is empty. */
const char *db_run_for_bytes(struct work *work, enum statement statement,
                             const char *const *parameters, size_t count, size_t *length);

/* db_run() with parameters in binary, such as those of arrays.h. It clears them. */
const struct rows *db_run_binary(struct work *work, enum statement statement,
                                 struct buffer *parameters, size_t count);

/* A boolean parameter. JSON spells it the same way. */
static inline const char *db_flag(bool value)
{
    return value ? "true" : "false";
}

/* Runs several statements with no parameters and no time limit. For migrations. */
enum error db_script(struct work *work, const char *sql);

/* Runs a COPY TO STDOUT with no time limit. `take` gets each row, and may fail the work. */
enum error db_copy_out(struct work *work, const char *sql,
                       enum error (*take)(void *context, const char *row, size_t length),
                       void *context);

/* Runs a COPY FROM STDIN likewise. `give` returns each row, and NULL at the end or on failure. */
enum error db_copy_in(struct work *work, const char *sql, const char *(*give)(void *context),
                      void *context);

/* Checks every named statement against the schema. */
enum error db_check_statements(struct work *work);

/* From here until db_end(), queries run in a transaction, which the first of them opens. */
void db_begin(struct db *db);

/* Commits what has been done so far. A later query opens another transaction. */
enum error db_commit(struct work *work);

/* With no time limit, for a transaction that may be huge: giving up would not undo its commit. */
enum error db_commit_patiently(struct work *work);

/* Rolls back whatever was not committed. */
void db_end(struct db *db);

int rows_count(const struct rows *rows);

/* NULL for null, and for a row that is not there. */
const char *rows_text(const struct rows *rows, int row, const char *column);

/* -1 for null. */
long long rows_integer(const struct rows *rows, int row, const char *column);

bool rows_flag(const struct rows *rows, int row, const char *column);

/* A json column, parsed into the arena. */
json_t *rows_json(struct arena *arena, const struct rows *rows, int row, const char *column);

/* A bytea column, decoded into the arena. */
const unsigned char *rows_bytes(struct arena *arena, const struct rows *rows, int row,
                                const char *column, size_t *length);

#endif
