-- Friends, blocks, invitations and chat.

-- One row for a pair, whoever asked first, so that crossing requests make one friendship.
CREATE TABLE friendships (
    low_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    high_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    asked_by uuid NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    accepted_at timestamptz,
    PRIMARY KEY (low_id, high_id),
    CHECK (low_id < high_id),
    CHECK (asked_by IN (low_id, high_id))
);
CREATE INDEX friendships_by_low ON friendships (low_id, created_at, high_id);
CREATE INDEX friendships_by_high ON friendships (high_id, created_at, low_id);

-- Each friendship or request twice, as each of the two sees it.
CREATE VIEW friend_links AS
SELECT low_id AS user_id, high_id AS other_id, asked_by, created_at, accepted_at FROM friendships
UNION ALL
SELECT high_id, low_id, asked_by, created_at, accepted_at FROM friendships;

CREATE TABLE blocks (
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    blocked_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (user_id, blocked_id),
    CHECK (user_id <> blocked_id)
);
CREATE INDEX blocks_by_age ON blocks (user_id, created_at, blocked_id);
CREATE INDEX blocks_by_blocked ON blocks (blocked_id);

CREATE TABLE invitations (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    table_id uuid NOT NULL REFERENCES tables ON DELETE CASCADE,
    sender_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    recipient_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    created_at timestamptz NOT NULL DEFAULT now(),
    UNIQUE (table_id, sender_id, recipient_id)
);
CREATE INDEX invitations_by_recipient ON invitations (recipient_id, created_at, id);
CREATE INDEX invitations_by_sender ON invitations (sender_id);

-- General chat, a table's chat, or a conversation of two. Its row comes with its first message.
CREATE TABLE chats (
    id uuid PRIMARY KEY, -- from chat_id_of()
    table_id uuid REFERENCES tables ON DELETE CASCADE,
    low_id uuid REFERENCES users ON DELETE CASCADE,
    high_id uuid REFERENCES users ON DELETE CASCADE,
    last_seq bigint NOT NULL,
    last_message_at timestamptz -- only of a conversation, so that other updates touch no index
);
CREATE INDEX chats_by_table ON chats (table_id) WHERE table_id IS NOT NULL;
CREATE INDEX chats_by_low ON chats (low_id, last_message_at, high_id) WHERE low_id IS NOT NULL;
CREATE INDEX chats_by_high ON chats (high_id, last_message_at, low_id) WHERE high_id IS NOT NULL;

-- Each conversation twice, as each of the two sees it.
CREATE VIEW conversations AS
SELECT id AS chat_id, low_id AS user_id, high_id AS other_id, last_message_at FROM chats
UNION ALL
SELECT id, high_id, low_id, last_message_at FROM chats;

-- General chat has neither a table nor a recipient.
CREATE TABLE messages (
    id uuid PRIMARY KEY,
    sender_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    table_id uuid REFERENCES tables ON DELETE CASCADE,
    recipient_id uuid REFERENCES users ON DELETE CASCADE,
    text text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    -- The trigger number_message sets these two.
    chat_id uuid NOT NULL REFERENCES chats ON DELETE CASCADE,
    seq bigint NOT NULL,
    UNIQUE (chat_id, seq),
    CHECK (table_id IS NULL OR recipient_id IS NULL)
);
CREATE INDEX messages_by_sender ON messages (sender_id, created_at, id);
CREATE INDEX messages_by_table ON messages (table_id, created_at, id) WHERE table_id IS NOT NULL;
CREATE INDEX messages_by_recipient ON messages (recipient_id) WHERE recipient_id IS NOT NULL;
CREATE INDEX messages_shared_by_age ON messages (created_at, id) WHERE recipient_id IS NULL;
CREATE INDEX messages_private_by_age ON messages (created_at) WHERE recipient_id IS NOT NULL;

