-- name: list_my_bots
SELECT (SELECT * FROM bot_shown(u)) AS json, page_cursor(created_at, id) AS cursor
FROM users u WHERE owner_id = $1 AND (created_at, id) < (cursor_time($2), cursor_id($2))
ORDER BY created_at DESC, id DESC LIMIT $3;

-- name: add_bot
SELECT add_bot($1, $2, $3, $4);

-- name: describe_bot
SELECT (SELECT * FROM bot_shown(u)) AS json FROM users u WHERE id = $1;

-- name: require_own_bot
SELECT require_own_bot($1, $2);

-- name: add_bot_token
SELECT add_bot_token($1, $2, nullif($3, ''), decode($4, 'hex'));

-- name: redraw_bot_token
UPDATE sessions SET bot_token_hash = decode($3, 'hex') WHERE user_id = $1 AND id = $2;

-- name: describe_bot_token
SELECT bot_token_json(s) AS json FROM sessions s WHERE user_id = $1 AND id = $2 AND NOT ended_by_ban;

-- name: revoke_bot_token
DELETE FROM sessions WHERE user_id = $1 AND id = $2 RETURNING id;

-- name: unseat_stranded_bots
SELECT unseat_stranded_bots() AS any_were;
