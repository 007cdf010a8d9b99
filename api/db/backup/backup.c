#include "api/db/backup/backup.h"

#include "api/base/clock.h"
#include "api/db/backup/copying.h"

/* No migration may come between the snapshot and the tables' locks, and none need wait longer. */
static const char hold_migrations[] =
    "SET LOCAL lock_timeout = 0; SELECT pg_advisory_lock_shared(hashtext('botifarra migrations'))";
static const char release_migrations[] =
    "SELECT pg_advisory_unlock_shared(hashtext('botifarra migrations'))";

/* Gives the tables to copy. NULL on failure. */
static const struct rows *take_snapshot(struct work *work)
{
    if (copying_prepare(work) || db_script(work, hold_migrations))
        return NULL;
    db_begin(work->db);
    if (db_script(work, "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"))
        return NULL;
    const struct rows *tables = db_run(work, SQL_LIST_TABLES_TO_BACK_UP, NULL, 0);
    for (int row = 0; tables && row < rows_count(tables); row++) {
        if (db_script(work, rows_text(tables, row, "lock")))
            return NULL;
    }
    return tables && db_script(work, release_migrations) == OK ? tables : NULL;
}

static enum error write_header(struct backup_file *file, struct backup_label *label,
                               long long *migrations)
{
    struct work *work = file->work;
    const struct rows *row = db_run(work, SQL_LIST_CHECKSUMS, NULL, 0);
    if (!row || backup_label_of_database(work, label))
        return work->problem.error;
    *migrations = rows_integer(row, 0, "count");
    struct clock_text made_at = clock_text(label->made_at);
    struct clock_text trusted_at = clock_text(label->trusted_at);
    struct backup_header header = {
        .version = VERSION,
        .made_at = made_at.text,
        .accounts = label->accounts,
        .migrations = rows_json(&work->arena, row, 0, "migrations"),
        .database = label->database,
        .trusted_at = label->trusted_at ? trusted_at.text : NULL,
    };
    return backup_write_header(file, &header);
}

static enum error write_table(struct backup_file *file, const json_t *table)
{
    struct work *work = file->work;
    const char *copy = copying_command(work, table, "TO STDOUT");
    if (!copy || backup_write_table(file, table) || db_copy_out(work, copy, backup_write_row, file))
        return work->problem.error;
    return backup_write_end_of_table(file);
}

/* After a failure: waits for any migration that is under way, and looks whether there was one. */
static bool was_migrated(struct db *db, long long migrations)
{
    struct work work = {.db = db};
    const struct rows *row = NULL;
    if (!copying_prepare(&work) && !db_script(&work, hold_migrations) &&
        !db_script(&work, release_migrations))
        row = db_run(&work, SQL_LIST_CHECKSUMS, NULL, 0);
    bool migrated = row && rows_integer(row, 0, "count") > migrations;
    arena_clear(&work.arena);
    return migrated;
}

enum error backup_make(struct work *work, FILE *stream, struct backup_label *label)
{
    struct backup_file file = {.stream = stream, .work = work};
    long long migrations = 0;
    const struct rows *tables = take_snapshot(work);
    if (tables)
        write_header(&file, label, &migrations);
    for (int row = 0; !work->problem.error && row < rows_count(tables); row++)
        write_table(&file, rows_json(&work->arena, tables, row, "json"));
    db_end(work->db);
    if (work->problem.error == ERROR_DATABASE_UNAVAILABLE && migrations > 0 &&
        was_migrated(work->db, migrations))
        return fail(&work->problem, ERROR_BUSY,
                    "the database was upgraded meanwhile: run it again");
    return work->problem.error ? work->problem.error : backup_write_end(&file);
}
