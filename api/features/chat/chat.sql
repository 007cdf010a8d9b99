-- Statements about one chat take the caller, and then its table, its other person and its club, of
-- which at most one is not null.

-- name: require_table_in_sight
SELECT require_table_in_sight($1, $2, $3);

-- name: require_may_write
SELECT require_may_write($1, $2, $3, $4);

-- name: add_message
INSERT INTO messages (sender_id, table_id, recipient_id, club_id, id, text)
VALUES ($1, $2, $3, $4, $5, $6);

-- name: describe_message
-- `readers` are told on all their devices, so they are `skipped` among the watchers, with the blocked.
-- A conversation and a club's chat have no watchers.
SELECT json, table_id, chat_kind(table_id, recipient_id, club_id) AS chat,
       json_build_object('type', $2::text, 'message', CASE $2 WHEN 'message' THEN json
                                                      ELSE (json::jsonb - 'text')::json END) AS frame,
       packed_ids(ARRAY(SELECT one FROM unnest(members) AS one
                        WHERE one NOT IN (SELECT * FROM blocked_with(sender_id)))) AS readers,
       CASE WHEN recipient_id IS NULL AND club_id IS NULL
            THEN packed_ids(ARRAY(SELECT unnest(members) UNION SELECT * FROM blocked_with(sender_id))) END AS skipped
FROM messages m, chat_message_json(m) AS json,
     LATERAL (SELECT CASE WHEN recipient_id IS NOT NULL THEN ARRAY[sender_id, recipient_id]
                          WHEN club_id IS NOT NULL
                          THEN ARRAY(SELECT user_id FROM club_members WHERE club_id = m.club_id)
                          ELSE ARRAY(SELECT user_id FROM table_seats WHERE table_id = m.table_id)
                     END AS members) AS chat_members
WHERE id = $1;

-- name: list_messages
SELECT (SELECT * FROM message_shown(m)) AS json, seq AS cursor
FROM messages m
WHERE chat_id = chat_id_of($1, $2, $3, $4) AND NOT blocked_between($1, $3)
  AND sender_id NOT IN (SELECT * FROM blocked_with($1))
  AND seq > coalesce($5::bigint, 0) AND seq < coalesce($6::bigint, 9223372036854775807)
ORDER BY seq DESC
LIMIT $7;

-- name: move_read_mark
-- Only forward, and never past the last message, or the next would be born read.
INSERT INTO read_marks AS r (user_id, chat_id, seq)
SELECT $1, id, least($5::bigint, last_seq) FROM chats WHERE id = chat_id_of($1, $2, $3, $4)
ON CONFLICT (user_id, chat_id) DO UPDATE SET seq = excluded.seq WHERE r.seq < excluded.seq
RETURNING xmax = 0 AS is_new;

-- name: describe_read_mark
SELECT json, json_build_object('type', 'read_mark', 'read_mark', json) AS frame,
       packed_ids(ARRAY[$1::uuid]) AS readers
FROM read_mark_json($1, $2, $3, $4) AS json;

-- name: list_conversations
SELECT json_build_object(
           'user', (SELECT * FROM user_shown(other_id)), 'read_seq', (SELECT * FROM read_seq_shown($1, c.chat_id)),
           'unread', (SELECT count(*) FROM unread_seqs($1, c.chat_id)),
           'last_message', (SELECT (SELECT * FROM message_shown(m)) FROM messages m
                            WHERE m.chat_id = c.chat_id ORDER BY seq DESC LIMIT 1)) AS json,
       page_cursor(last_message_at, other_id) AS cursor
FROM conversations c
WHERE user_id = $1 AND other_id NOT IN (SELECT * FROM blocked_with($1))
  AND EXISTS (SELECT FROM messages m WHERE m.chat_id = c.chat_id)
  AND (NOT $2::boolean OR EXISTS (SELECT FROM unread_seqs($1, c.chat_id)))
  AND (last_message_at, other_id) < (cursor_time($3), cursor_id($3))
ORDER BY last_message_at DESC, other_id DESC
LIMIT $4;

-- name: count_unread
SELECT json_build_object(
    'messages', (SELECT count(*) FROM conversations, unread_seqs($1, chat_id) WHERE user_id = $1),
    'friend_requests', (SELECT count(*) FROM friend_links
                        WHERE user_id = $1 AND asked_by <> $1 AND accepted_at IS NULL),
    'invitations', (SELECT count(*) FROM invitations_to($1)),
    'clubs', club_questions_for($1)) AS json;

-- name: admin_list_messages
-- Planned for each call.
SELECT chat_message_json(m) AS json, page_cursor(created_at, id) AS cursor
FROM messages m
WHERE recipient_id IS NULL AND club_id IS NULL
  AND (table_id IS NULL OR (SELECT is_open_to_strangers(t, NULL) FROM tables t WHERE id = m.table_id))
  AND ($1::uuid IS NULL OR sender_id = $1)
  AND ($2::uuid IS NULL OR table_id = $2)
  AND (created_at, id) < (cursor_time($3), cursor_id($3))
ORDER BY created_at DESC, id DESC
LIMIT $4;

-- name: remove_message
DELETE FROM messages WHERE id = $1 RETURNING require_outranks($2, sender_id);

-- name: remove_club_message
DELETE FROM messages WHERE id = $1 AND club_id = $2 RETURNING id;

-- name: purge_messages
WITH purged AS (
    DELETE FROM messages WHERE id IN (
        (SELECT id FROM messages
         WHERE recipient_id IS NULL AND created_at < trusted_now() - interval '30 days'
         LIMIT 5000)
        UNION ALL
        (SELECT id FROM messages
         WHERE recipient_id IS NOT NULL AND created_at < trusted_now() - interval '365 days'
         LIMIT 5000))
    RETURNING id
)
SELECT count(*) AS count FROM purged;
