-- name: load_tournament
SELECT settings, seed, version, revision, paired_version, status, club_id,
       EXISTS (SELECT FROM maintenance) AS in_maintenance, next_round_at <= now() AS round_is_due,
       (1000 * extract(epoch FROM now()))::bigint AS now_ms
FROM tournaments WHERE id = $1;

-- name: load_pairs
-- packed_load() sorts them by entered_version and number.
SELECT string_agg(CASE WHEN name IS NULL THEN packed ELSE packed || convert_to(name, 'UTF8') END, '\x00')
FROM tournament_pairs WHERE tournament_id = $1;

-- name: load_matches
-- packed_load() sorts them by round, table_number and first_pair. $2 says that it is online. A match
-- that has any details has all four, with spaces between them.
SELECT string_agg(CASE WHEN starts_at IS NULL AND reported IS NULL AND NOT $2 THEN packed ELSE packed || convert_to(concat(
           (1000 * extract(epoch FROM starts_at))::bigint, ' ',
           CASE WHEN $2 THEN (SELECT table_id FROM tournament_games WHERE match_id = m.id AND state <> 'void'
                              ORDER BY number DESC LIMIT 1) END, ' ',
           CASE WHEN $2 AND outcome = 'pending'
                THEN (SELECT (SELECT code FROM tables WHERE id = table_id) FROM tournament_games
                      WHERE match_id = m.id AND state = 'open' LIMIT 1) END, ' ',
           reported), 'UTF8') END, '\x00')
FROM tournament_matches m WHERE tournament_id = $1;

-- name: load_duplicate_rounds
SELECT embargo_id, seed, rules, forfeited_top, NOT is_embargoed(embargo_id) AS is_open
FROM duplicate_rounds WHERE tournament_id = $1 ORDER BY round;

-- name: load_penalties
SELECT pair, points, half_wins, match_points FROM tournament_penalties WHERE tournament_id = $1;
