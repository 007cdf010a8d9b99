#include "api/db/migrate.h"

#include <limits.h>
#include <string.h>

#include "api/base/assets.h"
#include "api/base/clock.h"
#include "api/base/log.h"
#include "api/db/definitions.h"
#include "api/db/functions.h"

enum { OLDEST_POSTGRESQL = 13, BACKUP_GRACE_MS = 5000, BACKUP_POLL_MS = 100, MOST_TRIES = 10 };

static const char folder[] = "migrations/";

/* A migration with this line does not stop an older version, which ignores what it added. */
static const char compatible_mark[] = "\n-- Older versions can still use this database.\n";

/* The database may be shared, so botifarra_objects lists what the migrations have made. */
static const char preamble[] = "SET LOCAL statement_timeout = 0;"
                               "SELECT pg_advisory_xact_lock(hashtext('botifarra migrations'));"
                               "CREATE TABLE IF NOT EXISTS schema_migrations ("
                               " version integer PRIMARY KEY,"
                               " name text NOT NULL,"
                               " checksum text NOT NULL,"
                               " older_can_use boolean NOT NULL,"
                               " applied_at timestamptz NOT NULL DEFAULT now());"
                               "CREATE TABLE IF NOT EXISTS botifarra_objects ("
                               " kind text,"
                               " name text,"
                               " PRIMARY KEY (kind, name))";

/* They are numbered from 1 with no gaps. NULL if this version has no such migration. */
static const struct asset *find_migration(struct arena *arena, long long version)
{
    const char *prefix = arena_printf(arena, "%s%04lld_", folder, version);
    for (const struct asset *asset = assets; asset->name; asset++) {
        if (strncmp(asset->name, prefix, strlen(prefix)) == 0)
            return asset;
    }
    return NULL;
}

const char *migration_checksum(struct arena *arena, long long version)
{
    const struct asset *migration = find_migration(arena, version);
    return migration ? sql_checksum(arena, sql_file_text(arena, migration)) : NULL;
}

static enum error check_server(struct work *work)
{
    const struct rows *server = db_run(work, SQL_DESCRIBE_SERVER, NULL, 0);
    if (!server)
        return work->problem.error;
    if (rows_integer(server, 0, "major") < OLDEST_POSTGRESQL)
        return fail(&work->problem, ERROR_INTERNAL,
                    "it is PostgreSQL %s, and %d or later is needed", rows_text(server, 0, "major"),
                    OLDEST_POSTGRESQL);
    if (strcmp(rows_text(server, 0, "encoding"), "UTF8") != 0)
        return fail(&work->problem, ERROR_INTERNAL, "its encoding is %s, and UTF8 is needed",
                    rows_text(server, 0, "encoding"));
    return OK;
}

static enum error check_applied(struct work *work, const struct rows *applied, int row)
{
    const char *name = rows_text(applied, row, "name");
    const char *ours = migration_checksum(&work->arena, rows_integer(applied, row, "version"));
    if (!ours && !rows_flag(applied, row, "older_can_use"))
        return fail(&work->problem, ERROR_INTERNAL,
                    "a newer version of Botifarra has migrated it (%s): run that version", name);
    if (ours && strcmp(ours, rows_text(applied, row, "checksum")) != 0)
        return fail(&work->problem, ERROR_INTERNAL,
                    "its migration %s differs from this version's: another build made it", name);
    return OK;
}

static enum error apply(struct work *work, const struct asset *migration, int version)
{
    const char *name = migration->name + strlen(folder);
    const char *text = sql_file_text(&work->arena, migration);
    if (functions_provide(work, assets, name, text) || db_script(work, text))
        return fail(&work->problem, work->problem.error, "migration %s failed: %s", name,
                    work->problem.detail);
    if (!db_query(work, SQL_RECORD_MIGRATION, arena_printf(&work->arena, "%d", version), name,
                  sql_checksum(&work->arena, text), db_flag(strstr(text, compatible_mark))) ||
        !db_run(work, SQL_RECORD_OBJECTS, NULL, 0))
        return work->problem.error;
    log_event(LOG_INFO, "migrated", json_pack("{ss}", "migration", name));
    return OK;
}

