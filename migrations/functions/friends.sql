-- Friends, blocks and invitations, and what a merge or a deletion does to them.

-- Each friendship or request twice, as each of the two sees it.
CREATE OR REPLACE VIEW friend_links AS
SELECT low_id AS user_id, high_id AS other_id, asked_by, created_at, accepted_at FROM friendships
UNION ALL
SELECT high_id, low_id, asked_by, created_at, accepted_at FROM friendships;

CREATE OR REPLACE FUNCTION friends_of(person uuid) RETURNS SETOF uuid LANGUAGE sql STABLE AS $$
    SELECT other_id FROM friend_links WHERE user_id = person AND accepted_at IS NOT NULL
$$;

-- In a FROM it is inlined, and is two lookups.
CREATE OR REPLACE FUNCTION blocks_between(one uuid, other uuid) RETURNS SETOF blocks LANGUAGE sql STABLE AS $$
    SELECT * FROM blocks WHERE (user_id, blocked_id) = (one, other)
    UNION ALL
    SELECT * FROM blocks WHERE (user_id, blocked_id) = (other, one)
$$;

-- Whether either has blocked the other.
CREATE OR REPLACE FUNCTION blocked_between(one uuid, other uuid) RETURNS boolean
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN EXISTS (SELECT FROM blocks_between(one, other));
END
$$;

-- Everybody for whom blocked_between() holds.
CREATE OR REPLACE FUNCTION blocked_with(person uuid) RETURNS SETOF uuid LANGUAGE sql STABLE AS $$
    SELECT blocked_id FROM blocks WHERE user_id = person
    UNION ALL
    SELECT user_id FROM blocks WHERE blocked_id = person
$$;

-- Waits for any deletion or merge of these people. A foreign key would wait for it later, while
-- holding a chat or a turn that others need, the merge itself among them.
CREATE OR REPLACE FUNCTION hold_accounts(one uuid, other uuid) RETURNS void LANGUAGE sql AS $$
    SELECT FROM users WHERE id IN (one, other) FOR KEY SHARE
$$;

-- Whatever passes between two people takes its turn with each, so that nothing slips past a block
-- that is being made, or past a limit.
CREATE OR REPLACE FUNCTION take_social_turn(person uuid) RETURNS void LANGUAGE sql AS $$
    SELECT pg_advisory_xact_lock(uuid_hash_extended(person, 0))
$$;

-- The order rules out a deadlock.
CREATE OR REPLACE FUNCTION lock_pair(one uuid, other uuid) RETURNS void LANGUAGE sql AS $$
    SELECT hold_accounts(one, other);
    SELECT take_social_turn(least(one, other));
    SELECT take_social_turn(greatest(one, other));
$$;

-- To somebody who is blocked, the other looks like an account that does not exist. A bot is
-- refused unless the caller says otherwise, so that nothing new takes one in by oversight.
CREATE OR REPLACE FUNCTION require_reachable(person uuid, other uuid, field text DEFAULT 'user_id',
                                             may_be_bot boolean DEFAULT false)
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM lock_pair(person, other);
    IF person = other THEN
        PERFORM refuse('invalid_request', field || ': that is you');
    ELSIF EXISTS (SELECT FROM blocks WHERE user_id = person AND blocked_id = other) THEN
        PERFORM refuse('user_blocked', field || ': you have blocked this user; unblock them first');
    ELSIF blocked_between(person, other) OR NOT EXISTS (SELECT FROM users WHERE id = other) THEN
        PERFORM refuse('user_not_found', field || ': there is no such user');
    ELSIF NOT may_be_bot AND is_bot(other) THEN
        PERFORM refuse('bot_account', field || ': that is a bot, which can only be invited to a table');
    END IF;
END
$$;

-- Asks, or accepts if the other has asked. Returns whether that changed anything.
CREATE OR REPLACE FUNCTION befriend(person uuid, other uuid) RETURNS boolean LANGUAGE plpgsql AS $$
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

CREATE OR REPLACE FUNCTION add_block(person uuid, other uuid) RETURNS void LANGUAGE plpgsql AS $$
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

CREATE OR REPLACE FUNCTION friend_json(link friend_links, presence text) RETURNS json
LANGUAGE sql STABLE AS $$
    SELECT json_build_object(
        'user', user_json(u),
        'status', CASE WHEN link.accepted_at IS NULL THEN 'pending' ELSE 'friends' END,
        'direction', CASE link.asked_by WHEN link.user_id THEN 'outgoing' ELSE 'incoming' END,
        'presence', CASE WHEN link.accepted_at IS NOT NULL THEN coalesce(presence, 'offline') END,
        'since', rfc3339(coalesce(link.accepted_at, link.created_at)))
    FROM users u WHERE id = link.other_id
$$;

-- ---- Invitations ----

-- An invitation stands while its sender sits at an open table and its recipient does not.
-- It has a row if so. In a FROM it is inlined.
CREATE OR REPLACE FUNCTION invitation_standing(i invitations) RETURNS SETOF boolean LANGUAGE sql STABLE AS $$
    SELECT true FROM table_seats WHERE table_id = i.table_id
    HAVING bool_or(user_id = i.sender_id AND open) AND NOT bool_or(user_id = i.recipient_id AND NOT invited)
$$;

