-- name: add_first_signing_key
INSERT INTO signing_keys (generation, secret)
SELECT 1, $1 WHERE NOT EXISTS (SELECT FROM signing_keys)
ON CONFLICT DO NOTHING;

-- name: add_next_signing_key
WITH newest AS (SELECT generation FROM signing_keys ORDER BY generation DESC LIMIT 1),
dropped AS (
    DELETE FROM signing_keys WHERE $2 OR generation <= (SELECT generation + 1 - $4 FROM newest)
)
INSERT INTO signing_keys (generation, secret, signs_from)
SELECT generation + 1, $1, clock_timestamp() + make_interval(secs => $3) FROM newest
RETURNING generation;

-- name: list_signing_keys
-- The one that signs comes first. A key goes $1 seconds after a later one took over.
SELECT generation, secret FROM signing_keys k
WHERE NOT EXISTS (SELECT FROM signing_keys WHERE generation > k.generation
                  AND signs_from < now() - make_interval(secs => $1))
ORDER BY signs_from > now(), generation DESC LIMIT $2;
