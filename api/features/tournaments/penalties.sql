-- name: add_penalty
INSERT INTO tournament_penalties (id, tournament_id, pair, points, half_wins, match_points, reason)
SELECT $1, $2, $3, * FROM json_to_record($4) AS p(points integer, half_wins integer, match_points integer, reason text);

-- name: list_penalties
-- All of them, or only $4.
SELECT json_build_object('id', n.id, 'pair', p.id, 'points', points, 'half_wins', half_wins,
                         'match_points', match_points, 'reason', reason, 'created_at', rfc3339(created_at)) AS json,
       page_cursor(created_at, n.id) AS cursor
FROM tournament_penalties n JOIN tournament_pairs p ON (p.tournament_id, p.number) = (n.tournament_id, n.pair)
WHERE n.tournament_id = $1 AND (created_at, n.id) < (cursor_time($2), cursor_id($2)) AND (n.id = $4) IS NOT FALSE
ORDER BY created_at DESC, n.id DESC LIMIT $3;

-- name: delete_penalty
DELETE FROM tournament_penalties WHERE tournament_id = $1 AND id = $2
RETURNING json_build_object('pairs', ARRAY[pair], 'before', json_build_object(
    'points', points, 'half_wins', half_wins, 'match_points', match_points, 'reason', reason)) AS details;
