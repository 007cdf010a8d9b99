-- name: get_account
SELECT account_json(u) AS json FROM users u WHERE id = $1;

-- name: list_consents
SELECT consent_json(c) AS json, page_cursor(created_at, id) AS cursor
FROM consents c WHERE user_id = $1 AND (created_at, id) < (cursor_time($2), cursor_id($2))
ORDER BY created_at DESC, id DESC LIMIT $3;
