-- name: replace_password
WITH withdrawn AS (DELETE FROM account_codes WHERE user_id = $1)
UPDATE users SET password_hash = $2 WHERE id = $1;
