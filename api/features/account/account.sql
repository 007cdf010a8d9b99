-- name: get_account
SELECT account_json(u) AS json FROM users u WHERE id = $1;
