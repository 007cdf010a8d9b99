-- General chat, the chats of tables and clubs, conversations of two, and what has been read of each.

-- Each conversation twice, as each of the two sees it.
CREATE OR REPLACE VIEW conversations AS
SELECT id AS chat_id, low_id AS user_id, high_id AS other_id, last_message_at FROM chats
UNION ALL
SELECT id, high_id, low_id, last_message_at FROM chats;

-- A chat is named by its table, by the other person, by its club, or by none for general chat.
CREATE OR REPLACE FUNCTION chat_kind(at_table uuid, other uuid, club uuid DEFAULT NULL) RETURNS text
LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE WHEN other IS NOT NULL THEN 'private' WHEN at_table IS NOT NULL THEN 'table'
                WHEN club IS NOT NULL THEN 'club' ELSE 'general' END
$$;

CREATE OR REPLACE FUNCTION chat_id_of(person uuid, at_table uuid, other uuid, club uuid DEFAULT NULL)
RETURNS uuid LANGUAGE sql IMMUTABLE AS $$
    SELECT left(encode(sha256(CASE
        WHEN other IS NULL THEN coalesce(uuid_send(at_table), uuid_send(club), '')
        ELSE uuid_send(least(person, other)) || uuid_send(greatest(person, other))
    END), 'hex'), 32)::uuid
$$;

-- Takes the next `amount` numbers of a chat, and returns the last. Its row stays locked until the
-- commit, so messages commit in the order of their numbers: none can turn up behind a cursor or a
-- read mark.
CREATE OR REPLACE FUNCTION advance_chat(person uuid, at_table uuid, other uuid, amount bigint,
                                        moment timestamptz, club uuid DEFAULT NULL)
RETURNS bigint LANGUAGE sql AS $$
    INSERT INTO chats AS c (id, table_id, club_id, low_id, high_id, last_seq, last_message_at)
    VALUES (chat_id_of(person, at_table, other, club), at_table, club,
            CASE WHEN other IS NOT NULL THEN least(person, other) END,
            CASE WHEN other IS NOT NULL THEN greatest(person, other) END,
            amount, CASE WHEN other IS NOT NULL THEN moment END)
    ON CONFLICT (id) DO UPDATE
    SET last_seq = c.last_seq + amount,
        last_message_at = greatest(c.last_message_at, excluded.last_message_at)
    RETURNING last_seq
$$;

CREATE OR REPLACE FUNCTION number_message() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.chat_id := chat_id_of(NEW.sender_id, NEW.table_id, NEW.recipient_id, NEW.club_id);
    NEW.seq := advance_chat(NEW.sender_id, NEW.table_id, NEW.recipient_id, 1, NEW.created_at, NEW.club_id);
    RETURN NEW;
END
$$;

-- Nor may its players reach each other by a side door: any chat but a conversation with an outsider.
-- Somebody alone with bots has nobody to signal to, and may leave a hand unfinished for weeks.
CREATE OR REPLACE FUNCTION require_not_silenced(person uuid, at_table uuid, other uuid) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM refuse('chat_silenced', CASE WHEN t.id = at_table THEN 'this table is silent while a hand is in play'
                                    ELSE format('you are in a silent hand at the table %s', t.id) END)
    FROM table_seats s JOIN tables t ON t.id = s.table_id
    WHERE s.user_id = person AND s.open AND t.chat = 'between_hands'
      AND t.phase IN ('declaring', 'doubling', 'playing')
      AND CASE WHEN other IS NOT NULL THEN seat_of(t.id, other) IS NOT NULL
               ELSE t.id = at_table OR people_at(t.id) > 1 END;
END
$$;

CREATE OR REPLACE FUNCTION require_may_write(person uuid, at_table uuid, other uuid, club uuid DEFAULT NULL)
RETURNS void LANGUAGE sql AS $$
    SELECT hold_accounts(person, NULL) WHERE other IS NULL;
    SELECT require_reachable(person, other) WHERE other IS NOT NULL;
    SELECT require_seat_at(at_table, person, NULL) WHERE at_table IS NOT NULL;
    SELECT hold_club(club), require_club_member(club, person) WHERE club IS NOT NULL;
    SELECT require_not_silenced(person, at_table, other);
    SELECT require_no_deals_passed_on(person, at_table, other);
