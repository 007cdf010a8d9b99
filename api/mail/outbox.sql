-- name: count_recent_mail
SELECT count(*) FILTER (WHERE user_id = $1) AS for_account,
       count(*) FILTER (WHERE recipient = $2) AS for_address,
       ceil(extract(epoch FROM min(created_at) FILTER (WHERE user_id = $1)
                               + interval '1 hour' - now()))::integer AS wait_seconds
FROM mail_outbox
WHERE (user_id = $1 OR recipient = $2) AND kind = $3 AND created_at > now() - interval '1 hour';

-- name: add_mail
INSERT INTO mail_outbox (user_id, recipient, kind, subject, body, expires_at)
VALUES ($1, $2, $3, $4, $5, now() + $6::interval);

-- name: claim_mail
-- For longer than an attempt can take. If the server dies in it, the mail comes due again.
UPDATE mail_outbox SET attempts = attempts + 1, next_attempt_at = now() + interval '1 minute'
WHERE id = (SELECT id FROM mail_outbox
            WHERE body IS NOT NULL AND next_attempt_at <= now() AND expires_at > now()
            ORDER BY next_attempt_at LIMIT 1 FOR UPDATE SKIP LOCKED)
RETURNING id, recipient, subject, body, attempts,
          extract(epoch FROM created_at)::bigint AS written_at;

-- name: settle_mail
UPDATE mail_outbox SET body = NULL, sent_at = CASE WHEN $2 THEN now() END WHERE id = $1;

-- name: defer_mail
UPDATE mail_outbox
SET next_attempt_at = now() + least(5 * 2 ^ least(attempts - 1, 10), 600) * interval '1 second'
WHERE id = $1;

-- name: purge_mail
DELETE FROM mail_outbox WHERE id IN (
    SELECT id FROM mail_outbox WHERE expires_at < now() LIMIT 50000);
