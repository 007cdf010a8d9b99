-- The first three take a club and a person, and fail with the reason. Other features use them too.

-- name: require_club_member
SELECT require_club_member($1, $2);

-- name: require_club_organiser
SELECT require_club_organiser($1, $2);

-- name: lock_club_as_organiser
SELECT lock_club_as_organiser($1, $2);

-- name: list_clubs
SELECT (SELECT * FROM club_json(c, $1)) AS json, members || '_' || replace(id::text, '-', '') AS cursor
FROM clubs c
WHERE id = ANY (ARRAY(
    SELECT id FROM clubs
    WHERE position((SELECT search_key($2)) IN name_key) > 0
      AND (members, id) < (least(split_part($3, '_', 1)::bigint, 1000000)::integer, cursor_id($3))
    ORDER BY members DESC, id DESC
    LIMIT $4))
ORDER BY members DESC, id DESC;

-- name: list_my_clubs
SELECT (SELECT * FROM club_json(c, $1)) AS json, page_cursor(since, club_id) AS cursor
FROM club_people JOIN clubs c ON c.id = club_id
WHERE user_id = $1 AND status <> 'barred' AND (since, club_id) < (cursor_time($2), cursor_id($2))
ORDER BY since DESC, club_id DESC
LIMIT $3;

-- name: list_club_people
SELECT (SELECT * FROM club_person_shown(user_id, status, since)) AS json, page_cursor(since, user_id) AS cursor
FROM (SELECT user_id, status, since FROM club_people
      WHERE club_id = $1 AND status IN (coalesce($3, 'organiser'), coalesce($3, 'member'))
        AND ($4 = '' OR (SELECT position(search_key($4) IN search_key(username_key)) > 0
                         FROM users WHERE id = user_id))
        AND ((SELECT is_club_organiser($1, $2)) OR user_id NOT IN (SELECT * FROM blocked_with($2)))
        AND (since, user_id) < (cursor_time($5), cursor_id($5))
      ORDER BY since DESC, user_id DESC
      LIMIT $6) AS page
ORDER BY since DESC, user_id DESC;

-- name: get_club_person
SELECT json FROM club_people, club_person_shown(user_id, status, since) AS json
WHERE club_id = $1 AND user_id = $2;

-- name: join_club
SELECT join_club($1, $2) AS changed;

-- name: leave_club
SELECT leave_club($1, $2) AS changed;

-- name: place_in_club
SELECT place_in_club($1, $2, $3, $4) AS changed;

-- name: settle_unled_clubs
SELECT settle_unled_clubs();