CREATE OR REPLACE FUNCTION invitation_stands(i invitations) RETURNS boolean
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN EXISTS (SELECT FROM invitation_standing(i));
END
$$;

-- Those that they may take up. In a FROM it is inlined.
CREATE OR REPLACE FUNCTION invitations_to(person uuid) RETURNS SETOF invitations LANGUAGE sql STABLE AS $$
    SELECT * FROM invitations i
    WHERE recipient_id = person AND EXISTS (SELECT FROM invitation_standing(i))
      AND NOT EXISTS (SELECT FROM shunning_at(i.table_id, person))
$$;

-- Or it would stand again when its recipient left or its sender came back, and a new one would not
-- be announced. This runs in the journal's commit, which must wait for nobody.
CREATE OR REPLACE FUNCTION spend_invitations() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM invitations WHERE id IN (
        SELECT id FROM invitations i
        WHERE table_id = NEW.table_id
          AND (recipient_id = NEW.user_id OR (NEW.user_id IS NULL AND NOT invitation_stands(i)))
        FOR UPDATE SKIP LOCKED);
    RETURN NULL;
END
$$;

-- The table's code, which is in its summary, is what lets the recipient in.
CREATE OR REPLACE FUNCTION invitation_shown(i invitations) RETURNS SETOF json LANGUAGE sql STABLE AS $$
    SELECT json_build_object(
        'id', i.id, 'sender', (SELECT * FROM user_shown(i.sender_id)),
        'recipient', (SELECT * FROM user_shown(i.recipient_id)),
        'table', (SELECT * FROM table_shown(t, i.recipient_id)), 'created_at', rfc3339(i.created_at))
    FROM tables t WHERE t.id = i.table_id
$$;

CREATE OR REPLACE FUNCTION invitation_json(i invitations) RETURNS json
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN (SELECT * FROM invitation_shown(i));
END
$$;

-- Returns whether the invitation is new. It is the table that keeps `wanted_seat`, afterwards.
CREATE OR REPLACE FUNCTION invite(person uuid, other uuid, at_table uuid, wanted_seat integer DEFAULT NULL)
RETURNS boolean
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM require_seat_at(at_table, person, NULL);
    PERFORM require_reachable(person, other, may_be_bot => true);
    IF EXISTS (SELECT FROM tables WHERE id = at_table AND ended_at IS NOT NULL) THEN
        PERFORM refuse('table_ended', 'id: the table has ended');
    ELSIF is_bot(other) AND (SELECT quick OR starts_at IS NOT NULL OR embargo_id IS NOT NULL
                             FROM tables WHERE id = at_table) THEN
        PERFORM refuse('bot_account', 'user_id: that is a bot, which plays only at tables that people set up');
    ELSIF taken_seat_of(at_table, other) IS NOT NULL THEN
        PERFORM refuse('already_seated', 'user_id: they have a seat at this table');
    ELSIF (SELECT is_closed_to(t, other) FROM tables t WHERE id = at_table) THEN
        PERFORM refuse('not_club_member', 'user_id: the table is for a club to which they do not belong');
    ELSIF people_at(at_table) = 4 AND seat_of(at_table, other) IS NULL THEN
        PERFORM refuse('table_full', 'id: the table has four players');
    ELSIF wanted_seat IS NOT NULL AND (SELECT phase <> 'waiting' FROM tables WHERE id = at_table) THEN
        PERFORM refuse('already_started', 'seat: none can be kept after the start');
    ELSIF wanted_seat IS NOT NULL AND (SELECT quick FROM tables WHERE id = at_table) THEN
        PERFORM refuse('invalid_request', 'seat: at quick play the seats are drawn');
    ELSIF EXISTS (SELECT FROM table_seats
                  WHERE table_id = at_table AND seat = wanted_seat AND user_id <> other) THEN
        PERFORM refuse('seat_taken', 'seat: it is somebody else''s');
    END IF;
    DELETE FROM table_exits WHERE user_id = other AND table_id = at_table AND removed_by = person;
    PERFORM require_room(count(*), 50, 'too_many_invitations',
                         'you have invited %s users to this table')
    FROM invitations WHERE table_id = at_table AND sender_id = person AND recipient_id <> other;
    INSERT INTO invitations (table_id, sender_id, recipient_id) VALUES (at_table, person, other)
    ON CONFLICT DO NOTHING;
    RETURN FOUND;
END
$$;

-- ---- Merging and deleting ----

-- Blocks come along in both directions, and then win over what the other account had.
CREATE OR REPLACE FUNCTION merge_friends(guest uuid, account uuid) RETURNS void LANGUAGE sql AS $$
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

    DELETE FROM friendships
    WHERE account IN (low_id, high_id)
      AND coalesce(nullif(low_id, account), high_id) IN (SELECT * FROM blocked_with(account));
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

-- What others are told when this person's account is deleted: the same as if they had been blocked.
CREATE OR REPLACE FUNCTION farewells(person uuid) RETURNS TABLE (frame json, readers bytea)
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
CREATE OR REPLACE FUNCTION contacts_of(person uuid) RETURNS SETOF uuid LANGUAGE sql STABLE AS $$
    SELECT other_id FROM friend_links WHERE user_id = person
    UNION SELECT recipient_id FROM invitations WHERE sender_id = person
    UNION SELECT other_id FROM conversations
          WHERE user_id = person AND other_id NOT IN (SELECT * FROM blocked_with(person))
$$;
