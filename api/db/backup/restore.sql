-- name: has_own_users
SELECT EXISTS (SELECT FROM botifarra_objects WHERE name = 'users')
       AND to_regclass('users') IS NOT NULL AS has;

-- name: has_any_account
SELECT EXISTS (SELECT FROM users) AS has;

-- name: find_foreign_dependent
-- What dropping ours would take with it: whatever rests on them and is no part of one of them.
WITH RECURSIVE ours (classid, objid) AS (
    SELECT * FROM (
        SELECT tableoid, oid FROM pg_proc
        WHERE oid::regprocedure::text IN (SELECT name FROM botifarra_objects WHERE kind = 'function')
        UNION ALL
        SELECT tableoid, oid FROM pg_class
        WHERE oid::regclass::text IN (SELECT name FROM botifarra_objects WHERE kind <> 'function')
    ) AS made
    UNION
    SELECT d.classid, d.objid
    FROM ours o JOIN pg_depend d ON (d.refclassid, d.refobjid) = (o.classid, o.objid)
    WHERE d.deptype IN ('a', 'i')
)
SELECT pg_describe_object(d.classid, d.objid, d.objsubid) AS description
FROM ours o JOIN pg_depend d ON (d.refclassid, d.refobjid) = (o.classid, o.objid)
WHERE NOT EXISTS (SELECT FROM ours WHERE (classid, objid) = (d.classid, d.objid))
ORDER BY 1 LIMIT 1;

-- name: script_dropping
SELECT concat(string_agg(format('DROP %s IF EXISTS %s CASCADE;', kind, name), '' ORDER BY kind),
              'DELETE FROM botifarra_objects; DELETE FROM schema_migrations') AS script
FROM botifarra_objects;

-- name: script_loading
-- Rows come in any order, and already hold what triggers would add. An owner can lift both
-- hindrances, where session_replication_role would take a superuser. An index is built
-- more quickly after its rows than with them.
WITH ours AS (SELECT name FROM botifarra_objects WHERE kind = 'table'),
steps (stage, place, before, after) AS (
    SELECT CASE contype WHEN 'f' THEN 1 ELSE 3 END, c.oid,
           format('ALTER TABLE %s DROP CONSTRAINT %I;', name, conname),
           format('ALTER TABLE %s ADD CONSTRAINT %I %s;', name, conname, pg_get_constraintdef(c.oid))
    FROM ours JOIN pg_constraint c ON conrelid = to_regclass(name) AND contype IN ('f', 'p', 'u')
    UNION ALL
    SELECT 2, 0, format('ALTER TABLE %1$s DISABLE TRIGGER USER; DELETE FROM %1$s;', name),
           format('ALTER TABLE %1$s ENABLE TRIGGER USER; ANALYZE %1$s;', name)
    FROM ours
    UNION ALL
    SELECT 3, indexrelid, format('DROP INDEX %s;', indexrelid::regclass),
           pg_get_indexdef(indexrelid) || ';'
    FROM ours JOIN pg_index ON indrelid = to_regclass(name)
    WHERE NOT EXISTS (SELECT FROM pg_constraint WHERE conindid = indexrelid AND contype <> 'f')
)
SELECT string_agg(before, '' ORDER BY stage, place) AS before,
       string_agg(after, '' ORDER BY stage DESC, place) AS after
FROM steps;
