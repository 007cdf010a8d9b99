-- name: rule_table_ended
WITH ruled AS (
    INSERT INTO game_rulings (table_id, ended) SELECT id, true FROM tables WHERE id = $1 AND ended_at IS NULL
    ON CONFLICT (table_id) DO UPDATE SET ended = true
)
SELECT require_outranks_players($2, id), ended_at IS NOT NULL AS has_ended,
       was_ended_by_staff(t) AS ended_by_staff
FROM tables t WHERE id = $1;
