-- name: lock_code_owner
SELECT FROM users WHERE id = (SELECT user_id FROM account_codes WHERE hash = decode($1, 'hex'))
FOR NO KEY UPDATE;

-- name: find_account_code
-- A reset is good only while the account has the address that it was sent to.
SELECT c.user_id, c.email FROM account_codes c JOIN users u ON u.id = c.user_id
WHERE c.hash = decode($1, 'hex') AND c.purpose = ANY ($2::text[])
  AND (c.expires_at IS NULL OR c.expires_at > now())
  AND (c.purpose <> 'reset_password' OR c.email = u.email);

-- name: purge_account_codes
DELETE FROM account_codes WHERE hash IN (
    SELECT hash FROM account_codes WHERE expires_at < now() LIMIT 50000);
