-- name: open_session
INSERT INTO sessions (user_id) VALUES ($1) RETURNING id;

-- name: session_user
SELECT id, username, role, password_hash IS NULL AS guest,
       EXISTS (SELECT FROM sessions WHERE id = $1 AND user_id = u.id) AS logged_in,
       EXISTS (SELECT FROM active_sanctions WHERE user_id = u.id AND kind = 'ban') AS banned,
       CASE WHEN $3 THEN account_json(u) END AS account
FROM users u WHERE id = $2;

-- name: sift_sessions
-- $1 is their ids in hexadecimal, end to end. Gives the places of those ended or banned.
WITH given AS MATERIALIZED (SELECT decode($1, 'hex') AS ids)
SELECT place
FROM given, generate_series(0, length(ids) / 16 - 1) AS place
LEFT JOIN LATERAL (
    SELECT user_id FROM sessions WHERE id = encode(substr(ids, 16 * place + 1, 16), 'hex')::uuid
    LIMIT 1) s ON true
WHERE s.user_id IS NULL
   OR EXISTS (SELECT FROM active_sanctions a WHERE a.user_id = s.user_id AND kind = 'ban');

-- name: end_session
DELETE FROM sessions WHERE id = $1;

-- name: add_refresh_token
-- A token may be exchanged again and again, so beside it a login keeps only its newest 50.
WITH surplus AS (
    DELETE FROM refresh_tokens WHERE hash IN (
        SELECT hash FROM refresh_tokens
        WHERE session_id = $2 AND superseded_at IS NULL AND hash IS DISTINCT FROM decode($3, 'hex')
        ORDER BY created_at DESC OFFSET 49)
)
INSERT INTO refresh_tokens (hash, session_id, parent_hash)
VALUES (decode($1, 'hex'), $2, decode($3, 'hex'));

-- name: touch_session
UPDATE sessions SET refreshed_at = now()
WHERE id = (SELECT session_id FROM refresh_tokens WHERE hash = decode($1, 'hex'))
RETURNING id, user_id;

-- name: use_refresh_token
-- Using a token proves that it reached the client, so its parent is no longer needed.
WITH used AS (
    SELECT parent_hash, superseded_at FROM refresh_tokens WHERE hash = decode($1, 'hex')
), parent AS (
    UPDATE refresh_tokens SET superseded_at = now()
    WHERE hash = (SELECT parent_hash FROM used) AND superseded_at IS NULL
)
SELECT superseded_at IS NOT NULL AS superseded FROM used;

-- name: guest_of_refresh_token
SELECT u.id FROM refresh_tokens t JOIN sessions s ON s.id = t.session_id JOIN users u ON u.id = s.user_id
WHERE t.hash = decode($1, 'hex') AND t.superseded_at IS NULL AND u.password_hash IS NULL
FOR NO KEY UPDATE OF u;

-- name: purge_sessions
-- A guest has no other way back in, so a login outlasts a long absence.
DELETE FROM sessions WHERE id IN (
    SELECT id FROM sessions WHERE refreshed_at < now() - interval '400 days' LIMIT 10000);

-- name: purge_refresh_tokens
DELETE FROM refresh_tokens WHERE hash IN (
    SELECT hash FROM refresh_tokens WHERE superseded_at < now() - interval '30 days' LIMIT 50000);
