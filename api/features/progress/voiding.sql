-- name: find_game_to_void
-- The lock waits for a count that has begun, or holds one back until the ruling is there to read.
SELECT require_outranks_players($2, id), ended_at IS NOT NULL AS has_ended, rated,
       EXISTS (SELECT FROM pending_folds WHERE table_id = $1 AND to_count FOR UPDATE) AS awaits_count
FROM tables WHERE id = $1;

-- name: lock_game_players
-- As counting a game of theirs does.
SELECT FROM users WHERE id = ANY (ARRAY(SELECT user_id FROM game_players WHERE table_id = $1))
ORDER BY id FOR NO KEY UPDATE;

-- name: list_ratings_moved
-- A seat that a bot played to a win earned nothing. 1.0.0 kept no sigma_change.
SELECT coalesce(json_agg(moved), '[]') AS json FROM (
    SELECT DISTINCT ON (user_id) user_id, change, sigma_change, wins, mu, sigma
    FROM (SELECT user_id, rating_change AS change, sigma_change, 0 AS wins FROM walkouts WHERE table_id = $1
          UNION ALL
          SELECT user_id, rating_change, sigma_change,
                 (winner IS NOT DISTINCT FROM seat % 2
                  AND user_id NOT IN (SELECT user_id FROM walkouts WHERE table_id = $1))::integer
          FROM table_seats JOIN tables ON id = table_id WHERE table_id = $1) AS changes
    JOIN (SELECT user_id, mu, sigma FROM ratings) AS r USING (user_id)
    WHERE change <> 0 OR sigma_change IS NOT NULL) AS moved;

-- name: take_back_ratings
-- Whoever had no other rated game is a newcomer again. The planner takes any JSON for 100 rows, and
-- would scan whole tables to join them, so the people are named in an array too.
WITH people AS (
    SELECT user_id FROM json_to_recordset($3) AS m(user_id uuid)
), moved AS (
    SELECT m.*, r.games = 1 AS was_only
    FROM json_to_recordset($3) AS m(user_id uuid, change integer, mu float8, sigma float8, wins integer)
    JOIN ratings r USING (user_id)
    WHERE r.user_id = ANY (ARRAY(TABLE people))
), seats AS (
    UPDATE table_seats SET rating_change = 0, sigma_change = NULL
    WHERE table_id = $1 AND rating_change IS NOT NULL
), walkers AS (
    UPDATE walkouts SET rating_change = 0, sigma_change = NULL
    WHERE table_id = $1 AND rating_change IS NOT NULL
), months AS (
    UPDATE progress p SET rating = CASE WHEN NOT was_only THEN rating - change END
    FROM moved m
    WHERE p.user_id = m.user_id AND p.user_id = ANY (ARRAY(TABLE people))
      AND (was_only OR month >= month_of_game($1, $2))
), newcomers AS (
    DELETE FROM ratings WHERE user_id = ANY (ARRAY(SELECT user_id FROM moved WHERE was_only))
)
UPDATE ratings r
SET mu = m.mu, sigma = m.sigma, rating = rating - change, games = games - 1, wins = r.wins - m.wins
FROM moved m WHERE r.user_id = m.user_id AND r.user_id = ANY (ARRAY(TABLE people)) AND NOT was_only;

-- name: list_pair_ratings_moved
SELECT coalesce(json_agg(moved), '[]') AS json FROM (
    SELECT low_id, high_id, rating_change AS change, sigma_change, g.wins, mu, sigma, games = 1 AS was_only
    FROM pair_games g JOIN pair_ratings USING (low_id, high_id)
    WHERE table_id = $1 AND sigma_change IS NOT NULL) AS moved;

-- name: take_back_pair_ratings
WITH moved AS (
    SELECT * FROM json_to_recordset($2) AS m(
        low_id uuid, high_id uuid, change integer, mu float8, sigma float8, wins integer, was_only boolean)
), games AS (
    UPDATE pair_games SET rating_change = 0, sigma_change = NULL, wins = 0
    WHERE table_id = $1 AND rating_change IS NOT NULL
), newcomers AS (
    DELETE FROM pair_ratings
    WHERE (low_id, high_id) IN (SELECT low_id, high_id FROM moved WHERE was_only)
      AND low_id = ANY (ARRAY(SELECT low_id FROM moved))
)
UPDATE pair_ratings r
SET mu = m.mu, sigma = m.sigma, rating = rating - change, games = games - 1, wins = r.wins - m.wins
FROM moved m
WHERE (r.low_id, r.high_id) = (m.low_id, m.high_id) AND r.low_id = ANY (ARRAY(SELECT low_id FROM moved))
  AND NOT was_only;

-- name: rule_game_void
WITH unmet AS (DELETE FROM meetings WHERE table_id = $1 AND NOT too_often)
INSERT INTO game_rulings (table_id, voided) VALUES ($1, true)
ON CONFLICT (table_id) DO UPDATE SET voided = true;

-- name: describe_game_for_staff
SELECT json FROM tables t, staff_game_shown(t) AS json WHERE id = $1;
