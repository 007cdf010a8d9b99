-- name: create_admin
INSERT INTO users (username, username_key, password_hash, role) VALUES ($1, $2, $3, 'admin')
RETURNING id, username;

-- name: promote_admin
UPDATE users SET role = 'admin' WHERE username_key = $1 AND password_hash IS NOT NULL
RETURNING id, username;

-- name: lock_member_by_name
SELECT id, username FROM users WHERE username_key = $1 AND password_hash IS NOT NULL
FOR NO KEY UPDATE;
