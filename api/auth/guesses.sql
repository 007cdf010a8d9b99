-- name: lock_guesses
SELECT pg_advisory_xact_lock(hashtextextended('guesses ' || $1, 0));

-- name: find_guess_wait
-- $2 guesses may be outstanding, and one is forgotten in each $3. A count that reaches further
-- ahead than they could was made under a wrong clock.
SELECT ceil(extract(epoch FROM forgotten_at - clock_timestamp() - ($2::integer - 1) * $3::interval))
       ::integer AS wait_seconds
FROM password_guesses
WHERE subject = decode($1, 'hex') AND forgotten_at <= clock_timestamp() + ($2::integer + 1) * $3::interval;

-- name: count_guess
INSERT INTO password_guesses AS g VALUES (decode($1, 'hex'), now() + $3::interval)
ON CONFLICT (subject) DO UPDATE
SET forgotten_at = least(greatest(g.forgotten_at, now()) + $3::interval,
                         clock_timestamp() + $2::integer * $3::interval);

-- name: purge_password_guesses
DELETE FROM password_guesses WHERE subject IN (
    SELECT subject FROM password_guesses WHERE forgotten_at < (SELECT trusted_now())
    LIMIT 50000 FOR UPDATE SKIP LOCKED);
