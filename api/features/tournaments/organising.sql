-- name: get_tournament
SELECT (SELECT * FROM tournament_shown(t, $2)) AS json, version FROM tournaments t WHERE id = $1;

-- name: require_organiser
SELECT require_tournament_organiser($1, $2);

-- name: require_club_for_tournament
SELECT hold_club($1), require_club_organiser($1, $2), (SELECT rules FROM clubs WHERE id = $1);

-- name: require_room_for_tournament
-- Only their own count, so nobody can use up another's room by making them an organiser.
SELECT require_room(count(*), 200, 'too_many_tournaments',
                    'you have created %s championships that have not finished: delete some')
FROM tournament_organisers JOIN tournaments ON id = tournament_id
WHERE user_id = $1 AND since_version = 0 AND status <> 'finished';

-- name: create_tournament
WITH made AS (
    INSERT INTO tournaments (id, club_id, settings, seed) VALUES ($1, $3, $4, $5) RETURNING id
)
INSERT INTO tournament_organisers SELECT id, $2, 0 FROM made;

-- name: list_tournaments
-- Planned for each call.
SELECT (SELECT * FROM tournament_shown(t, $1)) AS json, page_cursor(created_at, id) AS cursor FROM tournaments t
WHERE (settings->'listed')::boolean AND ($2::text IS NULL OR status = $2)
  AND ($3::text IS NULL OR settings->>'venue' = $3)
  AND (created_at, id) < (cursor_time($4), cursor_id($4))
  AND NOT EXISTS (SELECT FROM tournament_organisers o, blocks_between(o.user_id, $1)
                  WHERE tournament_id = t.id AND since_version = 0 OFFSET 0)
ORDER BY created_at DESC, id DESC LIMIT $5;

-- name: list_tournament_of_table
SELECT (SELECT * FROM tournament_shown(t, $1)) AS json, page_cursor(created_at, id) AS cursor FROM tournaments t
WHERE id = (SELECT tournament_id FROM tournament_games WHERE table_id = $2);

-- name: list_club_tournaments
SELECT (SELECT * FROM tournament_shown(t, $1)) AS json, page_cursor(created_at, id) AS cursor FROM tournaments t
WHERE club_id = $6 AND ((settings->'listed')::boolean OR (SELECT is_club_member($6, $1)))
  AND (status = $2) IS NOT FALSE AND (settings->>'venue' = $3) IS NOT FALSE
  AND (created_at, id) < (cursor_time($4), cursor_id($4))
ORDER BY created_at DESC, id DESC LIMIT $5;

-- name: list_my_tournaments
SELECT (SELECT * FROM tournament_shown(t, $1)) AS json, page_cursor(created_at, id) AS cursor FROM tournaments t
WHERE id = ANY (ARRAY(SELECT * FROM tournaments_of($1))) AND (status = $2) IS NOT FALSE
  AND (created_at, id) < (cursor_time($3), cursor_id($3))
ORDER BY created_at DESC, id DESC LIMIT $4;

-- name: store_tournament_settings
-- $3 is a new set time, which holds even if it has passed.
WITH ungrouped AS (
    UPDATE tournament_pairs SET group_number = 0, revision = revision + 1
    WHERE $4 AND tournament_id = $1 AND group_number > 0
)
UPDATE tournaments SET settings = $2, revision = revision + 1,
                       next_round_at = coalesce(CASE WHEN rounds_paired = 0 THEN $3::timestamptz END, next_round_at)
WHERE id = $1;

-- name: delete_tournament
WITH deleted AS (DELETE FROM tournaments WHERE id = $1)
SELECT array_agg(table_id) AS tables FROM tournament_games WHERE tournament_id = $1 AND state = 'open';

-- name: add_tournament_organiser
SELECT add_tournament_organiser($1, $2, $3) AS changed;

-- name: remove_tournament_organiser
SELECT remove_tournament_organiser($1, $2, $3) AS changed;

-- name: set_round_clock
-- Starting a clock that runs, or pausing one that is paused, changes nothing.
WITH wanted AS (
    SELECT coalesce($3, round_seconds_left(t), 60 * coalesce((settings#>>'{rules,max_minutes}')::integer, 60)) AS seconds
    FROM tournaments t
    WHERE id = $1 AND ($3::integer IS NOT NULL OR CASE WHEN $2 THEN clock_ends_at IS NULL ELSE clock_seconds IS NULL END)
)
UPDATE tournaments SET clock_ends_at = CASE WHEN $2 THEN now() + seconds * interval '1 second' END,
                       clock_seconds = CASE WHEN NOT $2 THEN seconds END
FROM wanted WHERE id = $1
RETURNING id;

-- name: list_tournament_log
SELECT json_build_object(
           'version', version, 'at', rfc3339(created_at), 'by', user_json_of(actor_id), 'action', action,
           'details', details || jsonb_strip_nulls(jsonb_build_object('user', user_json_of(subject_id)))) AS json,
       version || '_' || repeat('0', 32) AS cursor
FROM tournament_log
WHERE tournament_id = $1 AND version < coalesce(split_part($2, '_', 1)::bigint, 2147483647)
ORDER BY version DESC LIMIT $3;
