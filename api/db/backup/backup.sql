-- name: list_tables_to_back_up
-- Not the leases and holds, of nodes and requests that will be gone, nor what a restore writes
-- or a job counts again.
SELECT format('LOCK %s IN ACCESS SHARE MODE', name) AS lock,
       json_build_object('table', name, 'columns', json_agg(attname ORDER BY attnum)) AS json
FROM botifarra_objects JOIN pg_attribute ON attrelid = to_regclass(CASE kind WHEN 'table' THEN name END)
WHERE name NOT IN ('nodes', 'journal_beats', 'seat_holds', 'restored_tables', 'schema_functions',
                   'activity_days')
  AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
GROUP BY name ORDER BY name COLLATE "C";

-- name: label_database
SELECT rfc3339(now()) AS made_at, (SELECT count(*) FROM users) AS accounts,
       (SELECT min(secret) FROM bus_secret) AS secret,
       to_regclass('trusted_clock') IS NOT NULL AS has_clock;

-- name: list_checksums
SELECT json_agg(checksum ORDER BY version) AS migrations, count(*) FROM schema_migrations;

-- name: quote_table
SELECT format('%s (%s)', name, (SELECT string_agg(quote_ident(c), ', ')
                                FROM json_array_elements_text($1::json->'columns') AS c)) AS quoted
FROM botifarra_objects WHERE kind = 'table' AND name = $1::json->>'table';
