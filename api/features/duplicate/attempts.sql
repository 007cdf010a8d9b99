-- name: duplicate_find_table
SELECT table_id FROM duplicate_attempts WHERE (user_id, day) = ($1, $2);

-- name: duplicate_begin
SELECT duplicate_begin($1, $2, $3, decode($4, 'hex'));

-- name: duplicate_list_attempts
SELECT (SELECT * FROM duplicate_attempt_shown(a, day)) AS json, to_char(day, 'YYYY-MM-DD') AS cursor
FROM duplicate_attempts a
WHERE user_id = $1 AND day < coalesce($2::date, 'infinity')
ORDER BY day DESC
LIMIT $3;

-- name: duplicate_find_result
SELECT json_joined((SELECT * FROM duplicate_attempt_shown(a, $2)), json_build_object(
           'rank', rank, 'players', players + (s.ranked IS FALSE)::integer, 'listed', s.ranked IS TRUE)) AS json,
       -- Not EXISTS, which for a regular the planner may answer by hashing everybody's hands.
       (SELECT bool_or(duplicate_awaits_par(h)) FROM duplicate_hands h WHERE table_id = a.table_id) IS TRUE
           AS awaits_par
FROM (SELECT) AS anyway
LEFT JOIN duplicate_attempts a ON (a.user_id, a.day) = ($1, $2)
LEFT JOIN duplicate_standings s ON (s.user_id, s.period, s.first_day) = ($1, 'day', $2),
duplicate_rank_of(s, 'day', $2);

-- name: duplicate_find_hand
SELECT json_joined((SELECT * FROM duplicate_hand_shown(h)), json_build_object(
           'field', duplicate_field_json(h), 'circle', duplicate_circle_json(h, $1))) AS json,
       table_id, hand, user_json_of($1) AS user, duplicate_awaits_par(h) AS awaits_par,
       (SELECT line FROM duplicate_pars WHERE (day, hand) = (h.day, h.hand))
FROM duplicate_hands h
WHERE table_id = (SELECT table_id FROM duplicate_attempts WHERE (user_id, day) = ($1, $2)) AND hand = $3;

-- name: duplicate_find_friends_hand
SELECT table_id, hand, user_json_of(user_id) AS user
FROM duplicate_attempts a JOIN duplicate_hands USING (table_id)
WHERE (user_id, a.day, hand) = ($4, $2, $3) AND strike_reason IS NULL
  AND EXISTS (SELECT FROM duplicate_circle($1) AS id WHERE id = $4);
