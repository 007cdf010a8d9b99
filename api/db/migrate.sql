-- name: describe_server
SELECT current_setting('server_version_num')::integer / 10000 AS major,
       current_setting('server_encoding') AS encoding;

-- name: list_migrations
SELECT version, name, checksum, older_can_use FROM schema_migrations ORDER BY version;

-- name: record_migration
INSERT INTO schema_migrations (version, name, checksum, older_can_use) VALUES ($1, $2, $3, $4);
