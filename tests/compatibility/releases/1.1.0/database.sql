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

CREATE FUNCTION public.club_mates_of(person uuid, club uuid) RETURNS SETOF uuid
    LANGUAGE sql STABLE
    AS $$
    SELECT id FROM (SELECT user_id FROM club_members
                    WHERE club_id = ANY (ARRAY(SELECT club_id FROM club_members
                                               WHERE user_id = person AND club_id = coalesce(club, club_id)))
                    UNION SELECT person) AS mates (id)
    WHERE NOT EXISTS (SELECT FROM active_sanctions WHERE user_id = mates.id AND kind = 'ban')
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

CREATE FUNCTION public.duplicate_circle(person uuid) RETURNS SETOF uuid
    LANGUAGE sql STABLE
    AS $$
    SELECT id FROM (SELECT * FROM unnest((SELECT daily_circle(person)))
                    UNION SELECT * FROM club_mates_of(person, NULL)) AS known (id)
    WHERE id NOT IN (SELECT * FROM blocked_with(person))
$$;


--
-- Name: duplicate_circle_json(public.duplicate_hands, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.duplicate_circle_json(h public.duplicate_hands, person uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT coalesce(json_agg(json_build_object('user', user_json_of(user_id), 'gain', gain)
                             ORDER BY gain DESC, scored_at), '[]')
    FROM (SELECT user_id, gain, scored_at
          FROM duplicate_circle(person) AS id,
               LATERAL (SELECT user_id, gain, scored_at FROM duplicate_attempts a JOIN duplicate_hands USING (table_id)
                        WHERE (user_id, a.day, hand) = (id, h.day, h.hand) AND strike_reason IS NULL
                        LIMIT 1) AS played
          WHERE id <> person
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
    -- It will read records without claiming their tables.
    IF my_protocol = 1 THEN
        PERFORM store_seq(id, last_seq(id))
        FROM (SELECT id FROM tables WHERE ended_at IS NULL AND seq < last_seq(id)
              ORDER BY id FOR NO KEY UPDATE) AS behind;
    END IF;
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
                     AND ((s.user_id IS NOT NULL AND EXISTS (SELECT FROM blocks_between(s.user_id, person)))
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
    RETURN (SELECT * FROM staff_user_shown(u, true));
END
$$;


--
-- Name: staff_user_shown(public.users, boolean); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.staff_user_shown(u public.users, is_admin boolean) RETURNS SETOF json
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
              'open_reports', (SELECT count(*) FROM reports r
                               WHERE user_id = u.id AND status = 'open' AND may_see_report(r, is_admin))) AS shown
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
\\xa538f3d1b43004cb8993ce405d3f239a3f8707fc9a65b000bcc5aaec919828a9	86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	recovery	\N	2027-01-02 18:23:03.077296+00	\N
\\x16576105723158a8a9052504b6e4e0e4225f1851940f687ec8c1149f388393ed	ad8550c4-697b-4138-b048-b387487ff6b8	recovery	\N	2027-01-02 18:23:03.11656+00	\N
\\x70a29bb7e81890c8104d275cea18749e844d4d5468731026fed5bef0f20c2670	942107fb-49fe-448d-9ab8-afa6d93baf97	recovery	\N	2027-01-02 18:23:03.157424+00	\N
\\x4c37c4de8fc97396e1099dd5df5cba6ee12dc4ad57584ee9c773f65fd8f1f633	220c2c24-9192-4241-8009-bc645dee476c	verify_email	nuria@club.example	2027-01-02 18:23:03.283045+00	2127-01-03 18:23:03.283045+00
\\x1e2f6b9a8971e7bd5390679b6ec70ecfdd9c34cf415153573f763fb28cbb63a4	220c2c24-9192-4241-8009-bc645dee476c	recovery	\N	2027-01-02 18:23:03.856052+00	\N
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
t	c66ff054-cd42-45db-bdc2-1731682590be	Dissabte, sopar del club	2027-01-02 18:23:21.212687+00	\N
\.


--
-- Data for Name: archives; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.archives (table_id, seq, folded) FROM stdin;
86e3094e-4b9d-4c36-be02-4db0b7064b39	58	\\x010000003a010082828282d0f59ed0653e33825b7443ade7cf8ed5e22db9802066256f3954501f910fc2a50000000000010f887b26668b902f52dcdc71c13f2cdeaeb79759d6407bd00f23dd8f31ce15067f0000000033343636110c170f272e2f2b2d242628130e0d121f231b20030709100118000b1a1e2122062c0219082a0a15041405291c16251d
82f8ea5b-9354-4ec7-9c84-814e29a8e4d9	58	\\x020000003a01ff82828282a3f4012d909988e449b78185925263e417aff231f5a87c22dc3d29f41ae7a8600000000000011fd2c4541cb4fc4f398231acb365e623c56c63da13e6c78a6b6682171c5fcc59b600000000333336361c23201e1b1d1f21182e0e2211161015292a2c071912012f040b090527132b28060824031a0d260c0a000f022d142517
3f5ef321-41f2-43a6-96ed-33a885c3b4db	58	\\x020000003a09ff828282826737135c8d349f9178ded8b34464613d7676c193d3e908dd6584d13aade23c6b0000000000010fb75bb270c6012adb108bd38e08fa2151d9fae7d8ad0ae4ab7cbe9e861d850c5300000000333336362f2d262509010504080607031f191e230c0d14170b270029130e15122a02282b242e1c2c201a1122101b18160f211d0a
584d8928-8030-4d63-a517-e2dd80a8b912	58	\\x020000003a09ff828282826737135c8d349f9178ded8b34464613d7676c193d3e908dd6584d13aade23c6b0000000000010fb75bb270c6012adb108bd38e08fa2151d9fae7d8ad0ae4ab7cbe9e861d850c5300000000333036360d14170c050402061922231a2e2f282608010b030e15121325092924002c0727211b182d10200a161c111e1d2b2a1f0f
8efa6279-ebb4-4308-858e-11dbdc0f6ebd	59	\\x020000003b03ff8282828219ad73b352a423b645cdd74e2134c6ddb2c51b81ff99e0319068d712da2c08550000000000013f5ec577c04075cb0f62f44d70b0f6d6565987544652d4807d2a064e396826350700000000343437383917110d0f10071213262d2e2f221a251d28152a2c0104090b0806270a20021c232118161e291f03241b0e14192b0c0005
87598c9b-2d25-42b2-9ebb-8bfec45e408d	481	\\x02000001e101ff82010101cd73a3a0682d395acade9274a8e323803cc7e36184d2e2a40f852261b22d6aa500000000000901a8076134c386d29c8d9422789eeca38a962746e439a754de100b6f93736977ae000000003334b6b6aaabad2e0c95978d91921499209fa29a989d219e00898182afa5a428ac8ea607a990961ca785930a8b889b0684a38f0311e6e190dcbf436e2d3c950280c3726ea138ec2deca4f2ea8c0c63224ebf8062fd0000000035b5b437b6b69ea2239b25a7a9ae8e109497a1991fa09d80058d9c840aa89a8c26aa98ad2b8f92961188950182a4932caf878b06838921b9b11b0deb03271e3914e197eb5568be40c927d7ebcc2ca3833636e1e9087ae20000000034b534b6b6800a89810e8f9490858b06a0920d97959698a10c93a4ac22919ca52aadafa72988821aa68783199bab8428ae9f9e9d2331416e26cf890ddead07ddcf8ac08381aab75d20d2ac4cba16e8dbc3dafbf760070000000034b437b6b60683808b9f23989b0d949697aa2bacaf888a05a1a607a9ae8f911395a8a7ad018c1a8e909284229c9da002a49909a59e016a153e5d1dcc494ddbcee2d514e9051f57bf644f888a0a02692a24cb84ac666b000000003334b6b6a9adae2f06878a808b890482859c0899219fa29ea3a4189aa08f1da59b9003a8819112aba6a72a8c0e949597932c968d11dc409a0e8d15180a5a0e06374c8d3e3a5b3b444d44197fb2807d4f1f3d2301c60000000035b4b637b6b6888b0480850a818212968c90aaacae29a426a8afada518aba799228e8986208f949a1397a39f9c1da18d9e119b838715216371065cf777446203b61d2bca880e7e1609227dfe96107734d481658816a4850000000034b534b6b69c1d9ba09fa223a72dafa5a88b8681048a878308898d8500829aa92a9396970e952e8c8f902494a691ac9218991eaba1316395bb8b3875872ee6492bf187f949c3a4750d1b6aeb0c2fd4c93badba4962110000000035b5b0b7b6b62fa4a7a51d9e9fa2aa2da89612978d8c84888b05832e808a81861c87ab82ac268f8e139591949b1099a0239829899aa101ba4f8b6d886dfc7e5a44187057b0f88b22ea6b444d98fdd66a3c7d30ab462e28000000003334b6b6939697109e23989f27abafae888b0581a202a09992158d9c29acad8ca89124a6a5842a9a0f9480878a86a1039d899b0e
4760b725-df54-41e2-bf86-2455830c0313	114	\\x010000007203008282828260459094f797c453d4da2e7aca2ce5f8c82acb7f2d66b9b03423056ca7a8fcd10000000000023fc5a7b7a86e225bf89d8a82c8ccab657e75c1f958399c8ab101d7197702d88a250000000034343738391d23181c0400120522201b1a080a031f0f160d0c1314151106090126022f280b211e172a0e292d102e2b242c270719250f22f3c6e526e89b887441ea38bd94d46a99f00b241e0edcdbfd2aa8242c10f1c20000000034343738390f15161322201d1f020703080e1725120906010b191c21232b2d2827140d05111b181a240c0a1e2c1029002f04262e2a
2dd1666f-6074-46af-80c8-594d8a1dad82	62	\\x010000003e03008282820184be8a2a726155e652e419b62b9a004e107dc4a2af4bcf3af2858611fad11f7c00000000000117f3068a52a3e231ba619c3357101a69076e013a095848dabb221c1241f2b7d37300000000353437b63839149615139000170f2f26ac2705018a06a92d2e250b04aa0811238d0209039807242b9a281e9c191b219d200c1f8e2212
1c1163c5-caec-41ce-9515-3c3272e24bbd	1	\\x010000000101000201010100031134b5b236b68ba00488a31fae98af27aba4970c9392a92aa6a52d8194ac0a8280999b218e9a288f859d9e0783a2898d11869c9615902133b0b6b6af24a5ab991a9da397920c8da2a0189f8e951196a680a72e9493288f8187088b9083a9091b82a1ad858aaa1c84ac1e863134b5b4b6360082858ba31ba09a981da29f978d9314afa4a625838a810988991684a19c1e8c92902e95878fa92786aa91288eabad2c
28256343-6a97-4efc-856f-f486f5129748	214	\\x02000000d609ff82010101fefd51806b6e60ef5699a9e2ebdd80794ed9d8172a51d8287e6926c7ecfb93770000000000040174d03cc5d3224f1647de2333025cef26633a0418c0257e3d10d5323b51d6fcf7000000003330b6b6938d8c17088b8089928f9615af25a0a6ac0485a882838601a123989f11948aa49e87229aa71d9baaaea91c8eadab199011d18faed4918f8b7c00c74aa18eade29abee7186dc353b22841e985d3409bf9400000000034b5b136b6a3981fa19596148d9911979aa4a7a92c0b8089850a82818c9e1084a206878892a528abaf9ba00f8e03ad9c93aa26ae9d21f8607e45e409ef70184faf30874a75f4e1bb2d48ea5c18fdfd9f1a70b56876500000000034b530b6b6920b8e8f089a838a9922a398acaba42f059f87898c0291970194a584a82ea6a11d959c808d1b9396a08629ad9027aa9e312ae79662612c6ea99aebcc3424dc98b55c3f67b9f2f63e2f09723a9b3263bc260000000033b336b603868b858a87018c828900a2af2993a4ae288da7aa2698ad8488258e16978f929b9ca023149095ab9a1da1999f9eac11
8d809048-616c-41d6-987d-2e48d99c3316	58	\\x020000003a01ff82010101515d1554500bc65da290f79b3d7e04c98cd95f81f96ea31b71c9e88d0f12955e00000000000131c5a7b7a86e225bf89d8a82c8ccab657e75c1f958399c8ab101d7197702d88a250000000035b336b7b6b60b8280a68d158f9781a70889900e9193afa82ba4a5ae07a99f22a398a09b9a21068a839484ad9205acaa0c99969c1d9e
\.


--
-- Data for Name: audit_log; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.audit_log (id, actor_id, action, input, created_at) FROM stdin;
de4935de-aa55-4fb5-89b3-b1c8260674a9	220c2c24-9192-4241-8009-bc645dee476c	adminCloseReport	{"id": "a5cb2cf7-aa2e-4a35-b0b6-b04d1ca3f218", "note": "Sí", "status": "upheld"}	2127-01-02 18:23:04.207986+00
1baa4aba-cdd1-4a4e-a946-4dda76647824	220c2c24-9192-4241-8009-bc645dee476c	adminAddSanction	{"id": "ae2487b1-2630-4d0a-ac1d-f970068c6fc6", "kind": "mute", "reason": "Insults"}	2127-01-02 18:23:04.22282+00
87ca1a9f-afe3-4bf3-ad7f-895c44130c25	220c2c24-9192-4241-8009-bc645dee476c	adminAddWord	{"word": "trampós*"}	2127-01-02 18:23:04.231919+00
de939234-fba7-4778-9df3-151cc52312c9	220c2c24-9192-4241-8009-bc645dee476c	adminVoidRatings	{"id": "2dd1666f-6074-46af-80c8-594d8a1dad82"}	2127-01-02 18:23:21.18922+00
c2f7ef8a-8892-4669-a8df-445260d845f2	220c2c24-9192-4241-8009-bc645dee476c	adminAnnounce	{"text": "Dissabte, sopar del club"}	2127-01-02 18:23:21.212687+00
507abe8b-cc30-47ce-9206-22d971010613	220c2c24-9192-4241-8009-bc645dee476c	adminStopNewGames	{}	2127-01-02 18:23:21.231606+00
\.


--
-- Data for Name: avatars; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.avatars (user_id, webp, updated_at) FROM stdin;
86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	\\x524946468800000057454250565038207c0000001007009d012a400040003e3d1a8a432221a1180cfc002003c4a087001909e82fc83f0035927907e007eb77fb7e462ec07eb7677d8282054df6908749b3902eb6d000fe437c7298d5bc1020ba0e0b52ba07958fe307ee83d4b696303bc0200a064edb5047b3ae9eb919442deaff92fbcab1c9c96ef69a61a000000000	2027-01-02 18:23:03.275137+00
\.


--
-- Data for Name: blocks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.blocks (user_id, blocked_id, created_at) FROM stdin;
942107fb-49fe-448d-9ab8-afa6d93baf97	ae2487b1-2630-4d0a-ac1d-f970068c6fc6	2027-01-02 18:23:04.076345+00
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
function	is_open_to(tables,uuid,text)
function	require_new_games_allowed(uuid)
function	backends_of(nodes)
function	table_of_seek(seeks)
function	export_left_games(uuid)
function	club_organisers(uuid)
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
function	staff_user_shown(users,boolean)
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
f60b82b0-0724-4508-80e8-252d92f510c53230dcc3-6efa-4e26-9510-bb6764d5bdff3f3eedb2-a672-4a74-bf7f-ddd3dfd7f556
\.


--
-- Data for Name: challenge_attempts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.challenge_attempts (challenge_id, user_id, table_id, began_at, finished_at, gain) FROM stdin;
14c91cd9-50cb-43c3-b29c-beede79028e5	86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	8d809048-616c-41d6-987d-2e48d99c3316	2027-01-02 18:23:20.201328+00	2027-01-02 18:23:20.534487+00	0
\.


--
-- Data for Name: challenges; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.challenges (id, user_id, table_id, hand, seat, gain, created_at) FROM stdin;
14c91cd9-50cb-43c3-b29c-beede79028e5	220c2c24-9192-4241-8009-bc645dee476c	4760b725-df54-41e2-bf86-2455830c0313	1	0	64	2027-01-02 18:23:20.181646+00
\.


--
-- Data for Name: chats; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.chats (id, table_id, low_id, high_id, last_seq, last_message_at, club_id) FROM stdin;
45f61373-3e7a-6c6c-8259-4b331884da32	\N	220c2c24-9192-4241-8009-bc645dee476c	86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	2	2027-01-02 18:23:04.136297+00	\N
e3b0c442-98fc-1c14-9afb-f4c8996fb924	\N	\N	\N	2	\N	\N
d57c0088-df99-7792-81ce-002ff1097feb	\N	\N	\N	1	\N	c3d24af1-0069-49f1-a661-8729600d540d
286a5dfc-b7aa-e820-e1b0-389c0c04f75f	4b43df93-1046-4c89-9e67-8d6c8c782fcb	\N	\N	1	\N	\N
\.


--
-- Data for Name: client_settings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.client_settings (user_id, settings) FROM stdin;
220c2c24-9192-4241-8009-bc645dee476c	{"deck":"a\\\\b\\t\\"c\\"","volume":0.25}
\.


--
-- Data for Name: club_people; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.club_people (club_id, user_id, status, invited_by, since) FROM stdin;
c3d24af1-0069-49f1-a661-8729600d540d	220c2c24-9192-4241-8009-bc645dee476c	organiser	\N	2027-01-02 18:23:04.314229+00
c3d24af1-0069-49f1-a661-8729600d540d	86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	member	\N	2027-01-02 18:23:04.334559+00
c3d24af1-0069-49f1-a661-8729600d540d	ad8550c4-697b-4138-b048-b387487ff6b8	member	\N	2027-01-02 18:23:04.345573+00
c3d24af1-0069-49f1-a661-8729600d540d	942107fb-49fe-448d-9ab8-afa6d93baf97	member	\N	2027-01-02 18:23:04.356081+00
c3d24af1-0069-49f1-a661-8729600d540d	ae2487b1-2630-4d0a-ac1d-f970068c6fc6	invited	220c2c24-9192-4241-8009-bc645dee476c	2027-01-02 18:23:04.367423+00
\.


--
-- Data for Name: club_pictures; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.club_pictures (club_id, webp, set_by, updated_at) FROM stdin;
c3d24af1-0069-49f1-a661-8729600d540d	\\x524946468800000057454250565038207c0000001007009d012a400040003e3d1a8a432221a1180cfc002003c4a087001909e82fc83f0035927907e007eb77fb7e462ec07eb7677d8282054df6908749b3902eb6d000fe437c7298d5bc1020ba0e0b52ba07958fe307ee83d4b696303bc0200a064edb5047b3ae9eb919442deaff92fbcab1c9c96ef69a61a000000000	220c2c24-9192-4241-8009-bc645dee476c	2027-01-02 18:23:04.394176+00
\.


--
-- Data for Name: club_scores; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.club_scores (club_id, season, low_id, high_id, id, games, wins, draws, points_for, points_against) FROM stdin;
c3d24af1-0069-49f1-a661-8729600d540d	1	220c2c24-9192-4241-8009-bc645dee476c	220c2c24-9192-4241-8009-bc645dee476c	d9889022-24d9-436d-a7e1-ba5fce64c30b	1	1	0	4	0
c3d24af1-0069-49f1-a661-8729600d540d	1	86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	ffd79b56-835e-494d-b715-d647e2606454	1	0	0	0	4
c3d24af1-0069-49f1-a661-8729600d540d	1	220c2c24-9192-4241-8009-bc645dee476c	ad8550c4-697b-4138-b048-b387487ff6b8	12d36e8e-c4bd-4a13-8ac7-f815ab99fb79	1	1	0	4	0
c3d24af1-0069-49f1-a661-8729600d540d	1	ad8550c4-697b-4138-b048-b387487ff6b8	ad8550c4-697b-4138-b048-b387487ff6b8	d735cbb8-558b-4c54-bc75-1e4423ed489e	1	1	0	4	0
c3d24af1-0069-49f1-a661-8729600d540d	1	86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	942107fb-49fe-448d-9ab8-afa6d93baf97	2da901f7-5fef-4293-a567-91bd1a692a89	1	0	0	0	4
c3d24af1-0069-49f1-a661-8729600d540d	1	942107fb-49fe-448d-9ab8-afa6d93baf97	942107fb-49fe-448d-9ab8-afa6d93baf97	9e2912c8-407d-4ceb-94d8-3a213aeabb49	1	0	0	0	4
\.


--
-- Data for Name: club_seasons; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.club_seasons (club_id, number, starts_at) FROM stdin;
c3d24af1-0069-49f1-a661-8729600d540d	1	2027-01-02 18:23:04.314229+00
\.


--
-- Data for Name: clubs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.clubs (id, name, name_key, description, written_by, joining, rules, hints, chat, members, created_at) FROM stdin;
c3d24af1-0069-49f1-a661-8729600d540d	Penya de Vic	\\x70656e79616465766963	Cada dijous	220c2c24-9192-4241-8009-bc645dee476c	open	{"target": 101, "variant": "lliure", "doubling": "2-4-8", "max_hands": 1, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 3600, "blind_partner": false}	f	between_hands	4	2027-01-02 18:23:04.314229+00
\.


--
-- Data for Name: consents; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.consents (id, user_id, kind, value, created_at) FROM stdin;
649eb4c3-51c9-4226-9e88-75e1def14eb7	ae2487b1-2630-4d0a-ac1d-f970068c6fc6	ads	false	2027-01-02 18:23:03.251316+00
0c7d5855-5dd4-407f-902f-d9949e9b0a6d	ae2487b1-2630-4d0a-ac1d-f970068c6fc6	minimum_age	14	2027-01-02 18:23:03.251505+00
c6628401-0304-4fb6-a5a2-4f67417fcd10	ae2487b1-2630-4d0a-ac1d-f970068c6fc6	terms_version	"1"	2027-01-02 18:23:03.251521+00
\.


--
-- Data for Name: daily_challenges; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.daily_challenges (day, tricks) FROM stdin;
2025-01-03	[{"trump":"copes","cards":["2c","4c","7c","3c"]},{"trump":"oros","cards":["3b","1c","5b","7b"]},{"trump":"espases","cards":["12b","3e","1b","9b"]},{"trump":"botifarra","cards":["4c","9e","12o","7c"]},{"trump":"botifarra","cards":["1o","9o","9c","12e"]}]
\.


--
-- Data for Name: daily_results; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.daily_results (user_id, day, created_at, score, on_time, ranked, answers) FROM stdin;
86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	2025-01-02	2025-01-02 09:00:00+00	3	t	t	{0,0,0,0,0}
86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	2025-01-03	2025-01-03 09:00:00+00	3	t	t	{0,0,0,0,0}
220c2c24-9192-4241-8009-bc645dee476c	2025-01-03	2027-01-02 18:23:04.269073+00	4	f	f	{2,3,1,3,2}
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
t	\\x029aaad9216429511f02cfad0aff1bc2c1ddb6a5af10741fa315696bfccc09b9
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
86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	2025-01-03	2	2	t
\.


--
-- Data for Name: duplicate_attempts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.duplicate_attempts (user_id, day, table_id, began_at, practice, finished_at, on_time, total, points, suspicions, strike_reason) FROM stdin;
220c2c24-9192-4241-8009-bc645dee476c	2027-01-02	28256343-6a97-4efc-856f-f486f5129748	2027-01-02 18:23:19.12855+00	f	2027-01-02 18:23:20.178923+00	t	-10	90	{}	\N
\.


--
-- Data for Name: duplicate_choice_counts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.duplicate_choice_counts (day, hand, kind, action, players, gains) FROM stdin;
2027-01-02	1	call	oros	1	-1
2027-01-02	1	trump	oros	1	-1
2027-01-02	1	lead	11o	1	-1
2027-01-02	2	call	pass	1	1
2027-01-02	2	trump	copes	1	1
2027-01-02	2	lead	9o	1	1
2027-01-02	3	call	oros	1	-1
2027-01-02	3	trump	oros	1	-1
2027-01-02	3	lead	11o	1	-1
2027-01-02	4	call	pass	1	-9
2027-01-02	4	trump	bastos	1	-9
2027-01-02	4	lead	5o	1	-9
\.


--
-- Data for Name: duplicate_days; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.duplicate_days (day, seed, embargo_id, rules, edition, has_par) FROM stdin;
2027-01-03	\\x2ad0e5e0d6bb245cedb971d0a1dc081933adb269a3e2c3d58914f6e6a80a172c	9f4fb69b-5db7-49e3-87fe-1bd69d3e142f	{"target": 65535, "variant": "lliure", "doubling": "2-4-8", "max_hands": 4, "fixed_hands": 4, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 30, "blind_partner": false}	2	f
2027-01-02	\\xf0a3812b59cde0ce2a82b37958c478d4eade7b8655adb13f2a559ca6f76fe734	713844f3-6033-4be1-9a17-82f72d2c1cb1	{"target": 65535, "variant": "lliure", "doubling": "2-4-8", "max_hands": 4, "fixed_hands": 4, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 30, "blind_partner": false}	2	t
\.


--
-- Data for Name: duplicate_gain_counts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.duplicate_gain_counts (day, hand, gain, players) FROM stdin;
2027-01-02	1	-1	1
2027-01-02	2	1	1
2027-01-02	3	-1	1
2027-01-02	4	-9	1
\.


--
-- Data for Name: duplicate_hands; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.duplicate_hands (table_id, day, scored_at, hand, gain, on_time, in_field, first_call, trump, first_lead) FROM stdin;
28256343-6a97-4efc-856f-f486f5129748	2027-01-02	2027-01-02 18:23:19.320764+00	1	-1	t	t	oros	oros	11o
28256343-6a97-4efc-856f-f486f5129748	2027-01-02	2027-01-02 18:23:19.532859+00	2	1	t	t	pass	copes	9o
28256343-6a97-4efc-856f-f486f5129748	2027-01-02	2027-01-02 18:23:19.919206+00	3	-1	t	t	oros	oros	11o
28256343-6a97-4efc-856f-f486f5129748	2027-01-02	2027-01-02 18:23:20.178923+00	4	-9	t	t	pass	bastos	5o
\.


--
-- Data for Name: duplicate_networks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.duplicate_networks (day, network, opened_at, table_id) FROM stdin;
2027-01-02	\\xf7f28a4a2d4cbe40	2027-01-02 18:23:19.12855+00	28256343-6a97-4efc-856f-f486f5129748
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
e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	1	3bc1313b-9791-437c-8582-a6784dc25e89	\\x06ef7cbb484123a00922cb19e06d194ceb37e618f51932872625616f23dc5627	{"target": 65535, "variant": "lliure", "doubling": "2-4-8", "max_hands": 1, "fixed_hands": 1, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 3600, "blind_partner": false}	4
\.


--
-- Data for Name: duplicate_standing_counts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.duplicate_standing_counts (period, first_day, score, players) FROM stdin;
day	2027-01-02	-10	1
week	2026-12-28	90	1
month	2027-01-01	90	1
\.


--
-- Data for Name: duplicate_standings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.duplicate_standings (user_id, reached_at, first_day, score, days, ranked, period) FROM stdin;
220c2c24-9192-4241-8009-bc645dee476c	2027-01-02 18:23:20.178923+00	2027-01-02	-10	1	t	day
220c2c24-9192-4241-8009-bc645dee476c	2027-01-02 18:23:20.178923+00	2026-12-28	90	1	t	week
220c2c24-9192-4241-8009-bc645dee476c	2027-01-02 18:23:20.178923+00	2027-01-01	90	1	t	month
\.


--
-- Data for Name: embargoes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.embargoes (id, ends_at, binds_players) FROM stdin;
3bc1313b-9791-437c-8582-a6784dc25e89	-infinity	t
713844f3-6033-4be1-9a17-82f72d2c1cb1	infinity	f
9f4fb69b-5db7-49e3-87fe-1bd69d3e142f	infinity	f
bda33d1d-8b52-4530-8ac1-8543ee74e3e7	infinity	f
\.


--
-- Data for Name: filtered_words; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.filtered_words (id, word, key, is_prefix, created_at) FROM stdin;
b4de88b7-103d-49f3-96ab-345ab2bc4c5b	trampós*	trampos	t	2027-01-02 18:23:04.231919+00
\.


--
-- Data for Name: friendships; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.friendships (low_id, high_id, asked_by, created_at, accepted_at) FROM stdin;
220c2c24-9192-4241-8009-bc645dee476c	86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	220c2c24-9192-4241-8009-bc645dee476c	2027-01-02 18:23:04.044277+00	2027-01-02 18:23:04.058251+00
220c2c24-9192-4241-8009-bc645dee476c	ad8550c4-697b-4138-b048-b387487ff6b8	ad8550c4-697b-4138-b048-b387487ff6b8	2027-01-02 18:23:04.065712+00	\N
\.


--
-- Data for Name: game_leavers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.game_leavers (user_id, table_id, seat) FROM stdin;
942107fb-49fe-448d-9ab8-afa6d93baf97	2dd1666f-6074-46af-80c8-594d8a1dad82	3
\.


--
-- Data for Name: game_rulings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.game_rulings (table_id, ended, voided, heeded) FROM stdin;
2dd1666f-6074-46af-80c8-594d8a1dad82	f	t	f
\.


--
-- Data for Name: hurried_turns; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.hurried_turns (table_id, turn) FROM stdin;
4b43df93-1046-4c89-9e67-8d6c8c782fcb	2
\.


--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.idempotency_keys (user_id, key, fingerprint, created_id, created_at) FROM stdin;
220c2c24-9192-4241-8009-bc645dee476c	a82dcc69-c5ae-44e0-aa5e-2d172123da4a	\\xfbdb552262c32fc68fc2d00c5241924f8e44d78abbc15038c6f4b8c12adb9f46	bb34aed8-4307-4f8d-982b-df4d1f88543d	2127-01-02 18:23:04.095711+00
86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	d4828566-f042-40cd-ba60-7b0280bb94e7	\\x45908f7cefc4dd5e091562de1de638e30e7f054bbb193f9b5bb7c076c1e9e206	378707b1-cdc6-4111-9241-d6abc95f4714	2127-01-02 18:23:04.120323+00
220c2c24-9192-4241-8009-bc645dee476c	1b73ef26-ac9a-4c36-82f3-059e65269468	\\xc34355f77d5d4b87d793ca5f53e66da13f42d66552c314263d24d4824dad3c81	ff7e582e-4b47-434f-bcd6-1f0c636ebc3d	2127-01-02 18:23:04.136297+00
ae2487b1-2630-4d0a-ac1d-f970068c6fc6	ed2c5f7b-bc9d-4181-aa39-7d448fdc8ad9	\\xd9024621bf295fc30b81ef9e3977a3e2a3010f5c61cd2025a7d5f9d26f3d6306	861be1af-eca0-4215-a234-b568abb0ab48	2127-01-02 18:23:04.166969+00
86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	70bd1877-82f9-4588-9f94-6dda1a0ef3f0	\\xd55d1afbb86fbc499be5f64bbe001ae7c3aef51c110d29e2f4d526fd492edb7b	1ea301c4-1d64-4e4a-89de-d0ad1054a35e	2127-01-02 18:23:04.402097+00
86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	23cb7f81-c07a-47f2-b551-a385a9593f6b	\\x83c5b26ed55887c665ebd1a41769043e838f5c719957ca860b16e73fde2a21bd	dade0e3b-bde9-4ea9-a5bb-d73fa6d0446f	2127-01-02 18:23:21.146189+00
\.


--
-- Data for Name: identities; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.identities (issuer, subject, user_id, id, created_at) FROM stdin;
http://127.0.0.1:37971	nuria	220c2c24-9192-4241-8009-bc645dee476c	5412cb3f-65ee-4bc4-a1dc-061ded9abd9a	2027-01-02 18:23:03.914894+00
\.


--
-- Data for Name: invitations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.invitations (id, table_id, sender_id, recipient_id, created_at) FROM stdin;
c76925da-3feb-4140-9d5d-bcbad380699d	4b43df93-1046-4c89-9e67-8d6c8c782fcb	220c2c24-9192-4241-8009-bc645dee476c	ad8550c4-697b-4138-b048-b387487ff6b8	2027-01-02 18:23:21.165584+00
\.


--
-- Data for Name: journal; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.journal (table_id, seq, entry) FROM stdin;
4b43df93-1046-4c89-9e67-8d6c8c782fcb	1	\\x010001a2d7a455970000220c2c24919242418009bc645dee476c004e077db48ab5b2247cf1115d034bbce0bafadab9429e2bad3d5725a590d16f656a600245192a3ebab34edfaea8a0eefd447c8465a202bd75bc24904cac7c30d5
63bc568b-8df9-48ca-9bed-8bca0eeceec0	2	\\x010101a2d7a455200100ae2487b126304d0aac1df970068c6fc600
63bc568b-8df9-48ca-9bed-8bca0eeceec0	3	\\x010601a2d7a45526000002280a042d18071b121c162c17270e220c08021310142a2e012103201d061a09231f190f2b25000515290b112f260d1e2486c905620adce3fd289594e23f61d0e5d4210354d06662dfc5e9de946cf220671af510ce98dc5726f2e277b47525c3dc69a44f62ae11b9fdc025147734d80a13
63bc568b-8df9-48ca-9bed-8bca0eeceec0	4	\\x010801a2d7a455270201000135
63bc568b-8df9-48ca-9bed-8bca0eeceec0	5	\\x010301a2d7a4552dff000100
63bc568b-8df9-48ca-9bed-8bca0eeceec0	6	\\x010301a2d7a4552fff000300
63bc568b-8df9-48ca-9bed-8bca0eeceec0	7	\\x010801a2d7a455310000000234
63bc568b-8df9-48ca-9bed-8bca0eeceec0	8	\\x010801a2d7a455330100000337
63bc568b-8df9-48ca-9bed-8bca0eeceec0	9	\\x010801a2d7a455360201000438
63bc568b-8df9-48ca-9bed-8bca0eeceec0	10	\\x010801a2d7a455370301000536
63bc568b-8df9-48ca-9bed-8bca0eeceec0	11	\\x010801a2d7a4553d0100000639
63bc568b-8df9-48ca-9bed-8bca0eeceec0	12	\\x010801a2d7a4553d0301000704
63bc568b-8df9-48ca-9bed-8bca0eeceec0	13	\\x010801a2d7a4553f0000000807
63bc568b-8df9-48ca-9bed-8bca0eeceec0	14	\\x010801a2d7a45541010000090b
63bc568b-8df9-48ca-9bed-8bca0eeceec0	15	\\x010801a2d7a455420201000a06
63bc568b-8df9-48ca-9bed-8bca0eeceec0	16	\\x010801a2d7a455470100000b1c
63bc568b-8df9-48ca-9bed-8bca0eeceec0	17	\\x010801a2d7a455490201000c1e
63bc568b-8df9-48ca-9bed-8bca0eeceec0	18	\\x010801a2d7a4554d0301000d1f
63bc568b-8df9-48ca-9bed-8bca0eeceec0	19	\\x010801a2d7a455500000000e18
63bc568b-8df9-48ca-9bed-8bca0eeceec0	20	\\x010801a2d7a455550301000f2b
63bc568b-8df9-48ca-9bed-8bca0eeceec0	21	\\x010801a2d7a45558000000102e
63bc568b-8df9-48ca-9bed-8bca0eeceec0	22	\\x010801a2d7a4555c010000112f
63bc568b-8df9-48ca-9bed-8bca0eeceec0	23	\\x010801a2d7a4555d0201001224
63bc568b-8df9-48ca-9bed-8bca0eeceec0	24	\\x010801a2d7a4555f0100001321
63bc568b-8df9-48ca-9bed-8bca0eeceec0	25	\\x010801a2d7a455600201001423
63bc568b-8df9-48ca-9bed-8bca0eeceec0	26	\\x010801a2d7a455600301001519
63bc568b-8df9-48ca-9bed-8bca0eeceec0	27	\\x010801a2d7a45562000000161b
63bc568b-8df9-48ca-9bed-8bca0eeceec0	28	\\x010801a2d7a455630201001722
63bc568b-8df9-48ca-9bed-8bca0eeceec0	29	\\x010801a2d7a45564030100180f
63bc568b-8df9-48ca-9bed-8bca0eeceec0	30	\\x010801a2d7a455660000001925
63bc568b-8df9-48ca-9bed-8bca0eeceec0	31	\\x010801a2d7a455680100001a1d
63bc568b-8df9-48ca-9bed-8bca0eeceec0	32	\\x010801a2d7a455680201001b09
63bc568b-8df9-48ca-9bed-8bca0eeceec0	33	\\x010801a2d7a4556a0301001c0a
63bc568b-8df9-48ca-9bed-8bca0eeceec0	34	\\x010801a2d7a4556d0000001d00
63bc568b-8df9-48ca-9bed-8bca0eeceec0	35	\\x010801a2d7a4556e0100001e03
63bc568b-8df9-48ca-9bed-8bca0eeceec0	36	\\x010801a2d7a4556e0301001f08
63bc568b-8df9-48ca-9bed-8bca0eeceec0	37	\\x010801a2d7a455700000002001
63bc568b-8df9-48ca-9bed-8bca0eeceec0	38	\\x010801a2d7a455720100002111
63bc568b-8df9-48ca-9bed-8bca0eeceec0	39	\\x010801a2d7a45573020100220c
63bc568b-8df9-48ca-9bed-8bca0eeceec0	40	\\x010801a2d7a45574030100232d
63bc568b-8df9-48ca-9bed-8bca0eeceec0	41	\\x010801a2d7a45578000000242a
63bc568b-8df9-48ca-9bed-8bca0eeceec0	42	\\x010801a2d7a4557b0100002529
63bc568b-8df9-48ca-9bed-8bca0eeceec0	43	\\x010801a2d7a4557b0201002626
63bc568b-8df9-48ca-9bed-8bca0eeceec0	44	\\x010801a2d7a4557d0301002728
63bc568b-8df9-48ca-9bed-8bca0eeceec0	45	\\x010801a2d7a4557e0000002805
63bc568b-8df9-48ca-9bed-8bca0eeceec0	46	\\x010801a2d7a4557f010000292c
63bc568b-8df9-48ca-9bed-8bca0eeceec0	47	\\x010801a2d7a4557f0201002a27
63bc568b-8df9-48ca-9bed-8bca0eeceec0	48	\\x010801a2d7a455810100002b20
63bc568b-8df9-48ca-9bed-8bca0eeceec0	49	\\x010801a2d7a455810201002c1a
63bc568b-8df9-48ca-9bed-8bca0eeceec0	50	\\x010801a2d7a455820301002d13
63bc568b-8df9-48ca-9bed-8bca0eeceec0	51	\\x010801a2d7a455830000002e12
63bc568b-8df9-48ca-9bed-8bca0eeceec0	52	\\x010801a2d7a455840100002f16
63bc568b-8df9-48ca-9bed-8bca0eeceec0	53	\\x010801a2d7a45585020100300d
63bc568b-8df9-48ca-9bed-8bca0eeceec0	54	\\x010801a2d7a455870301003110
63bc568b-8df9-48ca-9bed-8bca0eeceec0	55	\\x010801a2d7a455890000003214
63bc568b-8df9-48ca-9bed-8bca0eeceec0	56	\\x010801a2d7a4558a0100003317
63bc568b-8df9-48ca-9bed-8bca0eeceec0	57	\\x010801a2d7a4558b020100340e
63bc568b-8df9-48ca-9bed-8bca0eeceec0	58	\\x010801a2d7a4558b0301003502
63bc568b-8df9-48ca-9bed-8bca0eeceec0	59	\\x010801a2d7a4558c0000003615
4b43df93-1046-4c89-9e67-8d6c8c782fcb	2	\\x010101a2d7a455a2010086a44ea90f484e778a5c5a08a553d3e600
4b43df93-1046-4c89-9e67-8d6c8c782fcb	3	\\x010601a2d7a455ac0000000e17041d2c122b0b0a051523211f291c1318060d2d2e1e27252803242f222019020911081b2a1a26070116000c100f1431a8cfde4c38cc99bdb9565c048ce730d3c054f09fcd356678c449f89656f43ed17423276cdfcffd6dd425898f15286ffbbd18b39c4955d2a81e6325f150fc49
4b43df93-1046-4c89-9e67-8d6c8c782fcb	4	\\x010301a2d7a455b2ff000100
4b43df93-1046-4c89-9e67-8d6c8c782fcb	5	\\x010301a2d7a455b4ff000300
4b43df93-1046-4c89-9e67-8d6c8c782fcb	6	\\x010801a2d7a455b50000000133
4b43df93-1046-4c89-9e67-8d6c8c782fcb	7	\\x010801a2d7a455b60100000236
4b43df93-1046-4c89-9e67-8d6c8c782fcb	8	\\x010801a2d7a455b70301000336
4b43df93-1046-4c89-9e67-8d6c8c782fcb	9	\\x010801a2d7a455bd0100000413
4b43df93-1046-4c89-9e67-8d6c8c782fcb	10	\\x010801a2d7a455c00201000512
4b43df93-1046-4c89-9e67-8d6c8c782fcb	11	\\x010801a2d7a455c30301000615
4b43df93-1046-4c89-9e67-8d6c8c782fcb	12	\\x010801a2d7a455c50000000710
4b43df93-1046-4c89-9e67-8d6c8c782fcb	13	\\x010801a2d7a455c60301000816
4b43df93-1046-4c89-9e67-8d6c8c782fcb	14	\\x010801a2d7a455c70000000914
4b43df93-1046-4c89-9e67-8d6c8c782fcb	15	\\x010801a2d7a455c80100000a0e
4b43df93-1046-4c89-9e67-8d6c8c782fcb	16	\\x010801a2d7a455c90201000b2e
4b43df93-1046-4c89-9e67-8d6c8c782fcb	17	\\x010801a2d7a455ca0201000c0b
4b43df93-1046-4c89-9e67-8d6c8c782fcb	18	\\x010801a2d7a455ca0301000d00
4b43df93-1046-4c89-9e67-8d6c8c782fcb	19	\\x010801a2d7a455cb0000000e1f
4b43df93-1046-4c89-9e67-8d6c8c782fcb	20	\\x010801a2d7a455ce0100000f02
4b43df93-1046-4c89-9e67-8d6c8c782fcb	21	\\x010801a2d7a455d0020100102a
4b43df93-1046-4c89-9e67-8d6c8c782fcb	22	\\x010801a2d7a455d30301001124
4b43df93-1046-4c89-9e67-8d6c8c782fcb	23	\\x010801a2d7a455d6000000122f
4b43df93-1046-4c89-9e67-8d6c8c782fcb	24	\\x010801a2d7a455d70100001304
4b43df93-1046-4c89-9e67-8d6c8c782fcb	25	\\x010801a2d7a455d80000001429
4b43df93-1046-4c89-9e67-8d6c8c782fcb	26	\\x010801a2d7a455d90100001506
4b43df93-1046-4c89-9e67-8d6c8c782fcb	27	\\x010801a2d7a455d90201001626
4b43df93-1046-4c89-9e67-8d6c8c782fcb	28	\\x010801a2d7a455dc0301001725
4b43df93-1046-4c89-9e67-8d6c8c782fcb	29	\\x010801a2d7a455dc0000001820
4b43df93-1046-4c89-9e67-8d6c8c782fcb	30	\\x010801a2d7a455df010000191d
4b43df93-1046-4c89-9e67-8d6c8c782fcb	31	\\x010801a2d7a455e00201001a1a
4b43df93-1046-4c89-9e67-8d6c8c782fcb	32	\\x010801a2d7a455e10301001b23
4b43df93-1046-4c89-9e67-8d6c8c782fcb	33	\\x010801a2d7a455e20301001c01
4b43df93-1046-4c89-9e67-8d6c8c782fcb	34	\\x010801a2d7a455e30000001d21
4b43df93-1046-4c89-9e67-8d6c8c782fcb	35	\\x010801a2d7a455e40100001e08
4b43df93-1046-4c89-9e67-8d6c8c782fcb	36	\\x010801a2d7a455e40201001f27
4b43df93-1046-4c89-9e67-8d6c8c782fcb	37	\\x010801a2d7a455e5020100202d
4b43df93-1046-4c89-9e67-8d6c8c782fcb	38	\\x010801a2d7a455e80301002128
4b43df93-1046-4c89-9e67-8d6c8c782fcb	39	\\x010801a2d7a455eb0000002219
4b43df93-1046-4c89-9e67-8d6c8c782fcb	40	\\x010801a2d7a455ec0100002317
4b43df93-1046-4c89-9e67-8d6c8c782fcb	41	\\x010801a2d7a455ec020100241b
4b43df93-1046-4c89-9e67-8d6c8c782fcb	42	\\x010801a2d7a455ee0301002503
4b43df93-1046-4c89-9e67-8d6c8c782fcb	43	\\x010801a2d7a455f3000000261c
4b43df93-1046-4c89-9e67-8d6c8c782fcb	44	\\x010801a2d7a455f50100002718
4b43df93-1046-4c89-9e67-8d6c8c782fcb	45	\\x010801a2d7a4560e000000280f
4b43df93-1046-4c89-9e67-8d6c8c782fcb	46	\\x010801a2d7a456110100002911
4b43df93-1046-4c89-9e67-8d6c8c782fcb	47	\\x010801a2d7a456130201002a2b
4b43df93-1046-4c89-9e67-8d6c8c782fcb	48	\\x010801a2d7a456140301002b05
4b43df93-1046-4c89-9e67-8d6c8c782fcb	49	\\x010801a2d7a456160201002c1e
4b43df93-1046-4c89-9e67-8d6c8c782fcb	50	\\x010801a2d7a456170301002d0a
4b43df93-1046-4c89-9e67-8d6c8c782fcb	51	\\x010801a2d7a456180000002e22
4b43df93-1046-4c89-9e67-8d6c8c782fcb	52	\\x010801a2d7a456190100002f09
4b43df93-1046-4c89-9e67-8d6c8c782fcb	53	\\x010801a2d7a4561b000000300c
4b43df93-1046-4c89-9e67-8d6c8c782fcb	54	\\x010801a2d7a4561f010000310d
4b43df93-1046-4c89-9e67-8d6c8c782fcb	55	\\x010801a2d7a4561f020100322c
4b43df93-1046-4c89-9e67-8d6c8c782fcb	56	\\x010801a2d7a456200301003307
63bc568b-8df9-48ca-9bed-8bca0eeceec0	1	\\x010001a2d7a455170000ad8550c4697b4138b048b387487ff6b8007df14b362c0cb8f6dcb6da80ee23498bc245d7461d55bac4bdfdae2cd3720e33d9f3a437c6373a00bd9c85e7d4d14697aec6740aa48018afc50fe1111025e8f8
4b43df93-1046-4c89-9e67-8d6c8c782fcb	57	\\x010701a2d7a45622ff012b15001e262a17290f25120219210d1d102404132e011f06161b0e0b052c0327070c2f09201c1a221428180a23112d08492f68d81695a80e1e9d3a0c432a6a0e75d38531ee423d922014db59a2bd3062243a074f7bbbeb445dbbb146446b068fdda1afa83957787069cf7fa75867f46a
4b43df93-1046-4c89-9e67-8d6c8c782fcb	58	\\x010801a2d7a456280100003433
4b43df93-1046-4c89-9e67-8d6c8c782fcb	59	\\x010801a2d7a456290201003536
4b43df93-1046-4c89-9e67-8d6c8c782fcb	60	\\x010801a2d7a4562c0000003636
4b43df93-1046-4c89-9e67-8d6c8c782fcb	61	\\x010801a2d7a4562f020100371e
4b43df93-1046-4c89-9e67-8d6c8c782fcb	62	\\x010801a2d7a45631030100381f
4b43df93-1046-4c89-9e67-8d6c8c782fcb	63	\\x010801a2d7a45632000000391b
4b43df93-1046-4c89-9e67-8d6c8c782fcb	64	\\x010801a2d7a456330100003a21
4b43df93-1046-4c89-9e67-8d6c8c782fcb	65	\\x010801a2d7a456350100003b08
4b43df93-1046-4c89-9e67-8d6c8c782fcb	66	\\x010801a2d7a456360201003c09
4b43df93-1046-4c89-9e67-8d6c8c782fcb	67	\\x010801a2d7a456370301003d01
4b43df93-1046-4c89-9e67-8d6c8c782fcb	68	\\x010901a2d7a457efff01
\.


--
-- Data for Name: journal_beats; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.journal_beats (node, seen_at) FROM stdin;
frozen	2027-01-02 18:23:21.535018+00
\.


--
-- Data for Name: ladder_games; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ladder_games (table_id, user_id, won, ended_at) FROM stdin;
87598c9b-2d25-42b2-9ebb-8bfec45e408d	3f264103-be64-4c68-aa35-9ad7139983e3	f	2027-01-02 18:23:11.703318+00
\.


--
-- Data for Name: ladder_standings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ladder_standings (user_id, games, wins) FROM stdin;
3f264103-be64-4c68-aa35-9ad7139983e3	1	0
\.


--
-- Data for Name: lineage_key; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.lineage_key (only_row, secret) FROM stdin;
t	\\xaba7b96d11dd245318382ade4107c70a020bb544e65042939920c99c6298a128
\.


--
-- Data for Name: mail_recipients; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.mail_recipients (hash, sent_at) FROM stdin;
\\x1e9137f82575c153a7dacb6e512ab14c47a3062e5a7624856d86766f9e7b51c8	{"2027-01-02 18:23:03.283045+00"}
\\x0c6a25262e31f604e2352579b10123d6b3d8ae1e1fe03096c68ab5ccefe94d67	{"2027-01-02 18:23:03.914894+00"}
\.


--
-- Data for Name: maintenance; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.maintenance (only_row, since) FROM stdin;
t	2027-01-02 18:23:21.231606+00
\.


--
-- Data for Name: meetings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.meetings (table_id, foursome, ended_at, too_often) FROM stdin;
8efa6279-ebb4-4308-858e-11dbdc0f6ebd	b31cd25a-52fa-811c-2db7-cdce681008ed	2027-01-02 18:23:10.192192+00	f
4760b725-df54-41e2-bf86-2455830c0313	b31cd25a-52fa-811c-2db7-cdce681008ed	2027-01-02 18:23:11.851251+00	f
\.


--
-- Data for Name: messages; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.messages (id, sender_id, table_id, recipient_id, text, created_at, chat_id, seq, club_id) FROM stdin;
bb34aed8-4307-4f8d-982b-df4d1f88543d	220c2c24-9192-4241-8009-bc645dee476c	\N	\N	Bona nit a tothom!	2127-01-02 18:23:04.095711+00	e3b0c442-98fc-1c14-9afb-f4c8996fb924	1	\N
378707b1-cdc6-4111-9241-d6abc95f4714	86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	\N	220c2c24-9192-4241-8009-bc645dee476c	Demà a les vuit?	2127-01-02 18:23:04.120323+00	45f61373-3e7a-6c6c-8259-4b331884da32	1	\N
ff7e582e-4b47-434f-bcd6-1f0c636ebc3d	220c2c24-9192-4241-8009-bc645dee476c	\N	86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	D'acord	2127-01-02 18:23:04.136297+00	45f61373-3e7a-6c6c-8259-4b331884da32	2	\N
861be1af-eca0-4215-a234-b568abb0ab48	ae2487b1-2630-4d0a-ac1d-f970068c6fc6	\N	\N	Trampós!	2127-01-02 18:23:04.166969+00	e3b0c442-98fc-1c14-9afb-f4c8996fb924	2	\N
1ea301c4-1d64-4e4a-89de-d0ad1054a35e	86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	\N	\N	Qui ve dijous?	2127-01-02 18:23:04.402097+00	d57c0088-df99-7792-81ce-002ff1097feb	1	c3d24af1-0069-49f1-a661-8729600d540d
dade0e3b-bde9-4ea9-a5bb-d73fa6d0446f	86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	4b43df93-1046-4c89-9e67-8d6c8c782fcb	\N	Arrastro!	2127-01-02 18:23:21.146189+00	286a5dfc-b7aa-e820-e1b0-389c0c04f75f	1	\N
\.


--
-- Data for Name: nodes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.nodes (name, run, clustered, reach, backend, joined_at, renewed_at, steady_since, protocol) FROM stdin;
frozen	40033f0c-478e-4bda-8559-33c1f92c8ac7	f	2	30456	2027-01-02 18:23:21.492303+00	2027-01-02 18:23:21.513694+00	2027-01-02 18:23:21.492303+00	2
\.


--
-- Data for Name: offline_uploads; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.offline_uploads (user_id, fingerprint, game_id) FROM stdin;
ad8550c4-697b-4138-b048-b387487ff6b8	\\x999b02fc81e071622efd077978ddca626882356bf32e98c7bf51ac355509a7f4	1c1163c5-caec-41ce-9515-3c3272e24bbd
\.


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.outbox (id, user_id, topic, recipient, subject, body, attempts, created_at, next_attempt_at, expires_at, sent_at, kind, destination) FROM stdin;
a144fb8a-9fe2-4802-93b2-f7482ad00854	220c2c24-9192-4241-8009-bc645dee476c	verify_email	nuria@club.example	Confirma la teva adreça a Botifarra	\N	1	2127-01-02 18:23:03.283045+00	2027-01-02 18:24:03.695748+00	2127-01-03 18:23:03.283045+00	2027-01-02 18:23:03.841111+00	mail	\N
84787a16-bb4c-476f-a7b1-dc4e90897b18	220c2c24-9192-4241-8009-bc645dee476c	provider_linked	nuria@club.example	Hi ha una nova manera d'entrar al teu compte de Botifarra	\N	1	2127-01-02 18:23:03.914894+00	2027-01-02 18:24:04.677721+00	2127-01-03 18:23:03.914894+00	2027-01-02 18:23:04.797248+00	mail	\N
\.


--
-- Data for Name: pair_games; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.pair_games (table_id, team, low_id, high_id, rating_change, sigma_change, wins) FROM stdin;
8efa6279-ebb4-4308-858e-11dbdc0f6ebd	0	220c2c24-9192-4241-8009-bc645dee476c	86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	61	-0.155370728943343	1
\.


--
-- Data for Name: pair_rating_counts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.pair_rating_counts (rating, players) FROM stdin;
1061	1
\.


--
-- Data for Name: pair_ratings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.pair_ratings (low_id, high_id, id, mu, sigma, rating, games, wins, banned_until) FROM stdin;
220c2c24-9192-4241-8009-bc645dee476c	86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	e854fba9-59aa-4393-97ca-9adcdf8efcdb	26.9642946218031	8.17796260438999	1061	1	1	\N
\.


--
-- Data for Name: partnerships; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.partnerships (low_id, high_id, games, wins) FROM stdin;
0ebc944c-45ec-4cc1-b1b3-cc9cc7a50c4a	fa766802-92cb-4cb2-a249-05bdd9be26e0	1	1
3e2771c5-dabe-4dfb-ab78-84899168ba60	777f7127-5947-43ab-9d66-282b1a4fe211	1	0
1aef7e8f-f5d2-4cfe-ae97-09d6f5762c94	dfdcb522-388d-4209-96d8-c4854b15ab7c	1	0
67b9a055-ecda-4d2f-8779-81bf10fbaabb	a7add609-72ac-47df-bb84-822fdc56a8d8	1	1
942107fb-49fe-448d-9ab8-afa6d93baf97	ad8550c4-697b-4138-b048-b387487ff6b8	2	1
220c2c24-9192-4241-8009-bc645dee476c	ad8550c4-697b-4138-b048-b387487ff6b8	2	2
86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	942107fb-49fe-448d-9ab8-afa6d93baf97	2	0
220c2c24-9192-4241-8009-bc645dee476c	86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	3	1
\.


--
-- Data for Name: password_guesses; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.password_guesses (subject, forgotten_at) FROM stdin;
\\xf474adf19e7e3b0e860338c0982397f45aa7b4b3c12fc9a8ad6f284dde7bfbf6	2027-01-02 18:24:03.944803+00
\\xe4da37c767cf09188cfbeff38ef0af8f0728b9015d60cdc4a3cbd670486d1d6e	2027-01-03 02:23:03.944803+00
\.


--
-- Data for Name: password_reset_requests; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.password_reset_requests (email, created_at) FROM stdin;
ningu@club.example	2027-01-02 18:23:21.342818+00
\.


--
-- Data for Name: pending_folds; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.pending_folds (table_id, seq, to_count, due_at) FROM stdin;
1c1163c5-caec-41ce-9515-3c3272e24bbd	0	f	2025-01-01 00:00:00+00
63bc568b-8df9-48ca-9bed-8bca0eeceec0	59	t	2025-01-01 00:00:00+00
\.


--
-- Data for Name: pending_hands; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.pending_hands (table_id, hand, scored_at) FROM stdin;
8d809048-616c-41d6-987d-2e48d99c3316	1	2027-01-02 18:23:21.342069+00
\.


--
-- Data for Name: progress; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.progress (user_id, month, variant, games, wins, draws, hands, points, scored, conceded, declared, declared_won, doubled, doubled_won, rating) FROM stdin;
fa766802-92cb-4cb2-a249-05bdd9be26e0	2027-01-01	lliure	1	1	0	1	38	2	0	1	1	0	0	\N
777f7127-5947-43ab-9d66-282b1a4fe211	2027-01-01	lliure	1	0	0	1	34	0	2	0	0	0	0	\N
0ebc944c-45ec-4cc1-b1b3-cc9cc7a50c4a	2027-01-01	lliure	1	1	0	1	38	2	0	0	0	0	0	\N
3e2771c5-dabe-4dfb-ab78-84899168ba60	2027-01-01	lliure	1	0	0	1	34	0	2	0	0	0	0	\N
1aef7e8f-f5d2-4cfe-ae97-09d6f5762c94	2027-01-01	lliure	1	0	0	1	16	0	20	1	0	0	0	\N
a7add609-72ac-47df-bb84-822fdc56a8d8	2027-01-01	lliure	1	1	0	1	56	20	0	0	0	0	0	\N
dfdcb522-388d-4209-96d8-c4854b15ab7c	2027-01-01	lliure	1	0	0	1	16	0	20	0	0	0	0	\N
67b9a055-ecda-4d2f-8779-81bf10fbaabb	2027-01-01	lliure	1	1	0	1	56	20	0	0	0	0	0	\N
3f264103-be64-4c68-aa35-9ad7139983e3	2027-01-01	lliure	1	0	0	9	301	42	112	5	1	3	1	\N
220c2c24-9192-4241-8009-bc645dee476c	2027-01-01	lliure	5	3	0	6	212	452	349	3	2	2	2	1120
86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	2027-01-01	lliure	5	1	0	6	192	320	481	1	0	3	1	1024
942107fb-49fe-448d-9ab8-afa6d93baf97	2027-01-01	lliure	5	1	0	5	163	13	452	1	0	2	0	926
ad8550c4-697b-4138-b048-b387487ff6b8	2027-01-01	lliure	5	4	0	6	240	481	320	1	1	4	3	1022
ad8550c4-697b-4138-b048-b387487ff6b8	2027-01-01	obligada	2	0	0	6	176	4	78	0	0	0	0	\N
\.


--
-- Data for Name: push_secret; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.push_secret (only_row, secret) FROM stdin;
t	\\x2e6ba36f4c96b8c65d584c8009af1a9dae5d823ab0be996b9c1c9c6b6b3acf1e
\.


--
-- Data for Name: push_settings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.push_settings (user_id, kinds, daily_hour, zone, remind_at) FROM stdin;
ad8550c4-697b-4138-b048-b387487ff6b8	{"turn": false}	9	OWN-02:00	\N
\.


--
-- Data for Name: push_subscriptions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.push_subscriptions (id, session_id, user_id, service, address, origin, keys, site, registered_at, failures, paused_until) FROM stdin;
be8f8e48-c6f9-4769-9d6e-083f0fa0f37e	d44b027d-729b-4ef5-983a-aa1b646288d5	ad8550c4-697b-4138-b048-b387487ff6b8	apns	abababababababababababababababababababababababababababababababab	\N	\N	\N	2027-01-02 18:23:04.016732+00	0	\N
\.


--
-- Data for Name: rating_counts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.rating_counts (rating, players) FROM stdin;
963	0
1061	0
1073	0
1120	1
977	0
1024	1
900	0
926	1
1090	0
1022	1
\.


--
-- Data for Name: ratings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ratings (user_id, mu, sigma, rating, games, wins, banned_until) FROM stdin;
220c2c24-9192-4241-8009-bc645dee476c	28.8788961483598	8.02648529548324	1120	2	2	\N
86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	25.0317341318314	8.02648529548324	1024	2	1	\N
942107fb-49fe-448d-9ab8-afa6d93baf97	21.1137708029689	8.02648529548324	926	2	0	\N
ad8550c4-697b-4138-b048-b387487ff6b8	24.9686076363266	8.02648529548324	1022	2	1	\N
\.


--
-- Data for Name: read_marks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.read_marks (user_id, chat_id, seq) FROM stdin;
220c2c24-9192-4241-8009-bc645dee476c	45f61373-3e7a-6c6c-8259-4b331884da32	1
\.


--
-- Data for Name: refresh_tokens; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.refresh_tokens (hash, session_id, parent_hash, superseded_at, created_at, sealed) FROM stdin;
\\xda1c2bce6bff04464537f27c486a76c5f3e02680ed24e12388c6f5488eb28aa9	953d6f10-c0d7-40de-8030-a080d9bf003f	\N	\N	2027-01-02 18:23:02.949676+00	t
\\x722b8e203789f1cc5bc88537d88aae00e78468f065e367d2bea034b37d496e5c	c47866a7-69cf-4c71-a3d6-9267db6fcbdd	\N	\N	2027-01-02 18:23:03.009643+00	t
\\xad447c2be559f64693262bee618beb8514bd222c3dedabb7f8698ffc21b8f4f9	d44b027d-729b-4ef5-983a-aa1b646288d5	\N	\N	2027-01-02 18:23:03.11656+00	t
\\x24db9968a79b06421fff9e187f7292d9dadf70d61ad9a902b0541ee88a5483cf	b6056098-bb54-4e89-ad7a-60e48429bb7e	\N	\N	2027-01-02 18:23:03.157424+00	t
\\x6521d606dca641fb5769ee0feac9311739d2601f9a3b7132c64a4f9429b5280c	80633183-40fc-4f07-a402-4fa83a9eecf1	\\xfdaa8c91e02e67909f8d91c14ac89cad37d1f567ef789082ddcbc82e93fec013	\N	2027-01-02 18:23:04.026522+00	t
\\xbfe4fb17bbbf954d5b07c7d1ecd5c348c1381aed5bc227961cd279143b9fc947	80633183-40fc-4f07-a402-4fa83a9eecf1	\\x6521d606dca641fb5769ee0feac9311739d2601f9a3b7132c64a4f9429b5280c	\N	2027-01-02 18:23:04.033365+00	t
\\x0d7fa771f32e6e4c83ccf2acd181157232d4d9bab49c59b19bcdd47e14675bd3	fa2bed93-749f-4bbb-aa28-00656e7054c6	\N	\N	2027-01-02 18:23:07.765086+00	t
\\x1297349365b32be2a3a2c0b622b66261f88d38c8768477dad28505b356c039fe	ebbfd643-26dd-4211-978c-37dde0a9eb27	\N	\N	2027-01-02 18:23:07.831033+00	t
\\x643b8f0f62ca4e628298bdb1b364746b854681aa71041a1823eb7b0826ca8fbb	3e835846-0316-455a-8dad-8e33cf130478	\N	\N	2027-01-02 18:23:07.835891+00	t
\\xd9668200be9f4affbf3b1c4a49c0a83bf4a5d7487fb95bbae59b69028659bd18	21e8f100-8b82-4e0b-8521-d95ffeafac43	\N	\N	2027-01-02 18:23:07.827972+00	t
\\x71a6e1c0c66fda1440969ecc06f26b49c6cf56821c3ea7efef7a538622efb56a	01f3fa39-ba11-4893-a871-92332bb9f057	\N	\N	2027-01-02 18:23:07.829363+00	t
\\x54b0cd9f51dcb55b351a9fd845cf8ede7f63fbf64b6e729e8415f9625fae369a	ee85de69-407c-4700-b300-d00de3f98aa8	\N	\N	2027-01-02 18:23:07.854911+00	t
\\x85111048df5b197d74709d08834ac6284ef34e502436acadc8f68df00c1134a2	5645b53e-6095-4c32-a1ba-281209529719	\N	\N	2027-01-02 18:23:07.865484+00	t
\\x68fc04281edc96af725682b522f82ab7caf66120bc616ce168fb2be4e0437d50	4435b8da-74c5-4558-9063-052973606294	\N	\N	2027-01-02 18:23:07.863155+00	t
\\x199f8e3df9be7267374b51add50e9ca7c397a0d2318a5e0924ed391295cc8c3e	74408edd-dc19-4761-820e-36743afa9634	\N	\N	2027-01-02 18:23:07.959609+00	t
\\x40eb921b76e2c8df38136915d12394230e65fded122b27a3d4eea6b7065d4393	96461d84-1c9a-46df-9c85-96375cca5586	\N	\N	2027-01-02 18:23:20.780794+00	t
\.


--
-- Data for Name: reports; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.reports (id, reporter_id, user_id, kind, message_id, evidence, reason, comment, created_at, status, note, closed_by, closed_at, reported_message, avatar, about_deleted_staff, game_id, group_id, chat_id, chat_seq, outcome_unread, club_id) FROM stdin;
cbb9bdea-c909-4be9-b73a-10c77e63bf5a	ad8550c4-697b-4138-b048-b387487ff6b8	86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	avatar	788d2d1f-63a6-7d30-f307-bd49610d3b8b	Pau	inappropriate	\N	2127-01-02 18:23:04.199848+00	open	\N	\N	\N	\N	\\x524946468800000057454250565038207c0000001007009d012a400040003e3d1a8a432221a1180cfc002003c4a087001909e82fc83f0035927907e007eb77fb7e462ec07eb7677d8282054df6908749b3902eb6d000fe437c7298d5bc1020ba0e0b52ba07958fe307ee83d4b696303bc0200a064edb5047b3ae9eb919442deaff92fbcab1c9c96ef69a61a000000000	f	\N	cbb9bdea-c909-4be9-b73a-10c77e63bf5a	\N	\N	f	\N
a5cb2cf7-aa2e-4a35-b0b6-b04d1ca3f218	86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	ae2487b1-2630-4d0a-ac1d-f970068c6fc6	message	7b96b74f-dd9f-ec24-fab9-59b8a78524b7	Trampós!	inappropriate	\N	2127-01-02 18:23:04.185236+00	upheld	Sí	220c2c24-9192-4241-8009-bc645dee476c	2127-01-02 18:23:04.207986+00	861be1af-eca0-4215-a234-b568abb0ab48	\N	f	\N	a5cb2cf7-aa2e-4a35-b0b6-b04d1ca3f218	e3b0c442-98fc-1c14-9afb-f4c8996fb924	2	t	\N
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
4760b725-df54-41e2-bf86-2455830c0313	1	2027-01-02 18:23:11.855402+00	2027-01-02 18:23:46.756207+00	2	{"decisions":[{"seat":3,"trick":null,"action":"botifarra","by_bot":false,"verdict":"mistake","choice":"bastos","cost":56.61,"options":[{"action":"bastos","points":38.99,"gain":2.05,"error":0.0,"standing":"choice"},{"action":"copes","points":35.41,"gain":-3.16,"error":0.46,"standing":"worse"},{"action":"espases","points":32.38,"gain":-7.94,"error":0.49,"standing":"worse"},{"action":"delegate","points":32.1,"gain":-10.68,"error":0.61,"standing":"worse"},{"action":"oros","points":23.93,"gain":-30.99,"error":0.74,"standing":"worse"},{"action":"botifarra","points":26.07,"gain":-54.56,"error":2.14,"standing":"worse"}],"reasons":[{"code":"wins_hand","in_favour":false,"other":"botifarra","figure":0.58,"other_figure":0.2},{"code":"avoids_big_loss","in_favour":false,"other":"botifarra","figure":0.09,"other_figure":0.57},{"code":"no_manilla","in_favour":false,"number":0}],"hindsight":{"best":"espases","best_points":28,"points":24}},{"seat":0,"trick":null,"action":"contro","by_bot":false,"verdict":"mistake","choice":"pass","cost":29.09,"options":[{"action":"pass","points":30.53,"gain":-10.87,"error":0.0,"standing":"choice"},{"action":"contro","points":30.48,"gain":-39.96,"error":0.91,"standing":"worse"}],"reasons":[{"code":"not_worth_raising","in_favour":false,"other":"contro","other_figure":0.66},{"code":"risks_redouble","in_favour":false,"other":"contro","other_figure":0.28},{"code":"one_manilla","in_favour":false}],"hindsight":{"best":"contro","best_points":48,"points":48}},{"seat":1,"trick":null,"action":"recontro","by_bot":false,"verdict":"best","choice":"recontro","cost":0.0,"options":[{"action":"recontro","points":47.3,"gain":95.29,"error":0.0,"standing":"choice"},{"action":"pass","points":47.3,"gain":48.84,"error":1.34,"standing":"worse"}],"reasons":[{"code":"worth_raising","in_favour":true,"other":"pass","figure":0.84}],"hindsight":{"best":"pass","best_points":24,"points":24}},{"seat":2,"trick":null,"action":"sant_vicenc","by_bot":false,"verdict":"mistake","choice":"pass","cost":27.4,"options":[{"action":"pass","points":33.06,"gain":-19.65,"error":0.0,"standing":"choice"},{"action":"sant_vicenc","points":33.06,"gain":-47.05,"error":1.29,"standing":"worse"}],"reasons":[{"code":"not_worth_raising","in_favour":false,"other":"sant_vicenc","other_figure":0.64},{"code":"unguarded_suit","in_favour":false,"suit":"oros"},{"code":"unguarded_suit","in_favour":false,"suit":"espases"}],"hindsight":{"best":"sant_vicenc","best_points":48,"points":48}},{"seat":0,"trick":1,"action":"7e","by_bot":false,"verdict":"reasonable","choice":"10b","cost":5.96,"options":[{"action":"10b","points":34.74,"gain":-20.21,"error":0.0,"standing":"choice"},{"action":"9o","points":34.51,"gain":-23.77,"error":10.54,"standing":"close"},{"action":"7e","points":34.36,"gain":-26.18,"error":10.57,"standing":"close"},{"action":"7o","points":34.33,"gain":-26.66,"error":11.0,"standing":"close"},{"action":"8o","points":34.33,"gain":-26.66,"error":11.0,"standing":"close"},{"action":"12e","points":34.26,"gain":-27.9,"error":10.3,"standing":"close"},{"action":"12c","points":34.25,"gain":-28.07,"error":9.58,"standing":"close"},{"action":"1e","points":34.21,"gain":-28.66,"error":10.35,"standing":"close"},{"action":"2c","points":33.87,"gain":-34.09,"error":10.56,"standing":"close"},{"action":"4c","points":33.8,"gain":-35.19,"error":10.55,"standing":"close"},{"action":"10o","points":33.52,"gain":-39.75,"error":11.02,"standing":"close"},{"action":"11o","points":32.66,"gain":-53.4,"error":10.72,"standing":"worse"}],"reasons":[{"code":"suit_points","in_favour":false,"other":"7e","suit":"espases","figure":8.01,"other_figure":7.76},{"code":"trick_points","in_favour":false,"other":"7e","figure":2.64,"other_figure":2.16}],"hindsight":{"best":"2c","best_points":48,"points":45}},{"seat":1,"trick":1,"action":"9e","by_bot":false,"verdict":"reasonable","choice":"8e","cost":15.07,"options":[{"action":"8e","points":47.01,"gain":176.2,"error":0.0,"standing":"choice"},{"action":"11e","points":46.21,"gain":163.35,"error":4.38,"standing":"close"},{"action":"9e","points":46.07,"gain":161.13,"error":6.38,"standing":"close"}],"reasons":[{"code":"card_wins","in_favour":false,"other":"9e","card":"11e","figure":0.6,"other_figure":0.22}],"hindsight":{"best":"11e","best_points":27,"points":21}},{"seat":2,"trick":1,"action":"2e","by_bot":false,"verdict":"best","choice":"2e","cost":0.0,"options":[{"action":"2e","points":33.5,"gain":-39.92,"error":0.0,"standing":"choice"},{"action":"5e","points":33.44,"gain":-40.9,"error":1.1,"standing":"tied"}],"reasons":[{"code":"tie_lowest","in_favour":true,"other":"5e"}],"hindsight":{"best":"2e","best_points":51,"points":51}},{"seat":3,"trick":1,"action":"6e","by_bot":false,"verdict":"mistake","choice":"10e","cost":14.18,"options":[{"action":"10e","points":24.63,"gain":-181.96,"error":0.0,"standing":"choice"},{"action":"4e","points":23.77,"gain":-195.73,"error":2.16,"standing":"worse"},{"action":"6e","points":23.74,"gain":-196.14,"error":2.2,"standing":"worse"}],"reasons":[{"code":"saves_it_now","in_favour":false,"other":"6e","card":"10e","figure":1.0,"other_figure":0.22}],"hindsight":{"best":"10e","best_points":21,"points":20}},{"seat":1,"trick":2,"action":"6o","by_bot":false,"verdict":"reasonable","choice":"4o","cost":0.67,"options":[{"action":"4o","points":45.88,"gain":158.02,"error":0.0,"standing":"choice"},{"action":"6o","points":45.83,"gain":157.35,"error":2.22,"standing":"tied"},{"action":"1o","points":44.52,"gain":136.36,"error":7.18,"standing":"worse"},{"action":"12o","points":44.25,"gain":132.07,"error":6.81,"standing":"worse"},{"action":"8e","points":42.74,"gain":107.85,"error":11.02,"standing":"worse"},{"action":"3e","points":42.51,"gain":104.15,"error":11.14,"standing":"worse"},{"action":"7b","points":42.38,"gain":102.08,"error":9.43,"standing":"worse"},{"action":"7c","points":42.31,"gain":101.01,"error":10.79,"standing":"worse"},{"action":"2b","points":42.09,"gain":97.39,"error":9.62,"standing":"worse"},{"action":"5c","points":41.67,"gain":90.72,"error":10.57,"standing":"worse"},{"action":"11e","points":41.23,"gain":83.67,"error":11.04,"standing":"worse"}],"reasons":[{"code":"tie_lowest","in_favour":false,"other":"6o"}],"hindsight":{"best":"7b","best_points":20,"points":12}},{"seat":2,"trick":2,"action":"2o","by_bot":false,"verdict":"best","choice":"2o","cost":0.0,"options":[{"action":"2o","points":33.52,"gain":-39.65,"error":0.0,"standing":"choice"},{"action":"5o","points":33.55,"gain":-39.14,"error":0.92,"standing":"tied"},{"action":"3o","points":33.52,"gain":-39.65,"error":0.0,"standing":"tied"}],"reasons":[{"code":"tie_lowest","in_favour":true,"other":"5o"}],"hindsight":{"best":"2o","best_points":60,"points":60}},{"seat":3,"trick":2,"action":"8c","by_bot":false,"verdict":"reasonable","choice":"4b","cost":16.93,"options":[{"action":"4b","points":21.37,"gain":-234.14,"error":0.0,"standing":"choice"},{"action":"5b","points":21.37,"gain":-234.14,"error":0.0,"standing":"tied"},{"action":"6b","points":21.37,"gain":-234.14,"error":0.0,"standing":"tied"},{"action":"8b","points":21.01,"gain":-239.78,"error":2.18,"standing":"close"},{"action":"10e","points":20.8,"gain":-243.24,"error":6.47,"standing":"close"},{"action":"4e","points":20.67,"gain":-245.26,"error":6.19,"standing":"close"},{"action":"6c","points":20.38,"gain":-249.94,"error":6.14,"standing":"close"},{"action":"3c","points":20.35,"gain":-250.39,"error":6.18,"standing":"close"},{"action":"8c","points":20.31,"gain":-251.07,"error":6.2,"standing":"close"},{"action":"11c","points":19.37,"gain":-266.07,"error":6.56,"standing":"worse"},{"action":"1b","points":16.53,"gain":-311.46,"error":7.5,"standing":"worse"}],"reasons":[{"code":"suit_points","in_favour":false,"other":"8c","suit":"bastos","figure":5.07,"other_figure":4.6},{"code":"suit_points","in_favour":false,"other":"8c","suit":"copes","figure":2.96,"other_figure":2.69}],"hindsight":{"best":"8c","best_points":12,"points":12}},{"seat":0,"trick":2,"action":"7o","by_bot":false,"verdict":"mistake","choice":"11o","cost":21.94,"options":[{"action":"11o","points":33.2,"gain":-44.87,"error":0.0,"standing":"choice"},{"action":"9o","points":33.18,"gain":-45.19,"error":5.59,"standing":"riskier"},{"action":"10o","points":32.69,"gain":-52.94,"error":1.43,"standing":"worse"},{"action":"7o","points":31.82,"gain":-66.81,"error":2.5,"standing":"worse"},{"action":"8o","points":31.82,"gain":-66.81,"error":2.5,"standing":"worse"}],"reasons":[{"code":"saves_it_now","in_favour":false,"other":"7o","card":"11o","figure":1.0,"other_figure":0.46}],"hindsight":{"best":"7o","best_points":60,"points":60}},{"seat":0,"trick":3,"action":"1e","by_bot":false,"verdict":"reasonable","choice":"12c","cost":15.32,"options":[{"action":"12c","points":34.68,"gain":-21.07,"error":0.0,"standing":"choice"},{"action":"9o","points":34.61,"gain":-22.17,"error":7.5,"standing":"riskier"},{"action":"10b","points":34.51,"gain":-23.82,"error":7.85,"standing":"close"},{"action":"1e","points":33.73,"gain":-36.39,"error":7.19,"standing":"close"},{"action":"12e","points":33.57,"gain":-38.84,"error":7.28,"standing":"close"},{"action":"4c","points":33.22,"gain":-44.5,"error":6.64,"standing":"worse"},{"action":"2c","points":33.13,"gain":-45.85,"error":6.71,"standing":"worse"},{"action":"10o","points":31.57,"gain":-70.94,"error":8.08,"standing":"worse"},{"action":"8o","points":31.41,"gain":-73.51,"error":8.16,"standing":"worse"},{"action":"11o","points":31.15,"gain":-77.52,"error":7.72,"standing":"worse"}],"reasons":[{"code":"saves_partners_card","in_favour":false,"other":"1e","card":"1c","figure":0.02,"other_figure":0.25}],"hindsight":{"best":"1e","best_points":60,"points":60}},{"seat":1,"trick":3,"action":"11e","by_bot":false,"verdict":"mistake","choice":"3e","cost":44.55,"options":[{"action":"3e","points":35.57,"gain":-6.84,"error":0.0,"standing":"choice"},{"action":"8e","points":35.05,"gain":-15.14,"error":1.49,"standing":"worse"},{"action":"11e","points":32.79,"gain":-51.39,"error":5.05,"standing":"worse"}],"reasons":[{"code":"saves_by_keeping","in_favour":false,"other":"11e","card":"11e","figure":0.83,"other_figure":0.01}],"hindsight":{"best":"11e","best_points":12,"points":12}},{"seat":2,"trick":3,"action":"5e","by_bot":false,"verdict":"forced","choice":"5e","cost":0.0,"options":[],"reasons":[],"hindsight":{"best":"5e","best_points":60,"points":60}},{"seat":3,"trick":3,"action":"4e","by_bot":false,"verdict":"best","choice":"4e","cost":0.0,"options":[{"action":"4e","points":19.47,"gain":-264.47,"error":0.0,"standing":"choice"},{"action":"10e","points":19.41,"gain":-265.38,"error":0.85,"standing":"tied"}],"reasons":[{"code":"gives_no_points","in_favour":true},{"code":"tie_keep_points","in_favour":true,"other":"10e"}],"hindsight":{"best":"4e","best_points":12,"points":12}},{"seat":0,"trick":4,"action":"11o","by_bot":false,"verdict":"mistake","choice":"12c","cost":60.62,"options":[{"action":"12c","points":40.08,"gain":65.32,"error":0.0,"standing":"choice"},{"action":"10b","points":39.48,"gain":55.63,"error":8.26,"standing":"close"},{"action":"9o","points":39.42,"gain":54.76,"error":8.06,"standing":"close"},{"action":"4c","points":38.65,"gain":42.4,"error":6.93,"standing":"worse"},{"action":"12e","points":38.32,"gain":37.18,"error":7.4,"standing":"worse"},{"action":"2c","points":38.3,"gain":36.83,"error":7.26,"standing":"worse"},{"action":"8o","points":37.3,"gain":20.8,"error":8.75,"standing":"worse"},{"action":"10o","points":36.89,"gain":14.23,"error":8.6,"standing":"worse"},{"action":"11o","points":36.29,"gain":4.7,"error":8.37,"standing":"worse"}],"reasons":[{"code":"saves_by_keeping","in_favour":false,"other":"11o","card":"11o","figure":0.69,"other_figure":0.01}],"hindsight":{"best":"9o","best_points":60,"points":50}},{"seat":1,"trick":4,"action":"1o","by_bot":false,"verdict":"best","choice":"1o","cost":0.0,"options":[{"action":"1o","points":33.98,"gain":-32.4,"error":0.0,"standing":"choice"},{"action":"12o","points":33.44,"gain":-40.89,"error":2.61,"standing":"worse"}],"reasons":[{"code":"saves_it_now","in_favour":true,"other":"12o","card":"1o","figure":1.0,"other_figure":0.66},{"code":"sure_trick","in_favour":true}],"hindsight":{"best":"1o","best_points":22,"points":22}},{"seat":2,"trick":4,"action":"5o","by_bot":false,"verdict":"reasonable","choice":"3o","cost":1.93,"options":[{"action":"3o","points":49.21,"gain":211.41,"error":0.0,"standing":"choice"},{"action":"5o","points":49.09,"gain":209.48,"error":1.32,"standing":"tied"}],"reasons":[{"code":"tie_lowest","in_favour":false,"other":"5o"}],"hindsight":{"best":"5o","best_points":50,"points":50}},{"seat":3,"trick":4,"action":"10e","by_bot":false,"verdict":"best","choice":"10e","cost":0.0,"options":[{"action":"10e","points":25.89,"gain":-161.82,"error":0.0,"standing":"choice"},{"action":"11c","points":25.23,"gain":-172.39,"error":5.52,"standing":"close"},{"action":"4b","points":24.8,"gain":-179.24,"error":6.05,"standing":"close"},{"action":"5b","points":24.8,"gain":-179.24,"error":6.05,"standing":"close"},{"action":"6b","points":24.8,"gain":-179.24,"error":6.05,"standing":"close"},{"action":"8b","points":24.48,"gain":-184.33,"error":6.16,"standing":"worse"},{"action":"3c","points":24.08,"gain":-190.67,"error":5.37,"standing":"worse"},{"action":"6c","points":24.02,"gain":-191.76,"error":5.47,"standing":"worse"},{"action":"1b","points":23.47,"gain":-200.55,"error":6.72,"standing":"worse"}],"reasons":[{"code":"saves_it_now","in_favour":true,"other":"11c","card":"10e","figure":1.0,"other_figure":0.21},{"code":"points_for_partner","in_favour":true}],"hindsight":{"best":"11c","best_points":22,"points":21}},{"seat":1,"trick":5,"action":"5c","by_bot":false,"verdict":"reasonable","choice":"7b","cost":11.97,"options":[{"action":"7b","points":36.11,"gain":1.71,"error":0.0,"standing":"choice"},{"action":"2b","points":35.68,"gain":-5.1,"error":2.66,"standing":"close"},{"action":"7c","points":35.62,"gain":-6.08,"error":6.42,"standing":"close"},{"action":"5c","points":35.36,"gain":-10.26,"error":6.45,"standing":"close"},{"action":"3e","points":34.91,"gain":-17.41,"error":7.54,"standing":"close"},{"action":"8e","points":34.91,"gain":-17.41,"error":7.54,"standing":"close"},{"action":"12o","points":26.72,"gain":-148.48,"error":8.5,"standing":"worse"},{"action":"4o","points":26.66,"gain":-149.44,"error":8.41,"standing":"worse"}],"reasons":[{"code":"suit_points","in_favour":false,"other":"5c","suit":"copes","figure":6.11,"other_figure":5.74},{"code":"trick_points","in_favour":false,"other":"5c","figure":4.11,"other_figure":3.59}],"hindsight":{"best":"7b","best_points":21,"points":20}},{"seat":2,"trick":5,"action":"1c","by_bot":false,"verdict":"best","choice":"1c","cost":0.0,"options":[{"action":"1c","points":52.33,"gain":261.22,"error":0.0,"standing":"choice"},{"action":"9c","points":52.3,"gain":260.76,"error":1.88,"standing":"tied"},{"action":"10c","points":50.22,"gain":227.49,"error":4.72,"standing":"worse"}],"reasons":[{"code":"wins_cheaply","in_favour":true,"card":"9c"},{"code":"tie_lowest","in_favour":true,"other":"9c"},{"code":"saves_by_keeping","in_favour":true,"other":"10c","card":"10c","figure":0.81,"other_figure":0.44}],"hindsight":{"best":"1c","best_points":52,"points":52}},{"seat":3,"trick":5,"action":"3c","by_bot":false,"verdict":"best","choice":"3c","cost":0.0,"options":[{"action":"3c","points":20.62,"gain":-246.12,"error":0.0,"standing":"choice"},{"action":"6c","points":20.56,"gain":-246.99,"error":0.98,"standing":"tied"},{"action":"11c","points":19.96,"gain":-256.72,"error":2.43,"standing":"worse"}],"reasons":[{"code":"gives_no_points","in_favour":true},{"code":"saves_by_keeping","in_favour":true,"other":"11c","card":"11c","figure":0.24,"other_figure":0.0}],"hindsight":{"best":"3c","best_points":20,"points":20}},{"seat":0,"trick":5,"action":"2c","by_bot":false,"verdict":"best","choice":"2c","cost":0.0,"options":[{"action":"2c","points":45.98,"gain":159.66,"error":0.0,"standing":"choice"},{"action":"4c","points":45.98,"gain":159.66,"error":0.0,"standing":"tied"},{"action":"12c","points":45.72,"gain":155.46,"error":2.67,"standing":"close"}],"reasons":[{"code":"catches_card","in_favour":true,"other":"12c","card":"11c","figure":0.49,"other_figure":0.3},{"code":"departs_load_points","in_favour":true,"other":"12c","figure":0.26}],"hindsight":{"best":"2c","best_points":52,"points":52}},{"seat":2,"trick":6,"action":"10c","by_bot":false,"verdict":"mistake","choice":"3b","cost":81.08,"options":[{"action":"3b","points":52.23,"gain":259.63,"error":0.0,"standing":"choice"},{"action":"9b","points":49.81,"gain":221.01,"error":5.6,"standing":"worse"},{"action":"3o","points":49.74,"gain":219.9,"error":7.07,"standing":"worse"},{"action":"11b","points":49.63,"gain":218.01,"error":5.13,"standing":"worse"},{"action":"9c","points":49.49,"gain":215.78,"error":7.58,"standing":"worse"},{"action":"12b","points":48.9,"gain":206.48,"error":4.98,"standing":"worse"},{"action":"10c","points":47.16,"gain":178.55,"error":5.61,"standing":"worse"}],"reasons":[{"code":"catches_card","in_favour":false,"other":"10c","card":"12c","figure":0.75,"other_figure":0.11}],"hindsight":{"best":"10c","best_points":52,"points":52}},{"seat":3,"trick":6,"action":"11c","by_bot":false,"verdict":"forced","choice":"11c","cost":0.0,"options":[],"reasons":[],"hindsight":{"best":"11c","best_points":20,"points":20}},{"seat":0,"trick":6,"action":"12c","by_bot":false,"verdict":"forced","choice":"12c","cost":0.0,"options":[],"reasons":[],"hindsight":{"best":"12c","best_points":52,"points":52}},{"seat":1,"trick":6,"action":"7c","by_bot":false,"verdict":"forced","choice":"7c","cost":0.0,"options":[],"reasons":[],"hindsight":{"best":"7c","best_points":20,"points":20}},{"seat":0,"trick":7,"action":"8o","by_bot":false,"verdict":"mistake","choice":"4c","cost":13.15,"options":[{"action":"4c","points":47.45,"gain":183.15,"error":0.0,"standing":"choice"},{"action":"12e","points":47.03,"gain":176.5,"error":3.0,"standing":"close"},{"action":"9o","points":47.0,"gain":175.94,"error":2.88,"standing":"close"},{"action":"10b","points":46.82,"gain":173.13,"error":4.38,"standing":"close"},{"action":"8o","points":46.62,"gain":170.0,"error":3.9,"standing":"worse"},{"action":"10o","points":45.85,"gain":157.56,"error":3.78,"standing":"worse"}],"reasons":[{"code":"takes_trick","in_favour":false,"other":"8o","figure":0.99,"other_figure":0.01},{"code":"card_wins","in_favour":false,"other":"8o","card":"9o","figure":0.84,"other_figure":0.31}],"hindsight":{"best":"9o","best_points":52,"points":45}},{"seat":1,"trick":7,"action":"12o","by_bot":false,"verdict":"forced","choice":"12o","cost":0.0,"options":[],"reasons":[],"hindsight":{"best":"12o","best_points":27,"points":27}},{"seat":2,"trick":7,"action":"3o","by_bot":false,"verdict":"forced","choice":"3o","cost":0.0,"options":[],"reasons":[],"hindsight":{"best":"3o","best_points":45,"points":45}},{"seat":3,"trick":7,"action":"4b","by_bot":false,"verdict":"reasonable","choice":"6c","cost":2.04,"options":[{"action":"6c","points":25.22,"gain":-172.42,"error":0.0,"standing":"choice"},{"action":"4b","points":25.1,"gain":-174.46,"error":1.75,"standing":"tied"},{"action":"5b","points":25.1,"gain":-174.46,"error":1.75,"standing":"tied"},{"action":"6b","points":25.1,"gain":-174.46,"error":1.75,"standing":"tied"},{"action":"8b","points":24.86,"gain":-178.27,"error":1.89,"standing":"close"},{"action":"1b","points":24.51,"gain":-183.81,"error":3.22,"standing":"worse"}],"reasons":[{"code":"tie_weak_suit","in_favour":false,"other":"4b"}],"hindsight":{"best":"4b","best_points":27,"points":27}},{"seat":1,"trick":8,"action":"4o","by_bot":false,"verdict":"mistake","choice":"7b","cost":37.28,"options":[{"action":"7b","points":23.57,"gain":-198.8,"error":0.0,"standing":"choice"},{"action":"2b","points":22.82,"gain":-210.9,"error":1.22,"standing":"worse"},{"action":"3e","points":21.82,"gain":-226.81,"error":3.09,"standing":"worse"},{"action":"8e","points":21.82,"gain":-226.81,"error":3.09,"standing":"worse"},{"action":"4o","points":21.24,"gain":-236.09,"error":2.9,"standing":"worse"}],"reasons":[{"code":"saves_partners_card","in_favour":false,"other":"4o","card":"1b","figure":0.07,"other_figure":0.24},{"code":"takes_trick","in_favour":false,"other":"4o","figure":0.46,"other_figure":0.01}],"hindsight":{"best":"7b","best_points":27,"points":18}},{"seat":2,"trick":8,"action":"9b","by_bot":false,"verdict":"mistake","choice":"3b","cost":84.34,"options":[{"action":"3b","points":52.27,"gain":260.25,"error":0.0,"standing":"choice"},{"action":"11b","points":52.41,"gain":262.54,"error":1.06,"standing":"tied"},{"action":"12b","points":52.39,"gain":262.29,"error":0.99,"standing":"tied"},{"action":"9c","points":52.04,"gain":256.65,"error":2.61,"standing":"close"},{"action":"9b","points":46.99,"gain":175.91,"error":2.84,"standing":"worse"}],"reasons":[{"code":"catches_card","in_favour":false,"other":"9b","card":"1b","figure":0.75,"other_figure":0.05}],"hindsight":{"best":"9c","best_points":54,"points":48}},{"seat":3,"trick":8,"action":"6b","by_bot":false,"verdict":"reasonable","choice":"6c","cost":0.0,"options":[{"action":"6c","points":26.2,"gain":-156.76,"error":0.0,"standing":"choice"},{"action":"5b","points":26.22,"gain":-156.51,"error":0.24,"standing":"tied"},{"action":"6b","points":26.22,"gain":-156.51,"error":0.24,"standing":"tied"},{"action":"8b","points":26.16,"gain":-157.4,"error":0.43,"standing":"tied"},{"action":"1b","points":20.76,"gain":-243.76,"error":2.18,"standing":"worse"}],"reasons":[{"code":"tie_weak_suit","in_favour":false,"other":"6b"}],"hindsight":{"best":"6b","best_points":24,"points":24}},{"seat":0,"trick":8,"action":"9o","by_bot":false,"verdict":"reasonable","choice":"10o","cost":5.43,"options":[{"action":"10o","points":50.08,"gain":225.32,"error":0.0,"standing":"choice"},{"action":"9o","points":49.74,"gain":219.89,"error":0.76,"standing":"close"}],"reasons":[{"code":"keeps_winner","in_favour":false,"other":"9o","card":"9o","figure":0.99}],"hindsight":{"best":"9o","best_points":48,"points":48}},{"seat":0,"trick":9,"action":"12e","by_bot":false,"verdict":"reasonable","choice":"10o","cost":1.09,"options":[{"action":"10o","points":49.84,"gain":221.45,"error":0.0,"standing":"choice"},{"action":"12e","points":49.77,"gain":220.37,"error":0.81,"standing":"tied"},{"action":"4c","points":48.03,"gain":192.49,"error":2.13,"standing":"worse"},{"action":"10b","points":44.99,"gain":143.85,"error":3.48,"standing":"worse"}],"reasons":[{"code":"tie_weak_suit","in_favour":false,"other":"12e"}],"hindsight":{"best":"12e","best_points":48,"points":48}},{"seat":1,"trick":9,"action":"8e","by_bot":false,"verdict":"reasonable","choice":"3e","cost":0.0,"options":[{"action":"3e","points":19.84,"gain":-258.58,"error":0.0,"standing":"choice"},{"action":"8e","points":19.84,"gain":-258.58,"error":0.0,"standing":"tied"}],"reasons":[{"code":"tie_lowest","in_favour":false,"other":"8e"}],"hindsight":{"best":"8e","best_points":24,"points":24}},{"seat":2,"trick":9,"action":"9c","by_bot":false,"verdict":"mistake","choice":"12b","cost":8.65,"options":[{"action":"12b","points":47.28,"gain":180.42,"error":0.0,"standing":"choice"},{"action":"9c","points":46.74,"gain":171.78,"error":1.13,"standing":"worse"},{"action":"11b","points":46.44,"gain":167.0,"error":1.07,"standing":"worse"},{"action":"3b","points":45.38,"gain":150.08,"error":1.45,"standing":"worse"}],"reasons":[{"code":"keeps_winner","in_favour":false,"other":"9c","card":"9c","figure":0.25},{"code":"suit_points","in_favour":false,"other":"9c","suit":"bastos","figure":10.12,"other_figure":9.68}],"hindsight":{"best":"11b","best_points":48,"points":45}},{"seat":3,"trick":9,"action":"8b","by_bot":false,"verdict":"reasonable","choice":"5b","cost":0.01,"options":[{"action":"5b","points":28.67,"gain":-117.23,"error":0.0,"standing":"choice"},{"action":"8b","points":28.67,"gain":-117.24,"error":0.01,"standing":"tied"},{"action":"6c","points":27.25,"gain":-139.98,"error":0.89,"standing":"worse"},{"action":"1b","points":21.76,"gain":-227.89,"error":1.68,"standing":"worse"}],"reasons":[{"code":"tie_lowest","in_favour":false,"other":"8b"}],"hindsight":{"best":"8b","best_points":27,"points":27}},{"seat":0,"trick":10,"action":"4c","by_bot":false,"verdict":"mistake","choice":"10o","cost":54.71,"options":[{"action":"10o","points":50.02,"gain":224.25,"error":0.0,"standing":"choice"},{"action":"10b","points":48.77,"gain":204.34,"error":1.3,"standing":"worse"},{"action":"4c","points":46.6,"gain":169.55,"error":1.03,"standing":"worse"}],"reasons":[{"code":"saves_it_now","in_favour":false,"other":"4c","card":"10o","figure":1.0,"other_figure":0.43},{"code":"takes_trick","in_favour":false,"other":"4c","figure":1.0,"other_figure":0.32}],"hindsight":{"best":"4c","best_points":45,"points":45}},{"seat":1,"trick":10,"action":"7b","by_bot":false,"verdict":"reasonable","choice":"2b","cost":0.0,"options":[{"action":"2b","points":20.32,"gain":-250.81,"error":0.0,"standing":"choice"},{"action":"7b","points":20.33,"gain":-250.78,"error":0.02,"standing":"tied"},{"action":"3e","points":20.31,"gain":-251.1,"error":0.11,"standing":"tied"}],"reasons":[{"code":"tie_lowest","in_favour":false,"other":"7b"}],"hindsight":{"best":"7b","best_points":27,"points":27}},{"seat":2,"trick":10,"action":"12b","by_bot":false,"verdict":"reasonable","choice":"3b","cost":0.0,"options":[{"action":"3b","points":50.05,"gain":224.77,"error":0.0,"standing":"choice"},{"action":"11b","points":50.13,"gain":226.12,"error":0.27,"standing":"tied"},{"action":"12b","points":50.05,"gain":224.87,"error":0.33,"standing":"tied"}],"reasons":[{"code":"tie_keep_points","in_favour":false,"other":"12b"}],"hindsight":{"best":"3b","best_points":45,"points":44}},{"seat":3,"trick":10,"action":"6c","by_bot":false,"verdict":"forced","choice":"6c","cost":0.0,"options":[],"reasons":[],"hindsight":{"best":"6c","best_points":28,"points":28}},{"seat":3,"trick":11,"action":"1b","by_bot":false,"verdict":"best","choice":"1b","cost":0.0,"options":[{"action":"1b","points":28.74,"gain":-116.14,"error":0.0,"standing":"choice"},{"action":"5b","points":28.38,"gain":-121.98,"error":1.05,"standing":"close"}],"reasons":[{"code":"takes_trick","in_favour":true,"other":"5b","figure":1.0,"other_figure":0.12},{"code":"sure_trick","in_favour":true}],"hindsight":{"best":"1b","best_points":28,"points":28}},{"seat":0,"trick":11,"action":"10b","by_bot":false,"verdict":"forced","choice":"10b","cost":0.0,"options":[],"reasons":[],"hindsight":{"best":"10b","best_points":44,"points":44}},{"seat":1,"trick":11,"action":"2b","by_bot":false,"verdict":"forced","choice":"2b","cost":0.0,"options":[],"reasons":[],"hindsight":{"best":"2b","best_points":28,"points":28}},{"seat":2,"trick":11,"action":"11b","by_bot":false,"verdict":"mistake","choice":"3b","cost":64.0,"options":[{"action":"3b","points":44.0,"gain":128.0,"error":0.0,"standing":"choice"},{"action":"11b","points":40.0,"gain":64.0,"error":0.0,"standing":"worse"}],"reasons":[{"code":"points_for_opponents","in_favour":false},{"code":"saves_by_keeping","in_favour":false,"other":"11b","card":"11b","figure":0.99,"other_figure":0.0}],"hindsight":{"best":"3b","best_points":44,"points":40}},{"seat":3,"trick":12,"action":"5b","by_bot":false,"verdict":"forced","choice":"5b","cost":0.0,"options":[],"reasons":[],"hindsight":{"best":"5b","best_points":32,"points":32}},{"seat":0,"trick":12,"action":"10o","by_bot":false,"verdict":"forced","choice":"10o","cost":0.0,"options":[],"reasons":[],"hindsight":{"best":"10o","best_points":40,"points":40}},{"seat":1,"trick":12,"action":"3e","by_bot":false,"verdict":"forced","choice":"3e","cost":0.0,"options":[],"reasons":[],"hindsight":{"best":"3e","best_points":32,"points":32}},{"seat":2,"trick":12,"action":"3b","by_bot":false,"verdict":"forced","choice":"3b","cost":0.0,"options":[],"reasons":[],"hindsight":{"best":"3b","best_points":40,"points":40}}],"costliest":[{"decision":33,"seat":2,"cost":84.34},{"decision":24,"seat":2,"cost":81.08},{"decision":47,"seat":2,"cost":64.0},{"decision":16,"seat":0,"cost":60.62},{"decision":0,"seat":3,"cost":56.61},{"decision":40,"seat":0,"cost":54.71},{"decision":13,"seat":1,"cost":44.55},{"decision":32,"seat":1,"cost":37.28},{"decision":1,"seat":0,"cost":29.09},{"decision":7,"seat":3,"cost":14.18}],"hindsight_from":0}	[{"cost": 56.61, "kind": "rash_botifarra", "seat": 3, "decision": 0}, {"cost": 29.09, "kind": "rash_double", "seat": 0, "decision": 1}, {"cost": 27.4, "kind": "rash_double", "seat": 2, "decision": 3}, {"cost": 14.18, "kind": "missed_loading", "seat": 3, "decision": 7}, {"cost": 21.94, "kind": "played_too_low", "seat": 0, "decision": 11}, {"cost": 44.55, "kind": "gave_points", "seat": 1, "decision": 13}, {"cost": 60.62, "kind": "wrong_lead", "seat": 0, "decision": 16}, {"cost": 81.08, "kind": "exposed_card", "seat": 2, "decision": 24}, {"cost": 13.15, "kind": "wrong_lead", "seat": 0, "decision": 28}, {"cost": 37.28, "kind": "wrong_lead", "seat": 1, "decision": 32}, {"cost": 84.34, "kind": "gave_points", "seat": 2, "decision": 33}, {"cost": 8.65, "kind": "wrong_discard", "seat": 2, "decision": 38}, {"cost": 54.71, "kind": "unplayed_master", "seat": 0, "decision": 40}, {"cost": 64.0, "kind": "gave_points", "seat": 2, "decision": 47}]
\.


--
-- Data for Name: sanctions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sanctions (id, user_id, kind, reason, created_by, created_at, ends_at, lifted_at, report_id) FROM stdin;
45f33174-9ed7-4184-8cb0-1860fa8976ab	ae2487b1-2630-4d0a-ac1d-f970068c6fc6	mute	Insults	220c2c24-9192-4241-8009-bc645dee476c	2027-01-02 18:23:04.22282+00	\N	\N	\N
\.


--
-- Data for Name: saves; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.saves (user_id, id, revision, data, summary, device, created_at, updated_at) FROM stdin;
ae2487b1-2630-4d0a-ac1d-f970068c6fc6	5f4209c6-e726-4ceb-9a49-93ecb7545858	74b319b6-403e-4932-b9da-5d4d5e83293a	\\x42544653010000000001012d00020100000000000000011be60cee41376a941b923773353136361f20231b2526272c0f11130c100e0d12171521141c2218091e19072b1d1a002d2f24280329012a08160a02042e0b0506c1fc916f8f4d6840abe2661d3436361112170e2b24272f951f50be	{"rules": {"target": 301, "variant": "lliure", "doubling": "2-4-8", "max_hands": 2, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 30, "blind_partner": false}, "score": [0, 12], "winner": null, "finished": false, "bot_level": "club", "hand_number": 2}	Mòbil	2027-01-02 18:23:04.286832+00	2027-01-02 18:23:04.286832+00
\.


--
-- Data for Name: schema_functions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.schema_functions (only_row, version, checksum, applied_at) FROM stdin;
t	40	1780a0d38d0da2be4170e9f56d57bb6900a1e7b17e2f5f835b2dd4335956d8f2	2027-01-02 18:23:01.62293+00
\.


--
-- Data for Name: schema_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.schema_migrations (version, name, checksum, older_can_use, applied_at) FROM stdin;
1	0001_accounts.sql	f29293b8cbb48571ac1db7a32df464906ce0537b99eb61b5f5e981829be9d4ee	f	2027-01-02 18:23:01.62293+00
2	0002_tables.sql	c24b2dd9bbc2bc27c658c2d8193179b226433b03bf72e287e9e1d36bff9a350b	f	2027-01-02 18:23:01.62293+00
3	0003_social.sql	67707b258db97b00f9b365316ae3b0a1430edbc3e94eb9ed95ba9c6d63e5ad87	f	2027-01-02 18:23:01.62293+00
4	0004_moderation.sql	07a897fe471adb8b60e8e5b6b193c2046514e006569235869dc22686b38e746f	f	2027-01-02 18:23:01.62293+00
5	0005_profiles.sql	0ac834b3fc39d75bc98f8ea6eb8aac516c6519594ceafacb6c509347c470dfe1	f	2027-01-02 18:23:01.62293+00
6	0006_avatars.sql	675f3effcc2de3e6b46839e6593da172448d3976de5b36e7169e048a5fb2a600	f	2027-01-02 18:23:01.62293+00
7	0007_daily.sql	90ce296f836e85f70de459f455ced391af2b0eba11f1da05a21cc79f38dfac75	f	2027-01-02 18:23:01.62293+00
8	0008_history.sql	16e7fed569ed259405f9c60a52a89e563f829a2891325aba02e0e1e897fffc1e	f	2027-01-02 18:23:01.62293+00
9	0009_saves.sql	66c0e379c546720495298c830c7f25a4869de1304c0c97cf479b6e0fc9a01f5b	f	2027-01-02 18:23:01.62293+00
10	0010_reviews.sql	fa46af38004593ea2d6c0af9d9d984cf9b1b3e2368359bcdd63310faade5ca1a	f	2027-01-02 18:23:01.62293+00
11	0011_trusted_clock.sql	d571dadd55d385a2abc7dcae90d68a0ebc3e16144fc02728b13cb53a7d52722f	t	2027-01-02 18:23:01.62293+00
12	0012_accounts_and_reports.sql	e44df5c409b3cf6e2d17f97a5701175abb93acf2ae8b08dc1b93d5b5d69f2476	t	2027-01-02 18:23:01.62293+00
13	0013_streamed_exports.sql	7d4cfca55e85fed1a58ca4ee01dd3381ce26e86ed22159e55cfb37b7b664a72d	t	2027-01-02 18:23:01.62293+00
14	0014_names_and_outbox.sql	b09a6ea249b5a142bb96dd0aa1565c252cf533a716b826ca554b92170a5a080f	t	2027-01-02 18:23:01.62293+00
15	0015_arranged_tables.sql	ac5adf3462a29b89fa31ded96919f34dcbfedd2b71abc0cdab200ef92e953288	t	2027-01-02 18:23:01.62293+00
16	0016_mistakes.sql	a9c25266bc07032e8320311abe78e524e41abf8a85f5ec562160b5a7d04f0f43	t	2027-01-02 18:23:01.62293+00
17	0017_function_versions.sql	2efcf9475e344cb9962cdf1eb94dae391e4a482dabba758b879393b871995947	t	2027-01-02 18:23:01.62293+00
18	0018_seats.sql	77fdf99603e85d6cb19f401e15eecb5c1e235e902ad175310fda9780b7e05145	t	2027-01-02 18:23:01.62293+00
19	0019_staff.sql	42bf720ec007844907f335c9ef57bf9c6978d28348e017228c3a6ff4160c889c	t	2027-01-02 18:23:01.62293+00
20	0020_history.sql	7b5b1cd2802aadfce546835e43dd4a8b64e03c4f5ed40cea21d104272730647a	t	2027-01-02 18:23:01.62293+00
21	0021_seeks.sql	c0b080ad93cd96df5eea8833da80040b2929bc1495dfa4f92d5836d2726462a8	t	2027-01-02 18:23:01.62293+00
22	0022_clubs.sql	7a29f035a753c96e4ee8fbb25d40b77a5bcaefaf70eea8debd6647f19491a36f	t	2027-01-02 18:23:01.62293+00
23	0023_tournaments.sql	3821e074cd57fd137e0b0d7ddf3b502b018a8dfd4f48f4057dc65aa14bc0f108	t	2027-01-02 18:23:01.62293+00
24	0024_bot_accounts.sql	7e436b3df2460ecab471326e272a69bcf1d08acd8a0d3bd11871f516d97d3add	t	2027-01-02 18:23:01.62293+00
25	0025_duplicate.sql	859d5f3a390e37cc4ab844e4e1daa03f0ffd2848c85439b4605b979997143ec7	t	2027-01-02 18:23:01.62293+00
26	0026_identities.sql	be7fd481beedf12298ec8c743b052c2c27e1da06c36e27ef86b06abcdd225f9f	t	2027-01-02 18:23:01.62293+00
27	0027_duplicate_championships.sql	446ef177102445406422cfb78a20dc5d2ac34cc8517d9975fa6fa68fdd723e67	t	2027-01-02 18:23:01.62293+00
28	0028_push.sql	a6a80345038d0949ee72c04e5ff9aee2f1f225b68c637aeeedae15f214c54df8	t	2027-01-02 18:23:01.62293+00
29	0029_node_protocol.sql	8301e9c508cb948fee492a958231dc728dc9479d30dbc44f3d8e9a01fb922396	t	2027-01-02 18:23:01.62293+00
30	0030_route_indexes.sql	b31251cf79cbba175a53d949dbda5d7aa946dc41b2e2a24d5d578cb1a3cffa4b	t	2027-01-02 18:23:01.62293+00
31	0031_packed_championships.sql	dc4b33b039b9b75915eb95d1cd9af4c9d04cf17631a9567bd0f02e9ba4aa8eca	t	2027-01-02 18:23:01.62293+00
32	0032_activity_days.sql	7f5f533ee1271103b080491a0fa79db90c18dd8457ab52da9eff742915edd8b7	t	2027-01-02 18:23:01.62293+00
33	0033_ladder_order.sql	1b2049527ed23374d443eedefe2668a49e44b07144bb98f491b6667f4088716c	t	2027-01-02 18:23:01.62293+00
34	0034_covering_indexes.sql	741aff9ad003956d7b7c95fddeb33588b7a36b0e802dc9b7e4f1fd043385d080	t	2027-01-02 18:23:01.62293+00
\.


--
-- Data for Name: search_words; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.search_words (user_id, key, name_key) FROM stdin;
ae2487b1-2630-4d0a-ac1d-f970068c6fc6	\\x797374796a76	\\x636f6e7669646174797374796a76
ad8550c4-697b-4138-b048-b387487ff6b8	\\x646f7273	\\x6c616961646f7273
ad8550c4-697b-4138-b048-b387487ff6b8	\\x6f7273	\\x6c616961646f7273
157f0729-0864-49c1-af42-5181e99ce047	\\x63373639756e	\\x636f6e766964617463373639756e
fa766802-92cb-4cb2-a249-05bdd9be26e0	\\x613563326e73	\\x636f6e7669646174613563326e73
0ebc944c-45ec-4cc1-b1b3-cc9cc7a50c4a	\\x713664756670	\\x636f6e7669646174713664756670
67b9a055-ecda-4d2f-8779-81bf10fbaabb	\\x727579776533	\\x636f6e7669646174727579776533
a7add609-72ac-47df-bb84-822fdc56a8d8	\\x7133747a3632	\\x636f6e76696461747133747a3632
1aef7e8f-f5d2-4cfe-ae97-09d6f5762c94	\\x63756a387470	\\x636f6e766964617463756a387470
dfdcb522-388d-4209-96d8-c4854b15ab7c	\\x666365336575	\\x636f6e7669646174666365336575
777f7127-5947-43ab-9d66-282b1a4fe211	\\x36787a797779	\\x636f6e766964617436787a797779
3e2771c5-dabe-4dfb-ab78-84899168ba60	\\x33706a736338	\\x636f6e766964617433706a736338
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
220c2c24-9192-4241-8009-bc645dee476c	\N	86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	2027-01-02 18:23:10.764813+00	f	{ad8550c4-697b-4138-b048-b387487ff6b8,86a44ea9-0f48-4e77-8a5c-5a08a553d3e6,220c2c24-9192-4241-8009-bc645dee476c,942107fb-49fe-448d-9ab8-afa6d93baf97}	2027-01-02 18:23:10.70222+00	\N	\N	f
\.


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sessions (id, user_id, device_name, created_at, refreshed_at, root_hash, last_serial, serial_floor, ended_by_ban, bot_token_hash, issuer) FROM stdin;
953d6f10-c0d7-40de-8030-a080d9bf003f	ae2487b1-2630-4d0a-ac1d-f970068c6fc6	\N	2027-01-02 18:23:02.949676+00	2127-01-02 18:23:02.949676+00	\\xe24dbe75cafeab68ee9edf2a8b6e229a900ef29780f762f9c5ad5736f0c22bca	1798914182959792	0	f	\N	\N
c47866a7-69cf-4c71-a3d6-9267db6fcbdd	220c2c24-9192-4241-8009-bc645dee476c	\N	2027-01-02 18:23:03.009643+00	2127-01-02 18:23:03.009643+00	\\x4dde37dc1ba81e1fe1592b4bd769576fca1ea5f7d8c2f7ee0dbc5bb4874a8d42	1798914183061851	0	f	\N	\N
d44b027d-729b-4ef5-983a-aa1b646288d5	ad8550c4-697b-4138-b048-b387487ff6b8	\N	2027-01-02 18:23:03.11656+00	2127-01-02 18:23:03.11656+00	\\x49c0d994c9045ffe2251c66ae2900ee8b7d00d85947667a0231af30ccc408bc9	1798914183153067	0	f	\N	\N
b6056098-bb54-4e89-ad7a-60e48429bb7e	942107fb-49fe-448d-9ab8-afa6d93baf97	\N	2027-01-02 18:23:03.157424+00	2127-01-02 18:23:03.157424+00	\\xd6c272668d2cb6eba1e76d599a9f22606e1b1870513f95ba0ca87990f07e6d60	1798914183192830	0	f	\N	\N
80633183-40fc-4f07-a402-4fa83a9eecf1	86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	\N	2027-01-02 18:23:03.077296+00	2127-01-02 18:23:04.033365+00	\\x34dee711991975c449878a20f1b3011e31be11db854079cb522bc6ac32a6f866	1798914184037227	0	f	\N	\N
fa2bed93-749f-4bbb-aa28-00656e7054c6	157f0729-0864-49c1-af42-5181e99ce047	\N	2027-01-02 18:23:07.765086+00	2127-01-02 18:23:07.765086+00	\\x1371345f371fd29581bd11485801a41fbb58228c63c6401f3c8399d53259b44c	1798914187770797	0	f	\N	\N
ebbfd643-26dd-4211-978c-37dde0a9eb27	fa766802-92cb-4cb2-a249-05bdd9be26e0	\N	2027-01-02 18:23:07.831033+00	2127-01-02 18:23:07.831033+00	\\x9b058e1c3d2fd7491af67c3f99bbf136402dad5ebb69475ef1f51435da1bf266	1798914187843698	0	f	\N	\N
3e835846-0316-455a-8dad-8e33cf130478	0ebc944c-45ec-4cc1-b1b3-cc9cc7a50c4a	\N	2027-01-02 18:23:07.835891+00	2127-01-02 18:23:07.835891+00	\\x45f1a36ff9b50bd853af7a4518c780bd0fa3496bad9625324615fba87347282e	1798914187844198	0	f	\N	\N
21e8f100-8b82-4e0b-8521-d95ffeafac43	a7add609-72ac-47df-bb84-822fdc56a8d8	\N	2027-01-02 18:23:07.827972+00	2127-01-02 18:23:07.827972+00	\\x39a52ce838bbbc65e8da7cdc4df399f3bb67ef10bdcb25c6b95ad66d3549166b	1798914187848757	0	f	\N	\N
01f3fa39-ba11-4893-a871-92332bb9f057	67b9a055-ecda-4d2f-8779-81bf10fbaabb	\N	2027-01-02 18:23:07.829363+00	2127-01-02 18:23:07.829363+00	\\xe9175876b2fcffa6c46a3b6f567e75b11704b15e5818ec04c4680dd8cbc79c52	1798914187856003	0	f	\N	\N
ee85de69-407c-4700-b300-d00de3f98aa8	1aef7e8f-f5d2-4cfe-ae97-09d6f5762c94	\N	2027-01-02 18:23:07.854911+00	2127-01-02 18:23:07.854911+00	\\x7e465182b886eb5b62f6a53f395d7ac702cbdf1a73cf5fa2638f17733be3483a	1798914187872465	0	f	\N	\N
5645b53e-6095-4c32-a1ba-281209529719	777f7127-5947-43ab-9d66-282b1a4fe211	\N	2027-01-02 18:23:07.865484+00	2127-01-02 18:23:07.865484+00	\\xc82774efaf0b7000b11f38d775f807723a4710a1d02b5a28bf7e3ea15bcb3d68	1798914187877737	0	f	\N	\N
4435b8da-74c5-4558-9063-052973606294	dfdcb522-388d-4209-96d8-c4854b15ab7c	\N	2027-01-02 18:23:07.863155+00	2127-01-02 18:23:07.863155+00	\\x0f08828aeaeb4d38dfd544bf731ee39fddaf993d97d799cc44c8be47214c853d	1798914187902087	0	f	\N	\N
74408edd-dc19-4761-820e-36743afa9634	3e2771c5-dabe-4dfb-ab78-84899168ba60	\N	2027-01-02 18:23:07.959609+00	2127-01-02 18:23:07.959609+00	\\x4c22db4403ee4a697e91172bbd25808b83c3c2d5c377ff81aa626f82aad81340	1798914187967185	0	f	\N	\N
a24861a7-98c0-4b87-b669-7c07e2020705	3f264103-be64-4c68-aa35-9ad7139983e3	\N	2027-01-02 18:23:10.790943+00	2127-01-02 18:23:10.790943+00	\N	0	0	f	\\xff0958ceab71dc94376989fdd8de4b1a8ab42a7bc22205363a0b0008ba0f8c09	\N
96461d84-1c9a-46df-9c85-96375cca5586	ad8550c4-697b-4138-b048-b387487ff6b8	\N	2027-01-02 18:23:20.780794+00	2127-01-02 18:23:20.780794+00	\\xe67358c50f13cfb4d2792ed1c05028b284b2b66cacd291289db4ba75693bd475	1798914200845283	1798914200806682	f	\N	\N
\.


--
-- Data for Name: signing_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.signing_keys (generation, secret, signs_from) FROM stdin;
1	bhcBhKZtSTh_WJZt1GNxFsjIe4_0syl9MZcsRFKzSps	2027-01-02 18:23:02.585226+00
\.


--
-- Data for Name: spent_id_tokens; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.spent_id_tokens (hash, spent_at) FROM stdin;
\\x43750222f7729d0d9893037226c11c6a4ebd22a309fec95dcd758d43705e7656	2127-01-02 18:23:03.914894+00
\.


--
-- Data for Name: surplus_credits; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.surplus_credits (table_id, seat, kept_seat, ended_at) FROM stdin;
1c1163c5-caec-41ce-9515-3c3272e24bbd	0	0	2027-01-02 18:23:20.616+00
\.


--
-- Data for Name: table_exits; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.table_exits (table_id, user_id, removed_by) FROM stdin;
4b43df93-1046-4c89-9e67-8d6c8c782fcb	ae2487b1-2630-4d0a-ac1d-f970068c6fc6	\N
\.


--
-- Data for Name: table_seats; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.table_seats (table_id, seat, user_id, open, traits, rating_change, finished_at, invited, sigma_change, departure) FROM stdin;
86e3094e-4b9d-4c36-be02-4db0b7064b39	0	220c2c24-9192-4241-8009-bc645dee476c	f	1	\N	2027-01-02 18:23:04.743046+00	f	\N	\N
86e3094e-4b9d-4c36-be02-4db0b7064b39	1	86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	f	2	\N	2027-01-02 18:23:04.743046+00	f	\N	\N
86e3094e-4b9d-4c36-be02-4db0b7064b39	2	ad8550c4-697b-4138-b048-b387487ff6b8	f	1	\N	2027-01-02 18:23:04.743046+00	f	\N	\N
86e3094e-4b9d-4c36-be02-4db0b7064b39	3	942107fb-49fe-448d-9ab8-afa6d93baf97	f	2	\N	2027-01-02 18:23:04.743046+00	f	\N	\N
4760b725-df54-41e2-bf86-2455830c0313	0	220c2c24-9192-4241-8009-bc645dee476c	f	9	59	2027-01-02 18:23:11.851251+00	f	-0.151477308906751	\N
82f8ea5b-9354-4ec7-9c84-814e29a8e4d9	0	ad8550c4-697b-4138-b048-b387487ff6b8	f	1	\N	2027-01-02 18:23:06.115293+00	f	\N	\N
82f8ea5b-9354-4ec7-9c84-814e29a8e4d9	1	220c2c24-9192-4241-8009-bc645dee476c	f	2	\N	2027-01-02 18:23:06.115293+00	f	\N	\N
82f8ea5b-9354-4ec7-9c84-814e29a8e4d9	2	942107fb-49fe-448d-9ab8-afa6d93baf97	f	1	\N	2027-01-02 18:23:06.115293+00	f	\N	\N
82f8ea5b-9354-4ec7-9c84-814e29a8e4d9	3	86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	f	2	\N	2027-01-02 18:23:06.115293+00	f	\N	\N
4760b725-df54-41e2-bf86-2455830c0313	1	942107fb-49fe-448d-9ab8-afa6d93baf97	f	10	-37	2027-01-02 18:23:11.851251+00	f	-0.151477308906751	\N
4760b725-df54-41e2-bf86-2455830c0313	2	ad8550c4-697b-4138-b048-b387487ff6b8	f	9	59	2027-01-02 18:23:11.851251+00	f	-0.151477308906751	\N
4760b725-df54-41e2-bf86-2455830c0313	3	86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	f	10	-37	2027-01-02 18:23:11.851251+00	f	-0.151477308906751	\N
3f5ef321-41f2-43a6-96ed-33a885c3b4db	0	fa766802-92cb-4cb2-a249-05bdd9be26e0	f	1	\N	2027-01-02 18:23:08.491496+00	f	\N	\N
3f5ef321-41f2-43a6-96ed-33a885c3b4db	1	777f7127-5947-43ab-9d66-282b1a4fe211	f	2	\N	2027-01-02 18:23:08.491496+00	f	\N	\N
3f5ef321-41f2-43a6-96ed-33a885c3b4db	2	0ebc944c-45ec-4cc1-b1b3-cc9cc7a50c4a	f	1	\N	2027-01-02 18:23:08.491496+00	f	\N	\N
3f5ef321-41f2-43a6-96ed-33a885c3b4db	3	3e2771c5-dabe-4dfb-ab78-84899168ba60	f	2	\N	2027-01-02 18:23:08.491496+00	f	\N	\N
584d8928-8030-4d63-a517-e2dd80a8b912	0	1aef7e8f-f5d2-4cfe-ae97-09d6f5762c94	f	2	\N	2027-01-02 18:23:08.50482+00	f	\N	\N
584d8928-8030-4d63-a517-e2dd80a8b912	1	a7add609-72ac-47df-bb84-822fdc56a8d8	f	1	\N	2027-01-02 18:23:08.50482+00	f	\N	\N
584d8928-8030-4d63-a517-e2dd80a8b912	2	dfdcb522-388d-4209-96d8-c4854b15ab7c	f	2	\N	2027-01-02 18:23:08.50482+00	f	\N	\N
584d8928-8030-4d63-a517-e2dd80a8b912	3	67b9a055-ecda-4d2f-8779-81bf10fbaabb	f	1	\N	2027-01-02 18:23:08.50482+00	f	\N	\N
63bc568b-8df9-48ca-9bed-8bca0eeceec0	0	ad8550c4-697b-4138-b048-b387487ff6b8	f	6	\N	2027-01-02 18:23:20.97293+00	f	\N	\N
8efa6279-ebb4-4308-858e-11dbdc0f6ebd	0	220c2c24-9192-4241-8009-bc645dee476c	f	9	61	2027-01-02 18:23:10.192192+00	f	-0.155370728943343	\N
8efa6279-ebb4-4308-858e-11dbdc0f6ebd	1	ad8550c4-697b-4138-b048-b387487ff6b8	f	10	-37	2027-01-02 18:23:10.192192+00	f	-0.155370728943343	\N
8efa6279-ebb4-4308-858e-11dbdc0f6ebd	2	86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	f	9	61	2027-01-02 18:23:10.192192+00	f	-0.155370728943343	\N
8efa6279-ebb4-4308-858e-11dbdc0f6ebd	3	942107fb-49fe-448d-9ab8-afa6d93baf97	f	10	-37	2027-01-02 18:23:10.192192+00	f	-0.155370728943343	\N
63bc568b-8df9-48ca-9bed-8bca0eeceec0	1	ae2487b1-2630-4d0a-ac1d-f970068c6fc6	f	5	\N	2027-01-02 18:23:20.97293+00	f	\N	\N
63bc568b-8df9-48ca-9bed-8bca0eeceec0	2	\N	f	6	\N	2027-01-02 18:23:20.97293+00	f	\N	\N
63bc568b-8df9-48ca-9bed-8bca0eeceec0	3	\N	f	5	\N	2027-01-02 18:23:20.97293+00	f	\N	\N
87598c9b-2d25-42b2-9ebb-8bfec45e408d	0	3f264103-be64-4c68-aa35-9ad7139983e3	f	2	\N	2027-01-02 18:23:11.421904+00	f	\N	\N
87598c9b-2d25-42b2-9ebb-8bfec45e408d	1	\N	f	1	\N	2027-01-02 18:23:11.421904+00	f	\N	\N
87598c9b-2d25-42b2-9ebb-8bfec45e408d	2	\N	f	2	\N	2027-01-02 18:23:11.421904+00	f	\N	\N
87598c9b-2d25-42b2-9ebb-8bfec45e408d	3	\N	f	1	\N	2027-01-02 18:23:11.421904+00	f	\N	\N
4b43df93-1046-4c89-9e67-8d6c8c782fcb	0	220c2c24-9192-4241-8009-bc645dee476c	t	0	\N	\N	f	\N	\N
2dd1666f-6074-46af-80c8-594d8a1dad82	3	\N	f	9	\N	2027-01-02 18:23:17.92473+00	f	\N	left
28256343-6a97-4efc-856f-f486f5129748	0	220c2c24-9192-4241-8009-bc645dee476c	f	2	\N	2027-01-02 18:23:20.178923+00	f	\N	\N
28256343-6a97-4efc-856f-f486f5129748	1	\N	f	1	\N	2027-01-02 18:23:20.178923+00	f	\N	\N
28256343-6a97-4efc-856f-f486f5129748	2	\N	f	2	\N	2027-01-02 18:23:20.178923+00	f	\N	\N
28256343-6a97-4efc-856f-f486f5129748	3	\N	f	1	\N	2027-01-02 18:23:20.178923+00	f	\N	\N
8d809048-616c-41d6-987d-2e48d99c3316	0	86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	f	0	\N	2027-01-02 18:23:20.534487+00	f	\N	\N
8d809048-616c-41d6-987d-2e48d99c3316	1	\N	f	0	\N	2027-01-02 18:23:20.534487+00	f	\N	\N
8d809048-616c-41d6-987d-2e48d99c3316	2	\N	f	0	\N	2027-01-02 18:23:20.534487+00	f	\N	\N
8d809048-616c-41d6-987d-2e48d99c3316	3	\N	f	0	\N	2027-01-02 18:23:20.534487+00	f	\N	\N
1c1163c5-caec-41ce-9515-3c3272e24bbd	0	ad8550c4-697b-4138-b048-b387487ff6b8	f	22	\N	2027-01-02 18:23:20.605+00	f	\N	\N
1c1163c5-caec-41ce-9515-3c3272e24bbd	1	\N	f	0	\N	2027-01-02 18:23:20.605+00	f	\N	\N
1c1163c5-caec-41ce-9515-3c3272e24bbd	2	\N	f	0	\N	2027-01-02 18:23:20.605+00	f	\N	\N
1c1163c5-caec-41ce-9515-3c3272e24bbd	3	\N	f	0	\N	2027-01-02 18:23:20.605+00	f	\N	\N
4b43df93-1046-4c89-9e67-8d6c8c782fcb	1	86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	t	0	\N	\N	f	\N	\N
4b43df93-1046-4c89-9e67-8d6c8c782fcb	2	\N	t	0	\N	\N	f	\N	\N
4b43df93-1046-4c89-9e67-8d6c8c782fcb	3	\N	t	0	\N	\N	f	\N	\N
2dd1666f-6074-46af-80c8-594d8a1dad82	0	220c2c24-9192-4241-8009-bc645dee476c	f	10	0	2027-01-02 18:23:17.92473+00	f	\N	\N
2dd1666f-6074-46af-80c8-594d8a1dad82	1	ad8550c4-697b-4138-b048-b387487ff6b8	f	9	0	2027-01-02 18:23:17.92473+00	f	\N	\N
2dd1666f-6074-46af-80c8-594d8a1dad82	2	86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	f	10	0	2027-01-02 18:23:17.92473+00	f	\N	\N
\.


--
-- Data for Name: tables; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tables (id, code, visibility, quick, rules, bot_level, hints, chat, offline, awaited_seats, previous_id, created_at, owner, epoch, seq, phase, score, attended, rated, wake_at, winner, ended_at, starts_at, embargo_id, club_id, bot_edition) FROM stdin;
8efa6279-ebb4-4308-858e-11dbdc0f6ebd	JU27E2	public	f	{"target": 101, "variant": "lliure", "doubling": "2-4-8", "max_hands": null, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 30, "blind_partner": false}	club	f	between_hands	f	15	\N	2027-01-02 18:23:09.950746+00	frozen	1	59	finished	{320,0}	f	t	1970-01-01 00:00:00+00	0	2027-01-02 18:23:10.192192+00	2027-01-02 18:23:29.951+00	\N	\N	0
82f8ea5b-9354-4ec7-9c84-814e29a8e4d9	G3F2NE	public	f	{"target": 101, "variant": "lliure", "doubling": "2-4-8", "max_hands": 1, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 3600, "blind_partner": false}	beginner	f	between_hands	f	15	\N	2027-01-02 18:23:05.879169+00	frozen	1	58	finished	{13,0}	f	f	1970-01-01 00:00:00+00	0	2027-01-02 18:23:06.115293+00	2027-01-02 18:28:05.879+00	\N	\N	0
3f5ef321-41f2-43a6-96ed-33a885c3b4db	JV8H64	public	f	{"target": 65535, "variant": "lliure", "doubling": "2-4-8", "max_hands": 1, "fixed_hands": 1, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 3600, "blind_partner": false}	beginner	f	between_hands	f	15	\N	2027-01-02 18:23:08.134757+00	frozen	1	58	finished	{2,0}	f	f	1970-01-01 00:00:00+00	0	2027-01-02 18:23:08.491496+00	2027-01-02 18:28:08.135+00	3bc1313b-9791-437c-8582-a6784dc25e89	\N	0
584d8928-8030-4d63-a517-e2dd80a8b912	6K8B6W	public	f	{"target": 65535, "variant": "lliure", "doubling": "2-4-8", "max_hands": 1, "fixed_hands": 1, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 3600, "blind_partner": false}	beginner	f	between_hands	f	15	\N	2027-01-02 18:23:08.134757+00	frozen	1	58	finished	{0,20}	f	f	1970-01-01 00:00:00+00	1	2027-01-02 18:23:08.50482+00	2027-01-02 18:28:08.135+00	3bc1313b-9791-437c-8582-a6784dc25e89	\N	0
86e3094e-4b9d-4c36-be02-4db0b7064b39	UZZ8K4	private	f	{"target": 101, "variant": "lliure", "doubling": "2-4-8", "max_hands": 1, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 3600, "blind_partner": false}	club	f	between_hands	f	0	\N	2027-01-02 18:23:04.413763+00	frozen	1	58	finished	{4,0}	f	f	1970-01-01 00:00:00+00	0	2027-01-02 18:23:04.743046+00	\N	\N	c3d24af1-0069-49f1-a661-8729600d540d	0
87598c9b-2d25-42b2-9ebb-8bfec45e408d	GDYKGU	public	f	{"target": 101, "variant": "lliure", "doubling": "2-4-8", "max_hands": null, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 30, "blind_partner": false}	club	f	between_hands	f	1	\N	2027-01-02 18:23:10.799444+00	frozen	1	481	finished	{42,112}	f	f	1970-01-01 00:00:00+00	1	2027-01-02 18:23:11.421904+00	\N	\N	\N	0
28256343-6a97-4efc-856f-f486f5129748	QCXV98	private	f	{"target": 65535, "variant": "lliure", "doubling": "2-4-8", "max_hands": 4, "fixed_hands": 4, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 30, "blind_partner": false}	expert	f	always	f	0	\N	2027-01-02 18:23:19.12855+00	frozen	1	214	finished	{1,11}	f	f	1970-01-01 00:00:00+00	1	2027-01-02 18:23:20.178923+00	\N	713844f3-6033-4be1-9a17-82f72d2c1cb1	\N	2
2dd1666f-6074-46af-80c8-594d8a1dad82	KM9WSB	public	t	{"target": 101, "variant": "lliure", "doubling": "2-4-8", "max_hands": null, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 30, "blind_partner": false}	club	f	between_hands	f	15	\N	2027-01-02 18:23:17.616852+00	frozen	1	62	finished	{0,336}	f	t	1970-01-01 00:00:00+00	1	2027-01-02 18:23:17.92473+00	\N	\N	\N	0
4760b725-df54-41e2-bf86-2455830c0313	JBQV5W	public	t	{"target": 101, "variant": "lliure", "doubling": "2-4-8", "max_hands": null, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 30, "blind_partner": false}	club	f	between_hands	f	15	\N	2027-01-02 18:23:11.43302+00	frozen	1	114	finished	{128,0}	f	t	1970-01-01 00:00:00+00	0	2027-01-02 18:23:11.851251+00	\N	\N	\N	0
8d809048-616c-41d6-987d-2e48d99c3316	VK4MHM	private	f	{"target": 65535, "variant": "lliure", "doubling": "2-4-8", "max_hands": 1, "fixed_hands": 1, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 30, "blind_partner": false}	expert	f	always	f	0	\N	2027-01-02 18:23:20.201328+00	frozen	1	58	finished	{0,0}	f	f	1970-01-01 00:00:00+00	\N	2027-01-02 18:23:20.534487+00	\N	\N	\N	2
1c1163c5-caec-41ce-9515-3c3272e24bbd	XTRJAP	private	f	{"target": 31, "variant": "obligada", "doubling": "2-3-4", "max_hands": 300, "max_minutes": null, "sant_vicenc": "suits_only", "turn_seconds": 30, "blind_partner": true}	expert	t	always	t	0	\N	2027-01-02 18:23:20.605109+00	\N	0	1	finished	{2,39}	f	f	\N	1	2027-01-02 18:23:20.605+00	\N	\N	\N	0
4b43df93-1046-4c89-9e67-8d6c8c782fcb	KMVD9K	private	f	{"target": 301, "variant": "lliure", "doubling": "2-4-8", "max_hands": 2, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 3600, "blind_partner": false}	club	t	always	f	0	\N	2027-01-02 18:23:20.978969+00	frozen	2	68	playing	{23,0}	t	f	1970-01-01 00:00:00+00	\N	\N	\N	\N	\N	0
63bc568b-8df9-48ca-9bed-8bca0eeceec0	7QGAWR	private	f	{"target": 101, "variant": "obligada", "doubling": "2-4-8", "max_hands": 1, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 3600, "blind_partner": false}	club	t	always	f	0	\N	2027-01-02 18:23:20.854268+00	frozen	1	59	finished	{0,352}	f	f	1970-01-01 00:00:00+00	1	2027-01-02 18:23:20.97293+00	\N	\N	\N	0
\.


--
-- Data for Name: tournament_games; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tournament_games (table_id, tournament_id, match_id, number, state, score, defaulters, is_news, deals) FROM stdin;
82f8ea5b-9354-4ec7-9c84-814e29a8e4d9	36afb579-2e4f-402c-b28b-3eec5718a4a9	dd2a00f3-4432-476e-93f1-23f3acf65c9b	1	ended	{13,0}	0	f	\N
3f5ef321-41f2-43a6-96ed-33a885c3b4db	e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	05e793b3-96f7-41ee-8ebe-e24720ac0051	1	ended	{2,0}	0	f	{"kept": [0, 0], "hands": [{"lead": "9b", "trump": "bastos", "points": [38, 34], "scored": [2, 0], "declarer": 0, "multiplier": 1}]}
584d8928-8030-4d63-a517-e2dd80a8b912	e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	4c4ee5b4-7764-4f0e-8995-934d6597cc70	1	ended	{0,20}	0	f	{"kept": [0, 0], "hands": [{"lead": "3c", "trump": "oros", "points": [16, 56], "scored": [0, 20], "declarer": 0, "multiplier": 1}]}
\.


--
-- Data for Name: tournament_log; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tournament_log (tournament_id, version, actor_id, subject_id, action, details, created_at) FROM stdin;
36afb579-2e4f-402c-b28b-3eec5718a4a9	1	220c2c24-9192-4241-8009-bc645dee476c	\N	created	{}	2027-01-02 18:23:05.721952+00
36afb579-2e4f-402c-b28b-3eec5718a4a9	2	220c2c24-9192-4241-8009-bc645dee476c	\N	pair_entered	{"pairs": [1]}	2027-01-02 18:23:05.779092+00
36afb579-2e4f-402c-b28b-3eec5718a4a9	3	86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	\N	pair_accepted	{"pairs": [1]}	2027-01-02 18:23:05.829529+00
36afb579-2e4f-402c-b28b-3eec5718a4a9	4	ad8550c4-697b-4138-b048-b387487ff6b8	\N	pair_entered	{"pairs": [2]}	2027-01-02 18:23:05.845117+00
36afb579-2e4f-402c-b28b-3eec5718a4a9	5	942107fb-49fe-448d-9ab8-afa6d93baf97	\N	pair_accepted	{"pairs": [2]}	2027-01-02 18:23:05.868441+00
36afb579-2e4f-402c-b28b-3eec5718a4a9	6	220c2c24-9192-4241-8009-bc645dee476c	\N	round_paired	{"count": 1, "round": 1}	2027-01-02 18:23:05.879169+00
36afb579-2e4f-402c-b28b-3eec5718a4a9	7	\N	\N	tables_made	{"count": 1}	2027-01-02 18:23:05.879169+00
36afb579-2e4f-402c-b28b-3eec5718a4a9	8	\N	\N	result_entered	{"after": {"score": [13, 0]}, "pairs": [2, 1], "round": 1, "before": null, "table_number": 1}	2027-01-02 18:23:07.69356+00
36afb579-2e4f-402c-b28b-3eec5718a4a9	9	220c2c24-9192-4241-8009-bc645dee476c	\N	penalty_added	{"after": {"points": 36, "reason": "Renúncia", "half_wins": 0, "match_points": 0}, "pairs": [2]}	2027-01-02 18:23:07.749996+00
e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	1	157f0729-0864-49c1-af42-5181e99ce047	\N	created	{}	2027-01-02 18:23:07.779899+00
e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	2	a7add609-72ac-47df-bb84-822fdc56a8d8	\N	pair_entered	{"pairs": [1]}	2027-01-02 18:23:08.008442+00
e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	3	67b9a055-ecda-4d2f-8779-81bf10fbaabb	\N	pair_accepted	{"pairs": [1]}	2027-01-02 18:23:08.035989+00
e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	4	fa766802-92cb-4cb2-a249-05bdd9be26e0	\N	pair_entered	{"pairs": [2]}	2027-01-02 18:23:08.049991+00
e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	5	0ebc944c-45ec-4cc1-b1b3-cc9cc7a50c4a	\N	pair_accepted	{"pairs": [2]}	2027-01-02 18:23:08.061649+00
e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	6	1aef7e8f-f5d2-4cfe-ae97-09d6f5762c94	\N	pair_entered	{"pairs": [3]}	2027-01-02 18:23:08.07133+00
e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	7	dfdcb522-388d-4209-96d8-c4854b15ab7c	\N	pair_accepted	{"pairs": [3]}	2027-01-02 18:23:08.081693+00
e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	8	777f7127-5947-43ab-9d66-282b1a4fe211	\N	pair_entered	{"pairs": [4]}	2027-01-02 18:23:08.089949+00
e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	9	3e2771c5-dabe-4dfb-ab78-84899168ba60	\N	pair_accepted	{"pairs": [4]}	2027-01-02 18:23:08.115748+00
e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	10	157f0729-0864-49c1-af42-5181e99ce047	\N	round_paired	{"count": 2, "round": 1}	2027-01-02 18:23:08.134757+00
e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	11	\N	\N	tables_made	{"count": 2}	2027-01-02 18:23:08.134757+00
e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	12	\N	\N	result_entered	{"after": {"score": [2, 0]}, "pairs": [2, 4], "round": 1, "before": null, "table_number": 1}	2027-01-02 18:23:09.697212+00
e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	13	\N	\N	result_entered	{"after": {"score": [0, 20]}, "pairs": [3, 1], "round": 1, "before": null, "table_number": 2}	2027-01-02 18:23:09.697212+00
e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	14	\N	\N	round_scored	{"round": 1}	2027-01-02 18:23:09.697212+00
\.


--
-- Data for Name: tournament_matches; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tournament_matches (id, tournament_id, round, table_number, first_pair, second_pair, slot, outcome, score, games, starts_at, secret, reported, revision, matchpoints) FROM stdin;
dd2a00f3-4432-476e-93f1-23f3acf65c9b	36afb579-2e4f-402c-b28b-3eec5718a4a9	1	1	2	1	0	played	{13,0}	{0,0}	\N	718ca1af-d010-43ab-8450-27d77cbc98bf	\N	1	{0,0,0,0}
05e793b3-96f7-41ee-8ebe-e24720ac0051	e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	1	1	2	4	0	played	{2,0}	{0,0}	\N	8a054acf-18a1-451c-b8b6-e134bdb52a0b	\N	1	{2,2,0,2}
4c4ee5b4-7764-4f0e-8995-934d6597cc70	e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	1	2	3	1	0	played	{0,20}	{0,0}	\N	740e2652-caa2-4338-9833-446d4428671b	\N	1	{0,2,2,2}
\.


--
-- Data for Name: tournament_organisers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tournament_organisers (tournament_id, user_id, since_version) FROM stdin;
36afb579-2e4f-402c-b28b-3eec5718a4a9	220c2c24-9192-4241-8009-bc645dee476c	0
e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	157f0729-0864-49c1-af42-5181e99ce047	0
\.


--
-- Data for Name: tournament_pairs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tournament_pairs (id, tournament_id, number, name, entered_version, seed, group_number, joins_at, leaves_at, sits_out, revision) FROM stdin;
7e55305e-6308-4e98-97d3-3118938337e1	36afb579-2e4f-402c-b28b-3eec5718a4a9	1	\N	2	0	0	0	0	0	1
d6925659-b9e4-442f-b4c7-3db638986a56	36afb579-2e4f-402c-b28b-3eec5718a4a9	2	\N	4	0	0	0	0	0	1
3d45de36-182b-4a67-be3c-e0533a0ee2a7	e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	1	\N	2	0	0	0	0	0	1
12b1a732-210c-4d91-a74e-f1db2a9bed4d	e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	2	\N	4	0	0	0	0	0	1
d209151c-ac46-4f36-80ef-2551dad9514a	e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	3	\N	6	0	0	0	0	0	1
f88644ff-4d99-4728-ab78-0e56b5a1bfa8	e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	4	\N	8	0	0	0	0	0	1
\.


--
-- Data for Name: tournament_penalties; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tournament_penalties (id, tournament_id, pair, points, half_wins, match_points, reason, created_at) FROM stdin;
e98f9c96-44e4-4050-a14f-a78e1d44bc9c	36afb579-2e4f-402c-b28b-3eec5718a4a9	2	36	0	0	Renúncia	2027-01-02 18:23:07.749996+00
\.


--
-- Data for Name: tournament_players; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tournament_players (pair_id, place, tournament_id, name, user_id, accepted) FROM stdin;
7e55305e-6308-4e98-97d3-3118938337e1	1	36afb579-2e4f-402c-b28b-3eec5718a4a9	\N	220c2c24-9192-4241-8009-bc645dee476c	t
7e55305e-6308-4e98-97d3-3118938337e1	2	36afb579-2e4f-402c-b28b-3eec5718a4a9	\N	86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	t
d6925659-b9e4-442f-b4c7-3db638986a56	1	36afb579-2e4f-402c-b28b-3eec5718a4a9	\N	ad8550c4-697b-4138-b048-b387487ff6b8	t
d6925659-b9e4-442f-b4c7-3db638986a56	2	36afb579-2e4f-402c-b28b-3eec5718a4a9	\N	942107fb-49fe-448d-9ab8-afa6d93baf97	t
3d45de36-182b-4a67-be3c-e0533a0ee2a7	1	e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	\N	a7add609-72ac-47df-bb84-822fdc56a8d8	t
3d45de36-182b-4a67-be3c-e0533a0ee2a7	2	e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	\N	67b9a055-ecda-4d2f-8779-81bf10fbaabb	t
12b1a732-210c-4d91-a74e-f1db2a9bed4d	1	e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	\N	fa766802-92cb-4cb2-a249-05bdd9be26e0	t
12b1a732-210c-4d91-a74e-f1db2a9bed4d	2	e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	\N	0ebc944c-45ec-4cc1-b1b3-cc9cc7a50c4a	t
d209151c-ac46-4f36-80ef-2551dad9514a	1	e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	\N	1aef7e8f-f5d2-4cfe-ae97-09d6f5762c94	t
d209151c-ac46-4f36-80ef-2551dad9514a	2	e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	\N	dfdcb522-388d-4209-96d8-c4854b15ab7c	t
f88644ff-4d99-4728-ab78-0e56b5a1bfa8	1	e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	\N	777f7127-5947-43ab-9d66-282b1a4fe211	t
f88644ff-4d99-4728-ab78-0e56b5a1bfa8	2	e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	\N	3e2771c5-dabe-4dfb-ab78-84899168ba60	t
\.


--
-- Data for Name: tournaments; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tournaments (id, club_id, settings, seed, created_at, changed_at, version, revision, paired_version, clock_ends_at, clock_seconds, status, progress, rounds_paired, next_round_at, next_table_at) FROM stdin;
36afb579-2e4f-402c-b28b-3eec5718a4a9	c3d24af1-0069-49f1-a661-8729600d540d	{"legs": 1, "name": "Festa major", "rules": {"target": 101, "variant": "lliure", "doubling": "2-4-8", "max_hands": 1, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 3600, "blind_partner": false}, "venue": "online", "format": "swiss", "listed": true, "automatic": false, "bye_score": [101, 0], "max_pairs": 2048, "score_cap": 0, "open_entry": true, "qualifiers": 2, "tie_breaks": ["wins", "point_difference", "points_scored"], "win_points": 2, "description": "", "draw_points": 1, "min_players": 2, "late_entries": true, "wait_seconds": 300, "break_seconds": 60, "forfeit_score": [101, 0], "byes_are_rests": false, "void_withdrawn": false, "games_per_match": 1}	8198462098070196820	2027-01-02 18:23:05.721952+00	2027-01-02 18:23:07.749996+00	9	0	7	\N	\N	finished	{"groups": 0, "rounds": 1, "pair_count": 2, "open_matches": 0}	1	\N	\N
e7767cf6-22a9-4803-b9dd-fb9d3b21c3c5	\N	{"legs": 1, "name": "Festa major", "rules": {"target": 65535, "variant": "lliure", "doubling": "2-4-8", "max_hands": 1, "fixed_hands": 1, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 3600, "blind_partner": false}, "venue": "online", "format": "duplicate", "listed": true, "rounds": 1, "automatic": false, "bye_score": [101, 0], "max_pairs": 2048, "score_cap": 0, "open_entry": true, "qualifiers": 2, "tie_breaks": ["wins"], "win_points": 2, "description": "", "draw_points": 1, "min_players": 2, "late_entries": true, "wait_seconds": 300, "break_seconds": 60, "forfeit_score": [101, 0], "byes_are_rests": false, "void_withdrawn": false, "games_per_match": 1}	4703806113921118176	2027-01-02 18:23:07.779899+00	2027-01-02 18:23:09.697212+00	14	0	11	\N	\N	finished	{"groups": 0, "rounds": 1, "pair_count": 4, "open_matches": 0}	1	\N	\N
\.


--
-- Data for Name: trusted_clock; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.trusted_clock (only_row, reading, claimed, doubted_for) FROM stdin;
t	2027-01-02 18:23:18.726532+00	\N	00:00:00
\.


--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.users (id, username, username_key, username_skeleton, password_hash, email, language, bio, role, created_at, renamed_at, replaced_username_key, kind, owner_id) FROM stdin;
ae2487b1-2630-4d0a-ac1d-f970068c6fc6	Convidat-YSTYJV	convidat-ystyjv	convidat-ystyjv	\N	\N	ca		player	2027-01-02 18:23:02.949676+00	\N	\N	guest	\N
86a44ea9-0f48-4e77-8a5c-5a08a553d3e6	Pau	pau	pau	$argon2id$v=19$m=19456,t=2,p=1$tdd6S2TbqN6zXsCaW+SGlw$GUnkspC0nN/Zb01Dn9iNLA2d02OlyPMTbNg5n+M1fJI	\N	ca		player	2027-01-02 18:23:03.077296+00	\N	\N	registered	\N
ad8550c4-697b-4138-b048-b387487ff6b8	Laia d'Òrs	laia d'òrs	laia d'òrs	$argon2id$v=19$m=19456,t=2,p=1$A2W+pScTwxLOfF4e/viKIg$EgFKORUsILAHCgukpy+4UIr0XiKz9viEneBL2zVMgGM	\N	ca		player	2027-01-02 18:23:03.11656+00	\N	\N	registered	\N
942107fb-49fe-448d-9ab8-afa6d93baf97	Jordi	jordi	jordi	$argon2id$v=19$m=19456,t=2,p=1$uB0aVNPaonCr98Rw4kAlhA$VsQhOuzTCmAfDoBnscaD4alrSgVvr/JSMrU8Gf150oY	\N	ca		player	2027-01-02 18:23:03.157424+00	\N	\N	registered	\N
220c2c24-9192-4241-8009-bc645dee476c	Núria	núria	núria	$argon2id$v=19$m=19456,t=2,p=1$Cyy3ZdQ6H2ifl48SvV/+0A$+rKlwcdeYKhSoO8lzgxY05PFJn2BTxUD/RoVjqzrTa8	nuria@club.example	ca	De Vic 🃏	admin	2027-01-02 18:23:03.009643+00	\N	\N	registered	\N
157f0729-0864-49c1-af42-5181e99ce047	Convidat-C769UN	convidat-c769un	convidat-c769un	\N	\N	ca		player	2027-01-02 18:23:07.765086+00	\N	\N	guest	\N
a7add609-72ac-47df-bb84-822fdc56a8d8	Convidat-Q3TZ62	convidat-q3tz62	convidat-q3tz62	\N	\N	ca		player	2027-01-02 18:23:07.827972+00	\N	\N	guest	\N
fa766802-92cb-4cb2-a249-05bdd9be26e0	Convidat-A5C2NS	convidat-a5c2ns	convidat-a5c2ns	\N	\N	ca		player	2027-01-02 18:23:07.831033+00	\N	\N	guest	\N
0ebc944c-45ec-4cc1-b1b3-cc9cc7a50c4a	Convidat-Q6DUFP	convidat-q6dufp	convidat-q6dufp	\N	\N	ca		player	2027-01-02 18:23:07.835891+00	\N	\N	guest	\N
67b9a055-ecda-4d2f-8779-81bf10fbaabb	Convidat-RUYWE3	convidat-ruywe3	convidat-ruywe3	\N	\N	ca		player	2027-01-02 18:23:07.829363+00	\N	\N	guest	\N
1aef7e8f-f5d2-4cfe-ae97-09d6f5762c94	Convidat-CUJ8TP	convidat-cuj8tp	convidat-cuj8tp	\N	\N	ca		player	2027-01-02 18:23:07.854911+00	\N	\N	guest	\N
dfdcb522-388d-4209-96d8-c4854b15ab7c	Convidat-FCE3EU	convidat-fce3eu	convidat-fce3eu	\N	\N	ca		player	2027-01-02 18:23:07.863155+00	\N	\N	guest	\N
777f7127-5947-43ab-9d66-282b1a4fe211	Convidat-6XZYWY	convidat-6xzywy	convidat-6xzywy	\N	\N	ca		player	2027-01-02 18:23:07.865484+00	\N	\N	guest	\N
3e2771c5-dabe-4dfb-ab78-84899168ba60	Convidat-3PJSC8	convidat-3pjsc8	convidat-3pjsc8	\N	\N	ca		player	2027-01-02 18:23:07.959609+00	\N	\N	guest	\N
3f264103-be64-4c68-aa35-9ad7139983e3	Manillaire	manillaire	manillaire		\N	ca		player	2027-01-02 18:23:10.778879+00	\N	\N	bot	86a44ea9-0f48-4e77-8a5c-5a08a553d3e6
\.


--
-- Data for Name: walkouts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.walkouts (user_id, table_id, rating_change, sigma_change, ended_at, traits, change_is_guessed) FROM stdin;
942107fb-49fe-448d-9ab8-afa6d93baf97	2dd1666f-6074-46af-80c8-594d8a1dad82	0	\N	2027-01-02 18:23:17.92473+00	10	f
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
-- Name: club_people_members; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX club_people_members ON public.club_people USING btree (club_id, user_id) WHERE (status = ANY (ARRAY['organiser'::text, 'member'::text]));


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

CREATE INDEX clubs_by_size ON public.clubs USING btree (members, id) INCLUDE (name_key);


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
-- Name: duplicate_standings_by_day; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX duplicate_standings_by_day ON public.duplicate_standings USING btree (first_day, user_id) INCLUDE (reached_at, score, days, period);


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
-- Name: messages_outside_clubs_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_outside_clubs_by_age ON public.messages USING btree (created_at, id) WHERE ((recipient_id IS NULL) AND (club_id IS NULL));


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
-- Name: tournament_matches_by_round; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournament_matches_by_round ON public.tournament_matches USING btree (tournament_id, round);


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


