-- name: create_table
-- Makes nothing if the code is in use, or if the table is a second rematch of the same game.
INSERT INTO tables (id, code, visibility, quick, rules, bot_level, hints, awaited_seats, previous_id,
                    chat, starts_at, embargo_id)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
ON CONFLICT DO NOTHING
RETURNING id;

-- name: find_rematch
SELECT id FROM tables WHERE previous_id = $1 AND NOT abandoned;
