-- name: find_report_subject
-- A message can be reported only by somebody who could read it.
SELECT id AS user_id, concat_ws(E'\n', username, nullif(bio, '')) AS evidence
FROM users WHERE id = $1
UNION ALL
SELECT sender_id, text FROM messages m WHERE id = $2 AND can_read_message(m, $3);

-- name: create_report
-- The empty update has an exact repeat answered with the first: see report_digest().
INSERT INTO reports AS r (id, reporter_id, user_id, kind, message_id, evidence, reason, comment)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
ON CONFLICT (reporter_id, kind, coalesce(message_id, user_id)) WHERE status = 'open'
DO UPDATE SET kind = r.kind
RETURNING report_json(r) AS json, coalesce(length(avatar), 0) AS avatar_bytes;

-- name: list_my_sanctions
SELECT sanction_json(s) AS json, page_cursor(created_at, id) AS cursor
FROM sanctions s
WHERE user_id = $1 AND (created_at, id) < (cursor_time($2), cursor_id($2))
ORDER BY created_at DESC, id DESC
LIMIT $3;

-- name: purge_reports
DELETE FROM reports WHERE id IN (
    SELECT id FROM reports
    WHERE closed_at < (SELECT trusted_now()) - interval '1 year'
       OR created_at < (SELECT trusted_now()) - interval '2 years'
    LIMIT 10000);
