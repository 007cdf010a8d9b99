-- name: load_players
-- Of the pair $2, or with null of all.
SELECT string_agg(packed || convert_to(coalesce(
           CASE WHEN user_id IS NULL THEN name ELSE (SELECT username FROM users WHERE id = user_id) END, ''), 'UTF8'), '\x00')
FROM (SELECT * FROM tournament_players WHERE tournament_id = $1 AND $2::uuid IS NULL
      UNION ALL SELECT * FROM tournament_players WHERE pair_id = $2) AS players;

-- name: require_welcome_in_tournament
-- To somebody who has a block with its creator, or whom its club has barred, its entries are simply closed.
SELECT refuse('entries_closed', 'you cannot enter this championship') FROM tournaments t
WHERE id = $1 AND (club_status_of(club_id, $2) = 'barred'
                   OR EXISTS (SELECT FROM tournament_organisers
                              WHERE tournament_id = t.id AND since_version = 0 AND blocked_between(user_id, $2)));

-- name: require_players_in_club
SELECT refuse('not_club_member', 'players: each must be a member of the club, unless an organiser enters them')
FROM json_to_recordset($2) AS p("user" uuid) WHERE "user" IS NOT NULL AND NOT is_club_member($1, "user");

-- name: add_pair
INSERT INTO tournament_pairs (id, tournament_id, number, name, seed, group_number)
SELECT $2, $1, (SELECT coalesce(max(number), 0) + 1 FROM tournament_pairs WHERE tournament_id = $1),
       nullif(name, ''), coalesce(seed, 0), coalesce("group", 0)
FROM json_to_record($3) AS p(name text, seed integer, "group" integer)
RETURNING number;

-- name: set_pair_players
SELECT set_pair_players($1, $2, $3, $4);

-- name: admit_pair
UPDATE tournament_pairs p SET entered_version = t.version, joins_at = round_of_late_entry(t)
FROM tournaments t
WHERE t.id = $1 AND p.id = $2 AND entered_version IS NULL
  AND ($3 OR NOT EXISTS (SELECT FROM tournament_players WHERE pair_id = $2 AND NOT accepted));

-- name: import_pairs
WITH new AS MATERIALIZED (
    SELECT gen_random_uuid() AS id, name, players,
           n + (SELECT coalesce(max(number), 0) FROM tournament_pairs WHERE tournament_id = $1) AS number
    FROM ROWS FROM (json_to_recordset($2) AS (name text, players json)) WITH ORDINALITY AS p(name, players, n)
), pairs AS (
    INSERT INTO tournament_pairs (id, tournament_id, number, name, entered_version, seed, group_number, joins_at)
    SELECT new.id, t.id, number, name, version, 0, 0, round_of_late_entry(t) FROM new, tournaments t WHERE t.id = $1
)
INSERT INTO tournament_players (pair_id, place, tournament_id, name, accepted)
SELECT id, place, $1, player->>'name', true
FROM new, json_array_elements(players) WITH ORDINALITY AS p(player, place);

-- name: describe_invitation_to_pair
SELECT json_build_object('type', 'tournament_invitation', 'tournament', tournament_id, 'pair', pair_id) AS frame,
       packed_ids(array_agg(user_id)) AS readers, tournament_id AS about
FROM tournament_players WHERE pair_id = $1 AND NOT accepted AND user_id IS NOT NULL
GROUP BY tournament_id, pair_id;

-- name: find_player_in_pair
SELECT accepted FROM tournament_players WHERE pair_id = $1 AND user_id = $2;

-- name: accept_entry
WITH revised AS (UPDATE tournament_pairs SET revision = revision + 1 WHERE id = $1)
UPDATE tournament_players SET accepted = true WHERE pair_id = $1 AND user_id = $2;

-- name: delete_pair
DELETE FROM tournament_pairs WHERE id = $1;

-- name: update_pair
UPDATE tournament_pairs
SET name = nullif(coalesce($2, name), ''), seed = coalesce($3, seed), group_number = coalesce($4, group_number),
    leaves_at = $5, sits_out = coalesce($6, sits_out)
WHERE id = $1;

-- name: revise_pair
UPDATE tournament_pairs SET revision = revision + 1 WHERE id = $1;

-- name: describe_pair
-- `json` is for the log, where an account is null; `state` differs after any change.
SELECT json, json::text || users AS state
FROM tournament_pairs p,
     LATERAL (SELECT json_agg(name ORDER BY place) AS players, json_agg(user_id ORDER BY place)::text AS users
              FROM tournament_players WHERE pair_id = p.id) AS people,
     json_build_object('name', p.name, 'players', players, 'seed', seed, 'group', group_number,
                       'withdrawn', leaves_at > 0, 'sits_out_round', nullif(sits_out, 0)) AS json
WHERE id = $1;
