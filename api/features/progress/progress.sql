-- name: get_progress
SELECT progress_json($1, $2, 5) AS json;

-- name: get_rating_leaderboard
-- A cursor is the last row's rating and id. One row more is read, to learn whether there is another page.
WITH found AS (
    SELECT *, row_number() OVER (ORDER BY rating DESC, id DESC) AS place
    FROM (SELECT id, rating, player, pair FROM rating_boards
          WHERE board = $4 AND banned_until IS NULL
            AND (rating, id) < (coalesce(split_part($2, '_', 1)::integer, 2147483647), cursor_id($2))
          ORDER BY rating DESC, id DESC
          LIMIT $3::integer + 1) AS page
), above AS MATERIALIZED (
    SELECT coalesce(sum(players), 0) AS players FROM rating_board_counts
    WHERE board = $4 AND rating > (SELECT max(rating) FROM found)
), ranks AS (
    SELECT rating, 1 + (SELECT players FROM above)
                     + sum(players) OVER (ORDER BY rating DESC) - players AS rank
    FROM rating_board_counts
    WHERE board = $4 AND rating BETWEEN (SELECT min(rating) FROM found) AND (SELECT max(rating) FROM found)
)
SELECT json_build_object(
    'items', (SELECT coalesce(json_agg(CASE $4 WHEN 'pairs' THEN pair_standing_json(pair, rank)
                                               ELSE standing_json(player, rank) END ORDER BY place), '[]')
              FROM found JOIN ranks USING (rating) WHERE place <= $3),
    'next', (SELECT rating || '_' || replace(id::text, '-', '') FROM found
             WHERE place = $3 AND EXISTS (SELECT FROM found WHERE place > $3)),
    'you', CASE $4 WHEN 'pairs' THEN (SELECT best_pairs_of($1, 1)) ELSE standing_json_of($1) END) AS json;

-- name: relist_unbanned
WITH pairs AS (
    UPDATE pair_ratings SET banned_until = end_of_pair_ban(low_id, high_id)
    WHERE banned_until <= (SELECT trusted_now())
)
UPDATE ratings SET banned_until = end_of_ban(user_id) WHERE banned_until <= (SELECT trusted_now());
