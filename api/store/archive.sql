-- name: list_pending_folds
SELECT table_id
FROM (SELECT table_id, due_at FROM pending_folds WHERE due_at <= now() ORDER BY due_at LIMIT $1) AS due
GROUP BY table_id
ORDER BY min(due_at);

-- name: postpone_fold
UPDATE pending_folds SET due_at = now() + interval '1 minute' WHERE table_id = $1;

-- name: lock_players
-- Before any row of the table, as deleting or merging a person does. Until the game is counted,
-- none of them is deleted, merged, banned or counted for another.
SELECT FROM users
WHERE id = ANY (ARRAY(SELECT user_id FROM table_seats WHERE table_id = $1
                      UNION ALL SELECT json_array_elements_text($2)::uuid))
ORDER BY id
FOR NO KEY UPDATE;

-- name: fold_table
-- An uploaded game may have gone with its player since it was read.
WITH archived AS (
    INSERT INTO archives (table_id, seq, folded)
    SELECT id, $2, decode($3, 'hex') FROM tables WHERE id = $1
    ON CONFLICT (table_id) DO UPDATE SET seq = excluded.seq, folded = excluded.folded
    WHERE archives.seq < excluded.seq
), entries AS (
    DELETE FROM journal WHERE table_id = $1 AND seq <= $2
), exits AS (
    DELETE FROM table_exits WHERE table_id = $1
), restored AS (
    DELETE FROM restored_tables WHERE table_id = $1
), done AS (
    DELETE FROM pending_folds WHERE table_id = $1 AND seq <= $2 RETURNING to_count
)
SELECT bool_or(to_count) AS to_count FROM done;

-- name: archive_offline_game
-- It is counted as any other game is, by way of pending_folds.
WITH game AS (
    SELECT *, to_timestamp(finished_ms / 1000.0) AS finished_at FROM json_to_record($1) AS g(
        id uuid, code text, rules jsonb, bot_level text, hints boolean, seq integer,
        score integer[], winner smallint, finished_ms bigint, person uuid, seat smallint,
        traits smallint, folded text)
), made AS (
    INSERT INTO tables (id, code, visibility, quick, rules, bot_level, hints, chat, offline,
                        awaited_seats, seq, phase, score, winner, ended_at)
    SELECT id, code, 'private', false, rules, bot_level, hints, 'always', true,
           0, seq, 'finished', score, winner, finished_at
    FROM game
    ON CONFLICT DO NOTHING
    RETURNING id
), seats AS (
    INSERT INTO table_seats (table_id, seat, user_id, open, traits, finished_at)
    SELECT id, n, CASE WHEN n = seat THEN person END, false,
           CASE WHEN n = seat THEN traits ELSE 0 END, finished_at
    FROM game JOIN made USING (id), generate_series(0, 3) AS n
), archived AS (
    INSERT INTO archives (table_id, seq, folded)
    SELECT id, seq, decode(folded, 'hex') FROM game JOIN made USING (id)
)
INSERT INTO pending_folds (table_id, seq, to_count)
SELECT id, seq, true FROM game JOIN made USING (id)
RETURNING table_id;