CREATE TABLE read_marks (
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    chat_id uuid NOT NULL REFERENCES chats ON DELETE CASCADE,
    seq bigint NOT NULL, -- everything up to here has been read
    PRIMARY KEY (user_id, chat_id)
);
CREATE INDEX read_marks_by_chat ON read_marks (chat_id);

-- Search: a username_key without its accents and punctuation, so that "dors" finds "d'Òrs".
CREATE FUNCTION search_key(name_key text) RETURNS bytea LANGUAGE sql IMMUTABLE AS $$
    SELECT convert_to(
        regexp_replace(normalize(name_key, NFD), '[\u0300-\u036f\u00b7\u2019'' ._-]', '', 'g'),
        'UTF8')
$$;
CREATE INDEX users_by_search_key ON users (search_key(username_key), id);

CREATE FUNCTION friends_of(person uuid) RETURNS SETOF uuid LANGUAGE sql STABLE AS $$
    SELECT other_id FROM friend_links WHERE user_id = person AND accepted_at IS NOT NULL
$$;

-- Whether either has blocked the other.
CREATE FUNCTION blocked_between(one uuid, other uuid) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT EXISTS (SELECT FROM blocks WHERE (user_id, blocked_id) IN ((one, other), (other, one)))
$$;

-- Everybody for whom blocked_between() holds.
CREATE FUNCTION blocked_with(person uuid) RETURNS SETOF uuid LANGUAGE sql STABLE AS $$
    SELECT blocked_id FROM blocks WHERE user_id = person
    UNION ALL
    SELECT user_id FROM blocks WHERE blocked_id = person
$$;

-- Ids as a notice carries them: 16 bytes each, in order.
CREATE FUNCTION packed_ids(ids uuid[]) RETURNS bytea LANGUAGE sql IMMUTABLE AS $$
    SELECT string_agg(uuid_send(id), '' ORDER BY id) FROM unnest(ids) AS id WHERE id IS NOT NULL
$$;

-- Waits for any deletion or merge of these people. A foreign key would wait for it later, while
-- holding a chat or a turn that others need, the merge itself among them.
CREATE FUNCTION hold_accounts(one uuid, other uuid) RETURNS void LANGUAGE sql AS $$
    SELECT FROM users WHERE id IN (one, other) FOR KEY SHARE
$$;

-- Whatever passes between two people takes its turn with each, so that nothing slips past a block
-- that is being made, or past a limit.
CREATE FUNCTION take_social_turn(person uuid) RETURNS void LANGUAGE sql AS $$
    SELECT pg_advisory_xact_lock(uuid_hash_extended(person, 0))
$$;

-- The order rules out a deadlock.
CREATE FUNCTION lock_pair(one uuid, other uuid) RETURNS void LANGUAGE sql AS $$
    SELECT hold_accounts(one, other);
    SELECT take_social_turn(least(one, other));
    SELECT take_social_turn(greatest(one, other));
$$;

-- To somebody who is blocked, the other looks like an account that does not exist.
CREATE FUNCTION require_reachable(person uuid, other uuid) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM lock_pair(person, other);
    IF person = other THEN
        PERFORM refuse('invalid_request', 'user_id: that is you');
    ELSIF EXISTS (SELECT FROM blocks WHERE user_id = person AND blocked_id = other) THEN
        PERFORM refuse('user_blocked', 'user_id: you have blocked this user; unblock them first');
    ELSIF blocked_between(person, other) OR NOT EXISTS (SELECT FROM users WHERE id = other) THEN
        PERFORM refuse('user_not_found', 'user_id: there is no such user');
    END IF;
END
$$;

CREATE FUNCTION require_room(held bigint, most integer, code text, detail text) RETURNS void
LANGUAGE sql AS $$
    SELECT refuse(code, format(detail, most)) WHERE held >= most
$$;

