-- name: list_public_tables
SELECT table_summary_json(t, $1) AS json, page_cursor(created_at, id) AS cursor
FROM tables t
WHERE ended_at IS NULL AND visibility = 'public'
  AND CASE $2::text WHEN 'waiting' THEN phase = 'waiting' AND people_at(id) < 4
                    ELSE phase <> 'waiting' END
  AND (created_at, id) < (cursor_time($3), cursor_id($3))
ORDER BY created_at DESC, id DESC
LIMIT $4;

-- name: list_my_tables
SELECT table_summary_json(t, $1) AS json, page_cursor(t.created_at, t.id) AS cursor
FROM table_seats s JOIN tables t ON t.id = s.table_id
WHERE s.user_id = $1 AND s.open AND (t.created_at, t.id) < (cursor_time($2), cursor_id($2))
ORDER BY t.created_at DESC, t.id DESC
LIMIT $3;

-- name: count_my_other_tables
SELECT count(*) AS count FROM table_seats
WHERE user_id = $1 AND open AND table_id IS DISTINCT FROM $2;

-- name: find_table_by_code
SELECT id, code, seat_of(previous_id, $2) AS old_seat
FROM tables WHERE code = $1 AND ended_at IS NULL;

-- name: summarise_table_by_code
SELECT table_summary_json(t, $2) AS json FROM tables t WHERE code = $1 AND ended_at IS NULL;

-- name: find_table_by_id
-- The players of a game are invited to its rematch.
SELECT id, code, seat_of(previous_id, $2) AS old_seat
FROM tables
WHERE id = $1
  AND (visibility = 'public' OR seat_of(id, $2) IS NOT NULL OR seat_of(previous_id, $2) IS NOT NULL
       OR EXISTS (SELECT FROM invitations i
                  WHERE i.table_id = tables.id AND i.recipient_id = $2 AND invitation_stands(i)));

-- name: lock_quick_play
SELECT pg_advisory_xact_lock(hashtext('botifarra quick play'), hashtext($1));

-- name: find_my_quick_table
SELECT t.id
FROM table_seats s JOIN tables t ON t.id = s.table_id
WHERE s.user_id = $1 AND s.open AND t.quick AND t.rules = $2
LIMIT 1;

-- name: find_quick_tables
-- Those that wait come first. A game under way is offered only while somebody is there to play
-- with and neither team is past half of the target.
SELECT id
FROM tables
WHERE ended_at IS NULL AND visibility = 'public' AND quick AND rules = $1 AND attended
  AND created_at > now() - interval '1 hour'
  AND 2 * greatest(score[1], score[2]) <= (rules->>'target')::integer AND people_at(id) < 4
  AND NOT EXISTS (SELECT FROM table_seats WHERE table_id = tables.id AND blocked_between(user_id, $2))
ORDER BY phase = 'waiting' DESC, created_at DESC
LIMIT 3;
