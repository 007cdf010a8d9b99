#include "api/db/backup/additions.h"

enum error additions_list(struct work *work, struct additions *additions)
{
    additions->migrated = arena_json(&work->arena, json_object());
    additions->parts = db_query(work, SQL_LIST_TABLE_PARTS, db_flag(false));
    additions->settings = additions->parts ? db_run(work, SQL_LIST_OBJECT_SETTINGS, NULL, 0) : NULL;
    return work->problem.error;
}

static enum error add_migrated_parts(struct work *work, json_t *set)
{
    const struct rows *parts = db_query(work, SQL_LIST_TABLE_PARTS, db_flag(true));
    for (int row = 0; parts && row < rows_count(parts); row++)
        json_object_set_new(set, rows_text(parts, row, "description"), json_true());
    return work->problem.error;
}

enum error additions_note_migration(struct work *work, struct additions *additions)
{
    return add_migrated_parts(work, additions->migrated);
}

/* A savepoint has a transaction id of its own, which is how the next restore knows them again. */
static enum error add(struct work *work, const char *script)
{
    return db_script(
        work, arena_printf(&work->arena, "SAVEPOINT addition; %s; RELEASE addition", script));
}

enum error additions_make_columns(struct work *work, const json_t *table)
{
    const struct rows *row =
        db_query(work, SQL_SCRIPT_MISSING_COLUMNS, arena_dump(&work->arena, table));
    const char *script = row ? rows_text(row, 0, "script") : NULL;
    return script ? add(work, script) : work->problem.error;
}

/* What belonged to an object that is not among the `parents` goes with it. */
static enum error put_back(struct work *work, const struct rows *list, const json_t *migrated,
                           const json_t *parents)
{
    for (int row = 0; row < rows_count(list); row++) {
        const char *description = rows_text(list, row, "description");
        if (json_object_get(migrated, description) ||
            !json_object_get(parents, rows_text(list, row, "parent")))
            continue;
        if (add(work, rows_text(list, row, "script")))
            return fail(&work->problem, ERROR_INVALID_REQUEST,
                        "%s is not Botifarra's, and cannot be made again (%s): remove it first",
                        description, work->problem.detail);
    }
    return OK;
}

enum error additions_put_back(struct work *work, const struct additions *additions)
{
    /* A part of a table that has been renamed is refused, not lost. A dropped function's grant is
     * no loss. */
    json_t *present = arena_json(&work->arena, json_object());
    if (add_migrated_parts(work, present) ||
        put_back(work, additions->parts, additions->migrated, additions->migrated))
        return work->problem.error;
    return put_back(work, additions->settings, additions->migrated, present);
}
