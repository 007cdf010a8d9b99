-- name: find_password_by_name
-- No name has an @, so none is an address. A name that was replaced yields to whoever has it now.
SELECT id, nullif(password_hash, '') AS password_hash FROM users
WHERE username_key = $1 OR email = $1 OR replaced_username_key = $1
ORDER BY username_key = $1 DESC, created_at DESC LIMIT 1;

-- name: find_password_by_id
SELECT id, kind = 'guest' AS guest, nullif(password_hash, '') AS password_hash FROM users WHERE id = $1;

-- name: hold_password
SELECT FROM users WHERE id = $1 AND password_hash = $2 FOR NO KEY UPDATE;
