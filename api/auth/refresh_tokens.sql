-- name: get_lineage_key
SELECT secret FROM lineage_key;

-- name: advance_login
UPDATE sessions
SET root_hash = decode($2, 'hex'), last_serial = serial_after(last_serial), refreshed_at = dating_now()
WHERE id = $1
RETURNING last_serial;

-- name: add_refresh_token
-- A token may be exchanged again and again, so beside it a login keeps only its newest 50.
WITH good AS (
    SELECT * FROM refresh_tokens WHERE session_id = $2 AND superseded_at IS NULL
), surplus AS (
    DELETE FROM refresh_tokens WHERE hash IN (
        SELECT hash FROM good WHERE hash IS DISTINCT FROM decode($3, 'hex')
        ORDER BY created_at DESC OFFSET 49)
)
INSERT INTO refresh_tokens (hash, session_id, sealed, parent_hash)
VALUES (decode($1, 'hex'), $2, true,
        coalesce(decode($3, 'hex'), (SELECT parent_hash FROM good ORDER BY created_at DESC LIMIT 1)));

-- name: lock_login_of_token
-- By the token's hash, or else its root's. A backup of 1.0.0 knows the root as a token.
SELECT s.id, s.user_id, u.kind = 'guest' AS guest
FROM sessions s JOIN users u ON u.id = s.user_id
WHERE s.id = coalesce(
        (SELECT session_id FROM refresh_tokens WHERE hash = decode($1, 'hex')),
        (SELECT id FROM sessions WHERE root_hash = decode($2, 'hex')),
        (SELECT session_id FROM refresh_tokens WHERE hash = decode($2, 'hex') AND superseded_at IS NULL))
  AND (NOT ended_by_ban OR is_banned(s.user_id))
FOR NO KEY UPDATE OF s;

-- name: judge_refresh_token
-- A sealed token with no row has been superseded, unless it is later than any that the login
-- remembers: then the database has been restored since it was issued.
SELECT CASE WHEN t.hash IS NULL THEN $3 <= last_serial ELSE superseded_at IS NOT NULL END AS superseded
FROM sessions s LEFT JOIN refresh_tokens t ON t.hash = decode($1, 'hex')
WHERE s.id = $2 AND (t.hash IS NOT NULL OR $3::bigint > serial_floor);

-- name: use_refresh_token
-- A token that a restore forgot gets its row back, with a parent that no other token has.
WITH kin AS (
    SELECT t.hash
    FROM refresh_tokens used JOIN refresh_tokens t ON t.parent_hash IS NOT DISTINCT FROM used.parent_hash
    WHERE used.hash = decode($1, 'hex') AND t.session_id = $2 AND t.superseded_at IS NULL
), left_behind AS (
    SELECT hash, sealed FROM refresh_tokens t
    WHERE session_id = $2 AND superseded_at IS NULL
      AND NOT EXISTS (SELECT FROM kin WHERE kin.hash IN (t.hash, t.parent_hash))
), forgotten AS (
    DELETE FROM refresh_tokens WHERE hash IN (SELECT hash FROM left_behind WHERE sealed)
), marked AS (
    UPDATE refresh_tokens SET superseded_at = dating_now()
    WHERE hash IN (SELECT hash FROM left_behind WHERE NOT sealed)
)
INSERT INTO refresh_tokens (hash, session_id, sealed, parent_hash)
VALUES (decode($1, 'hex'), $2, true, sha256(decode($1, 'hex')))
ON CONFLICT DO NOTHING;
