-- Each filter is null when it is not given.

-- name: admin_list_users
-- Planned for each call.
-- The newest are looked through first, which fills the page for any common name. Only for a rare one
-- are all the matches fetched by their trigrams, sorted, and checked until the page is full.
WITH listed AS NOT MATERIALIZED (
    SELECT id, created_at, username_key FROM users
    WHERE ($2::text IS NULL OR role = $2)
      AND ($3::boolean IS NULL OR (kind = 'guest') = $3)
      AND ($4::text IS NULL OR id = ANY (ARRAY(SELECT user_id FROM active_sanctions WHERE kind = $4)))
      AND ($1::text IS NULL OR search_key($1) <> '' OR strpos(username_key, $1) > 0) -- only signs
      AND (created_at, id) < (cursor_time($5), cursor_id($5))
), recent AS NOT MATERIALIZED (
    SELECT * FROM listed ORDER BY created_at DESC, id DESC LIMIT 1000
), newest AS (
    SELECT id FROM recent
    WHERE $1 IS NULL OR position(search_key($1) IN search_key(username_key)) > 0
    ORDER BY created_at DESC, id DESC LIMIT $6
), rare AS (
    SELECT id FROM (SELECT * FROM listed
                    WHERE (SELECT count(*) FROM newest) < $6
                      AND (created_at, id) < (SELECT created_at, id FROM recent ORDER BY created_at, id LIMIT 1)
                      AND key_trigrams(search_key(username_key)) @@ trigram_query(search_key($1))
                    ORDER BY created_at DESC, id DESC OFFSET 0) AS likely
    WHERE position(search_key($1) IN search_key(username_key)) > 0
    -- With a second ORDER BY, the planner would not know that the first rows are enough.
    LIMIT $6
)
SELECT (SELECT * FROM staff_user_shown(u, $7)) AS json, page_cursor(created_at, id) AS cursor
FROM users u WHERE id = ANY (ARRAY(TABLE newest UNION ALL TABLE rare))
ORDER BY created_at DESC, id DESC
LIMIT $6;

-- name: admin_get_user
SELECT (SELECT * FROM staff_user_shown(u, $2)) AS json FROM users u WHERE id = $1;

-- name: admin_list_tables
-- Planned for each call.
SELECT id, phase = 'waiting' AS is_waiting, (SELECT * FROM staff_table_shown(t)) AS json, page_cursor(created_at, id) AS cursor
FROM tables t
WHERE ended_at IS NULL
  AND ($1::text IS NULL OR phase = $1)
  AND ($2::text IS NULL OR visibility = $2)
  AND ($3::uuid IS NULL OR id = ANY (ARRAY(SELECT table_id FROM table_seats WHERE user_id = $3 AND open)))
  AND (created_at, id) < (cursor_time($4), cursor_id($4))
ORDER BY created_at DESC, id DESC
LIMIT $5;

-- name: admin_list_games
-- Planned for each call.
-- A person's finished games come in the order of their history, and only their others are all read.
WITH listed AS NOT MATERIALIZED (
    SELECT id, ended_at FROM tables
    WHERE ended_at IS NOT NULL
      AND ($1::text IS NULL OR abandoned = ($1 = 'abandoned'))
      -- In this form the planner does not take a variant for a rare thing, and sort all of its games.
      AND coalesce(rules->>'variant' = $2, $2 IS NULL)
), bounds AS NOT MATERIALIZED (
    -- One upper bound: given two, a scan may begin at the later one.
    SELECT coalesce($4::date::timestamp AT TIME ZONE $6, '-infinity') AS since, least(cursor_time($7), before) AS at,
           cursor_id(CASE WHEN cursor_time($7) < before THEN $7 END) AS at_id
    FROM (SELECT coalesce(($5::date + 1)::timestamp AT TIME ZONE $6, 'infinity')) AS last (before)
), everybodys AS (
    SELECT id FROM listed, bounds
    WHERE $3::uuid IS NULL AND ended_at >= since AND (ended_at, id) < (at, at_id)
    ORDER BY ended_at DESC, id DESC LIMIT $8
), finished AS (
    SELECT table_id FROM table_seats s, bounds
    WHERE user_id = $3 AND $1 IS DISTINCT FROM 'abandoned' AND finished_at >= since
      AND (finished_at, table_id) < (at, at_id) AND EXISTS (SELECT FROM listed WHERE id = s.table_id OFFSET 0)
    ORDER BY finished_at DESC, table_id DESC LIMIT $8
), others AS (
    SELECT id FROM listed, bounds
    WHERE id = ANY (ARRAY(SELECT table_id FROM table_seats WHERE user_id = $3 AND finished_at IS NULL
                          UNION ALL SELECT table_id FROM game_leavers WHERE user_id = $3))
      AND (ended_at >= since AND (ended_at, id) < (at, at_id)) IS TRUE
)
SELECT (SELECT * FROM staff_game_shown(t)) AS json, page_cursor(ended_at, id) AS cursor
FROM tables t WHERE id = ANY (ARRAY(TABLE everybodys UNION ALL TABLE finished UNION ALL TABLE others))
ORDER BY ended_at DESC, id DESC
LIMIT $8;

