-- name: replace_password
WITH withdrawn AS (DELETE FROM account_codes WHERE user_id = $1 RETURNING purpose)
UPDATE users SET password_hash = $2 WHERE id = $1
RETURNING EXISTS (SELECT FROM withdrawn WHERE purpose = 'recovery') AS had_recovery_code;

-- name: replace_recovery_code
WITH withdrawn AS (DELETE FROM account_codes WHERE user_id = $1 AND purpose = 'recovery')
INSERT INTO account_codes (hash, user_id, purpose) VALUES (decode($2, 'hex'), $1, 'recovery');

-- name: lock_logins
SELECT FROM sessions WHERE user_id = $1 FOR UPDATE;

-- name: withdraw_refresh_tokens
DELETE FROM refresh_tokens WHERE session_id IN (SELECT id FROM sessions WHERE user_id = $1);
