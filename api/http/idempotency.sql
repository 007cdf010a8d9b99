-- name: claim_idempotency_key
-- The empty update makes a racing request wait for the first, and then return the first's row.
INSERT INTO idempotency_keys AS k (user_id, key, fingerprint, created_id)
VALUES ($1, $2, sha256(convert_to($3, 'UTF8')), $4)
ON CONFLICT (user_id, key) DO UPDATE SET key = k.key
RETURNING created_id, fingerprint = sha256(convert_to($3, 'UTF8')) AS same_request;

-- name: purge_idempotency_keys
DELETE FROM idempotency_keys WHERE (user_id, key) IN (
    SELECT user_id, key FROM idempotency_keys
    WHERE created_at < trusted_now() - interval '24 hours' LIMIT 50000);
