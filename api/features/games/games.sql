-- name: list_my_games
SELECT json_build_object('id', t.id, 'you', s.seat, 'score', t.score, 'winner', t.winner,
                         'rules', t.rules, 'players', players_json(t.id),
                         'finished_at', rfc3339(s.finished_at)) AS json,
       page_cursor(s.finished_at, s.table_id) AS cursor
FROM table_seats s JOIN tables t ON t.id = s.table_id
WHERE s.user_id = $1 AND (s.finished_at, s.table_id) < (cursor_time($2), cursor_id($2))
ORDER BY s.finished_at DESC, s.table_id DESC
LIMIT $3;

-- name: find_visible_game
SELECT players_json(id) AS players FROM tables
WHERE id = $1 AND (visibility = 'public' OR seat_of(id, $2) IS NOT NULL);
