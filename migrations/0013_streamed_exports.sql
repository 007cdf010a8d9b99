-- Exports that are read a page at a time, and limits that a merge or a deletion got round.
-- Older versions can still use this database.

-- ---- Lists in an export ----
-- A list that can grow is a function (person uuid) RETURNS TABLE (at timestamptz, id uuid, item json),
-- in SQL and STABLE so that it is inlined. It is sent in the order of (at, id), which must be unique
-- and never change; one with no time of its own has the epoch. A part's function puts
-- export_list('its_name') where it belongs, as json: jsonb would lose the tabs of the mark.

CREATE FUNCTION export_list(list text) RETURNS json LANGUAGE sql IMMUTABLE AS $$
    SELECT (E'[\t"' || list || E'"\t]')::json
$$;

-- A part, with marks for its lists.
CREATE FUNCTION export_outline(part account_parts, person uuid) RETURNS json
LANGUAGE plpgsql STABLE AS $$
DECLARE
    outline json;
BEGIN
    EXECUTE format('SELECT %I($1)', part.export) INTO outline USING person;
    RETURN coalesce(outline, 'null');
END
$$;

-- The items that follow a cursor, until they come to that many bytes. No rows mean the list's end, so
-- an account that has gone meanwhile is an error: its export must not pass for a whole one.
CREATE FUNCTION export_list_page(list text, person uuid, after text, bytes integer)
RETURNS TABLE (item json, cursor text) LANGUAGE plpgsql STABLE AS $$
DECLARE
    items refcursor;
