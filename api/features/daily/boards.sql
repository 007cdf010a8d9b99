-- A day's board runs from the best score down, and among ties from the first to play. Its cursor
-- is a score and then a page_cursor(). A board of streaks has the streak in place of the time.
-- Each row of a friends' board is its summary too, so that the board is worked out only once.

-- name: daily_scores_page
SELECT daily_score_place_json(rank, user_id, score) AS json,
       score || '_' || page_cursor(created_at, user_id) AS cursor
FROM (SELECT user_id, score, created_at FROM daily_results
      WHERE day = $1 AND ranked
        AND (-score, created_at, user_id) > (-coalesce(left($2, 1)::smallint, 6::smallint),
                                             cursor_time(substr($2, 3)), cursor_id(substr($2, 3)))
      ORDER BY -score, created_at, user_id
      LIMIT $3) AS page
JOIN daily_score_ranks($1) USING (score)
ORDER BY rank, created_at, user_id;

-- name: daily_scores_summary
WITH ranks AS (SELECT * FROM daily_score_ranks($1))
SELECT (SELECT coalesce(sum(players), 0) FROM ranks) AS players,
       (SELECT daily_score_place_json(rank, user_id, score)
        FROM daily_results JOIN ranks USING (score)
        WHERE user_id = $2 AND day = $1 AND ranked) AS you;

-- name: daily_friends_scores
WITH board AS (SELECT * FROM daily_friends_scores($4, $1))
SELECT CASE WHEN rank > 0 THEN daily_score_place_json(rank, user_id, score) END AS json,
       score || '_' || page_cursor(created_at, user_id) AS cursor, (SELECT count(*) FROM board) AS players,
       (SELECT daily_score_place_json(rank, user_id, score) FROM board WHERE user_id = $4) AS you
FROM (SELECT) AS anyway LEFT JOIN (
    SELECT * FROM board
    WHERE (-score, created_at, user_id) > (SELECT -coalesce(left($2, 1)::smallint, 6::smallint),
                                                  cursor_time(substr($2, 3)), cursor_id(substr($2, 3)))
    ORDER BY rank, created_at, user_id LIMIT $3) AS page ON true
ORDER BY rank, created_at, user_id;

-- name: daily_find_alive_since
-- By the server's calendar or the caller's, whichever is behind.
SELECT to_char(least(daily_alive_since(now(), $1), daily_alive_since(now(), $2)), 'YYYY-MM-DD') AS date;

-- name: daily_streaks_page
-- A streak that is still going ended on one of three days at most. Each gives its best to the page.
SELECT daily_streak_place_json(rank, user_id, streak, best_streak) AS json,
       streak || '_' || replace(user_id::text, '-', '') AS cursor
FROM (SELECT best.*
      FROM (SELECT DISTINCT last_day FROM daily_streak_counts WHERE last_day >= $1) AS days,
           LATERAL (SELECT user_id, streak, best_streak FROM daily_streaks
                    WHERE last_day = days.last_day AND ranked
                      AND (streak, user_id)
                          < (coalesce(split_part($2, '_', 1)::bigint, 2147483647), cursor_id($2))
                    ORDER BY streak DESC, user_id DESC
                    LIMIT $3) AS best
      ORDER BY streak DESC, user_id DESC
      LIMIT $3) AS page
JOIN daily_streak_ranks($1) USING (streak)
ORDER BY rank, user_id DESC;

-- name: daily_streaks_summary
WITH ranks AS (SELECT * FROM daily_streak_ranks($1))
SELECT (SELECT coalesce(sum(players), 0) FROM ranks) AS players,
       (SELECT daily_streak_place_json(rank, user_id, streak, best_streak)
        FROM daily_streaks JOIN ranks USING (streak)
        WHERE user_id = $2 AND last_day >= $1 AND ranked) AS you;

-- name: daily_friends_streaks
WITH board AS (SELECT * FROM daily_friends_streaks($4, $1))
SELECT CASE WHEN rank > 0 THEN daily_streak_place_json(rank, user_id, streak, best_streak) END AS json,
       streak || '_' || replace(user_id::text, '-', '') AS cursor, (SELECT count(*) FROM board) AS players,
       (SELECT daily_streak_place_json(rank, user_id, streak, best_streak) FROM board WHERE user_id = $4) AS you
FROM (SELECT) AS anyway LEFT JOIN (
    SELECT * FROM board
    WHERE (streak, user_id) < (SELECT coalesce(split_part($2, '_', 1)::bigint, 2147483647), cursor_id($2))
    ORDER BY rank, user_id DESC LIMIT $3) AS page ON true
ORDER BY rank, user_id DESC;
