--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: absorb_guest(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.absorb_guest(guest uuid, account uuid) RETURNS boolean
    LANGUAGE plpgsql
    AS $_$
DECLARE
    merger text;
BEGIN
    -- In order of id first, as whatever else locks several people does, or the two could deadlock.
    PERFORM FROM users WHERE id IN (guest, account) ORDER BY id FOR NO KEY UPDATE;
    PERFORM lock_tables_of(guest);
    PERFORM FROM users WHERE id = guest AND kind = 'guest' FOR UPDATE;
    IF NOT FOUND THEN
        RETURN false;
    END IF;
    FOR merger IN SELECT p.merge FROM account_parts p WHERE p.merge IS NOT NULL ORDER BY p.name LOOP
        EXECUTE format('SELECT %I($1, $2)', merger) USING guest, account;
    END LOOP;
    DELETE FROM users WHERE id = guest;
    RETURN true;
END
$_$;


--
-- Name: dating_now(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.dating_now() RETURNS timestamp with time zone
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN greatest(now(), (SELECT reading - clock_tolerance() FROM trusted_clock));
END
$$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: users; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.users (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    username text NOT NULL,
    username_key text NOT NULL COLLATE pg_catalog."C",
    username_skeleton text COLLATE pg_catalog."C",
    password_hash text,
    email text COLLATE pg_catalog."C",
    language text DEFAULT 'ca'::text NOT NULL,
    bio text DEFAULT ''::text NOT NULL,
    role text DEFAULT 'player'::text NOT NULL,
    created_at timestamp with time zone DEFAULT public.dating_now() NOT NULL,
    renamed_at timestamp with time zone,
    replaced_username_key text COLLATE pg_catalog."C",
    kind text DEFAULT 'guest'::text NOT NULL,
    owner_id uuid,
    CONSTRAINT id__bot_account CHECK (((kind <> 'bot'::text) OR ((role = 'player'::text) AND (password_hash = ''::text)))),
    CONSTRAINT only_bots_are_owned CHECK (((kind = 'bot'::text) = (owner_id IS NOT NULL))),
    CONSTRAINT users_check CHECK (((kind = 'guest'::text) = (password_hash IS NULL))),
    CONSTRAINT users_kind_check CHECK ((kind = ANY (ARRAY['guest'::text, 'registered'::text, 'bot'::text]))),
    CONSTRAINT users_role_check CHECK ((role = ANY (ARRAY['player'::text, 'moderator'::text, 'admin'::text])))
);


--
-- Name: account_json(public.users); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.account_json(u public.users) RETURNS json
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (SELECT account FROM account_shown(u));
END
$$;


--
-- Name: account_shown(public.users); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.account_shown(u public.users) RETURNS TABLE(account json)
    LANGUAGE sql STABLE
    AS $$
    SELECT with_bot_fields(u, shown, '{"bot": true}')
    FROM (SELECT json_build_object(
              'id', u.id, 'username', u.username, 'guest', u.kind = 'guest', 'role', u.role,
              'created_at', rfc3339(u.created_at), 'language', u.language, 'bio', u.bio,
              'settings', coalesce((SELECT settings FROM client_settings WHERE user_id = u.id), '{}'),
              'email', u.email, 'pending_email', codes.pending_email,
              'has_password', coalesce(u.password_hash <> '', false),
              'has_recovery_code', codes.recovery > 0,
              'consents', json_build_object('terms_version', given -> 'terms_version',
                                            'minimum_age', given -> 'minimum_age',
                                            'ads', given -> 'ads')) AS shown
          FROM (SELECT max(email) FILTER (WHERE purpose = 'verify_email' AND expires_at > now()
                                            AND email IS DISTINCT FROM u.email) AS pending_email,
                       count(*) FILTER (WHERE purpose = 'recovery') AS recovery
                FROM account_codes WHERE user_id = u.id) AS codes,
               (SELECT jsonb_object_agg(kind, value) AS given FROM consents_in_force(u.id)) AS consents
          OFFSET 0) AS once
$$;


--
-- Name: activity_between(timestamp with time zone, timestamp with time zone); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.activity_between(since timestamp with time zone, before timestamp with time zone) RETURNS json
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN (
        SELECT json_build_object(
            'new_accounts', (SELECT count(*) FROM users WHERE created_at >= since AND created_at < before),
            'games_finished', coalesce(cardinality(games.finished), 0), 'games_abandoned', games.abandoned,
            'players', (SELECT count(DISTINCT user_id) FROM table_seats WHERE table_id = ANY (games.finished)),
            -- Each kind has its own index of ages.
            'messages', (SELECT count(*) FROM messages
                         WHERE recipient_id IS NULL AND created_at >= since AND created_at < before)
                        + (SELECT count(*) FROM messages
                           WHERE recipient_id IS NOT NULL AND created_at >= since AND created_at < before),
            'reports', (SELECT count(*) FROM reports WHERE created_at >= since AND created_at < before))
        FROM (SELECT array_agg(id) FILTER (WHERE NOT abandoned) AS finished,
                     count(*) FILTER (WHERE abandoned) AS abandoned
              FROM tables WHERE ended_at >= since AND ended_at < before) AS games);
END
$$;


--
-- Name: add_block(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.add_block(person uuid, other uuid) RETURNS void
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: add_bot(uuid, uuid, text, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.add_bot(person uuid, bot uuid, name text, name_key text) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT lock_bot_owner(person);
    SELECT require_room(count(*), 5, 'too_many_bots', 'you have %s bots: delete one') FROM bots_of(person);
    INSERT INTO users (id, kind, owner_id, username, username_key, language)
    SELECT bot, 'bot', id, name, name_key, language FROM users WHERE id = person;
$$;


--
-- Name: add_bot_token(uuid, uuid, text, bytea); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.add_bot_token(bot uuid, token uuid, label text, hash bytea) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT refuse('forbidden', 'id: that bot is banned') WHERE is_banned(bot);
    DELETE FROM sessions WHERE user_id = bot AND ended_by_ban;
    SELECT require_room(count(*), 5, 'too_many_bot_tokens', 'the bot has %s tokens: revoke one')
    FROM sessions WHERE user_id = bot;
    INSERT INTO sessions (id, user_id, device_name, bot_token_hash) VALUES (token, bot, label, hash);
$$;


--
-- Name: club_scores; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.club_scores (
    club_id uuid NOT NULL,
    season integer NOT NULL,
    low_id uuid NOT NULL,
    high_id uuid NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL,
    draws integer NOT NULL,
    points_for integer NOT NULL,
    points_against integer NOT NULL,
    CONSTRAINT club_scores_check CHECK ((low_id <= high_id))
);


--
-- Name: add_club_score(public.club_scores); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.add_club_score(s public.club_scores) RETURNS void
    LANGUAGE sql
    AS $$
    INSERT INTO club_scores AS kept (club_id, season, low_id, high_id, games, wins, draws, points_for,
                                     points_against)
    VALUES (s.club_id, s.season, least(s.low_id, s.high_id), greatest(s.low_id, s.high_id), s.games,
            s.wins, s.draws, s.points_for, s.points_against)
    ON CONFLICT (club_id, season, low_id, high_id) DO UPDATE
    SET games = kept.games + s.games, wins = kept.wins + s.wins, draws = kept.draws + s.draws,
        points_for = kept.points_for + s.points_for,
        points_against = kept.points_against + s.points_against
$$;


--
-- Name: add_tournament_organiser(uuid, uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.add_tournament_organiser(of_tournament uuid, person uuid, actor uuid) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF EXISTS (SELECT FROM tournament_organisers WHERE (tournament_id, user_id) = (of_tournament, person)) THEN
        RETURN false;
    END IF;
    PERFORM require_reachable(actor, person) WHERE person <> actor;
    PERFORM require_room(count(*), 20, 'too_many_organisers', 'a championship has at most %s organisers')
    FROM tournament_organisers WHERE tournament_id = of_tournament;
    INSERT INTO tournament_organisers SELECT id, person, version FROM tournaments WHERE id = of_tournament;
    RETURN true;
END
$$;


--
-- Name: advance_chat(uuid, uuid, uuid, bigint, timestamp with time zone, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.advance_chat(person uuid, at_table uuid, other uuid, amount bigint, moment timestamp with time zone, club uuid DEFAULT NULL::uuid) RETURNS bigint
    LANGUAGE sql
    AS $$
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


--
-- Name: advance_trusted_clock(interval); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.advance_trusted_clock(elapsed interval) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    c trusted_clock;
BEGIN
    SELECT true, reading + elapsed, claimed + elapsed, doubted_for + elapsed INTO c
    FROM trusted_clock FOR UPDATE;
    IF now() BETWEEN c.reading - clock_tolerance() AND c.reading + clock_tolerance() THEN
        c := (true, now(), NULL, '0');
    ELSIF c.claimed IS NULL OR (c.claimed > c.reading) <> (now() > c.reading) THEN
        c := (true, c.reading, now(), '0');
    ELSE
        IF now() BETWEEN SYMMETRIC c.reading AND c.claimed THEN
            c.claimed := now();
        END IF;
        IF c.doubted_for >= interval '7 days' THEN
            c := (true, c.claimed, NULL, '0');
        END IF;
    END IF;
    UPDATE trusted_clock SET reading = c.reading, claimed = c.claimed, doubted_for = c.doubted_for;
END
$$;


--
-- Name: after_restore(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.after_restore() RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    -- The backup's keys may have been revoked since. The first server to start draws a new one.
    DELETE FROM signing_keys;
    -- A backup by 1.0.0 of an upgraded database holds these too.
    DELETE FROM restored_tables;
    INSERT INTO restored_tables SELECT id, last_seq(id) FROM tables WHERE ended_at IS NULL;
END
$$;


--
-- Name: are_twins(public.users, public.users); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.are_twins(one public.users, other public.users) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT twin_key(one.username_skeleton) = twin_key(other.username_skeleton) AND NOT EXISTS (
        SELECT FROM unnest(name_strokes(one.username), name_strokes(other.username)) AS pair (a, b)
        WHERE a || b IN ('il', 'li'))
$$;


--
-- Name: nodes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.nodes (
    name text NOT NULL,
    run uuid NOT NULL,
    clustered boolean NOT NULL,
    reach smallint DEFAULT 2 NOT NULL,
    backend integer DEFAULT pg_backend_pid() NOT NULL,
    joined_at timestamp with time zone DEFAULT now() NOT NULL,
    renewed_at timestamp with time zone DEFAULT now() NOT NULL,
    steady_since timestamp with time zone DEFAULT now() NOT NULL,
    protocol smallint DEFAULT 1 NOT NULL
);


--
-- Name: backends_of(public.nodes); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.backends_of(n public.nodes) RETURNS SETOF integer
    LANGUAGE sql
    AS $$
    SELECT pid FROM pg_stat_activity
    WHERE datname = current_database() AND usename = session_user
      AND starts_with(application_name, left(n.run::text, 8) || ' ')
$$;


--
-- Name: befriend(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.befriend(person uuid, other uuid) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: best_pairs_of(uuid, integer); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.best_pairs_of(person uuid, most integer) RETURNS SETOF json
    LANGUAGE sql STABLE
    AS $$
    SELECT pair_standing_json(r, rank_of_pair(r))
    FROM (SELECT r FROM pair_ratings r WHERE person IN (low_id, high_id) AND banned_until IS NULL
          ORDER BY rating DESC, id DESC LIMIT most) AS best
$$;


--
-- Name: blocked_between(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.blocked_between(one uuid, other uuid) RETURNS boolean
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN EXISTS (SELECT FROM blocks_between(one, other));
END
$$;


--
-- Name: blocked_with(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.blocked_with(person uuid) RETURNS SETOF uuid
    LANGUAGE sql STABLE
    AS $$
    SELECT blocked_id FROM blocks WHERE user_id = person
    UNION ALL
    SELECT user_id FROM blocks WHERE blocked_id = person
$$;


--
-- Name: blocks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.blocks (
    user_id uuid NOT NULL,
    blocked_id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT blocks_check CHECK ((user_id <> blocked_id))
);


--
-- Name: blocks_between(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.blocks_between(one uuid, other uuid) RETURNS SETOF public.blocks
    LANGUAGE sql STABLE
    AS $$
    SELECT * FROM blocks WHERE (user_id, blocked_id) = (one, other)
    UNION ALL
    SELECT * FROM blocks WHERE (user_id, blocked_id) = (other, one)
$$;


--
-- Name: bot_shown(public.users); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.bot_shown(u public.users) RETURNS SETOF json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object(
        'user', user_json(u), 'created_at', rfc3339(u.created_at), 'banned', is_banned(u.id),
        'standing', (SELECT json_build_object('rank', 1 + (SELECT count(*) FROM bot_ladder WHERE wins > own.wins),
                                              'games', games, 'wins', wins)
                     FROM bot_ladder own WHERE user_id = u.id),
        'tokens', ARRAY(SELECT bot_token_json(s) FROM sessions s WHERE user_id = u.id AND NOT ended_by_ban
                        ORDER BY created_at, id))
$$;


--
-- Name: sessions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sessions (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    user_id uuid NOT NULL,
    device_name text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    refreshed_at timestamp with time zone DEFAULT public.dating_now() NOT NULL,
    root_hash bytea,
    last_serial bigint DEFAULT 0 NOT NULL,
    serial_floor bigint DEFAULT 0 NOT NULL,
    ended_by_ban boolean DEFAULT false NOT NULL,
    bot_token_hash bytea,
    issuer text COLLATE pg_catalog."C"
);


--
-- Name: bot_token_json(public.sessions); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.bot_token_json(s public.sessions) RETURNS jsonb
    LANGUAGE sql STABLE
    AS $$
    SELECT jsonb_build_object('id', s.id, 'name', s.device_name, 'created_at', rfc3339(s.created_at))
$$;


--
-- Name: bots_of(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.bots_of(person uuid) RETURNS SETOF uuid
    LANGUAGE sql STABLE
    AS $$
    SELECT id FROM users WHERE owner_id = person
$$;


--
-- Name: messages; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.messages (
    id uuid NOT NULL,
    sender_id uuid NOT NULL,
    table_id uuid,
    recipient_id uuid,
    text text NOT NULL,
    created_at timestamp with time zone DEFAULT public.dating_now() NOT NULL,
    chat_id uuid NOT NULL,
    seq bigint NOT NULL,
    club_id uuid,
    CONSTRAINT messages_check CHECK (((table_id IS NULL) OR (recipient_id IS NULL)))
);


--
-- Name: can_read_message(public.messages, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.can_read_message(m public.messages, person uuid) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT CASE WHEN m.recipient_id IS NOT NULL THEN person IN (m.sender_id, m.recipient_id)
                WHEN m.table_id IS NULL AND m.club_id IS NULL THEN true
                ELSE seat_of(m.table_id, person) IS NOT NULL OR is_club_member(m.club_id, person)
                     OR EXISTS (SELECT FROM tables t WHERE id = m.table_id AND is_open_to(t, person, NULL))
                     OR EXISTS (SELECT FROM read_marks
                                WHERE user_id = person AND chat_id = m.chat_id AND seq >= m.seq)
           END
$$;


--
-- Name: challenges; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.challenges (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    user_id uuid NOT NULL,
    table_id uuid NOT NULL,
    hand smallint NOT NULL,
    seat smallint NOT NULL,
    gain smallint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: challenge_is_visible(public.challenges, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.challenge_is_visible(c public.challenges, viewer uuid) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT NOT is_banned(c.user_id) AND NOT blocked_between(c.user_id, viewer)
$$;


--
-- Name: challenge_json(public.challenges, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.challenge_json(c public.challenges, viewer uuid) RETURNS json
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN (
        SELECT json_build_object(
            'id', c.id, 'user', user_json_of(c.user_id), 'seat', c.seat, 'variant', t.rules -> 'variant',
            'open', NOT is_embargoed(t.embargo_id),
            'date', (SELECT to_char(day, 'YYYY-MM-DD') FROM duplicate_days WHERE embargo_id = t.embargo_id),
            'gain', CASE WHEN viewer = c.user_id OR own.gain IS NOT NULL THEN c.gain END,
            'players', (SELECT count(*) FROM challenge_attempts WHERE challenge_id = c.id AND finished_at IS NOT NULL),
            'yours', CASE WHEN own.table_id IS NOT NULL
                          THEN json_build_object('table', own.table_id, 'gain', own.gain) END,
            'created_at', rfc3339(c.created_at))
        FROM tables t LEFT JOIN challenge_attempts own ON (own.challenge_id, own.user_id) = (c.id, viewer)
        WHERE t.id = c.table_id);
END
$$;


--
-- Name: change_push_settings(uuid, jsonb, integer, text, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.change_push_settings(person uuid, chosen jsonb, hour integer, own_zone text, default_zone text) RETURNS void
    LANGUAGE sql
    AS $$
    INSERT INTO push_settings AS s (user_id, kinds, daily_hour, zone)
    VALUES (person, chosen, coalesce(hour, default_reminder_hour()), coalesce(own_zone, default_zone))
    ON CONFLICT (user_id) DO UPDATE
    SET kinds = s.kinds || chosen, daily_hour = coalesce(hour, s.daily_hour), zone = coalesce(own_zone, s.zone);

    UPDATE push_settings
    SET remind_at = CASE WHEN (kinds->'daily')::boolean THEN next_reminder(now(), daily_hour, zone) END
    WHERE user_id = person;
$$;


--
-- Name: chat_id_of(uuid, uuid, uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.chat_id_of(person uuid, at_table uuid, other uuid, club uuid DEFAULT NULL::uuid) RETURNS uuid
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT left(encode(sha256(CASE
        WHEN other IS NULL THEN coalesce(uuid_send(at_table), uuid_send(club), '')
        ELSE uuid_send(least(person, other)) || uuid_send(greatest(person, other))
    END), 'hex'), 32)::uuid
$$;


--
-- Name: chat_kind(uuid, uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.chat_kind(at_table uuid, other uuid, club uuid DEFAULT NULL::uuid) RETURNS text
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT CASE WHEN other IS NOT NULL THEN 'private' WHEN at_table IS NOT NULL THEN 'table'
                WHEN club IS NOT NULL THEN 'club' ELSE 'general' END
$$;


--
-- Name: chat_message_json(public.messages); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.chat_message_json(m public.messages) RETURNS json
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN (SELECT * FROM message_shown(m));
END
$$;


--
-- Name: check_username(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.check_username() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
    IF NEW.role = 'player' AND NEW.username_key IS DISTINCT FROM OLD.username_key
       AND reads_as_staff(NEW.username) THEN
        PERFORM refuse('invalid_username', 'username: it reads as the name of this server''s staff');
    END IF;
    -- Twins take turns, so the second sees the first. 256 locks serve for any number of rows.
    PERFORM pg_advisory_xact_lock(hashtext('botifarra names'),
                                  hashtext(twin_key(NEW.username_skeleton)) & 255);
    IF EXISTS (SELECT FROM users u
               WHERE twin_key(username_skeleton) = twin_key(NEW.username_skeleton) AND id <> NEW.id
                 AND are_twins(u, NEW) AND are_twins(u, OLD) IS NOT TRUE) THEN
        PERFORM refuse('username_too_similar', 'username: that username looks like one that is taken');
    END IF;
    RETURN NULL;
END
$$;


--
-- Name: claim_table(uuid, uuid, integer, integer); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.claim_table(wanted uuid, my_run uuid, entry_version integer DEFAULT 1, archive_version integer DEFAULT 1) RETURNS TABLE(new_epoch bigint, holder uuid)
    LANGUAGE plpgsql
    AS $$
DECLARE
    my_name text := (SELECT name FROM nodes WHERE run = my_run);
BEGIN
    IF entry_version = 1 THEN
        PERFORM FROM tables WHERE id = wanted FOR NO KEY UPDATE;
        PERFORM store_seq(wanted, last_seq(wanted));
    END IF;
    LOOP
        SELECT n.run INTO holder
        FROM tables t LEFT JOIN nodes n ON n.name = t.owner AND n.run <> my_run WHERE t.id = wanted;
        IF NOT FOUND THEN
            RETURN;
        END IF;
        EXIT WHEN holder IS NOT NULL OR my_name IS NULL;
        PERFORM FROM tables WHERE id = wanted FOR NO KEY UPDATE;
        PERFORM refuse('cluster_unavailable', 'this table is stored in a format too new for this node')
        WHERE EXISTS (SELECT FROM journal
                      WHERE table_id = wanted AND get_byte(entry, 0) BETWEEN entry_version + 1 AND 2)
           OR EXISTS (SELECT FROM archives
                      WHERE table_id = wanted AND get_byte(folded, 0) BETWEEN archive_version + 1 AND 2);
        PERFORM set_config('synchronous_commit', 'off', true) FROM tables t, nodes me
        WHERE t.id = wanted AND me.run = my_run AND (t.owner = me.name OR NOT me.clustered);
        -- Another may have claimed it meanwhile, or its owner have come back.
        UPDATE tables SET epoch = epoch + 1, owner = my_name
        WHERE id = wanted AND NOT EXISTS (SELECT FROM nodes WHERE name = owner AND run <> my_run)
        RETURNING epoch INTO new_epoch;
        EXIT WHEN FOUND;
    END LOOP;
    RETURN NEXT;
END
$$;


--
-- Name: clock_tolerance(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.clock_tolerance() RETURNS interval
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT interval '5 minutes'
$$;


--
-- Name: close_surplus_table(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.close_surplus_table(at_table uuid) RETURNS void
    LANGUAGE sql
    AS $$
    UPDATE tables SET epoch = epoch + 1, wake_at = 'epoch' WHERE id = at_table AND ended_at IS NULL;
    UPDATE table_seats SET user_id = NULL WHERE table_id = at_table AND open AND user_id IS NOT NULL;
$$;


--
-- Name: clubs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.clubs (
    id uuid NOT NULL,
    name text NOT NULL,
    name_key bytea NOT NULL,
    description text NOT NULL,
    written_by uuid,
    joining text NOT NULL,
    rules jsonb NOT NULL,
    hints boolean NOT NULL,
    chat text NOT NULL,
    members integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT clubs_chat_check CHECK ((chat = ANY (ARRAY['always'::text, 'between_hands'::text]))),
    CONSTRAINT clubs_joining_check CHECK ((joining = ANY (ARRAY['open'::text, 'request'::text, 'invitation'::text])))
);


--
-- Name: club_json(public.clubs, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.club_json(c public.clubs, viewer uuid) RETURNS SETOF json
    LANGUAGE sql STABLE
    AS $$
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


--
-- Name: club_mates_of(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.club_mates_of(person uuid, club uuid) RETURNS uuid[]
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN ARRAY(SELECT id FROM (SELECT person UNION
                                 SELECT mate.user_id FROM club_members own JOIN club_members mate USING (club_id)
                                 WHERE own.user_id = person AND club_id = coalesce(club, club_id)) AS mates (id)
                 WHERE NOT EXISTS (SELECT FROM active_sanctions WHERE user_id = mates.id AND kind = 'ban'));
END
$$;


--
-- Name: club_organisers(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.club_organisers(club uuid) RETURNS SETOF uuid
    LANGUAGE sql STABLE
    AS $$
    SELECT user_id FROM club_people WHERE club_id = club AND status = 'organiser' ORDER BY since, user_id
$$;


--
-- Name: club_person_shown(uuid, text, timestamp with time zone); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.club_person_shown(person uuid, status text, since timestamp with time zone) RETURNS SETOF json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object('user', (SELECT * FROM user_shown(person)), 'status', status, 'since', rfc3339(since))
$$;


--
-- Name: club_picture_url(uuid, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.club_picture_url(club uuid, version text) RETURNS text
    LANGUAGE sql STABLE
    AS $$
    SELECT concat('/v1/clubs/', club, '/picture', '?v=' || version)
$$;


--
-- Name: club_questions_for(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.club_questions_for(person uuid) RETURNS bigint
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN (
        SELECT count(*) FILTER (WHERE status = 'invited')
               + coalesce(sum((SELECT count(*) FROM club_people
                               WHERE p.status = 'organiser' AND club_id = p.club_id AND status = 'requested')), 0)
        FROM club_people p WHERE user_id = person);
END
$$;


--
-- Name: club_score_json(public.club_scores); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.club_score_json(s public.club_scores) RETURNS jsonb
    LANGUAGE sql STABLE
    AS $$
    SELECT jsonb_build_object(
        'players', ARRAY(SELECT user_json(u) FROM users u WHERE id IN (s.low_id, s.high_id)
                         ORDER BY username_key),
        'games', s.games, 'wins', s.wins, 'draws', s.draws, 'points_for', s.points_for,
        'points_against', s.points_against)
$$;


--
-- Name: club_seasons; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.club_seasons (
    club_id uuid NOT NULL,
    number integer NOT NULL,
    starts_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: club_season_json(public.club_seasons); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.club_season_json(s public.club_seasons) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object(
        'number', s.number, 'starts_at', rfc3339(s.starts_at),
        'ends_at', (SELECT rfc3339(starts_at) FROM club_seasons
                    WHERE club_id = s.club_id AND number = s.number + 1))
$$;


--
-- Name: club_status_of(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.club_status_of(club uuid, person uuid) RETURNS text
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN (SELECT status FROM club_people WHERE club_id = club AND user_id = person);
END
$$;


--
-- Name: club_status_weight(text, boolean); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.club_status_weight(status text, is_guests boolean) RETURNS integer
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT array_position(CASE WHEN is_guests THEN '{organiser, -, barred, member, invited, requested}'
                               ELSE '{organiser, member, barred, -, invited, requested}' END::text[], status)
$$;


--
-- Name: consent_in_force(uuid, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.consent_in_force(person uuid, of_kind text) RETURNS jsonb
    LANGUAGE sql STABLE
    AS $$
    SELECT value FROM consents_in_force(person) WHERE kind = of_kind
$$;


--
-- Name: consents; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.consents (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    user_id uuid NOT NULL,
    kind text NOT NULL,
    value jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT consents_kind_check CHECK ((kind = ANY (ARRAY['terms_version'::text, 'minimum_age'::text, 'ads'::text])))
);


--
-- Name: consent_json(public.consents); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.consent_json(c public.consents) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object('kind', c.kind, 'value', c.value, 'created_at', rfc3339(c.created_at))
$$;


--
-- Name: consents_in_force(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.consents_in_force(person uuid) RETURNS TABLE(kind text, value jsonb)
    LANGUAGE sql STABLE
    AS $$
    SELECT DISTINCT ON (c.kind) c.kind, c.value FROM consents c WHERE c.user_id = person
    ORDER BY c.kind, c.created_at DESC, c.id DESC
$$;


--
-- Name: contacts_of(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.contacts_of(person uuid) RETURNS SETOF uuid
    LANGUAGE sql STABLE
    AS $$
    SELECT other_id FROM friend_links WHERE user_id = person
    UNION SELECT recipient_id FROM invitations WHERE sender_id = person
    UNION SELECT other_id FROM conversations
          WHERE user_id = person AND other_id NOT IN (SELECT * FROM blocked_with(person))
$$;


--
-- Name: tables; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tables (
    id uuid NOT NULL,
    code text NOT NULL,
    visibility text NOT NULL,
    quick boolean NOT NULL,
    rules jsonb NOT NULL,
    bot_level text NOT NULL,
    hints boolean NOT NULL,
    chat text NOT NULL,
    offline boolean DEFAULT false NOT NULL,
    awaited_seats smallint NOT NULL,
    previous_id uuid,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    owner text,
    epoch bigint DEFAULT 0 NOT NULL,
    seq integer DEFAULT 0 NOT NULL,
    phase text DEFAULT 'waiting'::text NOT NULL,
    score integer[] DEFAULT '{0,0}'::integer[] NOT NULL,
    attended boolean DEFAULT false NOT NULL,
    rated boolean DEFAULT false NOT NULL,
    wake_at timestamp with time zone,
    winner smallint,
    abandoned boolean GENERATED ALWAYS AS ((phase = 'abandoned'::text)) STORED,
    ended_at timestamp with time zone,
    starts_at timestamp with time zone,
    embargo_id uuid,
    club_id uuid,
    bot_edition smallint DEFAULT 0 NOT NULL,
    CONSTRAINT tables_chat_check CHECK ((chat = ANY (ARRAY['always'::text, 'between_hands'::text]))),
    CONSTRAINT tables_visibility_check CHECK ((visibility = ANY (ARRAY['public'::text, 'private'::text])))
)
WITH (fillfactor='80');


--
-- Name: count_club_game(public.tables, json); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.count_club_game(t public.tables, seats json) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT hold_club(t.club_id);
    WITH players AS (
        SELECT r.*, u.id
        FROM json_to_recordset(seats) AS r(seat integer, starter uuid, stayed boolean, won boolean,
                                           drew boolean, points_for integer, points_against integer)
        JOIN table_seats s ON s.table_id = t.id AND s.seat = r.seat
        JOIN users u ON u.id = CASE WHEN stayed THEN s.user_id ELSE starter END
    )
    SELECT add_club_score((t.club_id, season, a.id, b.id, NULL, 1, (a.won AND b.won)::integer,
                           (a.drew AND b.drew)::integer, least(a.points_for, b.points_for),
                           a.points_against))
    FROM players a JOIN players b ON b.seat = a.seat OR (b.seat = a.seat + 2 AND b.id <> a.id),
         (SELECT number FROM club_seasons WHERE club_id = t.club_id AND (starts_at <= t.ended_at OR number = 1)
          ORDER BY number DESC LIMIT 1) AS seasons (season);
$$;


--
-- Name: count_clubs_of(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.count_clubs_of(person uuid) RETURNS bigint
    LANGUAGE sql STABLE
    AS $$
    SELECT count(*) FROM club_people
    WHERE user_id = person AND status IN ('organiser', 'member', 'requested')
$$;


--
-- Name: count_ladder_games(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.count_ladder_games(bot uuid) RETURNS void
    LANGUAGE sql
    AS $$
    DELETE FROM ladder_games
    WHERE user_id = bot AND (ended_at < trusted_now() - interval '90 days' OR table_id IN (
        SELECT table_id FROM ladder_games WHERE user_id = bot AND ended_at IS NOT NULL
        ORDER BY ended_at DESC, table_id OFFSET 200));
    DELETE FROM ladder_standings WHERE user_id = bot;
    INSERT INTO ladder_standings
    SELECT bot, count(*), count(*) FILTER (WHERE won) FROM ladder_games
    WHERE user_id = bot AND ended_at IS NOT NULL HAVING count(*) > 0;
$$;


--
-- Name: count_past_activity(text, integer); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.count_past_activity(zone text, most integer) RETURNS void
    LANGUAGE sql
    AS $$
    DELETE FROM activity_days WHERE counted_at NOT BETWEEN now() - interval '2 days' AND now();
    INSERT INTO activity_days (since, before, counts)
    SELECT since, before, activity_between(since, before)
    FROM (SELECT since, before
          FROM days_back(((now() - interval '1 minute') AT TIME ZONE zone)::date - 1, NULL, NULL, zone)
          LEFT JOIN activity_days USING (since, before)
          WHERE (counted_at > now() - interval '1 day') IS NOT TRUE
          ORDER BY counted_at NULLS FIRST, since DESC LIMIT most) AS due
    ON CONFLICT (since, before) DO UPDATE SET counts = excluded.counts, counted_at = now();
$$;


--
-- Name: counts_as_open_table(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.counts_as_open_table(at_table uuid) RETURNS boolean
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN NOT EXISTS (SELECT FROM tables WHERE id = at_table AND bot_edition > 0);
END
$$;


--
-- Name: cursor_id(text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.cursor_id(page text) RETURNS uuid
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT coalesce(split_part(page, '_', 2)::uuid, '00000000-0000-0000-0000-000000000000')
$$;


--
-- Name: cursor_time(text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.cursor_time(page text) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    AS $$
    SELECT coalesce(timestamptz 'epoch' + split_part(page, '_', 1)::bigint * interval '1 microsecond',
                    'infinity')
$$;


--
-- Name: daily_alive_since(timestamp with time zone, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.daily_alive_since(moment timestamp with time zone, zone text) RETURNS date
    LANGUAGE sql STABLE
    AS $$
    SELECT daily_open_day(moment, zone) - 1
$$;


--
-- Name: daily_results; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.daily_results (
    user_id uuid NOT NULL,
    day date NOT NULL,
    created_at timestamp with time zone NOT NULL,
    score smallint NOT NULL,
    on_time boolean NOT NULL,
    ranked boolean NOT NULL,
    answers smallint[] NOT NULL,
    CONSTRAINT daily_results_score_check CHECK (((score >= 0) AND (score <= 5)))
);


--
-- Name: daily_attempt_json(public.daily_results); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.daily_attempt_json(r public.daily_results) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object('date', to_char(r.day, 'YYYY-MM-DD'), 'number', daily_number(r.day),
                             'answers', r.answers, 'score', r.score, 'on_time', r.on_time,
                             'played_at', rfc3339(r.created_at))
$$;


--
-- Name: daily_circle(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.daily_circle(person uuid) RETURNS uuid[]
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN ARRAY(SELECT id FROM (SELECT person UNION ALL SELECT friends_of(person)) AS circle (id)
                 WHERE NOT EXISTS (SELECT FROM active_sanctions WHERE user_id = circle.id AND kind = 'ban'));
END
$$;


--
-- Name: daily_count_scores(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.daily_count_scores() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM daily_lock_counts();
    UPDATE daily_score_counts SET players = players - 1
    WHERE (day, score, on_time, ranked) = (OLD.day, OLD.score, OLD.on_time, OLD.ranked);
    IF TG_OP <> 'DELETE' THEN
        INSERT INTO daily_score_counts AS c VALUES (NEW.day, NEW.score, NEW.on_time, NEW.ranked, 1)
        ON CONFLICT (day, score, on_time, ranked) DO UPDATE SET players = c.players + 1;
    END IF;
    RETURN NULL;
END
$$;


--
-- Name: daily_count_streaks(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.daily_count_streaks() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM daily_lock_counts();
    UPDATE daily_streak_counts SET players = players - 1
    WHERE OLD.ranked AND (last_day, streak) = (OLD.last_day, OLD.streak);
    IF NEW.ranked THEN
        INSERT INTO daily_streak_counts AS c VALUES (NEW.last_day, NEW.streak, 1)
        ON CONFLICT (last_day, streak) DO UPDATE SET players = c.players + 1;
    END IF;
    RETURN NULL;
END
$$;


--
-- Name: daily_streaks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.daily_streaks (
    user_id uuid NOT NULL,
    last_day date NOT NULL,
    streak integer NOT NULL,
    best_streak integer NOT NULL,
    ranked boolean NOT NULL
);


--
-- Name: daily_current_streak(public.daily_streaks, timestamp with time zone, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.daily_current_streak(s public.daily_streaks, moment timestamp with time zone, zone text) RETURNS integer
    LANGUAGE sql STABLE
    AS $$
    SELECT CASE WHEN s.last_day >= daily_alive_since(moment, zone) THEN s.streak ELSE 0 END
$$;


--
-- Name: daily_day_at(timestamp with time zone, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.daily_day_at(moment timestamp with time zone, zone text) RETURNS date
    LANGUAGE sql STABLE
    AS $$
    SELECT (moment AT TIME ZONE zone)::date
$$;


--
-- Name: daily_distribution(date); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.daily_distribution(challenge date) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_agg((SELECT coalesce(sum(players), 0) FROM daily_score_counts
                     WHERE day = challenge AND score = scored) ORDER BY scored)
    FROM generate_series(0, 5) AS scored
$$;


--
-- Name: daily_ends_at(date, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.daily_ends_at(day date, zone text) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    AS $$
    SELECT (day + 1)::timestamp AT TIME ZONE zone
$$;


--
-- Name: daily_follow_ban(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.daily_follow_ban() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM daily_relist(NEW.user_id);
    RETURN NULL;
END
$$;


--
-- Name: daily_follow_registration(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.daily_follow_registration() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM daily_relist(NEW.id);
    RETURN NULL;
END
$$;


--
-- Name: daily_friends_scores(uuid, date); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.daily_friends_scores(person uuid, challenge date) RETURNS TABLE(user_id uuid, score smallint, created_at timestamp with time zone, rank bigint)
    LANGUAGE sql STABLE
    AS $$
    SELECT user_id, score, created_at, rank() OVER (ORDER BY score DESC) FROM daily_results
    WHERE user_id = ANY ((SELECT daily_circle(person))::uuid[]) AND day = challenge AND on_time
$$;


--
-- Name: daily_friends_streaks(uuid, date); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.daily_friends_streaks(person uuid, since date) RETURNS TABLE(user_id uuid, streak integer, best_streak integer, rank bigint)
    LANGUAGE sql STABLE
    AS $$
    SELECT user_id, streak, best_streak, rank() OVER (ORDER BY streak DESC) FROM daily_streaks
    WHERE user_id = ANY ((SELECT daily_circle(person))::uuid[]) AND last_day >= since
$$;


--
-- Name: daily_grace(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.daily_grace() RETURNS interval
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT interval '2 hours'
$$;


--
-- Name: daily_latest_day(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.daily_latest_day() RETURNS date
    LANGUAGE sql STABLE
    AS $$
    SELECT (dating_now() AT TIME ZONE 'UTC')::date + 1
$$;


--
-- Name: daily_lock_counts(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.daily_lock_counts() RETURNS void
    LANGUAGE sql
    AS $$
    SELECT pg_advisory_xact_lock(hashtext('daily counts'), 0)
$$;


--
-- Name: daily_may_rank(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.daily_may_rank(person uuid) RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN EXISTS (SELECT FROM users WHERE id = person AND kind <> 'guest')
           AND NOT is_banned(person);
END
$$;


--
-- Name: daily_mend_streaks(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.daily_mend_streaks() RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    person uuid;
BEGIN
    FOR person IN
        SELECT id FROM users
        WHERE id IN (SELECT user_id FROM daily_streaks WHERE last_day > (SELECT daily_latest_day()))
        LIMIT 1000 FOR NO KEY UPDATE SKIP LOCKED
    LOOP
        DELETE FROM daily_streaks WHERE user_id = person;
        PERFORM daily_settle(person);
    END LOOP;
END
$$;


--
-- Name: daily_number(date); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.daily_number(day date) RETURNS integer
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT day - date '2025-01-01' + 1
$$;


--
-- Name: daily_open_day(timestamp with time zone, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.daily_open_day(moment timestamp with time zone, zone text) RETURNS date
    LANGUAGE sql STABLE
    AS $$
    SELECT daily_day_at(moment - daily_grace(), zone)
$$;


--
-- Name: daily_readmit(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.daily_readmit() RETURNS void
    LANGUAGE sql
    AS $$
    SELECT daily_relist(id) FROM unnest(ARRAY(
        SELECT id FROM users
        WHERE id IN (SELECT user_id FROM sanctions s
                     WHERE kind = 'ban' AND ends_at <= (SELECT trusted_now()) AND daily_may_rank(user_id)
                       AND ((SELECT NOT ranked FROM daily_streaks WHERE user_id = s.user_id)
                            OR (SELECT bool_or(NOT ranked) FROM duplicate_standings WHERE user_id = s.user_id)))
        LIMIT 100 FOR NO KEY UPDATE SKIP LOCKED)) AS id
$$;


--
-- Name: daily_record(uuid, date, smallint[], integer, timestamp with time zone, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.daily_record(person uuid, challenge date, given smallint[], scored integer, moment timestamp with time zone, zone text) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    in_time CONSTANT boolean := challenge >= daily_open_day(moment, zone);
BEGIN
    PERFORM FROM users WHERE id = person FOR NO KEY UPDATE;
    INSERT INTO daily_results (user_id, day, created_at, score, on_time, ranked, answers)
    VALUES (person, challenge, moment, scored, in_time, in_time AND daily_may_rank(person), given)
    ON CONFLICT DO NOTHING;
    IF FOUND AND in_time THEN
        PERFORM daily_settle(person);
    END IF;
END
$$;


--
-- Name: daily_relist(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.daily_relist(person uuid) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM daily_settle(person);
    PERFORM duplicate_relist(person);
END
$$;


--
-- Name: daily_score_place_json(bigint, uuid, smallint); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.daily_score_place_json(rank bigint, person uuid, score smallint) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object('rank', rank, 'user', user_json_of(person), 'score', score)
$$;


--
-- Name: daily_score_ranks(date); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.daily_score_ranks(challenge date) RETURNS TABLE(score smallint, players bigint, rank bigint)
    LANGUAGE sql STABLE
    AS $$
    SELECT score, sum(players),
           (1 + sum(sum(players)) OVER (ORDER BY score DESC) - sum(players))::bigint
    FROM daily_score_counts WHERE day = challenge AND ranked GROUP BY score
$$;


--
-- Name: daily_settle(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.daily_settle(person uuid) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    may_rank boolean;
BEGIN
    PERFORM FROM users WHERE id = person FOR NO KEY UPDATE;
    may_rank := daily_may_rank(person);
    UPDATE daily_results SET ranked = may_rank
    WHERE user_id = person AND on_time AND ranked <> may_rank;
    INSERT INTO daily_streaks
    SELECT *, may_rank FROM daily_streaks_from_results WHERE user_id = person
    ON CONFLICT (user_id) DO UPDATE
    SET (last_day, streak, best_streak, ranked)
        = (excluded.last_day, excluded.streak, excluded.best_streak, excluded.ranked);
END
$$;


--
-- Name: daily_streak_place_json(bigint, uuid, integer, integer); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.daily_streak_place_json(rank bigint, person uuid, streak integer, best integer) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object('rank', rank, 'user', user_json_of(person), 'streak', streak,
                             'best_streak', best)
$$;


--
-- Name: daily_streak_ranks(date); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.daily_streak_ranks(since date) RETURNS TABLE(streak integer, players bigint, rank bigint)
    LANGUAGE sql STABLE
    AS $$
    SELECT streak, sum(players),
           (1 + sum(sum(players)) OVER (ORDER BY streak DESC) - sum(players))::bigint
    FROM daily_streak_counts WHERE last_day >= since GROUP BY streak
$$;


--
-- Name: days_back(date, date, integer, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.days_back(last date, first date, most integer, zone text) RETURNS TABLE(day date, since timestamp with time zone, before timestamp with time zone)
    LANGUAGE sql STABLE
    AS $$
    SELECT last - n, (last - n)::timestamp AT TIME ZONE zone, (last - n + 1)::timestamp AT TIME ZONE zone
    FROM generate_series(0, least(most - 1, last - greatest(
             coalesce(first, (SELECT min(created_at) AT TIME ZONE zone FROM users)::date, last), '1970-01-01'))) AS n
$$;


--
-- Name: default_reminder_hour(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.default_reminder_hour() RETURNS integer
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT 19
$$;


--
-- Name: delete_account(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.delete_account(person uuid) RETURNS TABLE(frame json, readers bytea)
    LANGUAGE plpgsql
    AS $$
DECLARE
    deleted users;
BEGIN
    PERFORM lock_tables_of(person);
    PERFORM FROM users WHERE id = person FOR UPDATE;
    RETURN QUERY SELECT * FROM farewells(person);
    DELETE FROM users WHERE id = person RETURNING * INTO deleted;
    DELETE FROM password_reset_requests WHERE email = deleted.email;
    IF deleted.role = 'admin' THEN
        PERFORM FROM users WHERE role = 'admin' LIMIT 1 FOR SHARE;
        IF NOT FOUND THEN
            PERFORM refuse('last_admin', 'you are the only admin: give somebody that role first');
        END IF;
    END IF;
END
$$;


--
-- Name: delete_journal_of_table(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.delete_journal_of_table() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM journal WHERE table_id = OLD.id;
    RETURN NULL;
END
$$;


--
-- Name: delete_uploaded_game(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.delete_uploaded_game() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM tables WHERE id = OLD.game_id;
    RETURN NULL;
END
$$;


--
-- Name: table_seats; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.table_seats (
    table_id uuid NOT NULL,
    seat smallint NOT NULL,
    user_id uuid,
    open boolean NOT NULL,
    traits smallint DEFAULT 0 NOT NULL,
    rating_change smallint,
    finished_at timestamp with time zone,
    invited boolean DEFAULT false NOT NULL,
    sigma_change double precision,
    departure text,
    CONSTRAINT table_seats_seat_check CHECK (((seat >= 0) AND (seat <= 3)))
);


--
-- Name: departure_json(public.table_seats); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.departure_json(s public.table_seats) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT CASE WHEN s.departure IS NOT NULL
                THEN json_build_object('cause', s.departure, 'user', leaver_json(s)) END
$$;


--
-- Name: deserves_lease(uuid, smallint); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.deserves_lease(my_run uuid, my_reach smallint) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT NOT EXISTS (
        SELECT FROM nodes n LEFT JOIN nodes me ON me.run = my_run
        WHERE n.run <> my_run AND NOT lease_has_run_out(n)
          AND (n.reach > my_reach
               OR (n.reach = 1 AND my_reach = 1 AND n.joined_at < coalesce(me.joined_at, now()))))
$$;


--
-- Name: device_json(public.sessions); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.device_json(s public.sessions) RETURNS jsonb
    LANGUAGE sql STABLE
    AS $$
    SELECT jsonb_build_object('id', s.id, 'name', s.device_name, 'created_at', rfc3339(s.created_at),
                              'last_seen_at', rfc3339(s.refreshed_at))
$$;


--
-- Name: digest_report(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.digest_report() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    NEW.reported_message := NEW.message_id;
    NEW.avatar := CASE NEW.kind
        WHEN 'avatar' THEN (SELECT webp FROM avatars WHERE user_id = NEW.user_id)
        WHEN 'club_picture' THEN (SELECT webp FROM club_pictures WHERE club_id = NEW.club_id) END;
    NEW.message_id := coalesce(NEW.reported_message, NEW.game_id, NEW.club_id);
    NEW.message_id := report_digest(NEW);
    SELECT chat_id, seq INTO NEW.chat_id, NEW.chat_seq FROM messages WHERE id = NEW.reported_message;

    -- So that reports which come at once do not each begin a group.
    PERFORM hold_accounts(NEW.user_id, NEW.reporter_id);
    PERFORM pg_advisory_xact_lock(hashtext('botifarra reports'), hashtext(NEW.user_id::text));
    NEW.group_id := coalesce((
        SELECT group_id FROM reports r
        WHERE user_id = NEW.user_id AND status = 'open' AND is_same_complaint(r, NEW) LIMIT 1), NEW.id);
    RETURN NEW;
END
$$;


--
-- Name: duplicate_attempts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.duplicate_attempts (
    user_id uuid NOT NULL,
    day date NOT NULL,
    table_id uuid NOT NULL,
    began_at timestamp with time zone DEFAULT now() NOT NULL,
    practice boolean NOT NULL,
    finished_at timestamp with time zone,
    on_time boolean DEFAULT false NOT NULL,
    total smallint,
    points smallint,
    suspicions text[] DEFAULT '{}'::text[] NOT NULL,
    strike_reason text
);


--
-- Name: duplicate_attempt_shown(public.duplicate_attempts, date); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_attempt_shown(a public.duplicate_attempts, played date) RETURNS SETOF json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object(
        'date', to_char(played, 'YYYY-MM-DD'), 'number', daily_number(played), 'table', a.table_id,
        'status', CASE WHEN a.table_id IS NULL THEN 'not_started'
                       WHEN a.finished_at IS NOT NULL THEN 'finished'
                       WHEN (SELECT abandoned FROM tables WHERE id = a.table_id) THEN 'abandoned'
                       ELSE 'playing' END,
        'hands', coalesce(json_agg(shown), '[]'), 'total', coalesce(sum(gain), 0), 'points', a.points,
        'ranked', a.strike_reason IS NULL AND coalesce(
            CASE WHEN a.finished_at IS NOT NULL THEN a.on_time END,
            (SELECT is_embargoed(embargo_id) FROM duplicate_days WHERE day = played), false),
        'strike_reason', a.strike_reason, 'finished_at', rfc3339(a.finished_at))
    FROM (SELECT gain, (SELECT * FROM duplicate_hand_shown(h)) AS shown FROM duplicate_hands h
          WHERE table_id = a.table_id ORDER BY hand) AS hands
$$;


--
-- Name: duplicate_hands; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.duplicate_hands (
    table_id uuid NOT NULL,
    day date NOT NULL,
    scored_at timestamp with time zone NOT NULL,
    hand smallint NOT NULL,
    gain smallint NOT NULL,
    on_time boolean NOT NULL,
    in_field boolean NOT NULL,
    first_call text,
    trump text NOT NULL,
    first_lead text
);


--
-- Name: duplicate_awaits_par(public.duplicate_hands); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_awaits_par(h public.duplicate_hands) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT h.scored_at > now() - interval '20 seconds'
           AND NOT EXISTS (SELECT FROM duplicate_pars WHERE (day, hand) = (h.day, h.hand))
$$;


--
-- Name: duplicate_begin(uuid, date, uuid, bytea); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_begin(person uuid, played date, at_table uuid, address bytea) RETURNS void
    LANGUAGE sql
    AS $$
    WITH begun AS (
        INSERT INTO duplicate_attempts (user_id, day, table_id, practice)
        SELECT person, day, at_table, NOT is_embargoed(embargo_id) FROM duplicate_days WHERE day = played
        RETURNING practice
    )
    INSERT INTO duplicate_networks (day, network, table_id)
    SELECT played, substr(sha256(secret || date_send(played) || address), 1, 8), at_table
    FROM begun, daily_secret WHERE NOT practice
$$;


--
-- Name: duplicate_choices_json(public.duplicate_hands, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_choices_json(h public.duplicate_hands, of_kind text) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT coalesce(json_agg(json_build_object('action', action, 'players', players,
                                               'mean_gain', round(gains::numeric / players, 1))
                             ORDER BY players DESC, action), '[]')
    FROM duplicate_choice_counts WHERE (day, hand, kind) = (h.day, h.hand, of_kind) AND players > 0
$$;


--
-- Name: duplicate_circle(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_circle(person uuid) RETURNS uuid[]
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN ARRAY(SELECT unnest(daily_circle(person) || club_mates_of(person, NULL))
                 EXCEPT SELECT blocked_with(person));
END
$$;


--
-- Name: duplicate_circle_json(public.duplicate_hands, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_circle_json(h public.duplicate_hands, person uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT coalesce(json_agg(json_build_object('user', user_json_of(user_id), 'gain', gain)
                             ORDER BY gain DESC, scored_at), '[]')
    FROM (SELECT user_id, gain, scored_at FROM duplicate_attempts a JOIN duplicate_hands USING (table_id)
          WHERE user_id = ANY ((SELECT duplicate_circle(person))::uuid[]) AND user_id <> person
            AND (a.day, hand) = (h.day, h.hand) AND strike_reason IS NULL
          ORDER BY gain DESC, scored_at LIMIT 100) AS best
$$;


--
-- Name: duplicate_coming_days(text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_coming_days(zone text) RETURNS SETOF date
    LANGUAGE sql STABLE
    AS $$
    SELECT today + ahead FROM daily_day_at(now(), zone) AS today, generate_series(0, 1) AS ahead
    WHERE (SELECT max(day) FROM duplicate_attempts) > today - 90
$$;


--
-- Name: duplicate_count_hand(public.duplicate_hands, integer); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_count_hand(h public.duplicate_hands, step integer) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO duplicate_gain_counts AS c VALUES (h.day, h.hand, h.gain, step)
    ON CONFLICT (day, hand, gain) DO UPDATE SET players = c.players + step;
    INSERT INTO duplicate_choice_counts AS c
    SELECT h.day, h.hand, kind, action, step, step * h.gain
    FROM (VALUES ('call', h.first_call), ('trump', h.trump), ('lead', h.first_lead)) AS made (kind, action)
    WHERE action IS NOT NULL
    ON CONFLICT (day, hand, kind, action) DO UPDATE
    SET players = c.players + step, gains = c.gains + excluded.gains;
END
$$;


--
-- Name: duplicate_count_hands(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_count_hands() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM daily_lock_counts();
    PERFORM duplicate_count_hand(OLD, -1) WHERE OLD.in_field;
    PERFORM duplicate_count_hand(NEW, 1) WHERE NEW.in_field;
    RETURN NULL;
END
$$;


--
-- Name: duplicate_count_standings(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_count_standings() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM daily_lock_counts();
    UPDATE duplicate_standing_counts SET players = players - 1
    WHERE OLD.ranked AND (period, first_day, score) = (OLD.period, OLD.first_day, OLD.score);
    IF NEW.ranked THEN
        INSERT INTO duplicate_standing_counts AS c VALUES (NEW.period, NEW.first_day, NEW.score, 1)
        ON CONFLICT (period, first_day, score) DO UPDATE SET players = c.players + 1;
    END IF;
    RETURN NULL;
END
$$;


--
-- Name: duplicate_end_days(text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_end_days(zone text) RETURNS void
    LANGUAGE sql
    AS $$
    UPDATE embargoes SET ends_at = '-infinity'
    WHERE id IN (SELECT e.id FROM duplicate_days JOIN embargoes e ON e.id = embargo_id
                 WHERE ends_at = 'infinity' AND day < daily_day_at(now(), zone)
                 ORDER BY day FOR NO KEY UPDATE OF e)
$$;


--
-- Name: duplicate_field_json(public.duplicate_hands); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_field_json(h public.duplicate_hands) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object(
        'gains', (SELECT coalesce(json_agg(json_build_object('gain', gain, 'players', players)
                                           ORDER BY gain), '[]')
                  FROM duplicate_gain_counts WHERE (day, hand) = (h.day, h.hand) AND players > 0),
        'calls', duplicate_choices_json(h, 'call'), 'trumps', duplicate_choices_json(h, 'trump'),
        'leads', duplicate_choices_json(h, 'lead'))
$$;


--
-- Name: duplicate_finish(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_finish(at_table uuid) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    a duplicate_attempts;
BEGIN
    UPDATE duplicate_attempts
    SET (finished_at, on_time, total, points) = (whole.at, whole.on_time, whole.total, whole.points)
    FROM (SELECT max(scored_at) AS at, bool_and(on_time) AS on_time, sum(gain) AS total,
                 CASE count(par) WHEN count(*) THEN sum(duplicate_points(gain, par)) END AS points
          FROM duplicate_hands LEFT JOIN duplicate_pars USING (day, hand) WHERE table_id = at_table
          HAVING count(*) = duplicate_hands_a_day()) AS whole
    WHERE table_id = at_table RETURNING duplicate_attempts.* INTO a;
    IF a.on_time THEN
        PERFORM duplicate_suspect(at_table, 'far_above_par') WHERE a.points >= 150;
        PERFORM duplicate_suspect(at_table, 'same_network') WHERE EXISTS (
            SELECT FROM duplicate_networks own JOIN duplicate_networks other USING (day, network)
            WHERE own.table_id = at_table AND other.table_id <> at_table AND other.opened_at < a.finished_at);
        PERFORM duplicate_settle(a.user_id, a.day);
    END IF;
END
$$;


--
-- Name: duplicate_first_day(text, date); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_first_day(period text, day date) RETURNS date
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT date_trunc(period, day::timestamp)::date
$$;


--
-- Name: duplicate_forget_spoiled_days(text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_forget_spoiled_days(zone text) RETURNS void
    LANGUAGE sql
    AS $$
    DELETE FROM duplicate_days d
    WHERE day > daily_day_at(dating_now(), zone) AND NOT is_embargoed(embargo_id)
      AND NOT EXISTS (SELECT FROM duplicate_attempts WHERE day = d.day AND NOT practice)
$$;


--
-- Name: duplicate_hand_shown(public.duplicate_hands); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_hand_shown(h public.duplicate_hands) RETURNS SETOF json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object(
        'number', h.hand, 'gain', h.gain, 'players', everybody,
        'par', (SELECT par FROM duplicate_pars WHERE (day, hand) = (h.day, h.hand)),
        'percentile', coalesce(round(50 + 50.0 * lead / nullif(everybody - h.in_field::integer, 0), 1), 50))
    FROM (SELECT coalesce(sum(players), 0) AS everybody,
                 sum(CASE WHEN gain < h.gain THEN players WHEN gain > h.gain THEN -players END) AS lead
          FROM duplicate_gain_counts WHERE (day, hand) = (h.day, h.hand)) AS field
$$;


--
-- Name: duplicate_hands_a_day(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_hands_a_day() RETURNS integer
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT 4
$$;


--
-- Name: duplicate_lock_player(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_lock_player(person uuid) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM FROM users WHERE id = person FOR NO KEY UPDATE;
    RETURN FOUND AND NOT is_banned(person);
END
$$;


--
-- Name: duplicate_origin_json(public.tables); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_origin_json(t public.tables) RETURNS json
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    IF t.bot_edition = 0 THEN
        RETURN NULL;
    END IF;
    RETURN json_build_object(
        'date', (SELECT to_char(day, 'YYYY-MM-DD') FROM duplicate_attempts WHERE table_id = t.id),
        'challenge', (SELECT challenge_id FROM challenge_attempts WHERE table_id = t.id));
END
$$;


--
-- Name: duplicate_place_shown(bigint, uuid, smallint, smallint); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_place_shown(rank bigint, person uuid, score smallint, days smallint) RETURNS SETOF json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object('rank', rank, 'user', (SELECT * FROM user_shown(person)), 'score', score, 'days', days)
    WHERE rank IS NOT NULL
$$;


--
-- Name: duplicate_points(integer, numeric); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_points(gain integer, par numeric) RETURNS integer
    LANGUAGE sql IMMUTABLE STRICT
    AS $$
    SELECT least(greatest(25 + round(gain - par), 0), 50)::integer
$$;


--
-- Name: duplicate_proof_json(public.tables); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_proof_json(t public.tables) RETURNS jsonb
    LANGUAGE sql STABLE
    AS $$
    SELECT CASE WHEN t.bot_edition > 0 THEN jsonb_build_object(
        'edition', t.bot_edition,
        'day', (SELECT duplicate_seal_json(d) FROM duplicate_days d WHERE embargo_id = t.embargo_id)) END
$$;


--
-- Name: duplicate_standings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.duplicate_standings (
    user_id uuid NOT NULL,
    reached_at timestamp with time zone NOT NULL,
    first_day date NOT NULL,
    score smallint NOT NULL,
    days smallint NOT NULL,
    ranked boolean NOT NULL,
    period text NOT NULL,
    CONSTRAINT duplicate_standings_period_check CHECK ((period = ANY (ARRAY['day'::text, 'week'::text, 'month'::text])))
);


--
-- Name: duplicate_rank_of(public.duplicate_standings, text, date); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_rank_of(own public.duplicate_standings, of_period text, since date, OUT rank bigint, OUT players bigint) RETURNS record
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    SELECT CASE WHEN own.score IS NOT NULL
                THEN 1 + coalesce(sum(c.players) FILTER (WHERE score > own.score), 0) END,
           coalesce(sum(c.players), 0)
    INTO rank, players FROM duplicate_standing_counts c WHERE (period, first_day) = (of_period, since);
END
$$;


--
-- Name: duplicate_record(uuid, integer, integer, text, text, text, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_record(at_table uuid, number integer, gained integer, called text, its_trump text, led text, zone text) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    moment timestamptz;
BEGIN
    -- Or the last par and the last hand could be stored at once, and each miss the other.
    PERFORM FROM duplicate_days
    WHERE day = (SELECT day FROM duplicate_attempts WHERE table_id = at_table) AND NOT has_par FOR SHARE;
    PERFORM FROM users WHERE id = (SELECT user_id FROM duplicate_attempts WHERE table_id = at_table)
    FOR NO KEY UPDATE;
    DELETE FROM pending_hands WHERE (table_id, hand) = (at_table, number) RETURNING scored_at INTO moment;
    IF NOT FOUND THEN
        RETURN;
    END IF;
    UPDATE challenge_attempts SET (finished_at, gain) = (moment, gained) WHERE table_id = at_table;
    INSERT INTO duplicate_hands
    SELECT at_table, day, moment, number, gained, in_time, in_time AND strike_reason IS NULL,
           called, its_trump, led
    FROM duplicate_attempts JOIN duplicate_days USING (day), daily_ends_at(day, zone) AS ends_at,
         -- A day that has ended before its time has shown its seed.
         LATERAL (SELECT NOT practice AND moment < ends_at
                         AND (is_embargoed(embargo_id) OR ends_at <= now()) AS in_time) AS timely
    WHERE table_id = at_table;
    PERFORM duplicate_finish(at_table);
END
$$;


--
-- Name: duplicate_relist(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_relist(person uuid) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM FROM users WHERE id = person FOR NO KEY UPDATE;
    UPDATE duplicate_standings SET ranked = NOT ranked
    WHERE user_id = person AND ranked <> (SELECT daily_may_rank(person));
END
$$;


--
-- Name: duplicate_days; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.duplicate_days (
    day date NOT NULL,
    seed bytea NOT NULL,
    embargo_id uuid NOT NULL,
    rules jsonb NOT NULL,
    edition smallint NOT NULL,
    has_par boolean DEFAULT false NOT NULL,
    CONSTRAINT duplicate_days_seed_check CHECK ((length(seed) = 32))
);


--
-- Name: duplicate_seal_json(public.duplicate_days); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_seal_json(d public.duplicate_days) RETURNS jsonb
    LANGUAGE sql STABLE
    AS $$
    SELECT jsonb_build_object(
        'date', to_char(d.day, 'YYYY-MM-DD'), 'commitment', encode(sha256(d.seed), 'hex'),
        'seed', CASE WHEN NOT is_embargoed(d.embargo_id) THEN encode(d.seed, 'hex') END)
$$;


--
-- Name: duplicate_set_strike(uuid, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_set_strike(at_table uuid, reason text) RETURNS void
    LANGUAGE sql
    AS $$
    UPDATE duplicate_attempts SET strike_reason = reason WHERE table_id = at_table;
    UPDATE duplicate_hands SET in_field = on_time AND reason IS NULL WHERE table_id = at_table;
    SELECT duplicate_settle(user_id, day) FROM duplicate_attempts WHERE table_id = at_table;
$$;


--
-- Name: duplicate_settle(uuid, date); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_settle(person uuid, played date) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM FROM users WHERE id = person FOR NO KEY UPDATE;
    WITH afresh AS (
        SELECT period, first_day, reached.*
        FROM unnest('{day, week, month}'::text[]) AS period,
             duplicate_first_day(period, played) AS first_day,
             LATERAL (SELECT max(finished_at) AS at, count(*) AS days,
                             sum(CASE period WHEN 'day' THEN total ELSE points END) AS score
                      FROM duplicate_attempts
                      WHERE user_id = person AND on_time AND strike_reason IS NULL
                        AND day >= first_day AND day < first_day + ('1 ' || period)::interval) AS reached
    ), emptied AS (
        DELETE FROM duplicate_standings s USING afresh a
        WHERE (s.user_id, s.period, s.first_day) = (person, a.period, a.first_day) AND a.score IS NULL
    )
    INSERT INTO duplicate_standings (user_id, period, first_day, reached_at, days, score, ranked)
    SELECT person, afresh.*, daily_may_rank(person) FROM afresh WHERE score IS NOT NULL
    ON CONFLICT (user_id, period, first_day) DO UPDATE
    SET (reached_at, days, score) = (excluded.reached_at, excluded.days, excluded.score);
END
$$;


--
-- Name: duplicate_staff_json(public.duplicate_attempts); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_staff_json(a public.duplicate_attempts) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object(
        'date', to_char(a.day, 'YYYY-MM-DD'), 'user', user_json(u), 'guest', u.kind = 'guest',
        'user_created_at', rfc3339(u.created_at), 'game', a.table_id, 'total', a.total, 'points', a.points,
        'began_at', rfc3339(a.began_at), 'finished_at', rfc3339(a.finished_at),
        'suspicions', a.suspicions, 'strike_reason', a.strike_reason,
        'recent', (SELECT json_build_object('days', count(points), 'mean_points', round(avg(points)),
                                            'struck', count(strike_reason))
                   FROM duplicate_attempts
                   WHERE user_id = u.id AND day BETWEEN a.day - 30 AND a.day - 1 AND on_time))
    FROM users u WHERE id = a.user_id
$$;


--
-- Name: duplicate_store_day(date, bytea, jsonb, integer); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_store_day(drawn date, its_seed bytea, its_rules jsonb, its_edition integer) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT pg_advisory_xact_lock(hashtext('duplicate day'), daily_number(drawn));
    WITH embargo AS (
        INSERT INTO embargoes (ends_at)
        SELECT 'infinity' WHERE NOT EXISTS (SELECT FROM duplicate_days WHERE day = drawn)
        RETURNING id
    )
    INSERT INTO duplicate_days SELECT drawn, its_seed, id, its_rules, its_edition FROM embargo;
$$;


--
-- Name: duplicate_store_par(date, bytea, integer, numeric, bytea); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_store_par(played date, its_seed bytea, number integer, its_par numeric, its_line bytea) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM FROM duplicate_days WHERE day = played AND seed = its_seed AND NOT has_par FOR NO KEY UPDATE;
    IF NOT FOUND THEN
        RETURN;
    END IF;
    INSERT INTO duplicate_pars VALUES (played, number, its_par, its_line) ON CONFLICT DO NOTHING;
    IF (SELECT count(*) FROM duplicate_pars WHERE day = played) = duplicate_hands_a_day() THEN
        UPDATE duplicate_days SET has_par = true WHERE day = played;
        PERFORM FROM users
        WHERE id IN (SELECT user_id FROM duplicate_attempts WHERE day = played AND total IS NOT NULL)
        ORDER BY id FOR NO KEY UPDATE;
        PERFORM duplicate_finish(table_id) FROM duplicate_attempts WHERE day = played AND total IS NOT NULL;
    END IF;
END
$$;


--
-- Name: duplicate_strike(uuid, uuid, date, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_strike(actor uuid, person uuid, played date, reason text) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM require_outranks(actor, person);
    PERFORM duplicate_set_strike(table_id, reason) FROM duplicate_attempts WHERE (user_id, day) = (person, played);
    IF NOT FOUND THEN
        PERFORM refuse('duplicate_not_played', 'id: that user has not played that day');
    END IF;
END
$$;


--
-- Name: duplicate_suspect(uuid, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_suspect(at_table uuid, suspicion text) RETURNS void
    LANGUAGE sql
    AS $$
    UPDATE duplicate_attempts SET suspicions = suspicions || suspicion
    WHERE table_id = at_table AND NOT practice AND suspicion <> ALL (suspicions)
$$;


--
-- Name: end_ladder_game(uuid, boolean); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.end_ladder_game(game uuid, has_won boolean) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    bot uuid;
BEGIN
    DELETE FROM ladder_games
    WHERE table_id = game AND (has_won IS NULL OR EXISTS (SELECT FROM game_rulings WHERE table_id = game AND ended));
    UPDATE ladder_games SET won = has_won, ended_at = dating_now() WHERE table_id = game
    RETURNING user_id INTO bot;
    IF FOUND THEN
        PERFORM count_ladder_games(bot);
    END IF;
END
$$;


--
-- Name: end_logins_of_lifted_ban(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.end_logins_of_lifted_ban() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM sessions WHERE user_id = NEW.user_id AND ended_by_ban AND NOT is_banned(NEW.user_id);
    RETURN NULL;
END
$$;


--
-- Name: end_of_ban(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.end_of_ban(person uuid) RETURNS timestamp with time zone
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN (SELECT max(coalesce(ends_at, 'infinity')) FROM active_sanctions
            WHERE user_id = person AND kind = 'ban');
END
$$;


--
-- Name: end_of_pair_ban(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.end_of_pair_ban(one uuid, other uuid) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    AS $$
    SELECT greatest(end_of_ban(one), end_of_ban(other))
$$;


--
-- Name: end_of_wait(interval); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.end_of_wait(wait interval) RETURNS timestamp with time zone
    LANGUAGE sql STABLE STRICT
    AS $$
    SELECT wait + least(greatest(now(), reading - clock_tolerance()),
                        CASE WHEN wait <= interval '1 hour' THEN reading + clock_tolerance() END)
    FROM trusted_clock
$$;


--
-- Name: every_node_reads(integer); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.every_node_reads(entry_version integer) RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN NOT EXISTS (SELECT FROM nodes WHERE protocol < entry_version);
END
$$;


--
-- Name: evict_node(public.nodes); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.evict_node(n public.nodes) RETURNS void
    LANGUAGE sql
    AS $$
    DELETE FROM nodes WHERE run = n.run;
    SELECT pg_terminate_backend(pid) FROM backends_of(n) AS pid WHERE pid <> pg_backend_pid();
$$;


--
-- Name: export_access(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_access(person uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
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


--
-- Name: export_account(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_account(person uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT account_json(u) FROM users u WHERE id = person
$$;


--
-- Name: export_avatar(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_avatar(person uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT picture_export_json(webp, updated_at)::json FROM avatars WHERE user_id = person
$$;


--
-- Name: export_blocks(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_blocks(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT created_at, blocked_id,
           json_build_object('user', user_json_of(blocked_id), 'since', rfc3339(created_at))
    FROM blocks WHERE user_id = person
$$;


--
-- Name: export_bots(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_bots(person uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object(
        'accounts', (SELECT coalesce(json_agg(shown ORDER BY created_at), '[]')
                     FROM users u, bot_shown(u) AS shown WHERE owner_id = person),
        'standings', (SELECT coalesce(json_agg(json_build_object('bot', user_id, 'games', games, 'wins', wins)), '[]')
                      FROM ladder_standings WHERE user_id IN (SELECT bots_of(person))),
        'ladder_games', export_list('export_ladder_games'))
$$;


--
-- Name: export_challenges(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_challenges(person uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object('sent', export_list('export_challenges_sent'),
                             'played', export_list('export_challenges_played'))
$$;


--
-- Name: export_challenges_played(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_challenges_played(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT began_at, table_id,
           json_build_object('challenge', challenge_id, 'game', table_id, 'gain', gain,
                             'began_at', rfc3339(began_at), 'finished_at', rfc3339(finished_at))
    FROM challenge_attempts WHERE user_id = person
$$;


--
-- Name: export_challenges_sent(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_challenges_sent(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT created_at, c.id, json_build_object('id', c.id, 'game', table_id, 'hand', hand, 'seat', seat,
                                               'gain', gain, 'created_at', rfc3339(created_at))
    FROM challenges c WHERE user_id = person
$$;


--
-- Name: export_club_pictures(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_club_pictures(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT timestamptz 'epoch', club_id,
           (picture_export_json(webp, updated_at) || jsonb_build_object('club', club_id))::json
    FROM club_pictures WHERE set_by = person
$$;


--
-- Name: export_club_places(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_club_places(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT timestamptz 'epoch', c.id,
           json_build_object('club', c.id, 'name', c.name, 'status', status, 'since', rfc3339(since),
                             'invited_by', user_json_of(invited_by))
    FROM club_people JOIN clubs c ON c.id = club_id WHERE user_id = person
$$;


--
-- Name: export_club_scores(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_club_scores(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT timestamptz 'epoch', s.id,
           (club_score_json(s) || jsonb_build_object('club', club_id, 'season', season))::json
    FROM club_scores s WHERE person IN (low_id, high_id)
$$;


--
-- Name: export_club_texts(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_club_texts(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT created_at, c.id, json_build_object('club', c.id, 'name', name, 'description', description)
    FROM clubs c WHERE written_by = person
$$;


--
-- Name: export_clubs(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_clubs(person uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object(
        'places', export_list('export_club_places'), 'scores', export_list('export_club_scores'),
        'texts', export_list('export_club_texts'), 'pictures', export_list('export_club_pictures'))
$$;


--
-- Name: export_consents(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_consents(person uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT coalesce(json_agg(consent_json(c) ORDER BY created_at), '[]')
    FROM consents c WHERE user_id = person
$$;


--
-- Name: export_conversations(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_conversations(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT timestamptz 'epoch', other_id,
           json_build_object('user', user_json_of(other_id),
                             'last_message_at', rfc3339(last_message_at))
    FROM conversations WHERE user_id = person
$$;


--
-- Name: export_daily(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_daily(person uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object(
        'best_streak', coalesce((SELECT best_streak FROM daily_streaks WHERE user_id = person), 0),
        'results', (SELECT coalesce(json_agg(daily_attempt_json(r) ORDER BY day), '[]')
                    FROM daily_results r WHERE user_id = person))
$$;


--
-- Name: export_duplicate(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_duplicate(person uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object('days', export_list('export_duplicate_days'),
                             'standings', export_list('export_duplicate_standings'))
$$;


--
-- Name: export_duplicate_days(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_duplicate_days(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT began_at, table_id,
           json_joined((SELECT * FROM duplicate_attempt_shown(a, day)),
                       json_build_object('began_at', rfc3339(began_at), 'suspicions', suspicions))
    FROM duplicate_attempts a WHERE user_id = person
$$;


--
-- Name: export_duplicate_standings(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_duplicate_standings(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT first_day::timestamp AT TIME ZONE 'UTC', md5(period)::uuid,
           json_build_object('period', period, 'from', first_day, 'score', score, 'days', days)
    FROM duplicate_standings WHERE user_id = person
$$;


--
-- Name: export_each_table_exit(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_each_table_exit(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT timestamptz 'epoch', table_id,
           json_build_object('table', table_id, 'removed', removed_by IS NOT NULL)
    FROM table_exits WHERE user_id = person
$$;


--
-- Name: export_finished_games(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_finished_games(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT finished_at, table_id, game_summary_json(table_id, person)
    FROM table_seats WHERE user_id = person AND finished_at IS NOT NULL
$$;


--
-- Name: export_friends(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_friends(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT created_at, other_id, (friend_json(f, NULL)::jsonb - 'presence')::json
    FROM friend_links f WHERE user_id = person
$$;


--
-- Name: export_games(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_games(person uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object(
        'finished', export_list('export_finished_games'),
        'unfinished', export_list('export_unfinished_games'),
        'walked_out', export_list('export_walkouts'),
        'left', export_list('export_left_games'),
        'progress', (SELECT json_object_agg(
                         key, CASE key WHEN 'partners' THEN export_list('export_partners')
                                       ELSE value END)
                     FROM json_each(progress_json(person, NULL, 0)) WHERE key <> 'pairs'))
$$;


--
-- Name: export_games_left(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_games_left(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT timestamptz 'epoch', table_id, to_json(table_id) FROM game_leavers WHERE user_id = person
$$;


--
-- Name: export_idempotency_keys(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_idempotency_keys(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT created_at, created_id, json_build_object('key', key, 'created_at', rfc3339(created_at))
    FROM idempotency_keys WHERE user_id = person
$$;


--
-- Name: export_identities(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_identities(person uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT coalesce(json_agg(json_build_object(
        'id', i.id, 'issuer', i.issuer, 'subject', i.subject, 'created_at', rfc3339(i.created_at),
        'devices', ARRAY(SELECT s.id FROM sessions s WHERE s.user_id = person AND s.issuer = i.issuer
                         ORDER BY s.created_at, s.id))
        ORDER BY i.created_at, i.id), '[]')
    FROM identities i WHERE i.user_id = person
$$;


--
-- Name: export_invitations(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_invitations(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT created_at, i.id, invitation_json(i)
    FROM invitations i WHERE person IN (sender_id, recipient_id)
$$;


--
-- Name: export_ladder_games(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_ladder_games(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT timestamptz 'epoch', table_id,
           json_build_object('bot', user_id, 'game', table_id, 'won', won, 'ended_at', rfc3339(ended_at))
    FROM ladder_games WHERE user_id IN (SELECT bots_of(person))
$$;


--
-- Name: export_left_games(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_left_games(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT ended_at, table_id, game_summary_json(table_id, person) FROM walkouts WHERE user_id = person
$$;


--
-- Name: export_list(text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_list(list text) RETURNS json
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT (E'[\t"' || list || E'"\t]')::json
$$;


--
-- Name: export_list_page(text, uuid, text, integer); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_list_page(list text, person uuid, after text, bytes integer) RETURNS TABLE(item json, cursor text)
    LANGUAGE plpgsql STABLE
    AS $_$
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
$_$;


--
-- Name: export_messages(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_messages(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT created_at, own.id, (SELECT chat_message_json(m) FROM messages m WHERE m.id = own.id)
    FROM (SELECT sender_id AS user_id, created_at, id FROM messages
          UNION ALL
          SELECT recipient_id, created_at, id FROM messages) AS own
    WHERE user_id = person
$$;


--
-- Name: export_moderation(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_moderation(person uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object(
        'sanctions', export_list('export_sanctions'),
        'reports_made', export_list('export_reports_made'),
        'reports_received', export_list('export_reports_received'),
        'games_left', export_list('export_games_left'),
        'staff_actions', export_list('export_staff_actions'),
        'staff_actions_received', export_list('export_staff_actions_received'),
        'replaced_name', (SELECT replaced_username_key FROM users WHERE id = person))
$$;


--
-- Name: export_offline_uploads(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_offline_uploads(person uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT export_list('export_uploaded_games')
$$;


--
-- Name: account_parts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.account_parts (
    name text NOT NULL,
    export text,
    merge text
);


--
-- Name: export_outline(public.account_parts, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_outline(part public.account_parts, person uuid) RETURNS json
    LANGUAGE plpgsql STABLE
    AS $_$
DECLARE
    outline json;
BEGIN
    EXECUTE format('SELECT %I($1)', part.export) INTO outline USING person;
    RETURN coalesce(outline, 'null');
END
$_$;


--
-- Name: export_pair_ratings(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_pair_ratings(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT timestamptz 'epoch', r.id, pair_standing_json(r, rank_of_pair(r))
    FROM pair_ratings r WHERE person IN (low_id, high_id)
$$;


--
-- Name: export_pair_results(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_pair_results(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT timestamptz 'epoch', table_id,
           json_build_object('game', table_id, 'rating_change', rating_change,
                             'partner', user_json_of(coalesce(nullif(low_id, person), high_id)))
    FROM pair_games WHERE person IN (low_id, high_id)
$$;


--
-- Name: export_pairs(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_pairs(person uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object('ratings', export_list('export_pair_ratings'),
                             'games', export_list('export_pair_results'))
$$;


--
-- Name: export_partners(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_partners(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT timestamptz 'epoch', partner,
           json_build_object('user', user_json_of(partner), 'games', games, 'wins', wins)
    FROM partnerships, coalesce(nullif(low_id, person), high_id) AS partner
    WHERE person IN (low_id, high_id)
$$;


--
-- Name: export_push(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_push(person uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object(
        'settings', (SELECT push_settings_json(person, zone) FROM push_settings WHERE user_id = person),
        'subscriptions', (SELECT coalesce(json_agg(json_build_object(
                              'device_id', session_id, 'kind', service, 'address', address,
                              'registered_at', rfc3339(registered_at)) ORDER BY registered_at, id), '[]')
                          FROM push_subscriptions WHERE user_id = person))
$$;


--
-- Name: export_read_marks(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_read_marks(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT timestamptz 'epoch', chat_id,
           (SELECT * FROM read_mark_json(person, table_id, CASE person WHEN low_id THEN high_id ELSE low_id END,
                                         club_id))
    FROM read_marks JOIN chats c ON c.id = chat_id WHERE user_id = person
$$;


--
-- Name: export_reports_made(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_reports_made(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT created_at, r.id, report_json(r)::json FROM reports r WHERE reporter_id = person
$$;


--
-- Name: export_reports_received(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_reports_received(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT created_at, r.id,
           json_build_object('kind', kind, 'reason', reason,
                             -- Which message it was would tell who reported it.
                             'evidence', CASE WHEN kind <> 'message' THEN evidence END,
                             'avatar_base64', replace(encode(avatar, 'base64'), E'\n', ''),
                             'status', status, 'created_at', rfc3339(created_at))
    FROM reports r WHERE user_id = person
$$;


--
-- Name: export_sanctions(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_sanctions(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT created_at, s.id, sanction_json(s)::json FROM sanctions s WHERE user_id = person
$$;


--
-- Name: export_saved_games(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_saved_games(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT created_at, s.id, save_json(s)::json FROM saves s WHERE user_id = person
$$;


--
-- Name: export_saves(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_saves(person uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT export_list('export_saved_games')
$$;


--
-- Name: export_search_words(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_search_words(person uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT coalesce(json_agg(convert_from(key, 'UTF8') ORDER BY key), '[]')
    FROM search_words WHERE user_id = person
$$;


--
-- Name: export_seek(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_seek(person uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object('variant', variant, 'partner', user_json_of(partner_id),
                             'since', rfc3339(since), 'table', table_id)
    FROM seeks WHERE user_id = person
$$;


--
-- Name: export_social(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_social(person uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object(
        'friends', export_list('export_friends'),
        'blocks', export_list('export_blocks'),
        'invitations', export_list('export_invitations'),
        'messages', export_list('export_messages'),
        'conversations', export_list('export_conversations'),
        'read_marks', export_list('export_read_marks'))
$$;


--
-- Name: export_staff_actions(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_staff_actions(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT created_at, a.id, staff_action_json(a) FROM audit_log a WHERE actor_id = person
$$;


--
-- Name: export_staff_actions_received(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_staff_actions_received(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT created_at, a.id, staff_action_json(a) FROM audit_log a WHERE input->>'id' = person::text
$$;


--
-- Name: export_table_exits(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_table_exits(person uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT export_list('export_each_table_exit')
$$;


--
-- Name: export_tournament_changes(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_tournament_changes(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT created_at, md5(tournament_id::text || version)::uuid,
           json_build_object('tournament', tournament_id, 'at', rfc3339(created_at), 'action', action,
                             'by_you', actor_id IS NOT DISTINCT FROM person, 'details', details)
    FROM tournament_log WHERE actor_id = person OR subject_id = person
$$;


--
-- Name: export_tournament_parts(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_tournament_parts(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT t.created_at, t.id,
           json_joined(json_build_object('id', t.id, 'name', t.settings->'name'), part)
    FROM tournaments_of(person) AS mine JOIN tournaments t ON t.id = mine, part_shown(t, person) AS part
$$;


--
-- Name: export_tournaments(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_tournaments(person uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object('championships', export_list('export_tournament_parts'),
                             'changes', export_list('export_tournament_changes'))
$$;


--
-- Name: export_unfinished_games(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_unfinished_games(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT t.created_at, t.id, table_summary_json(t, person)
    FROM table_seats s JOIN tables t ON t.id = s.table_id
    WHERE s.user_id = person AND s.finished_at IS NULL
$$;


--
-- Name: export_uploaded_games(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_uploaded_games(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT timestamptz 'epoch', game_id,
           json_build_object('game', game_id, 'sha256', encode(fingerprint, 'hex'))
    FROM offline_uploads WHERE user_id = person
$$;


--
-- Name: export_walkouts(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_walkouts(person uuid) RETURNS TABLE(at timestamp with time zone, id uuid, item json)
    LANGUAGE sql STABLE
    AS $$
    SELECT timestamptz 'epoch', table_id, to_json(table_id) FROM walkouts WHERE user_id = person
$$;


--
-- Name: exported_part(public.account_parts, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.exported_part(part public.account_parts, person uuid) RETURNS json
    LANGUAGE plpgsql STABLE
    AS $_$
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
$_$;


--
-- Name: farewells(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.farewells(person uuid) RETURNS TABLE(frame json, readers bytea)
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object('type', 'friend_removed', 'user', user_json(u)),
           packed_ids(array_agg(other_id))
    FROM users u JOIN friend_links ON user_id = u.id WHERE u.id = person GROUP BY u.id
    UNION ALL
    SELECT json_build_object('type', 'invitations_removed', 'invitations', json_agg(id)),
           packed_ids(ARRAY[other])
    FROM invitations, coalesce(nullif(sender_id, person), recipient_id) AS other
    WHERE person IN (sender_id, recipient_id) GROUP BY other
$$;


--
-- Name: forget_audit_subject(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.forget_audit_subject() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE audit_log SET input = input - '{id, reason, note, sanction}'::text[]
    WHERE input->>'id' = OLD.id::text;
    RETURN NULL;
END
$$;


--
-- Name: found_club(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.found_club(club uuid, person uuid) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT take_clubs_turn(person);
    SELECT require_room_for_club(person);
    SELECT require_room(count(*), 10, 'too_many_clubs', 'you organise %s clubs: hand one over, or close it')
    FROM club_people WHERE user_id = person AND status = 'organiser';
    INSERT INTO club_seasons (club_id, number) VALUES (club, 1);
    SELECT set_club_status(club, person, 'organiser');
$$;


--
-- Name: foursome_at(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.foursome_at(at_table uuid) RETURNS uuid
    LANGUAGE sql STABLE
    AS $$
    SELECT foursome_of(array_agg(user_id)) FROM table_seats WHERE table_id = at_table
$$;


--
-- Name: foursome_of(uuid[]); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.foursome_of(people uuid[]) RETURNS uuid
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT left(encode(sha256(packed_ids(people)), 'hex'), 32)::uuid
$$;


--
-- Name: friendships; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.friendships (
    low_id uuid NOT NULL,
    high_id uuid NOT NULL,
    asked_by uuid NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    accepted_at timestamp with time zone,
    CONSTRAINT friendships_check CHECK ((low_id < high_id)),
    CONSTRAINT friendships_check1 CHECK (((asked_by = low_id) OR (asked_by = high_id)))
);


--
-- Name: friend_links; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.friend_links AS
 SELECT friendships.low_id AS user_id,
    friendships.high_id AS other_id,
    friendships.asked_by,
    friendships.created_at,
    friendships.accepted_at
   FROM public.friendships
UNION ALL
 SELECT friendships.high_id AS user_id,
    friendships.low_id AS other_id,
    friendships.asked_by,
    friendships.created_at,
    friendships.accepted_at
   FROM public.friendships;


--
-- Name: friend_json(public.friend_links, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.friend_json(link public.friend_links, presence text) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object(
        'user', user_json(u),
        'status', CASE WHEN link.accepted_at IS NULL THEN 'pending' ELSE 'friends' END,
        'direction', CASE link.asked_by WHEN link.user_id THEN 'outgoing' ELSE 'incoming' END,
        'presence', CASE WHEN link.accepted_at IS NOT NULL THEN coalesce(presence, 'offline') END,
        'since', rfc3339(coalesce(link.accepted_at, link.created_at)))
    FROM users u WHERE id = link.other_id
$$;


--
-- Name: friends_of(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.friends_of(person uuid) RETURNS SETOF uuid
    LANGUAGE sql STABLE
    AS $$
    SELECT other_id FROM friend_links WHERE user_id = person AND accepted_at IS NOT NULL
$$;


--
-- Name: game_summary_json(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.game_summary_json(game uuid, person uuid) RETURNS json
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
    t tables;
    seats record;
    walkout walkouts;
    pair_change smallint;
    met_too_often boolean := false;
    guessed text[] := '{}';
BEGIN
    SELECT * INTO t FROM tables WHERE id = game;
    SELECT json_agg(user_json(u) ORDER BY seat) AS players,
           json_agg(departure_json(s) ORDER BY seat) AS departures,
           min(seat) FILTER (WHERE user_id = person) AS mine,
           min(rating_change) FILTER (WHERE user_id = person) AS change
    INTO seats FROM table_seats s LEFT JOIN users u ON u.id = s.user_id WHERE table_id = game;
    IF t.rated THEN
        SELECT * INTO walkout FROM walkouts WHERE user_id = person AND table_id = game;
        SELECT (SELECT rating_change FROM pair_games WHERE table_id = game AND person IN (low_id, high_id)),
               EXISTS (SELECT FROM meetings WHERE table_id = game AND too_often)
        INTO pair_change, met_too_often;
    END IF;
    IF seats.mine IS NULL THEN
        seats.mine := (SELECT seat FROM game_leavers WHERE user_id = person AND table_id = game);
    END IF;
    IF seats.mine IS NULL THEN
        guessed := '{you}';
        seats.mine := (SELECT seat FROM table_seats WHERE table_id = game
                       ORDER BY rating_change IS NOT NULL, seat LIMIT 1);
    END IF;
    IF walkout.change_is_guessed THEN
        guessed := guessed || '{rating_change}';
    END IF;
    RETURN json_build_object(
        'id', t.id, 'you', seats.mine, 'score', t.score, 'winner', t.winner, 'rules', t.rules,
        'players', seats.players, 'departures', seats.departures, 'left', walkout.user_id IS NOT NULL,
        'abandoned', t.abandoned, 'rated', t.rated, 'offline', t.offline,
        'rating_change', coalesce(walkout.rating_change, seats.change), 'pair_rating_change', pair_change,
        'met_too_often', met_too_often, 'guessed', guessed, 'voided', t.rated AND is_voided(t),
        'duplicate', duplicate_origin_json(t), 'finished_at', rfc3339(t.ended_at));
END
$$;


--
-- Name: give_table(uuid, bigint, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.give_table(given uuid, my_epoch bigint, heir uuid) RETURNS void
    LANGUAGE sql
    AS $$
    UPDATE tables t SET epoch = epoch + 1, owner = n.name
    FROM nodes n WHERE t.id = given AND t.epoch = my_epoch AND n.run = heir
$$;


--
-- Name: ground_bots_of(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.ground_bots_of(person uuid) RETURNS SETOF uuid
    LANGUAGE sql
    AS $$
    DELETE FROM sessions WHERE user_id IN (SELECT bots_of(person));
    SELECT reassign_seats(bot, NULL) FROM bots_of(person) AS bot;
    SELECT bots_of(person);
$$;


--
-- Name: has_acting_organiser(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.has_acting_organiser(club uuid) RETURNS boolean
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN EXISTS (SELECT FROM club_organisers(club) AS one WHERE NOT is_banned(one));
END
$$;


--
-- Name: has_died(public.nodes); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.has_died(n public.nodes) RETURNS boolean
    LANGUAGE sql
    AS $$
    SELECT n.protocol >= 2 AND n.renewed_at < now() - interval '700 milliseconds'
       AND NOT EXISTS (SELECT FROM backends_of(n))
$$;


--
-- Name: have_met_too_often(uuid, timestamp with time zone); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.have_met_too_often(four uuid, moment timestamp with time zone) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT count(*) FILTER (WHERE ended_at > moment - interval '12 hours') >= 3 OR count(*) >= 10
    FROM meetings WHERE foursome = four AND NOT too_often AND ended_at > moment - interval '30 days'
$$;


--
-- Name: hold_accounts(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.hold_accounts(one uuid, other uuid) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT FROM users WHERE id IN (one, other) FOR KEY SHARE
$$;


--
-- Name: hold_club(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.hold_club(club uuid) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT FROM clubs WHERE id = club FOR KEY SHARE
$$;


--
-- Name: identities; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.identities (
    issuer text NOT NULL COLLATE pg_catalog."C",
    subject text NOT NULL COLLATE pg_catalog."C",
    user_id uuid NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: identity_json(public.identities, jsonb); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.identity_json(i public.identities, names jsonb) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object('id', i.id, 'provider', names ->> i.issuer, 'issuer', i.issuer,
                             'created_at', rfc3339(i.created_at))
$$;


--
-- Name: index_username(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.index_username() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF TG_OP = 'UPDATE' THEN
        DELETE FROM search_words WHERE user_id = NEW.id;
    END IF;
    INSERT INTO search_words
    SELECT NEW.id, key, search_key(NEW.username_key) FROM later_word_keys(NEW) AS key;
    RETURN NULL;
END
$$;


--
-- Name: invitations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.invitations (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    table_id uuid NOT NULL,
    sender_id uuid NOT NULL,
    recipient_id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: invitation_json(public.invitations); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.invitation_json(i public.invitations) RETURNS json
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN (SELECT * FROM invitation_shown(i));
END
$$;


--
-- Name: invitation_shown(public.invitations); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.invitation_shown(i public.invitations) RETURNS SETOF json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object(
        'id', i.id, 'sender', (SELECT * FROM user_shown(i.sender_id)),
        'recipient', (SELECT * FROM user_shown(i.recipient_id)),
        'table', (SELECT * FROM table_shown(t, i.recipient_id)), 'created_at', rfc3339(i.created_at))
    FROM tables t WHERE t.id = i.table_id
$$;


--
-- Name: invitation_standing(public.invitations); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.invitation_standing(i public.invitations) RETURNS SETOF boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT true FROM table_seats WHERE table_id = i.table_id
    HAVING bool_or(user_id = i.sender_id AND open) AND NOT bool_or(user_id = i.recipient_id AND NOT invited)
$$;


--
-- Name: invitation_stands(public.invitations); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.invitation_stands(i public.invitations) RETURNS boolean
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN EXISTS (SELECT FROM invitation_standing(i));
END
$$;


--
-- Name: invitations_to(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.invitations_to(person uuid) RETURNS SETOF public.invitations
    LANGUAGE sql STABLE
    AS $$
    SELECT * FROM invitations i
    WHERE recipient_id = person AND EXISTS (SELECT FROM invitation_standing(i))
      AND NOT EXISTS (SELECT FROM shunning_at(i.table_id, person))
$$;


--
-- Name: invite(uuid, uuid, uuid, integer); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.invite(person uuid, other uuid, at_table uuid, wanted_seat integer DEFAULT NULL::integer) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: is_banned(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.is_banned(person uuid) RETURNS boolean
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN EXISTS (SELECT FROM active_sanctions WHERE user_id = person AND kind = 'ban');
END
$$;


--
-- Name: is_bot(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.is_bot(person uuid) RETURNS boolean
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN EXISTS (SELECT FROM users WHERE id = person AND kind = 'bot');
END
$$;


--
-- Name: is_closed_to(public.tables, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.is_closed_to(t public.tables, person uuid) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT t.club_id IS NOT NULL AND NOT is_club_member(t.club_id, person)
$$;


--
-- Name: is_club_member(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.is_club_member(club uuid, person uuid) RETURNS boolean
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN EXISTS (SELECT FROM club_members WHERE club_id = club AND user_id = person);
END
$$;


--
-- Name: is_club_organiser(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.is_club_organiser(club uuid, person uuid) RETURNS boolean
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN EXISTS (SELECT FROM club_people
                   WHERE club_id = club AND user_id = person AND status = 'organiser');
END
$$;


--
-- Name: is_embargoed(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.is_embargoed(embargo uuid) RETURNS boolean
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN embargo IS NOT NULL AND (SELECT ends_at > trusted_now() FROM embargoes WHERE id = embargo);
END
$$;


--
-- Name: is_open_to(public.tables, uuid, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.is_open_to(t public.tables, person uuid, typed_code text) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT is_open_to_strangers(t, typed_code) OR is_club_member(t.club_id, person)
$$;


--
-- Name: is_open_to_strangers(public.tables, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.is_open_to_strangers(t public.tables, typed_code text) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT (t.visibility = 'public' OR t.code = typed_code) IS TRUE AND NOT is_embargoed(t.embargo_id)
           AND t.club_id IS NULL
$$;


--
-- Name: reports; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reports (
    id uuid NOT NULL,
    reporter_id uuid,
    user_id uuid,
    kind text NOT NULL,
    message_id uuid,
    evidence text NOT NULL,
    reason text NOT NULL,
    comment text,
    created_at timestamp with time zone DEFAULT public.dating_now() NOT NULL,
    status text DEFAULT 'open'::text NOT NULL,
    note text,
    closed_by uuid,
    closed_at timestamp with time zone,
    reported_message uuid,
    avatar bytea,
    about_deleted_staff boolean DEFAULT false NOT NULL,
    game_id uuid,
    group_id uuid NOT NULL,
    chat_id uuid,
    chat_seq bigint,
    outcome_unread boolean DEFAULT false NOT NULL,
    club_id uuid,
    CONSTRAINT reports_kind_check CHECK ((kind = ANY (ARRAY['user'::text, 'message'::text, 'avatar'::text, 'club'::text, 'club_picture'::text]))),
    CONSTRAINT reports_status_check CHECK ((status = ANY (ARRAY['open'::text, 'upheld'::text, 'dismissed'::text])))
);


--
-- Name: is_same_complaint(public.reports, public.reports); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.is_same_complaint(one public.reports, other public.reports) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT one.kind = other.kind AND CASE
        WHEN one.kind = 'message' THEN one.reported_message = other.reported_message
        WHEN one.kind = 'avatar' THEN one.avatar IS NOT DISTINCT FROM other.avatar
        WHEN one.kind IN ('club', 'club_picture')
        THEN (one.evidence, one.avatar) IS NOT DISTINCT FROM (other.evidence, other.avatar)
        ELSE coalesce(one.game_id = other.game_id,
                      coalesce(one.game_id, other.game_id) IS NULL
                      AND (one.reason, one.evidence) = (other.reason, other.evidence))
    END
$$;


--
-- Name: is_shunned_at(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.is_shunned_at(at_table uuid, person uuid) RETURNS boolean
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN EXISTS (SELECT FROM shunning_at(at_table, person));
END
$$;


--
-- Name: is_voided(public.tables); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.is_voided(t public.tables) RETURNS boolean
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN t.rated AND (was_ended_by_staff(t)
                        OR EXISTS (SELECT FROM game_rulings WHERE table_id = t.id AND voided));
END
$$;


--
-- Name: join_club(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.join_club(club uuid, person uuid) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: join_nodes(text, uuid, boolean, integer); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.join_nodes(my_name text, my_run uuid, is_clustered boolean, my_protocol integer DEFAULT 1) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(hashtext('botifarra nodes'));
    PERFORM evict_node(node) FROM rival_nodes(my_name, my_run, is_clustered) WHERE NOT alive;
    IF EXISTS (SELECT FROM rival_nodes(my_name, my_run, is_clustered)) THEN
        RETURN false;
    END IF;
    INSERT INTO nodes (name, run, clustered, protocol) VALUES (my_name, my_run, is_clustered, my_protocol)
    ON CONFLICT (run) DO UPDATE SET renewed_at = now(), backend = pg_backend_pid();
    RETURN true;
END
$$;


--
-- Name: json_joined(json, json); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.json_joined(one json, other json) RETURNS json
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT (left(one::text, -1) || ', ' || right(other::text, -1))::json
$$;


--
-- Name: keep_rating_counts(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.keep_rating_counts() RETURNS trigger
    LANGUAGE plpgsql
    AS $_$
DECLARE
    add CONSTANT text := format(
        'INSERT INTO %I AS c VALUES ($1, $2) ON CONFLICT (rating) DO UPDATE SET players = c.players + $2',
        rtrim(TG_TABLE_NAME, 's') || '_counts');
BEGIN
    IF TG_OP <> 'INSERT' AND OLD.banned_until IS NULL THEN
        EXECUTE add USING OLD.rating, -1;
    END IF;
    IF TG_OP <> 'DELETE' AND NEW.banned_until IS NULL THEN
        EXECUTE add USING NEW.rating, 1;
    END IF;
    RETURN NULL;
END
$_$;


--
-- Name: keep_reports_of_deleted_user(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.keep_reports_of_deleted_user() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    -- The evidence of these two kinds begins with the name that they had at the time.
    names CONSTANT text[] := name_patterns(OLD.username || ARRAY(
        SELECT DISTINCT split_part(evidence, E'\n', 1) FROM reports
        WHERE user_id = OLD.id AND kind IN ('user', 'avatar')));
BEGIN
    UPDATE audit_log SET input = input - '{id, note, sanction}'::text[]
    WHERE input->>'id' = ANY (ARRAY(SELECT id::text FROM reports WHERE user_id = OLD.id));
    UPDATE reports
    SET user_id = NULL, message_id = id, about_deleted_staff = OLD.role <> 'player',
        evidence = without_names(evidence, names), comment = without_names(comment, names),
        note = without_names(note, names)
    WHERE user_id = OLD.id;
    RETURN OLD;
END
$$;


--
-- Name: key_trigrams(bytea); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.key_trigrams(key bytea) RETURNS tsvector
    LANGUAGE plpgsql IMMUTABLE COST 500
    AS $$
DECLARE
    trigrams text[] := '{}';
BEGIN
    -- A loop, since starting a query for each name would cost more than the work.
    FOR n IN 1..coalesce(length(key), 0) LOOP
        trigrams[n] := encode(substr(key, n, 3), 'hex');
    END LOOP;
    RETURN array_to_tsvector(trigrams);
END
$$;


--
-- Name: last_seq(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.last_seq(of_table uuid) RETURNS integer
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN greatest((SELECT seq FROM tables WHERE id = of_table),
                    (SELECT max(seq) FROM journal WHERE table_id = of_table));
END
$$;


--
-- Name: later_word_keys(public.users); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.later_word_keys(u public.users) RETURNS SETOF bytea
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT DISTINCT search_key(right(normalize(u.username_key, NFKD),
                                     length(replace(array_to_string(words[n:], ''), 'ß', 'ss'))))
    FROM split_name(u.username) AS words, generate_series(2, cardinality(words)) AS n
$$;


--
-- Name: lease_has_run_out(public.nodes); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.lease_has_run_out(n public.nodes) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT n.renewed_at NOT BETWEEN now() - interval '5 seconds' AND now() + interval '5 seconds'
$$;


--
-- Name: lease_stamp(public.nodes); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.lease_stamp(n public.nodes) RETURNS bigint
    LANGUAGE sql STABLE
    AS $$
    SELECT (extract(epoch FROM n.renewed_at) * 1000000)::bigint
$$;


--
-- Name: leave_club(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.leave_club(club uuid, person uuid) RETURNS boolean
    LANGUAGE sql
    AS $$
    SELECT hold_accounts(person, NULL);
    SELECT release_kept_club_seats(club, person);
    SELECT lock_club(club);
    SELECT club_status_of(club, person) IS DISTINCT FROM 'barred' AND set_club_status(club, person, NULL);
$$;


--
-- Name: leave_clubs_of_deleted_user(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.leave_clubs_of_deleted_user() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    theirs CONSTANT uuid[] := lock_clubs_of(OLD.id);
BEGIN
    DELETE FROM club_people WHERE user_id = OLD.id;
    PERFORM settle_club(club) FROM unnest(theirs) AS club;
    RETURN OLD;
END
$$;


--
-- Name: leaver_json(public.table_seats); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.leaver_json(s public.table_seats) RETURNS json
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (SELECT user_json_of(user_id) FROM game_leavers
            WHERE (table_id, seat) = (s.table_id, s.seat) AND s.departure = 'left');
END
$$;


--
-- Name: lift_round_embargo(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.lift_round_embargo() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE embargoes SET ends_at = '-infinity' WHERE id = OLD.embargo_id;
    RETURN NULL;
END
$$;


--
-- Name: lock_bot_owner(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.lock_bot_owner(person uuid) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT FROM users WHERE id = person FOR NO KEY UPDATE;
    SELECT refuse('session_ended', 'the account has just been banned or deleted')
    WHERE is_banned(person) OR NOT EXISTS (SELECT FROM users WHERE id = person);
$$;


--
-- Name: lock_club(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.lock_club(club uuid) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT FROM clubs WHERE id = club FOR NO KEY UPDATE
$$;


--
-- Name: lock_club_as_organiser(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.lock_club_as_organiser(club uuid, person uuid) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT hold_accounts(person, NULL);
    SELECT lock_club(club);
    SELECT require_club_organiser(club, person);
$$;


--
-- Name: lock_club_as_staff(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.lock_club_as_staff(club uuid, actor uuid) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT lock_club(club);
    SELECT require_club(club);
    SELECT refuse('forbidden', 'one of its organisers is on the staff, so this needs an admin')
    WHERE (SELECT role <> 'admin' FROM users WHERE id = actor)
      AND EXISTS (SELECT FROM users WHERE id IN (SELECT club_organisers(club)) AND role <> 'player');
$$;


--
-- Name: lock_clubs_of(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.lock_clubs_of(person uuid) RETURNS uuid[]
    LANGUAGE sql
    AS $$
    SELECT ARRAY(SELECT id FROM clubs
                 WHERE id IN (SELECT club_id FROM club_people WHERE person IN (user_id, invited_by)
                              UNION SELECT id FROM clubs WHERE written_by = person
                              UNION SELECT club_id FROM club_pictures WHERE set_by = person)
                 ORDER BY id FOR NO KEY UPDATE)
$$;


--
-- Name: lock_pair(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.lock_pair(one uuid, other uuid) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT hold_accounts(one, other);
    SELECT take_social_turn(least(one, other));
    SELECT take_social_turn(greatest(one, other));
$$;


--
-- Name: lock_seats_of(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.lock_seats_of(whom uuid) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT pg_advisory_xact_lock(hashtext('botifarra seats'), hashtext(whom::text))
$$;


--
-- Name: lock_tables_of(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.lock_tables_of(person uuid) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT FROM users WHERE id = person FOR NO KEY UPDATE;
    SELECT FROM tables
    WHERE id IN (SELECT table_id FROM table_seats
                 WHERE user_id = ANY (person || ARRAY(SELECT bots_of(person))) AND open)
    ORDER BY id FOR NO KEY UPDATE;
$$;


--
-- Name: login_of(uuid, uuid, bytea); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.login_of(session uuid, person uuid, token_hash bytea) RETURNS TABLE(id uuid, username text, role text, guest boolean, is_bot boolean, ended_by_ban boolean, banned boolean)
    LANGUAGE sql STABLE
    AS $$
    SELECT u.id, u.username, u.role, u.kind = 'guest', u.kind = 'bot', s.ended_by_ban,
           EXISTS (SELECT FROM active_sanctions WHERE user_id = person AND kind = 'ban')
    FROM users u LEFT JOIN sessions s ON s.id = session AND s.user_id = u.id
    WHERE u.id = person AND (token_hash IS NULL OR s.bot_token_hash = token_hash)
$$;


--
-- Name: may_see_report(public.reports, boolean); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.may_see_report(r public.reports, is_admin boolean) RETURNS boolean
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN is_admin OR coalesce((SELECT role = 'player' FROM users WHERE id = r.user_id),
                                NOT r.about_deleted_staff);
END
$$;


--
-- Name: merge_account(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.merge_account(guest uuid, account uuid) RETURNS void
    LANGUAGE sql
    AS $$
    INSERT INTO client_settings SELECT account, settings FROM client_settings WHERE user_id = guest
    ON CONFLICT DO NOTHING;
    UPDATE users a SET bio = g.bio FROM users g
    WHERE a.id = account AND g.id = guest AND a.bio = '' AND g.bio <> ''
      -- Or a muted user could write one as a guest.
      AND NOT EXISTS (SELECT FROM active_sanctions WHERE user_id = account AND kind = 'mute');
$$;


--
-- Name: merge_avatar(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.merge_avatar(guest uuid, account uuid) RETURNS void
    LANGUAGE sql
    AS $$
    INSERT INTO avatars (user_id, webp, updated_at)
    SELECT account, webp, updated_at FROM avatars WHERE user_id = guest
    ON CONFLICT (user_id) DO NOTHING
$$;


--
-- Name: merge_challenges(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.merge_challenges(guest uuid, account uuid) RETURNS void
    LANGUAGE sql
    AS $$
    WITH dropped AS (
        DELETE FROM challenge_attempts later USING challenge_attempts earlier
        WHERE later.user_id IN (guest, account) AND earlier.user_id IN (guest, account)
          AND later.challenge_id = earlier.challenge_id
          AND (earlier.began_at, earlier.user_id) < (later.began_at, later.user_id)
        RETURNING later.table_id
    )
    SELECT close_surplus_table(table_id) FROM dropped;
    UPDATE challenge_attempts SET user_id = account WHERE user_id = guest;
    UPDATE challenges SET user_id = account WHERE user_id = guest;
$$;


--
-- Name: merge_clubs(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.merge_clubs(guest uuid, account uuid) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    score club_scores;
BEGIN
    PERFORM take_clubs_turn(account), lock_clubs_of(guest);
    INSERT INTO club_people AS kept (club_id, user_id, status, invited_by, since)
    SELECT club_id, account, status, invited_by, since FROM club_people
    WHERE user_id = guest AND NOT blocked_between(invited_by, account)
    ON CONFLICT (club_id, user_id) DO UPDATE
    SET status = excluded.status, invited_by = excluded.invited_by, since = excluded.since
    WHERE club_status_weight(excluded.status, true) < club_status_weight(kept.status, false);
    PERFORM require_merge_fits(count_clubs_of(account), most_clubs_of_person(), 'too_many_clubs', 'clubs');

    UPDATE club_people SET invited_by = account WHERE invited_by = guest;
    UPDATE clubs SET written_by = account WHERE written_by = guest;
    UPDATE club_pictures SET set_by = account WHERE set_by = guest;

    -- Nobody is their own partner.
    FOR score IN SELECT * FROM club_scores
                 WHERE guest IN (low_id, high_id) AND account NOT IN (low_id, high_id) LOOP
        score.low_id := coalesce(nullif(score.low_id, guest), account);
        score.high_id := coalesce(nullif(score.high_id, guest), account);
        PERFORM add_club_score(score);
    END LOOP;
END
$$;


--
-- Name: merge_consents(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.merge_consents(guest uuid, account uuid) RETURNS void
    LANGUAGE sql
    AS $$
    UPDATE consents SET user_id = account WHERE user_id = guest;
    SELECT trim_consents(account);
$$;


--
-- Name: chats; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.chats (
    id uuid NOT NULL,
    table_id uuid,
    low_id uuid,
    high_id uuid,
    last_seq bigint NOT NULL,
    last_message_at timestamp with time zone,
    club_id uuid
);


--
-- Name: conversations; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.conversations AS
 SELECT chats.id AS chat_id,
    chats.low_id AS user_id,
    chats.high_id AS other_id,
    chats.last_message_at
   FROM public.chats
UNION ALL
 SELECT chats.id AS chat_id,
    chats.high_id AS user_id,
    chats.low_id AS other_id,
    chats.last_message_at
   FROM public.chats;


--
-- Name: merge_conversation(public.conversations, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.merge_conversation(gone public.conversations, account uuid) RETURNS void
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: merge_daily(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.merge_daily(guest uuid, account uuid) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT FROM users WHERE id IN (guest, account) ORDER BY id FOR NO KEY UPDATE;
    DELETE FROM daily_results later USING daily_results earlier
    WHERE later.user_id IN (guest, account) AND earlier.user_id IN (guest, account)
      AND later.day = earlier.day
      AND (earlier.created_at, earlier.user_id) < (later.created_at, later.user_id);
    UPDATE daily_results SET user_id = account WHERE user_id = guest;
    SELECT daily_settle(account);
$$;


--
-- Name: merge_duplicate(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.merge_duplicate(guest uuid, account uuid) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    played CONSTANT date[] := ARRAY(SELECT day FROM duplicate_attempts WHERE user_id = guest);
    twice record;
BEGIN
    FOR twice IN
        SELECT earlier.table_id AS kept, later.table_id AS dropped, later.strike_reason
        FROM duplicate_attempts earlier JOIN duplicate_attempts later USING (day)
        WHERE earlier.user_id IN (guest, account) AND later.user_id IN (guest, account)
          AND (earlier.began_at, earlier.user_id) < (later.began_at, later.user_id)
    LOOP
        PERFORM duplicate_suspect(twice.kept, 'seen_before') WHERE EXISTS (
            SELECT FROM duplicate_scored_hands seen
            WHERE table_id = twice.dropped
              AND NOT EXISTS (SELECT FROM duplicate_scored_hands
                              WHERE (table_id, hand) = (twice.kept, seen.hand) AND scored_at < seen.scored_at));
        PERFORM duplicate_set_strike(twice.kept, twice.strike_reason) WHERE twice.strike_reason IS NOT NULL;
        PERFORM close_surplus_table(twice.dropped);
        DELETE FROM duplicate_attempts WHERE table_id = twice.dropped;
    END LOOP;
    UPDATE duplicate_attempts SET user_id = account WHERE user_id = guest;
    PERFORM duplicate_settle(account, day) FROM unnest(played) AS day;
END
$$;


--
-- Name: merge_friends(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.merge_friends(guest uuid, account uuid) RETURNS void
    LANGUAGE sql
    AS $$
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


--
-- Name: merge_games(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.merge_games(guest uuid, account uuid) RETURNS void
    LANGUAGE sql
    AS $$
    -- Waits for a game of theirs that is being counted, and holds back the next.
    SELECT FROM users WHERE id IN (guest, account) ORDER BY id FOR NO KEY UPDATE;

    SELECT lock_seats_of(account);
    SELECT require_merge_fits(count(DISTINCT table_id), most_open_tables(), 'too_many_tables',
                              'unfinished tables')
    FROM held_seats WHERE person IN (guest, account) AND counts_as_open_table(table_id)
    HAVING bool_or(person = guest);

    SELECT note_surplus_credits(guest, account);
    SELECT reassign_seats(guest, account);

    INSERT INTO progress AS p (user_id, month, variant, games, wins, draws, hands, points, scored,
                               conceded, declared, declared_won, doubled, doubled_won)
    SELECT account, month, variant, games, wins, draws, hands, points, scored,
           conceded, declared, declared_won, doubled, doubled_won
    FROM progress WHERE user_id = guest
    ON CONFLICT (user_id, month, variant) DO UPDATE
    SET games = p.games + excluded.games, wins = p.wins + excluded.wins,
        draws = p.draws + excluded.draws, hands = p.hands + excluded.hands,
        points = p.points + excluded.points, scored = p.scored + excluded.scored,
        conceded = p.conceded + excluded.conceded, declared = p.declared + excluded.declared,
        declared_won = p.declared_won + excluded.declared_won,
        doubled = p.doubled + excluded.doubled, doubled_won = p.doubled_won + excluded.doubled_won;

    INSERT INTO partnerships AS p (low_id, high_id, games, wins)
    SELECT least(account, partner), greatest(account, partner), games, wins
    FROM (SELECT CASE guest WHEN low_id THEN high_id ELSE low_id END AS partner, games, wins
          FROM partnerships WHERE guest IN (low_id, high_id)) AS theirs
    WHERE partner <> account
    ON CONFLICT (low_id, high_id) DO UPDATE
    SET games = p.games + excluded.games, wins = p.wins + excluded.wins;
$$;


--
-- Name: merge_moderation(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.merge_moderation(guest uuid, account uuid) RETURNS void
    LANGUAGE sql
    AS $$
    UPDATE sanctions SET user_id = account WHERE user_id = guest;
    INSERT INTO game_leavers SELECT account, table_id, seat FROM game_leavers WHERE user_id = guest
    ON CONFLICT DO NOTHING;
    UPDATE audit_log SET input = input || jsonb_build_object('id', account)
    WHERE input->>'id' = guest::text;
    UPDATE reports r SET user_id = account
    WHERE user_id = guest AND NOT (status = 'open' AND message_id IS NULL AND EXISTS (
        SELECT FROM reports WHERE user_id = account AND status = 'open'
                              AND reporter_id = r.reporter_id AND kind = r.kind));
    UPDATE reports r SET reporter_id = account
    WHERE reporter_id = guest AND user_id <> account AND NOT (status = 'open' AND EXISTS (
        SELECT FROM reports WHERE reporter_id = account AND status = 'open' AND kind = r.kind
                              AND coalesce(message_id, user_id) = coalesce(r.message_id, r.user_id)));
$$;


--
-- Name: merge_push(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.merge_push(guest uuid, account uuid) RETURNS void
    LANGUAGE sql
    AS $$
    INSERT INTO push_settings
    SELECT account, kinds, daily_hour, zone, remind_at FROM push_settings WHERE user_id = guest
    ON CONFLICT DO NOTHING
$$;


--
-- Name: merge_saves(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.merge_saves(guest uuid, account uuid) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT FROM users WHERE id IN (guest, account) ORDER BY id FOR NO KEY UPDATE;

    UPDATE saves s
    SET user_id = account,
        id = coalesce((SELECT gen_random_uuid() FROM saves WHERE user_id = account AND id = s.id), id)
    WHERE user_id = guest
      AND NOT EXISTS (SELECT FROM saves WHERE user_id = account AND id = s.id AND data = s.data);
    -- MAX_SAVES in api/features/saves/saves.c is the same.
    SELECT require_merge_fits(count(*), 100, 'too_many_saves', 'saved games')
    FROM saves WHERE user_id = account;

    UPDATE offline_uploads u SET user_id = account
    WHERE user_id = guest AND NOT EXISTS (
        SELECT FROM offline_uploads WHERE user_id = account AND fingerprint = u.fingerprint);
$$;


--
-- Name: merge_social(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.merge_social(guest uuid, account uuid) RETURNS void
    LANGUAGE sql
    AS $$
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


--
-- Name: merge_table_exits(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.merge_table_exits(guest uuid, account uuid) RETURNS void
    LANGUAGE sql
    AS $$
    INSERT INTO table_exits AS e SELECT table_id, account, removed_by FROM table_exits WHERE user_id = guest
    ON CONFLICT (user_id, table_id) DO UPDATE SET removed_by = coalesce(e.removed_by, excluded.removed_by)
$$;


--
-- Name: merge_tournaments(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.merge_tournaments(guest uuid, account uuid) RETURNS void
    LANGUAGE sql
    AS $$
    INSERT INTO tournament_organisers AS o
    SELECT tournament_id, account, since_version FROM tournament_organisers WHERE user_id = guest
    ON CONFLICT (tournament_id, user_id) DO UPDATE SET since_version = least(o.since_version, excluded.since_version);
    UPDATE tournament_players g SET user_id = account
    WHERE user_id = guest
      AND NOT EXISTS (SELECT FROM tournament_players a
                      WHERE a.user_id = account AND a.tournament_id = g.tournament_id
                        AND (a.accepted OR a.pair_id = g.pair_id));
    UPDATE tournament_log SET actor_id = account WHERE actor_id = guest;
    UPDATE tournament_log SET subject_id = account WHERE subject_id = guest;
$$;


--
-- Name: message_json(public.messages); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.message_json(m public.messages) RETURNS json
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    IF m.club_id IS NOT NULL THEN
        m.text := '…';
        m.club_id := NULL;
    END IF;
    RETURN chat_message_json(m);
END
$$;


--
-- Name: message_shown(public.messages); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.message_shown(m public.messages) RETURNS SETOF json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object(
        'id', m.id, 'chat', chat_kind(m.table_id, m.recipient_id, m.club_id), 'seq', m.seq,
        'sender', (SELECT * FROM user_shown(m.sender_id)), 'table', m.table_id,
        'recipient', (SELECT * FROM user_shown(m.recipient_id)),
        'club', m.club_id, 'text', m.text, 'created_at', rfc3339(m.created_at))
$$;


--
-- Name: messages_around(public.reports); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.messages_around(r public.reports) RETURNS SETOF public.messages
    LANGUAGE sql STABLE
    AS $$
    WITH place AS ( -- a merge of accounts moves messages
        SELECT coalesce(m.chat_id, r.chat_id) AS chat, coalesce(m.seq, r.chat_seq) AS at
        FROM (SELECT) AS one LEFT JOIN messages m ON m.id = r.reported_message)
    SELECT near.* FROM place, LATERAL (
        (SELECT * FROM messages WHERE chat_id = chat AND seq < at ORDER BY seq DESC LIMIT 5)
        UNION ALL
        SELECT * FROM messages WHERE chat_id = chat AND seq = at
        UNION ALL
        (SELECT * FROM messages WHERE chat_id = chat AND seq > at ORDER BY seq LIMIT 5)) AS near
    WHERE near.created_at <= r.created_at
      AND (near.seq = at OR NOT is_embargoed((SELECT embargo_id FROM tables WHERE id = near.table_id)))
$$;


--
-- Name: month_of(timestamp with time zone, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.month_of(moment timestamp with time zone, zone text) RETURNS date
    LANGUAGE sql STABLE
    AS $$
    SELECT date_trunc('month', moment AT TIME ZONE zone)::date
$$;


--
-- Name: month_of_game(uuid, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.month_of_game(game uuid, zone text) RETURNS date
    LANGUAGE sql STABLE
    AS $$
    SELECT month_of(ended_at, zone) FROM tables WHERE id = game
$$;


--
-- Name: most_clubs_of_person(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.most_clubs_of_person() RETURNS integer
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT 50
$$;


--
-- Name: most_open_tables(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.most_open_tables() RETURNS integer
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT 50
$$;


--
-- Name: name_patterns(text[]); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.name_patterns(names text[]) RETURNS text[]
    LANGUAGE plpgsql IMMUTABLE
    AS $_$
DECLARE
    upper_case CONSTANT text := 'ABCDEFGHIJKLMNOPQRSTUVWXYZÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝ';
    lower_case CONSTANT text := 'abcdefghijklmnopqrstuvwxyzàáâãäåæçèéêëìíîïñòóôõöøùúûüý';
    letter CONSTANT text := '[0-9' || upper_case || lower_case || ']';
BEGIN
    RETURN ARRAY(
        SELECT format('(?<!%1$s)%2$s(?!%1$s)', letter, (
            SELECT string_agg(CASE c WHEN '''' THEN '[''’]' ELSE
                       '[' || c || translate(c, upper_case || lower_case, lower_case || upper_case) || ']'
                       END, '' ORDER BY place)
            FROM regexp_split_to_table(name, '') WITH ORDINALITY AS letters (c, place)))
        FROM unnest(names) AS name WHERE name <> '' ORDER BY length(name) DESC);
END
$_$;


--
-- Name: name_skeleton(text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.name_skeleton(name text) RETURNS text
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT lower(translate(normalize(name, NFKD),
        'АВЕЅІЈКМНОРСТУХҮԚԜӀҺԀаеѕіјорсухүԛԝӏһԁьгпвкмнт' -- Cyrillic
        || 'ΑΒΕΖΗΙΚΜΝΟΡΤΥΧϜͿαγηικνορυχωϳ' -- Greek
        || 'ՕՍՏԼօսոհզցա' -- Armenian
        || 'ᎪᏴᏟᎠᎬᏀᎻᎥᎫᏦᏞᎷᏢᎡᏚᎢᏙᎳᎩᏃ' -- Cherokee
        || 'ꓮꓐꓚꓓꓰꓝꓖꓧꓲꓙꓗꓡꓟꓠꓳꓑꓣꓢꓔꓴꓦꓪꓫꓬꓜ' -- Lisu
        || 'ɑɡıȷɩǀᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢ' -- Latin variants
        ,
        'abesijkmhopctyxyqwihdaesijopcyxyqwlhdbrnbkmht'
        || 'abezhikmnoptyxfjaynikvopuxwj'
        || 'ouslounhqgw'
        || 'abcdeghijklmprstvwyz'
        || 'abcdefghijklmnoprstuvwxyz'
        || 'agijilabcdefghijklmnoprstuvwyz') COLLATE "C")
$$;


--
-- Name: name_strokes(text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.name_strokes(name text) RETURNS text[]
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT string_to_array(regexp_replace(name_skeleton(translate(
        decomposed, 'ІӀӏΙꓲǀ' || CASE WHEN decomposed ~ '[a-km-z]' THEN 'I' ELSE 'l' END, '1111111')),
        '[^il1]', '', 'g'), NULL)
    FROM normalize(name, NFKD) AS decomposed
$$;


--
-- Name: next_reminder(timestamp with time zone, integer, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.next_reminder(moment timestamp with time zone, hour integer, zone text) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    AS $$
    SELECT min(at) FROM generate_series(0, 1) AS days,
         LATERAL (SELECT (daily_day_at(moment, zone) + days + make_time(hour, 0, 0)) AT TIME ZONE zone) AS t (at)
    WHERE at > moment
$$;


--
-- Name: note_ban_in_rating(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.note_ban_in_rating() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE ratings SET banned_until = end_of_ban(user_id) WHERE user_id = NEW.user_id;
    UPDATE pair_ratings SET banned_until = end_of_pair_ban(low_id, high_id)
    WHERE NEW.user_id IN (low_id, high_id);
    RETURN NULL;
END
$$;


--
-- Name: note_deleted_player(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.note_deleted_player() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    NEW.departure := 'deleted';
    RETURN NEW;
END
$$;


--
-- Name: note_renaming(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.note_renaming() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    NEW.renamed_at := now();
    RETURN NEW;
END
$$;


--
-- Name: note_surplus_credits(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.note_surplus_credits(guest uuid, account uuid) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    WITH noted AS (
        INSERT INTO surplus_credits (table_id, seat, kept_seat, ended_at)
        SELECT kept.id, s.seat, coalesce(seat_of(kept.id, account), s.seat), s.finished_at
        FROM table_seats s, LATERAL (
            SELECT s.table_id
            WHERE seat_of(s.table_id, account) IS NOT NULL
               OR EXISTS (SELECT FROM walkouts WHERE user_id = account AND table_id = s.table_id)
            UNION ALL
            SELECT theirs.game_id FROM offline_uploads own JOIN offline_uploads theirs USING (fingerprint)
            WHERE own.game_id = s.table_id AND theirs.user_id = account) AS kept(id)
        WHERE s.user_id = guest AND s.finished_at IS NOT NULL
          AND NOT EXISTS (SELECT FROM pending_folds WHERE table_id = s.table_id AND to_count)
        RETURNING table_id
    )
    -- No change has seq 0, and every fold covers it.
    INSERT INTO pending_folds (table_id, seq, to_count) SELECT table_id, 0, false FROM noted
    ON CONFLICT DO NOTHING;
END
$$;


--
-- Name: number_message(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.number_message() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    NEW.chat_id := chat_id_of(NEW.sender_id, NEW.table_id, NEW.recipient_id, NEW.club_id);
    NEW.seq := advance_chat(NEW.sender_id, NEW.table_id, NEW.recipient_id, 1, NEW.created_at, NEW.club_id);
    RETURN NEW;
END
$$;


--
-- Name: tournaments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tournaments (
    id uuid NOT NULL,
    club_id uuid,
    settings jsonb NOT NULL,
    seed bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    changed_at timestamp with time zone DEFAULT now() NOT NULL,
    version integer DEFAULT 0 NOT NULL,
    revision integer DEFAULT 0 NOT NULL,
    paired_version integer DEFAULT 0 NOT NULL,
    clock_ends_at timestamp with time zone,
    clock_seconds integer,
    status text DEFAULT 'open'::text NOT NULL,
    progress jsonb DEFAULT '{}'::jsonb NOT NULL,
    rounds_paired integer DEFAULT 0 NOT NULL,
    next_round_at timestamp with time zone,
    next_table_at timestamp with time zone,
    CONSTRAINT tournaments_status_check CHECK ((status = ANY (ARRAY['open'::text, 'running'::text, 'finished'::text])))
);


--
-- Name: organises_tournament(public.tournaments, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.organises_tournament(t public.tournaments, person uuid) RETURNS boolean
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN (SELECT * FROM organising_shown(t, person));
END
$$;


--
-- Name: organising_shown(public.tournaments, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.organising_shown(t public.tournaments, person uuid) RETURNS SETOF boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT EXISTS (SELECT FROM tournament_organisers WHERE tournament_id = t.id AND user_id = person)
           OR (t.club_id IS NOT NULL AND is_club_organiser(t.club_id, person))
$$;


--
-- Name: packed_ids(uuid[]); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.packed_ids(ids uuid[]) RETURNS bytea
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT string_agg(uuid_send(id), '' ORDER BY id) FROM unnest(ids) AS id WHERE id IS NOT NULL
$$;


--
-- Name: page_cursor(timestamp with time zone, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.page_cursor(moment timestamp with time zone, id uuid) RETURNS text
    LANGUAGE sql STABLE
    AS $$
    SELECT (extract(epoch FROM moment) * 1000000)::bigint::text || '_' || replace(id::text, '-', '')
$$;


--
-- Name: pair_ratings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.pair_ratings (
    low_id uuid NOT NULL,
    high_id uuid NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    mu double precision NOT NULL,
    sigma double precision NOT NULL,
    rating integer NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL,
    banned_until timestamp with time zone,
    CONSTRAINT pair_ratings_check CHECK ((low_id < high_id))
);


--
-- Name: pair_standing_json(public.pair_ratings, bigint); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.pair_standing_json(r public.pair_ratings, rank bigint) RETURNS json
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN json_build_object(
        'rank', rank, 'users', json_build_array(user_json_of(r.low_id), user_json_of(r.high_id)),
        'rating', r.rating, 'mu', r.mu, 'sigma', r.sigma, 'games', r.games, 'wins', r.wins);
END
$$;


--
-- Name: part_shown(public.tournaments, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.part_shown(t public.tournaments, person uuid) RETURNS SETOF json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object(
        'organiser', (SELECT * FROM organising_shown(t, person)),
        'pair', (array_agg(pair_id) FILTER (WHERE accepted))[1],
        'invitations', coalesce((array_agg(pair_id) FILTER (WHERE NOT accepted))[:20], '{}'))
    FROM tournament_players WHERE user_id = person AND tournament_id = t.id
$$;


--
-- Name: people_at(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.people_at(at_table uuid) RETURNS bigint
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN (SELECT count(user_id) FROM table_seats WHERE table_id = at_table);
END
$$;


--
-- Name: picture_export_json(bytea, timestamp with time zone); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.picture_export_json(webp bytea, updated_at timestamp with time zone) RETURNS jsonb
    LANGUAGE sql STABLE
    AS $$
    SELECT jsonb_build_object('media_type', 'image/webp',
                              'base64', replace(encode(webp, 'base64'), E'\n', ''),
                              'updated_at', rfc3339(updated_at))
$$;


--
-- Name: place_in_club(uuid, uuid, uuid, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.place_in_club(club uuid, organiser uuid, person uuid, wanted text) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: players_json(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.players_json(of_table uuid) RETURNS json
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN (SELECT * FROM players_shown(of_table));
END
$$;


--
-- Name: players_shown(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.players_shown(of_table uuid) RETURNS SETOF json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_agg(player) FROM (SELECT (SELECT * FROM user_shown(user_id)) FROM table_seats
                                  WHERE table_id = of_table ORDER BY seat) AS seats (player)
$$;


--
-- Name: progress_json(uuid, integer, integer); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.progress_json(person uuid, months integer, partners integer) RETURNS json
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (
        WITH trend AS (
            SELECT month, tally_json(array_agg(p)) AS tally, max(rating) AS rating
            FROM progress p WHERE user_id = person
            GROUP BY month ORDER BY month DESC LIMIT months
        ), best AS (
            (SELECT high_id AS id, games, wins FROM partnerships WHERE low_id = person
             ORDER BY wins DESC, games LIMIT partners)
            UNION ALL
            (SELECT low_id, games, wins FROM partnerships WHERE high_id = person
             ORDER BY wins DESC, games LIMIT partners)
            ORDER BY wins DESC, games, id LIMIT partners
        )
        SELECT json_build_object(
            'total', tally_json(array_agg(p)),
            'variants', json_build_object(
                'lliure', tally_json(array_agg(p) FILTER (WHERE variant = 'lliure')),
                'obligada', tally_json(array_agg(p) FILTER (WHERE variant = 'obligada'))),
            'partners', (SELECT coalesce(json_agg(json_build_object(
                             'user', user_json_of(id), 'games', games, 'wins', wins)
                             ORDER BY wins DESC, games, id), '[]') FROM best),
            'trend', (SELECT coalesce(json_agg(json_build_object(
                          'month', to_char(month, 'YYYY-MM'), 'total', tally, 'rating', rating)
                          ORDER BY month), '[]') FROM trend),
            'standing', standing_json_of(person),
            'pairs', (SELECT coalesce(json_agg(standing), '[]')
                      FROM best_pairs_of(person, partners) AS standing))
        FROM progress p WHERE user_id = person);
END
$$;


--
-- Name: push_kinds_of(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.push_kinds_of(person uuid) RETURNS jsonb
    LANGUAGE sql STABLE
    AS $$
    SELECT '{"invitation": true, "message": true, "friend_request": true, "seek": true, "round": true,
             "turn": true, "daily": false}'::jsonb
           || coalesce((SELECT kinds FROM push_settings WHERE user_id = person), '{}')
$$;


--
-- Name: push_settings_json(uuid, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.push_settings_json(person uuid, default_zone text) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT (push_kinds_of(person) || jsonb_build_object(
               'daily_hour', coalesce(daily_hour, default_reminder_hour()),
               'utc_offset', (extract(epoch FROM (now() AT TIME ZONE coalesce(zone, default_zone))
                                                 - (now() AT TIME ZONE 'UTC')) / 60)::integer))::json
    FROM (SELECT) AS anyway LEFT JOIN push_settings ON user_id = person
$$;


--
-- Name: put_seek(uuid, text, uuid, boolean); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.put_seek(person uuid, wanted text, partner uuid, is_present boolean) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM require_new_games_allowed(NULL);
    IF partner IS NOT NULL THEN
        PERFORM require_reachable(person, partner, 'partner');
        PERFORM refuse('not_registered', 'partner: a guest must register to play rated games')
        FROM users WHERE id = partner AND kind = 'guest';
        PERFORM refuse('variants_differ', format('variant: your partner is waiting for %s', variant))
        FROM seeks WHERE user_id = partner AND partner_id = person AND variant <> wanted
                     AND table_id IS NULL;
    END IF;
    -- The lock waits for a matching that may be seating them.
    PERFORM FROM seeks WHERE user_id = person FOR UPDATE;
    UPDATE seeks s
    SET table_id = NULL, settled = false, since = CASE WHEN let_down THEN since ELSE now() END
    WHERE user_id = person AND table_id IS NOT NULL AND table_of_seek(s) IS NULL;
    INSERT INTO seeks AS s (user_id, variant, partner_id, absent_since)
    VALUES (person, wanted, partner, CASE WHEN NOT is_present THEN now() END)
    ON CONFLICT (user_id) DO UPDATE
    SET variant = wanted, partner_id = partner, absent_since = excluded.absent_since
    WHERE s.table_id IS NULL;
END
$$;


--
-- Name: rank_of_pair(public.pair_ratings); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.rank_of_pair(r public.pair_ratings) RETURNS bigint
    LANGUAGE sql STABLE
    AS $$
    SELECT 1 + coalesce(sum(players), 0) FROM pair_rating_counts WHERE rating > r.rating
$$;


--
-- Name: ranking_cursor(integer, timestamp with time zone, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.ranking_cursor(score integer, moment timestamp with time zone, id uuid) RETURNS text
    LANGUAGE sql STABLE
    AS $$
    SELECT score::text || ':' || page_cursor(moment, id)
$$;


--
-- Name: ranking_cursor_score(text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.ranking_cursor_score(page text) RETURNS smallint
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT coalesce(split_part(page, ':', 1)::smallint, 32767::smallint)
$$;


--
-- Name: read_mark_json(uuid, uuid, uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.read_mark_json(person uuid, at_table uuid, other uuid, club uuid DEFAULT NULL::uuid) RETURNS SETOF json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object('chat', chat_kind(at_table, other, club), 'table', at_table, 'user', other,
                             'club', club, 'seq', read_seq(person, id),
                             'unread', (SELECT count(*) FROM unread_seqs(person, id)))
    FROM chat_id_of(person, at_table, other, club) AS id
    OFFSET 0 -- or each use of the result would count again
$$;


--
-- Name: read_seq(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.read_seq(person uuid, of_chat uuid) RETURNS bigint
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN (SELECT * FROM read_seq_shown(person, of_chat));
END
$$;


--
-- Name: read_seq_shown(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.read_seq_shown(person uuid, of_chat uuid) RETURNS SETOF bigint
    LANGUAGE sql STABLE
    AS $$
    SELECT coalesce((SELECT seq FROM read_marks WHERE user_id = person AND chat_id = of_chat), 0)
$$;


--
-- Name: reads_as_staff(text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.reads_as_staff(name text) RETURNS boolean
    LANGUAGE plpgsql IMMUTABLE
    AS $_$
DECLARE
    title CONSTANT text := twin_key('^admin|admins?$|administra[cdt]|modera(dor|tor|cio|tion)|^(mod|staff)$');
    voice CONSTANT text := twin_key('(botifarra|equipo?|team|off?icial|supp?orte?|soporte|sistema|system'
                                    '|servidor|server|ajuda|ayuda|help)');
BEGIN
    RETURN EXISTS (
        SELECT FROM unnest(split_name(name) || name) AS part,
                    twin_key(regexp_replace(name_skeleton(part), '[0-9]+[^a-z]*$|[^a-z01]', '', 'g')) AS look
        WHERE look ~ title OR (part = name AND look ~ format('^%1$s(%1$s|de|la)*$', voice)));
END
$_$;


--
-- Name: reassign_seats(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.reassign_seats(person uuid, heir uuid) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT lock_tables_of(person);
    UPDATE tables SET epoch = epoch + 1, wake_at = 'epoch'
    WHERE id IN (SELECT table_id FROM table_seats WHERE user_id = person AND open);

    UPDATE table_seats SET user_id = NULL WHERE heir IS NULL AND user_id = person AND open;
    -- Nobody gets two seats at one table.
    UPDATE table_seats SET user_id = CASE WHEN seat_of(table_id, heir) IS NULL THEN heir END
    WHERE heir IS NOT NULL AND user_id = person;
$$;


--
-- Name: refusal_of_seat(uuid, json); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.refusal_of_seat(at_table uuid, particulars json) RETURNS text
    LANGUAGE plpgsql STABLE STRICT
    AS $$
DECLARE
    sitter uuid := particulars ->> 'sitter';
BEGIN
    IF sitter IS NULL THEN
        RETURN NULL;
    ELSIF (SELECT end_of_ban(sitter) IS NULL FROM users WHERE id = sitter) IS NOT TRUE THEN
        RETURN 'barred';
    END IF;
    RETURN CASE WHEN (particulars ->> 'minds_blocks')::boolean AND is_shunned_at(at_table, sitter)
                THEN 'shunned' END;
END
$$;


--
-- Name: refuse(text, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.refuse(code text, detail text) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION USING ERRCODE = 'BT000', CONSTRAINT = '__' || code, MESSAGE = detail;
END
$$;


--
-- Name: refuse_new_game(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.refuse_new_game() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF TG_TABLE_NAME = 'seat_holds' THEN
        PERFORM require_new_games_allowed(NEW.table_id);
    ELSE
        PERFORM require_new_games_allowed(NULL);
    END IF;
    RETURN NEW;
END
$$;


--
-- Name: release_kept_club_seats(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.release_kept_club_seats(club uuid, person uuid) RETURNS void
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: release_seats_of_deleted_user(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.release_seats_of_deleted_user() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM reassign_seats(OLD.id, NULL);
    RETURN OLD;
END
$$;


--
-- Name: remove_tournament_organiser(uuid, uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.remove_tournament_organiser(of_tournament uuid, person uuid, actor uuid) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
DECLARE
    club uuid := (SELECT club_id FROM tournaments WHERE id = of_tournament);
    removed_since integer;
BEGIN
    DELETE FROM tournament_organisers WHERE (tournament_id, user_id) = (of_tournament, person)
    RETURNING since_version INTO removed_since;
    PERFORM refuse('not_organiser', 'user_id: they have organised it for longer than you')
    FROM tournament_organisers WHERE (tournament_id, user_id) = (of_tournament, actor)
                                 AND since_version > removed_since AND NOT is_club_organiser(club, actor);
    PERFORM refuse('only_organiser', 'user_id: add another organiser first, or delete the championship')
    WHERE club IS NULL AND NOT EXISTS (SELECT FROM tournament_organisers WHERE tournament_id = of_tournament);
    RETURN removed_since IS NOT NULL;
END
$$;


--
-- Name: renew_lease(uuid, smallint, bigint[], bigint[]); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.renew_lease(my_run uuid, my_reach smallint, run_out bigint[] DEFAULT NULL::bigint[], suspect bigint[] DEFAULT NULL::bigint[]) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
DECLARE
    deserved boolean := deserves_lease(my_run, my_reach);
    steady boolean;
BEGIN
    UPDATE nodes
    SET reach = my_reach, backend = pg_backend_pid(),
        renewed_at = CASE WHEN deserved THEN now() ELSE renewed_at END,
        steady_since = CASE WHEN renewed_at NOT BETWEEN now() - interval '3 seconds' AND now()
                            THEN now() ELSE steady_since END
    WHERE run = my_run
    RETURNING steady_since < now() - interval '2 seconds' INTO steady;
    IF deserved AND steady THEN
        PERFORM evict_node(lapsed)
        FROM (SELECT n FROM nodes n
              WHERE (lease_has_run_out(n) AND coalesce(lease_stamp(n) = ANY (run_out), true))
                 OR CASE WHEN lease_stamp(n) = ANY (suspect) THEN has_died(n) END
              FOR UPDATE SKIP LOCKED) l(lapsed);
    END IF;
    RETURN deserved AND steady IS NOT NULL;
END
$$;


--
-- Name: report_digest(public.reports); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.report_digest(r public.reports) RETURNS uuid
    LANGUAGE sql STABLE
    AS $$
    SELECT encode(substr(sha256(convert_to(json_build_array(
        r.user_id, r.message_id, r.evidence, r.reason, coalesce(r.comment, ''),
        sha256(r.avatar))::text, 'UTF8')), 1, 16), 'hex')::uuid
$$;


--
-- Name: report_json(public.reports); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.report_json(r public.reports) RETURNS jsonb
    LANGUAGE sql STABLE
    AS $$
    SELECT jsonb_build_object(
        'id', r.id, 'kind', r.kind, 'message', r.reported_message, 'game', r.game_id, 'club', r.club_id,
        'user', coalesce(user_json_of(r.user_id),
                         '{"id": "00000000-0000-0000-0000-000000000000", "username": ""}'),
        'user_deleted', r.user_id IS NULL,
        'reason', r.reason, 'comment', r.comment, 'status', r.status,
        'created_at', rfc3339(r.created_at))
$$;


--
-- Name: reports_like(public.reports); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.reports_like(r public.reports) RETURNS SETOF public.reports
    LANGUAGE sql STABLE
    AS $$
    SELECT * FROM reports WHERE group_id = r.group_id AND closed_at IS NOT DISTINCT FROM r.closed_at
$$;


--
-- Name: require_bot_invited(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_bot_invited(at_table uuid, bot uuid) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT refuse('not_invited', 'a bot sits only where one of the players has invited it')
    WHERE seat_of(at_table, bot) IS NULL
      AND NOT EXISTS (SELECT FROM invitations i
                      WHERE table_id = at_table AND recipient_id = bot AND invitation_stands(i))
$$;


--
-- Name: require_club(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_club(club uuid) RETURNS void
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    PERFORM refuse('club_not_found', 'id: there is no such club')
    WHERE NOT EXISTS (SELECT FROM clubs WHERE id = club);
END
$$;


--
-- Name: require_club_member(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_club_member(club uuid, person uuid) RETURNS void
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    PERFORM require_club(club);
    PERFORM refuse('not_club_member', 'only the club''s members may do that')
    WHERE NOT is_club_member(club, person);
END
$$;


--
-- Name: require_club_organiser(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_club_organiser(club uuid, person uuid) RETURNS void
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    PERFORM require_club(club);
    PERFORM refuse('not_club_organiser', 'only the club''s organisers may do that')
    WHERE NOT is_club_organiser(club, person);
END
$$;


--
-- Name: require_may_write(uuid, uuid, uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_may_write(person uuid, at_table uuid, other uuid, club uuid DEFAULT NULL::uuid) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT hold_accounts(person, NULL) WHERE other IS NULL;
    SELECT require_reachable(person, other) WHERE other IS NOT NULL;
    SELECT require_seat_at(at_table, person, NULL) WHERE at_table IS NOT NULL;
    SELECT hold_club(club), require_club_member(club, person) WHERE club IS NOT NULL;
    SELECT require_not_silenced(person, at_table, other);
    SELECT require_no_deals_passed_on(person, at_table, other);
$$;


--
-- Name: require_merge_fits(bigint, integer, text, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_merge_fits(held bigint, most integer, code text, things text) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT refuse(code, format('the guest and the account have over %s %s between them: remove '
                               'some, or log in without the guest''s token', most, things))
    WHERE held > most
$$;


--
-- Name: require_new_games_allowed(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_new_games_allowed(joined uuid) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM refuse('new_games_stopped', 'no game can begin until the server''s maintenance is over')
    FROM maintenance WHERE NOT EXISTS (SELECT FROM tables WHERE id = joined AND phase <> 'waiting');
END
$$;


--
-- Name: require_no_deals_passed_on(uuid, uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_no_deals_passed_on(person uuid, at_table uuid, other uuid) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM refuse('chat_silenced', 'other tables are still playing the deals that you have seen')
    FROM tournament_players me
    JOIN duplicate_rounds r ON r.tournament_id = me.tournament_id AND r.forfeited_top = 0
    JOIN tournament_pairs p ON p.id = me.pair_id
    JOIN tournament_matches m ON (m.tournament_id, m.round) = (r.tournament_id, r.round)
                                 AND p.number IN (m.first_pair, m.second_pair)
    JOIN tournament_games g ON g.match_id = m.id
    JOIN tables t ON t.id = g.table_id
    WHERE me.user_id = person AND me.accepted AND t.id IS DISTINCT FROM at_table
      AND (g.deals IS NOT NULL OR (g.state = 'open' AND t.phase <> 'waiting'))
      AND (other IS NULL OR EXISTS (SELECT FROM tournament_players
                                    WHERE (user_id, tournament_id) = (other, me.tournament_id)
                                      AND accepted AND pair_id <> me.pair_id));
END
$$;


--
-- Name: require_not_silenced(uuid, uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_not_silenced(person uuid, at_table uuid, other uuid) RETURNS void
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: require_outranks(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_outranks(actor uuid, person uuid) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    roles CONSTANT text[] := '{player, moderator, admin}';
    theirs text;
BEGIN
    SELECT role INTO theirs FROM users WHERE id = person FOR NO KEY UPDATE;
    IF theirs IS NULL THEN
        PERFORM refuse('user_not_found', 'id: there is no such user');
    ELSIF array_position(roles, theirs)
          >= array_position(roles, (SELECT role FROM users WHERE id = actor)) THEN
        PERFORM refuse('forbidden', 'that user''s role is not below yours');
    END IF;
END
$$;


--
-- Name: require_outranks_players(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_outranks_players(actor uuid, game uuid) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT refuse('forbidden', 'one of its players is on the staff, so this needs an admin')
    WHERE (SELECT role <> 'admin' FROM users WHERE id = actor) AND EXISTS (
        SELECT FROM game_players p JOIN users u ON u.id = p.user_id
        WHERE p.table_id = game AND u.role <> 'player')
$$;


--
-- Name: require_own_bot(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_own_bot(person uuid, bot uuid) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT lock_bot_owner(person);
    SELECT FROM users WHERE id = bot AND owner_id = person FOR NO KEY UPDATE;
    SELECT refuse('bot_not_found', 'id: you have no such bot') WHERE bot NOT IN (SELECT bots_of(person));
$$;


--
-- Name: require_reachable(uuid, uuid, text, boolean); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_reachable(person uuid, other uuid, field text DEFAULT 'user_id'::text, may_be_bot boolean DEFAULT false) RETURNS void
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: require_room(bigint, integer, text, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_room(held bigint, most integer, code text, detail text) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT refuse(code, format(detail, most)) WHERE held >= most
$$;


--
-- Name: require_room_for_club(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_room_for_club(person uuid) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT require_room(count_clubs_of(person), most_clubs_of_person(), 'too_many_clubs',
                        'you belong to or have asked to join %s clubs: leave one')
$$;


--
-- Name: require_room_for_table(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_room_for_table(whom uuid, wanted uuid) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM lock_seats_of(whom);
    PERFORM refuse('too_many_tables', format('you have a seat at %s tables: leave one of /v1/me/tables',
                                             most_open_tables()))
    FROM held_seats WHERE person = whom AND counts_as_open_table(table_id)
    HAVING count(DISTINCT table_id) >= most_open_tables() AND bool_or(table_id = wanted) IS NOT TRUE;
END
$$;


--
-- Name: require_room_in_club(uuid, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_room_in_club(club uuid, wanted text) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT require_room(members, 2000, 'club_full', 'id: the club has %s members')
    FROM clubs WHERE id = club AND wanted IN ('member', 'requested', 'invited');
    SELECT require_room((SELECT count(*) FROM club_people WHERE club_id = club AND status = wanted),
                        most, 'club_list_full', 'id: the club has %s ' || things)
    FROM (VALUES ('organiser', 20, 'organisers'), ('requested', 500, 'requests to answer'),
                 ('invited', 500, 'unanswered invitations'), ('barred', 5000, 'people barred'))
         AS limits (of_status, most, things)
    WHERE of_status = wanted;
$$;


--
-- Name: require_room_on_ladder(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_room_on_ladder(bot uuid) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT require_room_for_table(bot, NULL);
    SELECT require_room(count(*), 10, 'too_many_tables', 'you have %s ladder games under way: finish one')
    FROM ladder_games g JOIN tables t ON t.id = table_id
    WHERE user_id = bot AND g.ended_at IS NULL AND t.ended_at IS NULL;
$$;


--
-- Name: require_ruling_heeded(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_ruling_heeded() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM refuse('internal', 'staff have ruled on this game, so a later version must count it')
    FROM game_rulings WHERE table_id = OLD.table_id AND NOT heeded;
    RETURN NULL;
END
$$;


--
-- Name: require_seat_at(uuid, uuid, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_seat_at(at_table uuid, person uuid, typed_code text) RETURNS void
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    PERFORM require_table_in_sight(at_table, person, typed_code);
    PERFORM refuse('not_seated', 'only its players may do that at a table')
    WHERE taken_seat_of(at_table, person) IS NULL;
END
$$;


--
-- Name: require_table_in_sight(uuid, uuid, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_table_in_sight(at_table uuid, person uuid, typed_code text) RETURNS void
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    PERFORM refuse('table_not_found', 'id: there is no such table, or it is private')
    WHERE NOT EXISTS (
        SELECT FROM tables t
        WHERE id = at_table AND (is_open_to(t, person, typed_code) OR seat_of(id, person) IS NOT NULL)
          AND NOT is_shunned_at(id, person));
END
$$;


--
-- Name: require_tournament_organiser(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_tournament_organiser(of_tournament uuid, person uuid) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT refuse('tournament_not_found', 'id: there is no such championship')
    WHERE NOT EXISTS (SELECT FROM tournaments WHERE id = of_tournament);
    SELECT refuse('not_organiser', 'only the championship''s organisers may do that')
    FROM tournaments t WHERE id = of_tournament AND NOT organises_tournament(t, person);
$$;


--
-- Name: rfc3339(timestamp with time zone); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.rfc3339(moment timestamp with time zone) RETURNS text
    LANGUAGE sql STABLE
    AS $$
    SELECT to_char(moment AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')
$$;


--
-- Name: rival_nodes(text, uuid, boolean); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.rival_nodes(my_name text, my_run uuid, is_clustered boolean) RETURNS TABLE(node public.nodes, alive boolean)
    LANGUAGE sql
    AS $$
    SELECT n, EXISTS (SELECT FROM pg_stat_activity a WHERE a.pid = n.backend
                      AND a.backend_start <= n.renewed_at
                      AND (a.state = 'active' OR n.renewed_at > now() - interval '10 seconds'))
              OR (n.name <> my_name AND pg_postmaster_start_time() > now() - interval '2 seconds')
    FROM nodes n
    WHERE n.run <> my_run AND (n.name = my_name OR NOT (n.clustered AND is_clustered))
$$;


--
-- Name: round_of_late_entry(public.tournaments); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.round_of_late_entry(t public.tournaments) RETURNS integer
    LANGUAGE sql STABLE
    AS $$
    SELECT t.rounds_paired + (t.rounds_paired > 0)::integer
$$;


--
-- Name: round_seconds_left(public.tournaments); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.round_seconds_left(t public.tournaments) RETURNS integer
    LANGUAGE sql STABLE
    AS $$
    SELECT CASE WHEN t.clock_ends_at IS NULL THEN t.clock_seconds
                ELSE greatest(0, ceil(extract(epoch FROM t.clock_ends_at - now())))::integer END
$$;


--
-- Name: sanctions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sanctions (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    kind text NOT NULL,
    reason text NOT NULL,
    created_by uuid,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    ends_at timestamp with time zone,
    lifted_at timestamp with time zone,
    report_id uuid,
    CONSTRAINT sanctions_kind_check CHECK ((kind = ANY (ARRAY['warning'::text, 'mute'::text, 'ban'::text])))
);


--
-- Name: sanction_json(public.sanctions); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.sanction_json(s public.sanctions) RETURNS jsonb
    LANGUAGE sql STABLE
    AS $$
    SELECT jsonb_build_object(
        'id', s.id, 'kind', s.kind, 'reason', s.reason, 'created_at', rfc3339(s.created_at),
        'until', rfc3339(s.ends_at), 'lifted_at', rfc3339(s.lifted_at),
        'active', s.lifted_at IS NULL AND (s.ends_at IS NULL OR s.ends_at > now()))
$$;


--
-- Name: saves; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.saves (
    user_id uuid NOT NULL,
    id uuid NOT NULL,
    revision uuid DEFAULT gen_random_uuid() NOT NULL,
    data bytea NOT NULL,
    summary jsonb NOT NULL,
    device text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: save_json(public.saves); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.save_json(s public.saves) RETURNS jsonb
    LANGUAGE sql STABLE
    AS $$
    SELECT save_summary_json(s)
           || jsonb_build_object('data', replace(encode(s.data, 'base64'), E'\n', ''))
$$;


--
-- Name: save_summary_json(public.saves); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.save_summary_json(s public.saves) RETURNS jsonb
    LANGUAGE sql STABLE
    AS $$
    SELECT s.summary || jsonb_build_object(
        'id', s.id, 'revision', s.revision, 'device', s.device,
        'created_at', rfc3339(s.created_at), 'updated_at', rfc3339(s.updated_at))
$$;


--
-- Name: search_key(text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.search_key(name_key text) RETURNS bytea
    LANGUAGE sql IMMUTABLE
    AS $$
    -- Most names are ASCII, which takes half the time.
    SELECT convert_to(CASE WHEN octet_length(name_key) = length(name_key)
                           THEN translate(name_key, ''' ._-', '')
                           ELSE replace(replace(replace(translate(
        regexp_replace(normalize(name_key, NFD), '[\u0300-\u036f\u00b7\u2019'' ._-]', '', 'g'),
        'ⱥƀȼđðɇǥħɨıɉłøɍŧʉɏƶ', 'abcddeghiijlortuyz'), 'æ', 'ae'), 'œ', 'oe'), 'þ', 'th') END, 'UTF8')
$$;


--
-- Name: seat_of(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.seat_of(at_table uuid, person uuid) RETURNS smallint
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN (SELECT seat FROM seats_at(at_table) WHERE user_id = person);
END
$$;


--
-- Name: seats_at(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.seats_at(at_table uuid) RETURNS SETOF public.table_seats
    LANGUAGE sql STABLE
    AS $$
    SELECT * FROM table_seats WHERE table_id = at_table OFFSET 0
$$;


--
-- Name: seek_json(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.seek_json(person uuid) RETURNS json
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (
        SELECT json_build_object(
            'variant', s.variant, 'partner', user_json_of(s.partner_id), 'since', rfc3339(s.since),
            'status', CASE WHEN t.phase IN ('waiting', 'abandoned') THEN 'found'
                           WHEN t.id IS NOT NULL THEN 'playing'
                           WHEN s.partner_id IS NULL OR EXISTS (
                               SELECT FROM seeks WHERE user_id = s.partner_id AND partner_id = person)
                           THEN 'waiting' ELSE 'awaiting_partner' END,
            'table', t.id, 'until', CASE WHEN t.phase IN ('waiting', 'abandoned') THEN rfc3339(t.starts_at) END,
            'met_too_often', t.id IS NOT NULL AND have_met_too_often(foursome_at(t.id), t.created_at))
        FROM seeks s LEFT JOIN tables t ON t.id = table_of_seek(s)
        WHERE s.user_id = person
          AND (s.table_id IS NULL OR t.id IS NOT NULL OR s.let_down));
END
$$;


--
-- Name: seek_news(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.seek_news(person uuid) RETURNS TABLE(frame text, readers bytea)
    LANGUAGE sql STABLE
    AS $$
    SELECT '{"type":"seek_changed"}', packed_ids(ARRAY[person, CASE
        WHEN EXISTS (SELECT FROM seeks WHERE user_id = s.partner_id AND partner_id = person)
             OR s.partner_id IN (SELECT * FROM friends_of(person)) THEN s.partner_id END])
    FROM seeks s WHERE user_id = person
$$;


--
-- Name: serial_after(bigint); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.serial_after(serial bigint) RETURNS bigint
    LANGUAGE sql
    AS $$
    SELECT greatest(serial + 1, (extract(epoch FROM clock_timestamp()) * 1000000)::bigint)
$$;


--
-- Name: set_club_status(uuid, uuid, text, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.set_club_status(club uuid, person uuid, wanted text, inviter uuid DEFAULT NULL::uuid) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: set_pair_players(uuid, uuid, json, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.set_pair_players(of_tournament uuid, pair uuid, players json, actor uuid) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    people uuid[] := ARRAY(SELECT "user" FROM json_to_recordset(players) AS p("user" uuid)
                           WHERE "user" IS NOT NULL ORDER BY 1);
    agreed uuid[] := actor || ARRAY(SELECT user_id FROM tournament_players WHERE pair_id = pair AND accepted);
BEGIN
    DELETE FROM tournament_players WHERE pair_id = pair;
    IF people <> '{}' THEN
        PERFORM require_reachable(actor, person, 'players') FROM unnest(people) AS person
        WHERE (person = ANY (agreed)) IS NOT TRUE;
        PERFORM refuse('user_not_found', 'players: there is no such user')
        FROM unnest(people) AS one, unnest(people) AS other WHERE one < other AND blocked_between(one, other);
        PERFORM refuse('already_entered', 'players: one of them plays in another pair here')
        FROM tournament_players WHERE user_id = ANY (people) AND tournament_id = of_tournament AND accepted;
    END IF;
    INSERT INTO tournament_players (pair_id, place, tournament_id, name, user_id, accepted)
    SELECT pair, place, of_tournament, name, "user", "user" IS NULL OR ("user" = ANY (agreed)) IS TRUE
    FROM ROWS FROM (json_to_recordset(players) AS (name text, "user" uuid)) WITH ORDINALITY
         AS p(name, "user", place);
END
$$;


--
-- Name: set_username_skeleton(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.set_username_skeleton() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF NEW.username IS DISTINCT FROM OLD.username THEN
        NEW.username_skeleton := name_skeleton(NEW.username);
    END IF;
    RETURN NEW;
END
$$;


--
-- Name: settle_account_kind(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.settle_account_kind() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF NEW.kind <> 'guest' THEN
        NEW.password_hash := coalesce(NEW.password_hash, '');
    ELSIF NEW.password_hash IS NOT NULL THEN
        NEW.kind := 'registered';
    END IF;
    RETURN NEW;
END
$$;


--
-- Name: settle_club(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.settle_club(club uuid) RETURNS void
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: settle_clubs_of_banned_user(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.settle_clubs_of_banned_user() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    -- In a statement before the one that looks, so that it sees what it has waited for.
    locked CONSTANT uuid[] := lock_clubs_of(NEW.user_id);
BEGIN
    PERFORM settle_club(club) FROM unnest(locked) AS club WHERE NOT has_acting_organiser(club);
    RETURN NULL;
END
$$;


--
-- Name: settle_unled_clubs(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.settle_unled_clubs() RETURNS void
    LANGUAGE sql
    AS $$
    SELECT settle_club(club) FROM unnest(ARRAY(
        SELECT id FROM clubs c
        WHERE id IN (SELECT club_id FROM club_people JOIN active_sanctions USING (user_id)
                     WHERE status = 'organiser' AND kind = 'ban')
          AND NOT has_acting_organiser(id)
          AND EXISTS (SELECT FROM club_members WHERE club_id = c.id AND NOT is_banned(user_id))
        LIMIT 100 FOR NO KEY UPDATE SKIP LOCKED)) AS club
$$;


--
-- Name: shunning_at(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.shunning_at(at_table uuid, person uuid) RETURNS SETOF boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT true
    WHERE (EXISTS (SELECT FROM table_seats s
                   WHERE s.table_id = at_table AND s.open
                     AND (EXISTS (SELECT FROM blocks_between(s.user_id, person))
                          OR EXISTS (SELECT FROM table_exits e
                                     WHERE (e.user_id, e.table_id) = (person, at_table)
                                       AND removed_by IS NOT NULL))
                   OFFSET 0)
           OR (SELECT is_closed_to(t, person) FROM tables t WHERE id = at_table))
          AND taken_seat_of(at_table, person) IS NULL
$$;


--
-- Name: spend_invitations(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.spend_invitations() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM invitations WHERE id IN (
        SELECT id FROM invitations i
        WHERE table_id = NEW.table_id
          AND (recipient_id = NEW.user_id OR (NEW.user_id IS NULL AND NOT invitation_stands(i)))
        FOR UPDATE SKIP LOCKED);
    RETURN NULL;
END
$$;


--
-- Name: spend_seat_holds(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.spend_seat_holds() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM seat_holds WHERE ctid IN (
        SELECT ctid FROM seat_holds
        WHERE person IN (OLD.user_id, NEW.user_id) AND table_id = NEW.table_id FOR UPDATE SKIP LOCKED);
    RETURN NULL;
END
$$;


--
-- Name: split_name(text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.split_name(name text) RETURNS text[]
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT string_to_array(regexp_replace(
        normalize(name, NFKD), '[ ._''-]+|[a-z][\u0300-\u036f]*(?=[A-Z])', '\&/', 'g'), '/')
$$;


--
-- Name: audit_log; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.audit_log (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    actor_id uuid,
    action text NOT NULL,
    input jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT public.dating_now() NOT NULL
);


--
-- Name: staff_action_json(public.audit_log); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.staff_action_json(a public.audit_log) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object('action', a.action, 'created_at', rfc3339(a.created_at))
$$;


--
-- Name: staff_for(public.reports); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.staff_for(r public.reports) RETURNS SETOF uuid
    LANGUAGE sql STABLE
    AS $$
    SELECT id FROM users WHERE role <> 'player' AND may_see_report(r, role = 'admin')
$$;


--
-- Name: staff_game_shown(public.tables); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.staff_game_shown(t public.tables) RETURNS SETOF json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_joined(as_table, json_build_object(
        'winner', t.winner, 'ended_at', rfc3339(t.ended_at),
        'ended_by_staff', t.abandoned AND was_ended_by_staff(t), 'voided', t.rated AND is_voided(t),
        'walked_out', ARRAY(SELECT user_json_of(user_id)
                            FROM (SELECT user_id FROM walkouts WHERE table_id = t.id
                                  UNION SELECT user_id FROM game_leavers WHERE table_id = t.id
                                  ORDER BY 1) AS gone)))
    FROM staff_table_shown(t) AS as_table
$$;


--
-- Name: staff_report_json(public.reports); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.staff_report_json(r public.reports) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN report_json(r) || jsonb_build_object(
        'reporter', user_json_of(r.reporter_id), 'evidence', r.evidence,
        'has_avatar', r.avatar IS NOT NULL,
        'group_size', (SELECT count(*) FROM reports_like(r)),
        'age_seconds', floor(extract(epoch FROM coalesce(r.closed_at, now()) - r.created_at)),
        'note', r.note, 'closed_by', user_json_of(r.closed_by), 'closed_at', rfc3339(r.closed_at));
END
$$;


--
-- Name: staff_sanction_json(public.sanctions); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.staff_sanction_json(s public.sanctions) RETURNS jsonb
    LANGUAGE sql STABLE
    AS $$
    SELECT sanction_json(s) || jsonb_build_object(
        'user', user_json_of(s.user_id), 'created_by', user_json_of(s.created_by),
        'report', s.report_id)
$$;


--
-- Name: staff_table_shown(public.tables); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.staff_table_shown(t public.tables) RETURNS SETOF json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_joined(outline, json_build_object('rated', t.rated)) FROM table_outline_shown(t) AS outline
$$;


--
-- Name: staff_user_json(public.users); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.staff_user_json(u public.users) RETURNS json
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN (SELECT * FROM staff_user_shown(u));
END
$$;


--
-- Name: staff_user_shown(public.users); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.staff_user_shown(u public.users) RETURNS SETOF json
    LANGUAGE sql STABLE
    AS $$
    SELECT CASE WHEN u.kind = 'bot'
                THEN json_joined(shown, json_build_object('bot', true, 'owner', user_json_of(u.owner_id)))
                ELSE shown END
    FROM (SELECT json_build_object(
              'id', u.id, 'username', u.username, 'guest', u.kind = 'guest', 'role', u.role,
              'created_at', rfc3339(u.created_at),
              'last_seen_at', (SELECT rfc3339(max(refreshed_at)) FROM sessions WHERE user_id = u.id),
              'muted', count(*) FILTER (WHERE kind = 'mute') > 0, 'banned', count(*) FILTER (WHERE kind = 'ban') > 0,
              'open_reports', (SELECT count(*) FROM reports WHERE user_id = u.id AND status = 'open')) AS shown
          FROM active_sanctions WHERE user_id = u.id) AS once
$$;


--
-- Name: ratings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ratings (
    user_id uuid NOT NULL,
    mu double precision NOT NULL,
    sigma double precision NOT NULL,
    rating integer NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL,
    banned_until timestamp with time zone
);


--
-- Name: standing_json(public.ratings, bigint); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.standing_json(r public.ratings, rank bigint) RETURNS json
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (SELECT json_build_object('rank', rank, 'user', user_json(u), 'rating', r.rating,
                                     'mu', r.mu, 'sigma', r.sigma, 'games', r.games, 'wins', r.wins)
            FROM users u WHERE id = r.user_id);
END
$$;


--
-- Name: standing_json_of(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.standing_json_of(person uuid) RETURNS json
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (SELECT standing_json(r, (SELECT 1 + coalesce(sum(players), 0) FROM rating_counts
                                     WHERE rating > r.rating))
            FROM ratings r WHERE user_id = person);
END
$$;


--
-- Name: start_club_season(uuid, uuid, integer); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.start_club_season(club uuid, organiser uuid, wanted integer) RETURNS json
    LANGUAGE sql
    AS $$
    SELECT lock_club_as_organiser(club, organiser);
    SELECT refuse('season_not_found', format('number: the next season is %s', max(number) + 1))
    FROM club_seasons WHERE club_id = club HAVING wanted > max(number) + 1;
    SELECT require_room(wanted - 1, 1000, 'club_list_full', 'number: the club has had %s seasons');
    INSERT INTO club_seasons (club_id, number) VALUES (club, wanted) ON CONFLICT DO NOTHING;
    SELECT club_season_json(s) FROM club_seasons s WHERE club_id = club AND number = wanted;
$$;


--
-- Name: status_json(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.status_json() RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object(
        'announcement', (SELECT json_build_object('id', id, 'text', text, 'until', rfc3339(ends_at),
                                                  'created_at', rfc3339(created_at))
                         FROM announcement WHERE ends_at IS NULL OR ends_at > now()),
        'new_games_stopped', EXISTS (SELECT FROM maintenance))
$$;


--
-- Name: stop_organising_club_tournaments(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.stop_organising_club_tournaments(club uuid, person uuid) RETURNS void
    LANGUAGE sql
    AS $$
    DELETE FROM tournament_organisers o USING tournaments t
    WHERE user_id = person AND t.id = o.tournament_id AND t.club_id = club
$$;


--
-- Name: store_particulars(uuid, integer, text, timestamp with time zone, json); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.store_particulars(of_table uuid, new_seq integer, new_phase text, ended timestamp with time zone, particulars json) RETURNS text
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF particulars -> 'hurried_turn' IS NOT NULL THEN
        INSERT INTO hurried_turns (table_id, turn)
        VALUES (of_table, (particulars ->> 'hurried_turn')::integer);
    END IF;
    IF particulars -> 'duplicate_hand' IS NOT NULL THEN
        INSERT INTO pending_hands (table_id, hand)
        VALUES (of_table, (particulars ->> 'duplicate_hand')::smallint);
    END IF;
    IF ended IS NOT NULL THEN
        INSERT INTO pending_folds (table_id, seq, to_count)
        VALUES (of_table, new_seq, (particulars ->> 'ends_table')::boolean IS TRUE);
    END IF;
    IF particulars -> 'seats' IS NOT NULL THEN
        INSERT INTO table_seats (table_id, seat, user_id, open, traits, finished_at, invited)
        SELECT of_table, s.seat, (SELECT id FROM users WHERE id = s.player), ended IS NULL, s.traits,
               CASE WHEN new_phase = 'finished' THEN ended END, s.invited
        FROM json_to_recordset(particulars -> 'seats')
             AS s(seat smallint, player uuid, traits smallint, invited boolean)
        ON CONFLICT (table_id, seat) DO UPDATE
        SET user_id = excluded.user_id, open = excluded.open, traits = excluded.traits,
            finished_at = excluded.finished_at, invited = excluded.invited;
    END IF;
    RETURN NULL;
END
$$;


--
-- Name: store_seq(uuid, integer); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.store_seq(of_table uuid, new_seq integer) RETURNS text
    LANGUAGE sql
    AS $$
    UPDATE tables SET seq = new_seq WHERE id = of_table AND seq < new_seq RETURNING NULL::text
$$;


--
-- Name: subscribe_to_push(uuid, text, text, text, bytea, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.subscribe_to_push(login uuid, by_service text, to_address text, its_origin text, its_keys bytea, our_site text) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    person uuid;
BEGIN
    -- The account before its login, as a deletion takes them.
    SELECT id INTO person FROM users WHERE id = (SELECT user_id FROM sessions WHERE id = login) FOR KEY SHARE;
    PERFORM FROM sessions WHERE id = login FOR NO KEY UPDATE;
    IF NOT FOUND THEN
        PERFORM refuse('session_ended', 'this login has just ended');
    END IF;
    PERFORM pg_advisory_xact_lock(hashtext('push address'), hashtext(to_address));
    DELETE FROM push_subscriptions
    WHERE (session_id = login OR (service, address) = (by_service, to_address))
      AND (session_id, service, address) <> (login, by_service, to_address);
    INSERT INTO push_subscriptions (session_id, user_id, service, address, origin, keys, site)
    VALUES (login, person, by_service, to_address, its_origin, its_keys, our_site)
    ON CONFLICT (session_id) DO UPDATE SET keys = its_keys, site = our_site, registered_at = now();
END
$$;


--
-- Name: seeks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.seeks (
    user_id uuid NOT NULL,
    variant text,
    partner_id uuid,
    since timestamp with time zone DEFAULT now() NOT NULL,
    let_down boolean DEFAULT false NOT NULL,
    avoids uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    called_off_at timestamp with time zone,
    absent_since timestamp with time zone,
    table_id uuid,
    settled boolean DEFAULT false NOT NULL,
    CONSTRAINT seeks_variant_check CHECK ((variant = ANY (ARRAY['lliure'::text, 'obligada'::text])))
);


--
-- Name: table_of_seek(public.seeks); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.table_of_seek(s public.seeks) RETURNS uuid
    LANGUAGE sql STABLE
    AS $$
    SELECT table_id FROM seats_at(s.table_id) JOIN tables ON id = table_id
    WHERE user_id = s.user_id AND (open OR NOT (rated OR s.settled))
$$;


--
-- Name: table_outline_shown(public.tables); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.table_outline_shown(t public.tables) RETURNS SETOF json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object(
        'id', t.id, 'phase', t.phase, 'visibility', t.visibility, 'quick', t.quick,
        'rules', t.rules, 'bot_level', t.bot_level, 'hints', t.hints, 'chat', t.chat,
        'players', (SELECT * FROM players_shown(t.id)), 'score', t.score, 'club', t.club_id,
        'created_at', rfc3339(t.created_at))
$$;


--
-- Name: table_shown(public.tables, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.table_shown(t public.tables, viewer uuid) RETURNS SETOF json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_joined(outline, json_build_object(
        'code', t.code, 'you', (SELECT seat FROM seats_at(t.id) WHERE user_id = viewer LIMIT 1),
        'duplicate', CASE WHEN t.bot_edition > 0 THEN duplicate_origin_json(t) END))
    FROM table_outline_shown(t) AS outline
$$;


--
-- Name: table_summary_json(public.tables, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.table_summary_json(t public.tables, viewer uuid) RETURNS json
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN (SELECT * FROM table_shown(t, viewer));
END
$$;


--
-- Name: tables_to_give(text, integer, integer); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.tables_to_give(giver text, slack integer, most integer) RETURNS TABLE(table_id uuid, heir uuid)
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
    newcomers uuid[] := ARRAY(
        SELECT run FROM nodes
        WHERE name <> giver AND protocol >= 2 AND reach = 2 AND renewed_at > now() - interval '1 second'
          AND joined_at BETWEEN now() - interval '5 minutes' AND now() - interval '3 seconds');
BEGIN
    IF newcomers = '{}' THEN
        RETURN;
    END IF;
    RETURN QUERY
    WITH running AS (SELECT id, owner FROM tables WHERE ended_at IS NULL AND wake_at = 'epoch'),
         held AS (SELECT n.run, n.name, count(r.id) AS tables
                  FROM nodes n LEFT JOIN running r ON r.owner = n.name GROUP BY n.run, n.name),
         surplus AS (SELECT run, name, tables - round(avg(tables) OVER ())::bigint AS tables FROM held),
         places AS (SELECT run, row_number() OVER (ORDER BY place::float8 / -tables, run) AS turn
                    FROM surplus, generate_series(1, -tables) AS place WHERE run = ANY (newcomers)),
         gifts AS (SELECT id, row_number() OVER (ORDER BY id) AS turn FROM running WHERE owner = giver)
    SELECT g.id, p.run FROM gifts g JOIN places p USING (turn), surplus me
    WHERE me.name = giver AND me.tables > slack AND turn <= least(me.tables, most);
END
$$;


--
-- Name: take_clubs_turn(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.take_clubs_turn(person uuid) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT pg_advisory_xact_lock(hashtext('botifarra clubs'), hashtext(person::text))
$$;


--
-- Name: take_over_club_tournaments(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.take_over_club_tournaments(club uuid, person uuid) RETURNS void
    LANGUAGE sql
    AS $$
    INSERT INTO tournament_organisers
    SELECT id, person, version FROM tournaments t
    WHERE club_id = club AND NOT EXISTS (SELECT FROM tournament_organisers WHERE tournament_id = t.id)
    ON CONFLICT DO NOTHING
$$;


--
-- Name: take_social_turn(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.take_social_turn(person uuid) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT pg_advisory_xact_lock(uuid_hash_extended(person, 0))
$$;


--
-- Name: taken_seat_of(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.taken_seat_of(at_table uuid, person uuid) RETURNS smallint
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN (SELECT seat FROM seats_at(at_table) WHERE user_id = person AND NOT invited);
END
$$;


--
-- Name: progress; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.progress (
    user_id uuid NOT NULL,
    month date NOT NULL,
    variant text NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL,
    draws integer NOT NULL,
    hands integer NOT NULL,
    points integer NOT NULL,
    scored integer NOT NULL,
    conceded integer NOT NULL,
    declared integer NOT NULL,
    declared_won integer NOT NULL,
    doubled integer NOT NULL,
    doubled_won integer NOT NULL,
    rating integer
);


--
-- Name: tally_json(public.progress[]); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.tally_json(parts public.progress[]) RETURNS json
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (
        SELECT json_build_object(
            'games', coalesce(sum(games), 0), 'wins', coalesce(sum(wins), 0),
            'draws', coalesce(sum(draws), 0), 'hands', coalesce(sum(hands), 0),
            'points_per_hand', round(sum(points)::numeric / nullif(sum(hands), 0), 2)::float8,
            'scored', coalesce(sum(scored), 0), 'conceded', coalesce(sum(conceded), 0),
            'declared', json_build_object('hands', coalesce(sum(declared), 0),
                                          'won', coalesce(sum(declared_won), 0)),
            'doubled', json_build_object('hands', coalesce(sum(doubled), 0),
                                         'won', coalesce(sum(doubled_won), 0)))
        FROM unnest(parts));
END
$$;


--
-- Name: took_part(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.took_part(game uuid, person uuid) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT person IN (SELECT user_id FROM game_players WHERE table_id = game) IS TRUE
$$;


--
-- Name: tournament_shown(public.tournaments, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.tournament_shown(t public.tournaments, viewer uuid) RETURNS SETOF json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_joined(('{"starts_at": null}' || t.settings || t.progress)::json, json_build_object(
        'id', t.id, 'club', t.club_id, 'status', t.status, 'version', t.version, 'revision', t.revision,
        'rounds_paired', t.rounds_paired, 'next_round_at', rfc3339(t.next_round_at),
        'created_at', rfc3339(t.created_at), 'now', (SELECT rfc3339(now())),
        'clock', CASE WHEN round_seconds_left(t) IS NOT NULL THEN json_build_object(
            'running', t.clock_ends_at IS NOT NULL, 'ends_at', rfc3339(t.clock_ends_at),
            'seconds_left', round_seconds_left(t)) END,
        'organisers', ARRAY(SELECT (SELECT * FROM user_shown(user_id)) FROM tournament_organisers
                            WHERE tournament_id = t.id ORDER BY since_version),
        'you', CASE WHEN viewer IS NULL THEN '{"organiser": false, "pair": null, "invitations": []}'
                    ELSE (SELECT * FROM part_shown(t, viewer)) END))
$$;


--
-- Name: tournaments_of(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.tournaments_of(person uuid) RETURNS SETOF uuid
    LANGUAGE sql STABLE
    AS $$
    SELECT tournament_id FROM tournament_organisers WHERE user_id = person
    UNION SELECT tournament_id FROM tournament_players WHERE user_id = person
$$;


--
-- Name: trigram_query(bytea); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.trigram_query(part bytea) RETURNS tsquery
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT string_agg(encode(substr(part, n, 3), 'hex')
                      || CASE WHEN length(part) < 3 THEN ':*' ELSE '' END, ' & ')::tsquery
    FROM generate_series(1, greatest(1, length(part) - 2)) AS n WHERE part <> ''
$$;


--
-- Name: trim_consents(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.trim_consents(person uuid) RETURNS void
    LANGUAGE sql
    AS $$
    DELETE FROM consents WHERE id IN (
        SELECT id FROM (SELECT id, row_number() OVER (PARTITION BY kind ORDER BY created_at DESC) AS age
                        FROM consents WHERE user_id = person) AS ranked
        WHERE age > 100)
$$;


--
-- Name: trusted_now(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.trusted_now() RETURNS timestamp with time zone
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN (SELECT least(now(), reading + clock_tolerance()) FROM trusted_clock);
END
$$;


--
-- Name: twin_key(text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.twin_key(skeleton text) RETURNS text
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT replace(replace(translate(skeleton, 'i10', 'llo'), 'rn', 'm'), 'vv', 'w')
$$;


--
-- Name: unread_count(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.unread_count(person uuid, of_chat uuid) RETURNS bigint
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN (SELECT count(*) FROM unread_seqs(person, of_chat));
END
$$;


--
-- Name: unread_seqs(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.unread_seqs(person uuid, of_chat uuid) RETURNS SETOF bigint
    LANGUAGE sql STABLE
    AS $$
    SELECT seq FROM messages
    WHERE chat_id = of_chat
      AND seq > (SELECT * FROM read_seq_shown(person, of_chat))
      AND sender_id <> person AND sender_id NOT IN (SELECT * FROM blocked_with(person))
    ORDER BY seq
    LIMIT 1000
$$;


--
-- Name: unseat_stranded_bots(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.unseat_stranded_bots() RETURNS boolean
    LANGUAGE plpgsql
    AS $$
DECLARE
    stranded CONSTANT uuid[] := ARRAY(
        SELECT id FROM tables t
        WHERE ended_at IS NULL AND phase = 'waiting' AND id NOT IN (SELECT table_id FROM ladder_games)
          AND (SELECT bool_or(kind = 'bot') AND (bool_and(kind = 'bot') OR t.created_at < now() - interval '1 day')
               FROM table_seats JOIN users u ON u.id = user_id WHERE table_id = t.id AND NOT invited)
        ORDER BY id LIMIT 100 FOR NO KEY UPDATE SKIP LOCKED);
BEGIN
    -- As reassign_seats() does.
    UPDATE tables SET epoch = epoch + 1, wake_at = 'epoch' WHERE id = ANY (stranded);
    UPDATE table_seats SET user_id = NULL WHERE table_id = ANY (stranded) AND is_bot(user_id);
    RETURN FOUND;
END
$$;


--
-- Name: user_json(public.users); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.user_json(u public.users) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT CASE WHEN u.kind = 'bot' THEN json_build_object('id', u.id, 'username', u.username, 'bot', true)
                WHEN u.id IS NOT NULL THEN json_build_object('id', u.id, 'username', u.username) END
$$;


--
-- Name: user_json_of(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.user_json_of(person uuid) RETURNS json
    LANGUAGE plpgsql STABLE STRICT
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN (SELECT * FROM user_shown(person));
END
$$;


--
-- Name: user_shown(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.user_shown(person uuid) RETURNS SETOF json
    LANGUAGE sql STABLE
    AS $$
    SELECT user_json(u) FROM users u WHERE id = person
$$;


--
-- Name: wants_push(uuid, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.wants_push(person uuid, kind text) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT (push_kinds_of(person)->kind)::boolean
$$;


--
-- Name: was_ended_by_staff(public.tables); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.was_ended_by_staff(t public.tables) RETURNS boolean
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
    RETURN t.abandoned AND EXISTS (SELECT FROM game_rulings WHERE table_id = t.id AND ended);
END
$$;


--
-- Name: with_bot_fields(public.users, json, jsonb); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.with_bot_fields(u public.users, object json, fields jsonb) RETURNS json
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT CASE WHEN u.kind = 'bot' THEN (object::jsonb || fields)::json ELSE object END
$$;


--
-- Name: withdraw_blocked_club_invitations(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.withdraw_blocked_club_invitations() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM club_people
    WHERE (user_id, invited_by) IN ((NEW.user_id, NEW.blocked_id), (NEW.blocked_id, NEW.user_id));
    RETURN NULL;
END
$$;


--
-- Name: without_names(text, text[]); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.without_names(words text, patterns text[]) RETURNS text
    LANGUAGE plpgsql IMMUTABLE STRICT
    AS $$
DECLARE
    pattern text;
BEGIN
    FOREACH pattern IN ARRAY patterns LOOP
        words := regexp_replace(words, pattern, '[…]', 'gi');
    END LOOP;
    RETURN words;
END
$$;


--
-- Name: account_codes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.account_codes (
    hash bytea NOT NULL,
    user_id uuid NOT NULL,
    purpose text NOT NULL,
    email text COLLATE pg_catalog."C",
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone,
    CONSTRAINT account_codes_purpose_check CHECK ((purpose = ANY (ARRAY['verify_email'::text, 'reset_password'::text, 'recovery'::text])))
);


--
-- Name: active_sanctions; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.active_sanctions AS
 SELECT sanctions.id,
    sanctions.user_id,
    sanctions.kind,
    sanctions.reason,
    sanctions.created_by,
    sanctions.created_at,
    sanctions.ends_at,
    sanctions.lifted_at,
    sanctions.report_id
   FROM public.sanctions
  WHERE ((sanctions.lifted_at IS NULL) AND ((sanctions.ends_at IS NULL) OR (sanctions.ends_at > now())));


--
-- Name: activity_days; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.activity_days (
    since timestamp with time zone NOT NULL,
    before timestamp with time zone NOT NULL,
    counts json NOT NULL,
    counted_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: announcement; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.announcement (
    only_row boolean DEFAULT true NOT NULL,
    id uuid NOT NULL,
    text text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    ends_at timestamp with time zone,
    CONSTRAINT announcement_only_row_check CHECK (only_row)
);


--
-- Name: archives; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.archives (
    table_id uuid NOT NULL,
    seq integer NOT NULL,
    folded bytea NOT NULL
);


--
-- Name: avatars; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.avatars (
    user_id uuid NOT NULL,
    webp bytea NOT NULL,
    version text GENERATED ALWAYS AS ("left"(encode(sha256(webp), 'hex'::text), 24)) STORED NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY public.avatars ALTER COLUMN webp SET STORAGE EXTERNAL;


--
-- Name: ladder_standings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ladder_standings (
    user_id uuid NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL
);


--
-- Name: bot_ladder; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.bot_ladder AS
 SELECT ladder_standings.user_id,
    ladder_standings.games,
    ladder_standings.wins
   FROM public.ladder_standings
  WHERE (NOT (ladder_standings.user_id IN ( SELECT unnest((active_sanctions.user_id || ARRAY( SELECT bots_of.bots_of
                   FROM public.bots_of(active_sanctions.user_id) bots_of(bots_of)))) AS unnest
           FROM public.active_sanctions
          WHERE (active_sanctions.kind = 'ban'::text))));


--
-- Name: botifarra_objects; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.botifarra_objects (
    kind text NOT NULL,
    name text NOT NULL
);


--
-- Name: bus_secret; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.bus_secret (
    secret text NOT NULL
);


--
-- Name: challenge_attempts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.challenge_attempts (
    challenge_id uuid NOT NULL,
    user_id uuid NOT NULL,
    table_id uuid NOT NULL,
    began_at timestamp with time zone DEFAULT now() NOT NULL,
    finished_at timestamp with time zone,
    gain smallint
);


--
-- Name: client_settings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.client_settings (
    user_id uuid NOT NULL,
    settings json NOT NULL
);


--
-- Name: club_people; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.club_people (
    club_id uuid NOT NULL,
    user_id uuid NOT NULL,
    status text NOT NULL,
    invited_by uuid,
    since timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT club_people_status_check CHECK ((status = ANY (ARRAY['organiser'::text, 'member'::text, 'requested'::text, 'invited'::text, 'barred'::text])))
);


--
-- Name: club_members; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.club_members AS
 SELECT club_people.club_id,
    club_people.user_id,
    club_people.status,
    club_people.since
   FROM public.club_people
  WHERE (club_people.status = ANY (ARRAY['organiser'::text, 'member'::text]));


--
-- Name: club_pictures; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.club_pictures (
    club_id uuid NOT NULL,
    webp bytea NOT NULL,
    version text GENERATED ALWAYS AS ("left"(encode(sha256(webp), 'hex'::text), 24)) STORED NOT NULL,
    set_by uuid,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY public.club_pictures ALTER COLUMN webp SET STORAGE EXTERNAL;


--
-- Name: daily_challenges; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.daily_challenges (
    day date NOT NULL,
    tricks json NOT NULL
);


--
-- Name: daily_runs; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.daily_runs AS
 SELECT days.user_id,
    max(days.day) AS last_day,
    (count(*))::integer AS length
   FROM ( SELECT daily_results.user_id,
            daily_results.day,
            (daily_results.day - (row_number() OVER (PARTITION BY daily_results.user_id ORDER BY daily_results.day))::integer) AS run
           FROM public.daily_results
          WHERE (daily_results.on_time AND (daily_results.day <= ( SELECT public.daily_latest_day() AS daily_latest_day)))) days
  GROUP BY days.user_id, days.run;


--
-- Name: daily_score_counts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.daily_score_counts (
    day date NOT NULL,
    score smallint NOT NULL,
    on_time boolean NOT NULL,
    ranked boolean NOT NULL,
    players integer NOT NULL
);


--
-- Name: daily_secret; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.daily_secret (
    only_row boolean DEFAULT true NOT NULL,
    secret bytea NOT NULL,
    CONSTRAINT daily_secret_only_row_check CHECK (only_row),
    CONSTRAINT daily_secret_secret_check CHECK ((length(secret) = 32))
);


--
-- Name: daily_streak_counts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.daily_streak_counts (
    last_day date NOT NULL,
    streak integer NOT NULL,
    players integer NOT NULL
);


--
-- Name: daily_streaks_from_results; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.daily_streaks_from_results AS
 SELECT daily_runs.user_id,
    max(daily_runs.last_day) AS last_day,
    (array_agg(daily_runs.length ORDER BY daily_runs.last_day DESC))[1] AS streak,
    max(daily_runs.length) AS best_streak
   FROM public.daily_runs
  GROUP BY daily_runs.user_id;


--
-- Name: duplicate_choice_counts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.duplicate_choice_counts (
    day date NOT NULL,
    hand smallint NOT NULL,
    kind text NOT NULL,
    action text NOT NULL,
    players integer NOT NULL,
    gains bigint NOT NULL,
    CONSTRAINT duplicate_choice_counts_kind_check CHECK ((kind = ANY (ARRAY['call'::text, 'trump'::text, 'lead'::text])))
)
WITH (fillfactor='70');


--
-- Name: duplicate_gain_counts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.duplicate_gain_counts (
    day date NOT NULL,
    hand smallint NOT NULL,
    gain smallint NOT NULL,
    players integer NOT NULL
)
WITH (fillfactor='70');


--
-- Name: duplicate_networks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.duplicate_networks (
    day date NOT NULL,
    network bytea NOT NULL,
    opened_at timestamp with time zone DEFAULT now() NOT NULL,
    table_id uuid NOT NULL
);


--
-- Name: duplicate_pars; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.duplicate_pars (
    day date NOT NULL,
    hand smallint NOT NULL,
    par numeric(4,1) NOT NULL,
    line bytea NOT NULL
);


--
-- Name: duplicate_rounds; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.duplicate_rounds (
    tournament_id uuid NOT NULL,
    round integer NOT NULL,
    embargo_id uuid NOT NULL,
    seed bytea NOT NULL,
    rules jsonb NOT NULL,
    forfeited_top integer DEFAULT 0 NOT NULL
);


--
-- Name: pending_hands; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.pending_hands (
    table_id uuid NOT NULL,
    hand smallint NOT NULL,
    scored_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: duplicate_scored_hands; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.duplicate_scored_hands AS
 SELECT duplicate_hands.table_id,
    duplicate_hands.hand,
    duplicate_hands.scored_at
   FROM public.duplicate_hands
UNION ALL
 SELECT pending_hands.table_id,
    pending_hands.hand,
    pending_hands.scored_at
   FROM public.pending_hands;


--
-- Name: duplicate_standing_counts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.duplicate_standing_counts (
    period text NOT NULL,
    first_day date NOT NULL,
    score smallint NOT NULL,
    players integer NOT NULL
)
WITH (fillfactor='70');


--
-- Name: embargoes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.embargoes (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    ends_at timestamp with time zone DEFAULT 'infinity'::timestamp with time zone NOT NULL,
    binds_players boolean DEFAULT false NOT NULL
);


--
-- Name: filtered_words; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.filtered_words (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    word text NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    is_prefix boolean NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: game_leavers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.game_leavers (
    user_id uuid NOT NULL,
    table_id uuid NOT NULL,
    seat smallint
);


--
-- Name: game_players; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.game_players AS
 SELECT table_seats.table_id,
    table_seats.user_id
   FROM public.table_seats
  WHERE (table_seats.user_id IS NOT NULL)
UNION ALL
 SELECT game_leavers.table_id,
    game_leavers.user_id
   FROM public.game_leavers;


--
-- Name: game_rulings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.game_rulings (
    table_id uuid NOT NULL,
    ended boolean DEFAULT false NOT NULL,
    voided boolean DEFAULT false NOT NULL,
    heeded boolean DEFAULT false NOT NULL
);


--
-- Name: seat_holds; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.seat_holds (
    person uuid NOT NULL,
    table_id uuid NOT NULL,
    ends_at timestamp with time zone NOT NULL
);


--
-- Name: held_seats; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.held_seats AS
 SELECT seat_holds.person,
    seat_holds.table_id
   FROM public.seat_holds
  WHERE ((seat_holds.ends_at >= now()) AND (seat_holds.ends_at <= (now() + '00:01:00'::interval)))
UNION ALL
 SELECT table_seats.user_id AS person,
    table_seats.table_id
   FROM public.table_seats
  WHERE (table_seats.open AND (table_seats.user_id IS NOT NULL) AND (NOT table_seats.invited));


--
-- Name: hurried_turns; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.hurried_turns (
    table_id uuid NOT NULL,
    turn integer NOT NULL
);


--
-- Name: idempotency_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.idempotency_keys (
    user_id uuid NOT NULL,
    key text NOT NULL,
    fingerprint bytea NOT NULL,
    created_id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT public.dating_now() NOT NULL
);


--
-- Name: journal; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.journal (
    table_id uuid NOT NULL,
    seq integer NOT NULL,
    entry bytea NOT NULL
);


--
-- Name: journal_beats; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.journal_beats (
    node text NOT NULL,
    seen_at timestamp with time zone NOT NULL
);


--
-- Name: ladder_games; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ladder_games (
    table_id uuid NOT NULL,
    user_id uuid NOT NULL,
    won boolean,
    ended_at timestamp with time zone
);


--
-- Name: lineage_key; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.lineage_key (
    only_row boolean DEFAULT true NOT NULL,
    secret bytea NOT NULL,
    CONSTRAINT lineage_key_only_row_check CHECK (only_row),
    CONSTRAINT lineage_key_secret_check CHECK ((length(secret) = 32))
);


--
-- Name: outbox; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.outbox (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    user_id uuid NOT NULL,
    topic text NOT NULL,
    recipient text NOT NULL COLLATE pg_catalog."C",
    subject text NOT NULL,
    body text,
    attempts integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    next_attempt_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    sent_at timestamp with time zone,
    kind text DEFAULT 'mail'::text NOT NULL,
    destination text
);


--
-- Name: mail_outbox; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.mail_outbox AS
 SELECT outbox.id,
    outbox.user_id,
    outbox.topic AS kind,
    outbox.recipient,
    outbox.subject,
    outbox.body,
    outbox.attempts,
    outbox.created_at,
    outbox.next_attempt_at,
    outbox.expires_at,
    outbox.sent_at
   FROM public.outbox
  WHERE (outbox.kind = 'mail'::text);


--
-- Name: mail_recipients; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.mail_recipients (
    hash bytea NOT NULL,
    sent_at timestamp with time zone[] NOT NULL
);


--
-- Name: maintenance; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.maintenance (
    only_row boolean DEFAULT true NOT NULL,
    since timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT maintenance_only_row_check CHECK (only_row)
);


--
-- Name: meetings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.meetings (
    table_id uuid NOT NULL,
    foursome uuid NOT NULL,
    ended_at timestamp with time zone NOT NULL,
    too_often boolean NOT NULL
);


--
-- Name: offline_uploads; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.offline_uploads (
    user_id uuid NOT NULL,
    fingerprint bytea NOT NULL,
    game_id uuid NOT NULL
);


--
-- Name: pair_games; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.pair_games (
    table_id uuid NOT NULL,
    team smallint NOT NULL,
    low_id uuid NOT NULL,
    high_id uuid NOT NULL,
    rating_change smallint,
    sigma_change double precision,
    wins smallint DEFAULT 0 NOT NULL
);


--
-- Name: pair_rating_counts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.pair_rating_counts (
    rating integer NOT NULL,
    players integer NOT NULL
);


--
-- Name: partnerships; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.partnerships (
    low_id uuid NOT NULL,
    high_id uuid NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL,
    CONSTRAINT partnerships_check CHECK ((low_id < high_id))
);


--
-- Name: password_guesses; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.password_guesses (
    subject bytea NOT NULL,
    forgotten_at timestamp with time zone NOT NULL
);


--
-- Name: password_reset_requests; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.password_reset_requests (
    email text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: pending_folds; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.pending_folds (
    table_id uuid NOT NULL,
    seq integer NOT NULL,
    to_count boolean NOT NULL,
    due_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: push_secret; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.push_secret (
    only_row boolean DEFAULT true NOT NULL,
    secret bytea NOT NULL,
    CONSTRAINT push_secret_only_row_check CHECK (only_row),
    CONSTRAINT push_secret_secret_check CHECK ((length(secret) = 32))
);


--
-- Name: push_settings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.push_settings (
    user_id uuid NOT NULL,
    kinds jsonb NOT NULL,
    daily_hour integer NOT NULL,
    zone text NOT NULL,
    remind_at timestamp with time zone
);


--
-- Name: push_subscriptions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.push_subscriptions (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    session_id uuid NOT NULL,
    user_id uuid NOT NULL,
    service text NOT NULL,
    address text NOT NULL COLLATE pg_catalog."C",
    origin text,
    keys bytea,
    site text,
    registered_at timestamp with time zone DEFAULT now() NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    paused_until timestamp with time zone,
    CONSTRAINT push_subscriptions_service_check CHECK ((service = ANY (ARRAY['web'::text, 'apns'::text, 'fcm'::text])))
);


--
-- Name: rating_counts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rating_counts (
    rating integer NOT NULL,
    players integer NOT NULL
);


--
-- Name: rating_board_counts; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.rating_board_counts AS
 SELECT 'players'::text AS board,
    rating_counts.rating,
    rating_counts.players
   FROM public.rating_counts
UNION ALL
 SELECT 'pairs'::text AS board,
    pair_rating_counts.rating,
    pair_rating_counts.players
   FROM public.pair_rating_counts;


--
-- Name: rating_boards; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.rating_boards AS
 SELECT 'players'::text AS board,
    r.user_id AS id,
    r.rating,
    r.*::public.ratings AS player,
    NULL::public.pair_ratings AS pair,
    r.banned_until
   FROM public.ratings r
UNION ALL
 SELECT 'pairs'::text AS board,
    r.id,
    r.rating,
    NULL::public.ratings AS player,
    r.*::public.pair_ratings AS pair,
    r.banned_until
   FROM public.pair_ratings r;


--
-- Name: read_marks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.read_marks (
    user_id uuid NOT NULL,
    chat_id uuid NOT NULL,
    seq bigint NOT NULL
);


--
-- Name: refresh_tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.refresh_tokens (
    hash bytea NOT NULL,
    session_id uuid NOT NULL,
    parent_hash bytea,
    superseded_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    sealed boolean DEFAULT false NOT NULL
);


--
-- Name: restored_tables; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.restored_tables (
    table_id uuid NOT NULL,
    seq integer NOT NULL
);


--
-- Name: reviews; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reviews (
    table_id uuid NOT NULL,
    hand smallint NOT NULL,
    asked_at timestamp with time zone DEFAULT now() NOT NULL,
    claimed_until timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    attempts_left smallint DEFAULT 3 NOT NULL,
    findings json,
    mistakes jsonb
);


--
-- Name: schema_functions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.schema_functions (
    only_row boolean DEFAULT true NOT NULL,
    version integer NOT NULL,
    checksum text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT schema_functions_only_row_check CHECK (only_row)
);


--
-- Name: schema_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.schema_migrations (
    version integer NOT NULL,
    name text NOT NULL,
    checksum text NOT NULL,
    older_can_use boolean NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: search_words; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.search_words (
    user_id uuid NOT NULL,
    key bytea NOT NULL,
    name_key bytea NOT NULL
);


--
-- Name: signing_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.signing_keys (
    generation integer NOT NULL,
    secret text NOT NULL,
    signs_from timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT signing_keys_secret_check CHECK ((length(secret) >= 32))
);


--
-- Name: spent_id_tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.spent_id_tokens (
    hash bytea NOT NULL,
    spent_at timestamp with time zone NOT NULL
);


--
-- Name: surplus_credits; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.surplus_credits (
    table_id uuid NOT NULL,
    seat smallint NOT NULL,
    kept_seat smallint NOT NULL,
    ended_at timestamp with time zone NOT NULL
);


--
-- Name: table_exits; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.table_exits (
    table_id uuid NOT NULL,
    user_id uuid NOT NULL,
    removed_by uuid
);


--
-- Name: tournament_games; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tournament_games (
    table_id uuid NOT NULL,
    tournament_id uuid NOT NULL,
    match_id uuid,
    number integer NOT NULL,
    state text DEFAULT 'open'::text NOT NULL,
    score integer[] DEFAULT '{0,0}'::integer[] NOT NULL,
    defaulters integer DEFAULT 0 NOT NULL,
    is_news boolean DEFAULT false NOT NULL,
    deals jsonb,
    CONSTRAINT tournament_games_state_check CHECK ((state = ANY (ARRAY['open'::text, 'ended'::text, 'void'::text])))
);


--
-- Name: tournament_log; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tournament_log (
    tournament_id uuid NOT NULL,
    version integer NOT NULL,
    actor_id uuid,
    subject_id uuid,
    action text NOT NULL,
    details jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: tournament_matches; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tournament_matches (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    tournament_id uuid NOT NULL,
    round integer NOT NULL,
    table_number integer,
    first_pair integer NOT NULL,
    second_pair integer,
    slot integer NOT NULL,
    outcome text NOT NULL,
    score integer[] DEFAULT '{0,0}'::integer[] NOT NULL,
    games integer[] DEFAULT '{0,0}'::integer[] NOT NULL,
    starts_at timestamp with time zone,
    secret uuid DEFAULT gen_random_uuid() NOT NULL,
    reported jsonb,
    revision integer DEFAULT 0 NOT NULL,
    matchpoints integer[] DEFAULT '{0,0,0,0}'::integer[] NOT NULL,
    packed bytea GENERATED ALWAYS AS ((((((((((((((((int4send(round) || int4send(COALESCE(table_number, '-1'::integer))) || int4send(first_pair)) || int4send(COALESCE(second_pair, 0))) || uuid_send(id)) || int4send(slot)) || int4send((array_position('{pending,played,bye,first,second,both}'::text[], outcome) - 1))) || int4send(score[1])) || int4send(score[2])) || int4send(games[1])) || int4send(games[2])) || int4send(matchpoints[1])) || int4send(matchpoints[2])) || int4send(matchpoints[3])) || int4send(matchpoints[4])) || int4send(revision))) STORED NOT NULL,
    CONSTRAINT tournament_matches_outcome_check CHECK ((outcome = ANY (ARRAY['pending'::text, 'played'::text, 'bye'::text, 'first'::text, 'second'::text, 'both'::text])))
);


--
-- Name: tournament_organisers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tournament_organisers (
    tournament_id uuid NOT NULL,
    user_id uuid NOT NULL,
    since_version integer NOT NULL
);


--
-- Name: tournament_pairs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tournament_pairs (
    id uuid NOT NULL,
    tournament_id uuid NOT NULL,
    number integer NOT NULL,
    name text,
    entered_version integer,
    seed integer NOT NULL,
    group_number integer NOT NULL,
    joins_at integer DEFAULT 0 NOT NULL,
    leaves_at integer DEFAULT 0 NOT NULL,
    sits_out integer DEFAULT 0 NOT NULL,
    revision integer DEFAULT 0 NOT NULL,
    packed bytea GENERATED ALWAYS AS (((((((((int4send(COALESCE(entered_version, '-1'::integer)) || int4send(number)) || uuid_send(id)) || int4send(seed)) || int4send(group_number)) || int4send(joins_at)) || int4send(leaves_at)) || int4send(sits_out)) || int4send(revision))) STORED NOT NULL
);


--
-- Name: tournament_penalties; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tournament_penalties (
    id uuid NOT NULL,
    tournament_id uuid NOT NULL,
    pair integer NOT NULL,
    points integer NOT NULL,
    half_wins integer NOT NULL,
    match_points integer NOT NULL,
    reason text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: tournament_players; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tournament_players (
    pair_id uuid NOT NULL,
    place smallint NOT NULL,
    tournament_id uuid NOT NULL,
    name text,
    user_id uuid,
    accepted boolean NOT NULL,
    packed bytea GENERATED ALWAYS AS ((((uuid_send(pair_id) || int4send((place)::integer)) || boolsend(accepted)) || uuid_send(COALESCE(user_id, '00000000-0000-0000-0000-000000000000'::uuid)))) STORED NOT NULL
);


--
-- Name: trusted_clock; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.trusted_clock (
    only_row boolean DEFAULT true NOT NULL,
    reading timestamp with time zone NOT NULL,
    claimed timestamp with time zone,
    doubted_for interval DEFAULT '00:00:00'::interval NOT NULL,
    CONSTRAINT trusted_clock_only_row_check CHECK (only_row)
);


--
-- Name: walkouts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.walkouts (
    user_id uuid NOT NULL,
    table_id uuid NOT NULL,
    rating_change smallint,
    sigma_change double precision,
    ended_at timestamp with time zone NOT NULL,
    traits smallint NOT NULL,
    change_is_guessed boolean DEFAULT false NOT NULL
);


--
-- Data for Name: account_codes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.account_codes (hash, user_id, purpose, email, created_at, expires_at) FROM stdin;
\\xf636a6ca344e3c3b4c9efa060bb340e197e400c5b0e749570114a6c402c7c786	f50a0df2-7763-4b84-a178-76e99d20bf0d	recovery	\N	2027-01-02 15:43:31.965447+00	\N
\\xf08d9b568fb4a18fdd0e46a97eaa9aae6e633c962bbc34b85b68d34d29dacd70	02e89c9a-677a-469d-8d75-9f774d72e27a	recovery	\N	2027-01-02 15:43:32.009684+00	\N
\\x875d4f861b09046934ed713f359458e44d30f8ebcdf6e47a6c722bac19815500	5ca58813-9c71-4801-a6b4-a0cbc878444d	recovery	\N	2027-01-02 15:43:32.03814+00	\N
\\x1b851305913bff3f000370789ef102d78da2f989fb86294ddfaa94196ee885cd	adf1be4a-5a70-4c33-aa03-625563c816ce	verify_email	nuria@club.example	2027-01-02 15:43:32.184491+00	2127-01-03 15:43:32.184491+00
\\x661f77a770f70e86095dd976918ad63ca7a78226f49d3a8bf8cca2baccd03012	adf1be4a-5a70-4c33-aa03-625563c816ce	recovery	\N	2027-01-02 15:43:32.705014+00	\N
\.


--
-- Data for Name: account_parts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.account_parts (name, export, merge) FROM stdin;
social	export_social	merge_social
moderation	export_moderation	merge_moderation
account	export_account	merge_account
consents	export_consents	merge_consents
access	export_access	\N
avatar	export_avatar	merge_avatar
daily	export_daily	merge_daily
games	export_games	merge_games
saves	export_saves	merge_saves
offline_uploads	export_offline_uploads	\N
search_words	export_search_words	\N
table_exits	export_table_exits	merge_table_exits
seek	export_seek	\N
pairs	export_pairs	\N
clubs	export_clubs	merge_clubs
tournaments	export_tournaments	merge_tournaments
bots	export_bots	\N
duplicate	export_duplicate	merge_duplicate
challenges	export_challenges	merge_challenges
identities	export_identities	\N
push	export_push	merge_push
\.


--
-- Data for Name: activity_days; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.activity_days (since, before, counts, counted_at) FROM stdin;
\.


--
-- Data for Name: announcement; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.announcement (only_row, id, text, created_at, ends_at) FROM stdin;
t	918052b9-d90d-44ef-a7e8-da15f77c6e5b	Dissabte, sopar del club	2027-01-02 15:43:46.135327+00	\N
\.


--
-- Data for Name: archives; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.archives (table_id, seq, folded) FROM stdin;
df9a7f29-b59d-47a2-946c-ba6325d5aa94	59	\\x010000003b01008282828236470c44c4fc508398b28094ef0a30e28a504a2ee830fc2a9702d8bf78e133810000000000013f6440bfd27e36926eeef5dddc6eff47f12405177d4c9185da8976c760a9d1871a00000000333236360b070800181d231903010a202426272d0c1116131715140d06020522211a1c1e1f2a250f2f042e2c120e29091b10282b
216e055b-1889-4bd7-ac80-fb5a149fd4d7	58	\\x020000003a01ff8282828231fb09b6cf4e45f47c21081475e2e20087f6bc86aada6180517f744769fa14050000000000013fd26b5061fa49d09ea408bb714e994ba53615e26364d7e099648255fe3622e9700000000033333636131116101a201b21060a0b042c29262e1e23181d24282b1c2a0c2f251517081203052200020f09072d0d1f0e27140119
759f151d-bc73-46aa-9d7c-153ea8ecf2f6	58	\\x020000003a09ff828282827e2dc0f5856dd459bcb0fc40d6fede3dfbe51d1b3f7bfd54a24926202a1764360000000000010ff49d2eb6bfbe88950d145e87cf3bcc7a00e708e2fa0fd7d9f48f760e6791f4d80000000033323636000605091a1e231b11151016292f242a0e141308262d2e281d1f1c180f120c0717202c2202030a042127190d25010b2b
856dd8c6-dece-41a7-99e8-16ed2c031b63	58	\\x020000003a09ff828282827e2dc0f5856dd459bcb0fc40d6fede3dfbe51d1b3f7bfd54a24926202a1764360000000000010ff49d2eb6bfbe88950d145e87cf3bcc7a00e708e2fa0fd7d9f48f760e6791f4d80000000033323636080b050902030a041016110d292f262a191c201d1a1e231b0624250727282b2d18011f140f170c0015132e0e12212c22
33542c3a-e26a-4416-a55e-e0b4ca8f705f	112	\\x020000007003ff82828282d417c5418bfa5055d0b1e2aac2b54b2cfa56cdfa42eb59ddca9a50f991954b180000000000023f1dc6376d416e7e253d8232ce08dad0396fb2956a6daf79a3116ae1dc1e29dee100000000343437383902090a072f29252c26282d2e1f231e201417150c240119270806040312101116130d0f1d181c220b1a051b212b2a000e0f9da555f34410fde570046dc0b8454f27491e75a7ed767b30fbd51419149fab930000000034343738391f181e22280b2a2e0119030a0e170f14051b00042627062d2f08241d10120c11201c2329212b1a2c0716020d15130925
2ae040f3-86ab-4f66-809f-7e47338a4ace	60	\\x020000003c01ff8201010133b87350e4c2dfaf0dcaf1462d93a76c5b7af84f55be1a194c59232c7eb0cd290000000000013121324bf9b3f99da3e80c013b3292f5c4280949869e65b304edbf01916a5d9c5e0000000037b5b0b637b8b639118c95969e2181999092931427adaea8a4a92faa178da38aa21a829b8f87890ea003849c8b9d850088a59f2686ac982b
9af4c271-9387-46e7-a59b-733f456a0005	59	\\x010000003b030082828282af9ad08eb4e692ac32d090f3ee4bfa8bf4fd15bb40e99e0648a5150cdc6f4e5e0000000000013f4c445184eb7be2018198372e1d5e1f44c3162470980170e63f02d11c815732d8000000003434373839211f1a23272f2d2812170e131d2022161415110d050709000803060401190a2a2c242529022b0b1b1e182e261c0c0f10
21e6ceb1-9c86-4892-9ad3-f9d75a31eb25	61	\\x010000003d0300828282018d4e27b826b1daa01ed8934de14bc2cfbc1aa4445d3e5695fbe2aad6cd62b44e00000000000107b50b16ddec97dd57bca66cda3f50673caf8955632460354790811381f3879b740000000034343738b91b219f230704028ba92f252c00050689911c1415188d191a03288a08ae2b260ead272420811d1613972a10128f220c1e
a85fb9ee-437d-4e52-a6b0-7e38f420ad2d	1	\\x010000000101000201010100031134b5b236b68ba00488a31fae98af27aba4970c9392a92aa6a52d8194ac0a8280999b218e9a288f859d9e0783a2898d11869c9615902133b0b6b6af24a5ab991a9da397920c8da2a0189f8e951196a680a72e9493288f8187088b9083a9091b82a1ad858aaa1c84ac1e863134b5b4b6360082858ba31ba09a981da29f978d9314afa4a625838a810988991684a19c1e8c92902e95878fa92786aa91288eabad2c
5089fbda-dfe1-4957-8732-9421cac10b92	215	\\x02000000d709ff82010101a7c9378107ff0ca31e536b5185432a75e4bb00b46bd8c84c306f9e3d8553dd1100000000000431093d3eaf7d67d1ed3860e6bfae7460bc48a704c2e9cb572e0a5b091ab0e515020000000033b336b608898387adaea62f13959794848b248012968e9aa5a9ab11ac10a0aaa80d988fa723999c82218a858ca29b1f81869e1d01dd8149b8a3e2a0df12a30c3480f401661643457a85e9de1fe8f05d115570d7bc000000003430b7b636a9aba52f0a8b80848681880f982399ad0e93979190920d958983a2209f94a11d9e1aaea49c2c87a685a7962a828c9b28117d196c41822ae75324b26873ce945b5f6391953e88c36fc9e0b90d028a28df600000000034b5b436b686870b82048889818aa9039a85aa169b80ab149e98a31fac920e97938fa4950da21dad99a10ca69ca02e90a5af2791a8210edcf3e8ff4a93a54e19d7d5925690db4fd3ca0490fe79b35edb7310c3dd9b320000000034b530b6b6870b80850984a68aab28afa7a5aea40113949791a9ac10ad8c96950f9282238d9a229da01f889ba186aa83198e9c9e18
9478c80d-6462-4ada-87e0-1e3d09a99c0b	57	\\x020000003901ff82010101c633b215b42a8148a6bf8d0d909ec337f25e5baed12fad23afa12b4c6c0c66fa000000000001314c445184eb7be2018198372e1d5e1f44c3162470980170e63f02d11c815732d80000000034b5b3b6360a878b8089830684a0a3219fa92fa4a505ab8194aaa8a72e02a688939d9ea22c16978d8cad8e9815909a99120f919c9b
\.


--
-- Data for Name: audit_log; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.audit_log (id, actor_id, action, input, created_at) FROM stdin;
4634af91-c052-4168-992d-5b87c2e19e0c	adf1be4a-5a70-4c33-aa03-625563c816ce	adminCloseReport	{"id": "fecf8340-24db-4c63-b3fb-d4fb23385e4c", "note": "Sí", "status": "upheld"}	2127-01-02 15:43:33.097742+00
f466836e-ad17-4d44-855b-475f5afaeb21	adf1be4a-5a70-4c33-aa03-625563c816ce	adminAddSanction	{"id": "6377f9cf-fede-4a9f-b8d9-1d953232a974", "kind": "mute", "reason": "Insults"}	2127-01-02 15:43:33.105835+00
c6a82674-b621-4a63-a03b-a07e961410f7	adf1be4a-5a70-4c33-aa03-625563c816ce	adminAddWord	{"word": "trampós*"}	2127-01-02 15:43:33.116961+00
d3cf95ee-1d05-4dcc-a288-c9f5f9dfedf0	adf1be4a-5a70-4c33-aa03-625563c816ce	adminVoidRatings	{"id": "21e6ceb1-9c86-4892-9ad3-f9d75a31eb25"}	2127-01-02 15:43:46.115221+00
3ca7aa58-30c1-4a52-8a98-f5efe22577fb	adf1be4a-5a70-4c33-aa03-625563c816ce	adminAnnounce	{"text": "Dissabte, sopar del club"}	2127-01-02 15:43:46.135327+00
8b7b9e9a-116f-4997-9346-6f9ce20d1806	adf1be4a-5a70-4c33-aa03-625563c816ce	adminStopNewGames	{}	2127-01-02 15:43:46.144531+00
\.


--
-- Data for Name: avatars; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.avatars (user_id, webp, updated_at) FROM stdin;
f50a0df2-7763-4b84-a178-76e99d20bf0d	\\x524946468800000057454250565038207c0000001007009d012a400040003e3d1a8a432221a1180cfc002003c4a087001909e82fc83f0035927907e007eb77fb7e462ec07eb7677d8282054df6908749b3902eb6d000fe437c7298d5bc1020ba0e0b52ba07958fe307ee83d4b696303bc0200a064edb5047b3ae9eb919442deaff92fbcab1c9c96ef69a61a000000000	2027-01-02 15:43:32.17642+00
\.


--
-- Data for Name: blocks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.blocks (user_id, blocked_id, created_at) FROM stdin;
5ca58813-9c71-4801-a6b4-a0cbc878444d	6377f9cf-fede-4a9f-b8d9-1d953232a974	2027-01-02 15:43:32.927043+00
\.


--
-- Data for Name: botifarra_objects; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.botifarra_objects (kind, name) FROM stdin;
table	users
table	sessions
table	refresh_tokens
table	signing_keys
table	idempotency_keys
table	account_parts
function	name_skeleton(text)
function	set_username_skeleton()
function	refuse(text,text)
function	rfc3339(timestamp with time zone)
function	user_json(users)
function	page_cursor(timestamp with time zone,uuid)
function	cursor_time(text)
function	cursor_id(text)
table	nodes
table	journal_beats
table	bus_secret
table	tables
table	table_seats
table	journal
table	archives
table	pending_folds
function	delete_journal_of_table()
function	players_json(uuid)
function	seat_of(uuid,uuid)
function	people_at(uuid)
function	table_summary_json(tables,uuid)
function	lease_has_run_out(nodes)
function	evict_node(nodes)
function	rival_nodes(text,uuid,boolean)
function	deserves_lease(uuid,smallint)
function	lock_tables_of(uuid)
function	reassign_seats(uuid,uuid)
function	note_renaming()
function	release_seats_of_deleted_user()
table	friendships
view	friend_links
table	blocks
table	invitations
table	chats
view	conversations
table	messages
table	read_marks
function	lock_pair(uuid,uuid)
function	search_key(text)
function	friends_of(uuid)
function	blocked_between(uuid,uuid)
function	blocked_with(uuid)
function	packed_ids(uuid[])
function	hold_accounts(uuid,uuid)
function	take_social_turn(uuid)
function	require_room(bigint,integer,text,text)
function	require_merge_fits(bigint,integer,text,text)
function	befriend(uuid,uuid)
function	add_block(uuid,uuid)
function	friend_json(friend_links,text)
function	invitation_stands(invitations)
function	spend_invitations()
function	invitation_json(invitations)
function	require_table_in_sight(uuid,uuid,text)
function	require_seat_at(uuid,uuid,text)
function	number_message()
function	can_read_message(messages,uuid)
function	message_json(messages)
function	read_seq(uuid,uuid)
function	unread_seqs(uuid,uuid)
function	unread_count(uuid,uuid)
function	export_social(uuid)
function	merge_friends(uuid,uuid)
function	merge_conversation(conversations,uuid)
function	merge_social(uuid,uuid)
function	farewells(uuid)
function	contacts_of(uuid)
table	sanctions
view	active_sanctions
table	filtered_words
table	audit_log
table	reports
function	is_banned(uuid)
function	forget_audit_subject()
function	user_json_of(uuid)
function	sanction_json(sanctions)
function	staff_sanction_json(sanctions)
function	report_json(reports)
function	staff_report_json(reports)
function	staff_user_json(users)
function	require_outranks(uuid,uuid)
function	export_moderation(uuid)
function	merge_moderation(uuid,uuid)
table	client_settings
table	consents
table	account_codes
table	password_reset_requests
table	password_guesses
function	exported_part(account_parts,uuid)
function	consent_in_force(uuid,text)
function	consent_json(consents)
function	account_json(users)
function	device_json(sessions)
function	export_account(uuid)
function	export_consents(uuid)
function	export_access(uuid)
function	merge_account(uuid,uuid)
function	merge_consents(uuid,uuid)
function	absorb_guest(uuid,uuid)
function	delete_account(uuid)
table	avatars
function	export_avatar(uuid)
function	merge_avatar(uuid,uuid)
table	daily_secret
table	daily_challenges
table	daily_results
table	daily_streaks
table	daily_score_counts
table	daily_streak_counts
view	daily_runs
view	daily_streaks_from_results
function	daily_streak_place_json(bigint,uuid,integer,integer)
function	daily_follow_ban()
function	daily_readmit()
function	daily_distribution(date)
function	daily_attempt_json(daily_results)
function	daily_score_ranks(date)
function	daily_streak_ranks(date)
function	daily_circle(uuid)
function	daily_friends_scores(uuid,date)
function	daily_friends_streaks(uuid,date)
function	daily_score_place_json(bigint,uuid,smallint)
function	daily_number(date)
function	daily_grace()
function	daily_day_at(timestamp with time zone,text)
function	daily_ends_at(date,text)
function	daily_open_day(timestamp with time zone,text)
function	daily_alive_since(timestamp with time zone,text)
function	daily_current_streak(daily_streaks,timestamp with time zone,text)
function	daily_lock_counts()
function	daily_count_scores()
function	daily_count_streaks()
function	daily_may_rank(uuid)
function	daily_settle(uuid)
function	daily_record(uuid,date,smallint[],integer,timestamp with time zone,text)
function	daily_follow_registration()
function	export_daily(uuid)
function	merge_daily(uuid,uuid)
table	progress
table	partnerships
table	walkouts
table	surplus_credits
table	ratings
table	rating_counts
function	keep_rating_counts()
function	end_of_ban(uuid)
function	note_ban_in_rating()
function	month_of(timestamp with time zone,text)
function	month_of_game(uuid,text)
function	game_summary_json(uuid,uuid)
function	standing_json(ratings,bigint)
function	standing_json_of(uuid)
function	tally_json(progress[])
function	progress_json(uuid,integer,integer)
function	export_games(uuid)
function	note_surplus_credits(uuid,uuid)
function	merge_games(uuid,uuid)
table	saves
table	offline_uploads
function	delete_uploaded_game()
function	save_summary_json(saves)
function	save_json(saves)
function	export_saves(uuid)
function	export_offline_uploads(uuid)
function	merge_saves(uuid,uuid)
table	reviews
function	dating_now()
table	trusted_clock
function	digest_report()
function	report_digest(reports)
function	settle_account_kind()
function	end_logins_of_lifted_ban()
function	keep_reports_of_deleted_user()
table	lineage_key
table	mail_recipients
function	index_username()
function	split_name(text)
function	later_word_keys(users)
function	key_trigrams(bytea)
function	twin_key(text)
function	check_username()
table	search_words
table	outbox
function	spend_seat_holds()
table	embargoes
table	seat_holds
table	restored_tables
table	schema_functions
table	table_exits
function	refuse_new_game()
function	is_same_complaint(reports,reports)
function	require_ruling_heeded()
table	game_rulings
table	game_leavers
table	announcement
table	maintenance
function	note_deleted_player()
table	hurried_turns
table	seeks
table	pair_ratings
table	pair_rating_counts
table	pair_games
table	meetings
function	withdraw_blocked_club_invitations()
function	leave_clubs_of_deleted_user()
function	settle_clubs_of_banned_user()
table	clubs
table	club_pictures
table	club_people
table	club_seasons
table	club_scores
table	tournaments
table	tournament_organisers
table	tournament_pairs
table	tournament_players
table	tournament_matches
table	tournament_games
table	tournament_penalties
table	tournament_log
table	ladder_games
table	ladder_standings
function	duplicate_count_standings()
function	duplicate_count_hands()
table	pending_hands
table	duplicate_days
table	duplicate_pars
table	duplicate_attempts
table	duplicate_hands
table	duplicate_networks
table	duplicate_gain_counts
table	duplicate_choice_counts
table	duplicate_standings
table	duplicate_standing_counts
table	challenges
table	challenge_attempts
table	identities
table	spent_id_tokens
function	lift_round_embargo()
table	duplicate_rounds
table	push_secret
table	push_subscriptions
table	push_settings
table	activity_days
function	counts_as_open_table(uuid)
function	club_score_json(club_scores)
function	foursome_at(uuid)
function	reports_like(reports)
function	club_questions_for(uuid)
function	export_list_page(text,uuid,text,integer)
function	club_picture_url(uuid,text)
function	store_seq(uuid,integer)
function	most_clubs_of_person()
function	duplicate_place_shown(bigint,uuid,smallint,smallint)
function	export_challenges_sent(uuid)
function	export_pair_results(uuid)
function	end_of_pair_ban(uuid,uuid)
function	with_bot_fields(users,json,jsonb)
function	require_room_on_ladder(uuid)
function	ranking_cursor(integer,timestamp with time zone,uuid)
function	default_reminder_hour()
function	require_no_deals_passed_on(uuid,uuid,uuid)
function	require_room_in_club(uuid,text)
function	export_challenges(uuid)
function	start_club_season(uuid,uuid,integer)
function	daily_mend_streaks()
function	is_embargoed(uuid)
function	set_pair_players(uuid,uuid,json,uuid)
function	export_idempotency_keys(uuid)
function	staff_for(reports)
function	duplicate_set_strike(uuid,text)
function	lock_club_as_organiser(uuid,uuid)
function	challenge_json(challenges,uuid)
function	user_shown(uuid)
function	duplicate_settle(uuid,date)
function	leave_club(uuid,uuid)
function	most_open_tables()
function	reads_as_staff(text)
function	table_outline_shown(tables)
function	count_club_game(tables,json)
function	message_shown(messages)
function	export_reports_received(uuid)
function	merge_clubs(uuid,uuid)
function	add_bot_token(uuid,uuid,text,bytea)
function	seek_news(uuid)
function	bot_shown(users)
function	is_club_member(uuid,uuid)
function	clock_tolerance()
function	without_names(text,text[])
function	export_bots(uuid)
function	export_tournament_changes(uuid)
function	invitation_shown(invitations)
function	tournament_shown(tournaments,uuid)
function	blocks_between(uuid,uuid)
function	take_clubs_turn(uuid)
function	took_part(uuid,uuid)
function	duplicate_coming_days(text)
function	club_season_json(club_seasons)
function	part_shown(tournaments,uuid)
view	rating_boards
function	invitations_to(uuid)
function	was_ended_by_staff(tables)
function	export_ladder_games(uuid)
function	export_identities(uuid)
function	have_met_too_often(uuid,timestamp with time zone)
function	duplicate_choices_json(duplicate_hands,text)
function	renew_lease(uuid,smallint,bigint[],bigint[])
function	lock_seats_of(uuid)
function	duplicate_attempt_shown(duplicate_attempts,date)
function	require_room_for_club(uuid)
function	export_pair_ratings(uuid)
function	staff_action_json(audit_log)
function	export_unfinished_games(uuid)
function	wants_push(uuid,text)
function	give_table(uuid,bigint,uuid)
function	export_club_places(uuid)
function	export_duplicate(uuid)
function	export_list(text)
function	export_outline(account_parts,uuid)
function	export_blocks(uuid)
function	claim_table(uuid,uuid,integer,integer)
function	table_shown(tables,uuid)
function	change_push_settings(uuid,jsonb,integer,text,text)
function	duplicate_proof_json(tables)
function	is_voided(tables)
function	bots_of(uuid)
function	export_invitations(uuid)
function	export_partners(uuid)
function	duplicate_store_par(date,bytea,integer,numeric,bytea)
function	export_club_pictures(uuid)
function	export_saved_games(uuid)
function	export_challenges_played(uuid)
function	export_uploaded_games(uuid)
function	daily_relist(uuid)
function	messages_around(reports)
function	daily_latest_day()
function	duplicate_end_days(text)
function	add_tournament_organiser(uuid,uuid,uuid)
function	end_ladder_game(uuid,boolean)
function	require_new_games_allowed(uuid)
function	is_open_to(tables,uuid,text)
function	backends_of(nodes)
function	table_of_seek(seeks)
function	export_left_games(uuid)
function	club_organisers(uuid)
function	staff_user_shown(users)
function	require_club_member(uuid,uuid)
function	count_clubs_of(uuid)
function	departure_json(table_seats)
function	pair_standing_json(pair_ratings,bigint)
function	duplicate_hands_a_day()
function	export_tournament_parts(uuid)
function	duplicate_hand_shown(duplicate_hands)
function	bot_token_json(sessions)
function	leaver_json(table_seats)
function	unseat_stranded_bots()
function	duplicate_points(integer,numeric)
function	identity_json(identities,jsonb)
function	export_read_marks(uuid)
function	require_may_write(uuid,uuid,uuid,uuid)
function	trigram_query(bytea)
function	may_see_report(reports,boolean)
function	require_room_for_table(uuid,uuid)
function	duplicate_strike(uuid,uuid,date,text)
function	duplicate_finish(uuid)
function	duplicate_record(uuid,integer,integer,text,text,text,text)
function	is_bot(uuid)
function	challenge_is_visible(challenges,uuid)
function	duplicate_suspect(uuid,text)
function	export_staff_actions(uuid)
function	duplicate_circle_json(duplicate_hands,uuid)
function	export_search_words(uuid)
function	lock_bot_owner(uuid)
function	put_seek(uuid,text,uuid,boolean)
function	push_kinds_of(uuid)
function	name_strokes(text)
function	chat_id_of(uuid,uuid,uuid,uuid)
function	tournaments_of(uuid)
function	count_ladder_games(uuid)
function	end_of_wait(interval)
function	organises_tournament(tournaments,uuid)
function	name_patterns(text[])
function	export_reports_made(uuid)
function	export_clubs(uuid)
function	export_tournaments(uuid)
function	export_staff_actions_received(uuid)
function	require_own_bot(uuid,uuid)
function	subscribe_to_push(uuid,text,text,text,bytea,text)
function	organising_shown(tournaments,uuid)
function	is_shunned_at(uuid,uuid)
function	export_friends(uuid)
function	best_pairs_of(uuid,integer)
function	require_club_organiser(uuid,uuid)
function	duplicate_origin_json(tables)
function	export_club_scores(uuid)
function	export_sanctions(uuid)
function	rank_of_pair(pair_ratings)
function	duplicate_forget_spoiled_days(text)
function	export_conversations(uuid)
function	invite(uuid,uuid,uuid,integer)
function	store_particulars(uuid,integer,text,timestamp with time zone,json)
function	duplicate_count_hand(duplicate_hands,integer)
function	trusted_now()
function	set_club_status(uuid,uuid,text,uuid)
function	export_duplicate_days(uuid)
function	foursome_of(uuid[])
function	read_seq_shown(uuid,uuid)
function	has_acting_organiser(uuid)
function	export_push(uuid)
function	chat_kind(uuid,uuid,uuid)
function	invitation_standing(invitations)
view	game_players
function	join_nodes(text,uuid,boolean,integer)
function	duplicate_first_day(text,date)
function	lock_clubs_of(uuid)
function	ground_bots_of(uuid)
function	export_walkouts(uuid)
function	export_table_exits(uuid)
function	duplicate_circle(uuid)
function	settle_club(uuid)
view	rating_board_counts
view	bot_ladder
function	join_club(uuid,uuid)
function	taken_seat_of(uuid,uuid)
function	add_club_score(club_scores)
function	activity_between(timestamp with time zone,timestamp with time zone)
function	lock_club(uuid)
function	chat_message_json(messages)
view	duplicate_scored_hands
function	take_over_club_tournaments(uuid,uuid)
function	next_reminder(timestamp with time zone,integer,text)
view	mail_outbox
function	export_games_left(uuid)
function	merge_push(uuid,uuid)
function	is_open_to_strangers(tables,text)
function	require_not_silenced(uuid,uuid,uuid)
function	push_settings_json(uuid,text)
function	last_seq(uuid)
function	players_shown(uuid)
function	duplicate_field_json(duplicate_hands)
function	export_each_table_exit(uuid)
function	merge_duplicate(uuid,uuid)
function	json_joined(json,json)
function	tables_to_give(text,integer,integer)
function	advance_trusted_clock(interval)
function	add_bot(uuid,uuid,text,text)
function	club_json(clubs,uuid)
function	require_tournament_organiser(uuid,uuid)
function	require_outranks_players(uuid,uuid)
function	lock_club_as_staff(uuid,uuid)
function	duplicate_begin(uuid,date,uuid,bytea)
function	seats_at(uuid)
function	remove_tournament_organiser(uuid,uuid,uuid)
function	seek_json(uuid)
function	place_in_club(uuid,uuid,uuid,text)
function	settle_unled_clubs()
function	merge_tournaments(uuid,uuid)
function	found_club(uuid,uuid)
function	ranking_cursor_score(text)
function	days_back(date,date,integer,text)
function	duplicate_rank_of(duplicate_standings,text,date)
function	after_restore()
function	is_club_organiser(uuid,uuid)
function	require_bot_invited(uuid,uuid)
function	club_person_shown(uuid,text,timestamp with time zone)
function	refusal_of_seat(uuid,json)
function	picture_export_json(bytea,timestamp with time zone)
function	trim_consents(uuid)
function	read_mark_json(uuid,uuid,uuid,uuid)
function	duplicate_relist(uuid)
function	export_pairs(uuid)
function	stop_organising_club_tournaments(uuid,uuid)
function	duplicate_store_day(date,bytea,jsonb,integer)
function	consents_in_force(uuid)
function	hold_club(uuid)
function	export_seek(uuid)
function	has_died(nodes)
function	round_of_late_entry(tournaments)
function	close_surplus_table(uuid)
function	export_club_texts(uuid)
function	every_node_reads(integer)
function	round_seconds_left(tournaments)
function	lease_stamp(nodes)
function	count_past_activity(text,integer)
view	held_seats
function	club_status_weight(text,boolean)
function	serial_after(bigint)
function	require_club(uuid)
function	status_json()
function	club_mates_of(uuid,uuid)
function	is_closed_to(tables,uuid)
function	merge_table_exits(uuid,uuid)
function	advance_chat(uuid,uuid,uuid,bigint,timestamp with time zone,uuid)
function	account_shown(users)
function	are_twins(users,users)
function	release_kept_club_seats(uuid,uuid)
function	duplicate_awaits_par(duplicate_hands)
function	export_messages(uuid)
function	require_reachable(uuid,uuid,text,boolean)
function	duplicate_lock_player(uuid)
function	merge_challenges(uuid,uuid)
function	export_finished_games(uuid)
view	club_members
function	login_of(uuid,uuid,bytea)
function	duplicate_staff_json(duplicate_attempts)
function	club_status_of(uuid,uuid)
function	export_duplicate_standings(uuid)
function	duplicate_seal_json(duplicate_days)
function	staff_table_shown(tables)
function	shunning_at(uuid,uuid)
function	staff_game_shown(tables)
\.


--
-- Data for Name: bus_secret; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.bus_secret (secret) FROM stdin;
b79899b0-ee3f-40eb-8fd3-597761adfc4a43e3de9f-fdbf-43ef-a374-840734b40635c731925d-9ba2-4a2f-b143-211e5f08f6d1
\.


--
-- Data for Name: challenge_attempts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.challenge_attempts (challenge_id, user_id, table_id, began_at, finished_at, gain) FROM stdin;
e4b55a89-c8a6-4868-ad23-50689bdb88dc	f50a0df2-7763-4b84-a178-76e99d20bf0d	9478c80d-6462-4ada-87e0-1e3d09a99c0b	2027-01-02 15:43:44.980223+00	2027-01-02 15:43:45.300523+00	-2
\.


--
-- Data for Name: challenges; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.challenges (id, user_id, table_id, hand, seat, gain, created_at) FROM stdin;
e4b55a89-c8a6-4868-ad23-50689bdb88dc	adf1be4a-5a70-4c33-aa03-625563c816ce	9af4c271-9387-46e7-a59b-733f456a0005	1	0	128	2027-01-02 15:43:44.970469+00
\.


--
-- Data for Name: chats; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.chats (id, table_id, low_id, high_id, last_seq, last_message_at, club_id) FROM stdin;
589d41d2-e341-431b-2cf9-4207e635d3a9	\N	adf1be4a-5a70-4c33-aa03-625563c816ce	f50a0df2-7763-4b84-a178-76e99d20bf0d	2	2027-01-02 15:43:32.998662+00	\N
e3b0c442-98fc-1c14-9afb-f4c8996fb924	\N	\N	\N	2	\N	\N
16c7d059-b885-26cb-3661-435d438b118d	\N	\N	\N	1	\N	110bb8d1-2324-491d-b606-954e16bd7962
024fe682-54d0-2770-65a2-57fad4fc0fcd	c077085d-584b-4a17-b2b0-3908d638f76e	\N	\N	1	\N	\N
\.


--
-- Data for Name: client_settings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.client_settings (user_id, settings) FROM stdin;
adf1be4a-5a70-4c33-aa03-625563c816ce	{"deck":"a\\\\b\\t\\"c\\"","volume":0.25}
\.


--
-- Data for Name: club_people; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.club_people (club_id, user_id, status, invited_by, since) FROM stdin;
110bb8d1-2324-491d-b606-954e16bd7962	adf1be4a-5a70-4c33-aa03-625563c816ce	organiser	\N	2027-01-02 15:43:33.181389+00
110bb8d1-2324-491d-b606-954e16bd7962	f50a0df2-7763-4b84-a178-76e99d20bf0d	member	\N	2027-01-02 15:43:33.197351+00
110bb8d1-2324-491d-b606-954e16bd7962	02e89c9a-677a-469d-8d75-9f774d72e27a	member	\N	2027-01-02 15:43:33.207122+00
110bb8d1-2324-491d-b606-954e16bd7962	5ca58813-9c71-4801-a6b4-a0cbc878444d	member	\N	2027-01-02 15:43:33.214355+00
110bb8d1-2324-491d-b606-954e16bd7962	6377f9cf-fede-4a9f-b8d9-1d953232a974	invited	adf1be4a-5a70-4c33-aa03-625563c816ce	2027-01-02 15:43:33.226879+00
\.


--
-- Data for Name: club_pictures; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.club_pictures (club_id, webp, set_by, updated_at) FROM stdin;
110bb8d1-2324-491d-b606-954e16bd7962	\\x524946468800000057454250565038207c0000001007009d012a400040003e3d1a8a432221a1180cfc002003c4a087001909e82fc83f0035927907e007eb77fb7e462ec07eb7677d8282054df6908749b3902eb6d000fe437c7298d5bc1020ba0e0b52ba07958fe307ee83d4b696303bc0200a064edb5047b3ae9eb919442deaff92fbcab1c9c96ef69a61a000000000	adf1be4a-5a70-4c33-aa03-625563c816ce	2027-01-02 15:43:33.255827+00
\.


--
-- Data for Name: club_scores; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.club_scores (club_id, season, low_id, high_id, id, games, wins, draws, points_for, points_against) FROM stdin;
110bb8d1-2324-491d-b606-954e16bd7962	1	adf1be4a-5a70-4c33-aa03-625563c816ce	adf1be4a-5a70-4c33-aa03-625563c816ce	80a540d2-bebb-4efc-a24c-ff405e79f6da	1	0	1	0	0
110bb8d1-2324-491d-b606-954e16bd7962	1	f50a0df2-7763-4b84-a178-76e99d20bf0d	f50a0df2-7763-4b84-a178-76e99d20bf0d	609c5628-69e8-40fb-b7da-2c9cbac069cd	1	0	1	0	0
110bb8d1-2324-491d-b606-954e16bd7962	1	02e89c9a-677a-469d-8d75-9f774d72e27a	adf1be4a-5a70-4c33-aa03-625563c816ce	d57fe2b0-302a-4546-be21-8eaea665fe7f	1	0	1	0	0
110bb8d1-2324-491d-b606-954e16bd7962	1	02e89c9a-677a-469d-8d75-9f774d72e27a	02e89c9a-677a-469d-8d75-9f774d72e27a	64ea3684-1791-43bc-9457-b64df879abb3	1	0	1	0	0
110bb8d1-2324-491d-b606-954e16bd7962	1	5ca58813-9c71-4801-a6b4-a0cbc878444d	f50a0df2-7763-4b84-a178-76e99d20bf0d	813dd720-1498-4693-afea-b8736c5f25b8	1	0	1	0	0
110bb8d1-2324-491d-b606-954e16bd7962	1	5ca58813-9c71-4801-a6b4-a0cbc878444d	5ca58813-9c71-4801-a6b4-a0cbc878444d	e725c53a-351f-4bb9-a3d4-d80d0d4bcaab	1	0	1	0	0
\.


--
-- Data for Name: club_seasons; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.club_seasons (club_id, number, starts_at) FROM stdin;
110bb8d1-2324-491d-b606-954e16bd7962	1	2027-01-02 15:43:33.181389+00
\.


--
-- Data for Name: clubs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.clubs (id, name, name_key, description, written_by, joining, rules, hints, chat, members, created_at) FROM stdin;
110bb8d1-2324-491d-b606-954e16bd7962	Penya de Vic	\\x70656e79616465766963	Cada dijous	adf1be4a-5a70-4c33-aa03-625563c816ce	open	{"target": 101, "variant": "lliure", "doubling": "2-4-8", "max_hands": 1, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 3600, "blind_partner": false}	f	between_hands	4	2027-01-02 15:43:33.181389+00
\.


--
-- Data for Name: consents; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.consents (id, user_id, kind, value, created_at) FROM stdin;
519dfc0e-919a-4ad5-a426-3a12b4d2a685	6377f9cf-fede-4a9f-b8d9-1d953232a974	ads	false	2027-01-02 15:43:32.145523+00
445bbd1b-ca5d-4cbe-8020-0391fbc63a08	6377f9cf-fede-4a9f-b8d9-1d953232a974	minimum_age	14	2027-01-02 15:43:32.145683+00
9c8face6-1815-4566-ac5a-02d8793daf11	6377f9cf-fede-4a9f-b8d9-1d953232a974	terms_version	"1"	2027-01-02 15:43:32.145697+00
\.


--
-- Data for Name: daily_challenges; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.daily_challenges (day, tricks) FROM stdin;
2025-01-03	[{"trump":"oros","cards":["5b","4b","11b","6b"]},{"trump":"oros","cards":["8b","1b","9b","10b"]},{"trump":"copes","cards":["11b","12b","3c","9b"]},{"trump":"botifarra","cards":["3o","9c","9e","5o"]},{"trump":"botifarra","cards":["1o","9o","9c","9e"]}]
\.


--
-- Data for Name: daily_results; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.daily_results (user_id, day, created_at, score, on_time, ranked, answers) FROM stdin;
f50a0df2-7763-4b84-a178-76e99d20bf0d	2025-01-02	2025-01-02 09:00:00+00	3	t	t	{0,0,0,0,0}
f50a0df2-7763-4b84-a178-76e99d20bf0d	2025-01-03	2025-01-03 09:00:00+00	3	t	t	{0,0,0,0,0}
adf1be4a-5a70-4c33-aa03-625563c816ce	2025-01-03	2027-01-02 15:43:33.154128+00	4	f	f	{2,2,2,3,2}
\.


--
-- Data for Name: daily_score_counts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.daily_score_counts (day, score, on_time, ranked, players) FROM stdin;
2025-01-02	3	t	t	1
2025-01-03	3	t	t	1
2025-01-03	4	f	f	1
\.


--
-- Data for Name: daily_secret; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.daily_secret (only_row, secret) FROM stdin;
t	\\x93f7a10ac6c1f1eb8f2bb323fdf69d0ef6173967339dd7c46810c0b114b349b5
\.


--
-- Data for Name: daily_streak_counts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.daily_streak_counts (last_day, streak, players) FROM stdin;
2025-01-02	1	0
2025-01-03	2	1
\.


--
-- Data for Name: daily_streaks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.daily_streaks (user_id, last_day, streak, best_streak, ranked) FROM stdin;
f50a0df2-7763-4b84-a178-76e99d20bf0d	2025-01-03	2	2	t
\.


--
-- Data for Name: duplicate_attempts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.duplicate_attempts (user_id, day, table_id, began_at, practice, finished_at, on_time, total, points, suspicions, strike_reason) FROM stdin;
adf1be4a-5a70-4c33-aa03-625563c816ce	2027-01-02	5089fbda-dfe1-4957-8732-9421cac10b92	2027-01-02 15:43:43.733535+00	f	2027-01-02 15:43:44.968414+00	t	-48	53	{}	\N
\.


--
-- Data for Name: duplicate_choice_counts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.duplicate_choice_counts (day, hand, kind, action, players, gains) FROM stdin;
2027-01-02	1	call	pass	1	-4
2027-01-02	1	trump	bastos	1	-4
2027-01-02	1	lead	11o	1	-4
2027-01-02	2	call	oros	1	-26
2027-01-02	2	trump	oros	1	-26
2027-01-02	2	lead	1o	1	-26
2027-01-02	3	call	pass	1	-18
2027-01-02	3	trump	botifarra	1	-18
2027-01-02	3	lead	6o	1	-18
2027-01-02	4	call	oros	1	0
2027-01-02	4	trump	oros	1	0
2027-01-02	4	lead	12o	1	0
\.


--
-- Data for Name: duplicate_days; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.duplicate_days (day, seed, embargo_id, rules, edition, has_par) FROM stdin;
2027-01-03	\\xd1fe50304bd68a6e1eae497ae561a4ae08d8f89d82f33a3e7d7510bd0341beb2	ff35d91d-b6ff-41ba-ac07-b80a5204ec63	{"target": 65535, "variant": "lliure", "doubling": "2-4-8", "max_hands": 4, "fixed_hands": 4, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 30, "blind_partner": false}	2	f
2027-01-02	\\xb761f139391fd5b6823512f977dafa1450dc450ab48f38f964945ddc5261285c	387dc29c-6813-4da2-b6bf-b21dfabf2359	{"target": 65535, "variant": "lliure", "doubling": "2-4-8", "max_hands": 4, "fixed_hands": 4, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 30, "blind_partner": false}	2	t
\.


--
-- Data for Name: duplicate_gain_counts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.duplicate_gain_counts (day, hand, gain, players) FROM stdin;
2027-01-02	1	-4	1
2027-01-02	2	-26	1
2027-01-02	3	-18	1
2027-01-02	4	0	1
\.


--
-- Data for Name: duplicate_hands; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.duplicate_hands (table_id, day, scored_at, hand, gain, on_time, in_field, first_call, trump, first_lead) FROM stdin;
5089fbda-dfe1-4957-8732-9421cac10b92	2027-01-02	2027-01-02 15:43:43.976406+00	1	-4	t	t	pass	bastos	11o
5089fbda-dfe1-4957-8732-9421cac10b92	2027-01-02	2027-01-02 15:43:44.345239+00	2	-26	t	t	oros	oros	1o
5089fbda-dfe1-4957-8732-9421cac10b92	2027-01-02	2027-01-02 15:43:44.689791+00	3	-18	t	t	pass	botifarra	6o
5089fbda-dfe1-4957-8732-9421cac10b92	2027-01-02	2027-01-02 15:43:44.968414+00	4	0	t	t	oros	oros	12o
\.


--
-- Data for Name: duplicate_networks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.duplicate_networks (day, network, opened_at, table_id) FROM stdin;
2027-01-02	\\x6359648f95d5fcf8	2027-01-02 15:43:43.733535+00	5089fbda-dfe1-4957-8732-9421cac10b92
\.


--
-- Data for Name: duplicate_pars; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.duplicate_pars (day, hand, par, line) FROM stdin;
2027-01-02	1	0.0	\\x303636000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f202122232425262728292a2b2c2d2e2f
2027-01-02	2	0.0	\\x303636000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f202122232425262728292a2b2c2d2e2f
2027-01-02	3	0.0	\\x303636000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f202122232425262728292a2b2c2d2e2f
2027-01-02	4	0.0	\\x303636000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f202122232425262728292a2b2c2d2e2f
\.


--
-- Data for Name: duplicate_rounds; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.duplicate_rounds (tournament_id, round, embargo_id, seed, rules, forfeited_top) FROM stdin;
42df5290-f536-459e-87b9-06f0782c91d8	1	40aed869-4b8a-469b-ab0c-51203bd4d211	\\xca924594f0e780d969e55f37fbd0ed11d9b9077edda4c71c561ac5fbd8678b57	{"target": 65535, "variant": "lliure", "doubling": "2-4-8", "max_hands": 1, "fixed_hands": 1, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 3600, "blind_partner": false}	4
\.


--
-- Data for Name: duplicate_standing_counts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.duplicate_standing_counts (period, first_day, score, players) FROM stdin;
day	2027-01-02	-48	1
week	2026-12-28	53	1
month	2027-01-01	53	1
\.


--
-- Data for Name: duplicate_standings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.duplicate_standings (user_id, reached_at, first_day, score, days, ranked, period) FROM stdin;
adf1be4a-5a70-4c33-aa03-625563c816ce	2027-01-02 15:43:44.968414+00	2027-01-02	-48	1	t	day
adf1be4a-5a70-4c33-aa03-625563c816ce	2027-01-02 15:43:44.968414+00	2026-12-28	53	1	t	week
adf1be4a-5a70-4c33-aa03-625563c816ce	2027-01-02 15:43:44.968414+00	2027-01-01	53	1	t	month
\.


--
-- Data for Name: embargoes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.embargoes (id, ends_at, binds_players) FROM stdin;
40aed869-4b8a-469b-ab0c-51203bd4d211	-infinity	t
387dc29c-6813-4da2-b6bf-b21dfabf2359	infinity	f
ff35d91d-b6ff-41ba-ac07-b80a5204ec63	infinity	f
5b7f1282-aaba-4e7a-b4de-492dcaa9c695	infinity	f
\.


--
-- Data for Name: filtered_words; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.filtered_words (id, word, key, is_prefix, created_at) FROM stdin;
7a2a9c2c-4ba7-4aa8-97bf-8b7bcc685ad5	trampós*	trampos	t	2027-01-02 15:43:33.116961+00
\.


--
-- Data for Name: friendships; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.friendships (low_id, high_id, asked_by, created_at, accepted_at) FROM stdin;
adf1be4a-5a70-4c33-aa03-625563c816ce	f50a0df2-7763-4b84-a178-76e99d20bf0d	adf1be4a-5a70-4c33-aa03-625563c816ce	2027-01-02 15:43:32.87848+00	2027-01-02 15:43:32.900408+00
02e89c9a-677a-469d-8d75-9f774d72e27a	adf1be4a-5a70-4c33-aa03-625563c816ce	02e89c9a-677a-469d-8d75-9f774d72e27a	2027-01-02 15:43:32.910515+00	\N
\.


--
-- Data for Name: game_leavers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.game_leavers (user_id, table_id, seat) FROM stdin;
5ca58813-9c71-4801-a6b4-a0cbc878444d	21e6ceb1-9c86-4892-9ad3-f9d75a31eb25	3
\.


--
-- Data for Name: game_rulings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.game_rulings (table_id, ended, voided, heeded) FROM stdin;
21e6ceb1-9c86-4892-9ad3-f9d75a31eb25	f	t	f
\.


--
-- Data for Name: hurried_turns; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.hurried_turns (table_id, turn) FROM stdin;
c077085d-584b-4a17-b2b0-3908d638f76e	2
\.


--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.idempotency_keys (user_id, key, fingerprint, created_id, created_at) FROM stdin;
adf1be4a-5a70-4c33-aa03-625563c816ce	4943bd24-c31a-4075-9fbf-75cfe7e2f6de	\\x4d769e82ab4f1a96ec49bf0b766df8f97d47d146800319130904cb47c06c47ad	8f970ed6-bb28-4130-8c6e-ad1afbad85d0	2127-01-02 15:43:32.944569+00
f50a0df2-7763-4b84-a178-76e99d20bf0d	edf0acdf-c897-456b-9a41-e9e24a6f9341	\\xdb0c406bbb6bdf67632e732c152ecc921e626ed190cd9944c247a947864b6354	b9ba02fe-161d-45c1-ba95-f7962033aea1	2127-01-02 15:43:32.977806+00
adf1be4a-5a70-4c33-aa03-625563c816ce	776fdf8c-b71c-4467-8d2e-97b7e85014cb	\\x95084d0029fd0f50ed771e63a7fee36ddc8938b3391063164ebea6c04ee84de6	cea3a7c6-0c26-45c1-a797-26459681bfed	2127-01-02 15:43:32.998662+00
6377f9cf-fede-4a9f-b8d9-1d953232a974	94429505-85f9-4a79-9280-d20a90e47bae	\\x8fdae32c72cfc672df54e61cf616b73692a576cf3f822b69891b446131eea756	c2ae4b79-02c0-421b-8820-17e78016e08e	2127-01-02 15:43:33.040405+00
f50a0df2-7763-4b84-a178-76e99d20bf0d	8db18465-9d08-4566-9c15-70305368cb6b	\\xb7419220ba442d1157cc59b191a084dd2933caeadb708715af918e4bac109ec4	f9f83cce-316e-4553-a7c1-7b0593a04c91	2127-01-02 15:43:33.269967+00
f50a0df2-7763-4b84-a178-76e99d20bf0d	dc51ced7-8ffd-4beb-b817-3f8cb2d051d9	\\x106e3f4e6a068c8afdb607a5d364720a1a69198c238b7c6f798f8db31243770a	0f881f1e-65aa-4b82-b6a2-b779552ffb18	2127-01-02 15:43:46.072505+00
\.


--
-- Data for Name: identities; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.identities (issuer, subject, user_id, id, created_at) FROM stdin;
http://127.0.0.1:44723	nuria	adf1be4a-5a70-4c33-aa03-625563c816ce	bae24658-4d8e-437c-91ce-f0f9ac23a05b	2027-01-02 15:43:32.761852+00
\.


--
-- Data for Name: invitations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.invitations (id, table_id, sender_id, recipient_id, created_at) FROM stdin;
8e00ba60-1bda-429d-a840-4711425605b6	c077085d-584b-4a17-b2b0-3908d638f76e	adf1be4a-5a70-4c33-aa03-625563c816ce	02e89c9a-677a-469d-8d75-9f774d72e27a	2027-01-02 15:43:46.09389+00
\.


--
-- Data for Name: journal; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.journal (table_id, seq, entry) FROM stdin;
c077085d-584b-4a17-b2b0-3908d638f76e	1	\\x010001a2d7123ad70000adf1be4a5a704c33aa03625563c816ce00539b586d12d8408fc64765e444fcc10bf37ffc8783485c647e6e6146647fe8a7282baa8e50dd6f9c973e1901b038e0e6bca2f7486dc740a68d18cdf255dee764
6661a1ec-2a30-4238-b5ec-d3691128323e	1	\\x010001a2d7123a0e000002e89c9a677a469d8d759f774d72e27a00187d87dd00e598ea99c08178c7464fc7883ace3628676cb589d80ffd66b9e44d570d99e89a3f83d7b938e2df1c61d983b9e5af581c3a7bcbb18ac61674906bc1
6661a1ec-2a30-4238-b5ec-d3691128323e	2	\\x010101a2d7123a1301006377f9cffede4a9fb8d91d953232a97400
6661a1ec-2a30-4238-b5ec-d3691128323e	3	\\x010601a2d7123a180000021e0619011c272e0f0c0d07252a1a2d230b03101f1d0e0a11132b211b152f0922000502180826041720162814242c29124532780e276b1e6942bfd6e390e9b612a0664782184461fad7a4c6f32e586392fde557a9891cfedb02cf2dd9cc4a7e0589587fbd64a1d4e46cbe9d29e45a628e
6661a1ec-2a30-4238-b5ec-d3691128323e	4	\\x010801a2d7123a1b0201000133
6661a1ec-2a30-4238-b5ec-d3691128323e	5	\\x010801a2d7123a1c0301000236
6661a1ec-2a30-4238-b5ec-d3691128323e	6	\\x010301a2d7123a1eff000200
6661a1ec-2a30-4238-b5ec-d3691128323e	7	\\x010301a2d7123a1fff000300
6661a1ec-2a30-4238-b5ec-d3691128323e	8	\\x010801a2d7123a210100000337
6661a1ec-2a30-4238-b5ec-d3691128323e	9	\\x010801a2d7123a240201000438
6661a1ec-2a30-4238-b5ec-d3691128323e	10	\\x010801a2d7123a240301000536
6661a1ec-2a30-4238-b5ec-d3691128323e	11	\\x010801a2d7123a250100000639
6661a1ec-2a30-4238-b5ec-d3691128323e	12	\\x010801a2d7123a2c030100070b
6661a1ec-2a30-4238-b5ec-d3691128323e	13	\\x010801a2d7123a2d0000000804
6661a1ec-2a30-4238-b5ec-d3691128323e	14	\\x010801a2d7123a300100000907
6661a1ec-2a30-4238-b5ec-d3691128323e	15	\\x010801a2d7123a310201000a09
6661a1ec-2a30-4238-b5ec-d3691128323e	16	\\x010801a2d7123a310301000b10
6661a1ec-2a30-4238-b5ec-d3691128323e	17	\\x010801a2d7123a3c0000000c17
6661a1ec-2a30-4238-b5ec-d3691128323e	18	\\x010801a2d7123a3d0100000d0c
6661a1ec-2a30-4238-b5ec-d3691128323e	19	\\x010801a2d7123a400201000e15
6661a1ec-2a30-4238-b5ec-d3691128323e	20	\\x010801a2d7123a410000000f26
6661a1ec-2a30-4238-b5ec-d3691128323e	21	\\x010801a2d7123a440100001028
6661a1ec-2a30-4238-b5ec-d3691128323e	22	\\x010801a2d7123a45020100112c
6661a1ec-2a30-4238-b5ec-d3691128323e	23	\\x010801a2d7123a4c0301001200
6661a1ec-2a30-4238-b5ec-d3691128323e	24	\\x010801a2d7123a4e0201001312
6661a1ec-2a30-4238-b5ec-d3691128323e	25	\\x010801a2d7123a4e0301001401
6661a1ec-2a30-4238-b5ec-d3691128323e	26	\\x010801a2d7123a54000000150e
6661a1ec-2a30-4238-b5ec-d3691128323e	27	\\x010801a2d7123a5c0100001616
6661a1ec-2a30-4238-b5ec-d3691128323e	28	\\x010801a2d7123a5d0100001721
6661a1ec-2a30-4238-b5ec-d3691128323e	29	\\x010801a2d7123a600201001823
6661a1ec-2a30-4238-b5ec-d3691128323e	30	\\x010801a2d7123a600301001918
6661a1ec-2a30-4238-b5ec-d3691128323e	31	\\x010801a2d7123a650000001a1c
6661a1ec-2a30-4238-b5ec-d3691128323e	32	\\x010801a2d7123a650201001b24
6661a1ec-2a30-4238-b5ec-d3691128323e	33	\\x010801a2d7123a680301001c02
6661a1ec-2a30-4238-b5ec-d3691128323e	34	\\x010801a2d7123a6e0000001d2e
6661a1ec-2a30-4238-b5ec-d3691128323e	35	\\x010801a2d7123a700100001e25
6661a1ec-2a30-4238-b5ec-d3691128323e	36	\\x010801a2d7123a780000001f27
6661a1ec-2a30-4238-b5ec-d3691128323e	37	\\x010801a2d7123a7c010000202b
6661a1ec-2a30-4238-b5ec-d3691128323e	38	\\x010801a2d7123a7d020100212d
6661a1ec-2a30-4238-b5ec-d3691128323e	39	\\x010801a2d7123a840301002203
6661a1ec-2a30-4238-b5ec-d3691128323e	40	\\x010801a2d7123a84020100232f
6661a1ec-2a30-4238-b5ec-d3691128323e	41	\\x010801a2d7123a900301002405
6661a1ec-2a30-4238-b5ec-d3691128323e	42	\\x010801a2d7123a93000000251d
6661a1ec-2a30-4238-b5ec-d3691128323e	43	\\x010801a2d7123a94010000260d
6661a1ec-2a30-4238-b5ec-d3691128323e	44	\\x010801a2d7123a94020100272a
6661a1ec-2a30-4238-b5ec-d3691128323e	45	\\x010801a2d7123a9c0301002819
6661a1ec-2a30-4238-b5ec-d3691128323e	46	\\x010801a2d7123aa0000000290a
6661a1ec-2a30-4238-b5ec-d3691128323e	47	\\x010801a2d7123aa40100002a1b
6661a1ec-2a30-4238-b5ec-d3691128323e	48	\\x010801a2d7123aa50201002b22
6661a1ec-2a30-4238-b5ec-d3691128323e	49	\\x010801a2d7123ab00301002c1e
6661a1ec-2a30-4238-b5ec-d3691128323e	50	\\x010801a2d7123ab10000002d0f
6661a1ec-2a30-4238-b5ec-d3691128323e	51	\\x010801a2d7123ab10100002e20
6661a1ec-2a30-4238-b5ec-d3691128323e	52	\\x010801a2d7123ab10201002f29
6661a1ec-2a30-4238-b5ec-d3691128323e	53	\\x010801a2d7123ab80301003006
6661a1ec-2a30-4238-b5ec-d3691128323e	54	\\x010801a2d7123abc0000003111
6661a1ec-2a30-4238-b5ec-d3691128323e	55	\\x010801a2d7123ac00100003213
6661a1ec-2a30-4238-b5ec-d3691128323e	56	\\x010801a2d7123ac4020100331a
6661a1ec-2a30-4238-b5ec-d3691128323e	57	\\x010801a2d7123ac8030100341f
6661a1ec-2a30-4238-b5ec-d3691128323e	58	\\x010801a2d7123ac90000003508
6661a1ec-2a30-4238-b5ec-d3691128323e	59	\\x010801a2d7123acc0100003614
c077085d-584b-4a17-b2b0-3908d638f76e	2	\\x010101a2d7123ae20100f50a0df277634b84a17876e99d20bf0d00
c077085d-584b-4a17-b2b0-3908d638f76e	3	\\x010601a2d7123ae500000109061f1603082d1e131b1c19270e0b21221125262c1505041a071d2e290d0c2a2801101812140a2b020f2317242f200064f4bf08733118e4613f216ff412859b9c5975637d1b470a2593cfc365a3a29eff3b814bbdb8707a1eb3ccd8d44ec197675d31698c4f30709f96765585557d0c
c077085d-584b-4a17-b2b0-3908d638f76e	4	\\x010301a2d7123aeaff000200
c077085d-584b-4a17-b2b0-3908d638f76e	5	\\x010301a2d7123aeaff000300
c077085d-584b-4a17-b2b0-3908d638f76e	6	\\x010801a2d7123aed0100000131
c077085d-584b-4a17-b2b0-3908d638f76e	7	\\x010801a2d7123aed0201000236
c077085d-584b-4a17-b2b0-3908d638f76e	8	\\x010801a2d7123af40000000336
c077085d-584b-4a17-b2b0-3908d638f76e	9	\\x010801a2d7123af8020100041f
c077085d-584b-4a17-b2b0-3908d638f76e	10	\\x010801a2d7123afc030100051e
c077085d-584b-4a17-b2b0-3908d638f76e	11	\\x010801a2d7123b000000000623
c077085d-584b-4a17-b2b0-3908d638f76e	12	\\x010801a2d7123b040100000720
c077085d-584b-4a17-b2b0-3908d638f76e	13	\\x010801a2d7123b070000000802
c077085d-584b-4a17-b2b0-3908d638f76e	14	\\x010801a2d7123b08010000090b
c077085d-584b-4a17-b2b0-3908d638f76e	15	\\x010801a2d7123b0c0201000a01
c077085d-584b-4a17-b2b0-3908d638f76e	16	\\x010801a2d7123b0d0301000b03
c077085d-584b-4a17-b2b0-3908d638f76e	17	\\x010801a2d7123b100100000c00
c077085d-584b-4a17-b2b0-3908d638f76e	18	\\x010801a2d7123b140201000d06
c077085d-584b-4a17-b2b0-3908d638f76e	19	\\x010801a2d7123b180301000e08
c077085d-584b-4a17-b2b0-3908d638f76e	20	\\x010801a2d7123b1a0000000f07
c077085d-584b-4a17-b2b0-3908d638f76e	21	\\x010801a2d7123b1c0301001012
c077085d-584b-4a17-b2b0-3908d638f76e	22	\\x010801a2d7123b1d0000001117
c077085d-584b-4a17-b2b0-3908d638f76e	23	\\x010801a2d7123b20010000120c
c077085d-584b-4a17-b2b0-3908d638f76e	24	\\x010801a2d7123b240201001310
c077085d-584b-4a17-b2b0-3908d638f76e	25	\\x010801a2d7123b280000001413
c077085d-584b-4a17-b2b0-3908d638f76e	26	\\x010801a2d7123b29010000150d
c077085d-584b-4a17-b2b0-3908d638f76e	27	\\x010801a2d7123b290201001616
c077085d-584b-4a17-b2b0-3908d638f76e	28	\\x010801a2d7123b2e0301001714
c077085d-584b-4a17-b2b0-3908d638f76e	29	\\x010801a2d7123b2e0201001809
c077085d-584b-4a17-b2b0-3908d638f76e	30	\\x010801a2d7123b38030100190a
c077085d-584b-4a17-b2b0-3908d638f76e	31	\\x010801a2d7123b3c0000001a0f
c077085d-584b-4a17-b2b0-3908d638f76e	32	\\x010801a2d7123b3d0100001b2f
c077085d-584b-4a17-b2b0-3908d638f76e	33	\\x010801a2d7123b3f0000001c1c
c077085d-584b-4a17-b2b0-3908d638f76e	34	\\x010801a2d7123b400100001d21
c077085d-584b-4a17-b2b0-3908d638f76e	35	\\x010801a2d7123b420201001e22
c077085d-584b-4a17-b2b0-3908d638f76e	36	\\x010801a2d7123b440301001f15
c077085d-584b-4a17-b2b0-3908d638f76e	37	\\x010801a2d7123b500301002005
c077085d-584b-4a17-b2b0-3908d638f76e	38	\\x010801a2d7123b50000000211a
c077085d-584b-4a17-b2b0-3908d638f76e	39	\\x010801a2d7123b510100002224
c077085d-584b-4a17-b2b0-3908d638f76e	40	\\x010801a2d7123b510201002311
c077085d-584b-4a17-b2b0-3908d638f76e	41	\\x010801a2d7123b580201002418
c077085d-584b-4a17-b2b0-3908d638f76e	42	\\x010801a2d7123b58030100252b
c077085d-584b-4a17-b2b0-3908d638f76e	43	\\x010801a2d7123b5a000000261d
c077085d-584b-4a17-b2b0-3908d638f76e	44	\\x010801a2d7123b5a010000270e
c077085d-584b-4a17-b2b0-3908d638f76e	45	\\x010801a2d7123b600100002827
c077085d-584b-4a17-b2b0-3908d638f76e	46	\\x010801a2d7123b640201002928
c077085d-584b-4a17-b2b0-3908d638f76e	47	\\x010801a2d7123b670301002a2c
c077085d-584b-4a17-b2b0-3908d638f76e	48	\\x010801a2d7123b6b0000002b2e
c077085d-584b-4a17-b2b0-3908d638f76e	49	\\x010801a2d7123b700000002c1b
c077085d-584b-4a17-b2b0-3908d638f76e	50	\\x010801a2d7123b710100002d2a
c077085d-584b-4a17-b2b0-3908d638f76e	51	\\x010801a2d7123b730201002e25
c077085d-584b-4a17-b2b0-3908d638f76e	52	\\x010801a2d7123b730301002f04
c077085d-584b-4a17-b2b0-3908d638f76e	53	\\x010801a2d7123b780000003019
c077085d-584b-4a17-b2b0-3908d638f76e	54	\\x010801a2d7123b7d0100003129
c077085d-584b-4a17-b2b0-3908d638f76e	55	\\x010801a2d7123b7e0201003226
c077085d-584b-4a17-b2b0-3908d638f76e	56	\\x010801a2d7123b7e030100332d
c077085d-584b-4a17-b2b0-3908d638f76e	57	\\x010701a2d7123b7eff010503001b25162b21100b150d091f082211010c261c06140f022024040e2f272913121719282c2e2d182a071d0a1a231e98de1ccdef623ebce102161f8a5d6e51a57cb0ad352eef91600074ba449300ab8677f5381b8ae734432d6edfad15962364e9c13a45fd3aaf6e8aabb6eec077c2
c077085d-584b-4a17-b2b0-3908d638f76e	58	\\x010801a2d7123b840201003432
c077085d-584b-4a17-b2b0-3908d638f76e	59	\\x010801a2d7123b850301003537
c077085d-584b-4a17-b2b0-3908d638f76e	60	\\x010801a2d7123b870000003636
c077085d-584b-4a17-b2b0-3908d638f76e	61	\\x010801a2d7123b8c0201003736
c077085d-584b-4a17-b2b0-3908d638f76e	62	\\x010801a2d7123b8d0301003826
c077085d-584b-4a17-b2b0-3908d638f76e	63	\\x010801a2d7123b91000000392c
c077085d-584b-4a17-b2b0-3908d638f76e	64	\\x010801a2d7123b930100003a24
c077085d-584b-4a17-b2b0-3908d638f76e	65	\\x010801a2d7123b940201003b27
c077085d-584b-4a17-b2b0-3908d638f76e	66	\\x010801a2d7123b960000003c0f
c077085d-584b-4a17-b2b0-3908d638f76e	67	\\x010901a2d7123d2aff01
\.


--
-- Data for Name: journal_beats; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.journal_beats (node, seen_at) FROM stdin;
frozen	2027-01-02 15:43:46.440172+00
\.


--
-- Data for Name: ladder_games; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ladder_games (table_id, user_id, won, ended_at) FROM stdin;
2ae040f3-86ab-4f66-809f-7e47338a4ace	3b7a9b57-1f8f-44ef-aceb-bc8cdce45f0e	f	2027-01-02 15:43:40.560467+00
\.


--
-- Data for Name: ladder_standings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ladder_standings (user_id, games, wins) FROM stdin;
3b7a9b57-1f8f-44ef-aceb-bc8cdce45f0e	1	0
\.


--
-- Data for Name: lineage_key; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.lineage_key (only_row, secret) FROM stdin;
t	\\x8886621d5b85d060e183d1c7582800d8fb7ba22a1012442ef69a71a0cdd51a9f
\.


--
-- Data for Name: mail_recipients; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.mail_recipients (hash, sent_at) FROM stdin;
\\x1e9137f82575c153a7dacb6e512ab14c47a3062e5a7624856d86766f9e7b51c8	{"2027-01-02 15:43:32.184491+00"}
\\x0c6a25262e31f604e2352579b10123d6b3d8ae1e1fe03096c68ab5ccefe94d67	{"2027-01-02 15:43:32.761852+00"}
\.


--
-- Data for Name: maintenance; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.maintenance (only_row, since) FROM stdin;
t	2027-01-02 15:43:46.144531+00
\.


--
-- Data for Name: meetings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.meetings (table_id, foursome, ended_at, too_often) FROM stdin;
33542c3a-e26a-4416-a55e-e0b4ca8f705f	71c4fc47-4e26-6ed7-3124-c49476524dc9	2027-01-02 15:43:39.137458+00	f
9af4c271-9387-46e7-a59b-733f456a0005	71c4fc47-4e26-6ed7-3124-c49476524dc9	2027-01-02 15:43:39.938233+00	f
\.


--
-- Data for Name: messages; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.messages (id, sender_id, table_id, recipient_id, text, created_at, chat_id, seq, club_id) FROM stdin;
8f970ed6-bb28-4130-8c6e-ad1afbad85d0	adf1be4a-5a70-4c33-aa03-625563c816ce	\N	\N	Bona nit a tothom!	2127-01-02 15:43:32.944569+00	e3b0c442-98fc-1c14-9afb-f4c8996fb924	1	\N
b9ba02fe-161d-45c1-ba95-f7962033aea1	f50a0df2-7763-4b84-a178-76e99d20bf0d	\N	adf1be4a-5a70-4c33-aa03-625563c816ce	Demà a les vuit?	2127-01-02 15:43:32.977806+00	589d41d2-e341-431b-2cf9-4207e635d3a9	1	\N
cea3a7c6-0c26-45c1-a797-26459681bfed	adf1be4a-5a70-4c33-aa03-625563c816ce	\N	f50a0df2-7763-4b84-a178-76e99d20bf0d	D'acord	2127-01-02 15:43:32.998662+00	589d41d2-e341-431b-2cf9-4207e635d3a9	2	\N
c2ae4b79-02c0-421b-8820-17e78016e08e	6377f9cf-fede-4a9f-b8d9-1d953232a974	\N	\N	Trampós!	2127-01-02 15:43:33.040405+00	e3b0c442-98fc-1c14-9afb-f4c8996fb924	2	\N
f9f83cce-316e-4553-a7c1-7b0593a04c91	f50a0df2-7763-4b84-a178-76e99d20bf0d	\N	\N	Qui ve dijous?	2127-01-02 15:43:33.269967+00	16c7d059-b885-26cb-3661-435d438b118d	1	110bb8d1-2324-491d-b606-954e16bd7962
0f881f1e-65aa-4b82-b6a2-b779552ffb18	f50a0df2-7763-4b84-a178-76e99d20bf0d	c077085d-584b-4a17-b2b0-3908d638f76e	\N	Arrastro!	2127-01-02 15:43:46.072505+00	024fe682-54d0-2770-65a2-57fad4fc0fcd	1	\N
\.


--
-- Data for Name: nodes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.nodes (name, run, clustered, reach, backend, joined_at, renewed_at, steady_since, protocol) FROM stdin;
frozen	d0a6281b-c48a-4007-a260-a6c9f4961dc4	f	2	31773	2027-01-02 15:43:46.417319+00	2027-01-02 15:43:46.429997+00	2027-01-02 15:43:46.417319+00	2
\.


--
-- Data for Name: offline_uploads; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.offline_uploads (user_id, fingerprint, game_id) FROM stdin;
02e89c9a-677a-469d-8d75-9f774d72e27a	\\x999b02fc81e071622efd077978ddca626882356bf32e98c7bf51ac355509a7f4	a85fb9ee-437d-4e52-a6b0-7e38f420ad2d
\.


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.outbox (id, user_id, topic, recipient, subject, body, attempts, created_at, next_attempt_at, expires_at, sent_at, kind, destination) FROM stdin;
007fe27b-1f3a-4b03-ac66-340e4afcb050	adf1be4a-5a70-4c33-aa03-625563c816ce	verify_email	nuria@club.example	Confirma la teva adreça a Botifarra	\N	1	2127-01-02 15:43:32.184491+00	2027-01-02 15:44:32.555372+00	2127-01-03 15:43:32.184491+00	2027-01-02 15:43:32.67882+00	mail	\N
871ff3c9-8e50-4d8e-9744-d973bc23c769	adf1be4a-5a70-4c33-aa03-625563c816ce	provider_linked	nuria@club.example	Hi ha una nova manera d'entrar al teu compte de Botifarra	\N	1	2127-01-02 15:43:32.761852+00	2027-01-02 15:44:33.551087+00	2127-01-03 15:43:32.761852+00	2027-01-02 15:43:33.658638+00	mail	\N
\.


--
-- Data for Name: pair_games; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.pair_games (table_id, team, low_id, high_id, rating_change, sigma_change, wins) FROM stdin;
33542c3a-e26a-4416-a55e-e0b4ca8f705f	0	adf1be4a-5a70-4c33-aa03-625563c816ce	f50a0df2-7763-4b84-a178-76e99d20bf0d	-37	-0.155370728943343	0
\.


--
-- Data for Name: pair_rating_counts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.pair_rating_counts (rating, players) FROM stdin;
963	1
\.


--
-- Data for Name: pair_ratings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.pair_ratings (low_id, high_id, id, mu, sigma, rating, games, wins, banned_until) FROM stdin;
adf1be4a-5a70-4c33-aa03-625563c816ce	f50a0df2-7763-4b84-a178-76e99d20bf0d	9354ce32-70aa-4606-8cdc-654bd20ac8a6	23.0357053781969	8.17796260438999	963	1	0	\N
\.


--
-- Data for Name: partnerships; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.partnerships (low_id, high_id, games, wins) FROM stdin;
05f7c171-4f04-4c49-a891-1e8c38e1e329	07828e77-6f8c-4ecd-98af-8a33c160f9ca	1	1
4b964f60-3bfc-48bd-9206-01652c17f8db	4c117d75-ba98-49e6-83c9-07da3470abcb	1	0
9170003e-c0e9-47dc-acaf-5c9d8ac6c4a1	be151649-3461-4ee2-9fec-e85d69122405	1	1
a20416c1-7e9a-44c7-aeb9-a41d5d20addb	e3775e76-15d7-4db9-902a-961204679d96	1	0
adf1be4a-5a70-4c33-aa03-625563c816ce	f50a0df2-7763-4b84-a178-76e99d20bf0d	2	1
02e89c9a-677a-469d-8d75-9f774d72e27a	5ca58813-9c71-4801-a6b4-a0cbc878444d	2	1
5ca58813-9c71-4801-a6b4-a0cbc878444d	f50a0df2-7763-4b84-a178-76e99d20bf0d	2	0
02e89c9a-677a-469d-8d75-9f774d72e27a	adf1be4a-5a70-4c33-aa03-625563c816ce	3	1
\.


--
-- Data for Name: password_guesses; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.password_guesses (subject, forgotten_at) FROM stdin;
\\xf474adf19e7e3b0e860338c0982397f45aa7b4b3c12fc9a8ad6f284dde7bfbf6	2027-01-02 15:44:32.794919+00
\\xe4da37c767cf09188cfbeff38ef0af8f0728b9015d60cdc4a3cbd670486d1d6e	2027-01-02 23:43:32.794919+00
\.


--
-- Data for Name: password_reset_requests; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.password_reset_requests (email, created_at) FROM stdin;
ningu@club.example	2027-01-02 15:43:46.248452+00
\.


--
-- Data for Name: pending_folds; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.pending_folds (table_id, seq, to_count, due_at) FROM stdin;
a85fb9ee-437d-4e52-a6b0-7e38f420ad2d	0	f	2025-01-01 00:00:00+00
6661a1ec-2a30-4238-b5ec-d3691128323e	59	t	2025-01-01 00:00:00+00
\.


--
-- Data for Name: pending_hands; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.pending_hands (table_id, hand, scored_at) FROM stdin;
9478c80d-6462-4ada-87e0-1e3d09a99c0b	1	2027-01-02 15:43:46.24444+00
\.


--
-- Data for Name: progress; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.progress (user_id, month, variant, games, wins, draws, hands, points, scored, conceded, declared, declared_won, doubled, doubled_won, rating) FROM stdin;
05f7c171-4f04-4c49-a891-1e8c38e1e329	2027-01-01	lliure	1	1	0	1	41	5	0	1	1	0	0	\N
4c117d75-ba98-49e6-83c9-07da3470abcb	2027-01-01	lliure	1	0	0	1	31	0	5	0	0	0	0	\N
07828e77-6f8c-4ecd-98af-8a33c160f9ca	2027-01-01	lliure	1	1	0	1	41	5	0	0	0	0	0	\N
4b964f60-3bfc-48bd-9206-01652c17f8db	2027-01-01	lliure	1	0	0	1	31	0	5	0	0	0	0	\N
be151649-3461-4ee2-9fec-e85d69122405	2027-01-01	lliure	1	1	0	1	50	14	0	1	1	0	0	\N
e3775e76-15d7-4db9-902a-961204679d96	2027-01-01	lliure	1	0	0	1	22	0	14	0	0	0	0	\N
9170003e-c0e9-47dc-acaf-5c9d8ac6c4a1	2027-01-01	lliure	1	1	0	1	50	14	0	0	0	0	0	\N
a20416c1-7e9a-44c7-aeb9-a41d5d20addb	2027-01-01	lliure	1	0	0	1	22	0	14	0	0	0	0	\N
3b7a9b57-1f8f-44ef-aceb-bc8cdce45f0e	2027-01-01	lliure	1	0	0	1	18	0	144	0	0	1	0	\N
02e89c9a-677a-469d-8d75-9f774d72e27a	2027-01-01	lliure	5	2	1	6	213	336	204	0	0	4	2	1120
02e89c9a-677a-469d-8d75-9f774d72e27a	2027-01-01	obligada	2	0	0	6	176	4	78	0	0	0	0	\N
5ca58813-9c71-4801-a6b4-a0cbc878444d	2027-01-01	lliure	5	1	1	5	173	208	140	2	0	2	1	1024
adf1be4a-5a70-4c33-aa03-625563c816ce	2027-01-01	lliure	5	2	1	6	211	140	400	2	0	2	1	1022
f50a0df2-7763-4b84-a178-76e99d20bf0d	2027-01-01	lliure	5	2	1	6	219	204	336	2	1	3	1	926
\.


--
-- Data for Name: push_secret; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.push_secret (only_row, secret) FROM stdin;
t	\\x5572309e7ae988c9165f8f0cfaccf55763aa5905fe96d72f7c6e62f352a06837
\.


--
-- Data for Name: push_settings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.push_settings (user_id, kinds, daily_hour, zone, remind_at) FROM stdin;
02e89c9a-677a-469d-8d75-9f774d72e27a	{"turn": false}	9	OWN-02:00	\N
\.


--
-- Data for Name: push_subscriptions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.push_subscriptions (id, session_id, user_id, service, address, origin, keys, site, registered_at, failures, paused_until) FROM stdin;
c37f3359-1e35-4332-9692-a281eee1b5ac	553f75cf-47d7-4c38-abb2-548c06f6d310	02e89c9a-677a-469d-8d75-9f774d72e27a	apns	abababababababababababababababababababababababababababababababab	\N	\N	\N	2027-01-02 15:43:32.8546+00	0	\N
\.


--
-- Data for Name: rating_counts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.rating_counts (rating, players) FROM stdin;
1061	0
963	0
1073	0
1120	1
998	0
1024	1
975	0
1022	1
994	0
926	1
\.


--
-- Data for Name: ratings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ratings (user_id, mu, sigma, rating, games, wins, banned_until) FROM stdin;
02e89c9a-677a-469d-8d75-9f774d72e27a	28.8883240154671	8.02648529548324	1120	2	2	\N
5ca58813-9c71-4801-a6b4-a0cbc878444d	25.0347442969446	8.02648529548324	1024	2	1	\N
adf1be4a-5a70-4c33-aa03-625563c816ce	24.9597347718609	8.02648529548324	1022	2	1	\N
f50a0df2-7763-4b84-a178-76e99d20bf0d	21.1138298701677	8.02648529548324	926	2	0	\N
\.


--
-- Data for Name: read_marks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.read_marks (user_id, chat_id, seq) FROM stdin;
adf1be4a-5a70-4c33-aa03-625563c816ce	589d41d2-e341-431b-2cf9-4207e635d3a9	1
\.


--
-- Data for Name: refresh_tokens; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.refresh_tokens (hash, session_id, parent_hash, superseded_at, created_at, sealed) FROM stdin;
\\x98aa9314c0072b3df765a0684626bdd5ded6bd74af637b522b364e2a00e79e88	1c46adf3-3406-4633-8c45-87c0bd1d64b9	\N	\N	2027-01-02 15:43:31.836955+00	t
\\x913c4641391f7ccc5833908121aaa79674a2a5afb938c959997f35c7cb2ff37b	03986c83-d667-4993-aacb-dd12d92a7e05	\N	\N	2027-01-02 15:43:31.899573+00	t
\\xc1d7f28dee2ed58e4e20035d04ba0086d6fd612b82c7ac6c4ed190579a015ef6	553f75cf-47d7-4c38-abb2-548c06f6d310	\N	\N	2027-01-02 15:43:32.009684+00	t
\\x6f6594ac69d6c8cc31c527995ef231a1f0a864604c3e1edca820e48929f20d23	93c26672-4cb9-4f91-843b-84ba7d3f3e5a	\N	\N	2027-01-02 15:43:32.03814+00	t
\\xe1bbb03181ad346cbec7787642a7776f26fb99c40cf0219333b83b327b39aee3	658b5c7a-d581-4c46-ae06-99848ecb93fb	\\x2202ae25f812975b46ed602a680be7f8ebacefff4b6bcbf3356115f31c4889e1	\N	2027-01-02 15:43:32.864122+00	t
\\xcab8f011c17149269c94bb3780523ef4fb21674c963541d21d48fbf5c3327b89	658b5c7a-d581-4c46-ae06-99848ecb93fb	\\xe1bbb03181ad346cbec7787642a7776f26fb99c40cf0219333b83b327b39aee3	\N	2027-01-02 15:43:32.872746+00	t
\\xf0d066c376884fd1bcab3457b14578eb2e72e1c146def840521cf5cf24da472b	7e5557f0-9440-4971-806f-1b4b5fdcacff	\N	\N	2027-01-02 15:43:36.599405+00	t
\\x5ef91f63ef5e04d8dc193ac95015e85fa8d22d286ac9af57853218c70a78212a	6234e237-d6f8-4b2e-a501-297c17784c87	\N	\N	2027-01-02 15:43:36.633435+00	t
\\x4c1b9fa1ffdbe172288f001e7deb33579f675e5ff04dfa2671cd3c6831168cd5	11c4008a-5480-4406-8ada-c37af93d008d	\N	\N	2027-01-02 15:43:36.633182+00	t
\\x4b0a0f5251df43816d88b2fe7255e154c723c70ddfef03f9817bbbc42e953a48	bd5be0c4-35b1-4e97-83ed-ffb5f29dd1cb	\N	\N	2027-01-02 15:43:36.633042+00	t
\\xd682b331f1db7024acac230c7b946dfe7ef1c202c71d70f3218d70ea33ba110b	63100a6f-71f9-4f80-a573-68b58cc6dacd	\N	\N	2027-01-02 15:43:36.644927+00	t
\\xe9d989b9063907edad1262c74e352d56dc0159443074eb6db2ae5ff8d2e13457	b59d71dd-d187-4ce9-9068-07b95a56f4f4	\N	\N	2027-01-02 15:43:36.635873+00	t
\\x3c26f858f25a739d0447a7e098b5605cc4dde13f81670aded10a228e806e362a	20c7a10e-7039-445f-8707-7109d63440cf	\N	\N	2027-01-02 15:43:36.643407+00	t
\\x0a1336510a6661891b7e12be255354fa08aeded9bd58308c03c5899f39656e17	bedd7ef1-0298-4e62-9aa9-b59372ddfe9e	\N	\N	2027-01-02 15:43:36.655093+00	t
\\x127424363e0233329164c01b2488275bc9c9468a8c2eb3aa7fdf05739496a495	14c4696c-2179-49ea-8bb1-269d47ebdadb	\N	\N	2027-01-02 15:43:36.657958+00	t
\\x1e686a74e9e0ce2da497e6015b8b65b7b40b4eef8b2d5db473125511d531c5c2	2e91bc03-82e9-4dd0-b35f-86d92882cb9d	\N	\N	2027-01-02 15:43:45.631611+00	t
\.


--
-- Data for Name: reports; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.reports (id, reporter_id, user_id, kind, message_id, evidence, reason, comment, created_at, status, note, closed_by, closed_at, reported_message, avatar, about_deleted_staff, game_id, group_id, chat_id, chat_seq, outcome_unread, club_id) FROM stdin;
faf14350-a831-4a81-8530-bdc532e336cb	02e89c9a-677a-469d-8d75-9f774d72e27a	f50a0df2-7763-4b84-a178-76e99d20bf0d	avatar	3e581371-6fd7-8680-b8d2-6ec7eb150a8a	Pau	inappropriate	\N	2127-01-02 15:43:33.080559+00	open	\N	\N	\N	\N	\\x524946468800000057454250565038207c0000001007009d012a400040003e3d1a8a432221a1180cfc002003c4a087001909e82fc83f0035927907e007eb77fb7e462ec07eb7677d8282054df6908749b3902eb6d000fe437c7298d5bc1020ba0e0b52ba07958fe307ee83d4b696303bc0200a064edb5047b3ae9eb919442deaff92fbcab1c9c96ef69a61a000000000	f	\N	faf14350-a831-4a81-8530-bdc532e336cb	\N	\N	f	\N
fecf8340-24db-4c63-b3fb-d4fb23385e4c	f50a0df2-7763-4b84-a178-76e99d20bf0d	6377f9cf-fede-4a9f-b8d9-1d953232a974	message	c9214d65-ba4e-b999-336f-ba2ccea7154f	Trampós!	inappropriate	\N	2127-01-02 15:43:33.061874+00	upheld	Sí	adf1be4a-5a70-4c33-aa03-625563c816ce	2127-01-02 15:43:33.097742+00	c2ae4b79-02c0-421b-8820-17e78016e08e	\N	f	\N	fecf8340-24db-4c63-b3fb-d4fb23385e4c	e3b0c442-98fc-1c14-9afb-f4c8996fb924	2	t	\N
\.


--
-- Data for Name: restored_tables; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.restored_tables (table_id, seq) FROM stdin;
\.


--
-- Data for Name: reviews; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.reviews (table_id, hand, asked_at, claimed_until, attempts_left, findings, mistakes) FROM stdin;
9af4c271-9387-46e7-a59b-733f456a0005	1	2027-01-02 15:43:39.941203+00	2027-01-02 15:44:12.571901+00	2	{"decisions":[{"seat":3,"trick":null,"action":"botifarra","by_bot":false,"verdict":"mistake","choice":"espases","cost":15.98,"options":[{"action":"espases","points":39.66,"gain":3.13,"error":0.0,"standing":"choice"},{"action":"delegate","points":38.27,"gain":3.4,"error":0.35,"standing":"tied"},{"action":"copes","points":33.9,"gain":-5.37,"error":0.36,"standing":"worse"},{"action":"oros","points":30.9,"gain":-10.24,"error":0.41,"standing":"worse"},{"action":"bastos","points":30.88,"gain":-10.75,"error":0.41,"standing":"worse"},{"action":"botifarra","points":32.8,"gain":-12.86,"error":0.97,"standing":"worse"}],"reasons":[{"code":"not_worth_raising","in_favour":false,"other":"botifarra","other_figure":0.6},{"code":"avoids_big_loss","in_favour":false,"other":"botifarra","figure":0.03,"other_figure":0.33},{"code":"one_manilla","in_favour":false}],"hindsight":{"best":"espases","best_points":30,"points":25}},{"seat":0,"trick":null,"action":"contro","by_bot":false,"verdict":"mistake","choice":"pass","cost":6.45,"options":[{"action":"pass","points":34.56,"gain":-2.74,"error":0.0,"standing":"choice"},{"action":"contro","points":34.45,"gain":-9.19,"error":0.61,"standing":"worse"}],"reasons":[{"code":"not_worth_raising","in_favour":false,"other":"contro","other_figure":0.53},{"code":"one_manilla","in_favour":false},{"code":"unguarded_suit","in_favour":false,"suit":"espases"}],"hindsight":{"best":"contro","best_points":47,"points":47}},{"seat":1,"trick":null,"action":"recontro","by_bot":false,"verdict":"best","choice":"recontro","cost":0.0,"options":[{"action":"recontro","points":41.33,"gain":38.78,"error":0.0,"standing":"choice"},{"action":"pass","points":41.33,"gain":25.1,"error":1.56,"standing":"worse"}],"reasons":[{"code":"worth_raising","in_favour":true,"other":"pass","figure":0.69}],"hindsight":{"best":"pass","best_points":25,"points":25}},{"seat":2,"trick":null,"action":"sant_vicenc","by_bot":false,"verdict":"mistake","choice":"pass","cost":91.17,"options":[{"action":"pass","points":26.41,"gain":-62.19,"error":0.0,"standing":"choice"},{"action":"sant_vicenc","points":26.41,"gain":-153.36,"error":1.34,"standing":"worse"}],"reasons":[{"code":"not_worth_raising","in_favour":false,"other":"sant_vicenc","other_figure":0.78},{"code":"one_manilla","in_favour":false},{"code":"weak_hand","in_favour":false,"number":12}],"hindsight":{"best":"sant_vicenc","best_points":47,"points":47}},{"seat":0,"trick":1,"action":"12e","by_bot":false,"verdict":"reasonable","choice":"7o","cost":20.33,"options":[{"action":"7o","points":46.58,"gain":169.3,"error":0.0,"standing":"choice"},{"action":"8o","points":46.58,"gain":169.3,"error":0.0,"standing":"tied"},{"action":"5c","points":46.14,"gain":162.29,"error":8.64,"standing":"close"},{"action":"8c","points":46.04,"gain":160.59,"error":8.27,"standing":"close"},{"action":"4o","points":45.98,"gain":159.66,"error":5.78,"standing":"close"},{"action":"1b","points":45.75,"gain":156.01,"error":8.98,"standing":"close"},{"action":"9b","points":45.62,"gain":153.92,"error":8.81,"standing":"close"},{"action":"1c","points":45.5,"gain":151.94,"error":8.66,"standing":"close"},{"action":"12e","points":45.31,"gain":148.98,"error":9.45,"standing":"close"},{"action":"12c","points":45.11,"gain":145.81,"error":8.62,"standing":"close"},{"action":"11b","points":43.16,"gain":114.54,"error":8.84,"standing":"worse"},{"action":"1o","points":43.06,"gain":112.9,"error":7.92,"standing":"worse"}],"reasons":[{"code":"saves_card","in_favour":false,"other":"12e","card":"1o","figure":0.85,"other_figure":0.73},{"code":"more_tricks","in_favour":false,"other":"12e","figure":7.88,"other_figure":7.37}],"hindsight":{"best":"4o","best_points":47,"points":44}},{"seat":1,"trick":1,"action":"10e","by_bot":false,"verdict":"reasonable","choice":"7e","cost":0.0,"options":[{"action":"7e","points":41.36,"gain":85.7,"error":0.0,"standing":"choice"},{"action":"10e","points":41.38,"gain":86.16,"error":2.18,"standing":"tied"}],"reasons":[{"code":"tie_keep_points","in_favour":false,"other":"10e"}],"hindsight":{"best":"7e","best_points":28,"points":26}},{"seat":2,"trick":1,"action":"4e","by_bot":false,"verdict":"best","choice":"4e","cost":0.0,"options":[{"action":"4e","points":27.45,"gain":-136.86,"error":0.0,"standing":"choice"},{"action":"6e","points":27.37,"gain":-138.05,"error":1.27,"standing":"tied"},{"action":"8e","points":27.17,"gain":-141.24,"error":2.34,"standing":"close"},{"action":"11e","points":25.47,"gain":-168.41,"error":3.72,"standing":"worse"}],"reasons":[{"code":"saves_by_keeping","in_favour":true,"other":"11e","card":"11e","figure":0.81,"other_figure":0.13}],"hindsight":{"best":"4e","best_points":46,"points":46}},{"seat":3,"trick":1,"action":"9e","by_bot":false,"verdict":"reasonable","choice":"1e","cost":0.02,"options":[{"action":"1e","points":33.14,"gain":-45.73,"error":0.0,"standing":"choice"},{"action":"9e","points":33.14,"gain":-45.75,"error":0.61,"standing":"tied"}],"reasons":[{"code":"tie_lowest","in_favour":false,"other":"9e"}],"hindsight":{"best":"9e","best_points":26,"points":26}},{"seat":3,"trick":2,"action":"5b","by_bot":false,"verdict":"reasonable","choice":"10c","cost":17.47,"options":[{"action":"10c","points":35.58,"gain":-6.75,"error":0.0,"standing":"choice"},{"action":"11c","points":35.56,"gain":-7.0,"error":3.1,"standing":"tied"},{"action":"7b","points":34.58,"gain":-22.79,"error":7.99,"standing":"close"},{"action":"5b","points":34.49,"gain":-24.21,"error":8.2,"standing":"close"},{"action":"2e","points":34.48,"gain":-24.26,"error":8.65,"standing":"close"},{"action":"3e","points":34.48,"gain":-24.26,"error":8.65,"standing":"close"},{"action":"5e","points":34.48,"gain":-24.26,"error":8.65,"standing":"close"},{"action":"2c","points":34.39,"gain":-25.77,"error":6.2,"standing":"worse"},{"action":"1e","points":34.16,"gain":-29.43,"error":7.9,"standing":"close"},{"action":"5o","points":33.78,"gain":-35.48,"error":8.23,"standing":"worse"},{"action":"2o","points":33.76,"gain":-35.79,"error":8.27,"standing":"worse"}],"reasons":[{"code":"card_wins","in_favour":false,"other":"5b","card":"11c","figure":0.33,"other_figure":0.16},{"code":"more_tricks","in_favour":false,"other":"5b","figure":5.61,"other_figure":5.27}],"hindsight":{"best":"11c","best_points":26,"points":23}},{"seat":0,"trick":2,"action":"9b","by_bot":false,"verdict":"reasonable","choice":"1b","cost":2.69,"options":[{"action":"1b","points":38.09,"gain":33.49,"error":0.0,"standing":"choice"},{"action":"9b","points":37.93,"gain":30.8,"error":2.74,"standing":"tied"},{"action":"11b","points":37.12,"gain":17.98,"error":4.45,"standing":"worse"}],"reasons":[{"code":"tie_lowest","in_favour":false,"other":"9b"}],"hindsight":{"best":"9b","best_points":49,"points":49}},{"seat":1,"trick":2,"action":"12b","by_bot":false,"verdict":"mistake","choice":"2b","cost":50.99,"options":[{"action":"2b","points":41.09,"gain":81.39,"error":0.0,"standing":"choice"},{"action":"4b","points":41.12,"gain":81.89,"error":0.46,"standing":"tied"},{"action":"8b","points":40.76,"gain":76.19,"error":1.98,"standing":"close"},{"action":"10b","points":40.28,"gain":68.48,"error":2.62,"standing":"worse"},{"action":"12b","points":37.9,"gain":30.4,"error":3.73,"standing":"worse"}],"reasons":[{"code":"points_for_opponents","in_favour":false},{"code":"saves_by_keeping","in_favour":false,"other":"12b","card":"12b","figure":0.88,"other_figure":0.0}],"hindsight":{"best":"12b","best_points":23,"points":23}},{"seat":2,"trick":2,"action":"6b","by_bot":false,"verdict":"reasonable","choice":"3b","cost":0.0,"options":[{"action":"3b","points":33.52,"gain":-39.7,"error":0.0,"standing":"choice"},{"action":"6b","points":33.53,"gain":-39.5,"error":0.68,"standing":"tied"}],"reasons":[{"code":"tie_lowest","in_favour":false,"other":"6b"}],"hindsight":{"best":"6b","best_points":49,"points":49}},{"seat":0,"trick":3,"action":"8c","by_bot":false,"verdict":"reasonable","choice":"1b","cost":9.59,"options":[{"action":"1b","points":36.24,"gain":3.87,"error":0.0,"standing":"choice"},{"action":"11b","points":36.11,"gain":1.74,"error":4.66,"standing":"tied"},{"action":"7o","points":36.01,"gain":0.13,"error":6.44,"standing":"close"},{"action":"8o","points":36.01,"gain":0.13,"error":6.44,"standing":"close"},{"action":"12c","points":35.89,"gain":-1.8,"error":5.78,"standing":"close"},{"action":"4o","points":35.88,"gain":-1.86,"error":6.44,"standing":"close"},{"action":"5c","points":35.76,"gain":-3.79,"error":5.81,"standing":"close"},{"action":"8c","points":35.64,"gain":-5.71,"error":5.16,"standing":"close"},{"action":"1c","points":35.21,"gain":-12.66,"error":5.92,"standing":"close"},{"action":"1o","points":33.33,"gain":-42.77,"error":6.61,"standing":"worse"}],"reasons":[{"code":"takes_trick","in_favour":false,"other":"8c","figure":1.0,"other_figure":0.17}],"hindsight":{"best":"8c","best_points":49,"points":49}},{"seat":1,"trick":3,"action":"9c","by_bot":false,"verdict":"forced","choice":"9c","cost":0.0,"options":[],"reasons":[],"hindsight":{"best":"9c","best_points":23,"points":23}},{"seat":2,"trick":3,"action":"4c","by_bot":false,"verdict":"reasonable","choice":"3c","cost":0.0,"options":[{"action":"3c","points":29.46,"gain":-104.59,"error":0.0,"standing":"choice"},{"action":"4c","points":29.46,"gain":-104.59,"error":0.0,"standing":"tied"}],"reasons":[{"code":"tie_lowest","in_favour":false,"other":"4c"}],"hindsight":{"best":"4c","best_points":49,"points":49}},{"seat":3,"trick":3,"action":"10c","by_bot":false,"verdict":"mistake","choice":"11c","cost":11.12,"options":[{"action":"11c","points":31.13,"gain":-77.88,"error":0.0,"standing":"choice"},{"action":"10c","points":30.44,"gain":-89.0,"error":1.45,"standing":"worse"},{"action":"2c","points":29.56,"gain":-103.09,"error":2.09,"standing":"worse"}],"reasons":[{"code":"saves_it_now","in_favour":false,"other":"10c","card":"11c","figure":1.0,"other_figure":0.35}],"hindsight":{"best":"11c","best_points":23,"points":22}},{"seat":1,"trick":4,"action":"7e","by_bot":false,"verdict":"mistake","choice":"2b","cost":47.64,"options":[{"action":"2b","points":37.21,"gain":19.36,"error":0.0,"standing":"choice"},{"action":"8b","points":37.22,"gain":19.48,"error":3.21,"standing":"tied"},{"action":"4b","points":37.02,"gain":16.32,"error":2.18,"standing":"tied"},{"action":"10b","points":35.67,"gain":-5.23,"error":5.48,"standing":"worse"},{"action":"7e","points":34.23,"gain":-28.27,"error":9.51,"standing":"worse"},{"action":"6c","points":33.65,"gain":-37.55,"error":9.1,"standing":"worse"},{"action":"7c","points":33.65,"gain":-37.55,"error":9.1,"standing":"worse"},{"action":"10o","points":32.35,"gain":-58.45,"error":9.6,"standing":"worse"},{"action":"6o","points":31.58,"gain":-70.64,"error":9.85,"standing":"worse"}],"reasons":[{"code":"more_tricks","in_favour":false,"other":"7e","figure":6.56,"other_figure":5.38},{"code":"takes_trick","in_favour":false,"other":"7e","figure":0.75,"other_figure":0.17}],"hindsight":{"best":"7e","best_points":22,"points":22}},{"seat":2,"trick":4,"action":"11e","by_bot":false,"verdict":"reasonable","choice":"8e","cost":0.0,"options":[{"action":"8e","points":28.06,"gain":-127.09,"error":0.0,"standing":"choice"},{"action":"11e","points":28.13,"gain":-125.87,"error":2.89,"standing":"tied"}],"reasons":[{"code":"tie_keep_points","in_favour":false,"other":"11e"}],"hindsight":{"best":"8e","best_points":50,"points":48}},{"seat":3,"trick":4,"action":"1e","by_bot":false,"verdict":"forced","choice":"1e","cost":0.0,"options":[],"reasons":[],"hindsight":{"best":"1e","best_points":24,"points":24}},{"seat":0,"trick":4,"action":"1c","by_bot":false,"verdict":"mistake","choice":"7o","cost":88.94,"options":[{"action":"7o","points":33.85,"gain":-34.43,"error":0.0,"standing":"choice"},{"action":"8o","points":33.85,"gain":-34.43,"error":0.0,"standing":"tied"},{"action":"4o","points":33.51,"gain":-39.89,"error":2.07,"standing":"close"},{"action":"5c","points":32.86,"gain":-50.3,"error":4.75,"standing":"worse"},{"action":"11b","points":30.69,"gain":-84.98,"error":4.76,"standing":"worse"},{"action":"12c","points":29.23,"gain":-108.31,"error":5.64,"standing":"worse"},{"action":"1b","points":28.84,"gain":-114.52,"error":4.74,"standing":"worse"},{"action":"1o","points":28.82,"gain":-114.86,"error":6.85,"standing":"worse"},{"action":"1c","points":28.29,"gain":-123.36,"error":5.48,"standing":"worse"}],"reasons":[{"code":"points_for_opponents","in_favour":false},{"code":"saves_by_keeping","in_favour":false,"other":"1c","card":"1c","figure":0.99,"other_figure":0.0}],"hindsight":{"best":"4o","best_points":48,"points":44}},{"seat":3,"trick":5,"action":"11c","by_bot":false,"verdict":"mistake","choice":"2e","cost":31.02,"options":[{"action":"2e","points":38.68,"gain":42.84,"error":0.0,"standing":"choice"},{"action":"3e","points":38.68,"gain":42.84,"error":0.0,"standing":"tied"},{"action":"5e","points":38.68,"gain":42.84,"error":0.0,"standing":"tied"},{"action":"2c","points":38.47,"gain":39.45,"error":4.78,"standing":"close"},{"action":"7b","points":38.38,"gain":38.05,"error":5.13,"standing":"close"},{"action":"11c","points":36.74,"gain":11.82,"error":5.17,"standing":"worse"},{"action":"5o","points":35.46,"gain":-8.6,"error":6.08,"standing":"worse"},{"action":"2o","points":35.28,"gain":-11.5,"error":6.07,"standing":"worse"}],"reasons":[{"code":"saves_by_keeping","in_favour":false,"other":"11c","card":"11c","figure":0.66,"other_figure":0.32},{"code":"takes_trick","in_favour":false,"other":"11c","figure":0.94,"other_figure":0.32}],"hindsight":{"best":"11c","best_points":28,"points":28}},{"seat":0,"trick":5,"action":"12c","by_bot":false,"verdict":"forced","choice":"12c","cost":0.0,"options":[],"reasons":[],"hindsight":{"best":"12c","best_points":44,"points":44}},{"seat":1,"trick":5,"action":"7c","by_bot":false,"verdict":"reasonable","choice":"6c","cost":0.0,"options":[{"action":"6c","points":44.98,"gain":143.63,"error":0.0,"standing":"choice"},{"action":"7c","points":44.98,"gain":143.63,"error":0.0,"standing":"tied"}],"reasons":[{"code":"tie_lowest","in_favour":false,"other":"7c"}],"hindsight":{"best":"7c","best_points":28,"points":28}},{"seat":2,"trick":5,"action":"3c","by_bot":false,"verdict":"forced","choice":"3c","cost":0.0,"options":[],"reasons":[],"hindsight":{"best":"3c","best_points":44,"points":44}},{"seat":0,"trick":6,"action":"7o","by_bot":false,"verdict":"mistake","choice":"1b","cost":27.67,"options":[{"action":"1b","points":28.49,"gain":-120.2,"error":0.0,"standing":"choice"},{"action":"5c","points":28.33,"gain":-122.69,"error":3.34,"standing":"tied"},{"action":"4o","points":27.87,"gain":-130.1,"error":4.7,"standing":"close"},{"action":"11b","points":27.45,"gain":-136.86,"error":2.66,"standing":"worse"},{"action":"7o","points":26.76,"gain":-147.87,"error":4.54,"standing":"worse"},{"action":"8o","points":26.76,"gain":-147.87,"error":4.54,"standing":"worse"},{"action":"1o","points":21.59,"gain":-230.54,"error":4.72,"standing":"worse"}],"reasons":[{"code":"takes_trick","in_favour":false,"other":"7o","figure":1.0,"other_figure":0.02},{"code":"saves_it_now","in_favour":false,"other":"7o","card":"1b","figure":1.0,"other_figure":0.79}],"hindsight":{"best":"7o","best_points":44,"points":44}},{"seat":1,"trick":6,"action":"10o","by_bot":false,"verdict":"forced","choice":"10o","cost":0.0,"options":[],"reasons":[],"hindsight":{"best":"10o","best_points":28,"points":28}},{"seat":2,"trick":6,"action":"12o","by_bot":false,"verdict":"best","choice":"12o","cost":0.0,"options":[{"action":"12o","points":30.61,"gain":-86.19,"error":0.0,"standing":"choice"},{"action":"11o","points":30.25,"gain":-92.02,"error":0.84,"standing":"close"},{"action":"9o","points":28.76,"gain":-115.88,"error":5.59,"standing":"worse"}],"reasons":[{"code":"saves_it_now","in_favour":true,"other":"11o","card":"12o","figure":0.72,"other_figure":0.43}],"hindsight":{"best":"12o","best_points":44,"points":44}},{"seat":3,"trick":6,"action":"2o","by_bot":false,"verdict":"best","choice":"2o","cost":0.0,"options":[{"action":"2o","points":33.54,"gain":-39.31,"error":0.0,"standing":"choice"},{"action":"5o","points":33.57,"gain":-38.94,"error":0.34,"standing":"tied"}],"reasons":[{"code":"tie_lowest","in_favour":true,"other":"5o"}],"hindsight":{"best":"2o","best_points":28,"points":28}},{"seat":2,"trick":7,"action":"11o","by_bot":false,"verdict":"mistake","choice":"9o","cost":92.23,"options":[{"action":"9o","points":33.6,"gain":-38.45,"error":0.0,"standing":"choice"},{"action":"6e","points":33.79,"gain":-35.38,"error":1.57,"standing":"tied"},{"action":"8e","points":33.79,"gain":-35.38,"error":1.57,"standing":"tied"},{"action":"3b","points":30.1,"gain":-94.45,"error":5.63,"standing":"worse"},{"action":"3o","points":28.77,"gain":-115.72,"error":6.29,"standing":"worse"},{"action":"11o","points":27.83,"gain":-130.69,"error":5.82,"standing":"worse"}],"reasons":[{"code":"saves_it_now","in_favour":false,"other":"11o","card":"9o","figure":1.0,"other_figure":0.6},{"code":"takes_trick","in_favour":false,"other":"11o","figure":1.0,"other_figure":0.06}],"hindsight":{"best":"11o","best_points":44,"points":44}},{"seat":3,"trick":7,"action":"5o","by_bot":false,"verdict":"forced","choice":"5o","cost":0.0,"options":[],"reasons":[],"hindsight":{"best":"5o","best_points":28,"points":28}},{"seat":0,"trick":7,"action":"8o","by_bot":false,"verdict":"reasonable","choice":"4o","cost":1.25,"options":[{"action":"4o","points":30.07,"gain":-94.91,"error":0.0,"standing":"choice"},{"action":"8o","points":29.99,"gain":-96.16,"error":0.48,"standing":"tied"},{"action":"1o","points":27.05,"gain":-143.17,"error":1.35,"standing":"worse"}],"reasons":[{"code":"tie_lowest","in_favour":false,"other":"8o"}],"hindsight":{"best":"8o","best_points":44,"points":44}},{"seat":1,"trick":7,"action":"6o","by_bot":false,"verdict":"forced","choice":"6o","cost":0.0,"options":[],"reasons":[],"hindsight":{"best":"6o","best_points":28,"points":28}},{"seat":2,"trick":8,"action":"3o","by_bot":false,"verdict":"mistake","choice":"9o","cost":35.21,"options":[{"action":"9o","points":40.11,"gain":65.72,"error":0.0,"standing":"choice"},{"action":"6e","points":38.34,"gain":37.36,"error":1.74,"standing":"worse"},{"action":"8e","points":38.34,"gain":37.36,"error":1.74,"standing":"worse"},{"action":"3o","points":37.91,"gain":30.51,"error":2.27,"standing":"worse"},{"action":"3b","points":34.03,"gain":-31.56,"error":3.77,"standing":"worse"}],"reasons":[{"code":"saves_it_now","in_favour":false,"other":"3o","card":"9o","figure":1.0,"other_figure":0.87},{"code":"trick_points","in_favour":false,"other":"3o","figure":10.0,"other_figure":5.04}],"hindsight":{"best":"3o","best_points":44,"points":44}},{"seat":3,"trick":8,"action":"3e","by_bot":false,"verdict":"reasonable","choice":"2c","cost":0.0,"options":[{"action":"2c","points":32.57,"gain":-54.91,"error":0.0,"standing":"choice"},{"action":"2e","points":32.74,"gain":-52.23,"error":0.59,"standing":"tied"},{"action":"3e","points":32.74,"gain":-52.23,"error":0.59,"standing":"tied"},{"action":"5e","points":32.74,"gain":-52.23,"error":0.59,"standing":"tied"},{"action":"7b","points":32.7,"gain":-52.74,"error":0.57,"standing":"tied"}],"reasons":[{"code":"tie_lowest","in_favour":false,"other":"3e"}],"hindsight":{"best":"3e","best_points":28,"points":28}},{"seat":0,"trick":8,"action":"1o","by_bot":false,"verdict":"reasonable","choice":"4o","cost":0.97,"options":[{"action":"4o","points":43.38,"gain":118.0,"error":0.0,"standing":"choice"},{"action":"1o","points":43.31,"gain":117.03,"error":0.2,"standing":"tied"}],"reasons":[{"code":"tie_lowest","in_favour":false,"other":"1o"}],"hindsight":{"best":"1o","best_points":44,"points":44}},{"seat":1,"trick":8,"action":"8b","by_bot":false,"verdict":"reasonable","choice":"2b","cost":0.0,"options":[{"action":"2b","points":37.06,"gain":16.98,"error":0.0,"standing":"choice"},{"action":"8b","points":37.07,"gain":17.11,"error":0.11,"standing":"tied"},{"action":"4b","points":37.06,"gain":16.98,"error":0.0,"standing":"tied"},{"action":"10b","points":36.08,"gain":1.26,"error":0.13,"standing":"worse"},{"action":"6c","points":30.45,"gain":-88.82,"error":2.01,"standing":"worse"}],"reasons":[{"code":"tie_lowest","in_favour":false,"other":"8b"}],"hindsight":{"best":"8b","best_points":28,"points":28}},{"seat":0,"trick":9,"action":"11b","by_bot":false,"verdict":"reasonable","choice":"1b","cost":0.0,"options":[{"action":"1b","points":43.41,"gain":118.59,"error":0.0,"standing":"choice"},{"action":"11b","points":43.41,"gain":118.59,"error":0.0,"standing":"tied"},{"action":"4o","points":41.68,"gain":90.91,"error":1.64,"standing":"worse"},{"action":"5c","points":39.31,"gain":52.89,"error":3.33,"standing":"worse"}],"reasons":[{"code":"tie_top_master","in_favour":false,"other":"11b"}],"hindsight":{"best":"11b","best_points":44,"points":44}},{"seat":1,"trick":9,"action":"2b","by_bot":false,"verdict":"best","choice":"2b","cost":0.0,"options":[{"action":"2b","points":36.39,"gain":6.3,"error":0.0,"standing":"choice"},{"action":"4b","points":36.33,"gain":5.29,"error":0.32,"standing":"tied"},{"action":"10b","points":35.29,"gain":-11.3,"error":1.6,"standing":"worse"}],"reasons":[{"code":"catches_card","in_favour":true,"other":"10b","card":"9o","figure":0.45,"other_figure":0.26},{"code":"keeps_winner","in_favour":true,"other":"10b","card":"10b","figure":0.41}],"hindsight":{"best":"2b","best_points":28,"points":28}},{"seat":2,"trick":9,"action":"3b","by_bot":false,"verdict":"forced","choice":"3b","cost":0.0,"options":[],"reasons":[],"hindsight":{"best":"3b","best_points":44,"points":44}},{"seat":3,"trick":9,"action":"7b","by_bot":false,"verdict":"forced","choice":"7b","cost":0.0,"options":[],"reasons":[],"hindsight":{"best":"7b","best_points":28,"points":28}},{"seat":0,"trick":10,"action":"4o","by_bot":false,"verdict":"mistake","choice":"1b","cost":29.51,"options":[{"action":"1b","points":43.49,"gain":119.88,"error":0.0,"standing":"choice"},{"action":"4o","points":41.65,"gain":90.37,"error":1.26,"standing":"worse"},{"action":"5c","points":39.8,"gain":60.81,"error":2.14,"standing":"worse"}],"reasons":[{"code":"saves_it_now","in_favour":false,"other":"4o","card":"1b","figure":1.0,"other_figure":0.67}],"hindsight":{"best":"4o","best_points":44,"points":44}},{"seat":1,"trick":10,"action":"10b","by_bot":false,"verdict":"reasonable","choice":"6c","cost":0.29,"options":[{"action":"6c","points":28.29,"gain":-123.4,"error":0.0,"standing":"choice"},{"action":"4b","points":28.28,"gain":-123.53,"error":0.35,"standing":"tied"},{"action":"10b","points":28.27,"gain":-123.69,"error":0.35,"standing":"tied"}],"reasons":[{"code":"tie_keep_points","in_favour":false,"other":"10b"}],"hindsight":{"best":"10b","best_points":28,"points":28}},{"seat":2,"trick":10,"action":"9o","by_bot":false,"verdict":"forced","choice":"9o","cost":0.0,"options":[],"reasons":[],"hindsight":{"best":"9o","best_points":44,"points":44}},{"seat":3,"trick":10,"action":"5e","by_bot":false,"verdict":"reasonable","choice":"2c","cost":0.0,"options":[{"action":"2c","points":28.78,"gain":-115.51,"error":0.0,"standing":"choice"},{"action":"2e","points":28.78,"gain":-115.51,"error":0.0,"standing":"tied"},{"action":"5e","points":28.78,"gain":-115.51,"error":0.0,"standing":"tied"}],"reasons":[{"code":"tie_lowest","in_favour":false,"other":"5e"}],"hindsight":{"best":"5e","best_points":28,"points":28}},{"seat":2,"trick":11,"action":"8e","by_bot":false,"verdict":"best","choice":"8e","cost":0.0,"options":[{"action":"8e","points":44.0,"gain":128.0,"error":0.0,"standing":"choice"},{"action":"6e","points":44.0,"gain":128.0,"error":0.0,"standing":"tied"}],"reasons":[{"code":"tie_top_master","in_favour":true,"other":"6e"},{"code":"sure_trick","in_favour":true}],"hindsight":{"best":"8e","best_points":44,"points":44}},{"seat":3,"trick":11,"action":"2e","by_bot":false,"verdict":"forced","choice":"2e","cost":0.0,"options":[],"reasons":[],"hindsight":{"best":"2e","best_points":28,"points":28}},{"seat":0,"trick":11,"action":"1b","by_bot":false,"verdict":"best","choice":"1b","cost":0.0,"options":[{"action":"1b","points":43.75,"gain":123.92,"error":0.0,"standing":"choice"},{"action":"5c","points":42.73,"gain":107.61,"error":0.74,"standing":"worse"}],"reasons":[{"code":"points_for_partner","in_favour":true},{"code":"saves_it_now","in_favour":true,"other":"5c","card":"1b","figure":1.0,"other_figure":0.75},{"code":"trick_points","in_favour":true,"other":"5c","figure":5.0,"other_figure":1.0}],"hindsight":{"best":"1b","best_points":44,"points":44}},{"seat":1,"trick":11,"action":"4b","by_bot":false,"verdict":"best","choice":"4b","cost":0.0,"options":[{"action":"4b","points":28.71,"gain":-116.58,"error":0.0,"standing":"choice"},{"action":"6c","points":28.0,"gain":-128.0,"error":0.15,"standing":"worse"}],"reasons":[{"code":"keeps_winner","in_favour":true,"other":"6c","card":"6c","figure":0.71},{"code":"more_tricks","in_favour":true,"other":"6c","figure":3.71,"other_figure":3.0}],"hindsight":{"best":"4b","best_points":28,"points":28}},{"seat":2,"trick":12,"action":"6e","by_bot":false,"verdict":"forced","choice":"6e","cost":0.0,"options":[],"reasons":[],"hindsight":{"best":"6e","best_points":44,"points":44}},{"seat":3,"trick":12,"action":"2c","by_bot":false,"verdict":"forced","choice":"2c","cost":0.0,"options":[],"reasons":[],"hindsight":{"best":"2c","best_points":28,"points":28}},{"seat":0,"trick":12,"action":"5c","by_bot":false,"verdict":"forced","choice":"5c","cost":0.0,"options":[],"reasons":[],"hindsight":{"best":"5c","best_points":44,"points":44}},{"seat":1,"trick":12,"action":"6c","by_bot":false,"verdict":"forced","choice":"6c","cost":0.0,"options":[],"reasons":[],"hindsight":{"best":"6c","best_points":28,"points":28}}],"costliest":[{"decision":28,"seat":2,"cost":92.23},{"decision":3,"seat":2,"cost":91.17},{"decision":19,"seat":0,"cost":88.94},{"decision":10,"seat":1,"cost":50.99},{"decision":16,"seat":1,"cost":47.64},{"decision":32,"seat":2,"cost":35.21},{"decision":20,"seat":3,"cost":31.02},{"decision":40,"seat":0,"cost":29.51},{"decision":24,"seat":0,"cost":27.67},{"decision":0,"seat":3,"cost":15.98},{"decision":15,"seat":3,"cost":11.12}],"hindsight_from":0}	[{"cost": 15.98, "kind": "rash_botifarra", "seat": 3, "decision": 0}, {"cost": 6.45, "kind": "rash_double", "seat": 0, "decision": 1}, {"cost": 91.17, "kind": "rash_double", "seat": 2, "decision": 3}, {"cost": 50.99, "kind": "gave_points", "seat": 1, "decision": 10}, {"cost": 11.12, "kind": "missed_loading", "seat": 3, "decision": 15}, {"cost": 47.64, "kind": "wrong_lead", "seat": 1, "decision": 16}, {"cost": 88.94, "kind": "gave_points", "seat": 0, "decision": 19}, {"cost": 31.02, "kind": "exposed_card", "seat": 3, "decision": 20}, {"cost": 27.67, "kind": "unplayed_master", "seat": 0, "decision": 24}, {"cost": 92.23, "kind": "unplayed_master", "seat": 2, "decision": 28}, {"cost": 35.21, "kind": "unplayed_master", "seat": 2, "decision": 32}, {"cost": 29.51, "kind": "unplayed_master", "seat": 0, "decision": 40}]
\.


--
-- Data for Name: sanctions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sanctions (id, user_id, kind, reason, created_by, created_at, ends_at, lifted_at, report_id) FROM stdin;
a2f7be81-6261-43fa-b4e7-ef7d364587f5	6377f9cf-fede-4a9f-b8d9-1d953232a974	mute	Insults	adf1be4a-5a70-4c33-aa03-625563c816ce	2027-01-02 15:43:33.105835+00	\N	\N	\N
\.


--
-- Data for Name: saves; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.saves (user_id, id, revision, data, summary, device, created_at, updated_at) FROM stdin;
6377f9cf-fede-4a9f-b8d9-1d953232a974	8adad871-837d-4d84-89b4-f37a069ea511	b2a0f748-164f-401a-bba9-7e040b5bda7f	\\x42544653010000000001012d00020100000000000000011be60cee41376a941b923773353136361f20231b2526272c0f11130c100e0d12171521141c2218091e19072b1d1a002d2f24280329012a08160a02042e0b0506c1fc916f8f4d6840abe2661d3436361112170e2b24272f951f50be	{"rules": {"target": 301, "variant": "lliure", "doubling": "2-4-8", "max_hands": 2, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 30, "blind_partner": false}, "score": [0, 12], "winner": null, "finished": false, "bot_level": "club", "hand_number": 2}	Mòbil	2027-01-02 15:43:33.168877+00	2027-01-02 15:43:33.168877+00
\.


--
-- Data for Name: schema_functions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.schema_functions (only_row, version, checksum, applied_at) FROM stdin;
t	36	8a98f5fd61fbd9d178e20bb87e6a847073e2e1d6d64d588d130b1afc6fb5c2a9	2027-01-02 15:43:29.849275+00
\.


--
-- Data for Name: schema_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.schema_migrations (version, name, checksum, older_can_use, applied_at) FROM stdin;
1	0001_accounts.sql	f29293b8cbb48571ac1db7a32df464906ce0537b99eb61b5f5e981829be9d4ee	f	2027-01-02 15:43:29.849275+00
2	0002_tables.sql	c24b2dd9bbc2bc27c658c2d8193179b226433b03bf72e287e9e1d36bff9a350b	f	2027-01-02 15:43:29.849275+00
3	0003_social.sql	67707b258db97b00f9b365316ae3b0a1430edbc3e94eb9ed95ba9c6d63e5ad87	f	2027-01-02 15:43:29.849275+00
4	0004_moderation.sql	07a897fe471adb8b60e8e5b6b193c2046514e006569235869dc22686b38e746f	f	2027-01-02 15:43:29.849275+00
5	0005_profiles.sql	0ac834b3fc39d75bc98f8ea6eb8aac516c6519594ceafacb6c509347c470dfe1	f	2027-01-02 15:43:29.849275+00
6	0006_avatars.sql	675f3effcc2de3e6b46839e6593da172448d3976de5b36e7169e048a5fb2a600	f	2027-01-02 15:43:29.849275+00
7	0007_daily.sql	90ce296f836e85f70de459f455ced391af2b0eba11f1da05a21cc79f38dfac75	f	2027-01-02 15:43:29.849275+00
8	0008_history.sql	16e7fed569ed259405f9c60a52a89e563f829a2891325aba02e0e1e897fffc1e	f	2027-01-02 15:43:29.849275+00
9	0009_saves.sql	66c0e379c546720495298c830c7f25a4869de1304c0c97cf479b6e0fc9a01f5b	f	2027-01-02 15:43:29.849275+00
10	0010_reviews.sql	fa46af38004593ea2d6c0af9d9d984cf9b1b3e2368359bcdd63310faade5ca1a	f	2027-01-02 15:43:29.849275+00
11	0011_trusted_clock.sql	d571dadd55d385a2abc7dcae90d68a0ebc3e16144fc02728b13cb53a7d52722f	t	2027-01-02 15:43:29.849275+00
12	0012_accounts_and_reports.sql	e44df5c409b3cf6e2d17f97a5701175abb93acf2ae8b08dc1b93d5b5d69f2476	t	2027-01-02 15:43:29.849275+00
13	0013_streamed_exports.sql	7d4cfca55e85fed1a58ca4ee01dd3381ce26e86ed22159e55cfb37b7b664a72d	t	2027-01-02 15:43:29.849275+00
14	0014_names_and_outbox.sql	b09a6ea249b5a142bb96dd0aa1565c252cf533a716b826ca554b92170a5a080f	t	2027-01-02 15:43:29.849275+00
15	0015_arranged_tables.sql	ac5adf3462a29b89fa31ded96919f34dcbfedd2b71abc0cdab200ef92e953288	t	2027-01-02 15:43:29.849275+00
16	0016_mistakes.sql	a9c25266bc07032e8320311abe78e524e41abf8a85f5ec562160b5a7d04f0f43	t	2027-01-02 15:43:29.849275+00
17	0017_function_versions.sql	2efcf9475e344cb9962cdf1eb94dae391e4a482dabba758b879393b871995947	t	2027-01-02 15:43:29.849275+00
18	0018_seats.sql	77fdf99603e85d6cb19f401e15eecb5c1e235e902ad175310fda9780b7e05145	t	2027-01-02 15:43:29.849275+00
19	0019_staff.sql	42bf720ec007844907f335c9ef57bf9c6978d28348e017228c3a6ff4160c889c	t	2027-01-02 15:43:29.849275+00
20	0020_history.sql	7b5b1cd2802aadfce546835e43dd4a8b64e03c4f5ed40cea21d104272730647a	t	2027-01-02 15:43:29.849275+00
21	0021_seeks.sql	c0b080ad93cd96df5eea8833da80040b2929bc1495dfa4f92d5836d2726462a8	t	2027-01-02 15:43:29.849275+00
22	0022_clubs.sql	7a29f035a753c96e4ee8fbb25d40b77a5bcaefaf70eea8debd6647f19491a36f	t	2027-01-02 15:43:29.849275+00
23	0023_tournaments.sql	3821e074cd57fd137e0b0d7ddf3b502b018a8dfd4f48f4057dc65aa14bc0f108	t	2027-01-02 15:43:29.849275+00
24	0024_bot_accounts.sql	7e436b3df2460ecab471326e272a69bcf1d08acd8a0d3bd11871f516d97d3add	t	2027-01-02 15:43:29.849275+00
25	0025_duplicate.sql	859d5f3a390e37cc4ab844e4e1daa03f0ffd2848c85439b4605b979997143ec7	t	2027-01-02 15:43:29.849275+00
26	0026_identities.sql	be7fd481beedf12298ec8c743b052c2c27e1da06c36e27ef86b06abcdd225f9f	t	2027-01-02 15:43:29.849275+00
27	0027_duplicate_championships.sql	446ef177102445406422cfb78a20dc5d2ac34cc8517d9975fa6fa68fdd723e67	t	2027-01-02 15:43:29.849275+00
28	0028_push.sql	a6a80345038d0949ee72c04e5ff9aee2f1f225b68c637aeeedae15f214c54df8	t	2027-01-02 15:43:29.849275+00
29	0029_node_protocol.sql	8301e9c508cb948fee492a958231dc728dc9479d30dbc44f3d8e9a01fb922396	t	2027-01-02 15:43:29.849275+00
30	0030_route_indexes.sql	b31251cf79cbba175a53d949dbda5d7aa946dc41b2e2a24d5d578cb1a3cffa4b	t	2027-01-02 15:43:29.849275+00
31	0031_packed_championships.sql	dc4b33b039b9b75915eb95d1cd9af4c9d04cf17631a9567bd0f02e9ba4aa8eca	t	2027-01-02 15:43:29.849275+00
32	0032_activity_days.sql	7f5f533ee1271103b080491a0fa79db90c18dd8457ab52da9eff742915edd8b7	t	2027-01-02 15:43:29.849275+00
33	0033_ladder_order.sql	1b2049527ed23374d443eedefe2668a49e44b07144bb98f491b6667f4088716c	t	2027-01-02 15:43:29.849275+00
\.


--
-- Data for Name: search_words; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.search_words (user_id, key, name_key) FROM stdin;
6377f9cf-fede-4a9f-b8d9-1d953232a974	\\x746d61657267	\\x636f6e7669646174746d61657267
02e89c9a-677a-469d-8d75-9f774d72e27a	\\x646f7273	\\x6c616961646f7273
02e89c9a-677a-469d-8d75-9f774d72e27a	\\x6f7273	\\x6c616961646f7273
1530ff78-f4fb-4be2-b459-44bdc35f3f16	\\x346461363832	\\x636f6e7669646174346461363832
07828e77-6f8c-4ecd-98af-8a33c160f9ca	\\x337470356777	\\x636f6e7669646174337470356777
be151649-3461-4ee2-9fec-e85d69122405	\\x386e3364326e	\\x636f6e7669646174386e3364326e
05f7c171-4f04-4c49-a891-1e8c38e1e329	\\x376e636d636e	\\x636f6e7669646174376e636d636e
9170003e-c0e9-47dc-acaf-5c9d8ac6c4a1	\\x363332666874	\\x636f6e7669646174363332666874
4c117d75-ba98-49e6-83c9-07da3470abcb	\\x6a336370777a	\\x636f6e76696461746a336370777a
4b964f60-3bfc-48bd-9206-01652c17f8db	\\x633964656d6a	\\x636f6e7669646174633964656d6a
e3775e76-15d7-4db9-902a-961204679d96	\\x6d3274383732	\\x636f6e76696461746d3274383732
a20416c1-7e9a-44c7-aeb9-a41d5d20addb	\\x347038773334	\\x636f6e7669646174347038773334
\.


--
-- Data for Name: seat_holds; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.seat_holds (person, table_id, ends_at) FROM stdin;
\.


--
-- Data for Name: seeks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.seeks (user_id, variant, partner_id, since, let_down, avoids, called_off_at, absent_since, table_id, settled) FROM stdin;
adf1be4a-5a70-4c33-aa03-625563c816ce	\N	f50a0df2-7763-4b84-a178-76e99d20bf0d	2027-01-02 15:43:39.594738+00	f	{f50a0df2-7763-4b84-a178-76e99d20bf0d,02e89c9a-677a-469d-8d75-9f774d72e27a,adf1be4a-5a70-4c33-aa03-625563c816ce,5ca58813-9c71-4801-a6b4-a0cbc878444d}	2027-01-02 15:43:39.557464+00	\N	\N	f
\.


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sessions (id, user_id, device_name, created_at, refreshed_at, root_hash, last_serial, serial_floor, ended_by_ban, bot_token_hash, issuer) FROM stdin;
1c46adf3-3406-4633-8c45-87c0bd1d64b9	6377f9cf-fede-4a9f-b8d9-1d953232a974	\N	2027-01-02 15:43:31.836955+00	2127-01-02 15:43:31.836955+00	\\x212bfdd50bc23cf265992e3e930abf9e562975f17248cfb3c4c24644f9b5b461	1798904611853220	0	f	\N	\N
03986c83-d667-4993-aacb-dd12d92a7e05	adf1be4a-5a70-4c33-aa03-625563c816ce	\N	2027-01-02 15:43:31.899573+00	2127-01-02 15:43:31.899573+00	\\xccb95651b80b34337d6e2312a92e2d20376ee096f1396f0785387e40e21f8c8f	1798904611942310	0	f	\N	\N
553f75cf-47d7-4c38-abb2-548c06f6d310	02e89c9a-677a-469d-8d75-9f774d72e27a	\N	2027-01-02 15:43:32.009684+00	2127-01-02 15:43:32.009684+00	\\x689be83b194f15452d95fe4fddf3b74ef41bd6849730cb7de1068512a0fec5a9	1798904612033624	0	f	\N	\N
93c26672-4cb9-4f91-843b-84ba7d3f3e5a	5ca58813-9c71-4801-a6b4-a0cbc878444d	\N	2027-01-02 15:43:32.03814+00	2127-01-02 15:43:32.03814+00	\\x090cb34fdc3da0a51b01c85ddffcee47215cab7b8e79755a97c9656f18899c95	1798904612069170	0	f	\N	\N
658b5c7a-d581-4c46-ae06-99848ecb93fb	f50a0df2-7763-4b84-a178-76e99d20bf0d	\N	2027-01-02 15:43:31.965447+00	2127-01-02 15:43:32.872746+00	\\xeff86a8ab71e90a50b7c2819e0ab20b6629040888aa5af970ea935c9e8ed095a	1798904612873780	0	f	\N	\N
7e5557f0-9440-4971-806f-1b4b5fdcacff	1530ff78-f4fb-4be2-b459-44bdc35f3f16	\N	2027-01-02 15:43:36.599405+00	2127-01-02 15:43:36.599405+00	\\x8bb331836bf9fbe056bda59d6c69bc4b9c413e9bda23f6c927431093c2e18e3c	1798904616601326	0	f	\N	\N
6234e237-d6f8-4b2e-a501-297c17784c87	be151649-3461-4ee2-9fec-e85d69122405	\N	2027-01-02 15:43:36.633435+00	2127-01-02 15:43:36.633435+00	\\x29c0f7ff392331d71b221cce3ac5c8d10b204dfb14b4e74b16c5e5ced54ac488	1798904616636823	0	f	\N	\N
11c4008a-5480-4406-8ada-c37af93d008d	07828e77-6f8c-4ecd-98af-8a33c160f9ca	\N	2027-01-02 15:43:36.633182+00	2127-01-02 15:43:36.633182+00	\\xc0849c6eb328418f03d80282619458b9c807d23b7f9872e87f18f82cb841b220	1798904616639679	0	f	\N	\N
bd5be0c4-35b1-4e97-83ed-ffb5f29dd1cb	9170003e-c0e9-47dc-acaf-5c9d8ac6c4a1	\N	2027-01-02 15:43:36.633042+00	2127-01-02 15:43:36.633042+00	\\x577d5c9dd979be83628b9161e1527eed5c4b01506349f27775772c5c910d5dbe	1798904616649410	0	f	\N	\N
b59d71dd-d187-4ce9-9068-07b95a56f4f4	05f7c171-4f04-4c49-a891-1e8c38e1e329	\N	2027-01-02 15:43:36.635873+00	2127-01-02 15:43:36.635873+00	\\x5245bc2132b680c3a8d000d495bb0e65ece6b61dea329ec4ddb755cf788e2caf	1798904616650600	0	f	\N	\N
63100a6f-71f9-4f80-a573-68b58cc6dacd	4b964f60-3bfc-48bd-9206-01652c17f8db	\N	2027-01-02 15:43:36.644927+00	2127-01-02 15:43:36.644927+00	\\xe6c2a2f10ac7889ac9d643e7fce2d0ef68b98a70de9708d456547bbd6e652bd0	1798904616649614	0	f	\N	\N
20c7a10e-7039-445f-8707-7109d63440cf	4c117d75-ba98-49e6-83c9-07da3470abcb	\N	2027-01-02 15:43:36.643407+00	2127-01-02 15:43:36.643407+00	\\x81a850280a3ba6cefcb696f013e789b8ab929331c512e10d6c116ca52600ad7d	1798904616654057	0	f	\N	\N
bedd7ef1-0298-4e62-9aa9-b59372ddfe9e	e3775e76-15d7-4db9-902a-961204679d96	\N	2027-01-02 15:43:36.655093+00	2127-01-02 15:43:36.655093+00	\\xaca357aa4ff60cca74962995f6c7d166420c0078cb3c69b1568fe543cbe12a74	1798904616659389	0	f	\N	\N
14c4696c-2179-49ea-8bb1-269d47ebdadb	a20416c1-7e9a-44c7-aeb9-a41d5d20addb	\N	2027-01-02 15:43:36.657958+00	2127-01-02 15:43:36.657958+00	\\xc077097e1ba1f68284dc848f64dcdb3b18246f4073185b005584d8122bd23c79	1798904616662651	0	f	\N	\N
748ad4de-2ac6-4992-b3bb-60ab59869130	3b7a9b57-1f8f-44ef-aceb-bc8cdce45f0e	\N	2027-01-02 15:43:39.621268+00	2127-01-02 15:43:39.621268+00	\N	0	0	f	\\xe8c472cc2cdda42210e7a49213b1d957b5a34c0eabe4cf51f945b318f808c559	\N
2e91bc03-82e9-4dd0-b35f-86d92882cb9d	02e89c9a-677a-469d-8d75-9f774d72e27a	\N	2027-01-02 15:43:45.631611+00	2127-01-02 15:43:45.631611+00	\\xf7bc06604319c4915929d76cfaf46c7c4e2128a8167c875f746c1f1a6e709d05	1798904625672382	1798904625647991	f	\N	\N
\.


--
-- Data for Name: signing_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.signing_keys (generation, secret, signs_from) FROM stdin;
1	mSWtIlyEhWnPOw11ZW8fgD69-0rPd4lvpg1kr26vUlw	2027-01-02 15:43:31.466773+00
\.


--
-- Data for Name: spent_id_tokens; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.spent_id_tokens (hash, spent_at) FROM stdin;
\\x69926a43d66f84b2f1cea978c74413d13dd4af31c0ab69b5e08c963485c53a79	2127-01-02 15:43:32.761852+00
\.


--
-- Data for Name: surplus_credits; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.surplus_credits (table_id, seat, kept_seat, ended_at) FROM stdin;
a85fb9ee-437d-4e52-a6b0-7e38f420ad2d	0	0	2027-01-02 15:43:45.366+00
\.


--
-- Data for Name: table_exits; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.table_exits (table_id, user_id, removed_by) FROM stdin;
c077085d-584b-4a17-b2b0-3908d638f76e	6377f9cf-fede-4a9f-b8d9-1d953232a974	\N
\.


--
-- Data for Name: table_seats; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.table_seats (table_id, seat, user_id, open, traits, rating_change, finished_at, invited, sigma_change, departure) FROM stdin;
df9a7f29-b59d-47a2-946c-ba6325d5aa94	0	adf1be4a-5a70-4c33-aa03-625563c816ce	f	0	\N	2027-01-02 15:43:33.679311+00	f	\N	\N
df9a7f29-b59d-47a2-946c-ba6325d5aa94	1	f50a0df2-7763-4b84-a178-76e99d20bf0d	f	0	\N	2027-01-02 15:43:33.679311+00	f	\N	\N
df9a7f29-b59d-47a2-946c-ba6325d5aa94	2	02e89c9a-677a-469d-8d75-9f774d72e27a	f	0	\N	2027-01-02 15:43:33.679311+00	f	\N	\N
df9a7f29-b59d-47a2-946c-ba6325d5aa94	3	5ca58813-9c71-4801-a6b4-a0cbc878444d	f	0	\N	2027-01-02 15:43:33.679311+00	f	\N	\N
9af4c271-9387-46e7-a59b-733f456a0005	0	adf1be4a-5a70-4c33-aa03-625563c816ce	f	9	59	2027-01-02 15:43:39.938233+00	f	-0.151477308906751	\N
216e055b-1889-4bd7-ac80-fb5a149fd4d7	0	02e89c9a-677a-469d-8d75-9f774d72e27a	f	2	\N	2027-01-02 15:43:35.013155+00	f	\N	\N
216e055b-1889-4bd7-ac80-fb5a149fd4d7	1	adf1be4a-5a70-4c33-aa03-625563c816ce	f	1	\N	2027-01-02 15:43:35.013155+00	f	\N	\N
216e055b-1889-4bd7-ac80-fb5a149fd4d7	2	5ca58813-9c71-4801-a6b4-a0cbc878444d	f	2	\N	2027-01-02 15:43:35.013155+00	f	\N	\N
216e055b-1889-4bd7-ac80-fb5a149fd4d7	3	f50a0df2-7763-4b84-a178-76e99d20bf0d	f	1	\N	2027-01-02 15:43:35.013155+00	f	\N	\N
9af4c271-9387-46e7-a59b-733f456a0005	1	5ca58813-9c71-4801-a6b4-a0cbc878444d	f	10	-37	2027-01-02 15:43:39.938233+00	f	-0.151477308906751	\N
9af4c271-9387-46e7-a59b-733f456a0005	2	02e89c9a-677a-469d-8d75-9f774d72e27a	f	9	59	2027-01-02 15:43:39.938233+00	f	-0.151477308906751	\N
9af4c271-9387-46e7-a59b-733f456a0005	3	f50a0df2-7763-4b84-a178-76e99d20bf0d	f	10	-37	2027-01-02 15:43:39.938233+00	f	-0.151477308906751	\N
759f151d-bc73-46aa-9d7c-153ea8ecf2f6	0	05f7c171-4f04-4c49-a891-1e8c38e1e329	f	1	\N	2027-01-02 15:43:37.256407+00	f	\N	\N
759f151d-bc73-46aa-9d7c-153ea8ecf2f6	1	4c117d75-ba98-49e6-83c9-07da3470abcb	f	2	\N	2027-01-02 15:43:37.256407+00	f	\N	\N
759f151d-bc73-46aa-9d7c-153ea8ecf2f6	2	07828e77-6f8c-4ecd-98af-8a33c160f9ca	f	1	\N	2027-01-02 15:43:37.256407+00	f	\N	\N
759f151d-bc73-46aa-9d7c-153ea8ecf2f6	3	4b964f60-3bfc-48bd-9206-01652c17f8db	f	2	\N	2027-01-02 15:43:37.256407+00	f	\N	\N
856dd8c6-dece-41a7-99e8-16ed2c031b63	0	be151649-3461-4ee2-9fec-e85d69122405	f	1	\N	2027-01-02 15:43:37.262416+00	f	\N	\N
856dd8c6-dece-41a7-99e8-16ed2c031b63	1	e3775e76-15d7-4db9-902a-961204679d96	f	2	\N	2027-01-02 15:43:37.262416+00	f	\N	\N
856dd8c6-dece-41a7-99e8-16ed2c031b63	2	9170003e-c0e9-47dc-acaf-5c9d8ac6c4a1	f	1	\N	2027-01-02 15:43:37.262416+00	f	\N	\N
856dd8c6-dece-41a7-99e8-16ed2c031b63	3	a20416c1-7e9a-44c7-aeb9-a41d5d20addb	f	2	\N	2027-01-02 15:43:37.262416+00	f	\N	\N
6661a1ec-2a30-4238-b5ec-d3691128323e	0	02e89c9a-677a-469d-8d75-9f774d72e27a	f	5	\N	2027-01-02 15:43:45.868923+00	f	\N	\N
33542c3a-e26a-4416-a55e-e0b4ca8f705f	0	adf1be4a-5a70-4c33-aa03-625563c816ce	f	10	-37	2027-01-02 15:43:39.137458+00	f	-0.155370728943343	\N
33542c3a-e26a-4416-a55e-e0b4ca8f705f	1	02e89c9a-677a-469d-8d75-9f774d72e27a	f	9	61	2027-01-02 15:43:39.137458+00	f	-0.155370728943343	\N
33542c3a-e26a-4416-a55e-e0b4ca8f705f	2	f50a0df2-7763-4b84-a178-76e99d20bf0d	f	10	-37	2027-01-02 15:43:39.137458+00	f	-0.155370728943343	\N
33542c3a-e26a-4416-a55e-e0b4ca8f705f	3	5ca58813-9c71-4801-a6b4-a0cbc878444d	f	9	61	2027-01-02 15:43:39.137458+00	f	-0.155370728943343	\N
6661a1ec-2a30-4238-b5ec-d3691128323e	1	6377f9cf-fede-4a9f-b8d9-1d953232a974	f	6	\N	2027-01-02 15:43:45.868923+00	f	\N	\N
6661a1ec-2a30-4238-b5ec-d3691128323e	2	\N	f	5	\N	2027-01-02 15:43:45.868923+00	f	\N	\N
6661a1ec-2a30-4238-b5ec-d3691128323e	3	\N	f	6	\N	2027-01-02 15:43:45.868923+00	f	\N	\N
2ae040f3-86ab-4f66-809f-7e47338a4ace	0	3b7a9b57-1f8f-44ef-aceb-bc8cdce45f0e	f	2	\N	2027-01-02 15:43:39.761247+00	f	\N	\N
2ae040f3-86ab-4f66-809f-7e47338a4ace	1	\N	f	1	\N	2027-01-02 15:43:39.761247+00	f	\N	\N
2ae040f3-86ab-4f66-809f-7e47338a4ace	2	\N	f	2	\N	2027-01-02 15:43:39.761247+00	f	\N	\N
2ae040f3-86ab-4f66-809f-7e47338a4ace	3	\N	f	1	\N	2027-01-02 15:43:39.761247+00	f	\N	\N
c077085d-584b-4a17-b2b0-3908d638f76e	0	adf1be4a-5a70-4c33-aa03-625563c816ce	t	0	\N	\N	f	\N	\N
21e6ceb1-9c86-4892-9ad3-f9d75a31eb25	3	\N	f	9	\N	2027-01-02 15:43:42.799345+00	f	\N	left
5089fbda-dfe1-4957-8732-9421cac10b92	0	adf1be4a-5a70-4c33-aa03-625563c816ce	f	2	\N	2027-01-02 15:43:44.968414+00	f	\N	\N
5089fbda-dfe1-4957-8732-9421cac10b92	1	\N	f	1	\N	2027-01-02 15:43:44.968414+00	f	\N	\N
5089fbda-dfe1-4957-8732-9421cac10b92	2	\N	f	2	\N	2027-01-02 15:43:44.968414+00	f	\N	\N
5089fbda-dfe1-4957-8732-9421cac10b92	3	\N	f	1	\N	2027-01-02 15:43:44.968414+00	f	\N	\N
9478c80d-6462-4ada-87e0-1e3d09a99c0b	0	f50a0df2-7763-4b84-a178-76e99d20bf0d	f	2	\N	2027-01-02 15:43:45.300523+00	f	\N	\N
9478c80d-6462-4ada-87e0-1e3d09a99c0b	1	\N	f	1	\N	2027-01-02 15:43:45.300523+00	f	\N	\N
9478c80d-6462-4ada-87e0-1e3d09a99c0b	2	\N	f	2	\N	2027-01-02 15:43:45.300523+00	f	\N	\N
9478c80d-6462-4ada-87e0-1e3d09a99c0b	3	\N	f	1	\N	2027-01-02 15:43:45.300523+00	f	\N	\N
a85fb9ee-437d-4e52-a6b0-7e38f420ad2d	0	02e89c9a-677a-469d-8d75-9f774d72e27a	f	22	\N	2027-01-02 15:43:45.361+00	f	\N	\N
a85fb9ee-437d-4e52-a6b0-7e38f420ad2d	1	\N	f	0	\N	2027-01-02 15:43:45.361+00	f	\N	\N
a85fb9ee-437d-4e52-a6b0-7e38f420ad2d	2	\N	f	0	\N	2027-01-02 15:43:45.361+00	f	\N	\N
a85fb9ee-437d-4e52-a6b0-7e38f420ad2d	3	\N	f	0	\N	2027-01-02 15:43:45.361+00	f	\N	\N
c077085d-584b-4a17-b2b0-3908d638f76e	1	f50a0df2-7763-4b84-a178-76e99d20bf0d	t	0	\N	\N	f	\N	\N
c077085d-584b-4a17-b2b0-3908d638f76e	2	\N	t	0	\N	\N	f	\N	\N
c077085d-584b-4a17-b2b0-3908d638f76e	3	\N	t	0	\N	\N	f	\N	\N
21e6ceb1-9c86-4892-9ad3-f9d75a31eb25	0	adf1be4a-5a70-4c33-aa03-625563c816ce	f	10	0	2027-01-02 15:43:42.799345+00	f	\N	\N
21e6ceb1-9c86-4892-9ad3-f9d75a31eb25	1	f50a0df2-7763-4b84-a178-76e99d20bf0d	f	9	0	2027-01-02 15:43:42.799345+00	f	\N	\N
21e6ceb1-9c86-4892-9ad3-f9d75a31eb25	2	02e89c9a-677a-469d-8d75-9f774d72e27a	f	10	0	2027-01-02 15:43:42.799345+00	f	\N	\N
\.


--
-- Data for Name: tables; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tables (id, code, visibility, quick, rules, bot_level, hints, chat, offline, awaited_seats, previous_id, created_at, owner, epoch, seq, phase, score, attended, rated, wake_at, winner, ended_at, starts_at, embargo_id, club_id, bot_edition) FROM stdin;
21e6ceb1-9c86-4892-9ad3-f9d75a31eb25	TPD9C2	public	t	{"target": 101, "variant": "lliure", "doubling": "2-4-8", "max_hands": null, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 30, "blind_partner": false}	club	f	between_hands	f	15	\N	2027-01-02 15:43:42.659738+00	frozen	1	61	finished	{0,192}	f	t	1970-01-01 00:00:00+00	1	2027-01-02 15:43:42.799345+00	\N	\N	\N	0
a85fb9ee-437d-4e52-a6b0-7e38f420ad2d	TWYMEC	private	f	{"target": 31, "variant": "obligada", "doubling": "2-3-4", "max_hands": 300, "max_minutes": null, "sant_vicenc": "suits_only", "turn_seconds": 30, "blind_partner": true}	expert	t	always	t	0	\N	2027-01-02 15:43:45.361335+00	\N	0	1	finished	{2,39}	f	f	\N	1	2027-01-02 15:43:45.361+00	\N	\N	\N	0
216e055b-1889-4bd7-ac80-fb5a149fd4d7	R97JPK	public	f	{"target": 101, "variant": "lliure", "doubling": "2-4-8", "max_hands": 1, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 3600, "blind_partner": false}	beginner	f	between_hands	f	15	\N	2027-01-02 15:43:34.752051+00	frozen	1	58	finished	{0,12}	f	f	1970-01-01 00:00:00+00	1	2027-01-02 15:43:35.013155+00	2027-01-02 15:48:34.752+00	\N	\N	0
2ae040f3-86ab-4f66-809f-7e47338a4ace	8VZD5T	public	f	{"target": 101, "variant": "lliure", "doubling": "2-4-8", "max_hands": null, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 30, "blind_partner": false}	club	f	between_hands	f	1	\N	2027-01-02 15:43:39.626564+00	frozen	1	60	finished	{0,144}	f	f	1970-01-01 00:00:00+00	1	2027-01-02 15:43:39.761247+00	\N	\N	\N	0
759f151d-bc73-46aa-9d7c-153ea8ecf2f6	WC2C8K	public	f	{"target": 65535, "variant": "lliure", "doubling": "2-4-8", "max_hands": 1, "fixed_hands": 1, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 3600, "blind_partner": false}	beginner	f	between_hands	f	15	\N	2027-01-02 15:43:36.910171+00	frozen	1	58	finished	{5,0}	f	f	1970-01-01 00:00:00+00	0	2027-01-02 15:43:37.256407+00	2027-01-02 15:48:36.91+00	40aed869-4b8a-469b-ab0c-51203bd4d211	\N	0
856dd8c6-dece-41a7-99e8-16ed2c031b63	N7DG6R	public	f	{"target": 65535, "variant": "lliure", "doubling": "2-4-8", "max_hands": 1, "fixed_hands": 1, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 3600, "blind_partner": false}	beginner	f	between_hands	f	15	\N	2027-01-02 15:43:36.910171+00	frozen	1	58	finished	{14,0}	f	f	1970-01-01 00:00:00+00	0	2027-01-02 15:43:37.262416+00	2027-01-02 15:48:36.91+00	40aed869-4b8a-469b-ab0c-51203bd4d211	\N	0
df9a7f29-b59d-47a2-946c-ba6325d5aa94	S2EUYM	private	f	{"target": 101, "variant": "lliure", "doubling": "2-4-8", "max_hands": 1, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 3600, "blind_partner": false}	club	f	between_hands	f	0	\N	2027-01-02 15:43:33.288445+00	frozen	1	59	finished	{0,0}	f	f	1970-01-01 00:00:00+00	\N	2027-01-02 15:43:33.679311+00	\N	\N	110bb8d1-2324-491d-b606-954e16bd7962	0
33542c3a-e26a-4416-a55e-e0b4ca8f705f	J7CXJV	public	f	{"target": 101, "variant": "lliure", "doubling": "2-4-8", "max_hands": null, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 30, "blind_partner": false}	club	f	between_hands	f	15	\N	2027-01-02 15:43:38.805712+00	frozen	1	112	finished	{0,208}	f	t	1970-01-01 00:00:00+00	1	2027-01-02 15:43:39.137458+00	2027-01-02 15:43:58.806+00	\N	\N	0
9af4c271-9387-46e7-a59b-733f456a0005	AHHZAY	public	t	{"target": 101, "variant": "lliure", "doubling": "2-4-8", "max_hands": null, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 30, "blind_partner": false}	club	f	between_hands	f	15	\N	2027-01-02 15:43:39.77267+00	frozen	1	59	finished	{128,0}	f	t	1970-01-01 00:00:00+00	0	2027-01-02 15:43:39.938233+00	\N	\N	\N	0
5089fbda-dfe1-4957-8732-9421cac10b92	HXYCDV	private	f	{"target": 65535, "variant": "lliure", "doubling": "2-4-8", "max_hands": 4, "fixed_hands": 4, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 30, "blind_partner": false}	expert	f	always	f	0	\N	2027-01-02 15:43:43.733535+00	frozen	1	215	finished	{0,48}	f	f	1970-01-01 00:00:00+00	1	2027-01-02 15:43:44.968414+00	\N	387dc29c-6813-4da2-b6bf-b21dfabf2359	\N	2
9478c80d-6462-4ada-87e0-1e3d09a99c0b	S2WE8Y	private	f	{"target": 65535, "variant": "lliure", "doubling": "2-4-8", "max_hands": 1, "fixed_hands": 1, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 30, "blind_partner": false}	expert	f	always	f	0	\N	2027-01-02 15:43:44.980223+00	frozen	1	57	finished	{0,2}	f	f	1970-01-01 00:00:00+00	1	2027-01-02 15:43:45.300523+00	\N	\N	\N	2
6661a1ec-2a30-4238-b5ec-d3691128323e	KE4F8J	private	f	{"target": 101, "variant": "obligada", "doubling": "2-4-8", "max_hands": 1, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 3600, "blind_partner": false}	club	t	always	f	0	\N	2027-01-02 15:43:45.678156+00	frozen	1	59	finished	{120,0}	f	f	1970-01-01 00:00:00+00	0	2027-01-02 15:43:45.868923+00	\N	\N	\N	0
c077085d-584b-4a17-b2b0-3908d638f76e	A9FVUS	private	f	{"target": 301, "variant": "lliure", "doubling": "2-4-8", "max_hands": 2, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 3600, "blind_partner": false}	club	t	always	f	0	\N	2027-01-02 15:43:45.878804+00	frozen	2	67	playing	{13,0}	t	f	1970-01-01 00:00:00+00	\N	\N	\N	\N	\N	0
\.


--
-- Data for Name: tournament_games; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tournament_games (table_id, tournament_id, match_id, number, state, score, defaulters, is_news, deals) FROM stdin;
216e055b-1889-4bd7-ac80-fb5a149fd4d7	f7f50982-ad67-4f0f-98f5-f4812e9c427f	f303a7d2-e7f9-42cc-a077-73d21ce6fc30	1	ended	{0,12}	0	f	\N
759f151d-bc73-46aa-9d7c-153ea8ecf2f6	42df5290-f536-459e-87b9-06f0782c91d8	cba01c9e-020d-4919-bc1c-9191126b39b7	1	ended	{5,0}	0	f	{"kept": [0, 0], "hands": [{"lead": "2o", "trump": "espases", "points": [41, 31], "scored": [5, 0], "declarer": 0, "multiplier": 1}]}
856dd8c6-dece-41a7-99e8-16ed2c031b63	42df5290-f536-459e-87b9-06f0782c91d8	ef55a02f-98ba-434a-93ef-b267bbb0cb16	1	ended	{14,0}	0	f	{"kept": [0, 0], "hands": [{"lead": "11o", "trump": "espases", "points": [50, 22], "scored": [14, 0], "declarer": 0, "multiplier": 1}]}
\.


--
-- Data for Name: tournament_log; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tournament_log (tournament_id, version, actor_id, subject_id, action, details, created_at) FROM stdin;
f7f50982-ad67-4f0f-98f5-f4812e9c427f	1	adf1be4a-5a70-4c33-aa03-625563c816ce	\N	created	{}	2027-01-02 15:43:34.604012+00
f7f50982-ad67-4f0f-98f5-f4812e9c427f	2	adf1be4a-5a70-4c33-aa03-625563c816ce	\N	pair_entered	{"pairs": [1]}	2027-01-02 15:43:34.635298+00
f7f50982-ad67-4f0f-98f5-f4812e9c427f	3	f50a0df2-7763-4b84-a178-76e99d20bf0d	\N	pair_accepted	{"pairs": [1]}	2027-01-02 15:43:34.698465+00
f7f50982-ad67-4f0f-98f5-f4812e9c427f	4	02e89c9a-677a-469d-8d75-9f774d72e27a	\N	pair_entered	{"pairs": [2]}	2027-01-02 15:43:34.718131+00
f7f50982-ad67-4f0f-98f5-f4812e9c427f	5	5ca58813-9c71-4801-a6b4-a0cbc878444d	\N	pair_accepted	{"pairs": [2]}	2027-01-02 15:43:34.740566+00
f7f50982-ad67-4f0f-98f5-f4812e9c427f	6	adf1be4a-5a70-4c33-aa03-625563c816ce	\N	round_paired	{"count": 1, "round": 1}	2027-01-02 15:43:34.752051+00
f7f50982-ad67-4f0f-98f5-f4812e9c427f	7	\N	\N	tables_made	{"count": 1}	2027-01-02 15:43:34.752051+00
f7f50982-ad67-4f0f-98f5-f4812e9c427f	8	\N	\N	result_entered	{"after": {"score": [0, 12]}, "pairs": [2, 1], "round": 1, "before": null, "table_number": 1}	2027-01-02 15:43:36.554971+00
f7f50982-ad67-4f0f-98f5-f4812e9c427f	9	adf1be4a-5a70-4c33-aa03-625563c816ce	\N	penalty_added	{"after": {"points": 36, "reason": "Renúncia", "half_wins": 0, "match_points": 0}, "pairs": [2]}	2027-01-02 15:43:36.588735+00
42df5290-f536-459e-87b9-06f0782c91d8	1	1530ff78-f4fb-4be2-b459-44bdc35f3f16	\N	created	{}	2027-01-02 15:43:36.608741+00
42df5290-f536-459e-87b9-06f0782c91d8	2	be151649-3461-4ee2-9fec-e85d69122405	\N	pair_entered	{"pairs": [1]}	2027-01-02 15:43:36.667647+00
42df5290-f536-459e-87b9-06f0782c91d8	3	9170003e-c0e9-47dc-acaf-5c9d8ac6c4a1	\N	pair_accepted	{"pairs": [1]}	2027-01-02 15:43:36.682797+00
42df5290-f536-459e-87b9-06f0782c91d8	4	05f7c171-4f04-4c49-a891-1e8c38e1e329	\N	pair_entered	{"pairs": [2]}	2027-01-02 15:43:36.765898+00
42df5290-f536-459e-87b9-06f0782c91d8	5	07828e77-6f8c-4ecd-98af-8a33c160f9ca	\N	pair_accepted	{"pairs": [2]}	2027-01-02 15:43:36.774573+00
42df5290-f536-459e-87b9-06f0782c91d8	6	4c117d75-ba98-49e6-83c9-07da3470abcb	\N	pair_entered	{"pairs": [3]}	2027-01-02 15:43:36.781821+00
42df5290-f536-459e-87b9-06f0782c91d8	7	4b964f60-3bfc-48bd-9206-01652c17f8db	\N	pair_accepted	{"pairs": [3]}	2027-01-02 15:43:36.803393+00
42df5290-f536-459e-87b9-06f0782c91d8	8	e3775e76-15d7-4db9-902a-961204679d96	\N	pair_entered	{"pairs": [4]}	2027-01-02 15:43:36.844745+00
42df5290-f536-459e-87b9-06f0782c91d8	9	a20416c1-7e9a-44c7-aeb9-a41d5d20addb	\N	pair_accepted	{"pairs": [4]}	2027-01-02 15:43:36.889226+00
42df5290-f536-459e-87b9-06f0782c91d8	10	1530ff78-f4fb-4be2-b459-44bdc35f3f16	\N	round_paired	{"count": 2, "round": 1}	2027-01-02 15:43:36.910171+00
42df5290-f536-459e-87b9-06f0782c91d8	11	\N	\N	tables_made	{"count": 2}	2027-01-02 15:43:36.910171+00
42df5290-f536-459e-87b9-06f0782c91d8	12	\N	\N	result_entered	{"after": {"score": [14, 0]}, "pairs": [1, 4], "round": 1, "before": null, "table_number": 1}	2027-01-02 15:43:38.555898+00
42df5290-f536-459e-87b9-06f0782c91d8	13	\N	\N	result_entered	{"after": {"score": [5, 0]}, "pairs": [2, 3], "round": 1, "before": null, "table_number": 2}	2027-01-02 15:43:38.555898+00
42df5290-f536-459e-87b9-06f0782c91d8	14	\N	\N	round_scored	{"round": 1}	2027-01-02 15:43:38.555898+00
\.


--
-- Data for Name: tournament_matches; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tournament_matches (id, tournament_id, round, table_number, first_pair, second_pair, slot, outcome, score, games, starts_at, secret, reported, revision, matchpoints) FROM stdin;
f303a7d2-e7f9-42cc-a077-73d21ce6fc30	f7f50982-ad67-4f0f-98f5-f4812e9c427f	1	1	2	1	0	played	{0,12}	{0,0}	\N	4c197900-7cb9-4514-868c-5286c61a3097	\N	1	{0,0,0,0}
cba01c9e-020d-4919-bc1c-9191126b39b7	42df5290-f536-459e-87b9-06f0782c91d8	1	2	2	3	0	played	{5,0}	{0,0}	\N	9b679527-395f-47ef-96e3-c05510357129	\N	1	{0,2,2,2}
ef55a02f-98ba-434a-93ef-b267bbb0cb16	42df5290-f536-459e-87b9-06f0782c91d8	1	1	1	4	0	played	{14,0}	{0,0}	\N	0b95cdba-5621-4fae-8c7f-70b4c52f78c2	\N	1	{2,2,0,2}
\.


--
-- Data for Name: tournament_organisers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tournament_organisers (tournament_id, user_id, since_version) FROM stdin;
f7f50982-ad67-4f0f-98f5-f4812e9c427f	adf1be4a-5a70-4c33-aa03-625563c816ce	0
42df5290-f536-459e-87b9-06f0782c91d8	1530ff78-f4fb-4be2-b459-44bdc35f3f16	0
\.


--
-- Data for Name: tournament_pairs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tournament_pairs (id, tournament_id, number, name, entered_version, seed, group_number, joins_at, leaves_at, sits_out, revision) FROM stdin;
b555cd2c-e8c2-4c78-aafb-e54cbcfe0516	f7f50982-ad67-4f0f-98f5-f4812e9c427f	1	\N	2	0	0	0	0	0	1
545a8c3d-aba3-4fac-9234-bc6f718ac2b0	f7f50982-ad67-4f0f-98f5-f4812e9c427f	2	\N	4	0	0	0	0	0	1
0790b8b2-1667-4136-ab04-fbd947535868	42df5290-f536-459e-87b9-06f0782c91d8	1	\N	2	0	0	0	0	0	1
8ea437b9-7c34-4df2-8ad0-a784ae408982	42df5290-f536-459e-87b9-06f0782c91d8	2	\N	4	0	0	0	0	0	1
f0139951-cfe6-47e1-9e44-2722d418f004	42df5290-f536-459e-87b9-06f0782c91d8	3	\N	6	0	0	0	0	0	1
809004f8-9c26-4bce-9a66-44ecbaf5d01f	42df5290-f536-459e-87b9-06f0782c91d8	4	\N	8	0	0	0	0	0	1
\.


--
-- Data for Name: tournament_penalties; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tournament_penalties (id, tournament_id, pair, points, half_wins, match_points, reason, created_at) FROM stdin;
ff6389cf-1ddc-492c-95c2-50a6b2f6d755	f7f50982-ad67-4f0f-98f5-f4812e9c427f	2	36	0	0	Renúncia	2027-01-02 15:43:36.588735+00
\.


--
-- Data for Name: tournament_players; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tournament_players (pair_id, place, tournament_id, name, user_id, accepted) FROM stdin;
b555cd2c-e8c2-4c78-aafb-e54cbcfe0516	1	f7f50982-ad67-4f0f-98f5-f4812e9c427f	\N	adf1be4a-5a70-4c33-aa03-625563c816ce	t
b555cd2c-e8c2-4c78-aafb-e54cbcfe0516	2	f7f50982-ad67-4f0f-98f5-f4812e9c427f	\N	f50a0df2-7763-4b84-a178-76e99d20bf0d	t
545a8c3d-aba3-4fac-9234-bc6f718ac2b0	1	f7f50982-ad67-4f0f-98f5-f4812e9c427f	\N	02e89c9a-677a-469d-8d75-9f774d72e27a	t
545a8c3d-aba3-4fac-9234-bc6f718ac2b0	2	f7f50982-ad67-4f0f-98f5-f4812e9c427f	\N	5ca58813-9c71-4801-a6b4-a0cbc878444d	t
0790b8b2-1667-4136-ab04-fbd947535868	1	42df5290-f536-459e-87b9-06f0782c91d8	\N	be151649-3461-4ee2-9fec-e85d69122405	t
0790b8b2-1667-4136-ab04-fbd947535868	2	42df5290-f536-459e-87b9-06f0782c91d8	\N	9170003e-c0e9-47dc-acaf-5c9d8ac6c4a1	t
8ea437b9-7c34-4df2-8ad0-a784ae408982	1	42df5290-f536-459e-87b9-06f0782c91d8	\N	05f7c171-4f04-4c49-a891-1e8c38e1e329	t
8ea437b9-7c34-4df2-8ad0-a784ae408982	2	42df5290-f536-459e-87b9-06f0782c91d8	\N	07828e77-6f8c-4ecd-98af-8a33c160f9ca	t
f0139951-cfe6-47e1-9e44-2722d418f004	1	42df5290-f536-459e-87b9-06f0782c91d8	\N	4c117d75-ba98-49e6-83c9-07da3470abcb	t
f0139951-cfe6-47e1-9e44-2722d418f004	2	42df5290-f536-459e-87b9-06f0782c91d8	\N	4b964f60-3bfc-48bd-9206-01652c17f8db	t
809004f8-9c26-4bce-9a66-44ecbaf5d01f	1	42df5290-f536-459e-87b9-06f0782c91d8	\N	e3775e76-15d7-4db9-902a-961204679d96	t
809004f8-9c26-4bce-9a66-44ecbaf5d01f	2	42df5290-f536-459e-87b9-06f0782c91d8	\N	a20416c1-7e9a-44c7-aeb9-a41d5d20addb	t
\.


--
-- Data for Name: tournaments; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tournaments (id, club_id, settings, seed, created_at, changed_at, version, revision, paired_version, clock_ends_at, clock_seconds, status, progress, rounds_paired, next_round_at, next_table_at) FROM stdin;
f7f50982-ad67-4f0f-98f5-f4812e9c427f	110bb8d1-2324-491d-b606-954e16bd7962	{"legs": 1, "name": "Festa major", "rules": {"target": 101, "variant": "lliure", "doubling": "2-4-8", "max_hands": 1, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 3600, "blind_partner": false}, "venue": "online", "format": "swiss", "listed": true, "automatic": false, "bye_score": [101, 0], "max_pairs": 2048, "score_cap": 0, "open_entry": true, "qualifiers": 2, "tie_breaks": ["wins", "point_difference", "points_scored"], "win_points": 2, "description": "", "draw_points": 1, "min_players": 2, "late_entries": true, "wait_seconds": 300, "break_seconds": 60, "forfeit_score": [101, 0], "byes_are_rests": false, "void_withdrawn": false, "games_per_match": 1}	6575787943007208869	2027-01-02 15:43:34.604012+00	2027-01-02 15:43:36.588735+00	9	0	7	\N	\N	finished	{"groups": 0, "rounds": 1, "pair_count": 2, "open_matches": 0}	1	\N	\N
42df5290-f536-459e-87b9-06f0782c91d8	\N	{"legs": 1, "name": "Festa major", "rules": {"target": 65535, "variant": "lliure", "doubling": "2-4-8", "max_hands": 1, "fixed_hands": 1, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 3600, "blind_partner": false}, "venue": "online", "format": "duplicate", "listed": true, "rounds": 1, "automatic": false, "bye_score": [101, 0], "max_pairs": 2048, "score_cap": 0, "open_entry": true, "qualifiers": 2, "tie_breaks": ["wins"], "win_points": 2, "description": "", "draw_points": 1, "min_players": 2, "late_entries": true, "wait_seconds": 300, "break_seconds": 60, "forfeit_score": [101, 0], "byes_are_rests": false, "void_withdrawn": false, "games_per_match": 1}	9057958733014594473	2027-01-02 15:43:36.608741+00	2027-01-02 15:43:38.555898+00	14	0	11	\N	\N	finished	{"groups": 0, "rounds": 1, "pair_count": 4, "open_matches": 0}	1	\N	\N
\.


--
-- Data for Name: trusted_clock; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.trusted_clock (only_row, reading, claimed, doubted_for) FROM stdin;
t	2027-01-02 15:43:42.56119+00	\N	00:00:00
\.


--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.users (id, username, username_key, username_skeleton, password_hash, email, language, bio, role, created_at, renamed_at, replaced_username_key, kind, owner_id) FROM stdin;
6377f9cf-fede-4a9f-b8d9-1d953232a974	Convidat-TMAERG	convidat-tmaerg	convidat-tmaerg	\N	\N	ca		player	2027-01-02 15:43:31.836955+00	\N	\N	guest	\N
f50a0df2-7763-4b84-a178-76e99d20bf0d	Pau	pau	pau	$argon2id$v=19$m=19456,t=2,p=1$Mo5GkxdCtxslWV9SQMI2Fg$E97+xmXpZbugp97ovqZKFtYOIRhiH0U3O1hx0pSiDgE	\N	ca		player	2027-01-02 15:43:31.965447+00	\N	\N	registered	\N
02e89c9a-677a-469d-8d75-9f774d72e27a	Laia d'Òrs	laia d'òrs	laia d'òrs	$argon2id$v=19$m=19456,t=2,p=1$luRyt1F2T6jhv3oNy1y2pw$gVi2BCyKBNljcNpRdCwmRdwxNKM1Uy4Ty5qmoxb00IA	\N	ca		player	2027-01-02 15:43:32.009684+00	\N	\N	registered	\N
5ca58813-9c71-4801-a6b4-a0cbc878444d	Jordi	jordi	jordi	$argon2id$v=19$m=19456,t=2,p=1$1kJ41lezgXootrCOy+k1PQ$Dkazg+VYuzJCIK4S1o4eMIU2+eM6nEn3AD6pr6Wtg2w	\N	ca		player	2027-01-02 15:43:32.03814+00	\N	\N	registered	\N
adf1be4a-5a70-4c33-aa03-625563c816ce	Núria	núria	núria	$argon2id$v=19$m=19456,t=2,p=1$tivEQBVzUWyKTvEIW0G2ug$v9QLg3s3As6VKUDUqi1u906YAOkg6lENw0TDcyDc/rA	nuria@club.example	ca	De Vic 🃏	admin	2027-01-02 15:43:31.899573+00	\N	\N	registered	\N
1530ff78-f4fb-4be2-b459-44bdc35f3f16	Convidat-4DA682	convidat-4da682	convidat-4da682	\N	\N	ca		player	2027-01-02 15:43:36.599405+00	\N	\N	guest	\N
07828e77-6f8c-4ecd-98af-8a33c160f9ca	Convidat-3TP5GW	convidat-3tp5gw	convidat-3tp5gw	\N	\N	ca		player	2027-01-02 15:43:36.633182+00	\N	\N	guest	\N
be151649-3461-4ee2-9fec-e85d69122405	Convidat-8N3D2N	convidat-8n3d2n	convidat-8n3d2n	\N	\N	ca		player	2027-01-02 15:43:36.633435+00	\N	\N	guest	\N
9170003e-c0e9-47dc-acaf-5c9d8ac6c4a1	Convidat-632FHT	convidat-632fht	convidat-632fht	\N	\N	ca		player	2027-01-02 15:43:36.633042+00	\N	\N	guest	\N
05f7c171-4f04-4c49-a891-1e8c38e1e329	Convidat-7NCMCN	convidat-7ncmcn	convidat-7ncmcn	\N	\N	ca		player	2027-01-02 15:43:36.635873+00	\N	\N	guest	\N
4c117d75-ba98-49e6-83c9-07da3470abcb	Convidat-J3CPWZ	convidat-j3cpwz	convidat-j3cpwz	\N	\N	ca		player	2027-01-02 15:43:36.643407+00	\N	\N	guest	\N
4b964f60-3bfc-48bd-9206-01652c17f8db	Convidat-C9DEMJ	convidat-c9demj	convidat-c9demj	\N	\N	ca		player	2027-01-02 15:43:36.644927+00	\N	\N	guest	\N
e3775e76-15d7-4db9-902a-961204679d96	Convidat-M2T872	convidat-m2t872	convidat-m2t872	\N	\N	ca		player	2027-01-02 15:43:36.655093+00	\N	\N	guest	\N
a20416c1-7e9a-44c7-aeb9-a41d5d20addb	Convidat-4P8W34	convidat-4p8w34	convidat-4p8w34	\N	\N	ca		player	2027-01-02 15:43:36.657958+00	\N	\N	guest	\N
3b7a9b57-1f8f-44ef-aceb-bc8cdce45f0e	Manillaire	manillaire	manillaire		\N	ca		player	2027-01-02 15:43:39.609022+00	\N	\N	bot	f50a0df2-7763-4b84-a178-76e99d20bf0d
\.


--
-- Data for Name: walkouts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.walkouts (user_id, table_id, rating_change, sigma_change, ended_at, traits, change_is_guessed) FROM stdin;
5ca58813-9c71-4801-a6b4-a0cbc878444d	21e6ceb1-9c86-4892-9ad3-f9d75a31eb25	0	\N	2027-01-02 15:43:42.799345+00	10	f
\.


--
-- Name: account_codes account_codes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.account_codes
    ADD CONSTRAINT account_codes_pkey PRIMARY KEY (hash);


--
-- Name: account_parts account_parts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.account_parts
    ADD CONSTRAINT account_parts_pkey PRIMARY KEY (name);


--
-- Name: activity_days activity_days_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.activity_days
    ADD CONSTRAINT activity_days_pkey PRIMARY KEY (since, before);


--
-- Name: announcement announcement_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.announcement
    ADD CONSTRAINT announcement_pkey PRIMARY KEY (only_row);


--
-- Name: archives archives_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.archives
    ADD CONSTRAINT archives_pkey PRIMARY KEY (table_id);


--
-- Name: audit_log audit_log_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT audit_log_pkey PRIMARY KEY (id);


--
-- Name: avatars avatars_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.avatars
    ADD CONSTRAINT avatars_pkey PRIMARY KEY (user_id);


--
-- Name: blocks blocks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_pkey PRIMARY KEY (user_id, blocked_id);


--
-- Name: botifarra_objects botifarra_objects_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.botifarra_objects
    ADD CONSTRAINT botifarra_objects_pkey PRIMARY KEY (kind, name);


--
-- Name: challenge_attempts challenge_attempts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.challenge_attempts
    ADD CONSTRAINT challenge_attempts_pkey PRIMARY KEY (challenge_id, user_id);


--
-- Name: challenge_attempts challenge_attempts_table_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.challenge_attempts
    ADD CONSTRAINT challenge_attempts_table_id_key UNIQUE (table_id);


--
-- Name: challenges challenges_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_pkey PRIMARY KEY (id);


--
-- Name: challenges challenges_table_id_hand_seat_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_table_id_hand_seat_key UNIQUE (table_id, hand, seat);


--
-- Name: chats chats_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chats
    ADD CONSTRAINT chats_pkey PRIMARY KEY (id);


--
-- Name: client_settings client_settings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.client_settings
    ADD CONSTRAINT client_settings_pkey PRIMARY KEY (user_id);


--
-- Name: club_people club_people_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.club_people
    ADD CONSTRAINT club_people_pkey PRIMARY KEY (club_id, user_id) INCLUDE (status);


--
-- Name: club_pictures club_pictures_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.club_pictures
    ADD CONSTRAINT club_pictures_pkey PRIMARY KEY (club_id);


--
-- Name: club_scores club_scores_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.club_scores
    ADD CONSTRAINT club_scores_pkey PRIMARY KEY (club_id, season, low_id, high_id);


--
-- Name: club_seasons club_seasons_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.club_seasons
    ADD CONSTRAINT club_seasons_pkey PRIMARY KEY (club_id, number);


--
-- Name: clubs clubs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.clubs
    ADD CONSTRAINT clubs_pkey PRIMARY KEY (id);


--
-- Name: users code__email_taken; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT code__email_taken UNIQUE (email);


--
-- Name: consents consents_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.consents
    ADD CONSTRAINT consents_pkey PRIMARY KEY (id);


--
-- Name: daily_challenges daily_challenges_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.daily_challenges
    ADD CONSTRAINT daily_challenges_pkey PRIMARY KEY (day);


--
-- Name: daily_results daily_results_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.daily_results
    ADD CONSTRAINT daily_results_pkey PRIMARY KEY (user_id, day);


--
-- Name: daily_score_counts daily_score_counts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.daily_score_counts
    ADD CONSTRAINT daily_score_counts_pkey PRIMARY KEY (day, score, on_time, ranked);


--
-- Name: daily_secret daily_secret_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.daily_secret
    ADD CONSTRAINT daily_secret_pkey PRIMARY KEY (only_row);


--
-- Name: daily_streak_counts daily_streak_counts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.daily_streak_counts
    ADD CONSTRAINT daily_streak_counts_pkey PRIMARY KEY (last_day, streak);


--
-- Name: daily_streaks daily_streaks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.daily_streaks
    ADD CONSTRAINT daily_streaks_pkey PRIMARY KEY (user_id);


--
-- Name: duplicate_attempts duplicate_attempts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.duplicate_attempts
    ADD CONSTRAINT duplicate_attempts_pkey PRIMARY KEY (user_id, day);


--
-- Name: duplicate_attempts duplicate_attempts_table_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.duplicate_attempts
    ADD CONSTRAINT duplicate_attempts_table_id_key UNIQUE (table_id);


--
-- Name: duplicate_choice_counts duplicate_choice_counts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.duplicate_choice_counts
    ADD CONSTRAINT duplicate_choice_counts_pkey PRIMARY KEY (day, hand, kind, action);


--
-- Name: duplicate_days duplicate_days_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.duplicate_days
    ADD CONSTRAINT duplicate_days_pkey PRIMARY KEY (day);


--
-- Name: duplicate_gain_counts duplicate_gain_counts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.duplicate_gain_counts
    ADD CONSTRAINT duplicate_gain_counts_pkey PRIMARY KEY (day, hand, gain);


--
-- Name: duplicate_hands duplicate_hands_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.duplicate_hands
    ADD CONSTRAINT duplicate_hands_pkey PRIMARY KEY (table_id, hand);


--
-- Name: duplicate_networks duplicate_networks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.duplicate_networks
    ADD CONSTRAINT duplicate_networks_pkey PRIMARY KEY (table_id);


--
-- Name: duplicate_pars duplicate_pars_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.duplicate_pars
    ADD CONSTRAINT duplicate_pars_pkey PRIMARY KEY (day, hand);


--
-- Name: duplicate_rounds duplicate_rounds_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.duplicate_rounds
    ADD CONSTRAINT duplicate_rounds_pkey PRIMARY KEY (tournament_id, round);


--
-- Name: duplicate_standing_counts duplicate_standing_counts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.duplicate_standing_counts
    ADD CONSTRAINT duplicate_standing_counts_pkey PRIMARY KEY (period, first_day, score);


--
-- Name: duplicate_standings duplicate_standings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.duplicate_standings
    ADD CONSTRAINT duplicate_standings_pkey PRIMARY KEY (user_id, period, first_day);


--
-- Name: embargoes embargoes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.embargoes
    ADD CONSTRAINT embargoes_pkey PRIMARY KEY (id);


--
-- Name: filtered_words filtered_words_key_is_prefix_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.filtered_words
    ADD CONSTRAINT filtered_words_key_is_prefix_key UNIQUE (key, is_prefix);


--
-- Name: filtered_words filtered_words_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.filtered_words
    ADD CONSTRAINT filtered_words_pkey PRIMARY KEY (id);


--
-- Name: friendships friendships_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.friendships
    ADD CONSTRAINT friendships_pkey PRIMARY KEY (low_id, high_id);


--
-- Name: game_leavers game_leavers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.game_leavers
    ADD CONSTRAINT game_leavers_pkey PRIMARY KEY (user_id, table_id);


--
-- Name: game_rulings game_rulings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.game_rulings
    ADD CONSTRAINT game_rulings_pkey PRIMARY KEY (table_id);


--
-- Name: hurried_turns hurried_turns_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.hurried_turns
    ADD CONSTRAINT hurried_turns_pkey PRIMARY KEY (table_id, turn);


--
-- Name: idempotency_keys idempotency_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (user_id, key);


--
-- Name: identities identities_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_pkey PRIMARY KEY (issuer, subject);


--
-- Name: invitations invitations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (id);


--
-- Name: invitations invitations_table_id_sender_id_recipient_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_table_id_sender_id_recipient_id_key UNIQUE (table_id, sender_id, recipient_id);


--
-- Name: journal_beats journal_beats_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.journal_beats
    ADD CONSTRAINT journal_beats_pkey PRIMARY KEY (node);


--
-- Name: journal journal_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.journal
    ADD CONSTRAINT journal_pkey PRIMARY KEY (table_id, seq);


--
-- Name: ladder_games ladder_games_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ladder_games
    ADD CONSTRAINT ladder_games_pkey PRIMARY KEY (table_id);


--
-- Name: ladder_standings ladder_standings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ladder_standings
    ADD CONSTRAINT ladder_standings_pkey PRIMARY KEY (user_id);


--
-- Name: lineage_key lineage_key_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.lineage_key
    ADD CONSTRAINT lineage_key_pkey PRIMARY KEY (only_row);


--
-- Name: outbox mail_outbox_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT mail_outbox_pkey PRIMARY KEY (id);


--
-- Name: mail_recipients mail_recipients_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mail_recipients
    ADD CONSTRAINT mail_recipients_pkey PRIMARY KEY (hash);


--
-- Name: maintenance maintenance_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.maintenance
    ADD CONSTRAINT maintenance_pkey PRIMARY KEY (only_row);


--
-- Name: meetings meetings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.meetings
    ADD CONSTRAINT meetings_pkey PRIMARY KEY (table_id);


--
-- Name: messages messages_chat_id_seq_sender_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_chat_id_seq_sender_id_key UNIQUE (chat_id, seq) INCLUDE (sender_id);


--
-- Name: messages messages_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (id);


--
-- Name: clubs name__club_name_taken; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.clubs
    ADD CONSTRAINT name__club_name_taken UNIQUE (name_key);


--
-- Name: nodes nodes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (name);


--
-- Name: nodes nodes_run_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT nodes_run_key UNIQUE (run);


--
-- Name: offline_uploads offline_uploads_game_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.offline_uploads
    ADD CONSTRAINT offline_uploads_game_id_key UNIQUE (game_id);


--
-- Name: offline_uploads offline_uploads_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.offline_uploads
    ADD CONSTRAINT offline_uploads_pkey PRIMARY KEY (user_id, fingerprint);


--
-- Name: pair_games pair_games_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pair_games
    ADD CONSTRAINT pair_games_pkey PRIMARY KEY (table_id, team);


--
-- Name: pair_rating_counts pair_rating_counts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pair_rating_counts
    ADD CONSTRAINT pair_rating_counts_pkey PRIMARY KEY (rating);


--
-- Name: pair_ratings pair_ratings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pair_ratings
    ADD CONSTRAINT pair_ratings_pkey PRIMARY KEY (low_id, high_id);


--
-- Name: partnerships partnerships_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.partnerships
    ADD CONSTRAINT partnerships_pkey PRIMARY KEY (low_id, high_id);


--
-- Name: password_guesses password_guesses_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.password_guesses
    ADD CONSTRAINT password_guesses_pkey PRIMARY KEY (subject);


--
-- Name: password_reset_requests password_reset_requests_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.password_reset_requests
    ADD CONSTRAINT password_reset_requests_pkey PRIMARY KEY (email);


--
-- Name: pending_folds pending_folds_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pending_folds
    ADD CONSTRAINT pending_folds_pkey PRIMARY KEY (table_id, seq);


--
-- Name: pending_hands pending_hands_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pending_hands
    ADD CONSTRAINT pending_hands_pkey PRIMARY KEY (table_id, hand);


--
-- Name: progress progress_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.progress
    ADD CONSTRAINT progress_pkey PRIMARY KEY (user_id, month, variant);


--
-- Name: identities provider__provider_already_linked; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.identities
    ADD CONSTRAINT provider__provider_already_linked UNIQUE (user_id, issuer);


--
-- Name: push_secret push_secret_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.push_secret
    ADD CONSTRAINT push_secret_pkey PRIMARY KEY (only_row);


--
-- Name: push_settings push_settings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.push_settings
    ADD CONSTRAINT push_settings_pkey PRIMARY KEY (user_id);


--
-- Name: push_subscriptions push_subscriptions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_pkey PRIMARY KEY (id);


--
-- Name: push_subscriptions push_subscriptions_service_address_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_service_address_key UNIQUE (service, address);


--
-- Name: push_subscriptions push_subscriptions_session_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_session_id_key UNIQUE (session_id);


--
-- Name: rating_counts rating_counts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rating_counts
    ADD CONSTRAINT rating_counts_pkey PRIMARY KEY (rating);


--
-- Name: ratings ratings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (user_id);


--
-- Name: read_marks read_marks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.read_marks
    ADD CONSTRAINT read_marks_pkey PRIMARY KEY (user_id, chat_id);


--
-- Name: refresh_tokens refresh_tokens_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.refresh_tokens
    ADD CONSTRAINT refresh_tokens_pkey PRIMARY KEY (hash);


--
-- Name: reports reports_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);


--
-- Name: restored_tables restored_tables_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.restored_tables
    ADD CONSTRAINT restored_tables_pkey PRIMARY KEY (table_id);


--
-- Name: reviews reviews_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (table_id, hand);


--
-- Name: sanctions sanctions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sanctions
    ADD CONSTRAINT sanctions_pkey PRIMARY KEY (id);


--
-- Name: saves saves_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.saves
    ADD CONSTRAINT saves_pkey PRIMARY KEY (user_id, id);


--
-- Name: schema_functions schema_functions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.schema_functions
    ADD CONSTRAINT schema_functions_pkey PRIMARY KEY (only_row);


--
-- Name: schema_migrations schema_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.schema_migrations
    ADD CONSTRAINT schema_migrations_pkey PRIMARY KEY (version);


--
-- Name: search_words search_words_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.search_words
    ADD CONSTRAINT search_words_pkey PRIMARY KEY (user_id, key);


--
-- Name: seat_holds seat_holds_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seat_holds
    ADD CONSTRAINT seat_holds_pkey PRIMARY KEY (person, table_id);


--
-- Name: seeks seeks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seeks
    ADD CONSTRAINT seeks_pkey PRIMARY KEY (user_id);


--
-- Name: sessions sessions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);


--
-- Name: sessions sessions_root_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_root_hash_key UNIQUE (root_hash);


--
-- Name: signing_keys signing_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.signing_keys
    ADD CONSTRAINT signing_keys_pkey PRIMARY KEY (generation);


--
-- Name: spent_id_tokens spent_id_tokens_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.spent_id_tokens
    ADD CONSTRAINT spent_id_tokens_pkey PRIMARY KEY (hash);


--
-- Name: table_exits table_exits_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.table_exits
    ADD CONSTRAINT table_exits_pkey PRIMARY KEY (user_id, table_id);


--
-- Name: table_seats table_seats_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.table_seats
    ADD CONSTRAINT table_seats_pkey PRIMARY KEY (table_id, seat);


--
-- Name: tables tables_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (id);


--
-- Name: tournament_games tournament_games_match_id_number_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournament_games
    ADD CONSTRAINT tournament_games_match_id_number_key UNIQUE (match_id, number);


--
-- Name: tournament_games tournament_games_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournament_games
    ADD CONSTRAINT tournament_games_pkey PRIMARY KEY (table_id);


--
-- Name: tournament_log tournament_log_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournament_log
    ADD CONSTRAINT tournament_log_pkey PRIMARY KEY (tournament_id, version);


--
-- Name: tournament_matches tournament_matches_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournament_matches
    ADD CONSTRAINT tournament_matches_pkey PRIMARY KEY (id);


--
-- Name: tournament_matches tournament_matches_tournament_id_first_pair_round_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournament_matches
    ADD CONSTRAINT tournament_matches_tournament_id_first_pair_round_key UNIQUE (tournament_id, first_pair, round);


--
-- Name: tournament_matches tournament_matches_tournament_id_second_pair_round_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournament_matches
    ADD CONSTRAINT tournament_matches_tournament_id_second_pair_round_key UNIQUE (tournament_id, second_pair, round);


--
-- Name: tournament_organisers tournament_organisers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournament_organisers
    ADD CONSTRAINT tournament_organisers_pkey PRIMARY KEY (tournament_id, user_id);


--
-- Name: tournament_pairs tournament_pairs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournament_pairs
    ADD CONSTRAINT tournament_pairs_pkey PRIMARY KEY (id);


--
-- Name: tournament_pairs tournament_pairs_tournament_id_number_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournament_pairs
    ADD CONSTRAINT tournament_pairs_tournament_id_number_key UNIQUE (tournament_id, number);


--
-- Name: tournament_penalties tournament_penalties_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournament_penalties
    ADD CONSTRAINT tournament_penalties_pkey PRIMARY KEY (id);


--
-- Name: tournament_players tournament_players_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournament_players
    ADD CONSTRAINT tournament_players_pkey PRIMARY KEY (pair_id, place);


--
-- Name: tournaments tournaments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);


--
-- Name: trusted_clock trusted_clock_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.trusted_clock
    ADD CONSTRAINT trusted_clock_pkey PRIMARY KEY (only_row);


--
-- Name: users username__username_taken; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT username__username_taken UNIQUE (username_key);


--
-- Name: users username__username_too_similar; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT username__username_too_similar UNIQUE (username_skeleton);


--
-- Name: users users_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);


--
-- Name: walkouts walkouts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.walkouts
    ADD CONSTRAINT walkouts_pkey PRIMARY KEY (user_id, table_id);


--
-- Name: account_codes_by_expiry; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX account_codes_by_expiry ON public.account_codes USING btree (expires_at) WHERE (expires_at IS NOT NULL);


--
-- Name: account_codes_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX account_codes_by_user ON public.account_codes USING btree (user_id);


--
-- Name: audit_log_by_action; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_log_by_action ON public.audit_log USING btree (action, created_at, id);


--
-- Name: audit_log_by_actor; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_log_by_actor ON public.audit_log USING btree (actor_id, created_at, id);


--
-- Name: audit_log_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_log_by_age ON public.audit_log USING btree (created_at, id);


--
-- Name: audit_log_by_subject; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_log_by_subject ON public.audit_log USING btree (((input ->> 'id'::text)));


--
-- Name: blocks_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX blocks_by_age ON public.blocks USING btree (user_id, created_at, blocked_id);


--
-- Name: blocks_by_blocked; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX blocks_by_blocked ON public.blocks USING btree (blocked_id);


--
-- Name: challenge_attempts_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX challenge_attempts_by_user ON public.challenge_attempts USING btree (user_id, began_at, challenge_id);


--
-- Name: challenge_attempts_finished; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX challenge_attempts_finished ON public.challenge_attempts USING btree (challenge_id, finished_at, user_id) WHERE (finished_at IS NOT NULL);


--
-- Name: challenges_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX challenges_by_user ON public.challenges USING btree (user_id, created_at, id);


--
-- Name: chats_by_club; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX chats_by_club ON public.chats USING btree (club_id) WHERE (club_id IS NOT NULL);


--
-- Name: chats_by_high; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX chats_by_high ON public.chats USING btree (high_id, last_message_at, low_id) WHERE (high_id IS NOT NULL);


--
-- Name: chats_by_low; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX chats_by_low ON public.chats USING btree (low_id, last_message_at, high_id) WHERE (low_id IS NOT NULL);


--
-- Name: chats_by_table; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX chats_by_table ON public.chats USING btree (table_id) WHERE (table_id IS NOT NULL);


--
-- Name: club_people_by_inviter; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX club_people_by_inviter ON public.club_people USING btree (invited_by) WHERE (invited_by IS NOT NULL);


--
-- Name: club_people_by_status; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX club_people_by_status ON public.club_people USING btree (club_id, status, since, user_id);


--
-- Name: club_people_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX club_people_by_user ON public.club_people USING btree (user_id, since, club_id);


--
-- Name: club_pictures_by_setter; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX club_pictures_by_setter ON public.club_pictures USING btree (set_by);


--
-- Name: club_scores_by_high; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX club_scores_by_high ON public.club_scores USING btree (high_id);


--
-- Name: club_scores_by_low; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX club_scores_by_low ON public.club_scores USING btree (low_id);


--
-- Name: club_scores_by_merit; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX club_scores_by_merit ON public.club_scores USING btree (club_id, season, ((low_id <> high_id)), (((2 * wins) + draws)) DESC, ((points_for - points_against)) DESC, points_for DESC, id);


--
-- Name: clubs_by_size; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX clubs_by_size ON public.clubs USING btree (members, id);


--
-- Name: clubs_by_writer; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX clubs_by_writer ON public.clubs USING btree (written_by);


--
-- Name: consents_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX consents_by_user ON public.consents USING btree (user_id, created_at, id);


--
-- Name: daily_results_board; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX daily_results_board ON public.daily_results USING btree (day, ((- score)), created_at, user_id) WHERE ranked;


--
-- Name: daily_streaks_board; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX daily_streaks_board ON public.daily_streaks USING btree (last_day, streak, user_id) WHERE ranked;


--
-- Name: duplicate_attempts_by_day; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX duplicate_attempts_by_day ON public.duplicate_attempts USING btree (day);


--
-- Name: duplicate_attempts_suspect; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX duplicate_attempts_suspect ON public.duplicate_attempts USING btree (day, ((- total)), finished_at, user_id) WHERE (on_time AND ((suspicions <> '{}'::text[]) OR (strike_reason IS NOT NULL)));


--
-- Name: duplicate_days_without_par; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX duplicate_days_without_par ON public.duplicate_days USING btree (day) WHERE (NOT has_par);


--
-- Name: duplicate_networks_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX duplicate_networks_in_order ON public.duplicate_networks USING btree (day, network, opened_at);


--
-- Name: duplicate_standings_board; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX duplicate_standings_board ON public.duplicate_standings USING btree (period, first_day, ((- score)), reached_at, user_id) WHERE ranked;


--
-- Name: filtered_words_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX filtered_words_by_age ON public.filtered_words USING btree (created_at, id);


--
-- Name: friendships_by_high; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX friendships_by_high ON public.friendships USING btree (high_id, created_at, low_id);


--
-- Name: friendships_by_low; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX friendships_by_low ON public.friendships USING btree (low_id, created_at, high_id);


--
-- Name: game_leavers_by_table; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX game_leavers_by_table ON public.game_leavers USING btree (table_id);


--
-- Name: idempotency_keys_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idempotency_keys_by_age ON public.idempotency_keys USING btree (created_at);


--
-- Name: idempotency_keys_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idempotency_keys_by_user ON public.idempotency_keys USING btree (user_id, created_at, created_id);


--
-- Name: invitations_by_recipient; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX invitations_by_recipient ON public.invitations USING btree (recipient_id, created_at, id);


--
-- Name: invitations_by_sender; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX invitations_by_sender ON public.invitations USING btree (sender_id);


--
-- Name: ladder_games_by_bot; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ladder_games_by_bot ON public.ladder_games USING btree (user_id, ended_at);


--
-- Name: ladder_games_by_end; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ladder_games_by_end ON public.ladder_games USING btree (ended_at);


--
-- Name: ladder_standings_by_wins; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ladder_standings_by_wins ON public.ladder_standings USING btree (wins, user_id);


--
-- Name: meetings_of_foursome; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX meetings_of_foursome ON public.meetings USING btree (foursome, ended_at) WHERE (NOT too_often);


--
-- Name: messages_by_recipient; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_by_recipient ON public.messages USING btree (recipient_id, created_at, id) WHERE (recipient_id IS NOT NULL);


--
-- Name: messages_by_sender; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_by_sender ON public.messages USING btree (sender_id, created_at, id);


--
-- Name: messages_by_table; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_by_table ON public.messages USING btree (table_id, created_at, id) WHERE (table_id IS NOT NULL);


--
-- Name: messages_private_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_private_by_age ON public.messages USING btree (created_at) WHERE (recipient_id IS NOT NULL);


--
-- Name: messages_shared_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_shared_by_age ON public.messages USING btree (created_at, id) WHERE (recipient_id IS NULL);


--
-- Name: outbox_by_recipient; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX outbox_by_recipient ON public.outbox USING btree (recipient, created_at);


--
-- Name: outbox_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX outbox_by_user ON public.outbox USING btree (user_id, created_at);


--
-- Name: outbox_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX outbox_due ON public.outbox USING btree (kind, next_attempt_at) WHERE (body IS NOT NULL);


--
-- Name: pair_games_by_high; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX pair_games_by_high ON public.pair_games USING btree (high_id);


--
-- Name: pair_games_by_low; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX pair_games_by_low ON public.pair_games USING btree (low_id);


--
-- Name: pair_ratings_banned; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX pair_ratings_banned ON public.pair_ratings USING btree (banned_until) WHERE (banned_until IS NOT NULL);


--
-- Name: pair_ratings_by_high; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX pair_ratings_by_high ON public.pair_ratings USING btree (high_id);


--
-- Name: pair_ratings_leaderboard; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX pair_ratings_leaderboard ON public.pair_ratings USING btree (rating, id) WHERE (banned_until IS NULL);


--
-- Name: partnerships_best_of_high; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX partnerships_best_of_high ON public.partnerships USING btree (high_id, wins DESC, games);


--
-- Name: partnerships_best_of_low; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX partnerships_best_of_low ON public.partnerships USING btree (low_id, wins DESC, games);


--
-- Name: pending_folds_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX pending_folds_by_age ON public.pending_folds USING btree (due_at);


--
-- Name: players__already_entered; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX players__already_entered ON public.tournament_players USING btree (user_id, tournament_id) WHERE (accepted AND (user_id IS NOT NULL));


--
-- Name: push_settings_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX push_settings_due ON public.push_settings USING btree (remind_at) WHERE (remind_at IS NOT NULL);


--
-- Name: push_subscriptions_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX push_subscriptions_by_user ON public.push_subscriptions USING btree (user_id);


--
-- Name: ratings_banned; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ratings_banned ON public.ratings USING btree (banned_until) WHERE (banned_until IS NOT NULL);


--
-- Name: ratings_leaderboard; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ratings_leaderboard ON public.ratings USING btree (rating, user_id) WHERE (banned_until IS NULL);


--
-- Name: read_marks_by_chat; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX read_marks_by_chat ON public.read_marks USING btree (chat_id, user_id);


--
-- Name: refresh_tokens_by_session; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX refresh_tokens_by_session ON public.refresh_tokens USING btree (session_id, superseded_at);


--
-- Name: refresh_tokens_superseded; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX refresh_tokens_superseded ON public.refresh_tokens USING btree (superseded_at) WHERE (superseded_at IS NOT NULL);


--
-- Name: reports_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reports_by_age ON public.reports USING btree (created_at);


--
-- Name: reports_by_closer; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reports_by_closer ON public.reports USING btree (closed_by);


--
-- Name: reports_by_game; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reports_by_game ON public.reports USING btree (game_id) WHERE (game_id IS NOT NULL);


--
-- Name: reports_by_group; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reports_by_group ON public.reports USING btree (group_id, created_at, id);


--
-- Name: reports_by_kind; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reports_by_kind ON public.reports USING btree (status, kind, created_at, id);


--
-- Name: reports_by_reporter; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reports_by_reporter ON public.reports USING btree (reporter_id);


--
-- Name: reports_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reports_by_user ON public.reports USING btree (user_id, created_at, id);


--
-- Name: reports_once; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX reports_once ON public.reports USING btree (reporter_id, kind, COALESCE(message_id, user_id)) WHERE (status = 'open'::text);


--
-- Name: reports_queue; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reports_queue ON public.reports USING btree (status, created_at, id);


--
-- Name: reviews_to_do; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reviews_to_do ON public.reviews USING btree (asked_at) WHERE ((findings IS NULL) AND (attempts_left > 0));


--
-- Name: reviews_to_sort; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reviews_to_sort ON public.reviews USING btree (asked_at) WHERE ((findings IS NOT NULL) AND (mistakes IS NULL));


--
-- Name: sanctions_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sanctions_by_age ON public.sanctions USING btree (created_at, id);


--
-- Name: sanctions_by_author; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sanctions_by_author ON public.sanctions USING btree (created_by);


--
-- Name: sanctions_by_report; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sanctions_by_report ON public.sanctions USING btree (report_id) WHERE (report_id IS NOT NULL);


--
-- Name: sanctions_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sanctions_by_user ON public.sanctions USING btree (user_id, created_at, id);


--
-- Name: sanctions_standing; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sanctions_standing ON public.sanctions USING btree (kind, ends_at) INCLUDE (user_id) WHERE (lifted_at IS NULL);


--
-- Name: saves_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX saves_by_age ON public.saves USING btree (user_id, created_at, id);


--
-- Name: search_words_by_key; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX search_words_by_key ON public.search_words USING btree (key, user_id) INCLUDE (name_key);


--
-- Name: seeks_by_partner; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX seeks_by_partner ON public.seeks USING btree (partner_id) WHERE (partner_id IS NOT NULL);


--
-- Name: seeks_by_table; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX seeks_by_table ON public.seeks USING btree (table_id) WHERE (table_id IS NOT NULL);


--
-- Name: sessions_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sessions_by_user ON public.sessions USING btree (user_id, created_at, id);


--
-- Name: surplus_credits_by_table; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX surplus_credits_by_table ON public.surplus_credits USING btree (table_id);


--
-- Name: table_exits_by_table; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX table_exits_by_table ON public.table_exits USING btree (table_id);


--
-- Name: table_seats_history; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX table_seats_history ON public.table_seats USING btree (user_id, finished_at, table_id) INCLUDE (traits) WHERE (user_id IS NOT NULL);


--
-- Name: table_seats_open; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX table_seats_open ON public.table_seats USING btree (user_id) WHERE open;


--
-- Name: tables_abandoned_by_end; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tables_abandoned_by_end ON public.tables USING btree (ended_at, id) WHERE abandoned;


--
-- Name: tables_by_embargo; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tables_by_embargo ON public.tables USING btree (embargo_id) WHERE (embargo_id IS NOT NULL);


--
-- Name: tables_by_end; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tables_by_end ON public.tables USING btree (ended_at, id) WHERE (ended_at IS NOT NULL);


--
-- Name: tables_by_previous; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tables_by_previous ON public.tables USING btree (previous_id) WHERE (previous_id IS NOT NULL);


--
-- Name: tables_one_rematch; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX tables_one_rematch ON public.tables USING btree (previous_id) WHERE ((previous_id IS NOT NULL) AND (NOT abandoned));


--
-- Name: tables_open_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tables_open_by_age ON public.tables USING btree (created_at, id) WHERE (ended_at IS NULL);


--
-- Name: tables_open_by_club; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tables_open_by_club ON public.tables USING btree (club_id, created_at, id) WHERE ((ended_at IS NULL) AND (club_id IS NOT NULL));


--
-- Name: tables_open_by_code; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX tables_open_by_code ON public.tables USING btree (code) WHERE (ended_at IS NULL);


--
-- Name: tables_open_public; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tables_open_public ON public.tables USING btree (created_at, id) WHERE ((ended_at IS NULL) AND (visibility = 'public'::text));


--
-- Name: tournament_games_by_tournament; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournament_games_by_tournament ON public.tournament_games USING btree (tournament_id);


--
-- Name: tournament_games_news; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournament_games_news ON public.tournament_games USING btree (tournament_id) WHERE is_news;


--
-- Name: tournament_log_by_actor; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournament_log_by_actor ON public.tournament_log USING btree (actor_id) WHERE (actor_id IS NOT NULL);


--
-- Name: tournament_log_by_subject; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournament_log_by_subject ON public.tournament_log USING btree (subject_id) WHERE (subject_id IS NOT NULL);


--
-- Name: tournament_organisers_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournament_organisers_by_user ON public.tournament_organisers USING btree (user_id);


--
-- Name: tournament_penalties_by_pair; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournament_penalties_by_pair ON public.tournament_penalties USING btree (tournament_id, pair);


--
-- Name: tournament_players_by_tournament; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournament_players_by_tournament ON public.tournament_players USING btree (tournament_id);


--
-- Name: tournament_players_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournament_players_by_user ON public.tournament_players USING btree (user_id, tournament_id) WHERE (user_id IS NOT NULL);


--
-- Name: tournaments_by_club; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournaments_by_club ON public.tournaments USING btree (club_id, created_at, id) WHERE (club_id IS NOT NULL);


--
-- Name: tournaments_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournaments_due ON public.tournaments USING btree (LEAST(next_round_at, next_table_at)) WHERE (LEAST(next_round_at, next_table_at) IS NOT NULL);


--
-- Name: tournaments_listed; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournaments_listed ON public.tournaments USING btree (created_at, id) WHERE ((settings -> 'listed'::text))::boolean;


--
-- Name: tournaments_listed_by_status; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournaments_listed_by_status ON public.tournaments USING btree (status, created_at, id) WHERE ((settings -> 'listed'::text))::boolean;


--
-- Name: tournaments_listed_by_venue; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournaments_listed_by_venue ON public.tournaments USING btree (((settings ->> 'venue'::text)), created_at, id) WHERE ((settings -> 'listed'::text))::boolean;


--
-- Name: users_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX users_by_age ON public.users USING btree (created_at, id);


--
-- Name: users_by_owner; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX users_by_owner ON public.users USING btree (owner_id) WHERE (owner_id IS NOT NULL);


--
-- Name: users_by_renaming; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX users_by_renaming ON public.users USING btree (renamed_at) WHERE (renamed_at IS NOT NULL);


--
-- Name: users_by_replaced_name; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX users_by_replaced_name ON public.users USING btree (replaced_username_key) WHERE (replaced_username_key IS NOT NULL);


--
-- Name: users_by_search_key; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX users_by_search_key ON public.users USING btree (public.search_key(username_key), id);


--
-- Name: users_by_trigrams; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX users_by_trigrams ON public.users USING gin (public.key_trigrams(public.search_key(username_key)));


--
-- Name: users_by_twin_key; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX users_by_twin_key ON public.users USING btree (public.twin_key(username_skeleton));


--
-- Name: users_guests_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX users_guests_by_age ON public.users USING btree (created_at, id) WHERE (kind = 'guest'::text);


--
-- Name: users_on_staff; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX users_on_staff ON public.users USING btree (id) WHERE (role <> 'player'::text);


--
-- Name: walkouts_by_table; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX walkouts_by_table ON public.walkouts USING btree (table_id);


--
-- Name: walkouts_history; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX walkouts_history ON public.walkouts USING btree (user_id, ended_at, table_id) INCLUDE (traits);


--
-- Name: users check_username; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER check_username AFTER INSERT OR UPDATE OF username ON public.users FOR EACH ROW EXECUTE FUNCTION public.check_username();


--
-- Name: sanctions daily_follow_ban; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER daily_follow_ban AFTER INSERT OR UPDATE OF user_id, lifted_at ON public.sanctions FOR EACH ROW WHEN ((new.kind = 'ban'::text)) EXECUTE FUNCTION public.daily_follow_ban();


--
-- Name: users daily_follow_registration; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER daily_follow_registration AFTER UPDATE OF kind, password_hash ON public.users FOR EACH ROW WHEN ((old.kind <> new.kind)) EXECUTE FUNCTION public.daily_follow_registration();


--
-- Name: tables delete_journal; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER delete_journal AFTER DELETE ON public.tables FOR EACH ROW EXECUTE FUNCTION public.delete_journal_of_table();


--
-- Name: offline_uploads delete_uploaded_game; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER delete_uploaded_game AFTER DELETE ON public.offline_uploads FOR EACH ROW EXECUTE FUNCTION public.delete_uploaded_game();


--
-- Name: reports digest_report; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER digest_report BEFORE INSERT ON public.reports FOR EACH ROW EXECUTE FUNCTION public.digest_report();


--
-- Name: sanctions end_logins_of_lifted_ban; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER end_logins_of_lifted_ban AFTER UPDATE OF lifted_at ON public.sanctions FOR EACH ROW WHEN ((new.kind = 'ban'::text)) EXECUTE FUNCTION public.end_logins_of_lifted_ban();


--
-- Name: reports forget_audit_subject; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER forget_audit_subject AFTER DELETE ON public.reports FOR EACH ROW EXECUTE FUNCTION public.forget_audit_subject();


--
-- Name: users forget_audit_subject; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER forget_audit_subject AFTER DELETE ON public.users FOR EACH ROW EXECUTE FUNCTION public.forget_audit_subject();


--
-- Name: users index_username; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER index_username AFTER INSERT OR UPDATE OF username ON public.users FOR EACH ROW EXECUTE FUNCTION public.index_username();


--
-- Name: daily_results keep_counts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE CONSTRAINT TRIGGER keep_counts AFTER INSERT OR DELETE OR UPDATE OF day, score, on_time, ranked ON public.daily_results DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION public.daily_count_scores();


--
-- Name: daily_streaks keep_counts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE CONSTRAINT TRIGGER keep_counts AFTER INSERT OR DELETE OR UPDATE OF last_day, streak, ranked ON public.daily_streaks DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION public.daily_count_streaks();


--
-- Name: duplicate_hands keep_counts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE CONSTRAINT TRIGGER keep_counts AFTER INSERT OR DELETE OR UPDATE OF in_field ON public.duplicate_hands DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION public.duplicate_count_hands();


--
-- Name: duplicate_standings keep_counts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE CONSTRAINT TRIGGER keep_counts AFTER INSERT OR DELETE OR UPDATE OF score, ranked ON public.duplicate_standings DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION public.duplicate_count_standings();


--
-- Name: pair_ratings keep_rating_counts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_rating_counts AFTER INSERT OR DELETE OR UPDATE ON public.pair_ratings FOR EACH ROW EXECUTE FUNCTION public.keep_rating_counts();


--
-- Name: ratings keep_rating_counts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_rating_counts AFTER INSERT OR DELETE OR UPDATE ON public.ratings FOR EACH ROW EXECUTE FUNCTION public.keep_rating_counts();


--
-- Name: users keep_reports; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_reports BEFORE DELETE ON public.users FOR EACH ROW EXECUTE FUNCTION public.keep_reports_of_deleted_user();


--
-- Name: duplicate_rounds lift_round_embargo; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER lift_round_embargo AFTER DELETE ON public.duplicate_rounds FOR EACH ROW EXECUTE FUNCTION public.lift_round_embargo();


--
-- Name: sanctions note_ban_in_rating; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER note_ban_in_rating AFTER INSERT OR UPDATE ON public.sanctions FOR EACH ROW WHEN ((new.kind = 'ban'::text)) EXECUTE FUNCTION public.note_ban_in_rating();


--
-- Name: table_seats note_deleted_player; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER note_deleted_player BEFORE UPDATE OF user_id ON public.table_seats FOR EACH ROW WHEN (((NOT old.open) AND (old.user_id IS NOT NULL) AND (new.user_id IS NULL))) EXECUTE FUNCTION public.note_deleted_player();


--
-- Name: users note_renaming; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER note_renaming BEFORE UPDATE OF username ON public.users FOR EACH ROW WHEN ((old.username <> new.username)) EXECUTE FUNCTION public.note_renaming();


--
-- Name: messages number_message; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER number_message BEFORE INSERT ON public.messages FOR EACH ROW EXECUTE FUNCTION public.number_message();


--
-- Name: seat_holds refuse_new_game; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER refuse_new_game BEFORE INSERT ON public.seat_holds FOR EACH ROW EXECUTE FUNCTION public.refuse_new_game();


--
-- Name: tables refuse_new_game; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER refuse_new_game BEFORE INSERT ON public.tables FOR EACH ROW WHEN ((NOT new.offline)) EXECUTE FUNCTION public.refuse_new_game();


--
-- Name: users release_seats; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER release_seats BEFORE DELETE ON public.users FOR EACH ROW EXECUTE FUNCTION public.release_seats_of_deleted_user();


--
-- Name: pending_folds require_ruling_heeded; Type: TRIGGER; Schema: public; Owner: -
--

CREATE CONSTRAINT TRIGGER require_ruling_heeded AFTER DELETE ON public.pending_folds DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN (old.to_count) EXECUTE FUNCTION public.require_ruling_heeded();


--
-- Name: users set_username_skeleton; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER set_username_skeleton BEFORE INSERT OR UPDATE OF username ON public.users FOR EACH ROW EXECUTE FUNCTION public.set_username_skeleton();


--
-- Name: users settle_account_kind; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER settle_account_kind BEFORE INSERT OR UPDATE OF kind, password_hash ON public.users FOR EACH ROW EXECUTE FUNCTION public.settle_account_kind();


--
-- Name: sanctions settle_clubs; Type: TRIGGER; Schema: public; Owner: -
--

CREATE CONSTRAINT TRIGGER settle_clubs AFTER INSERT OR UPDATE OF user_id, lifted_at ON public.sanctions DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN ((new.kind = 'ban'::text)) EXECUTE FUNCTION public.settle_clubs_of_banned_user();


--
-- Name: table_seats spend_invitations; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER spend_invitations AFTER UPDATE ON public.table_seats FOR EACH ROW WHEN ((new.open AND (NOT new.invited) AND ((new.user_id IS DISTINCT FROM old.user_id) OR old.invited))) EXECUTE FUNCTION public.spend_invitations();


--
-- Name: table_seats spend_seat_holds; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER spend_seat_holds AFTER UPDATE ON public.table_seats FOR EACH ROW WHEN ((old.open AND (new.user_id IS DISTINCT FROM old.user_id))) EXECUTE FUNCTION public.spend_seat_holds();


--
-- Name: users vacate_clubs; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER vacate_clubs BEFORE DELETE ON public.users FOR EACH ROW EXECUTE FUNCTION public.leave_clubs_of_deleted_user();


--
-- Name: blocks withdraw_club_invitations; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER withdraw_club_invitations AFTER INSERT ON public.blocks FOR EACH ROW EXECUTE FUNCTION public.withdraw_blocked_club_invitations();


--
-- Name: account_codes account_codes_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.account_codes
    ADD CONSTRAINT account_codes_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: archives archives_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.archives
    ADD CONSTRAINT archives_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: audit_log audit_log_actor_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT audit_log_actor_id_fkey FOREIGN KEY (actor_id) REFERENCES public.users(id) ON DELETE SET NULL;


--
-- Name: avatars avatars_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.avatars
    ADD CONSTRAINT avatars_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: blocks blocks_blocked_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_blocked_id_fkey FOREIGN KEY (blocked_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: blocks blocks_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: challenge_attempts challenge_attempts_challenge_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.challenge_attempts
    ADD CONSTRAINT challenge_attempts_challenge_id_fkey FOREIGN KEY (challenge_id) REFERENCES public.challenges(id) ON DELETE CASCADE;


--
-- Name: challenge_attempts challenge_attempts_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.challenge_attempts
    ADD CONSTRAINT challenge_attempts_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id);


--
-- Name: challenge_attempts challenge_attempts_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.challenge_attempts
    ADD CONSTRAINT challenge_attempts_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: challenges challenges_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: challenges challenges_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.challenges
    ADD CONSTRAINT challenges_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: chats chats_club_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chats
    ADD CONSTRAINT chats_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id) ON DELETE CASCADE;


--
-- Name: chats chats_high_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chats
    ADD CONSTRAINT chats_high_id_fkey FOREIGN KEY (high_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: chats chats_low_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chats
    ADD CONSTRAINT chats_low_id_fkey FOREIGN KEY (low_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: chats chats_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chats
    ADD CONSTRAINT chats_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: client_settings client_settings_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.client_settings
    ADD CONSTRAINT client_settings_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: club_people club_people_club_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.club_people
    ADD CONSTRAINT club_people_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id) ON DELETE CASCADE;


--
-- Name: club_people club_people_invited_by_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.club_people
    ADD CONSTRAINT club_people_invited_by_fkey FOREIGN KEY (invited_by) REFERENCES public.users(id) ON DELETE SET NULL;


--
-- Name: club_people club_people_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.club_people
    ADD CONSTRAINT club_people_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: club_pictures club_pictures_club_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.club_pictures
    ADD CONSTRAINT club_pictures_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id) ON DELETE CASCADE;


--
-- Name: club_pictures club_pictures_set_by_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.club_pictures
    ADD CONSTRAINT club_pictures_set_by_fkey FOREIGN KEY (set_by) REFERENCES public.users(id) ON DELETE SET NULL;


--
-- Name: club_scores club_scores_club_id_season_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.club_scores
    ADD CONSTRAINT club_scores_club_id_season_fkey FOREIGN KEY (club_id, season) REFERENCES public.club_seasons(club_id, number) ON DELETE CASCADE;


--
-- Name: club_scores club_scores_high_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.club_scores
    ADD CONSTRAINT club_scores_high_id_fkey FOREIGN KEY (high_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: club_scores club_scores_low_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.club_scores
    ADD CONSTRAINT club_scores_low_id_fkey FOREIGN KEY (low_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: club_seasons club_seasons_club_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.club_seasons
    ADD CONSTRAINT club_seasons_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id) ON DELETE CASCADE;


--
-- Name: clubs clubs_written_by_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.clubs
    ADD CONSTRAINT clubs_written_by_fkey FOREIGN KEY (written_by) REFERENCES public.users(id) ON DELETE SET NULL;


--
-- Name: consents consents_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.consents
    ADD CONSTRAINT consents_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: daily_results daily_results_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.daily_results
    ADD CONSTRAINT daily_results_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: daily_streaks daily_streaks_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.daily_streaks
    ADD CONSTRAINT daily_streaks_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: duplicate_attempts duplicate_attempts_day_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.duplicate_attempts
    ADD CONSTRAINT duplicate_attempts_day_fkey FOREIGN KEY (day) REFERENCES public.duplicate_days(day) ON DELETE CASCADE;


--
-- Name: duplicate_attempts duplicate_attempts_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.duplicate_attempts
    ADD CONSTRAINT duplicate_attempts_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id);


--
-- Name: duplicate_attempts duplicate_attempts_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.duplicate_attempts
    ADD CONSTRAINT duplicate_attempts_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: duplicate_days duplicate_days_embargo_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.duplicate_days
    ADD CONSTRAINT duplicate_days_embargo_id_fkey FOREIGN KEY (embargo_id) REFERENCES public.embargoes(id);


--
-- Name: duplicate_hands duplicate_hands_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.duplicate_hands
    ADD CONSTRAINT duplicate_hands_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.duplicate_attempts(table_id) ON DELETE CASCADE;


--
-- Name: duplicate_pars duplicate_pars_day_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.duplicate_pars
    ADD CONSTRAINT duplicate_pars_day_fkey FOREIGN KEY (day) REFERENCES public.duplicate_days(day) ON DELETE CASCADE;


--
-- Name: duplicate_rounds duplicate_rounds_embargo_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.duplicate_rounds
    ADD CONSTRAINT duplicate_rounds_embargo_id_fkey FOREIGN KEY (embargo_id) REFERENCES public.embargoes(id);


--
-- Name: duplicate_rounds duplicate_rounds_tournament_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.duplicate_rounds
    ADD CONSTRAINT duplicate_rounds_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id) ON DELETE CASCADE;


--
-- Name: duplicate_standings duplicate_standings_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.duplicate_standings
    ADD CONSTRAINT duplicate_standings_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: friendships friendships_high_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.friendships
    ADD CONSTRAINT friendships_high_id_fkey FOREIGN KEY (high_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: friendships friendships_low_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.friendships
    ADD CONSTRAINT friendships_low_id_fkey FOREIGN KEY (low_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: game_leavers game_leavers_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.game_leavers
    ADD CONSTRAINT game_leavers_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: game_leavers game_leavers_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.game_leavers
    ADD CONSTRAINT game_leavers_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: game_rulings game_rulings_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.game_rulings
    ADD CONSTRAINT game_rulings_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: hurried_turns hurried_turns_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.hurried_turns
    ADD CONSTRAINT hurried_turns_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: idempotency_keys idempotency_keys_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: identities identities_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: invitations invitations_recipient_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_recipient_id_fkey FOREIGN KEY (recipient_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: invitations invitations_sender_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_sender_id_fkey FOREIGN KEY (sender_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: invitations invitations_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: journal_beats journal_beats_node_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.journal_beats
    ADD CONSTRAINT journal_beats_node_fkey FOREIGN KEY (node) REFERENCES public.nodes(name) ON DELETE CASCADE;


--
-- Name: ladder_games ladder_games_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ladder_games
    ADD CONSTRAINT ladder_games_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: ladder_games ladder_games_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ladder_games
    ADD CONSTRAINT ladder_games_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: ladder_standings ladder_standings_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ladder_standings
    ADD CONSTRAINT ladder_standings_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: outbox mail_outbox_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT mail_outbox_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: meetings meetings_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.meetings
    ADD CONSTRAINT meetings_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: messages messages_chat_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_chat_id_fkey FOREIGN KEY (chat_id) REFERENCES public.chats(id) ON DELETE CASCADE;


--
-- Name: messages messages_recipient_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_recipient_id_fkey FOREIGN KEY (recipient_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: messages messages_sender_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_sender_id_fkey FOREIGN KEY (sender_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: messages messages_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: offline_uploads offline_uploads_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.offline_uploads
    ADD CONSTRAINT offline_uploads_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.tables(id) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED;


--
-- Name: offline_uploads offline_uploads_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.offline_uploads
    ADD CONSTRAINT offline_uploads_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: pair_games pair_games_high_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pair_games
    ADD CONSTRAINT pair_games_high_id_fkey FOREIGN KEY (high_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: pair_games pair_games_low_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pair_games
    ADD CONSTRAINT pair_games_low_id_fkey FOREIGN KEY (low_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: pair_games pair_games_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pair_games
    ADD CONSTRAINT pair_games_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: pair_ratings pair_ratings_high_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pair_ratings
    ADD CONSTRAINT pair_ratings_high_id_fkey FOREIGN KEY (high_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: pair_ratings pair_ratings_low_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pair_ratings
    ADD CONSTRAINT pair_ratings_low_id_fkey FOREIGN KEY (low_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: partnerships partnerships_high_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.partnerships
    ADD CONSTRAINT partnerships_high_id_fkey FOREIGN KEY (high_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: partnerships partnerships_low_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.partnerships
    ADD CONSTRAINT partnerships_low_id_fkey FOREIGN KEY (low_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: pending_folds pending_folds_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pending_folds
    ADD CONSTRAINT pending_folds_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: pending_hands pending_hands_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pending_hands
    ADD CONSTRAINT pending_hands_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: progress progress_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.progress
    ADD CONSTRAINT progress_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: push_settings push_settings_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.push_settings
    ADD CONSTRAINT push_settings_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: push_subscriptions push_subscriptions_session_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;


--
-- Name: push_subscriptions push_subscriptions_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: ratings ratings_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: read_marks read_marks_chat_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.read_marks
    ADD CONSTRAINT read_marks_chat_id_fkey FOREIGN KEY (chat_id) REFERENCES public.chats(id) ON DELETE CASCADE;


--
-- Name: read_marks read_marks_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.read_marks
    ADD CONSTRAINT read_marks_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: refresh_tokens refresh_tokens_session_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.refresh_tokens
    ADD CONSTRAINT refresh_tokens_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;


--
-- Name: reports reports_closed_by_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_closed_by_fkey FOREIGN KEY (closed_by) REFERENCES public.users(id) ON DELETE SET NULL;


--
-- Name: reports reports_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.tables(id) ON DELETE SET NULL;


--
-- Name: reports reports_reporter_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_reporter_id_fkey FOREIGN KEY (reporter_id) REFERENCES public.users(id) ON DELETE SET NULL;


--
-- Name: reports reports_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: restored_tables restored_tables_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.restored_tables
    ADD CONSTRAINT restored_tables_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: reviews reviews_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: sanctions sanctions_created_by_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sanctions
    ADD CONSTRAINT sanctions_created_by_fkey FOREIGN KEY (created_by) REFERENCES public.users(id) ON DELETE SET NULL;


--
-- Name: sanctions sanctions_report_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sanctions
    ADD CONSTRAINT sanctions_report_id_fkey FOREIGN KEY (report_id) REFERENCES public.reports(id) ON DELETE SET NULL;


--
-- Name: sanctions sanctions_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sanctions
    ADD CONSTRAINT sanctions_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: saves saves_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.saves
    ADD CONSTRAINT saves_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: search_words search_words_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.search_words
    ADD CONSTRAINT search_words_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: seeks seeks_partner_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seeks
    ADD CONSTRAINT seeks_partner_id_fkey FOREIGN KEY (partner_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: seeks seeks_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seeks
    ADD CONSTRAINT seeks_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: seeks seeks_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seeks
    ADD CONSTRAINT seeks_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: sessions sessions_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: surplus_credits surplus_credits_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.surplus_credits
    ADD CONSTRAINT surplus_credits_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: table_exits table_exits_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.table_exits
    ADD CONSTRAINT table_exits_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: table_exits table_exits_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.table_exits
    ADD CONSTRAINT table_exits_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: table_seats table_seats_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.table_seats
    ADD CONSTRAINT table_seats_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: table_seats table_seats_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.table_seats
    ADD CONSTRAINT table_seats_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE SET NULL;


--
-- Name: tables tables_embargo_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_embargo_id_fkey FOREIGN KEY (embargo_id) REFERENCES public.embargoes(id);


--
-- Name: tables tables_previous_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_previous_id_fkey FOREIGN KEY (previous_id) REFERENCES public.tables(id) ON DELETE SET NULL;


--
-- Name: tournament_games tournament_games_match_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournament_games
    ADD CONSTRAINT tournament_games_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.tournament_matches(id) ON DELETE SET NULL;


--
-- Name: tournament_games tournament_games_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournament_games
    ADD CONSTRAINT tournament_games_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: tournament_games tournament_games_tournament_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournament_games
    ADD CONSTRAINT tournament_games_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id) ON DELETE CASCADE;


--
-- Name: tournament_log tournament_log_actor_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournament_log
    ADD CONSTRAINT tournament_log_actor_id_fkey FOREIGN KEY (actor_id) REFERENCES public.users(id) ON DELETE SET NULL;


--
-- Name: tournament_log tournament_log_subject_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournament_log
    ADD CONSTRAINT tournament_log_subject_id_fkey FOREIGN KEY (subject_id) REFERENCES public.users(id) ON DELETE SET NULL;


--
-- Name: tournament_log tournament_log_tournament_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournament_log
    ADD CONSTRAINT tournament_log_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id) ON DELETE CASCADE;


--
-- Name: tournament_matches tournament_matches_tournament_id_first_pair_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournament_matches
    ADD CONSTRAINT tournament_matches_tournament_id_first_pair_fkey FOREIGN KEY (tournament_id, first_pair) REFERENCES public.tournament_pairs(tournament_id, number) ON DELETE CASCADE;


--
-- Name: tournament_matches tournament_matches_tournament_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournament_matches
    ADD CONSTRAINT tournament_matches_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id) ON DELETE CASCADE;


--
-- Name: tournament_matches tournament_matches_tournament_id_second_pair_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournament_matches
    ADD CONSTRAINT tournament_matches_tournament_id_second_pair_fkey FOREIGN KEY (tournament_id, second_pair) REFERENCES public.tournament_pairs(tournament_id, number) ON DELETE CASCADE;


--
-- Name: tournament_organisers tournament_organisers_tournament_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournament_organisers
    ADD CONSTRAINT tournament_organisers_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id) ON DELETE CASCADE;


--
-- Name: tournament_organisers tournament_organisers_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournament_organisers
    ADD CONSTRAINT tournament_organisers_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: tournament_pairs tournament_pairs_tournament_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournament_pairs
    ADD CONSTRAINT tournament_pairs_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id) ON DELETE CASCADE;


--
-- Name: tournament_penalties tournament_penalties_tournament_id_pair_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournament_penalties
    ADD CONSTRAINT tournament_penalties_tournament_id_pair_fkey FOREIGN KEY (tournament_id, pair) REFERENCES public.tournament_pairs(tournament_id, number) ON DELETE CASCADE;


--
-- Name: tournament_players tournament_players_pair_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournament_players
    ADD CONSTRAINT tournament_players_pair_id_fkey FOREIGN KEY (pair_id) REFERENCES public.tournament_pairs(id) ON DELETE CASCADE;


--
-- Name: tournament_players tournament_players_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournament_players
    ADD CONSTRAINT tournament_players_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE SET NULL;


--
-- Name: tournaments tournaments_club_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_club_id_fkey FOREIGN KEY (club_id) REFERENCES public.clubs(id) ON DELETE SET NULL;


--
-- Name: users users_owner_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_owner_id_fkey FOREIGN KEY (owner_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: walkouts walkouts_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.walkouts
    ADD CONSTRAINT walkouts_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: walkouts walkouts_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.walkouts
    ADD CONSTRAINT walkouts_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--


