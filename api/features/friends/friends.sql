-- name: search_users
-- Names that begin so, and then those with a later word that does, whose places begin with a byte
-- that UTF-8 never has. Each comes in the order of its index, which puts a whole match first.
WITH by_name AS (
    SELECT id, search_key(username_key) AS place FROM users
    WHERE (search_key(username_key), id)
          > (greatest(search_key($2), decode(split_part($3, '_', 1), 'hex')), cursor_id($3))
      AND search_key(username_key) < search_key($2) || '\xff'::bytea AND search_key($2) <> ''
      AND id <> $1 AND id NOT IN (SELECT * FROM blocked_with($1)) AND NOT is_banned(id)
    ORDER BY search_key(username_key), id LIMIT $4
), by_word AS (
    SELECT user_id, '\xff'::bytea || key FROM search_words w
    WHERE (SELECT count(*) FROM by_name) < $4
      AND (key, user_id) > (greatest(search_key($2), decode(substring($3, '^ff(.*)_'), 'hex')),
                            cursor_id(substring($3, '^ff.*')))
      AND key < search_key($2) || '\xff'::bytea AND search_key($2) <> ''
      -- Once each, at the first of a name's matches.
      AND position(search_key($2) IN name_key) <> 1
      AND NOT EXISTS (SELECT FROM search_words
                      WHERE user_id = w.user_id AND key >= search_key($2) AND key < w.key OFFSET 0)
      AND user_id <> $1 AND user_id NOT IN (SELECT * FROM blocked_with($1)) AND NOT is_banned(user_id)
    ORDER BY key, user_id LIMIT $4
)
SELECT (SELECT user_json(u) FROM users u WHERE u.id = found.id) AS json,
       encode(place, 'hex') || '_' || replace(id::text, '-', '') AS cursor
FROM (TABLE by_name UNION ALL TABLE by_word) AS found
ORDER BY place, id LIMIT $4;

-- name: list_friend_ids
SELECT packed_ids(ARRAY(SELECT friends_of($1))) AS ids;

-- name: list_friends
SELECT friend_json(f, $2::jsonb->>other_id::text) AS json,
       page_cursor(created_at, other_id) AS cursor
FROM friend_links f
WHERE user_id = $1
  AND ($3::text IS NULL OR (accepted_at IS NULL) = ($3 = 'pending'))
  AND ($4::text IS NULL OR (asked_by = user_id) = ($4 = 'outgoing'))
  AND (created_at, other_id) < (cursor_time($5), cursor_id($5))
ORDER BY created_at DESC, other_id DESC
LIMIT $6;

-- name: befriend
SELECT befriend($1, $2) AS changed;

-- name: describe_friend
SELECT json, json_build_object('type', 'friend', 'friend', json) AS frame,
       packed_ids(ARRAY[user_id]) AS readers, accepted_at IS NOT NULL AS accepted
FROM friend_links f, friend_json(f, $3) AS json
WHERE user_id = $1 AND other_id = $2;

-- name: lock_pair
SELECT lock_pair($1, $2);

-- name: unfriend
-- The frame is the same for a refusal, a removal and a block.
WITH removed AS (
    DELETE FROM friendships
    WHERE low_id = least($1::uuid, $2::uuid) AND high_id = greatest($1::uuid, $2::uuid)
    RETURNING low_id, high_id
)
SELECT json_build_object('type', 'friend_removed', 'user', user_json_of(other)) AS frame,
       packed_ids(ARRAY[reader]) AS readers
FROM removed, LATERAL (VALUES (low_id, high_id), (high_id, low_id)) AS sides(reader, other);

-- name: add_block
SELECT add_block($1, $2), EXISTS (SELECT FROM users WHERE id = $2) AS known;

-- name: remove_block
DELETE FROM blocks WHERE user_id = $1 AND blocked_id = $2;

-- name: list_blocks
SELECT json_build_object('user', user_json_of(blocked_id), 'since', rfc3339(created_at)) AS json,
       page_cursor(created_at, blocked_id) AS cursor
FROM blocks
WHERE user_id = $1 AND (created_at, blocked_id) < (cursor_time($2), cursor_id($2))
ORDER BY created_at DESC, blocked_id DESC
LIMIT $3;

-- name: describe_presence
SELECT json_build_object('type', 'presence', 'user', user_json_of(key::uuid), 'presence', value)
           AS frame, readers
FROM json_each_text($1), packed_ids(ARRAY(SELECT friends_of(key::uuid))) AS readers
WHERE readers IS NOT NULL;

-- name: invite
SELECT invite($1, $2, $3, $4) AS changed, (SELECT username FROM users WHERE id = $2), is_bot($2);

-- name: find_kept_seat
SELECT i.table_id, recipient_id
FROM invitations i JOIN seats_at(i.table_id) s ON s.user_id = recipient_id
WHERE id = $2 AND $1 IN (sender_id, recipient_id) AND s.invited AND s.open;

-- name: describe_invitation
SELECT json, json_build_object('type', 'invitation', 'invitation', json) AS frame,
       packed_ids(CASE WHEN NOT is_shunned_at(table_id, recipient_id) THEN ARRAY[recipient_id] END)
           AS readers
FROM invitations i, invitation_json(i) AS json
WHERE sender_id = $1 AND recipient_id = $2 AND table_id = $3;

-- name: list_invitations
SELECT (SELECT * FROM invitation_shown(i)) AS json, page_cursor(created_at, id) AS cursor
FROM invitations_to($1) i
WHERE (created_at, id) < (cursor_time($2), cursor_id($2))
ORDER BY created_at DESC, id DESC
LIMIT $3;

-- name: remove_invitations
-- Of this person's: the one with an id, or all those between them and another.
WITH removed AS (
    DELETE FROM invitations
    WHERE $1 IN (sender_id, recipient_id) AND (id = $2 OR $3 IN (sender_id, recipient_id))
    RETURNING id, sender_id, recipient_id
)
SELECT json_build_object('type', 'invitations_removed', 'invitations', json_agg(id)) AS frame,
       packed_ids(ARRAY[least(sender_id, recipient_id), greatest(sender_id, recipient_id)])
           AS readers
FROM removed GROUP BY least(sender_id, recipient_id), greatest(sender_id, recipient_id);

-- name: purge_invitations
DELETE FROM invitations WHERE id IN (
    SELECT id FROM invitations i WHERE NOT invitation_stands(i) LIMIT 10000);
