-- name: find_password_by_name
-- No name has an @, so none is an address. A name that was replaced yields to whoever has it now.
SELECT id, password_hash FROM users
WHERE username_key = $1 OR email = $1 OR replaced_username_key = $1
ORDER BY username_key = $1 DESC, created_at DESC LIMIT 1;

-- name: find_password_by_id
SELECT id, password_hash FROM users WHERE id = $1;

-- name: hold_password
SELECT FROM users WHERE id = $1 AND password_hash = $2 FOR NO KEY UPDATE;

-- name: lock_password_guesses
-- A guess is forgotten in a minute, and ten may be outstanding: so no wait is over a minute.
INSERT INTO password_guesses AS g VALUES (decode($1, 'hex'), now())
ON CONFLICT (subject) DO UPDATE SET forgotten_at = greatest(g.forgotten_at, now())
RETURNING ceil(extract(epoch FROM forgotten_at - clock_timestamp() - interval '9 minutes'))::integer
          AS wait_seconds;

-- name: count_password_guess
UPDATE password_guesses SET forgotten_at = forgotten_at + interval '1 minute'
WHERE subject = decode($1, 'hex');

-- name: purge_password_guesses
DELETE FROM password_guesses WHERE subject IN (
    SELECT subject FROM password_guesses WHERE forgotten_at < now()
    LIMIT 50000 FOR UPDATE SKIP LOCKED);