-- For what a merge has added up. A refusal undoes it, so nothing is dropped to make room.
CREATE FUNCTION require_merge_fits(held bigint, most integer, code text, things text) RETURNS void
LANGUAGE sql AS $$
    SELECT refuse(code, format('the guest and the account have over %s %s between them: remove '
                               'some, or log in without the guest''s token', most, things))
    WHERE held > most
$$;

-- Asks, or accepts if the other has asked. Returns whether that changed anything.
CREATE FUNCTION befriend(person uuid, other uuid) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    link friend_links;
BEGIN
    PERFORM require_reachable(person, other);
    SELECT * INTO link FROM friend_links WHERE user_id = person AND other_id = other;
    IF link.accepted_at IS NOT NULL OR link.asked_by = person THEN
        RETURN false;
    END IF;
    PERFORM require_room(count(*), 1000, 'too_many_friends', 'you have %s friends: remove one')
    FROM friends_of(person);
    IF link.asked_by = other THEN
        PERFORM require_room(count(*), 1000, 'too_many_friends', 'user_id: they have %s friends')
        FROM friends_of(other);
        UPDATE friendships SET accepted_at = now()
        WHERE low_id = least(person, other) AND high_id = greatest(person, other);
        RETURN true;
    END IF;
    PERFORM require_room(count(*), 200, 'too_many_friend_requests',
                         '%s of your requests are unanswered: withdraw one')
    FROM friend_links WHERE user_id = person AND asked_by = person AND accepted_at IS NULL;
    PERFORM require_room(count(*), 1000, 'too_many_friend_requests',
                         'user_id: they have %s requests to answer')
    FROM friend_links WHERE user_id = other AND asked_by <> other AND accepted_at IS NULL;
    INSERT INTO friendships (low_id, high_id, asked_by)
    VALUES (least(person, other), greatest(person, other), person);
    RETURN true;
END
$$;

CREATE FUNCTION add_block(person uuid, other uuid) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM lock_pair(person, other);
    IF person = other THEN
        PERFORM refuse('invalid_request', 'user_id: that is you');
    END IF;
    PERFORM require_room(count(*), 5000, 'too_many_blocks', 'you have blocked %s users')
    FROM blocks WHERE user_id = person AND blocked_id <> other;
    INSERT INTO blocks (user_id, blocked_id) SELECT person, id FROM users WHERE id = other
    ON CONFLICT DO NOTHING;
END
$$;

CREATE FUNCTION friend_json(link friend_links, presence text) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_build_object(
        'user', user_json(u),
        'status', CASE WHEN link.accepted_at IS NULL THEN 'pending' ELSE 'friends' END,
        'direction', CASE link.asked_by WHEN link.user_id THEN 'outgoing' ELSE 'incoming' END,
        'presence', CASE WHEN link.accepted_at IS NOT NULL THEN coalesce(presence, 'offline') END,
        'since', rfc3339(coalesce(link.accepted_at, link.created_at)))
    FROM users u WHERE id = link.other_id
$$;

-- An invitation stands while its sender sits at an open table and its recipient does not.
CREATE FUNCTION invitation_stands(i invitations) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT EXISTS (SELECT FROM table_seats
                   WHERE table_id = i.table_id AND user_id = i.sender_id AND open)
           AND seat_of(i.table_id, i.recipient_id) IS NULL
$$;

-- Or it would stand again when its recipient left or its sender came back, and a new one would not
-- be announced. This runs in the journal's commit, which must wait for nobody.
CREATE FUNCTION spend_invitations() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM invitations WHERE id IN (
        SELECT id FROM invitations i
        WHERE table_id = NEW.table_id
          AND (recipient_id = NEW.user_id OR (NEW.user_id IS NULL AND NOT invitation_stands(i)))
        FOR UPDATE SKIP LOCKED);
    RETURN NULL;
END
$$;
CREATE TRIGGER spend_invitations AFTER UPDATE ON table_seats
    FOR EACH ROW WHEN (NEW.open AND NEW.user_id IS DISTINCT FROM OLD.user_id)
    EXECUTE FUNCTION spend_invitations();

