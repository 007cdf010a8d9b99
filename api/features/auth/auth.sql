-- name: create_guest
INSERT INTO users AS u (username, username_key) VALUES ($1, $2)
ON CONFLICT DO NOTHING
RETURNING account_json(u) AS account;

-- name: create_user
INSERT INTO users AS u (username, username_key, password_hash) VALUES ($1, $2, $3)
RETURNING account_json(u) AS account;

-- name: upgrade_guest
UPDATE users u SET username = $1, username_key = $2, password_hash = $3
WHERE id = $4 AND password_hash IS NULL
RETURNING account_json(u) AS account;

-- name: find_user_by_name
SELECT account_json(u) AS account, password_hash FROM users u WHERE username_key = $1;

-- name: find_user_by_id
SELECT account_json(u) AS account FROM users u WHERE id = $1;
