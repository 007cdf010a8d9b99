-- name: find_unsorted_review
-- It waits for the end of the game, since until then a seat may change hands.
SELECT table_id, hand, findings -> 'decisions' AS decisions FROM reviews
WHERE findings IS NOT NULL AND mistakes IS NULL
  AND (SELECT ended_at FROM tables WHERE id = table_id) IS NOT NULL
ORDER BY asked_at DESC LIMIT 1;

-- name: store_mistakes
UPDATE reviews SET mistakes = $3 WHERE table_id = $1 AND hand = $2;

-- name: get_mistakes
-- Planned for each call.
-- The latest 200 reviewed hands of the latest 500 games: older mistakes may be cured by now.
WITH games AS (
    SELECT table_id, seat, finished_at FROM table_seats
    WHERE user_id = $1 AND finished_at IS NOT NULL
    ORDER BY finished_at DESC LIMIT 500
), hands AS (
    SELECT table_id, hand, seat, mistakes FROM games JOIN reviews USING (table_id)
    WHERE mistakes IS NOT NULL
    ORDER BY finished_at DESC, hand DESC LIMIT 200
), made AS (
    SELECT table_id, hand, decision, kind, cost,
           row_number() OVER (PARTITION BY kind ORDER BY cost DESC, table_id, hand, decision) AS place
    FROM hands, jsonb_to_recordset(mistakes) AS m(decision integer, seat smallint, kind text, cost numeric)
    WHERE m.seat = hands.seat
), kinds AS (
    SELECT kind AS code, count(*), sum(cost) AS cost,
           json_agg(json_build_object('game', table_id, 'hand', hand, 'decision', decision, 'cost', cost)
                    ORDER BY place) FILTER (WHERE place <= 5) AS positions
    FROM made GROUP BY kind ORDER BY sum(cost) DESC, kind LIMIT 5
)
SELECT json_build_object(
    'hands', (SELECT count(*) FROM hands),
    'kinds', (SELECT coalesce(json_agg(kinds ORDER BY cost DESC, code), '[]') FROM kinds)) AS json;