-- The table's code, which is in its summary, is what lets the recipient in.
CREATE FUNCTION invitation_json(i invitations) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_build_object(
        'id', i.id, 'sender', user_json(s), 'recipient', user_json(r),
        'table', table_summary_json(t, i.recipient_id), 'created_at', rfc3339(i.created_at))
    FROM tables t, users s, users r
    WHERE t.id = i.table_id AND s.id = i.sender_id AND r.id = i.recipient_id
$$;

-- A private table is not there for somebody with neither a seat nor its code.
CREATE FUNCTION require_table_in_sight(at_table uuid, person uuid, typed_code text) RETURNS void
LANGUAGE sql AS $$
    SELECT refuse('table_not_found', 'id: there is no such table, or it is private')
    WHERE NOT EXISTS (
        SELECT FROM tables
        WHERE id = at_table
          AND (visibility = 'public' OR code = typed_code OR seat_of(id, person) IS NOT NULL))
$$;

CREATE FUNCTION require_seat_at(at_table uuid, person uuid, typed_code text) RETURNS void
LANGUAGE sql AS $$
    SELECT require_table_in_sight(at_table, person, typed_code);
    SELECT refuse('not_seated', 'only its players may do that at a table')
    WHERE seat_of(at_table, person) IS NULL;
$$;

-- Returns whether the invitation is new.
CREATE FUNCTION invite(person uuid, other uuid, at_table uuid) RETURNS boolean
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM require_seat_at(at_table, person, NULL);
    PERFORM require_reachable(person, other);
    IF EXISTS (SELECT FROM tables WHERE id = at_table AND ended_at IS NOT NULL) THEN
        PERFORM refuse('table_ended', 'id: the table has ended');
    ELSIF seat_of(at_table, other) IS NOT NULL THEN
        PERFORM refuse('already_seated', 'user_id: they have a seat at this table');
    ELSIF people_at(at_table) = 4 THEN
        PERFORM refuse('table_full', 'id: the table has four players');
    END IF;
    PERFORM require_room(count(*), 50, 'too_many_invitations',
                         'you have invited %s users to this table')
    FROM invitations WHERE table_id = at_table AND sender_id = person AND recipient_id <> other;
    INSERT INTO invitations (table_id, sender_id, recipient_id) VALUES (at_table, person, other)
    ON CONFLICT DO NOTHING;
    RETURN FOUND;
END
$$;

-- A chat is named by its table, by the other person, or by neither for general chat.
CREATE FUNCTION chat_kind(at_table uuid, other uuid) RETURNS text LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE WHEN other IS NOT NULL THEN 'private' WHEN at_table IS NOT NULL THEN 'table'
                ELSE 'general' END
$$;

CREATE FUNCTION chat_id_of(person uuid, at_table uuid, other uuid) RETURNS uuid
LANGUAGE sql IMMUTABLE AS $$
    SELECT left(encode(sha256(CASE
        WHEN other IS NULL THEN coalesce(uuid_send(at_table), '')
        ELSE uuid_send(least(person, other)) || uuid_send(greatest(person, other))
    END), 'hex'), 32)::uuid
$$;

-- Takes the next `amount` numbers of a chat, and returns the last. Its row stays locked until the
-- commit, so messages commit in the order of their numbers: none can turn up behind a cursor or a
-- read mark.
CREATE FUNCTION advance_chat(person uuid, at_table uuid, other uuid, amount bigint,
                             moment timestamptz) RETURNS bigint LANGUAGE sql AS $$
    INSERT INTO chats AS c (id, table_id, low_id, high_id, last_seq, last_message_at)
    VALUES (chat_id_of(person, at_table, other), at_table,
            CASE WHEN other IS NOT NULL THEN least(person, other) END,
            CASE WHEN other IS NOT NULL THEN greatest(person, other) END,
            amount, CASE WHEN other IS NOT NULL THEN moment END)
    ON CONFLICT (id) DO UPDATE
    SET last_seq = c.last_seq + amount,
        last_message_at = greatest(c.last_message_at, excluded.last_message_at)
    RETURNING last_seq
