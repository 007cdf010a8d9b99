-- name: record_consents
INSERT INTO consents (user_id, kind, value)
SELECT $1, key, value FROM jsonb_each($2) WHERE value IS DISTINCT FROM consent_in_force($1, key);

-- name: trim_consents
DELETE FROM consents WHERE id IN (
    SELECT id FROM (SELECT id, row_number() OVER (PARTITION BY kind ORDER BY created_at DESC) AS age
                    FROM consents WHERE user_id = $1) AS ranked
    WHERE age > 100);
