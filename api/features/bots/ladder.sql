-- name: require_room_on_ladder
SELECT require_room_on_ladder($1);

-- name: add_ladder_game
INSERT INTO ladder_games (table_id, user_id) VALUES ($1, $2);

-- name: end_ladder_game
SELECT end_ladder_game($1, $2);

-- name: forget_old_ladder_games
-- A bot that is passed over is having a game counted, which does the same.
SELECT count_ladder_games(id) FROM (
    SELECT id FROM users
    WHERE id IN (SELECT user_id FROM ladder_games WHERE ended_at < (SELECT trusted_now()) - interval '90 days')
    LIMIT 1000 FOR NO KEY UPDATE SKIP LOCKED) AS due;

-- name: list_bot_ladder
-- A cursor is the last row's wins and id.
SELECT json_build_object('rank', rank, 'user', (SELECT * FROM user_shown(user_id)),
                         'owner', (SELECT owner FROM users u, user_shown(u.owner_id) AS owner WHERE id = user_id),
                         'games', games, 'wins', wins) AS json,
       wins || '_' || replace(user_id::text, '-', '') AS cursor
FROM (SELECT * FROM (SELECT *, rank() OVER (ORDER BY wins DESC) FROM bot_ladder) AS ranked
      WHERE (wins, user_id) < (SELECT coalesce(split_part($1, '_', 1)::integer, 2147483647), cursor_id($1))
      ORDER BY wins DESC, user_id DESC
      LIMIT (SELECT $2::integer)) AS page -- unknown to the planner, which then takes the plan that starts soonest
ORDER BY wins DESC, user_id DESC;
