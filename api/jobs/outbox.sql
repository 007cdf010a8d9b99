-- name: add_outbox_item
INSERT INTO outbox (kind, topic, user_id, recipient, subject, body, expires_at)
VALUES ($1, $2, $3, $4, $5, $6, dating_now() + $7::interval);

-- name: claim_outbox_item
-- If the server dies in the attempt, the claim lapses and the item comes due again. One that is put
-- off for longer than any wait was put off under a fast clock. The keys of $2 are the recipients,
-- accounts and destinations to pass over. $3 is from find_outbox_front.
UPDATE outbox SET attempts = attempts + 1, next_attempt_at = now() + interval '1 minute'
WHERE id = (SELECT id FROM outbox
            WHERE kind = $1 AND body IS NOT NULL AND expires_at > now() AND next_attempt_at >= $3
              AND (next_attempt_at <= now() OR next_attempt_at > now() + interval '1 hour')
              AND NOT $2::jsonb ?| ARRAY[destination, recipient, user_id::text]
            ORDER BY next_attempt_at LIMIT 1 FOR UPDATE SKIP LOCKED)
RETURNING id, topic, user_id, recipient, subject, body, attempts, coalesce(destination, '') AS destination,
          floor(least(extract(epoch FROM expires_at - now()), 2e9))::integer AS seconds_left,
          extract(epoch FROM created_at)::bigint AS written_at;

-- name: find_outbox_front
-- Every item that is due before this is one of those that $2 has a claim pass over.
SELECT rfc3339(least(now(), (SELECT next_attempt_at FROM outbox
                             WHERE kind = $1 AND body IS NOT NULL
                               AND NOT $2::jsonb ?| ARRAY[destination, recipient, user_id::text]
                             ORDER BY next_attempt_at LIMIT 1))) AS front;

-- name: renew_outbox_claim
UPDATE outbox SET next_attempt_at = now() + interval '1 minute' WHERE id = $1;

-- name: settle_outbox_item
UPDATE outbox SET body = NULL, sent_at = CASE WHEN $2 THEN now() END WHERE id = $1;

-- name: delete_outbox_item
DELETE FROM outbox WHERE id = $1;

-- name: commit_without_waiting
-- For this connection. A claim or a deletion that a crash loses only has its item sent again.
SET synchronous_commit = off;

-- name: defer_outbox_item
-- For $2 seconds at least, up to 40 minutes. Those that were all told the same do not all come back at once.
UPDATE outbox
SET next_attempt_at = now() + greatest(least(5 * 2 ^ least(attempts - 1, 10), 600),
                                       least($2::integer, 2400) * (1 + random() / 4)) * interval '1 second'
WHERE id = $1;

-- name: purge_outbox
DELETE FROM outbox WHERE id IN (
    SELECT id FROM outbox WHERE expires_at < (SELECT trusted_now()) LIMIT 50000);