$$;

CREATE FUNCTION number_message() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.chat_id := chat_id_of(NEW.sender_id, NEW.table_id, NEW.recipient_id);
    NEW.seq := advance_chat(NEW.sender_id, NEW.table_id, NEW.recipient_id, 1, NEW.created_at);
    RETURN NEW;
END
$$;
CREATE TRIGGER number_message BEFORE INSERT ON messages
    FOR EACH ROW EXECUTE FUNCTION number_message();

CREATE FUNCTION require_may_write(person uuid, at_table uuid, other uuid) RETURNS void
LANGUAGE sql AS $$
    SELECT hold_accounts(person, NULL) WHERE other IS NULL;
    SELECT require_reachable(person, other) WHERE other IS NOT NULL;
    SELECT require_seat_at(at_table, person, NULL) WHERE at_table IS NOT NULL;
    SELECT refuse('chat_silenced', 'this table is silent while a hand is in play') FROM tables
    WHERE id = at_table AND chat = 'between_hands' AND phase IN ('declaring', 'doubling', 'playing');
$$;

-- Whether a message is one that this person was sent, or could read where it was said. A read mark
-- shows that they were let into a private table. A block does not count: it must not stop a report.
CREATE FUNCTION can_read_message(m messages, person uuid) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT CASE WHEN m.recipient_id IS NOT NULL THEN person IN (m.sender_id, m.recipient_id)
                WHEN m.table_id IS NULL THEN true
                ELSE seat_of(m.table_id, person) IS NOT NULL
                     OR EXISTS (SELECT FROM tables WHERE id = m.table_id AND visibility = 'public')
                     OR EXISTS (SELECT FROM read_marks
                                WHERE user_id = person AND chat_id = m.chat_id AND seq >= m.seq)
           END
$$;

CREATE FUNCTION message_json(m messages) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_build_object(
        'id', m.id, 'chat', chat_kind(m.table_id, m.recipient_id), 'seq', m.seq,
        'sender', (SELECT user_json(u) FROM users u WHERE id = m.sender_id), 'table', m.table_id,
        'recipient', (SELECT user_json(u) FROM users u WHERE id = m.recipient_id),
        'text', m.text, 'created_at', rfc3339(m.created_at))
$$;

CREATE FUNCTION read_seq(person uuid, of_chat uuid) RETURNS bigint LANGUAGE sql STABLE AS $$
    SELECT coalesce((SELECT seq FROM read_marks WHERE user_id = person AND chat_id = of_chat), 0)
$$;

-- The first 1000. In a FROM it is inlined, so a query over many chats reads the blocks only once.
CREATE FUNCTION unread_seqs(person uuid, of_chat uuid) RETURNS SETOF bigint
LANGUAGE sql STABLE AS $$
    SELECT seq FROM messages
    WHERE chat_id = of_chat AND seq > (SELECT read_seq(person, of_chat))
      AND sender_id <> person AND sender_id NOT IN (SELECT blocked_with(person))
    ORDER BY seq
    LIMIT 1000
$$;

-- Counted and never stored, so it cannot drift.
CREATE FUNCTION unread_count(person uuid, of_chat uuid) RETURNS bigint LANGUAGE sql STABLE AS $$
    SELECT count(*) FROM unread_seqs(person, of_chat)
$$;

CREATE FUNCTION read_mark_json(person uuid, at_table uuid, other uuid) RETURNS json
LANGUAGE sql STABLE AS $$
    SELECT json_build_object('chat', chat_kind(at_table, other), 'table', at_table, 'user', other,
                             'seq', read_seq(person, id), 'unread', unread_count(person, id))
    FROM chat_id_of(person, at_table, other) AS id
