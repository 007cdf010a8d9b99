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
