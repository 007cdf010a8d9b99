-- name: describe_server
SELECT current_setting('server_version_num')::integer / 10000 AS major,
       current_setting('server_encoding') AS encoding;

-- name: find_schema
SELECT to_regclass('botifarra_objects') IS NOT NULL AS migrated, current_database() AS database;

-- name: list_migrations
SELECT version, name, checksum, older_can_use FROM schema_migrations ORDER BY version;

-- name: count_backups
-- Only a backup holds a lock on bus_secret for long. With $1, those that we name are ended.
SELECT count(*), count(CASE WHEN $1 AND usename = session_user AND application_name ~ '^[0-9a-f]{8} '
                            THEN pg_terminate_backend(pid) END) AS ended,
       pg_stat_clear_snapshot()
FROM pg_locks l LEFT JOIN pg_stat_activity USING (pid)
WHERE relation = to_regclass('bus_secret') AND granted AND pid <> pg_backend_pid()
  AND l.database = (SELECT oid FROM pg_database WHERE datname = current_database());

-- name: script_locking
-- Not the leases, which the running nodes must go on renewing. Nearly every request begins at users,
-- so with that first they wait there, holding nothing.
SELECT 'LOCK ' || string_agg(name, ', ' ORDER BY name <> 'users', name) AS script
FROM botifarra_objects
WHERE to_regclass(CASE kind WHEN 'table' THEN name END) IS NOT NULL
  AND name NOT IN ('nodes', 'journal_beats');

-- name: record_migration
INSERT INTO schema_migrations (version, name, checksum, older_can_use) VALUES ($1, $2, $3, $4);

-- name: record_objects
-- Whatever this transaction has made or changed is ours.
WITH gone AS (
    DELETE FROM botifarra_objects
    WHERE name NOT IN (SELECT oid::regprocedure::text FROM pg_proc WHERE oid >= 16384 -- not built in
                       UNION ALL SELECT oid::regclass::text FROM pg_class WHERE oid >= 16384)
)
INSERT INTO botifarra_objects (kind, name)
SELECT CASE relkind WHEN 'r' THEN 'table' ELSE 'view' END, oid::regclass::text FROM pg_class
WHERE xmin = pg_current_xact_id()::xid AND relkind IN ('r', 'v')
  AND relname NOT IN ('schema_migrations', 'botifarra_objects')
UNION ALL
SELECT 'function', oid::regprocedure::text FROM pg_proc WHERE xmin = pg_current_xact_id()::xid
ON CONFLICT DO NOTHING;
