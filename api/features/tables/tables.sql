-- name: list_public_tables
SELECT (SELECT * FROM table_shown(t, $1)) AS json, page_cursor(created_at, id) AS cursor
FROM tables t
WHERE ended_at IS NULL AND visibility = 'public' AND NOT EXISTS (SELECT FROM shunning_at(t.id, $1))
  AND (phase = 'waiting') = ($2::text IS NOT DISTINCT FROM 'waiting')
  AND (phase <> 'waiting' OR people_at(id) < 4)
  AND NOT EXISTS (SELECT FROM ladder_games WHERE table_id = t.id)
  AND (created_at, id) < (cursor_time($3), cursor_id($3))
ORDER BY created_at DESC, id DESC
LIMIT $4;

-- name: list_club_tables
SELECT (SELECT * FROM table_shown(t, $2)) AS json, page_cursor(created_at, id) AS cursor
FROM tables t
WHERE ended_at IS NULL AND club_id = $1 AND NOT EXISTS (SELECT FROM shunning_at(t.id, $2))
  AND (created_at, id) < (cursor_time($3), cursor_id($3))
ORDER BY created_at DESC, id DESC
LIMIT $4;

-- name: read_club_table_settings
SELECT json_build_object('visibility', 'private', 'rules', rules, 'hints', hints, 'chat', chat) AS json
FROM clubs WHERE id = $1;

-- name: find_club_of_table
SELECT club_id FROM tables WHERE id = $1;

-- name: give_table_to_club
-- A rematch that somebody else has made has its club already, and may be in play: it is not locked.
UPDATE tables SET club_id = $2 WHERE id = $1 AND club_id IS NULL;

-- name: list_my_tables
-- A table of duplicate cannot be left, so it drops out after a day.
SELECT (SELECT * FROM table_shown(t, $1)) AS json, page_cursor(t.created_at, t.id) AS cursor
FROM table_seats s JOIN tables t ON t.id = s.table_id
WHERE s.user_id = $1 AND s.open AND NOT s.invited
  AND (t.bot_edition = 0 OR t.created_at > now() - interval '1 day')
  AND (t.created_at, t.id) < (cursor_time($2), cursor_id($2))
ORDER BY t.created_at DESC, t.id DESC
LIMIT $3;

-- name: require_room_for_table
SELECT require_room_for_table($1, $2);

-- name: hold_seat
-- For as long as its request can wait at the table and be stored. No hold is worth waiting for the disk.
WITH lapsed AS (
    DELETE FROM seat_holds WHERE ctid IN (
        SELECT ctid FROM seat_holds
        WHERE ends_at NOT BETWEEN now() AND now() + interval '1 minute' AND person <> $1
        FOR UPDATE SKIP LOCKED)
)
INSERT INTO seat_holds VALUES ($1, $2, now() + interval '15 seconds')
ON CONFLICT (person, table_id) DO UPDATE SET ends_at = excluded.ends_at
RETURNING set_config('synchronous_commit', 'off', true);

-- name: release_seat
DELETE FROM seat_holds WHERE person = $1 AND table_id = $2;

-- name: find_table_by_code
SELECT id, code, seat_of(previous_id, $2) AS old_seat
FROM tables WHERE code = $1 AND ended_at IS NULL AND NOT is_shunned_at(id, $2);

-- name: summarise_table_by_code
SELECT table_summary_json(t, $2) AS json FROM tables t
WHERE code = $1 AND ended_at IS NULL AND NOT is_shunned_at(id, $2);

-- name: summarise_finished_by_code
-- A private game is found only by its players, or old codes would be worth guessing. No index has
-- these codes, since they are reused, so both searches are bounded.
SELECT table_summary_json(t, $2) AS json FROM tables t
WHERE code = $1 AND phase = 'finished' AND id = ANY (ARRAY(
    (SELECT table_id FROM table_seats WHERE user_id = $2 AND finished_at IS NOT NULL
     ORDER BY finished_at DESC LIMIT 1000)
    UNION ALL
    SELECT id FROM (SELECT id, code, visibility, embargo_id, club_id FROM tables WHERE ended_at IS NOT NULL
                    ORDER BY ended_at DESC LIMIT 2000) AS latest
    WHERE code = $1 AND (visibility = 'public' OR is_club_member(club_id, $2))
      AND NOT is_embargoed(embargo_id)))
ORDER BY ended_at DESC
LIMIT 1;

