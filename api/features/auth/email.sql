-- name: find_addressee
SELECT id, username, language, email FROM users WHERE id = $1;

-- name: add_mailed_code
INSERT INTO account_codes (hash, user_id, purpose, email, expires_at)
VALUES (decode($1, 'hex'), $2, $3, $4, dating_now() + $5::interval);

-- name: withdraw_email_codes
-- Those for any address but this one. Asking twice leaves both codes good, whichever arrives.
DELETE FROM account_codes
WHERE user_id = $1 AND purpose = 'verify_email' AND email IS DISTINCT FROM $2;

-- name: set_email
WITH withdrawn AS (DELETE FROM account_codes WHERE user_id = $1 AND purpose = 'reset_password')
UPDATE users SET email = $2 WHERE id = $1;

-- name: add_reset_request
INSERT INTO password_reset_requests (email) VALUES ($1)
ON CONFLICT (email) DO UPDATE SET created_at = now();

-- name: take_reset_requests
WITH taken AS (
    DELETE FROM password_reset_requests WHERE email IN (
        SELECT email FROM password_reset_requests ORDER BY created_at
        LIMIT 500 FOR UPDATE SKIP LOCKED)
    RETURNING email
)
SELECT id, username, language, email FROM users JOIN taken USING (email) FOR KEY SHARE OF users;

-- name: purge_reset_requests
-- Those that were left when the server stopped sending e-mail.
DELETE FROM password_reset_requests WHERE created_at < (SELECT trusted_now()) - interval '1 hour';
