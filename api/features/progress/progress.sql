-- name: get_progress
SELECT progress_json($1, $2, 5) AS json;

-- name: get_rating_leaderboard
-- A cursor is the last row's rating and user. One row more is read, to learn whether there is another page.
WITH found AS (
    SELECT r, rating, user_id, row_number() OVER (ORDER BY rating DESC, user_id DESC) AS place
    FROM ratings r
    WHERE banned_until IS NULL
      AND (rating, user_id) < (coalesce(split_part($2, '_', 1)::integer, 2147483647), cursor_id($2))
    ORDER BY rating DESC, user_id DESC
    LIMIT $3::integer + 1
), above AS MATERIALIZED (
    SELECT coalesce(sum(players), 0) AS players FROM rating_counts
    WHERE rating > (SELECT max(rating) FROM found)
), ranks AS (
    SELECT rating, 1 + (SELECT players FROM above)
                     + sum(players) OVER (ORDER BY rating DESC) - players AS rank
    FROM rating_counts
    WHERE rating BETWEEN (SELECT min(rating) FROM found) AND (SELECT max(rating) FROM found)
)
SELECT json_build_object(
    'items', (SELECT coalesce(json_agg(standing_json(r, rank) ORDER BY place), '[]')
              FROM found JOIN ranks USING (rating) WHERE place <= $3),
    'next', (SELECT rating || '_' || replace(user_id::text, '-', '') FROM found
             WHERE place = $3 AND EXISTS (SELECT FROM found WHERE place > $3)),
    'you', standing_json_of($1)) AS json;

-- name: relist_unbanned
UPDATE ratings SET banned_until = end_of_ban(user_id) WHERE banned_until <= (SELECT trusted_now());
