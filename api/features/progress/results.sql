-- name: heed_ruling
UPDATE game_rulings SET heeded = true WHERE table_id = $1 RETURNING ended, voided;

-- name: read_seat_holders
SELECT user_id FROM table_seats WHERE table_id = $1 ORDER BY seat;

-- name: count_progress
WITH people AS (
    INSERT INTO progress AS p (user_id, month, variant, games, wins, draws, hands, points, scored,
                               conceded, declared, declared_won, doubled, doubled_won)
    SELECT user_id, month_of_game($1, $2), $3, 1, wins, draws, hands, points, scored,
           conceded, declared, declared_won, doubled, doubled_won
    FROM json_populate_recordset(NULL::progress, $4) AS stats
    WHERE (SELECT true FROM users WHERE id = stats.user_id)
    ON CONFLICT (user_id, month, variant) DO UPDATE
    SET games = p.games + 1, wins = p.wins + excluded.wins, draws = p.draws + excluded.draws,
        hands = p.hands + excluded.hands, points = p.points + excluded.points,
        scored = p.scored + excluded.scored, conceded = p.conceded + excluded.conceded,
        declared = p.declared + excluded.declared,
        declared_won = p.declared_won + excluded.declared_won,
        doubled = p.doubled + excluded.doubled, doubled_won = p.doubled_won + excluded.doubled_won
), walkers AS (
    INSERT INTO walkouts (user_id, table_id, ended_at, traits)
    SELECT id, $1, (SELECT ended_at FROM tables WHERE id = $1), $7
    FROM users WHERE id = ANY (ARRAY(SELECT json_array_elements_text($6)::uuid))
)
INSERT INTO partnerships AS p (low_id, high_id, games, wins)
SELECT least(one, other), greatest(one, other), 1, wins
FROM json_to_recordset($5) AS pair(one uuid, other uuid, wins integer)
ON CONFLICT (low_id, high_id) DO UPDATE SET games = p.games + 1, wins = p.wins + excluded.wins;

-- name: claim_games_counted_twice
WITH claimed AS (
    DELETE FROM surplus_credits WHERE table_id = $1 RETURNING *
)
SELECT c.seat, s.user_id, month_of(c.ended_at, $2) AS month
FROM claimed c JOIN table_seats s ON s.table_id = $1 AND s.seat = c.kept_seat
WHERE s.user_id IS NOT NULL;

-- name: uncount_progress
WITH stats AS (
    SELECT * FROM json_populate_record(NULL::progress, $3)
), emptied AS (
    DELETE FROM progress p USING stats c
    WHERE (p.user_id, p.month, p.variant) = (c.user_id, $1::date, $2::text) AND p.games = 1
)
UPDATE progress p
SET games = p.games - 1, wins = p.wins - c.wins, draws = p.draws - c.draws,
    hands = p.hands - c.hands, points = p.points - c.points, scored = p.scored - c.scored,
    conceded = p.conceded - c.conceded, declared = p.declared - c.declared,
    declared_won = p.declared_won - c.declared_won, doubled = p.doubled - c.doubled,
    doubled_won = p.doubled_won - c.doubled_won
FROM stats c
WHERE (p.user_id, p.month, p.variant) = (c.user_id, $1::date, $2::text) AND p.games > 1;

-- name: uncount_partnership
-- Of a person with whoever has a given seat. One who walked out and came back was nobody's partner.
WITH pair AS (
    SELECT least(user_id, $3::uuid) AS low_id, greatest(user_id, $3::uuid) AS high_id
    FROM table_seats WHERE table_id = $1 AND seat = $2 AND user_id IS NOT NULL
      AND user_id NOT IN (SELECT user_id FROM walkouts WHERE table_id = $1)
), emptied AS (
    DELETE FROM partnerships p USING pair
    WHERE (p.low_id, p.high_id) = (pair.low_id, pair.high_id) AND games = 1
)
UPDATE partnerships p SET games = games - 1, wins = wins - $4::boolean::integer
FROM pair
WHERE (p.low_id, p.high_id) = (pair.low_id, pair.high_id) AND games > 1;
