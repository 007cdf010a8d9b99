#include "api/db/migrate.h"

#include <sodium.h>
#include <string.h>

#include "api/base/assets.h"
#include "api/base/log.h"
#include "api/base/text.h"

enum { OLDEST_POSTGRESQL = 13 };

static const char folder[] = "migrations/";

/* A migration with this line does not stop an older version, which ignores what it added. */
static const char compatible_mark[] = "\n-- Older versions can still use this database.\n";

static const char preamble[] = "SET LOCAL statement_timeout = 0;"
                               "SELECT pg_advisory_xact_lock(hashtext('botifarra migrations'));"
                               "CREATE TABLE IF NOT EXISTS schema_migrations ("
                               " version integer PRIMARY KEY,"
                               " name text NOT NULL,"
                               " checksum text NOT NULL,"
                               " older_can_use boolean NOT NULL,"
                               " applied_at timestamptz NOT NULL DEFAULT now())";

/* They are numbered from 1 with no gaps. NULL if this version has no such migration. */
static const struct asset *find_migration(struct work *work, long long version)
{
    const char *prefix = arena_printf(&work->arena, "%s%04lld_", folder, version);
    for (const struct asset *asset = assets; asset->name; asset++) {
        if (strncmp(asset->name, prefix, strlen(prefix)) == 0)
            return asset;
    }
    return NULL;
}

/* Without carriage returns, so a checkout with Windows line ends is the same migration. */
static const char *text_of(struct work *work, const struct asset *migration)
{
    char *text = arena_alloc(&work->arena, migration->length + 1);
    for (size_t from = 0, to = 0; from < migration->length; from++) {
        if (migration->data[from] != '\r')
            text[to++] = migration->data[from];
    }
    return text;
}

static const char *checksum_of(struct work *work, const char *text)
{
    unsigned char hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const unsigned char *)text, strlen(text));
    return text_hex(&work->arena, hash, sizeof hash);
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
    const struct asset *ours = find_migration(work, rows_integer(applied, row, "version"));
    if (!ours && !rows_flag(applied, row, "older_can_use"))
        return fail(&work->problem, ERROR_INTERNAL,
                    "a newer version of Botifarra has migrated it (%s): run that version", name);
    if (ours &&
        strcmp(checksum_of(work, text_of(work, ours)), rows_text(applied, row, "checksum")) != 0)
        return fail(&work->problem, ERROR_INTERNAL,
                    "its migration %s differs from this version's: another build made it", name);
    return OK;
}

static enum error apply(struct work *work, const struct asset *migration, int version)
{
    const char *name = migration->name + strlen(folder);
    const char *text = text_of(work, migration);
    if (db_script(work, text))
        return fail(&work->problem, ERROR_INTERNAL, "migration %s failed: %s", name,
                    work->problem.detail);
    if (!db_query(work, SQL_RECORD_MIGRATION, arena_printf(&work->arena, "%d", version), name,
                  checksum_of(work, text), db_flag(strstr(text, compatible_mark))))
        return work->problem.error;
    log_event(LOG_INFO, "migrated", json_pack("{ss}", "migration", name));
    return OK;
}

static enum error migrate(struct work *work)
{
    if (check_server(work) || db_script(work, preamble))
        return work->problem.error;
    const struct rows *applied = db_run(work, SQL_LIST_MIGRATIONS, NULL, 0);
    if (!applied)
        return fail(&work->problem, ERROR_INTERNAL,
                    "its schema_migrations table belongs to another program");
    for (int row = 0; row < rows_count(applied); row++) {
        if (check_applied(work, applied, row))
            return work->problem.error;
    }
    const struct asset *migration;
    for (int version = rows_count(applied) + 1; (migration = find_migration(work, version));
         version++) {
        if (apply(work, migration, version))
            return work->problem.error;
    }
    return db_check_statements(work) ? work->problem.error : db_commit(work);
}

enum error db_migrate(struct work *work)
{
    db_begin(work->db);
    enum error error = migrate(work);
    db_end(work->db);
    if (error)
        fail(&work->problem, error, "cannot use the database: %s", work->problem.detail);
    return error;
}
