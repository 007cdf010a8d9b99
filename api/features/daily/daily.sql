-- name: daily_find_own_zone
-- The server's own knows when the clocks change. A POSIX zone has the opposite sign to its offset.
SELECT CASE WHEN (now() AT TIME ZONE $1) - (now() AT TIME ZONE 'UTC') = ahead THEN $1
            ELSE format('OWN%s%s', CASE WHEN ahead > '0' THEN '-' END,
                        to_char(greatest(ahead, -ahead), 'HH24:MI')) END AS zone
FROM make_interval(mins => $2) AS ahead;

-- name: daily_find_day
-- With no date, today.
SELECT to_char(day, 'YYYY-MM-DD') AS date, daily_number(day) AS number, day > today AS is_future,
       to_char(today, 'YYYY-MM-DD') AS today, rfc3339(daily_ends_at(day, $2)) AS ends_at,
       rfc3339(daily_ends_at(day, $2) + daily_grace()) AS counts_until,
       (SELECT tricks FROM daily_challenges c WHERE c.day = asked.day) AS tricks, $2 AS zone
FROM daily_day_at(now(), $2) AS today, LATERAL (SELECT coalesce($1::date, today) AS day) AS asked;

-- name: daily_read_secret
SELECT secret FROM daily_secret;

-- name: daily_store_challenge
-- The empty update has the loser of a race answered with what the winner stored.
INSERT INTO daily_challenges AS c (day, tricks) VALUES ($1, $2)
ON CONFLICT (day) DO UPDATE SET tricks = c.tricks
RETURNING tricks;

-- name: daily_record_result
SELECT daily_record($1, $2, translate($3, '[]', '{}')::smallint[], $4, now(), $5);

-- name: daily_find_result
SELECT daily_attempt_json(r) AS json, daily_distribution(day) AS distribution
FROM daily_results r WHERE user_id = $1 AND day = $2;

-- name: daily_find_streak
SELECT json_build_object('streak', daily_current_streak(s, now(), $2),
                         'best_streak', coalesce(best_streak, 0)) AS json
FROM (SELECT) AS anyway LEFT JOIN daily_streaks s ON user_id = $1;

-- name: daily_list_results
SELECT daily_attempt_json(r) AS json, to_char(day, 'YYYY-MM-DD') AS cursor
FROM daily_results r
WHERE user_id = $1 AND day < coalesce($2::date, 'infinity')
ORDER BY day DESC
LIMIT $3;

-- name: daily_list_participation
-- A page is a run of days, those that nobody played included.
WITH bounds AS (
    SELECT least($2::date, daily_day_at(now(), $3), $4::date - 1) AS last,
           coalesce($1::date, (SELECT min(day) FROM daily_score_counts),
                    daily_day_at(now(), $3)) AS first
), days AS (
    SELECT last - n AS day
    FROM bounds, generate_series(0, least($5::integer - 1, last - first)) AS n
    WHERE daily_number(last - n) > 0
)
SELECT json_build_object(
    'date', to_char(day, 'YYYY-MM-DD'), 'number', daily_number(day),
    'players', coalesce(sum(players), 0),
    'on_time', coalesce(sum(players) FILTER (WHERE on_time), 0),
    'ranked', coalesce(sum(players) FILTER (WHERE ranked), 0),
    'mean_score', round(sum(score * players)::numeric / nullif(sum(players), 0), 2),
    'distribution', daily_distribution(day)) AS json,
    to_char(day, 'YYYY-MM-DD') AS cursor
FROM days LEFT JOIN daily_score_counts USING (day)
GROUP BY day
ORDER BY day DESC;

-- name: daily_readmit
SELECT daily_readmit();

-- name: daily_mend_streaks
SELECT daily_mend_streaks();

-- name: daily_purge_streak_counts
-- Only old ones, which no result is about to change.
DELETE FROM daily_streak_counts WHERE players = 0 AND last_day < (SELECT trusted_now())::date - 7;
