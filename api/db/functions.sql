-- name: find_functions_version
SELECT version, checksum FROM schema_functions;

-- name: record_functions_version
INSERT INTO schema_functions (version, checksum) VALUES ($1, $2)
ON CONFLICT (only_row) DO UPDATE SET version = $1, checksum = $2, applied_at = now();

-- name: list_definitions
-- Replacing a definition moves its row of the catalogue, even if its text is the same. That tells
-- which of two signatures was meant, with no need to parse either.
SELECT coalesce(json_agg(d), '[]') AS json FROM (
    SELECT 'function' AS kind, p.oid::regprocedure::text AS name, proname AS bare_name,
           p.ctid::text AS place, indexes,
           CASE WHEN indexes IS NOT NULL THEN pg_get_functiondef(p.oid) END AS text
    FROM pg_proc p JOIN pg_namespace n ON n.oid = pronamespace AND nspname = current_schema(),
    LATERAL (SELECT array_agg(indexrelid::regclass::text) AS indexes
             FROM pg_depend JOIN pg_index ON classid = 'pg_class'::regclass AND objid = indexrelid
             WHERE (refclassid, refobjid) = (p.tableoid, p.oid)) AS dependents
    UNION ALL
    SELECT 'view', c.oid::regclass::text, relname, w.ctid::text, NULL, NULL
    FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace AND nspname = current_schema()
    JOIN pg_rewrite w ON ev_class = c.oid AND rulename = '_RETURN'
) AS d;

-- name: record_definitions
-- $1 and $2 are that list before and after the definitions whose names are $3.
WITH listed AS (
    SELECT kind, name, a.indexes, b.text <> a.text AS changed, b.place IS NOT NULL AS existed,
           b.place IS DISTINCT FROM a.place AND $3::jsonb ? a.bare_name AS defined,
           o.name IS NOT NULL AS ours
    FROM json_to_recordset($2) AS a(kind text, name text, bare_name text, place text, text text,
                                    indexes text[])
    LEFT JOIN json_to_recordset($1) AS b(kind text, name text, place text, text text) USING (kind, name)
    LEFT JOIN botifarra_objects o USING (kind, name)
), recorded AS (
    INSERT INTO botifarra_objects SELECT kind, name FROM listed WHERE defined AND NOT ours
)
SELECT (SELECT min(kind || ' ' || name) FROM listed WHERE defined AND existed AND NOT ours) AS "foreign",
       (SELECT coalesce(json_agg(name), '[]') FROM listed WHERE ours AND NOT defined) AS untouched,
       -- PostgreSQL would keep what the old text had given.
       (SELECT concat('SELECT;', string_agg(DISTINCT format('REINDEX INDEX %s;', index_name), ''))
        FROM listed, unnest(indexes) AS index_name WHERE changed) AS reindexing;

-- name: forget_dropped_definitions
DELETE FROM botifarra_objects
WHERE kind <> 'table' AND CASE kind WHEN 'view' THEN to_regclass(name) IS NULL
                          ELSE name NOT IN (SELECT oid::regprocedure::text FROM pg_proc WHERE oid >= 16384) END;

-- name: script_dropping_definitions
-- Ours that $1 lists or that have the name $2, after those of ours that rest on them. Not CASCADE,
-- which would take a trigger, an index or somebody else's view with it.
WITH RECURSIVE ours (kind, name, oid, type) AS (
    SELECT kind, name, p.oid, NULL::oid
    FROM botifarra_objects JOIN pg_proc p ON kind = 'function' AND p.oid::regprocedure::text = name
    WHERE p.oid >= 16384 -- not built in
    UNION ALL
    SELECT kind, name, c.oid, reltype
    FROM botifarra_objects JOIN pg_class c ON c.oid = to_regclass(CASE kind WHEN 'view' THEN name END)
), doomed AS (
    SELECT *, 0 AS depth FROM ours WHERE $1::jsonb ? name OR split_part(name, '(', 1) = $2
    UNION
    SELECT o.*, depth + 1
    FROM doomed d JOIN pg_depend ON refobjid IN (d.oid, d.type)
    LEFT JOIN pg_rewrite w ON (w.tableoid, w.oid) = (classid, objid)
    JOIN ours o ON o.oid = coalesce(ev_class, objid) AND o.oid <> d.oid
    WHERE depth < 100
)
SELECT concat('SELECT;', string_agg(format('DROP %s %s;', kind, name), '' ORDER BY depth DESC)) AS script
FROM (SELECT kind, name, max(depth) AS depth FROM doomed GROUP BY kind, name) AS each_once;