const struct rows *migrations_lock(struct work *work)
{
    if (check_server(work) || db_script(work, preamble))
        return NULL;
    const struct rows *applied = db_run(work, SQL_LIST_MIGRATIONS, NULL, 0);
    if (!applied)
        fail(&work->problem, ERROR_INTERNAL,
             "its schema_migrations table belongs to another program");
    return applied;
}

enum error migrations_apply(struct work *work, int first, int last)
{
    const struct asset *migration;
    for (int version = first;
         version <= last && (migration = find_migration(&work->arena, version)); version++) {
        if (apply(work, migration, version))
            return work->problem.error;
    }
    return OK;
}

/*
 * A migration that queued for a backup's locks would have every running node queue behind it. So it
 * waits apart, and soon ends a backup of ours, which can begin again. Another program's it waits
 * out.
 */
static enum error wait_for_backups(struct work *work)
{
    int64_t until = clock_steady() + BACKUP_GRACE_MS;
    for (long long count = 1; count > 0;) {
        struct work look = {.db = work->db};
        const struct rows *row =
            db_query(&look, SQL_COUNT_BACKUPS, db_flag(clock_steady() > until));
        count = row ? rows_integer(row, 0, "count") : 0;
        work->problem = look.problem;
        arena_clear(&look.arena);
        clock_sleep(count > 0 ? BACKUP_POLL_MS : 0);
    }
    return work->problem.error;
}

/*
 * All at once, before any work is done. Locks taken one migration after another would deadlock with
 * the running nodes, which take them in other orders, and each time lose all the work so far.
 */
static enum error lock_tables(struct work *work)
{
    const struct rows *row = db_run(work, SQL_SCRIPT_LOCKING, NULL, 0);
    const char *script = row ? rows_text(row, 0, "script") : NULL;
    return script ? db_script(work, script) : work->problem.error;
}

enum error migrations_finish(struct work *work, bool restoring)
{
    const struct rows *applied = migrations_lock(work);
    if (!applied)
        return work->problem.error;
    for (int row = 0; row < rows_count(applied); row++) {
        if (check_applied(work, applied, row))
            return work->problem.error;
    }
    int next = rows_count(applied) + 1;
    bool behind = find_migration(&work->arena, next) != NULL;
    if ((behind && (wait_for_backups(work) || lock_tables(work))) ||
        migrations_apply(work, next, INT_MAX) ||
        functions_update(work, assets, behind || restoring))
        return work->problem.error;
    return db_check_statements(work);
}

enum error db_migrate(struct work *work)
{
    /* PostgreSQL ends a deadlock with a running node by failing one of the two. */
    enum error error = ERROR_BUSY;
    for (int tries = 0; error == ERROR_BUSY && tries < MOST_TRIES; tries++) {
        /* Its own arena, or a server would keep megabytes of SQL for as long as it ran. */
        struct work attempt = {.db = work->db};
        db_begin(attempt.db);
        error = migrations_finish(&attempt, false) ? attempt.problem.error
                                                   : db_commit_patiently(&attempt);
        db_end(attempt.db);
        work->problem = attempt.problem;
        arena_clear(&attempt.arena);
    }
    if (error)
        fail(&work->problem, error, "cannot use the database: %s", work->problem.detail);
    return error;
}

enum error db_check_migrated(struct work *work)
{
    const struct rows *row = db_run(work, SQL_FIND_SCHEMA, NULL, 0);
    if (row && !rows_flag(row, 0, "migrated"))
        return fail(&work->problem, ERROR_NOT_FOUND,
                    "Botifarra has never used the database \"%s\": check the settings",
                    rows_text(row, 0, "database"));
    return work->problem.error;
}
