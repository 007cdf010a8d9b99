-- name: find_review
SELECT findings,
       CASE WHEN findings IS NOT NULL THEN 'ready'
            WHEN attempts_left > 0 OR claimed_until > now() THEN 'pending'
            ELSE 'failed' END AS status
FROM reviews WHERE table_id = $1 AND hand = $2;

-- name: lock_review_queue
-- Until the commit, so that two requests cannot both take its last place.
SELECT pg_advisory_xact_lock(hashtext('review queue'), 0);

-- name: count_reviews_to_do
SELECT count(*) FROM reviews WHERE findings IS NULL AND attempts_left > 0;

-- name: queue_review
INSERT INTO reviews (table_id, hand) VALUES ($1, $2)
ON CONFLICT (table_id, hand) DO UPDATE SET asked_at = DEFAULT, attempts_left = DEFAULT
WHERE reviews.findings IS NULL AND reviews.attempts_left = 0;

-- name: claim_review
UPDATE reviews
SET claimed_until = now() + interval '30 seconds', attempts_left = attempts_left - 1
WHERE (table_id, hand) = (
    SELECT table_id, hand FROM reviews
    WHERE findings IS NULL AND attempts_left > 0 AND claimed_until <= now()
    ORDER BY asked_at LIMIT 1
    FOR UPDATE SKIP LOCKED)
RETURNING table_id, hand;

-- name: renew_review
UPDATE reviews SET claimed_until = now() + interval '30 seconds' WHERE table_id = $1 AND hand = $2;

-- name: release_review
UPDATE reviews SET claimed_until = DEFAULT, attempts_left = attempts_left + 1
WHERE table_id = $1 AND hand = $2;

-- name: store_review
-- A node that was cut off may finish after the one that took over. What has been shown stays.
UPDATE reviews SET findings = $3 WHERE table_id = $1 AND hand = $2 AND findings IS NULL;
