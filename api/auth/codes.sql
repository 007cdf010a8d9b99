-- name: lock_code_owner
SELECT FROM users WHERE id = (SELECT user_id FROM account_codes WHERE hash = decode($1, 'hex'))
FOR NO KEY UPDATE;

-- name: find_account_code
-- A reset is good only while the account has the address that it was sent to.
SELECT c.user_id, c.email FROM account_codes c JOIN users u ON u.id = c.user_id
WHERE c.hash = decode($1, 'hex') AND c.purpose = ANY ($2::text[])
  AND (c.expires_at IS NULL OR c.expires_at > now())
  AND (c.purpose <> 'reset_password' OR c.email = u.email);

-- name: replace_recovery_code
WITH withdrawn AS (DELETE FROM account_codes WHERE user_id = $1 AND purpose = 'recovery')
INSERT INTO account_codes (hash, user_id, purpose) VALUES (decode($2, 'hex'), $1, 'recovery');

-- name: purge_account_codes
DELETE FROM account_codes WHERE hash IN (
    SELECT hash FROM account_codes WHERE expires_at < (SELECT trusted_now()) LIMIT 50000);
