#include <limits.h>
#include <string.h>

#include "api/db/backup/additions.h"
#include "api/db/backup/backup.h"
#include "api/db/backup/copying.h"
#include "api/db/migrate.h"
#include "api/db/node.h"

static enum error check_migrations(struct work *work, const struct backup_header *header)
{
    for (size_t i = 0; i < json_array_size(header->migrations); i++) {
        const char *ours = migration_checksum(&work->arena, (long long)i + 1);
        const char *its = json_string_value(json_array_get(header->migrations, i));
        if (!ours)
            return fail(&work->problem, ERROR_INVALID_REQUEST,
                        "its schema is of a newer version of Botifarra (%s made the file, and this "
                        "is " VERSION "): restore it with that version",
                        header->version);
        if (!its || strcmp(ours, its) != 0)
            return fail(&work->problem, ERROR_INVALID_REQUEST,
                        "its migration %zu differs from this version's: another build made it",
                        i + 1);
    }
    return OK;
}

enum error backup_check(struct work *work, FILE *stream, FILE *copy, struct backup_header *header)
{
    struct backup_file file = {.stream = stream, .work = work, .copy = copy};
    backup_read_header(&file, header);
    while (!work->problem.error && backup_read_table(&file)) {
        while (backup_read_row(&file)) {
        }
    }
    return work->problem.error ? work->problem.error : check_migrations(work, header);
}

static bool holds(struct work *work, enum statement question)
{
    const struct rows *row = db_run(work, question, NULL, 0);
    return row && rows_flag(row, 0, "has");
}

/* A server that was started and never used has left nothing worth keeping. */
static enum error check_unused(struct work *work)
{
    if (holds(work, SQL_HAS_OWN_USERS) && holds(work, SQL_HAS_ANY_ACCOUNT))
        return fail(&work->problem, ERROR_INVALID_REQUEST,
                    "the database already holds accounts: add --replace to discard all its data");
    return work->problem.error;
}

static enum error drop_ours(struct work *work)
{
    const struct rows *other = db_run(work, SQL_FIND_FOREIGN_DEPENDENT, NULL, 0);
    if (other && rows_count(other) > 0)
        return fail(&work->problem, ERROR_INVALID_REQUEST,
                    "%s is not Botifarra's, and would be dropped with its tables: remove it first",
                    rows_text(other, 0, "description"));
    const struct rows *drop = other ? db_run(work, SQL_SCRIPT_DROPPING, NULL, 0) : NULL;
    return drop ? db_script(work, rows_text(drop, 0, "script")) : work->problem.error;
}

static enum error load_tables(struct backup_file *file)
{
    struct work *work = file->work;
    const struct rows *scripts = db_run(work, SQL_SCRIPT_LOADING, NULL, 0);
    if (!scripts || db_script(work, rows_text(scripts, 0, "before")))
        return work->problem.error;
    for (const json_t *table; (table = backup_read_table(file));) {
        const char *copy = copying_command(work, table, "FROM STDIN");
        if (!copy || additions_make_columns(work, table) ||
            db_copy_in(work, copy, backup_read_row, file))
            return work->problem.error;
    }
    return work->problem.error ? work->problem.error
                               : db_script(work, rows_text(scripts, 0, "after"));
}

static enum error migrate(struct work *work, int first, int last, struct additions *additions)
{
    for (int version = first; version <= last && migration_checksum(&work->arena, version);
         version++) {
        if (migrations_apply(work, version, version) || additions_note_migration(work, additions))
            return work->problem.error;
    }
    return OK;
}

static enum error restore(struct backup_file *file, bool replace)
{
    struct work *work = file->work;
    struct backup_header header;
    if (backup_read_header(file, &header) || !migrations_lock(work) ||
        (!replace && check_unused(work)))
        return work->problem.error;
    int its_last = (int)json_array_size(header.migrations);
    struct additions additions;
    if (additions_list(work, &additions) || drop_ours(work) ||
        migrate(work, 1, its_last, &additions) || load_tables(file) ||
        migrate(work, its_last + 1, INT_MAX, &additions) || migrations_finish(work, true) ||
        additions_note_migration(work, &additions) || db_script(work, "SELECT after_restore()") ||
        db_script(work, "SET CONSTRAINTS ALL IMMEDIATE") || additions_put_back(work, &additions))
        return work->problem.error;
    return db_commit_patiently(work);
}

enum error backup_restore(struct work *work, FILE *stream, bool replace)
{
    if (copying_prepare(work) || nodes_shut_out(work))
        return work->problem.error;
    db_begin(work->db);
    enum error error = restore(&(struct backup_file){.stream = stream, .work = work}, replace);
    db_end(work->db);
    return error;
}