BEGIN
    IF NOT EXISTS (SELECT FROM users WHERE id = person) THEN
        PERFORM refuse('user_not_found', 'the account has just been deleted');
    END IF;
    OPEN items NO SCROLL FOR EXECUTE format(
        'SELECT item, page_cursor(at, id) FROM %I($1) WHERE (at, id) > ($2, $3)
         ORDER BY at, id LIMIT 2000', list)
    USING person, CASE WHEN after IS NULL THEN '-infinity' ELSE cursor_time(after) END,
          cursor_id(after);
    WHILE bytes > 0 LOOP
        FETCH items INTO item, cursor;
        EXIT WHEN NOT FOUND;
        bytes := bytes - octet_length(item::text);
        RETURN NEXT;
    END LOOP;
    CLOSE items;
END
$$;

-- A part with its lists in place, all in memory. A node that awaits its upgrade calls this.
CREATE OR REPLACE FUNCTION exported_part(part account_parts, person uuid) RETURNS json
LANGUAGE plpgsql STABLE AS $$
DECLARE
    whole text := export_outline(part, person);
    list text;
    items text;
BEGIN
    FOR list IN SELECT (regexp_matches(whole, '\t"(\w+)"\t', 'g'))[1] LOOP
        EXECUTE format('SELECT json_agg(item ORDER BY at, id) FROM %I($1)', list)
        INTO items USING person;
        whole := replace(whole, export_list(list)::text, coalesce(items, '[]'));
    END LOOP;
    RETURN whole;
END
$$;

-- So that a page costs the same however far into its list it is.
DROP INDEX messages_by_recipient;
CREATE INDEX messages_by_recipient ON messages (recipient_id, created_at, id)
    WHERE recipient_id IS NOT NULL;
CREATE INDEX idempotency_keys_by_user ON idempotency_keys (user_id, created_at, created_id);

-- ---- access ----

CREATE FUNCTION export_idempotency_keys(person uuid)
RETURNS TABLE (at timestamptz, id uuid, item json) LANGUAGE sql STABLE AS $$
    SELECT created_at, created_id, json_build_object('key', key, 'created_at', rfc3339(created_at))
    FROM idempotency_keys WHERE user_id = person
$$;

-- That each secret exists, and never the secret or its hash.
CREATE OR REPLACE FUNCTION export_access(person uuid) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_build_object(
        'renamed_at', (SELECT rfc3339(renamed_at) FROM users WHERE id = person),
        'devices', (SELECT coalesce(json_agg(device_json(s) ORDER BY created_at), '[]')
                    FROM sessions s WHERE user_id = person),
        'codes', (SELECT coalesce(json_agg(json_build_object(
                      'purpose', purpose, 'email', email, 'created_at', rfc3339(created_at),
                      'expires_at', rfc3339(expires_at)) ORDER BY created_at), '[]')
                  FROM account_codes WHERE user_id = person),
        'mail', (SELECT coalesce(json_agg(json_build_object(
                     'to', recipient, 'subject', subject, 'created_at', rfc3339(created_at),
                     'sent_at', rfc3339(sent_at)) ORDER BY created_at), '[]')
                 FROM mail_outbox WHERE user_id = person),
        'idempotency_keys', export_list('export_idempotency_keys'))
$$;

-- ---- games ----

CREATE FUNCTION export_finished_games(person uuid)
RETURNS TABLE (at timestamptz, id uuid, item json) LANGUAGE sql STABLE AS $$
    SELECT finished_at, table_id, game_summary_json(table_id, person)
    FROM table_seats WHERE user_id = person AND finished_at IS NOT NULL
$$;

CREATE FUNCTION export_unfinished_games(person uuid)
RETURNS TABLE (at timestamptz, id uuid, item json) LANGUAGE sql STABLE AS $$
    SELECT t.created_at, t.id, table_summary_json(t, person)
    FROM table_seats s JOIN tables t ON t.id = s.table_id
    WHERE s.user_id = person AND s.finished_at IS NULL
$$;

CREATE FUNCTION export_walkouts(person uuid)
RETURNS TABLE (at timestamptz, id uuid, item json) LANGUAGE sql STABLE AS $$
    SELECT timestamptz 'epoch', table_id, to_json(table_id) FROM walkouts WHERE user_id = person
$$;

CREATE FUNCTION export_partners(person uuid)
RETURNS TABLE (at timestamptz, id uuid, item json) LANGUAGE sql STABLE AS $$
    SELECT timestamptz 'epoch', partner,
           json_build_object('user', user_json_of(partner), 'games', games, 'wins', wins)
    FROM partnerships, coalesce(nullif(low_id, person), high_id) AS partner
    WHERE person IN (low_id, high_id)
$$;

CREATE OR REPLACE FUNCTION export_games(person uuid) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_build_object(
        'finished', export_list('export_finished_games'),
        'unfinished', export_list('export_unfinished_games'),
        'walked_out', export_list('export_walkouts'),
        'progress', (SELECT json_object_agg(
                         key, CASE key WHEN 'partners' THEN export_list('export_partners')
                                       ELSE value END)
                     FROM json_each(progress_json(person, NULL, 0))))
$$;

-- ---- moderation ----

CREATE FUNCTION export_sanctions(person uuid)
RETURNS TABLE (at timestamptz, id uuid, item json) LANGUAGE sql STABLE AS $$
    SELECT created_at, s.id, sanction_json(s)::json FROM sanctions s WHERE user_id = person
$$;

CREATE FUNCTION export_reports_made(person uuid)
RETURNS TABLE (at timestamptz, id uuid, item json) LANGUAGE sql STABLE AS $$
    SELECT created_at, r.id, report_json(r)::json FROM reports r WHERE reporter_id = person
$$;

-- Without their authors or comments, which are other people's.
CREATE FUNCTION export_reports_received(person uuid)
RETURNS TABLE (at timestamptz, id uuid, item json) LANGUAGE sql STABLE AS $$
    SELECT created_at, r.id,
           json_build_object('kind', kind, 'reason', reason,
                             -- Which message it was would tell who reported it.
                             'evidence', CASE WHEN kind <> 'message' THEN evidence END,
                             'status', status, 'created_at', rfc3339(created_at))
    FROM reports r WHERE user_id = person
$$;

CREATE FUNCTION staff_action_json(a audit_log) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_build_object('action', a.action, 'created_at', rfc3339(a.created_at))
$$;

CREATE FUNCTION export_staff_actions(person uuid)
RETURNS TABLE (at timestamptz, id uuid, item json) LANGUAGE sql STABLE AS $$
    SELECT created_at, a.id, staff_action_json(a) FROM audit_log a WHERE actor_id = person
$$;

CREATE FUNCTION export_staff_actions_received(person uuid)
RETURNS TABLE (at timestamptz, id uuid, item json) LANGUAGE sql STABLE AS $$
    SELECT created_at, a.id, staff_action_json(a) FROM audit_log a WHERE input->>'id' = person::text
$$;

CREATE OR REPLACE FUNCTION export_moderation(person uuid) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_build_object(
        'sanctions', export_list('export_sanctions'),
        'reports_made', export_list('export_reports_made'),
        'reports_received', export_list('export_reports_received'),
        'staff_actions', export_list('export_staff_actions'),
        'staff_actions_received', export_list('export_staff_actions_received'),
        'replaced_name', (SELECT replaced_username_key FROM users WHERE id = person))
$$;

-- ---- saves and offline_uploads ----

CREATE FUNCTION export_saved_games(person uuid)
RETURNS TABLE (at timestamptz, id uuid, item json) LANGUAGE sql STABLE AS $$
    SELECT created_at, s.id, save_json(s)::json FROM saves s WHERE user_id = person
$$;

CREATE OR REPLACE FUNCTION export_saves(person uuid) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT export_list('export_saved_games')
$$;

-- The games themselves are in the part `games`.
CREATE FUNCTION export_uploaded_games(person uuid)
RETURNS TABLE (at timestamptz, id uuid, item json) LANGUAGE sql STABLE AS $$
    SELECT timestamptz 'epoch', game_id,
           json_build_object('game', game_id, 'sha256', encode(fingerprint, 'hex'))
    FROM offline_uploads WHERE user_id = person
$$;

CREATE OR REPLACE FUNCTION export_offline_uploads(person uuid) RETURNS json
LANGUAGE sql STABLE AS $$
    SELECT export_list('export_uploaded_games')
$$;

-- ---- social ----

CREATE FUNCTION export_friends(person uuid)
RETURNS TABLE (at timestamptz, id uuid, item json) LANGUAGE sql STABLE AS $$
    SELECT created_at, other_id, (friend_json(f, NULL)::jsonb - 'presence')::json
    FROM friend_links f WHERE user_id = person
$$;

-- Who has blocked this person is the blockers' own data, and is left out.
CREATE FUNCTION export_blocks(person uuid)
RETURNS TABLE (at timestamptz, id uuid, item json) LANGUAGE sql STABLE AS $$
    SELECT created_at, blocked_id,
           json_build_object('user', user_json_of(blocked_id), 'since', rfc3339(created_at))
    FROM blocks WHERE user_id = person
$$;

CREATE FUNCTION export_invitations(person uuid)
RETURNS TABLE (at timestamptz, id uuid, item json) LANGUAGE sql STABLE AS $$
    SELECT created_at, i.id, invitation_json(i)
    FROM invitations i WHERE person IN (sender_id, recipient_id)
$$;

-- In this form the two indexes are merged as they are read, with no sort.
CREATE FUNCTION export_messages(person uuid)
RETURNS TABLE (at timestamptz, id uuid, item json) LANGUAGE sql STABLE AS $$
    SELECT created_at, own.id, (SELECT message_json(m) FROM messages m WHERE m.id = own.id)
    FROM (SELECT sender_id AS user_id, created_at, id FROM messages
          UNION ALL
          SELECT recipient_id, created_at, id FROM messages) AS own
    WHERE user_id = person
$$;

CREATE FUNCTION export_conversations(person uuid)
RETURNS TABLE (at timestamptz, id uuid, item json) LANGUAGE sql STABLE AS $$
    SELECT timestamptz 'epoch', other_id,
           json_build_object('user', user_json_of(other_id),
                             'last_message_at', rfc3339(last_message_at))
    FROM conversations WHERE user_id = person
$$;

CREATE FUNCTION export_read_marks(person uuid)
RETURNS TABLE (at timestamptz, id uuid, item json) LANGUAGE sql STABLE AS $$
    SELECT timestamptz 'epoch', chat_id,
           read_mark_json(person, table_id, CASE person WHEN low_id THEN high_id ELSE low_id END)
    FROM read_marks JOIN chats c ON c.id = chat_id WHERE user_id = person
$$;

CREATE OR REPLACE FUNCTION export_social(person uuid) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_build_object(
        'friends', export_list('export_friends'),
        'blocks', export_list('export_blocks'),
        'invitations', export_list('export_invitations'),
        'messages', export_list('export_messages'),
        'conversations', export_list('export_conversations'),
        'read_marks', export_list('export_read_marks'))
$$;

-- ---- Limits that hold through a merge ----

CREATE FUNCTION trim_consents(person uuid) RETURNS void LANGUAGE sql AS $$
    DELETE FROM consents WHERE id IN (
        SELECT id FROM (SELECT id, row_number() OVER (PARTITION BY kind ORDER BY created_at DESC) AS age
                        FROM consents WHERE user_id = person) AS ranked
        WHERE age > 100)
$$;

CREATE OR REPLACE FUNCTION merge_consents(guest uuid, account uuid) RETURNS void LANGUAGE sql AS $$
    UPDATE consents SET user_id = account WHERE user_id = guest;
    SELECT trim_consents(account);
$$;

-- What passed between the two accounts themselves goes when the guest does.
CREATE OR REPLACE FUNCTION merge_social(guest uuid, account uuid) RETURNS void LANGUAGE sql AS $$
    -- Somebody whose request crosses one of theirs gains a friend, and so has a limit to keep too.
    SELECT take_social_turn(person) FROM (
        SELECT account
        UNION
        SELECT other_id FROM friend_links g JOIN friend_links a USING (other_id)
        WHERE g.user_id = guest AND a.user_id = account
          AND g.accepted_at IS NULL AND a.accepted_at IS NULL
        ORDER BY 1) AS people (person);

    SELECT merge_conversation(c, account) FROM conversations c
    WHERE user_id = guest AND other_id <> account;

    UPDATE messages SET sender_id = account WHERE sender_id = guest AND recipient_id IS NULL;

    INSERT INTO read_marks AS r (user_id, chat_id, seq)
    SELECT account, chat_id, seq FROM read_marks JOIN chats c ON c.id = chat_id
    WHERE user_id = guest AND c.low_id IS NULL
    ON CONFLICT (user_id, chat_id) DO UPDATE SET seq = greatest(r.seq, excluded.seq);

    SELECT merge_friends(guest, account);
$$;

-- ---- A limit that holds through a deletion ----

-- The letters that an address was last sent. Not counted in the outbox, whose rows go with their
-- account: deleting one account after another would then fill a stranger's mailbox.
CREATE TABLE mail_recipients (
    hash bytea PRIMARY KEY, -- SHA-256 of the kind of letter and the address
    sent_at timestamptz[] NOT NULL -- newest first, and no more than an hour's share
);
