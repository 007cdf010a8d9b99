-- name: add_outbox_item
INSERT INTO outbox (kind, topic, user_id, recipient, subject, body, expires_at)
VALUES ($1, $2, $3, $4, $5, $6, dating_now() + $7::interval);

-- name: claim_outbox_item
-- If the server dies in the attempt, the claim lapses and the item comes due again. One that is put
-- off for longer than any wait was put off under a fast clock.
UPDATE outbox SET attempts = attempts + 1, next_attempt_at = now() + interval '1 minute'
WHERE id = (SELECT id FROM outbox
            WHERE kind = $1 AND body IS NOT NULL AND expires_at > now()
              AND (next_attempt_at <= now() OR next_attempt_at > now() + interval '1 hour')
            ORDER BY next_attempt_at LIMIT 1 FOR UPDATE SKIP LOCKED)
RETURNING id, topic, user_id, recipient, subject, body, attempts,
          extract(epoch FROM created_at)::bigint AS written_at;

-- name: renew_outbox_claim
UPDATE outbox SET next_attempt_at = now() + interval '1 minute' WHERE id = $1;

-- name: settle_outbox_item
UPDATE outbox SET body = NULL, sent_at = CASE WHEN $2 THEN now() END WHERE id = $1;

-- name: defer_outbox_item
UPDATE outbox
SET next_attempt_at = now() + least(5 * 2 ^ least(attempts - 1, 10), 600) * interval '1 second'
WHERE id = $1;

-- name: purge_outbox
DELETE FROM outbox WHERE id IN (
    SELECT id FROM outbox WHERE expires_at < (SELECT trusted_now()) LIMIT 50000);