-- name: find_table_by_id
-- The players of a game are invited to its rematch.
SELECT id, code, seat_of(previous_id, $2) AS old_seat
FROM tables
WHERE id = $1 AND NOT is_shunned_at(id, $2)
  AND (visibility = 'public' OR seat_of(id, $2) IS NOT NULL OR seat_of(previous_id, $2) IS NOT NULL
       OR is_club_member(club_id, $2)
       OR EXISTS (SELECT FROM invitations i
                  WHERE i.table_id = tables.id AND i.recipient_id = $2 AND invitation_stands(i)));

-- name: require_bot_invited
SELECT require_bot_invited($1, $2);

-- name: invite_bots_to_kept_seats
-- From whoever offers the rematch. One who accepts it has no seat there yet.
INSERT INTO invitations AS i (table_id, sender_id, recipient_id)
SELECT table_id, $2, user_id FROM table_seats
WHERE table_id = $1 AND invited AND is_bot(user_id) AND taken_seat_of($1, $2) IS NOT NULL
ON CONFLICT DO NOTHING
RETURNING json_build_object('type', 'invitation', 'invitation', invitation_json(i)) AS frame,
          packed_ids(ARRAY[recipient_id]) AS readers;

-- name: read_table_code
SELECT code FROM tables WHERE id = $1;

-- name: check_shunned
-- A member of its club is lent its code.
SELECT is_shunned_at($1, $2) AS shunned,
       (SELECT code FROM tables WHERE id = $1 AND is_club_member(club_id, $2)) AS code;

-- name: note_leaving
INSERT INTO table_exits
SELECT t.id, s.user_id, NULL FROM tables t, seats_at(t.id) s
WHERE t.id = $1 AND t.quick AND s.user_id = $2 AND s.open
ON CONFLICT DO NOTHING;

-- name: note_removal
WITH uninvited AS (DELETE FROM invitations WHERE table_id = $1 AND recipient_id = $2)
INSERT INTO table_exits SELECT $1, id, $3 FROM users WHERE id = $2
ON CONFLICT (user_id, table_id) DO UPDATE SET removed_by = $3;

-- name: list_rematch_players
-- But for the one who asks. Of two who have a block, the later in order of seats is left out.
SELECT seat, user_id FROM table_seats s
WHERE table_id = $1 AND user_id <> $2 AND end_of_ban(user_id) IS NULL
  AND NOT (SELECT is_closed_to(t, user_id) FROM tables t WHERE id = $1)
  AND NOT EXISTS (SELECT FROM table_seats o
                  WHERE o.table_id = $1 AND (o.user_id = $2 OR o.seat < s.seat)
                    AND blocked_between(o.user_id, s.user_id));

-- name: describe_rematch
SELECT json_build_object(
    'status', CASE WHEN t.id IS NULL THEN 'none' WHEN t.phase IN ('waiting', 'finished') THEN t.phase
                   ELSE 'started' END,
    'table', t.id, 'seated', taken_seat_of(t.id, $2) IS NOT NULL,
    'has_room', seat_of(t.id, $2) IS NOT NULL OR people_at(t.id) < 4) AS json
FROM seats_at($1) s
LEFT JOIN tables t ON t.previous_id = s.table_id AND NOT t.abandoned AND NOT is_shunned_at(t.id, $2)
WHERE s.user_id = $2;

-- name: lock_quick_play
SELECT pg_advisory_xact_lock(hashtext('botifarra quick play'), hashtext($1));

-- name: find_quick_table
-- The caller's own, or one that waits, or a recent one under way. `attended` is the table's own
-- word that it wants a player: see table_wants_player().
WITH tried AS (SELECT json_array_elements_text($3)::uuid AS id)
(SELECT t.id FROM held_seats s JOIN tables t ON t.id = s.table_id
 WHERE s.person = $2 AND t.quick AND t.rules = $1 AND t.ended_at IS NULL AND t.id NOT IN (TABLE tried))
UNION ALL
(SELECT id FROM tables t
 WHERE ended_at IS NULL AND visibility = 'public' AND quick AND rules = $1 AND attended
   AND created_at > now() - interval '1 hour' AND id NOT IN (TABLE tried)
   AND NOT EXISTS (SELECT FROM table_exits WHERE table_id = t.id AND user_id = $2)
   AND (SELECT count(DISTINCT person) < 4 AND NOT bool_or(blocked_between(person, $2))
        FROM held_seats WHERE table_id = t.id)
 ORDER BY phase = 'waiting' DESC, created_at DESC)
LIMIT 1;
