-- name: make_challenge
-- The empty update has a repeated request answered with what the first one made.
INSERT INTO challenges AS c (user_id, table_id, hand, seat, gain) VALUES ($1, $2, $3, $4, $5)
ON CONFLICT (table_id, hand, seat) DO UPDATE SET gain = c.gain
RETURNING challenge_json(c, $1) AS json;

-- name: list_challenges
WITH page AS (
    (SELECT id, created_at AS at FROM challenges
     WHERE user_id = $1 AND (created_at, id) < (cursor_time($2), cursor_id($2))
     ORDER BY created_at DESC, id DESC LIMIT $3)
    UNION ALL
    (SELECT id, began_at FROM challenge_attempts a JOIN challenges c ON id = challenge_id
     WHERE a.user_id = $1 AND c.user_id <> $1 AND challenge_is_visible(c, $1)
       AND (began_at, challenge_id) < (cursor_time($2), cursor_id($2))
     ORDER BY began_at DESC, challenge_id DESC LIMIT $3)
    ORDER BY at DESC, id DESC LIMIT $3
)
SELECT (SELECT challenge_json(c, $1) FROM challenges c WHERE id = page.id) AS json, page_cursor(at, id) AS cursor
FROM page ORDER BY at DESC, id DESC;

-- name: find_challenge
SELECT challenge_json(c, $2) AS json, table_id, hand, seat, user_json_of(user_id) AS user,
       user_id = $2 AS is_own, (SELECT is_embargoed(embargo_id) FROM tables WHERE id = table_id) AS embargoed,
       (SELECT table_id FROM challenge_attempts WHERE (challenge_id, user_id) = (c.id, $2)) AS own_table
FROM challenges c WHERE id = $1 AND challenge_is_visible(c, $2);

-- name: withdraw_challenge
DELETE FROM challenges WHERE id = $1 AND user_id = $2;

-- name: begin_challenge
INSERT INTO challenge_attempts (challenge_id, user_id, table_id) VALUES ($1, $2, $3);

-- name: list_challenge_results
SELECT json_build_object('user', (SELECT * FROM user_shown(user_id)), 'gain', gain,
                         'finished_at', rfc3339(finished_at)) AS json,
       page_cursor(finished_at, user_id) AS cursor
FROM challenge_attempts a
WHERE challenge_id = $1 AND finished_at IS NOT NULL AND NOT EXISTS (SELECT FROM blocks_between(a.user_id, $2))
  AND (finished_at, user_id) < (cursor_time($3), cursor_id($3))
ORDER BY finished_at DESC, user_id DESC
LIMIT $4;

-- name: find_challenge_result
SELECT table_id, 1 AS hand, user_json_of(user_id) AS user FROM challenge_attempts
WHERE (challenge_id, user_id) = ($1, $2) AND finished_at IS NOT NULL AND NOT blocked_between(user_id, $3);