$$;

-- Who has blocked this person is the blockers' own data, and is left out.
CREATE FUNCTION export_social(person uuid) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_build_object(
        'friends', (SELECT coalesce(jsonb_agg(friend_json(f, NULL)::jsonb - 'presence'
                                              ORDER BY created_at), '[]')
                    FROM friend_links f WHERE user_id = person),
        'blocks', (SELECT coalesce(json_agg(json_build_object(
                       'user', user_json(u), 'since', rfc3339(b.created_at))
                       ORDER BY b.created_at), '[]')
                   FROM blocks b JOIN users u ON u.id = b.blocked_id WHERE b.user_id = person),
        'invitations', (SELECT coalesce(json_agg(invitation_json(i) ORDER BY created_at), '[]')
                        FROM invitations i WHERE person IN (sender_id, recipient_id)),
        'messages', (SELECT coalesce(json_agg(message_json(m) ORDER BY created_at, seq), '[]')
                     FROM messages m WHERE person IN (sender_id, recipient_id)),
        'conversations', (SELECT coalesce(json_agg(json_build_object(
                              'user', user_json(u), 'last_message_at', rfc3339(last_message_at))
                              ORDER BY last_message_at), '[]')
                          FROM conversations c JOIN users u ON u.id = c.other_id
                          WHERE c.user_id = person),
        'read_marks', (SELECT coalesce(json_agg(read_mark_json(
                           person, table_id, CASE person WHEN low_id THEN high_id ELSE low_id END)),
                           '[]')
                       FROM read_marks JOIN chats c ON c.id = chat_id WHERE user_id = person))
$$;

-- Blocks come along in both directions, and then win over what the other account had.
CREATE FUNCTION merge_friends(guest uuid, account uuid) RETURNS void LANGUAGE sql AS $$
    INSERT INTO blocks (user_id, blocked_id, created_at)
    SELECT account, blocked_id, created_at FROM blocks WHERE user_id = guest AND blocked_id <> account
    UNION ALL
    SELECT user_id, account, created_at FROM blocks WHERE blocked_id = guest AND user_id <> account
    ON CONFLICT DO NOTHING;

    -- Two requests that now cross make a friendship, if the other has room for it.
    INSERT INTO friendships AS f (low_id, high_id, asked_by, created_at, accepted_at)
    SELECT least(account, other_id), greatest(account, other_id),
           CASE asked_by WHEN guest THEN account ELSE asked_by END, created_at, accepted_at
    FROM friend_links WHERE user_id = guest AND other_id <> account
    ON CONFLICT (low_id, high_id) DO UPDATE
    SET accepted_at = coalesce(f.accepted_at, excluded.accepted_at, (
        SELECT now() FROM friends_of(CASE account WHEN f.low_id THEN f.high_id ELSE f.low_id END)
        HAVING f.asked_by <> excluded.asked_by AND count(*) < 1000));

    INSERT INTO invitations (table_id, sender_id, recipient_id, created_at)
    SELECT table_id, CASE sender_id WHEN guest THEN account ELSE sender_id END,
           CASE recipient_id WHEN guest THEN account ELSE recipient_id END, created_at
    FROM invitations
    WHERE guest IN (sender_id, recipient_id) AND account NOT IN (sender_id, recipient_id)
    ON CONFLICT DO NOTHING;

    DELETE FROM friendships WHERE account IN (low_id, high_id) AND blocked_between(low_id, high_id);
    DELETE FROM invitations
    WHERE account IN (sender_id, recipient_id) AND blocked_between(sender_id, recipient_id);

    -- The limits of add_block() and befriend().
    SELECT require_merge_fits(count(*), 5000, 'too_many_blocks', 'blocks')
    FROM blocks WHERE user_id = account AND blocked_id <> guest;
    SELECT require_merge_fits(count(accepted_at), 1000, 'too_many_friends', 'friends'),
           require_merge_fits(count(*) FILTER (WHERE accepted_at IS NULL AND asked_by = account),
                              200, 'too_many_friend_requests', 'unanswered requests'),
           require_merge_fits(count(*) FILTER (WHERE accepted_at IS NULL AND asked_by <> account),
                              1000, 'too_many_friend_requests', 'requests to answer')
    FROM friend_links WHERE user_id = account AND other_id <> guest;
