-- name: add_first_signing_key
INSERT INTO signing_keys (generation, secret)
SELECT 1, $1 WHERE NOT EXISTS (SELECT FROM signing_keys)
ON CONFLICT DO NOTHING;

-- name: newest_signing_key
SELECT secret FROM signing_keys ORDER BY generation DESC LIMIT 1;
