-- name: find_report_subject
-- A message can be reported only by somebody who could read it. $5 is whether it is a club's picture.
SELECT id AS user_id, concat_ws(E'\n', username, nullif(bio, '')) AS evidence, NULL::uuid AS table_id
FROM users WHERE id = $1
UNION ALL
SELECT sender_id, text, table_id FROM messages m WHERE id = $2 AND can_read_message(m, $3)
UNION ALL
SELECT coalesce(CASE WHEN $5 THEN (SELECT set_by FROM club_pictures WHERE club_id = c.id) ELSE written_by END,
                (SELECT club_organisers(c.id) LIMIT 1)),
       concat_ws(E'\n', name, CASE WHEN NOT $5 THEN nullif(description, '') END), NULL
FROM clubs c WHERE id = $4;

-- name: find_game_to_report
SELECT took_part(id, $3) AS has_subject FROM tables
WHERE id = $1 AND (visibility = 'public' OR took_part(id, $2));

-- name: create_report
-- The empty update has an exact repeat answered with the first: see report_digest().
INSERT INTO reports AS r (id, reporter_id, user_id, kind, message_id, evidence, reason, comment, game_id,
                          club_id)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
ON CONFLICT (reporter_id, kind, coalesce(message_id, user_id)) WHERE status = 'open'
DO UPDATE SET kind = r.kind
RETURNING report_json(r) AS json, coalesce(length(avatar), 0) AS avatar_bytes;

-- name: describe_new_report
-- No row for an exact repeat, which was not stored under this id.
SELECT json_build_object('type', 'report', 'report', staff_report_json(r)) AS frame,
       packed_ids(ARRAY(SELECT staff_for(r))) AS staff
FROM reports r WHERE id = $1;

-- name: get_my_notices
SELECT json_build_object(
    'mute', (SELECT sanction_json(s) FROM sanctions s
             WHERE id = (SELECT id FROM active_sanctions WHERE user_id = $1 AND kind = 'mute'
                         ORDER BY ends_at DESC NULLS FIRST LIMIT 1)),
    'warnings', (SELECT coalesce(json_agg(sanction_json(s) ORDER BY created_at), '[]') FROM sanctions s
                 WHERE id IN (SELECT id FROM active_sanctions WHERE user_id = $1 AND kind = 'warning'
                              ORDER BY created_at LIMIT 10)),
    'closed_reports', (SELECT coalesce(json_agg(report_json(r) ORDER BY closed_at), '[]') FROM reports r
                       WHERE id IN (SELECT id FROM reports WHERE reporter_id = $1 AND outcome_unread
                                    ORDER BY closed_at LIMIT 10)),
    'open_reports', (SELECT count(DISTINCT group_id) FROM (
                         SELECT group_id FROM reports r
                         WHERE $2 AND status = 'open' AND may_see_report(r, $3) LIMIT 1000) AS queue)
    ) AS json;

-- name: dismiss_notice
WITH warnings AS (
    UPDATE sanctions SET ends_at = now()
    WHERE id = $2 AND user_id = $1 AND kind = 'warning' AND ends_at IS NULL RETURNING id
), outcomes AS (
    UPDATE reports SET outcome_unread = false
    WHERE id = $2 AND reporter_id = $1 AND outcome_unread RETURNING id
)
SELECT json_build_object('type', 'notices_changed') AS frame, packed_ids(ARRAY[$1::uuid]) AS reader
FROM (TABLE warnings UNION ALL TABLE outcomes) AS dismissed;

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