$$;

-- Whether a message is one that this person was sent, or could read where it was said. A read mark
-- shows that they were let into a private table or a club. A block does not count: it must not stop
-- a report.
CREATE OR REPLACE FUNCTION can_read_message(m messages, person uuid) RETURNS boolean
LANGUAGE sql STABLE AS $$
    SELECT CASE WHEN m.recipient_id IS NOT NULL THEN person IN (m.sender_id, m.recipient_id)
                WHEN m.table_id IS NULL AND m.club_id IS NULL THEN true
                ELSE seat_of(m.table_id, person) IS NOT NULL OR is_club_member(m.club_id, person)
                     OR EXISTS (SELECT FROM tables t WHERE id = m.table_id AND is_open_to(t, person, NULL))
                     OR EXISTS (SELECT FROM read_marks
                                WHERE user_id = person AND chat_id = m.chat_id AND seq >= m.seq)
           END
$$;

CREATE OR REPLACE FUNCTION message_shown(m messages) RETURNS SETOF json LANGUAGE sql STABLE AS $$
    SELECT json_build_object(
        'id', m.id, 'chat', chat_kind(m.table_id, m.recipient_id, m.club_id), 'seq', m.seq,
        'sender', (SELECT * FROM user_shown(m.sender_id)), 'table', m.table_id,
        'recipient', (SELECT * FROM user_shown(m.recipient_id)),
        'club', m.club_id, 'text', m.text, 'created_at', rfc3339(m.created_at))
$$;

CREATE OR REPLACE FUNCTION chat_message_json(m messages) RETURNS json
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN (SELECT * FROM message_shown(m));
END
$$;

-- For a node of 1.0.0, which takes a club's messages for general chat when it lists that for staff.
CREATE OR REPLACE FUNCTION message_json(m messages) RETURNS json LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF m.club_id IS NOT NULL THEN
        m.text := '…';
        m.club_id := NULL;
    END IF;
    RETURN chat_message_json(m);
END
$$;

CREATE OR REPLACE FUNCTION read_seq_shown(person uuid, of_chat uuid) RETURNS SETOF bigint LANGUAGE sql STABLE AS $$
    SELECT coalesce((SELECT seq FROM read_marks WHERE user_id = person AND chat_id = of_chat), 0)
$$;

CREATE OR REPLACE FUNCTION read_seq(person uuid, of_chat uuid) RETURNS bigint
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN (SELECT * FROM read_seq_shown(person, of_chat));
END
$$;

-- The first 1000. In a FROM it is inlined, so a query over many chats reads the blocks only once.
CREATE OR REPLACE FUNCTION unread_seqs(person uuid, of_chat uuid) RETURNS SETOF bigint
LANGUAGE sql STABLE AS $$
    SELECT seq FROM messages
    WHERE chat_id = of_chat
      AND seq > (SELECT * FROM read_seq_shown(person, of_chat))
      AND sender_id <> person AND sender_id NOT IN (SELECT * FROM blocked_with(person))
    ORDER BY seq
    LIMIT 1000
$$;

-- Counted and never stored, so it cannot drift.
CREATE OR REPLACE FUNCTION unread_count(person uuid, of_chat uuid) RETURNS bigint
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN (SELECT count(*) FROM unread_seqs(person, of_chat));
END
$$;

-- One row. In a FROM it is inlined, as unread_seqs() is.
CREATE OR REPLACE FUNCTION read_mark_json(person uuid, at_table uuid, other uuid, club uuid DEFAULT NULL)
RETURNS SETOF json LANGUAGE sql STABLE AS $$
    SELECT json_build_object('chat', chat_kind(at_table, other, club), 'table', at_table, 'user', other,
                             'club', club, 'seq', read_seq(person, id),
                             'unread', (SELECT count(*) FROM unread_seqs(person, id)))
    FROM chat_id_of(person, at_table, other, club) AS id
    OFFSET 0 -- or each use of the result would count again
$$;

-- The guest's messages go after the account's, so no number that a client holds changes.
CREATE OR REPLACE FUNCTION merge_conversation(gone conversations, account uuid) RETURNS void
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
