-- name: require_outranks
SELECT require_outranks($1, $2);

-- name: lock_admins
-- So that two administrators who demote each other at once do not leave none.
SELECT bool_or(id = $1) AS still_admin
FROM (SELECT id FROM users WHERE role = 'admin' ORDER BY id FOR NO KEY UPDATE) AS admins;

-- name: set_role
UPDATE users u SET role = $2 WHERE id = $1
RETURNING staff_user_json(u) AS json, kind = 'guest' AS guest;

-- name: reset_username
UPDATE users u
SET username = $2, username_key = $3,
    replaced_username_key = CASE WHEN kind <> 'guest'
                                 THEN coalesce(replaced_username_key, username_key) END
WHERE id = $1
RETURNING staff_user_json(u) AS json;

-- name: add_sanction
INSERT INTO sanctions AS s (id, user_id, kind, reason, created_by, ends_at)
VALUES ($1, $2, $3, $4, $5, now() + $6::integer * interval '1 minute')
ON CONFLICT (id) DO UPDATE SET kind = s.kind
RETURNING staff_sanction_json(s) AS json;

-- name: enforce_ban
-- A guest's login is kept, since it is their only way back when the ban ends. It is refused meanwhile.
WITH ended AS (
    UPDATE sessions s SET ended_by_ban = true FROM users u
    WHERE s.user_id = $1 AND u.id = $1 AND u.kind <> 'guest'
)
SELECT reassign_seats($1, NULL);

-- name: lift_sanction
UPDATE sanctions s SET lifted_at = coalesce(lifted_at, dating_now()) WHERE id = $1
RETURNING staff_sanction_json(s) AS json, user_id;

-- name: close_report
UPDATE reports r SET status = $2, note = $3, closed_by = $4,
                     closed_at = coalesce(closed_at, dating_now())
WHERE id = $1 AND ($5 OR NOT about_deleted_staff)
RETURNING staff_report_json(r) AS json, user_id;

-- name: add_filtered_word
INSERT INTO filtered_words AS f (word, key, is_prefix) VALUES ($1, $2, $3)
ON CONFLICT (key, is_prefix) DO UPDATE SET key = f.key
RETURNING json_build_object('id', id, 'word', word) AS json;

-- name: remove_filtered_word
DELETE FROM filtered_words WHERE id = $1;

-- name: purge_audit_log
DELETE FROM audit_log WHERE id IN (
    SELECT id FROM audit_log
    WHERE created_at < (SELECT trusted_now()) - interval '2 years' LIMIT 10000);

-- name: purge_sanctions
DELETE FROM sanctions WHERE id IN (
    SELECT id FROM sanctions
    WHERE least(ends_at, lifted_at) < (SELECT trusted_now()) - interval '2 years'
    LIMIT 10000);
