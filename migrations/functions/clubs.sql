-- Clubs: who belongs to one, who is in charge of it, and how that changes.
--
-- Whatever changes a club's people locks the accounts concerned, then tables, then a person's turn to
-- add clubs, then the club, and ends with settle_club().

CREATE OR REPLACE VIEW club_members AS
SELECT club_id, user_id, status, since FROM club_people WHERE status IN ('organiser', 'member');

CREATE OR REPLACE FUNCTION is_club_member(club uuid, person uuid) RETURNS boolean
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN EXISTS (SELECT FROM club_members WHERE club_id = club AND user_id = person);
END
$$;

CREATE OR REPLACE FUNCTION is_club_organiser(club uuid, person uuid) RETURNS boolean
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN EXISTS (SELECT FROM club_people
                   WHERE club_id = club AND user_id = person AND status = 'organiser');
END
$$;

-- Null for a stranger.
CREATE OR REPLACE FUNCTION club_status_of(club uuid, person uuid) RETURNS text
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN (SELECT status FROM club_people WHERE club_id = club AND user_id = person);
END
$$;

CREATE OR REPLACE FUNCTION club_organisers(club uuid) RETURNS SETOF uuid LANGUAGE sql STABLE AS $$
    SELECT user_id FROM club_people WHERE club_id = club AND status = 'organiser' ORDER BY since, user_id
$$;

CREATE OR REPLACE FUNCTION require_club(club uuid) RETURNS void
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    PERFORM refuse('club_not_found', 'id: there is no such club')
    WHERE NOT EXISTS (SELECT FROM clubs WHERE id = club);
END
$$;

CREATE OR REPLACE FUNCTION require_club_member(club uuid, person uuid) RETURNS void
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    PERFORM require_club(club);
    PERFORM refuse('not_club_member', 'only the club''s members may do that')
    WHERE NOT is_club_member(club, person);
END
$$;

CREATE OR REPLACE FUNCTION require_club_organiser(club uuid, person uuid) RETURNS void
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    PERFORM require_club(club);
    PERFORM refuse('not_club_organiser', 'only the club''s organisers may do that')
    WHERE NOT is_club_organiser(club, person);
END
$$;

-- Against its deletion, for whatever adds a row that refers to it.
CREATE OR REPLACE FUNCTION hold_club(club uuid) RETURNS void LANGUAGE sql AS $$
    SELECT FROM clubs WHERE id = club FOR KEY SHARE
$$;

CREATE OR REPLACE FUNCTION lock_club(club uuid) RETURNS void LANGUAGE sql AS $$
    SELECT FROM clubs WHERE id = club FOR NO KEY UPDATE
$$;

-- They stay in charge until the commit.
CREATE OR REPLACE FUNCTION lock_club_as_organiser(club uuid, person uuid) RETURNS void
LANGUAGE sql AS $$
    SELECT hold_accounts(person, NULL);
    SELECT lock_club(club);
    SELECT require_club_organiser(club, person);
$$;

-- Or a moderator could close the club of a colleague, or of an admin.
CREATE OR REPLACE FUNCTION lock_club_as_staff(club uuid, actor uuid) RETURNS void LANGUAGE sql AS $$
    SELECT lock_club(club);
    SELECT require_club(club);
    SELECT refuse('forbidden', 'one of its organisers is on the staff, so this needs an admin')
    WHERE (SELECT role <> 'admin' FROM users WHERE id = actor)
      AND EXISTS (SELECT FROM users WHERE id IN (SELECT club_organisers(club)) AND role <> 'player');
$$;

CREATE OR REPLACE FUNCTION take_clubs_turn(person uuid) RETURNS void LANGUAGE sql AS $$
    SELECT pg_advisory_xact_lock(hashtext('botifarra clubs'), hashtext(person::text))
$$;

-- ---- As the API shows them ----

-- The generated picture has no version.
CREATE OR REPLACE FUNCTION club_picture_url(club uuid, version text) RETURNS text LANGUAGE sql STABLE AS $$
    SELECT concat('/v1/clubs/', club, '/picture', '?v=' || version)
$$;