-- name: admin_list_activity
-- A page is a run of days, newest first. Its cursor holds the last day's first moment, and cannot
-- hold one before 1970.
SELECT json_joined(json_build_object('date', to_char(day, 'YYYY-MM-DD')),
                   coalesce(counts, activity_between(since, before))) AS json,
       page_cursor(since, cursor_id(NULL)) AS cursor
FROM days_back(least($2::date, (now() AT TIME ZONE $3)::date, (cursor_time($4) AT TIME ZONE $3)::date - 1),
               $1, $5, $3)
LEFT JOIN activity_days USING (since, before)
ORDER BY day DESC;

-- name: count_past_activity
SELECT count_past_activity($1, 5);

-- name: admin_list_audit
-- Planned for each call.
SELECT json_build_object('id', id, 'actor', user_json_of(actor_id), 'action', action,
                         'input', input, 'created_at', rfc3339(created_at),
                         'subject', user_json_of(coalesce(
                             (SELECT user_id FROM reports WHERE id = named),
                             (SELECT user_id FROM sanctions WHERE id = named), named))) AS json,
       page_cursor(created_at, id) AS cursor
FROM audit_log, CAST(substring(input->>'id' FROM '^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$') AS uuid) AS named
WHERE ($1::uuid IS NULL OR actor_id = $1) AND ($2::text IS NULL OR action = $2)
  AND (created_at, id) < (cursor_time($3), cursor_id($3))
ORDER BY created_at DESC, id DESC
LIMIT $4;

-- name: admin_list_reports
-- Planned for each call.
-- Oldest first: it is a queue. A group stands where its first report does.
SELECT staff_report_json(r) AS json, page_cursor(created_at, id) AS cursor
FROM reports r
WHERE status = $1 AND ($2::text IS NULL OR kind = $2) AND ($3::uuid IS NULL OR user_id = $3)
  AND may_see_report(r, $6)
  AND NOT ($7 AND EXISTS (SELECT FROM reports_like(r) o WHERE (o.created_at, o.id) < (r.created_at, r.id)))
  AND (created_at, id) > (coalesce(nullif(cursor_time($4), 'infinity'), '-infinity'), cursor_id($4))
ORDER BY created_at, id
LIMIT $5;

-- name: admin_find_reported_avatar
SELECT avatar FROM reports r WHERE id = $1 AND may_see_report(r, $2);

-- name: admin_get_report
SELECT json_build_object(
    'report', staff_report_json(r),
    'others', (SELECT coalesce(json_agg(staff_report_json(o) ORDER BY created_at, id), '[]')
               FROM reports o WHERE id IN (SELECT id FROM reports_like(r) WHERE id <> r.id
                                           ORDER BY created_at, id LIMIT 20)),
    'messages', (SELECT coalesce(json_agg(chat_message_json(m) ORDER BY seq), '[]') FROM messages_around(r) m),
    'table', (SELECT shown FROM tables t, staff_table_shown(t) AS shown WHERE id = r.game_id AND ended_at IS NULL),
    'game', (SELECT shown FROM tables t, staff_game_shown(t) AS shown WHERE id = r.game_id AND ended_at IS NOT NULL),
    'sanctions', (SELECT coalesce(json_agg(staff_sanction_json(s) ORDER BY created_at DESC), '[]')
                  FROM sanctions s WHERE id IN (SELECT id FROM sanctions WHERE user_id = r.user_id
                                                ORDER BY created_at DESC LIMIT 20))) AS json
FROM reports r WHERE id = $1 AND may_see_report(r, $2);

-- name: admin_list_sanctions
-- Planned for each call.
SELECT staff_sanction_json(s) AS json, page_cursor(created_at, id) AS cursor
FROM sanctions s
WHERE ($1::uuid IS NULL OR user_id = $1) AND ($2::text IS NULL OR kind = $2)
  AND ($3::boolean IS NULL OR (lifted_at IS NULL AND (ends_at IS NULL OR ends_at > now())) = $3)
  AND (created_at, id) < (cursor_time($4), cursor_id($4))
ORDER BY created_at DESC, id DESC
LIMIT $5;

-- name: admin_list_words
SELECT json_build_object('id', id, 'word', word) AS json, page_cursor(created_at, id) AS cursor
FROM filtered_words
WHERE (created_at, id) < (cursor_time($1), cursor_id($1))
ORDER BY created_at DESC, id DESC
LIMIT $2;

-- name: check_time_zone
SELECT FROM pg_timezone_names WHERE lower(name) = lower($1);
