-- name: require_games_for_round
SELECT require_new_games_allowed(NULL);

-- name: store_matches
-- $3 has [first, second or 0, slot] for each, in the order of the tables.
WITH new AS (
    SELECT (m->>0)::integer AS first_pair, nullif((m->>1)::integer, 0) AS second_pair, (m->>2)::integer AS slot, n
    FROM json_array_elements($3) WITH ORDINALITY AS e(m, n)
), taken AS (
    SELECT table_number FROM tournament_matches WHERE tournament_id = $1 AND round = $2 AND table_number IS NOT NULL
), free AS (
    SELECT ARRAY(SELECT generate_series(1, (SELECT count(*) FROM taken) + json_array_length($3))
                 EXCEPT TABLE taken ORDER BY 1) AS numbers
)
INSERT INTO tournament_matches (tournament_id, round, table_number, first_pair, second_pair, slot, outcome)
SELECT $1, $2, CASE WHEN second_pair IS NOT NULL THEN numbers[n] END, first_pair, second_pair, slot,
       CASE WHEN second_pair IS NULL THEN 'bye' ELSE 'pending' END
FROM new, free
RETURNING id AS about,
          packed_ids(ARRAY(SELECT user_id FROM tournament_pairs p JOIN tournament_players ON pair_id = p.id
                           WHERE p.tournament_id = $1 AND number IN (first_pair, second_pair)
                             AND second_pair IS NOT NULL AND accepted)) AS readers;

-- name: store_groups
UPDATE tournament_pairs SET group_number = (drawn->>1)::integer, revision = revision + 1
FROM json_array_elements($2) AS drawn WHERE tournament_id = $1 AND number = (drawn->>0)::integer;

-- name: shorten_tournament
UPDATE tournaments SET settings = settings || jsonb_build_object('rounds', $2::integer), revision = revision + 1
WHERE id = $1;

-- name: remove_matches
-- Those of the pairs in $3, or all. A Swiss round's bye goes too, since somebody may now be left over
-- for that pair to meet.
DELETE FROM tournament_matches m
WHERE tournament_id = $1 AND round = $2
  AND ($3::integer[] IS NULL OR ARRAY[first_pair, second_pair] && $3
       OR (outcome = 'bye' AND (SELECT settings->>'format' IN ('swiss', 'duplicate') FROM tournaments WHERE id = $1)))
RETURNING id, table_number, outcome NOT IN ('pending', 'bye') AS has_result,
          outcome NOT IN ('pending', 'bye')
          OR EXISTS (SELECT FROM tournament_games JOIN tables t ON t.id = table_id
                     WHERE match_id = m.id AND state <> 'void' AND t.phase <> 'waiting') AS has_begun;

-- name: rewind_pairs
-- What was meant for the round after the one undone is now meant for that one.
UPDATE tournament_pairs
SET joins_at = CASE WHEN $2 = 1 THEN 0 ELSE least(joins_at, $2) END, leaves_at = least(leaves_at, $2),
    sits_out = least(sits_out, $2), revision = revision + 1
WHERE tournament_id = $1 AND greatest(joins_at, leaves_at, sits_out) > $2;

-- name: bring_into_round
UPDATE tournament_pairs SET joins_at = least(joins_at, $2), sits_out = CASE WHEN sits_out = $2 THEN 0 ELSE sits_out END,
                            revision = revision + 1
WHERE tournament_id = $1 AND number = ANY ($3::integer[]) AND (joins_at > $2 OR sits_out = $2)
RETURNING id;

-- name: list_slips
SELECT json_build_object('items', coalesce(
           json_agg(json_build_object('match', id, 'table_number', table_number, 'secret', replace(secret::text, '-', ''))
                    ORDER BY table_number) FILTER (WHERE table_number IS NOT NULL), '[]')) AS json
FROM tournament_matches WHERE tournament_id = $1 AND round = $2 HAVING count(*) > 0;