-- One row. `viewer` may be null. In a FROM it is inlined, so a list reads their blocks only once.
CREATE OR REPLACE FUNCTION club_json(c clubs, viewer uuid) RETURNS SETOF json LANGUAGE sql STABLE AS $$
    SELECT json_build_object(
        'id', c.id, 'name', c.name, 'description', c.description,
        'picture', club_picture_url(c.id, picture), 'has_picture', picture IS NOT NULL,
        'joining', c.joining, 'rules', c.rules, 'hints', c.hints, 'chat', c.chat, 'members', c.members,
        'organisers', ARRAY(SELECT (SELECT user_json(u) FROM users u WHERE id = one)
                            FROM club_organisers(c.id) AS one WHERE one NOT IN (SELECT * FROM blocked_with(viewer))),
        'season', (SELECT max(number) FROM club_seasons WHERE club_id = c.id),
        'created_at', rfc3339(c.created_at), 'you', you,
        'unread', CASE WHEN you IN ('organiser', 'member')
                       THEN (SELECT count(*) FROM unread_seqs(viewer, chat)) ELSE 0 END,
        'requests', (SELECT count(*) FROM club_people
                     WHERE you = 'organiser' AND club_id = c.id AND status = 'requested'))
    FROM (SELECT club_status_of(c.id, viewer) AS you, chat_id_of(viewer, NULL, NULL, c.id) AS chat,
                 (SELECT version FROM club_pictures WHERE club_id = c.id) AS picture OFFSET 0) AS once
$$;

CREATE OR REPLACE FUNCTION club_person_shown(person uuid, status text, since timestamptz) RETURNS SETOF json
LANGUAGE sql STABLE AS $$
    SELECT json_build_object('user', (SELECT * FROM user_shown(person)), 'status', status, 'since', rfc3339(since))
$$;

-- Invitations and requests that wait for this person's answer.
CREATE OR REPLACE FUNCTION club_questions_for(person uuid) RETURNS bigint
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN (
        SELECT count(*) FILTER (WHERE status = 'invited')
               + coalesce(sum((SELECT count(*) FROM club_people
                               WHERE p.status = 'organiser' AND club_id = p.club_id AND status = 'requested')), 0)
        FROM club_people p WHERE user_id = person);
END
$$;

-- ---- Who is in charge ----

CREATE OR REPLACE FUNCTION has_acting_organiser(club uuid) RETURNS boolean
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN EXISTS (SELECT FROM club_organisers(club) AS one WHERE NOT is_banned(one));
END
$$;

-- A club with no members ends. One with no organiser who can act passes to its oldest member: one who
-- is not banned, and then one who is registered, if there is any such.
CREATE OR REPLACE FUNCTION settle_club(club uuid) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    size CONSTANT integer := count(*) FROM club_members WHERE club_id = club;
BEGIN
    IF size = 0 THEN
        DELETE FROM clubs WHERE id = club;
        RETURN;
    END IF;
    UPDATE clubs SET members = size WHERE id = club AND members <> size;
    IF NOT has_acting_organiser(club) THEN
        UPDATE club_people SET status = 'organiser' WHERE club_id = club AND user_id = (
            SELECT user_id FROM club_members JOIN users u ON u.id = user_id WHERE club_id = club
            ORDER BY is_banned(user_id), status <> 'organiser', u.kind = 'guest', since, user_id LIMIT 1);
    END IF;
END
$$;

-- In order of id, and returns them.
CREATE OR REPLACE FUNCTION lock_clubs_of(person uuid) RETURNS uuid[] LANGUAGE sql AS $$
    SELECT ARRAY(SELECT id FROM clubs
                 WHERE id IN (SELECT club_id FROM club_people WHERE person IN (user_id, invited_by)
                              UNION SELECT id FROM clubs WHERE written_by = person
                              UNION SELECT club_id FROM club_pictures WHERE set_by = person)
                 ORDER BY id FOR NO KEY UPDATE)
$$;

CREATE OR REPLACE FUNCTION leave_clubs_of_deleted_user() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    theirs CONSTANT uuid[] := lock_clubs_of(OLD.id);
BEGIN
    DELETE FROM club_people WHERE user_id = OLD.id;
    PERFORM settle_club(club) FROM unnest(theirs) AS club;
    RETURN OLD;
END
$$;

CREATE OR REPLACE FUNCTION settle_clubs_of_banned_user() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    -- In a statement before the one that looks, so that it sees what it has waited for.
    locked CONSTANT uuid[] := lock_clubs_of(NEW.user_id);
BEGIN
    PERFORM settle_club(club) FROM unnest(locked) AS club WHERE NOT has_acting_organiser(club);
    RETURN NULL;
END
$$;

-- No trigger sees a ban run out, which may free a member of a club in which all were banned.
CREATE OR REPLACE FUNCTION settle_unled_clubs() RETURNS void LANGUAGE sql AS $$
    SELECT settle_club(club) FROM unnest(ARRAY(
        SELECT id FROM clubs c
        WHERE id IN (SELECT club_id FROM club_people JOIN active_sanctions USING (user_id)
                     WHERE status = 'organiser' AND kind = 'ban')
          AND NOT has_acting_organiser(id)
          AND EXISTS (SELECT FROM club_members WHERE club_id = c.id AND NOT is_banned(user_id))
        LIMIT 100 FOR NO KEY UPDATE SKIP LOCKED)) AS club
