-- name: lock_tournament
-- A change may add or delete thousands of rows. The plans that check their keys are kept, and one
-- that was made while a table was small would read it whole for each row.
SELECT set_config('enable_seqscan', 'off', true) FROM tournaments WHERE id = $1 FOR NO KEY UPDATE;

-- name: is_organiser
SELECT organises_tournament(t, $2) AS organises FROM tournaments t WHERE id = $1;

-- name: store_tournament_change
-- $6 says that the next round could be paired. A break that has begun is never made longer.
WITH entries AS (
    SELECT t.version + n AS version, actor, subject, action, details
    FROM tournaments t,
         ROWS FROM (json_to_recordset($2) AS (actor uuid, subject uuid, action text, details jsonb))
         WITH ORDINALITY AS e(actor, subject, action, details, n)
    WHERE id = $1
), logged AS (
    INSERT INTO tournament_log (tournament_id, version, actor_id, subject_id, action, details)
    SELECT $1, * FROM entries
), trimmed AS (
    DELETE FROM tournament_log
    WHERE tournament_id = $1 AND version <= (SELECT max(version) - 100000 FROM entries)
)
UPDATE tournaments
SET version = version + json_array_length($2), changed_at = dating_now(), status = $3, progress = $4,
    rounds_paired = $5, next_table_at = $8,
    paired_version = CASE WHEN $7 THEN version + json_array_length($2) ELSE paired_version END,
    clock_ends_at = CASE WHEN rounds_paired = $5 THEN clock_ends_at END,
    clock_seconds = CASE WHEN rounds_paired = $5 THEN clock_seconds END,
    next_round_at = CASE
        WHEN NOT ($6 AND (settings->'automatic')::boolean) OR ($5 = 0 AND NOT settings ? 'starts_at') THEN NULL
        WHEN $5 = 0 AND (settings->>'starts_at')::timestamptz > now() THEN (settings->>'starts_at')::timestamptz
        ELSE least(CASE WHEN rounds_paired = $5 THEN next_round_at END,
                   now() + (settings->'break_seconds')::integer * interval '1 second') END
WHERE id = $1;
