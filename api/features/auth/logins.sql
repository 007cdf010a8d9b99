-- name: find_user_by_id
SELECT account_json(u) AS account, nullif(password_hash, '') AS password_hash FROM users u WHERE id = $1;

-- name: absorb_guest
-- The guest's contacts, as they were when the statement began, must fetch their lists again.
SELECT packed_ids(ARRAY(SELECT contacts_of($1))) AS readers, '{"type":"missed"}' AS frame,
       absorb_guest($1, $2) AS absorbed;

-- name: name_device
UPDATE sessions SET device_name = coalesce(nullif($2, ''), device_name, $3) WHERE id = $1;

-- name: find_surplus_login
-- An account has at most 50. The one unused for longest makes way.
SELECT id FROM sessions WHERE user_id = $1 ORDER BY refreshed_at DESC OFFSET 49 LIMIT 1;

-- name: end_other_logins
DELETE FROM sessions WHERE user_id = $1 AND id <> $2 RETURNING id;

-- name: list_devices
SELECT device_json(s) || jsonb_build_object('current', id = $2) AS json,
       page_cursor(created_at, id) AS cursor
FROM sessions s WHERE user_id = $1 AND (created_at, id) < (cursor_time($3), cursor_id($3))
ORDER BY created_at DESC, id DESC LIMIT $4;

-- name: find_device
SELECT FROM sessions WHERE id = $1 AND user_id = $2;