$$;

-- ---- Coming and going ----

CREATE OR REPLACE FUNCTION most_clubs_of_person() RETURNS integer LANGUAGE sql IMMUTABLE AS $$
    SELECT 50
$$;

-- A request counts, so that accepting it cannot fail for this.
CREATE OR REPLACE FUNCTION count_clubs_of(person uuid) RETURNS bigint LANGUAGE sql STABLE AS $$
    SELECT count(*) FROM club_people
    WHERE user_id = person AND status IN ('organiser', 'member', 'requested')
$$;

CREATE OR REPLACE FUNCTION require_room_for_club(person uuid) RETURNS void LANGUAGE sql AS $$
    SELECT require_room(count_clubs_of(person), most_clubs_of_person(), 'too_many_clubs',
                        'you belong to or have asked to join %s clubs: leave one')
$$;

CREATE OR REPLACE FUNCTION require_room_in_club(club uuid, wanted text) RETURNS void
LANGUAGE sql AS $$
    SELECT require_room(members, 2000, 'club_full', 'id: the club has %s members')
    FROM clubs WHERE id = club AND wanted IN ('member', 'requested', 'invited');
    SELECT require_room((SELECT count(*) FROM club_people WHERE club_id = club AND status = wanted),
                        most, 'club_list_full', 'id: the club has %s ' || things)
    FROM (VALUES ('organiser', 20, 'organisers'), ('requested', 500, 'requests to answer'),
                 ('invited', 500, 'unanswered invitations'), ('barred', 5000, 'people barred'))
         AS limits (of_status, most, things)
    WHERE of_status = wanted;
$$;

-- The one way in which a request changes somebody's status, where null is a stranger's. The club is
-- locked. Returns whether that changed anything.
CREATE OR REPLACE FUNCTION set_club_status(club uuid, person uuid, wanted text, inviter uuid DEFAULT NULL)
RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    was CONSTANT text := club_status_of(club, person);
    was_member CONSTANT boolean := is_club_member(club, person);
BEGIN
    IF was IS NOT DISTINCT FROM wanted THEN
        RETURN false;
    ELSIF wanted IS NULL THEN
        DELETE FROM club_people WHERE club_id = club AND user_id = person;
    ELSE
        PERFORM require_room_in_club(club, wanted) WHERE NOT (was_member AND wanted = 'member');
        INSERT INTO club_people AS p (club_id, user_id, status, invited_by)
        VALUES (club, person, wanted, inviter)
        ON CONFLICT (club_id, user_id) DO UPDATE
        SET status = wanted, invited_by = inviter,
            since = CASE WHEN was_member AND wanted <> 'barred' THEN p.since ELSE now() END;
    END IF;
    IF was = 'organiser' AND NOT has_acting_organiser(club)
       AND EXISTS (SELECT FROM club_members WHERE club_id = club AND NOT is_banned(user_id)) THEN
        PERFORM refuse('last_organiser', 'the club would have nobody in charge: name an organiser first');
    END IF;
    IF NOT was_member AND wanted = 'member' THEN
        -- What was said before they came is there to read, but is not news.
        INSERT INTO read_marks (user_id, chat_id, seq) SELECT person, id, last_seq FROM chats WHERE club_id = club
        ON CONFLICT (user_id, chat_id) DO UPDATE SET seq = excluded.seq;
    END IF;
    IF NOT EXISTS (SELECT FROM club_members WHERE club_id = club) THEN
        PERFORM take_over_club_tournaments(club, person);
    ELSIF wanted = 'barred' OR (was_member AND wanted IS NULL) THEN
        PERFORM stop_organising_club_tournaments(club, person);
    END IF;
    PERFORM settle_club(club);
    RETURN true;
END
$$;

-- The club's row has just been inserted.
CREATE OR REPLACE FUNCTION found_club(club uuid, person uuid) RETURNS void LANGUAGE sql AS $$
    SELECT take_clubs_turn(person);
    SELECT require_room_for_club(person);
    SELECT require_room(count(*), 10, 'too_many_clubs', 'you organise %s clubs: hand one over, or close it')
    FROM club_people WHERE user_id = person AND status = 'organiser';
    INSERT INTO club_seasons (club_id, number) VALUES (club, 1);
    SELECT set_club_status(club, person, 'organiser');
$$;

-- Joins, asks to, or accepts an invitation. A block with an organiser is answered as a bar is.
CREATE OR REPLACE FUNCTION join_club(club uuid, person uuid) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    was text;
    way text;
