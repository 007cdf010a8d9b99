-- name: lock_saves
-- One account's writes take turns, so that neither a revision nor the count can change unseen.
SELECT FROM users WHERE id = $1 FOR NO KEY UPDATE;

-- name: list_saves
-- By creation: a save that is written during a listing does not move between its pages.
SELECT save_summary_json(s) AS json, page_cursor(created_at, id) AS cursor
FROM saves s
WHERE user_id = $1 AND (created_at, id) < (cursor_time($2), cursor_id($2))
ORDER BY created_at DESC, id DESC
LIMIT $3;

-- name: get_save
SELECT save_json(s) AS json FROM saves s WHERE user_id = $1 AND id = $2;

-- name: find_stored_save
SELECT save_summary_json(s) AS json, revision, data = decode($3, 'hex') AS same,
       octet_length(data) AS length,       rfc3339(updated_at) AS updated_at
FROM saves s WHERE user_id = $1 AND id = $2;

-- name: count_saves
SELECT count(*) FROM saves WHERE user_id = $1;

-- name: write_save
INSERT INTO saves AS s (user_id, id, data, summary, device)
VALUES ($1, $2, decode($3, 'hex'), $4, $5)
ON CONFLICT (user_id, id) DO UPDATE
SET revision = excluded.revision, data = excluded.data, summary = excluded.summary,
    device = excluded.device, updated_at = excluded.updated_at
RETURNING save_summary_json(s) AS json;

-- name: delete_save
DELETE FROM saves WHERE user_id = $1 AND id = $2;

-- name: claim_offline_upload
-- The empty update has a second upload answered with the first one's game.
INSERT INTO offline_uploads AS u (user_id, fingerprint, game_id)
VALUES ($1, sha256(decode($2, 'hex')), $3)
ON CONFLICT (user_id, fingerprint) DO UPDATE SET fingerprint = u.fingerprint
RETURNING game_id;
