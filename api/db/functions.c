#include "api/db/functions.h"

#include <stdlib.h>
#include <string.h>

#include "api/base/log.h"
#include "api/db/definitions.h"

static const char folder[] = "migrations/functions/";
static const char version_file[] = "migrations/functions/version";
static const char needs_mark[] = "\n-- Needs:";

static enum error define_once(struct work *work, const struct definition *definition)
{
    if (db_script(work, definition->text))
        return fail(&work->problem, work->problem.error, "%s in %s failed: %s", definition->name,
                    definition->file, work->problem.detail);
    return OK;
}

/* Ours that are in a JSON list of signatures, or that have a name. */
static enum error drop(struct work *work, const char *signatures, const char *name)
{
    const struct rows *row = db_query(work, SQL_SCRIPT_DROPPING_DEFINITIONS, signatures, name);
    return row ? db_script(work, rows_text(row, 0, "script")) : work->problem.error;
}

/*
 * Replacing keeps the grants, and whatever calls it meanwhile. But PostgreSQL cannot replace a
 * function's result or a view's columns: then ours is dropped, with those of ours that rest on it.
 */
static enum error define(struct work *work, const struct definition *definition)
{
    if (db_script(work, "SAVEPOINT definition"))
        return work->problem.error;
    if (!define_once(work, definition))
        return db_script(work, "RELEASE definition");
    if (work->problem.error == ERROR_BUSY)
        return ERROR_BUSY;

    struct problem refusal = work->problem;
    work->problem = (struct problem){0};
    if (db_script(work, "ROLLBACK TO definition; RELEASE definition") ||
        drop(work, "[]", definition->name))
        return fail(&work->problem, work->problem.error, "%s, and %s", refusal.detail,
                    work->problem.detail);
    return define_once(work, definition);
}

/*
 * Bodies are not checked here, so a function may call one that comes later. Gives, as JSON, those
 * of ours that were not defined. NULL on failure.
 */
static const char *define_all(struct work *work, const struct definition *list)
{
    const struct rows *before = db_run(work, SQL_LIST_DEFINITIONS, NULL, 0);
    if (!before || db_script(work, "SET LOCAL check_function_bodies = off"))
        return NULL;
    json_t *names = arena_json(&work->arena, json_array());
    for (const struct definition *definition = list; definition; definition = definition->next) {
        json_array_append_new(names, json_string(definition->name));
        if (define(work, definition))
            return NULL;
    }
    const struct rows *after = NULL, *changes = NULL;
    if (!db_script(work, "SET LOCAL check_function_bodies = on"))
        after = db_run(work, SQL_LIST_DEFINITIONS, NULL, 0);
    if (after)
        changes = db_query(work, SQL_RECORD_DEFINITIONS, rows_text(before, 0, "json"),
                           rows_text(after, 0, "json"), arena_dump(&work->arena, names));
    if (changes && rows_text(changes, 0, "foreign"))
        fail(&work->problem, ERROR_INTERNAL, "%s is not Botifarra's, which needs that name",
             rows_text(changes, 0, "foreign"));
    if (work->problem.error || db_script(work, rows_text(changes, 0, "reindexing")))
        return NULL;
    return rows_text(changes, 0, "untouched");
}

static enum error replace_all(struct work *work, const struct definition *list)
{
    const char *removed = define_all(work, list);
    if (!removed || drop(work, removed, NULL))
        return work->problem.error;
    /* Again, now that every body can be checked against what remains. */
    for (const struct definition *definition = list; definition; definition = definition->next) {
        if (define_once(work, definition))
            return work->problem.error;
    }
    return db_run(work, SQL_FORGET_DROPPED_DEFINITIONS, NULL, 0) ? OK : work->problem.error;
}

static long version_in(const struct asset *files)
{
    while (files->name && strcmp(files->name, version_file) != 0)
        files++;
    return files->name ? strtol(files->data, NULL, 10) : 0;
}

enum error functions_update(struct work *work, const struct asset *files, bool migrated)
{
    const struct definition *list = definitions_read(work, files, folder);
    const struct rows *stored = list ? db_run(work, SQL_FIND_FUNCTIONS_VERSION, NULL, 0) : NULL;
    if (!stored)
        return work->problem.error;
    long version = version_in(files);
    const char *checksum = definitions_checksum(&work->arena, list);
    long long its_version = rows_integer(stored, 0, "version");
    if (!migrated &&
        (its_version > version ||
         (its_version == version && strcmp(checksum, rows_text(stored, 0, "checksum")) == 0)))
        return OK;
    if (replace_all(work, list) || !db_query(work, SQL_RECORD_FUNCTIONS_VERSION,
                                             arena_printf(&work->arena, "%ld", version), checksum))
        return work->problem.error;
    log_event(LOG_INFO, "functions_updated", json_pack("{sI}", "version", (json_int_t)version));
    return OK;
}

static const struct definition *find(const struct definition *list, const char *name)
{
    while (list && strcmp(list->name, name) != 0)
        list = list->next;
    return list;
}

enum error functions_provide(struct work *work, const struct asset *files, const char *name,
                             const char *migration)
{
    if (!strstr(migration, needs_mark))
        return OK;
    struct arena *arena = &work->arena;
    const struct definition *current = definitions_read(work, files, folder);
    const struct definition *retired =
        definitions_read(work, files, arena_printf(arena, "migrations/retired/%s", name));
    const struct definition *needed = NULL, **end = &needed;
    for (const char *at = migration; !work->problem.error && (at = strstr(at, needs_mark));) {
        at += strlen(needs_mark);
        for (size_t length; at += strspn(at, " "), (length = strcspn(at, " \n")); at += length) {
            const char *wanted = arena_text(arena, at, length);
            const struct definition *found = find(retired, wanted);
            if (!found && !(found = find(current, wanted)))
                return fail(&work->problem, ERROR_INTERNAL,
                            "it needs %s: keep its text in migrations/retired/%s", wanted, name);
            end = definitions_append(arena, end, *found);
        }
    }
    return !work->problem.error && define_all(work, needed) ? OK : work->problem.error;
}
