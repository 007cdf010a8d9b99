-- name: claim_database
SELECT pg_try_advisory_lock(hashtext('botifarra node')) AS claimed;

-- name: find_other_node
SELECT a.application_name AS node
FROM pg_locks l JOIN pg_stat_activity a USING (pid)
WHERE l.locktype = 'advisory' AND l.objid = hashtext('botifarra node')::oid AND l.granted
  AND a.datname = current_database();