$$;

-- The guest's messages go after the account's, so no number that a client holds changes.
CREATE FUNCTION merge_conversation(gone conversations, account uuid) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    amount CONSTANT bigint := last_seq FROM chats WHERE id = gone.chat_id FOR UPDATE;
    kept CONSTANT uuid := chat_id_of(account, NULL, gone.other_id);
    shift CONSTANT bigint :=
        advance_chat(account, NULL, gone.other_id, amount, gone.last_message_at) - amount;
BEGIN
    -- A mark moves on only if it passes over nothing that is unread.
    INSERT INTO read_marks (user_id, chat_id, seq)
    SELECT reader, kept, shift + read_seq(was, gone.chat_id)
    FROM (VALUES (account, gone.user_id), (gone.other_id, gone.other_id)) AS readers(reader, was)
    WHERE unread_count(reader, kept) = 0
    ON CONFLICT (user_id, chat_id) DO UPDATE SET seq = excluded.seq;

    UPDATE messages
    SET chat_id = kept, seq = seq + shift,
        sender_id = CASE sender_id WHEN gone.user_id THEN account ELSE sender_id END,
        recipient_id = CASE recipient_id WHEN gone.user_id THEN account ELSE recipient_id END
    WHERE chat_id = gone.chat_id;
END
$$;

-- What passed between the two accounts themselves goes when the guest does.
CREATE FUNCTION merge_social(guest uuid, account uuid) RETURNS void LANGUAGE sql AS $$
    SELECT take_social_turn(account);

    SELECT merge_conversation(c, account) FROM conversations c
    WHERE user_id = guest AND other_id <> account;

    UPDATE messages SET sender_id = account WHERE sender_id = guest AND recipient_id IS NULL;

    INSERT INTO read_marks AS r (user_id, chat_id, seq)
    SELECT account, chat_id, seq FROM read_marks JOIN chats c ON c.id = chat_id
    WHERE user_id = guest AND c.low_id IS NULL
    ON CONFLICT (user_id, chat_id) DO UPDATE SET seq = greatest(r.seq, excluded.seq);

    SELECT merge_friends(guest, account);
$$;

-- What others are told when this person's account is deleted: the same as if they had been blocked.
CREATE FUNCTION farewells(person uuid) RETURNS TABLE (frame json, readers bytea)
LANGUAGE sql STABLE AS $$
    SELECT json_build_object('type', 'friend_removed', 'user', user_json(u)),
           packed_ids(array_agg(other_id))
    FROM users u JOIN friend_links ON user_id = u.id WHERE u.id = person GROUP BY u.id
    UNION ALL
    SELECT json_build_object('type', 'invitations_removed', 'invitations', json_agg(id)),
           packed_ids(ARRAY[other])
    FROM invitations, coalesce(nullif(sender_id, person), recipient_id) AS other
    WHERE person IN (sender_id, recipient_id) GROUP BY other
$$;

-- Those whose lists of friends, invitations or conversations name this person.
CREATE FUNCTION contacts_of(person uuid) RETURNS SETOF uuid LANGUAGE sql STABLE AS $$
    SELECT other_id FROM friend_links WHERE user_id = person
    UNION SELECT recipient_id FROM invitations WHERE sender_id = person
    UNION SELECT other_id FROM conversations
          WHERE user_id = person AND other_id NOT IN (SELECT blocked_with(person))
$$;

INSERT INTO account_parts (name, export, merge) VALUES ('social', 'export_social', 'merge_social');