BEGIN
    PERFORM hold_accounts(person, NULL), take_clubs_turn(person), lock_club(club);
    PERFORM require_club(club);
    SELECT club_status_of(club, person), joining INTO was, way FROM clubs WHERE id = club;
    IF was IN ('organiser', 'member') THEN
        RETURN false;
    ELSIF was = 'invited' THEN
        way := 'open';
    ELSIF was = 'barred'
          OR EXISTS (SELECT FROM club_organisers(club) AS one WHERE blocked_between(one, person)) THEN
        PERFORM refuse('barred_from_club', 'id: you cannot join this club');
    ELSIF way = 'invitation' AND was IS NULL THEN
        PERFORM refuse('invitation_needed', 'id: this club takes only those whom it invites');
    END IF;
    PERFORM require_room_for_club(person) WHERE was IS DISTINCT FROM 'requested';
    RETURN set_club_status(club, person, CASE way WHEN 'open' THEN 'member' ELSE 'requested' END);
END
$$;

-- For somebody who is about to go, or with null for everybody: takes back their invitations to the
-- club's tables, and the seats kept for them, as reassign_seats() does. It comes before the club's lock.
CREATE OR REPLACE FUNCTION release_kept_club_seats(club uuid, person uuid) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    open_tables CONSTANT uuid[] := ARRAY(SELECT id FROM tables WHERE club_id = club AND ended_at IS NULL);
    keeping CONSTANT uuid[] := ARRAY(
        SELECT id FROM tables WHERE id IN (
            SELECT table_id FROM table_seats
            WHERE table_id = ANY (open_tables) AND invited AND user_id = coalesce(person, user_id))
        ORDER BY id FOR NO KEY UPDATE);
BEGIN
    UPDATE tables SET epoch = epoch + 1, wake_at = 'epoch' WHERE id = ANY (keeping);
    UPDATE table_seats SET user_id = NULL
    WHERE table_id = ANY (keeping) AND invited AND user_id = coalesce(person, user_id);
    DELETE FROM invitations
    WHERE table_id = ANY (open_tables) AND recipient_id = coalesce(person, recipient_id);
END
$$;

-- Leaves, withdraws a request or declines an invitation. It lifts no bar.
CREATE OR REPLACE FUNCTION leave_club(club uuid, person uuid) RETURNS boolean LANGUAGE sql AS $$
    SELECT hold_accounts(person, NULL);
    SELECT release_kept_club_seats(club, person);
    SELECT lock_club(club);
    SELECT club_status_of(club, person) IS DISTINCT FROM 'barred' AND set_club_status(club, person, NULL);
$$;

-- What an organiser decides about somebody. Nobody is made a member unasked.
CREATE OR REPLACE FUNCTION place_in_club(club uuid, organiser uuid, person uuid, wanted text)
RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    was text;
BEGIN
    PERFORM require_club_organiser(club, organiser), hold_accounts(organiser, person);
    PERFORM release_kept_club_seats(club, person) WHERE wanted IS NULL OR wanted = 'barred';
    PERFORM take_clubs_turn(person);
    PERFORM lock_club_as_organiser(club, organiser);
    was := club_status_of(club, person);
    IF wanted = 'invited' AND was IN ('organiser', 'member', 'requested') THEN
        wanted := replace(was, 'requested', 'member');
    ELSIF wanted = 'invited' THEN
        PERFORM require_reachable(organiser, person);
        PERFORM require_room(count(*), 100, 'too_many_invitations', 'user_id: they have %s invitations to answer')
        FROM club_people WHERE user_id = person AND status = 'invited' AND club_id <> club;
        RETURN set_club_status(club, person, 'invited', organiser);
    ELSIF wanted = 'member' AND coalesce(was, 'barred') IN ('barred', 'invited') THEN
        PERFORM refuse('not_club_member', 'user_id: they are no member, and have not asked to be: invite them');
    ELSIF wanted = 'organiser' AND NOT is_club_member(club, person) THEN
        PERFORM refuse('not_club_member', 'user_id: only a member can be made an organiser');
    ELSIF wanted = 'organiser' AND was = 'member'
          AND (SELECT kind = 'guest' FROM users WHERE id = person) THEN
        PERFORM refuse('not_registered', 'user_id: a guest must register to be made an organiser');
    ELSIF wanted = 'barred' AND person = organiser THEN
        PERFORM refuse('invalid_request', 'user_id: that is you');
    ELSIF wanted = 'barred' AND NOT EXISTS (SELECT FROM users WHERE id = person) THEN
        PERFORM refuse('user_not_found', 'user_id: there is no such user');
    END IF;
    RETURN set_club_status(club, person, wanted);
END
$$;

CREATE OR REPLACE FUNCTION withdraw_blocked_club_invitations() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM club_people
    WHERE (user_id, invited_by) IN ((NEW.user_id, NEW.blocked_id), (NEW.blocked_id, NEW.user_id));
    RETURN NULL;
END
$$;
