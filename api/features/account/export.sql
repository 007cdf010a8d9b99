-- name: list_exported_parts
SELECT name, rfc3339(now()) AS now FROM account_parts WHERE export IS NOT NULL ORDER BY name;

-- name: outline_exported_part
SELECT to_json(name) AS key, export_outline(p, $2) AS json FROM account_parts p WHERE name = $1;

-- name: export_list_page
SELECT item, cursor FROM export_list_page($1, $2, $3, $4);
