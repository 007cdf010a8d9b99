-- name: get_status
SELECT json, json_build_object('type', 'status', 'status', json) AS frame FROM status_json() AS json;

-- name: lock_status
SELECT pg_advisory_xact_lock(hashtext('botifarra status'));

-- name: announce
-- The same words keep their id, so that whoever has put them away is not shown them again.
INSERT INTO announcement AS a (id, text, created_at, ends_at)
VALUES (gen_random_uuid(), $1, now(), now() + $2::integer * interval '1 minute')
ON CONFLICT (only_row) DO UPDATE
SET id = CASE WHEN a.text = $1 AND coalesce(a.ends_at > now(), true) THEN a.id ELSE excluded.id END,
    text = $1, created_at = now(), ends_at = excluded.ends_at;

-- name: remove_announcement
DELETE FROM announcement;

-- name: get_maintenance
-- A game is due at the epoch while it has a clock, or somebody connected: see write_journal.
SELECT json_build_object(
    'new_games_stopped', EXISTS (SELECT FROM maintenance),
    'since', (SELECT rfc3339(since) FROM maintenance),
    'games_under_way', (SELECT count(*) FROM tables
                        WHERE ended_at IS NULL AND phase <> 'waiting' AND wake_at = 'epoch')) AS json;

-- name: stop_new_games
INSERT INTO maintenance DEFAULT VALUES ON CONFLICT DO NOTHING;

-- name: allow_new_games
DELETE FROM maintenance;
