-- name: duplicate_page
-- A rank comes from the counts of the scores down to its own, however many players have them.
WITH page AS (
    SELECT score, days, reached_at, user_id FROM duplicate_standings
    WHERE period = $1 AND first_day = duplicate_first_day($1, $2) AND ranked
      AND (-score, reached_at, user_id) > (-ranking_cursor_score($3), cursor_time(split_part($3, ':', 2)),
                                           cursor_id($3))
    ORDER BY -score, reached_at, user_id
    LIMIT $4
), counts AS NOT MATERIALIZED (
    SELECT score, players FROM duplicate_standing_counts
    WHERE period = $1 AND first_day = duplicate_first_day($1, $2)
), ranks AS MATERIALIZED (
    SELECT score, 1 + sum(players) OVER (ORDER BY score DESC) - players
                  + (SELECT coalesce(sum(players), 0) FROM counts WHERE score > (SELECT max(score) FROM page)) AS rank
    FROM counts WHERE score BETWEEN (SELECT min(score) FROM page) AND (SELECT max(score) FROM page)
)
SELECT (SELECT * FROM duplicate_place_shown(rank, user_id, score, days)) AS json,
       ranking_cursor(score, reached_at, user_id) AS cursor
FROM page JOIN ranks USING (score)
ORDER BY rank, reached_at, user_id;

-- name: duplicate_summary
SELECT players, (SELECT * FROM duplicate_place_shown(rank, user_id, score, days)) AS you
FROM duplicate_first_day($1, $2) AS since
LEFT JOIN duplicate_standings s ON (user_id, period, first_day) = ($3, $1, since),
duplicate_rank_of(s, $1, since);

-- name: duplicate_small_page
-- Each row is the summary too, so that the board is worked out only once. Each person is looked up:
-- given them as an array, the planner may search all of it for each of the day's players.
WITH board AS (
    SELECT user_id, score, days, reached_at, rank() OVER (ORDER BY score DESC)
    FROM (SELECT * FROM unnest(daily_circle($5)) WHERE $6 = 'friends'
          UNION ALL SELECT * FROM club_mates_of($5, $7) WHERE $6 = 'club') AS circle (id),
         LATERAL (SELECT user_id, score, days, reached_at FROM duplicate_standings
                  WHERE (user_id, period, first_day) = (id, $1, (SELECT duplicate_first_day($1, $2)))
                  LIMIT 1) AS standing
)
SELECT (SELECT * FROM duplicate_place_shown(rank, user_id, score, days)) AS json,
       ranking_cursor(score, reached_at, user_id) AS cursor, (SELECT count(*) FROM board) AS players,
       (SELECT place FROM board own, duplicate_place_shown(rank, user_id, score, days) AS place
        WHERE user_id = $5) AS you
FROM (SELECT) AS anyway LEFT JOIN (
    SELECT * FROM board
    WHERE (-score, reached_at, user_id)
          > (SELECT -ranking_cursor_score($3), cursor_time(split_part($3, ':', 2)), cursor_id($3))
    ORDER BY rank, reached_at, user_id LIMIT $4) AS page ON true
ORDER BY rank, reached_at, user_id;
