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
    PERFORM FROM users WHERE id = guest AND password_hash IS NULL FOR UPDATE;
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
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    renamed_at timestamp with time zone,
    replaced_username_key text COLLATE pg_catalog."C",
    CONSTRAINT users_role_check CHECK ((role = ANY (ARRAY['player'::text, 'moderator'::text, 'admin'::text])))
);


--
-- Name: account_json(public.users); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.account_json(u public.users) RETURNS json
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN json_build_object(
        'id', u.id, 'username', u.username, 'guest', u.password_hash IS NULL, 'role', u.role,
        'created_at', rfc3339(u.created_at), 'language', u.language, 'bio', u.bio,
        'settings', coalesce((SELECT settings FROM client_settings WHERE user_id = u.id), '{}'),
        'email', u.email,
        'pending_email', (SELECT max(email) FROM account_codes
                          WHERE user_id = u.id AND purpose = 'verify_email' AND expires_at > now()
                            AND email IS DISTINCT FROM u.email),
        'has_recovery_code', EXISTS (SELECT FROM account_codes
                                     WHERE user_id = u.id AND purpose = 'recovery'),
        'consents', json_build_object('terms_version', consent_in_force(u.id, 'terms_version'),
                                      'minimum_age', consent_in_force(u.id, 'minimum_age'),
                                      'ads', consent_in_force(u.id, 'ads')));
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
-- Name: advance_chat(uuid, uuid, uuid, bigint, timestamp with time zone); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.advance_chat(person uuid, at_table uuid, other uuid, amount bigint, moment timestamp with time zone) RETURNS bigint
    LANGUAGE sql
    AS $$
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
-- Name: blocked_between(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.blocked_between(one uuid, other uuid) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT EXISTS (SELECT FROM blocks WHERE (user_id, blocked_id) IN ((one, other), (other, one)))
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
-- Name: messages; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.messages (
    id uuid NOT NULL,
    sender_id uuid NOT NULL,
    table_id uuid,
    recipient_id uuid,
    text text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    chat_id uuid NOT NULL,
    seq bigint NOT NULL,
    CONSTRAINT messages_check CHECK (((table_id IS NULL) OR (recipient_id IS NULL)))
);


--
-- Name: can_read_message(public.messages, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.can_read_message(m public.messages, person uuid) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT CASE WHEN m.recipient_id IS NOT NULL THEN person IN (m.sender_id, m.recipient_id)
                WHEN m.table_id IS NULL THEN true
                ELSE seat_of(m.table_id, person) IS NOT NULL
                     OR EXISTS (SELECT FROM tables WHERE id = m.table_id AND visibility = 'public')
                     OR EXISTS (SELECT FROM read_marks
                                WHERE user_id = person AND chat_id = m.chat_id AND seq >= m.seq)
           END
$$;


--
-- Name: chat_id_of(uuid, uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.chat_id_of(person uuid, at_table uuid, other uuid) RETURNS uuid
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT left(encode(sha256(CASE
        WHEN other IS NULL THEN coalesce(uuid_send(at_table), '')
        ELSE uuid_send(least(person, other)) || uuid_send(greatest(person, other))
    END), 'hex'), 32)::uuid
$$;


--
-- Name: chat_kind(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.chat_kind(at_table uuid, other uuid) RETURNS text
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT CASE WHEN other IS NOT NULL THEN 'private' WHEN at_table IS NOT NULL THEN 'table'
                ELSE 'general' END
$$;


--
-- Name: claim_table(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.claim_table(wanted uuid, my_run uuid) RETURNS TABLE(new_epoch bigint, holder uuid)
    LANGUAGE plpgsql
    AS $$
DECLARE
    my_name text := (SELECT name FROM nodes WHERE run = my_run);
BEGIN
    LOOP
        SELECT n.run INTO holder
        FROM tables t LEFT JOIN nodes n ON n.name = t.owner AND n.run <> my_run WHERE t.id = wanted;
        IF NOT FOUND THEN
            RETURN;
        END IF;
        EXIT WHEN holder IS NOT NULL OR my_name IS NULL;
        PERFORM FROM tables WHERE id = wanted FOR NO KEY UPDATE;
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
-- Name: consent_in_force(uuid, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.consent_in_force(person uuid, of_kind text) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
    RETURN (SELECT value FROM consents WHERE user_id = person AND kind = of_kind
            ORDER BY created_at DESC, id DESC LIMIT 1);
END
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
-- Name: contacts_of(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.contacts_of(person uuid) RETURNS SETOF uuid
    LANGUAGE sql STABLE
    AS $$
    SELECT other_id FROM friend_links WHERE user_id = person
    UNION SELECT recipient_id FROM invitations WHERE sender_id = person
    UNION SELECT other_id FROM conversations
          WHERE user_id = person AND other_id NOT IN (SELECT blocked_with(person))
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
                 WHERE NOT is_banned(id));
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
    PERFORM daily_settle(NEW.user_id);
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
    PERFORM daily_settle(NEW.id);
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
    RETURN EXISTS (SELECT FROM users WHERE id = person AND password_hash IS NOT NULL)
           AND NOT is_banned(person);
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
    SELECT daily_settle(id) FROM unnest(ARRAY(
        SELECT id FROM users
        WHERE id IN (SELECT user_id FROM sanctions JOIN daily_streaks USING (user_id)
                     WHERE kind = 'ban' AND ends_at <= now() AND NOT ranked
                       AND daily_may_rank(sanctions.user_id))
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
-- Name: sessions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sessions (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    user_id uuid NOT NULL,
    device_name text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    refreshed_at timestamp with time zone DEFAULT now() NOT NULL
);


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
-- Name: end_of_ban(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.end_of_ban(person uuid) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    AS $$
    SELECT max(coalesce(ends_at, 'infinity')) FROM active_sanctions
    WHERE user_id = person AND kind = 'ban'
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
    steady_since timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: evict_node(public.nodes); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.evict_node(n public.nodes) RETURNS void
    LANGUAGE sql
    AS $$
    DELETE FROM nodes WHERE run = n.run;
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = session_user AND pid <> pg_backend_pid()
      AND starts_with(application_name, left(n.run::text, 8) || ' ');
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
        'idempotency_keys', (SELECT coalesce(json_agg(json_build_object(
                                 'key', key, 'created_at', rfc3339(created_at))
                                 ORDER BY created_at), '[]')
                             FROM idempotency_keys WHERE user_id = person))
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
    SELECT json_build_object('media_type', 'image/webp',
                             'base64', replace(encode(webp, 'base64'), E'\n', ''),
                             'updated_at', rfc3339(updated_at))
    FROM avatars WHERE user_id = person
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
-- Name: export_games(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_games(person uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object(
        'finished', (SELECT coalesce(json_agg(game_summary_json(table_id, person)
                                              ORDER BY finished_at, table_id), '[]')
                     FROM table_seats WHERE user_id = person AND finished_at IS NOT NULL),
        'unfinished', (SELECT coalesce(json_agg(table_summary_json(t, person) ORDER BY t.created_at),
                                       '[]')
                       FROM table_seats s JOIN tables t ON t.id = s.table_id
                       WHERE s.user_id = person AND s.finished_at IS NULL),
        'walked_out', (SELECT coalesce(json_agg(table_id ORDER BY table_id), '[]')
                       FROM walkouts WHERE user_id = person),
        'progress', progress_json(person, NULL, NULL))
$$;


--
-- Name: export_moderation(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_moderation(person uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object(
        'sanctions', (SELECT coalesce(json_agg(sanction_json(s) ORDER BY created_at), '[]')
                      FROM sanctions s WHERE user_id = person),
        'reports_made', (SELECT coalesce(json_agg(report_json(r) ORDER BY created_at), '[]')
                         FROM reports r WHERE reporter_id = person),
        -- Without their authors or comments, which are other people's.
        'reports_received', (SELECT coalesce(json_agg(json_build_object(
                                 'kind', kind, 'reason', reason,
                                 -- Which message it was would tell who reported it.
                                 'evidence', CASE WHEN kind <> 'message' THEN evidence END,
                                 'status', status, 'created_at', rfc3339(created_at))
                                 ORDER BY created_at), '[]')
                             FROM reports WHERE user_id = person),
        'staff_actions', (SELECT coalesce(json_agg(json_build_object(
                              'action', action, 'created_at', rfc3339(created_at))
                              ORDER BY created_at), '[]')
                          FROM audit_log WHERE actor_id = person),
        'staff_actions_received', (SELECT coalesce(json_agg(json_build_object(
                                       'action', action, 'created_at', rfc3339(created_at))
                                       ORDER BY created_at), '[]')
                                   FROM audit_log WHERE input->>'id' = person::text),
        'replaced_name', (SELECT replaced_username_key FROM users WHERE id = person))
$$;


--
-- Name: export_offline_uploads(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_offline_uploads(person uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT coalesce(json_agg(json_build_object('game', game_id, 'sha256', encode(fingerprint, 'hex'))
                             ORDER BY game_id), '[]')
    FROM offline_uploads WHERE user_id = person
$$;


--
-- Name: export_saves(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_saves(person uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT coalesce(json_agg(save_json(s) ORDER BY created_at, id), '[]')
    FROM saves s WHERE user_id = person
$$;


--
-- Name: export_social(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.export_social(person uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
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


--
-- Name: account_parts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.account_parts (
    name text NOT NULL,
    export text,
    merge text
);


--
-- Name: exported_part(public.account_parts, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.exported_part(part public.account_parts, person uuid) RETURNS json
    LANGUAGE plpgsql STABLE
    AS $_$
DECLARE
    exported json;
BEGIN
    EXECUTE format('SELECT %I($1)', part.export) INTO exported USING person;
    RETURN coalesce(exported, 'null');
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
    UPDATE audit_log SET input = input - '{id, reason, note}'::text[]
    WHERE input->>'id' = OLD.id::text;
    RETURN NULL;
END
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
BEGIN
    RETURN (
        SELECT json_build_object(
            'id', t.id, 'you', mine.seat, 'score', t.score, 'winner', t.winner, 'rules', t.rules,
            'players', (SELECT json_agg(user_json(u) ORDER BY s.seat)
                        FROM table_seats s LEFT JOIN users u ON u.id = s.user_id
                        WHERE s.table_id = game),
            'rated', t.rated, 'offline', t.offline, 'rating_change', mine.rating_change,
            'finished_at', rfc3339(t.ended_at))
        -- Not `=`, which would invite a search through all of the person's seats.
        FROM tables t JOIN table_seats mine ON mine.table_id = t.id
        WHERE t.id = game AND mine.user_id IS NOT DISTINCT FROM person);
END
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
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object(
        'id', i.id, 'sender', user_json(s), 'recipient', user_json(r),
        'table', table_summary_json(t, i.recipient_id), 'created_at', rfc3339(i.created_at))
    FROM tables t, users s, users r
    WHERE t.id = i.table_id AND s.id = i.sender_id AND r.id = i.recipient_id
$$;


--
-- Name: invitation_stands(public.invitations); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.invitation_stands(i public.invitations) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT EXISTS (SELECT FROM table_seats
                   WHERE table_id = i.table_id AND user_id = i.sender_id AND open)
           AND seat_of(i.table_id, i.recipient_id) IS NULL
$$;


--
-- Name: invite(uuid, uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.invite(person uuid, other uuid, at_table uuid) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: is_banned(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.is_banned(person uuid) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT EXISTS (SELECT FROM active_sanctions WHERE user_id = person AND kind = 'ban')
$$;


--
-- Name: join_nodes(text, uuid, boolean); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.join_nodes(my_name text, my_run uuid, is_clustered boolean) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(hashtext('botifarra nodes'));
    PERFORM evict_node(node) FROM rival_nodes(my_name, my_run, is_clustered) WHERE NOT alive;
    IF EXISTS (SELECT FROM rival_nodes(my_name, my_run, is_clustered)) THEN
        RETURN false;
    END IF;
    INSERT INTO nodes (name, run, clustered) VALUES (my_name, my_run, is_clustered)
    ON CONFLICT (run) DO UPDATE SET renewed_at = now(), backend = pg_backend_pid();
    RETURN true;
END
$$;


--
-- Name: keep_rating_counts(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.keep_rating_counts() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF TG_OP <> 'INSERT' AND OLD.banned_until IS NULL THEN
        UPDATE rating_counts SET players = players - 1 WHERE rating = OLD.rating;
    END IF;
    IF TG_OP <> 'DELETE' AND NEW.banned_until IS NULL THEN
        INSERT INTO rating_counts VALUES (NEW.rating, 1)
        ON CONFLICT (rating) DO UPDATE SET players = rating_counts.players + 1;
    END IF;
    RETURN NULL;
END
$$;


--
-- Name: lease_has_run_out(public.nodes); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.lease_has_run_out(n public.nodes) RETURNS boolean
    LANGUAGE sql STABLE
    AS $$
    SELECT n.renewed_at < now() - interval '5 seconds'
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
-- Name: lock_tables_of(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.lock_tables_of(person uuid) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT FROM users WHERE id = person FOR NO KEY UPDATE;
    SELECT FROM tables WHERE id IN (SELECT table_id FROM table_seats WHERE user_id = person AND open)
    ORDER BY id FOR NO KEY UPDATE;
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
-- Name: merge_consents(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.merge_consents(guest uuid, account uuid) RETURNS void
    LANGUAGE sql
    AS $$
    UPDATE consents SET user_id = account WHERE user_id = guest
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
    last_message_at timestamp with time zone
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


--
-- Name: merge_games(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.merge_games(guest uuid, account uuid) RETURNS void
    LANGUAGE sql
    AS $$
    -- Waits for a game of theirs that is being counted, and holds back the next.
    SELECT FROM users WHERE id IN (guest, account) ORDER BY id FOR NO KEY UPDATE;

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


--
-- Name: message_json(public.messages); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.message_json(m public.messages) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object(
        'id', m.id, 'chat', chat_kind(m.table_id, m.recipient_id), 'seq', m.seq,
        'sender', (SELECT user_json(u) FROM users u WHERE id = m.sender_id), 'table', m.table_id,
        'recipient', (SELECT user_json(u) FROM users u WHERE id = m.recipient_id),
        'text', m.text, 'created_at', rfc3339(m.created_at))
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
-- Name: note_ban_in_rating(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.note_ban_in_rating() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE ratings SET banned_until = end_of_ban(user_id) WHERE user_id = NEW.user_id;
    RETURN NULL;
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
    NEW.chat_id := chat_id_of(NEW.sender_id, NEW.table_id, NEW.recipient_id);
    NEW.seq := advance_chat(NEW.sender_id, NEW.table_id, NEW.recipient_id, 1, NEW.created_at);
    RETURN NEW;
END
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
-- Name: people_at(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.people_at(at_table uuid) RETURNS bigint
    LANGUAGE sql STABLE
    AS $$
    SELECT count(user_id) FROM table_seats WHERE table_id = at_table
$$;


--
-- Name: players_json(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.players_json(of_table uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_agg(user_json(u) ORDER BY s.seat)
    FROM table_seats s LEFT JOIN users u ON u.id = s.user_id
    WHERE s.table_id = of_table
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
            'standing', standing_json_of(person))
        FROM progress p WHERE user_id = person);
END
$$;


--
-- Name: read_mark_json(uuid, uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.read_mark_json(person uuid, at_table uuid, other uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object('chat', chat_kind(at_table, other), 'table', at_table, 'user', other,
                             'seq', read_seq(person, id), 'unread', unread_count(person, id))
    FROM chat_id_of(person, at_table, other) AS id
$$;


--
-- Name: read_seq(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.read_seq(person uuid, of_chat uuid) RETURNS bigint
    LANGUAGE sql STABLE
    AS $$
    SELECT coalesce((SELECT seq FROM read_marks WHERE user_id = person AND chat_id = of_chat), 0)
$$;


--
-- Name: reassign_seats(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.reassign_seats(person uuid, heir uuid) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT lock_tables_of(person);
    UPDATE tables SET epoch = epoch + 1, wake_at = now()
    WHERE id IN (SELECT table_id FROM table_seats WHERE user_id = person AND open);

    -- Nobody gets two seats at one table.
    UPDATE table_seats SET user_id = CASE WHEN seat_of(table_id, heir) IS NULL THEN heir END
    WHERE user_id = person AND (open OR heir IS NOT NULL);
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
-- Name: renew_lease(uuid, smallint); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.renew_lease(my_run uuid, my_reach smallint) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
DECLARE
    deserved boolean := deserves_lease(my_run, my_reach);
    steady boolean;
BEGIN
    UPDATE nodes
    SET reach = my_reach, backend = pg_backend_pid(),
        renewed_at = CASE WHEN deserved THEN now() ELSE renewed_at END,
        steady_since = CASE WHEN renewed_at < now() - interval '3 seconds' THEN now()
                            ELSE steady_since END
    WHERE run = my_run
    RETURNING steady_since < now() - interval '2 seconds' INTO steady;
    IF deserved AND steady THEN
        PERFORM evict_node(lapsed)
        FROM (SELECT n FROM nodes n WHERE lease_has_run_out(n) FOR UPDATE SKIP LOCKED) l(lapsed);
    END IF;
    RETURN deserved AND steady IS NOT NULL;
END
$$;


--
-- Name: reports; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reports (
    id uuid NOT NULL,
    reporter_id uuid,
    user_id uuid NOT NULL,
    kind text NOT NULL,
    message_id uuid,
    evidence text NOT NULL,
    reason text NOT NULL,
    comment text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    status text DEFAULT 'open'::text NOT NULL,
    note text,
    closed_by uuid,
    closed_at timestamp with time zone,
    CONSTRAINT reports_kind_check CHECK ((kind = ANY (ARRAY['user'::text, 'message'::text, 'avatar'::text]))),
    CONSTRAINT reports_status_check CHECK ((status = ANY (ARRAY['open'::text, 'upheld'::text, 'dismissed'::text])))
);


--
-- Name: report_json(public.reports); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.report_json(r public.reports) RETURNS jsonb
    LANGUAGE sql STABLE
    AS $$
    SELECT jsonb_build_object(
        'id', r.id, 'kind', r.kind, 'user', user_json_of(r.user_id), 'message', r.message_id,
        'reason', r.reason, 'comment', r.comment, 'status', r.status,
        'created_at', rfc3339(r.created_at))
$$;


--
-- Name: require_may_write(uuid, uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_may_write(person uuid, at_table uuid, other uuid) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT hold_accounts(person, NULL) WHERE other IS NULL;
    SELECT require_reachable(person, other) WHERE other IS NOT NULL;
    SELECT require_seat_at(at_table, person, NULL) WHERE at_table IS NOT NULL;
    SELECT refuse('chat_silenced', 'this table is silent while a hand is in play') FROM tables
    WHERE id = at_table AND chat = 'between_hands' AND phase IN ('declaring', 'doubling', 'playing');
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
-- Name: require_reachable(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_reachable(person uuid, other uuid) RETURNS void
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: require_room(bigint, integer, text, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_room(held bigint, most integer, code text, detail text) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT refuse(code, format(detail, most)) WHERE held >= most
$$;


--
-- Name: require_seat_at(uuid, uuid, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_seat_at(at_table uuid, person uuid, typed_code text) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT require_table_in_sight(at_table, person, typed_code);
    SELECT refuse('not_seated', 'only its players may do that at a table')
    WHERE seat_of(at_table, person) IS NULL;
$$;


--
-- Name: require_table_in_sight(uuid, uuid, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.require_table_in_sight(at_table uuid, person uuid, typed_code text) RETURNS void
    LANGUAGE sql
    AS $$
    SELECT refuse('table_not_found', 'id: there is no such table, or it is private')
    WHERE NOT EXISTS (
        SELECT FROM tables
        WHERE id = at_table
          AND (visibility = 'public' OR code = typed_code OR seat_of(id, person) IS NOT NULL))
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
    CONSTRAINT sanctions_kind_check CHECK ((kind = ANY (ARRAY['mute'::text, 'ban'::text])))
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
    SELECT convert_to(
        regexp_replace(normalize(name_key, NFD), '[\u0300-\u036f\u00b7\u2019'' ._-]', '', 'g'),
        'UTF8')
$$;


--
-- Name: seat_of(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.seat_of(at_table uuid, person uuid) RETURNS smallint
    LANGUAGE sql STABLE
    AS $$
    SELECT seat FROM table_seats WHERE table_id = at_table AND user_id = person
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
-- Name: staff_report_json(public.reports); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.staff_report_json(r public.reports) RETURNS jsonb
    LANGUAGE sql STABLE
    AS $$
    SELECT report_json(r) || jsonb_build_object(
        'reporter', user_json_of(r.reporter_id), 'evidence', r.evidence,
        'age_seconds', floor(extract(epoch FROM coalesce(r.closed_at, now()) - r.created_at)),
        'note', r.note, 'closed_by', user_json_of(r.closed_by), 'closed_at', rfc3339(r.closed_at))
$$;


--
-- Name: staff_sanction_json(public.sanctions); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.staff_sanction_json(s public.sanctions) RETURNS jsonb
    LANGUAGE sql STABLE
    AS $$
    SELECT sanction_json(s) || jsonb_build_object('user', user_json_of(s.user_id),
                                                  'created_by', user_json_of(s.created_by))
$$;


--
-- Name: staff_user_json(public.users); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.staff_user_json(u public.users) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object(
        'id', u.id, 'username', u.username, 'guest', u.password_hash IS NULL, 'role', u.role,
        'created_at', rfc3339(u.created_at),
        'last_seen_at', (SELECT rfc3339(max(refreshed_at)) FROM sessions WHERE user_id = u.id),
        'muted', EXISTS (SELECT FROM active_sanctions WHERE user_id = u.id AND kind = 'mute'),
        'banned', is_banned(u.id),
        'open_reports', (SELECT count(*) FROM reports WHERE user_id = u.id AND status = 'open'))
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
    CONSTRAINT tables_chat_check CHECK ((chat = ANY (ARRAY['always'::text, 'between_hands'::text]))),
    CONSTRAINT tables_visibility_check CHECK ((visibility = ANY (ARRAY['public'::text, 'private'::text])))
)
WITH (fillfactor='80');


--
-- Name: table_summary_json(public.tables, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.table_summary_json(t public.tables, viewer uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT json_build_object(
        'id', t.id, 'code', t.code, 'phase', t.phase, 'visibility', t.visibility, 'quick', t.quick,
        'rules', t.rules, 'bot_level', t.bot_level, 'hints', t.hints, 'chat', t.chat,
        'players', players_json(t.id), 'you', seat_of(t.id, viewer), 'score', t.score,
        'created_at', rfc3339(t.created_at))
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
-- Name: unread_count(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.unread_count(person uuid, of_chat uuid) RETURNS bigint
    LANGUAGE sql STABLE
    AS $$
    SELECT count(*) FROM unread_seqs(person, of_chat)
$$;


--
-- Name: unread_seqs(uuid, uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.unread_seqs(person uuid, of_chat uuid) RETURNS SETOF bigint
    LANGUAGE sql STABLE
    AS $$
    SELECT seq FROM messages
    WHERE chat_id = of_chat AND seq > (SELECT read_seq(person, of_chat))
      AND sender_id <> person AND sender_id NOT IN (SELECT blocked_with(person))
    ORDER BY seq
    LIMIT 1000
$$;


--
-- Name: user_json(public.users); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.user_json(u public.users) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT CASE WHEN u.id IS NOT NULL THEN json_build_object('id', u.id, 'username', u.username) END
$$;


--
-- Name: user_json_of(uuid); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.user_json_of(person uuid) RETURNS json
    LANGUAGE sql STABLE
    AS $$
    SELECT user_json(u) FROM users u WHERE id = person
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
    sanctions.lifted_at
   FROM public.sanctions
  WHERE ((sanctions.lifted_at IS NULL) AND ((sanctions.ends_at IS NULL) OR (sanctions.ends_at > now())));


--
-- Name: archives; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.archives (
    table_id uuid NOT NULL,
    seq integer NOT NULL,
    folded bytea NOT NULL
);


--
-- Name: audit_log; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.audit_log (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    actor_id uuid,
    action text NOT NULL,
    input jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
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
-- Name: blocks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.blocks (
    user_id uuid NOT NULL,
    blocked_id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT blocks_check CHECK ((user_id <> blocked_id))
);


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
-- Name: client_settings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.client_settings (
    user_id uuid NOT NULL,
    settings json NOT NULL
);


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
          WHERE daily_results.on_time) days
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
-- Name: idempotency_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.idempotency_keys (
    user_id uuid NOT NULL,
    key text NOT NULL,
    fingerprint bytea NOT NULL,
    created_id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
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
-- Name: mail_outbox; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.mail_outbox (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    user_id uuid NOT NULL,
    kind text NOT NULL,
    recipient text NOT NULL COLLATE pg_catalog."C",
    subject text NOT NULL,
    body text,
    attempts integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    next_attempt_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    sent_at timestamp with time zone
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
-- Name: rating_counts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rating_counts (
    rating integer NOT NULL,
    players integer NOT NULL
);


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
    created_at timestamp with time zone DEFAULT now() NOT NULL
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
    findings json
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
-- Name: signing_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.signing_keys (
    generation integer NOT NULL,
    secret text NOT NULL,
    signs_from timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT signing_keys_secret_check CHECK ((length(secret) >= 32))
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
    CONSTRAINT table_seats_seat_check CHECK (((seat >= 0) AND (seat <= 3)))
);


--
-- Name: walkouts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.walkouts (
    user_id uuid NOT NULL,
    table_id uuid NOT NULL
);


--
-- Data for Name: account_codes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.account_codes (hash, user_id, purpose, email, created_at, expires_at) FROM stdin;
\\x39e89e0ee86c8889d8f02806fc32b817b07cccdd0bba361c2b062884d0469efa	7409d4d9-a8a3-4030-a5f6-c9ad89b4726e	verify_email	nuria@club.example	2026-12-26 09:36:50.138134+00	2126-12-27 09:36:50.138134+00
\\x15040b3e26709d79d423c76ae7f8399a34b9783065876694deea55db9301cbb8	7409d4d9-a8a3-4030-a5f6-c9ad89b4726e	recovery	\N	2026-12-26 09:36:50.948694+00	\N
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
\.


--
-- Data for Name: archives; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.archives (table_id, seq, folded) FROM stdin;
86f318f0-8045-4848-b69d-24d674f63c25	113	\\x010000007103008282828220cf30a5700fc3e09c32d1bf56062be8951f7c7dddfc8f14db9268fa95daa2310000000000020fa8d2e1240c63d1ddfd9131191bc42fc10cffc293532a4957feed7a968566ffbc0000000034343738392d2a2e2f252c2b1206080b0a15160f0e1c1f2123182019292628241e1b01221a0c101d11091405040717020327130d001febe10819ade0df8c47792e81b366e611b4eae303e7c6871daee3409ddaf565f7000000003434373839231d191a181b221f060a0200262d2a250f161513090b08280c10170d272b042924122e2f1e21110e0107031c14052c20
5cf1347b-88af-4180-a682-6234369c78ed	60	\\x010000003c03008201828267796436a623cc90b4b683cd882bb3e5655066039d9a7eafbbe90cb10b130eca0000000000013dfc59adc28609da97f5139d3daf9d1308c355dd8fedce79d1d8ba0e772698441200000000343437b839088d030a1d20a21bab2f28240102049e14961713050b008e2627ac2e250712a9ad2a1521a30918199f0f1a1c9110060c
2798e0f2-33b7-4592-b08e-a04a69772317	1	\\x010000000101000201010100031134b5b236b68ba00488a31fae98af27aba4970c9392a92aa6a52d8194ac0a8280999b218e9a288f859d9e0783a2898d11869c9615902133b0b6b6af24a5ab991a9da397920c8da2a0189f8e951196a680a72e9493288f8187088b9083a9091b82a1ad858aaa1c84ac1e863134b5b4b6360082858ba31ba09a981da29f978d9314afa4a625838a810988991684a19c1e8c92902e95878fa92786aa91288eabad2c
\.


--
-- Data for Name: audit_log; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.audit_log (id, actor_id, action, input, created_at) FROM stdin;
95032a3a-3d8a-40c4-8fa9-b02bdea92b10	7409d4d9-a8a3-4030-a5f6-c9ad89b4726e	adminCloseReport	{"id": "2b6946dc-93f3-412a-9661-4f412540b835", "note": "Sí", "status": "upheld"}	2126-12-26 09:36:51.170885+00
cd27a625-9689-4d6b-b45b-d4950a0d02e6	7409d4d9-a8a3-4030-a5f6-c9ad89b4726e	adminAddSanction	{"id": "8674f1ba-e4d3-4941-8c47-1cd6a8f1b4a9", "kind": "mute", "reason": "Insults"}	2126-12-26 09:36:51.182856+00
6062ef35-a79b-4eaf-9eae-6c4a42196f64	7409d4d9-a8a3-4030-a5f6-c9ad89b4726e	adminAddWord	{"word": "trampós*"}	2126-12-26 09:36:51.195386+00
\.


--
-- Data for Name: avatars; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.avatars (user_id, webp, updated_at) FROM stdin;
7d4deaf4-c13b-4137-a86e-8016481a835e	\\x524946468800000057454250565038207c0000001007009d012a400040003e3d1a8a432221a1180cfc002003c4a087001909e82fc83f0035927907e007eb77fb7e462ec07eb7677d8282054df6908749b3902eb6d000fe437c7298d5bc1020ba0e0b52ba07958fe307ee83d4b696303bc0200a064edb5047b3ae9eb919442deaff92fbcab1c9c96ef69a61a000000000	2026-12-26 09:36:50.125531+00
\.


--
-- Data for Name: blocks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.blocks (user_id, blocked_id, created_at) FROM stdin;
9a2cf1fc-2015-46fa-9d32-c4d13b52844c	8674f1ba-e4d3-4941-8c47-1cd6a8f1b4a9	2026-12-26 09:36:51.069708+00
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
function	join_nodes(text,uuid,boolean)
function	deserves_lease(uuid,smallint)
function	renew_lease(uuid,smallint)
function	claim_table(uuid,uuid)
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
function	chat_kind(uuid,uuid)
function	chat_id_of(uuid,uuid,uuid)
function	search_key(text)
function	friends_of(uuid)
function	blocked_between(uuid,uuid)
function	blocked_with(uuid)
function	packed_ids(uuid[])
function	hold_accounts(uuid,uuid)
function	take_social_turn(uuid)
function	require_reachable(uuid,uuid)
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
function	invite(uuid,uuid,uuid)
function	advance_chat(uuid,uuid,uuid,bigint,timestamp with time zone)
function	number_message()
function	require_may_write(uuid,uuid,uuid)
function	can_read_message(messages,uuid)
function	message_json(messages)
function	read_seq(uuid,uuid)
function	unread_seqs(uuid,uuid)
function	unread_count(uuid,uuid)
function	read_mark_json(uuid,uuid,uuid)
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
table	mail_outbox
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
\.


--
-- Data for Name: bus_secret; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.bus_secret (secret) FROM stdin;
be7d2982-ed0d-4310-8f2d-055877805ed2bde0fea8-0ab0-4fb7-92cf-c6fc150f0ec81de57d52-06bd-4e75-a42b-e94df696abe1
\.


--
-- Data for Name: chats; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.chats (id, table_id, low_id, high_id, last_seq, last_message_at) FROM stdin;
0379127e-b5dd-34cd-e6af-28b3da92d4b2	\N	7409d4d9-a8a3-4030-a5f6-c9ad89b4726e	7d4deaf4-c13b-4137-a86e-8016481a835e	2	2026-12-26 09:36:51.111075+00
e3b0c442-98fc-1c14-9afb-f4c8996fb924	\N	\N	\N	2	\N
246b9a8d-9b83-d4a3-4900-f110835ff073	23309e47-9153-45c8-9131-5ac33d4647a1	\N	\N	1	\N
\.


--
-- Data for Name: client_settings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.client_settings (user_id, settings) FROM stdin;
7409d4d9-a8a3-4030-a5f6-c9ad89b4726e	{"deck":"a\\\\b\\t\\"c\\"","volume":0.25}
\.


--
-- Data for Name: consents; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.consents (id, user_id, kind, value, created_at) FROM stdin;
86018ad0-4256-4916-9186-6c331d0ad581	8674f1ba-e4d3-4941-8c47-1cd6a8f1b4a9	ads	false	2026-12-26 09:36:50.103238+00
9655d01a-9d8f-464c-8390-c07200e04a91	8674f1ba-e4d3-4941-8c47-1cd6a8f1b4a9	minimum_age	14	2026-12-26 09:36:50.103452+00
937cb4a6-0b75-469f-a15a-e383e25d32c9	8674f1ba-e4d3-4941-8c47-1cd6a8f1b4a9	terms_version	"1"	2026-12-26 09:36:50.103512+00
\.


--
-- Data for Name: daily_challenges; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.daily_challenges (day, tricks) FROM stdin;
2025-01-03	[{"trump":"oros","cards":["6e","3e","5e","7e"]},{"trump":"oros","cards":["10e","12e","9e","1e"]},{"trump":"oros","cards":["4o","10b","9b","1b"]},{"trump":"botifarra","cards":["3c","1e","6c","9o"]},{"trump":"botifarra","cards":["1o","9o","9c","12e"]}]
\.


--
-- Data for Name: daily_results; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.daily_results (user_id, day, created_at, score, on_time, ranked, answers) FROM stdin;
7d4deaf4-c13b-4137-a86e-8016481a835e	2025-01-02	2025-01-02 09:00:00+00	3	t	t	{0,0,0,0,0}
7d4deaf4-c13b-4137-a86e-8016481a835e	2025-01-03	2025-01-03 09:00:00+00	3	t	t	{0,0,0,0,0}
7409d4d9-a8a3-4030-a5f6-c9ad89b4726e	2025-01-03	2026-12-26 09:36:51.235862+00	4	f	f	{3,2,0,2,2}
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
t	\\x8e8caa12fcdf8aad9ed2c72f4eda5a6d7de5e1ee78a533c76c60427fa081d00a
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
7d4deaf4-c13b-4137-a86e-8016481a835e	2025-01-03	2	2	t
\.


--
-- Data for Name: filtered_words; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.filtered_words (id, word, key, is_prefix, created_at) FROM stdin;
a5490d74-c74e-4c67-bdb3-11e3265a230c	trampós*	trampos	t	2026-12-26 09:36:51.195386+00
\.


--
-- Data for Name: friendships; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.friendships (low_id, high_id, asked_by, created_at, accepted_at) FROM stdin;
7409d4d9-a8a3-4030-a5f6-c9ad89b4726e	7d4deaf4-c13b-4137-a86e-8016481a835e	7409d4d9-a8a3-4030-a5f6-c9ad89b4726e	2026-12-26 09:36:51.030754+00	2026-12-26 09:36:51.049878+00
7409d4d9-a8a3-4030-a5f6-c9ad89b4726e	b4f6fe8d-03da-4db8-b7bf-0a393d1cb7b2	b4f6fe8d-03da-4db8-b7bf-0a393d1cb7b2	2026-12-26 09:36:51.060367+00	\N
\.


--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.idempotency_keys (user_id, key, fingerprint, created_id, created_at) FROM stdin;
7409d4d9-a8a3-4030-a5f6-c9ad89b4726e	29cdcc38-8d5b-4b67-8a30-4c199a197b0d	\\xd8e0cac7b2ad44b7e5a2bbc14df902f0a0647a67fcfbfc18e2e8b6609bd469ba	fb61670d-6368-4def-bc51-e3065ce99808	2126-12-26 09:36:51.081607+00
7d4deaf4-c13b-4137-a86e-8016481a835e	49d0236f-c1a6-44ba-a9fd-7ebc4e7a518f	\\x01e3ce1d2cbfff53128075a91d788b50f31ade58bd32698e824bdb05e781acdb	6caaec4f-fa7a-456f-85df-2b977c5393b8	2126-12-26 09:36:51.100238+00
7409d4d9-a8a3-4030-a5f6-c9ad89b4726e	0892ad43-7391-45e0-848b-45f2b112fbe7	\\xe9f7e885ad1524d9a8c62402f4c5e8ade66762414684797151ebd190896a18cf	2719674f-7a79-468e-bef4-585cd87124ee	2126-12-26 09:36:51.111075+00
8674f1ba-e4d3-4941-8c47-1cd6a8f1b4a9	86771739-ecc7-49b0-923a-aa5f6a980653	\\xbd557d5c65ce003461a050db5917f399935f9b52b4d215f47449e58b95736e04	d2578be3-4da0-46e9-b365-354d3febf215	2126-12-26 09:36:51.139717+00
7d4deaf4-c13b-4137-a86e-8016481a835e	5e0efdf9-3a8c-4ed5-9763-3172a36c15da	\\xefcceaf18e596840fb66a212aa8882b721e46752441ce7442b0b2bf8b47c6675	82f27fe9-3b29-420a-9cbd-83a390c4f23a	2126-12-26 09:36:56.130618+00
\.


--
-- Data for Name: invitations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.invitations (id, table_id, sender_id, recipient_id, created_at) FROM stdin;
8a47f8e5-37ca-4153-bc35-530ce617fe3e	23309e47-9153-45c8-9131-5ac33d4647a1	7409d4d9-a8a3-4030-a5f6-c9ad89b4726e	b4f6fe8d-03da-4db8-b7bf-0a393d1cb7b2	2026-12-26 09:36:56.149503+00
\.


--
-- Data for Name: journal; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.journal (table_id, seq, entry) FROM stdin;
88700ceb-5061-4b4f-8caa-a14ab769999b	1	\\x010001a2b1b5de7d0000b4f6fe8d03da4db8b7bf0a393d1cb7b200e61bbcb23c0b7c50519a653b16242f6f7fa521c03c21aa489969b449115b0ffbb246d814a80ece5f185ffdfd462b77c9b3f6ddd4a89a6c7fde4348b6c9506ab3
88700ceb-5061-4b4f-8caa-a14ab769999b	2	\\x010101a2b1b5de8e01008674f1bae4d349418c471cd6a8f1b4a900
88700ceb-5061-4b4f-8caa-a14ab769999b	3	\\x010601a2b1b5dea000000010200b2d251309172824220c0508122f162b1e21112e0f0d1a010423151b1d07061c2a0a02261f14190003272c290e18aa8f4c033387d210398887b31d7680daa73116f7f8d38970fff8b85990a55a793f251a61c392e94b4884bdcff87210f2748017a683409f7383e97a8cf78fbf71
88700ceb-5061-4b4f-8caa-a14ab769999b	4	\\x010301a2b1b5dea8ff000100
88700ceb-5061-4b4f-8caa-a14ab769999b	5	\\x010301a2b1b5deabff000300
88700ceb-5061-4b4f-8caa-a14ab769999b	6	\\x010801a2b1b5deac0000000134
88700ceb-5061-4b4f-8caa-a14ab769999b	7	\\x010801a2b1b5deae0100000237
88700ceb-5061-4b4f-8caa-a14ab769999b	8	\\x010801a2b1b5deaf0201000338
88700ceb-5061-4b4f-8caa-a14ab769999b	9	\\x010801a2b1b5deaf0301000436
88700ceb-5061-4b4f-8caa-a14ab769999b	10	\\x010801a2b1b5deb10100000539
88700ceb-5061-4b4f-8caa-a14ab769999b	11	\\x010801a2b1b5deb2010000061e
88700ceb-5061-4b4f-8caa-a14ab769999b	12	\\x010801a2b1b5deb3020100071f
88700ceb-5061-4b4f-8caa-a14ab769999b	13	\\x010801a2b1b5deb30301000822
88700ceb-5061-4b4f-8caa-a14ab769999b	14	\\x010801a2b1b5deb40000000918
88700ceb-5061-4b4f-8caa-a14ab769999b	15	\\x010801a2b1b5deb50301000a23
88700ceb-5061-4b4f-8caa-a14ab769999b	16	\\x010801a2b1b5deb60000000b1b
88700ceb-5061-4b4f-8caa-a14ab769999b	17	\\x010801a2b1b5deb70100000c21
88700ceb-5061-4b4f-8caa-a14ab769999b	18	\\x010801a2b1b5deb80201000d0d
88700ceb-5061-4b4f-8caa-a14ab769999b	19	\\x010801a2b1b5deb90301000e19
88700ceb-5061-4b4f-8caa-a14ab769999b	20	\\x010801a2b1b5deba0000000f1d
88700ceb-5061-4b4f-8caa-a14ab769999b	21	\\x010801a2b1b5debb0100001020
88700ceb-5061-4b4f-8caa-a14ab769999b	22	\\x010801a2b1b5debc020100110f
88700ceb-5061-4b4f-8caa-a14ab769999b	23	\\x010801a2b1b5debe0100001210
88700ceb-5061-4b4f-8caa-a14ab769999b	24	\\x010801a2b1b5debf0201001311
88700ceb-5061-4b4f-8caa-a14ab769999b	25	\\x010801a2b1b5dec0030100140c
88700ceb-5061-4b4f-8caa-a14ab769999b	26	\\x010801a2b1b5dec10000001515
88700ceb-5061-4b4f-8caa-a14ab769999b	27	\\x010801a2b1b5dec30000001629
88700ceb-5061-4b4f-8caa-a14ab769999b	28	\\x010801a2b1b5dec4010000172d
88700ceb-5061-4b4f-8caa-a14ab769999b	29	\\x010801a2b1b5dec5020100182e
88700ceb-5061-4b4f-8caa-a14ab769999b	30	\\x010801a2b1b5dec50301001924
88700ceb-5061-4b4f-8caa-a14ab769999b	31	\\x010801a2b1b5dec60201001a25
88700ceb-5061-4b4f-8caa-a14ab769999b	32	\\x010801a2b1b5dec60301001b27
88700ceb-5061-4b4f-8caa-a14ab769999b	33	\\x010801a2b1b5dec80000001c2f
88700ceb-5061-4b4f-8caa-a14ab769999b	34	\\x010801a2b1b5dec90100001d2a
88700ceb-5061-4b4f-8caa-a14ab769999b	35	\\x010801a2b1b5decb0000001e05
88700ceb-5061-4b4f-8caa-a14ab769999b	36	\\x010801a2b1b5decc0100001f0a
88700ceb-5061-4b4f-8caa-a14ab769999b	37	\\x010801a2b1b5decd0201002002
88700ceb-5061-4b4f-8caa-a14ab769999b	38	\\x010801a2b1b5dece0301002100
88700ceb-5061-4b4f-8caa-a14ab769999b	39	\\x010801a2b1b5decf010000220b
88700ceb-5061-4b4f-8caa-a14ab769999b	40	\\x010801a2b1b5ded00201002309
88700ceb-5061-4b4f-8caa-a14ab769999b	41	\\x010801a2b1b5ded00301002401
88700ceb-5061-4b4f-8caa-a14ab769999b	42	\\x010801a2b1b5ded10000002507
88700ceb-5061-4b4f-8caa-a14ab769999b	43	\\x010801a2b1b5ded3010000262b
88700ceb-5061-4b4f-8caa-a14ab769999b	44	\\x010801a2b1b5ded40201002726
88700ceb-5061-4b4f-8caa-a14ab769999b	45	\\x010801a2b1b5ded40301002828
88700ceb-5061-4b4f-8caa-a14ab769999b	46	\\x010801a2b1b5ded5000000292c
88700ceb-5061-4b4f-8caa-a14ab769999b	47	\\x010801a2b1b5ded70000002a12
88700ceb-5061-4b4f-8caa-a14ab769999b	48	\\x010801a2b1b5ded90100002b16
88700ceb-5061-4b4f-8caa-a14ab769999b	49	\\x010801a2b1b5deda0201002c17
88700ceb-5061-4b4f-8caa-a14ab769999b	50	\\x010801a2b1b5dedb0301002d03
88700ceb-5061-4b4f-8caa-a14ab769999b	51	\\x010801a2b1b5dedb0201002e14
88700ceb-5061-4b4f-8caa-a14ab769999b	52	\\x010801a2b1b5dedc0301002f1a
88700ceb-5061-4b4f-8caa-a14ab769999b	53	\\x010801a2b1b5dedd000000300e
88700ceb-5061-4b4f-8caa-a14ab769999b	54	\\x010801a2b1b5dedf0100003106
88700ceb-5061-4b4f-8caa-a14ab769999b	55	\\x010801a2b1b5dee00201003213
88700ceb-5061-4b4f-8caa-a14ab769999b	56	\\x010801a2b1b5dee00301003304
88700ceb-5061-4b4f-8caa-a14ab769999b	57	\\x010801a2b1b5dee20000003408
88700ceb-5061-4b4f-8caa-a14ab769999b	58	\\x010801a2b1b5dee3010000351c
23309e47-9153-45c8-9131-5ac33d4647a1	1	\\x010001a2b1b5dee900007409d4d9a8a34030a5f6c9ad89b4726e00a5ada18ad995c35d373e77340f19dafe7b4f9f842fd8199ba233feb77ff7f4f278bc1fe811f3a5fe36fe39d5dd46c372944c7ec7177311d8a3b183ebf8561a1e
23309e47-9153-45c8-9131-5ac33d4647a1	2	\\x010101a2b1b5def301007d4deaf4c13b4137a86e8016481a835e00
23309e47-9153-45c8-9131-5ac33d4647a1	3	\\x010601a2b1b5def70000012a131c02082c1021071826160a0c251e2714090b2f0e0d151b1f23052d12291a06172b192e0f1d22041103002420280196d3a704d7545c87dc94f2e3c7d5534b7061b392a0fa650c94e33231189afeab4ebf232393071026f447de39caa0da296a8618b16a0abb775637319630c0d7f0
23309e47-9153-45c8-9131-5ac33d4647a1	4	\\x010301a2b1b5defcff000200
23309e47-9153-45c8-9131-5ac33d4647a1	5	\\x010301a2b1b5defeff000300
23309e47-9153-45c8-9131-5ac33d4647a1	6	\\x010801a2b1b5deff0100000132
23309e47-9153-45c8-9131-5ac33d4647a1	7	\\x010801a2b1b5df000201000236
23309e47-9153-45c8-9131-5ac33d4647a1	8	\\x010801a2b1b5df010000000336
23309e47-9153-45c8-9131-5ac33d4647a1	9	\\x010801a2b1b5df02020100042b
23309e47-9153-45c8-9131-5ac33d4647a1	10	\\x010801a2b1b5df02030100052e
23309e47-9153-45c8-9131-5ac33d4647a1	11	\\x010801a2b1b5df030000000626
23309e47-9153-45c8-9131-5ac33d4647a1	12	\\x010801a2b1b5df050100000729
23309e47-9153-45c8-9131-5ac33d4647a1	13	\\x010801a2b1b5df05030100081d
23309e47-9153-45c8-9131-5ac33d4647a1	14	\\x010801a2b1b5df07000000091f
23309e47-9153-45c8-9131-5ac33d4647a1	15	\\x010801a2b1b5df080100000a20
23309e47-9153-45c8-9131-5ac33d4647a1	16	\\x010801a2b1b5df090201000b19
23309e47-9153-45c8-9131-5ac33d4647a1	17	\\x010801a2b1b5df0a0100000c0c
23309e47-9153-45c8-9131-5ac33d4647a1	18	\\x010801a2b1b5df0a0201000d13
23309e47-9153-45c8-9131-5ac33d4647a1	19	\\x010801a2b1b5df0b0301000e15
23309e47-9153-45c8-9131-5ac33d4647a1	20	\\x010801a2b1b5df0c0000000f16
23309e47-9153-45c8-9131-5ac33d4647a1	21	\\x010801a2b1b5df0e0000001003
23309e47-9153-45c8-9131-5ac33d4647a1	22	\\x010801a2b1b5df0f010000110a
23309e47-9153-45c8-9131-5ac33d4647a1	23	\\x010801a2b1b5df0f020100120b
23309e47-9153-45c8-9131-5ac33d4647a1	24	\\x010801a2b1b5df100301001308
23309e47-9153-45c8-9131-5ac33d4647a1	25	\\x010801a2b1b5df110201001417
23309e47-9153-45c8-9131-5ac33d4647a1	26	\\x010801a2b1b5df11030100150d
23309e47-9153-45c8-9131-5ac33d4647a1	27	\\x010801a2b1b5df130000001611
23309e47-9153-45c8-9131-5ac33d4647a1	28	\\x010801a2b1b5df140100001712
23309e47-9153-45c8-9131-5ac33d4647a1	29	\\x010801a2b1b5df140201001809
23309e47-9153-45c8-9131-5ac33d4647a1	30	\\x010801a2b1b5df150301001922
23309e47-9153-45c8-9131-5ac33d4647a1	31	\\x010801a2b1b5df160000001a05
23309e47-9153-45c8-9131-5ac33d4647a1	32	\\x010801a2b1b5df170100001b01
23309e47-9153-45c8-9131-5ac33d4647a1	33	\\x010801a2b1b5df180301001c21
23309e47-9153-45c8-9131-5ac33d4647a1	34	\\x010801a2b1b5df190000001d23
23309e47-9153-45c8-9131-5ac33d4647a1	35	\\x010801a2b1b5df1a0100001e1a
23309e47-9153-45c8-9131-5ac33d4647a1	36	\\x010801a2b1b5df1a0201001f1c
23309e47-9153-45c8-9131-5ac33d4647a1	37	\\x010801a2b1b5df1c0000002018
23309e47-9153-45c8-9131-5ac33d4647a1	38	\\x010801a2b1b5df1d010000211e
23309e47-9153-45c8-9131-5ac33d4647a1	39	\\x010801a2b1b5df1e0201002227
23309e47-9153-45c8-9131-5ac33d4647a1	40	\\x010801a2b1b5df1f030100230e
23309e47-9153-45c8-9131-5ac33d4647a1	41	\\x010801a2b1b5df200100002424
23309e47-9153-45c8-9131-5ac33d4647a1	42	\\x010801a2b1b5df21020100252a
23309e47-9153-45c8-9131-5ac33d4647a1	43	\\x010801a2b1b5df22030100262f
23309e47-9153-45c8-9131-5ac33d4647a1	44	\\x010801a2b1b5df23000000271b
23309e47-9153-45c8-9131-5ac33d4647a1	45	\\x010801a2b1b5df240000002804
23309e47-9153-45c8-9131-5ac33d4647a1	46	\\x010801a2b1b5df26010000292d
23309e47-9153-45c8-9131-5ac33d4647a1	47	\\x010801a2b1b5df270201002a02
23309e47-9153-45c8-9131-5ac33d4647a1	48	\\x010801a2b1b5df280301002b0f
23309e47-9153-45c8-9131-5ac33d4647a1	49	\\x010801a2b1b5df290000002c00
23309e47-9153-45c8-9131-5ac33d4647a1	50	\\x010801a2b1b5df2a0100002d28
23309e47-9153-45c8-9131-5ac33d4647a1	51	\\x010801a2b1b5df2b0201002e06
23309e47-9153-45c8-9131-5ac33d4647a1	52	\\x010801a2b1b5df2c0301002f10
23309e47-9153-45c8-9131-5ac33d4647a1	53	\\x010801a2b1b5df2c0201003014
23309e47-9153-45c8-9131-5ac33d4647a1	54	\\x010801a2b1b5df2d030100312c
23309e47-9153-45c8-9131-5ac33d4647a1	55	\\x010801a2b1b5df2e0000003207
23309e47-9153-45c8-9131-5ac33d4647a1	56	\\x010801a2b1b5df300100003325
23309e47-9153-45c8-9131-5ac33d4647a1	57	\\x010701a2b1b5df30ff01030e1d2a1b072b1c191f25221011050113270a29261e040f15000b2e161a2f240c281423202d0609082118120d022c1792c1236a7e046d86b5bfaec82787e4cfc0640e26e62aec792db317f46e3ad01a065ad3ac3a5976951af3f4b0cab6f315a867471cbf8d6bdb2fe07efd93bfac6f
23309e47-9153-45c8-9131-5ac33d4647a1	58	\\x010801a2b1b5df310201003431
23309e47-9153-45c8-9131-5ac33d4647a1	59	\\x010801a2b1b5df320301003537
23309e47-9153-45c8-9131-5ac33d4647a1	60	\\x010801a2b1b5df330000003636
23309e47-9153-45c8-9131-5ac33d4647a1	61	\\x010801a2b1b5df330201003736
23309e47-9153-45c8-9131-5ac33d4647a1	62	\\x010801a2b1b5df360301003803
23309e47-9153-45c8-9131-5ac33d4647a1	63	\\x010801a2b1b5df390000003907
23309e47-9153-45c8-9131-5ac33d4647a1	64	\\x010801a2b1b5df3b0100003a08
23309e47-9153-45c8-9131-5ac33d4647a1	65	\\x010801a2b1b5df3c0201003b01
23309e47-9153-45c8-9131-5ac33d4647a1	66	\\x010801a2b1b5df3e0100003c2e
23309e47-9153-45c8-9131-5ac33d4647a1	67	\\x010801a2b1b5df3f0201003d2f
23309e47-9153-45c8-9131-5ac33d4647a1	68	\\x010801a2b1b5df400301003e27
\.


--
-- Data for Name: journal_beats; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.journal_beats (node, seen_at) FROM stdin;
\.


--
-- Data for Name: mail_outbox; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.mail_outbox (id, user_id, kind, recipient, subject, body, attempts, created_at, next_attempt_at, expires_at, sent_at) FROM stdin;
a51b0057-8224-484e-acef-dc840a86490a	7409d4d9-a8a3-4030-a5f6-c9ad89b4726e	verify_email	nuria@club.example	Confirma la teva adreça a Botifarra	\N	1	2126-12-26 09:36:50.138134+00	2026-12-26 09:37:50.811307+00	2126-12-27 09:36:50.138134+00	2026-12-26 09:36:50.935714+00
\.


--
-- Data for Name: messages; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.messages (id, sender_id, table_id, recipient_id, text, created_at, chat_id, seq) FROM stdin;
fb61670d-6368-4def-bc51-e3065ce99808	7409d4d9-a8a3-4030-a5f6-c9ad89b4726e	\N	\N	Bona nit a tothom!	2126-12-26 09:36:51.081607+00	e3b0c442-98fc-1c14-9afb-f4c8996fb924	1
6caaec4f-fa7a-456f-85df-2b977c5393b8	7d4deaf4-c13b-4137-a86e-8016481a835e	\N	7409d4d9-a8a3-4030-a5f6-c9ad89b4726e	Demà a les vuit?	2126-12-26 09:36:51.100238+00	0379127e-b5dd-34cd-e6af-28b3da92d4b2	1
2719674f-7a79-468e-bef4-585cd87124ee	7409d4d9-a8a3-4030-a5f6-c9ad89b4726e	\N	7d4deaf4-c13b-4137-a86e-8016481a835e	D'acord	2126-12-26 09:36:51.111075+00	0379127e-b5dd-34cd-e6af-28b3da92d4b2	2
d2578be3-4da0-46e9-b365-354d3febf215	8674f1ba-e4d3-4941-8c47-1cd6a8f1b4a9	\N	\N	Trampós!	2126-12-26 09:36:51.139717+00	e3b0c442-98fc-1c14-9afb-f4c8996fb924	2
82f27fe9-3b29-420a-9cbd-83a390c4f23a	7d4deaf4-c13b-4137-a86e-8016481a835e	23309e47-9153-45c8-9131-5ac33d4647a1	\N	Arrastro!	2126-12-26 09:36:56.130618+00	246b9a8d-9b83-d4a3-4900-f110835ff073	1
\.


--
-- Data for Name: nodes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.nodes (name, run, clustered, reach, backend, joined_at, renewed_at, steady_since) FROM stdin;
\.


--
-- Data for Name: offline_uploads; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.offline_uploads (user_id, fingerprint, game_id) FROM stdin;
b4f6fe8d-03da-4db8-b7bf-0a393d1cb7b2	\\x999b02fc81e071622efd077978ddca626882356bf32e98c7bf51ac355509a7f4	2798e0f2-33b7-4592-b08e-a04a69772317
\.


--
-- Data for Name: partnerships; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.partnerships (low_id, high_id, games, wins) FROM stdin;
9a2cf1fc-2015-46fa-9d32-c4d13b52844c	b4f6fe8d-03da-4db8-b7bf-0a393d1cb7b2	1	0
7409d4d9-a8a3-4030-a5f6-c9ad89b4726e	7d4deaf4-c13b-4137-a86e-8016481a835e	2	1
\.


--
-- Data for Name: password_guesses; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.password_guesses (subject, forgotten_at) FROM stdin;
\\x7806dc47ad09910905167211c4f825715999630514a6131133c22b01e96c5345	2026-12-26 09:36:50.948694+00
\\xf474adf19e7e3b0e860338c0982397f45aa7b4b3c12fc9a8ad6f284dde7bfbf6	2026-12-26 09:37:50.980334+00
\\xb5f2790a362c47286dcde05ab34ebe11be1c52fa0f6b661ae537ddfa373053dc	2026-12-26 09:36:55.854282+00
\.


--
-- Data for Name: password_reset_requests; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.password_reset_requests (email, created_at) FROM stdin;
ningu@club.example	2026-12-26 09:36:56.240187+00
\.


--
-- Data for Name: pending_folds; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.pending_folds (table_id, seq, to_count, due_at) FROM stdin;
2798e0f2-33b7-4592-b08e-a04a69772317	0	f	2025-01-01 00:00:00+00
88700ceb-5061-4b4f-8caa-a14ab769999b	58	t	2025-01-01 00:00:00+00
\.


--
-- Data for Name: progress; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.progress (user_id, month, variant, games, wins, draws, hands, points, scored, conceded, declared, declared_won, doubled, doubled_won, rating) FROM stdin;
7409d4d9-a8a3-4030-a5f6-c9ad89b4726e	2026-12-01	lliure	2	1	0	3	120	320	128	1	1	2	1	1013
7d4deaf4-c13b-4137-a86e-8016481a835e	2026-12-01	lliure	2	1	0	3	120	320	128	0	0	3	2	1013
9a2cf1fc-2015-46fa-9d32-c4d13b52844c	2026-12-01	lliure	2	0	0	2	52	0	320	1	0	1	0	936
b4f6fe8d-03da-4db8-b7bf-0a393d1cb7b2	2026-12-01	lliure	2	1	0	3	96	128	320	1	1	2	0	1032
b4f6fe8d-03da-4db8-b7bf-0a393d1cb7b2	2026-12-01	obligada	2	0	0	6	176	4	78	0	0	0	0	\N
\.


--
-- Data for Name: rating_counts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.rating_counts (rating, players) FROM stdin;
936	1
1061	0
1013	2
963	0
1032	1
\.


--
-- Data for Name: ratings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ratings (user_id, mu, sigma, rating, games, wins, banned_until) FROM stdin;
7409d4d9-a8a3-4030-a5f6-c9ad89b4726e	24.6133010056482	8.0340522720228	1013	2	1	\N
9a2cf1fc-2015-46fa-9d32-c4d13b52844c	21.5395369778233	8.0340522720228	936	2	0	\N
7d4deaf4-c13b-4137-a86e-8016481a835e	24.6133010056482	8.0340522720228	1013	2	1	\N
b4f6fe8d-03da-4db8-b7bf-0a393d1cb7b2	25.3866989943518	8.0340522720228	1032	2	1	\N
\.


--
-- Data for Name: read_marks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.read_marks (user_id, chat_id, seq) FROM stdin;
7409d4d9-a8a3-4030-a5f6-c9ad89b4726e	0379127e-b5dd-34cd-e6af-28b3da92d4b2	1
\.


--
-- Data for Name: refresh_tokens; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.refresh_tokens (hash, session_id, parent_hash, superseded_at, created_at) FROM stdin;
\\x0c6f668652de879693996d26fe306bc4b5123f0c70041ca269fe270050ba57f5	15a33eae-97b0-4e04-bcae-60b4d152514c	\N	\N	2026-12-26 09:36:49.912366+00
\\x8f4ac20f1ce20418bd3953a4dbc7767b925c2cade9b5e64f50e34579891b99c7	d21f4002-c611-480e-ba73-88b2acd218a7	\N	\N	2026-12-26 09:36:49.95206+00
\\x8cd6e8362a02e652abfd20edf620f2a290b4311388765a54b7ba5afd0550cfe4	19dd0c83-4045-49fa-b71a-ddc0e00bbf21	\N	\N	2026-12-26 09:36:50.019397+00
\\x8ada2e7bd94b9822786e01fc243f3bfaef76ddb09332c00e310ea41e102fa5bf	a4c9976c-e034-4a44-89ee-c5fa1e990067	\N	\N	2026-12-26 09:36:50.042361+00
\\x195d9079ef7611d84b99443aedbada60858a21a01aa592a6a1986230ca33fbb1	c0d2b049-2946-41b8-ae5b-d72b67a19f85	\\xf9101e421dbe6baa28237c7e6c4419b6e93495a0bc8928a19c6dfc5399c60179	\N	2026-12-26 09:36:51.017616+00
\\xf9101e421dbe6baa28237c7e6c4419b6e93495a0bc8928a19c6dfc5399c60179	c0d2b049-2946-41b8-ae5b-d72b67a19f85	\N	2126-12-26 09:36:51.02311+00	2026-12-26 09:36:49.986635+00
\\x2f936136cbe1c7d12797ff86341a2fbe9ccb2e6498b1f2ab16045de83e5035d3	c0d2b049-2946-41b8-ae5b-d72b67a19f85	\\x195d9079ef7611d84b99443aedbada60858a21a01aa592a6a1986230ca33fbb1	\N	2026-12-26 09:36:51.02311+00
\\x81cadbce04ea38ec3ecdc08de2f9fbf181c4695050ed867bd6f32a925634af02	6b1383f3-3823-45b2-a156-3deaf773bb77	\N	\N	2026-12-26 09:36:55.854282+00
\.


--
-- Data for Name: reports; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.reports (id, reporter_id, user_id, kind, message_id, evidence, reason, comment, created_at, status, note, closed_by, closed_at) FROM stdin;
8e73d50f-45d7-4635-86bf-dffc9aea74ca	b4f6fe8d-03da-4db8-b7bf-0a393d1cb7b2	7d4deaf4-c13b-4137-a86e-8016481a835e	avatar	\N	Pau	inappropriate	\N	2126-12-26 09:36:51.166665+00	open	\N	\N	\N
2b6946dc-93f3-412a-9661-4f412540b835	7d4deaf4-c13b-4137-a86e-8016481a835e	8674f1ba-e4d3-4941-8c47-1cd6a8f1b4a9	message	d2578be3-4da0-46e9-b365-354d3febf215	Trampós!	inappropriate	\N	2126-12-26 09:36:51.154796+00	upheld	Sí	7409d4d9-a8a3-4030-a5f6-c9ad89b4726e	2126-12-26 09:36:51.170885+00
\.


--
-- Data for Name: reviews; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.reviews (table_id, hand, asked_at, claimed_until, attempts_left, findings) FROM stdin;
86f318f0-8045-4848-b69d-24d674f63c25	1	2026-12-26 09:36:51.67272+00	2026-12-26 09:37:22.785811+00	2	{"decisions":[{"seat":0,"trick":null,"action":"botifarra","by_bot":false,"verdict":"mistake","choice":"delegate","cost":6.08,"options":[{"action":"delegate","points":40.6,"gain":6.84,"error":0.0},{"action":"botifarra","points":37.08,"gain":0.76,"error":0.54},{"action":"oros","points":35.9,"gain":-1.97,"error":0.33},{"action":"espases","points":35.45,"gain":-2.71,"error":0.34},{"action":"copes","points":35.37,"gain":-2.84,"error":0.34},{"action":"bastos","points":34.8,"gain":-3.34,"error":0.35}],"hindsight":{"best":"botifarra","best_points":29,"points":29}},{"seat":1,"trick":null,"action":"contro","by_bot":false,"verdict":"mistake","choice":"pass","cost":101.16,"options":[{"action":"pass","points":20.44,"gain":-30.91,"error":0.0},{"action":"contro","points":20.58,"gain":-132.07,"error":1.18}],"hindsight":{"best":"contro","best_points":43,"points":43}},{"seat":2,"trick":null,"action":"recontro","by_bot":false,"verdict":"mistake","choice":"pass","cost":41.45,"options":[{"action":"pass","points":33.26,"gain":-8.04,"error":0.0},{"action":"recontro","points":33.26,"gain":-49.49,"error":1.67}],"hindsight":{"best":"pass","best_points":29,"points":29}},{"seat":3,"trick":null,"action":"sant_vicenc","by_bot":false,"verdict":"best","choice":"sant_vicenc","cost":0.0,"options":[{"action":"sant_vicenc","points":52.98,"gain":271.75,"error":0.0},{"action":"pass","points":52.98,"gain":135.9,"error":1.46}],"hindsight":{"best":"sant_vicenc","best_points":43,"points":43}},{"seat":1,"trick":1,"action":"12b","by_bot":false,"verdict":"reasonable","choice":"11b","cost":1.44,"options":[{"action":"11b","points":24.47,"gain":-184.5,"error":0.0},{"action":"12b","points":24.38,"gain":-185.94,"error":5.59},{"action":"10e","points":23.96,"gain":-192.7,"error":9.23},{"action":"2o","points":23.47,"gain":-200.47,"error":9.59},{"action":"7e","points":23.41,"gain":-201.42,"error":9.44},{"action":"6o","points":23.39,"gain":-201.73,"error":9.49},{"action":"5o","points":23.38,"gain":-201.85,"error":9.48},{"action":"5e","points":23.32,"gain":-202.92,"error":9.63},{"action":"3e","points":23.08,"gain":-206.72,"error":9.49},{"action":"8o","points":23.06,"gain":-207.05,"error":9.64},{"action":"6b","points":22.47,"gain":-216.47,"error":8.67},{"action":"5c","points":22.34,"gain":-218.62,"error":9.84}],"hindsight":{"best":"5c","best_points":43,"points":39}},{"seat":2,"trick":1,"action":"8b","by_bot":false,"verdict":"reasonable","choice":"10b","cost":3.14,"options":[{"action":"10b","points":33.76,"gain":-35.9,"error":0.0},{"action":"2b","points":33.62,"gain":-38.08,"error":2.89},{"action":"7b","points":33.56,"gain":-39.04,"error":2.89},{"action":"8b","points":33.56,"gain":-39.04,"error":2.89},{"action":"5b","points":33.56,"gain":-39.07,"error":2.9}],"hindsight":{"best":"10b","best_points":33,"points":32}},{"seat":3,"trick":1,"action":"1b","by_bot":false,"verdict":"forced","choice":"1b","cost":0.0,"options":[],"hindsight":{"best":"1b","best_points":40,"points":40}},{"seat":0,"trick":1,"action":"9b","by_bot":false,"verdict":"forced","choice":"9b","cost":0.0,"options":[],"hindsight":{"best":"9b","best_points":32,"points":32}},{"seat":0,"trick":2,"action":"3b","by_bot":false,"verdict":"reasonable","choice":"6c","cost":5.83,"options":[{"action":"6c","points":40.69,"gain":74.98,"error":0.0},{"action":"7o","points":40.56,"gain":72.91,"error":9.56},{"action":"4o","points":40.52,"gain":72.24,"error":9.31},{"action":"3c","points":40.47,"gain":71.57,"error":3.47},{"action":"3b","points":40.32,"gain":69.15,"error":10.55},{"action":"4b","points":40.31,"gain":68.94,"error":10.57},{"action":"4e","points":40.15,"gain":66.34,"error":9.44},{"action":"6e","points":40.12,"gain":65.91,"error":9.5},{"action":"11e","points":39.92,"gain":62.74,"error":9.68},{"action":"1o","points":38.48,"gain":39.68,"error":10.48},{"action":"1c","points":37.99,"gain":31.81,"error":9.29}],"hindsight":{"best":"4o","best_points":32,"points":29}},{"seat":1,"trick":2,"action":"11b","by_bot":false,"verdict":"mistake","choice":"6b","cost":14.99,"options":[{"action":"6b","points":20.84,"gain":-242.61,"error":0.0},{"action":"11b","points":19.9,"gain":-257.6,"error":4.11}],"hindsight":{"best":"11b","best_points":43,"points":43}},{"seat":2,"trick":2,"action":"10b","by_bot":false,"verdict":"mistake","choice":"2b","cost":31.44,"options":[{"action":"2b","points":40.49,"gain":71.79,"error":0.0},{"action":"5b","points":40.43,"gain":70.92,"error":1.27},{"action":"7b","points":40.27,"gain":68.27,"error":2.39},{"action":"10b","points":38.52,"gain":40.35,"error":3.65}],"hindsight":{"best":"2b","best_points":29,"points":28}},{"seat":3,"trick":2,"action":"8c","by_bot":false,"verdict":"reasonable","choice":"9c","cost":11.54,"options":[{"action":"9c","points":47.1,"gain":177.63,"error":0.0},{"action":"2e","points":47.79,"gain":188.71,"error":8.42},{"action":"8e","points":47.65,"gain":186.35,"error":8.36},{"action":"11c","points":46.91,"gain":174.52,"error":6.23},{"action":"10c","points":46.89,"gain":174.29,"error":6.12},{"action":"12c","points":46.88,"gain":174.0,"error":7.15},{"action":"8c","points":46.38,"gain":166.09,"error":6.66},{"action":"9e","points":46.14,"gain":162.31,"error":7.79},{"action":"2c","points":46.09,"gain":161.5,"error":7.44},{"action":"1e","points":45.89,"gain":158.26,"error":7.92},{"action":"9o","points":43.33,"gain":117.34,"error":10.35}],"hindsight":{"best":"2e","best_points":44,"points":40}},{"seat":1,"trick":3,"action":"8o","by_bot":false,"verdict":"reasonable","choice":"7e","cost":0.86,"options":[{"action":"7e","points":18.66,"gain":-277.39,"error":0.0},{"action":"8o","points":18.61,"gain":-278.25,"error":9.81},{"action":"6o","points":18.5,"gain":-279.93,"error":9.53},{"action":"5o","points":18.49,"gain":-280.16,"error":9.53},{"action":"10e","points":18.45,"gain":-280.84,"error":4.34},{"action":"5e","points":18.34,"gain":-282.52,"error":2.63},{"action":"3e","points":18.1,"gain":-286.39,"error":3.23},{"action":"2o","points":17.93,"gain":-289.19,"error":9.29},{"action":"6b","points":16.05,"gain":-319.25,"error":9.08},{"action":"5c","points":14.81,"gain":-338.99,"error":9.2}],"hindsight":{"best":"5c","best_points":40,"points":32}},{"seat":2,"trick":3,"action":"11o","by_bot":false,"verdict":"reasonable","choice":"10o","cost":6.95,"options":[{"action":"10o","points":41.24,"gain":83.77,"error":0.0},{"action":"11o","points":40.8,"gain":76.82,"error":2.02},{"action":"12o","points":40.12,"gain":65.89,"error":2.61}],"hindsight":{"best":"10o","best_points":40,"points":39}},{"seat":3,"trick":3,"action":"9o","by_bot":false,"verdict":"forced","choice":"9o","cost":0.0,"options":[],"hindsight":{"best":"9o","best_points":33,"points":33}},{"seat":0,"trick":3,"action":"1o","by_bot":false,"verdict":"mistake","choice":"4o","cost":125.93,"options":[{"action":"4o","points":43.05,"gain":112.84,"error":0.0},{"action":"7o","points":42.15,"gain":98.4,"error":3.08},{"action":"1o","points":35.18,"gain":-13.09,"error":4.53}],"hindsight":{"best":"4o","best_points":39,"points":35}},{"seat":3,"trick":4,"action":"12c","by_bot":false,"verdict":"mistake","choice":"9c","cost":47.53,"options":[{"action":"9c","points":46.44,"gain":167.1,"error":0.0},{"action":"10c","points":44.68,"gain":138.88,"error":5.73},{"action":"2c","points":44.38,"gain":134.13,"error":6.07},{"action":"1e","points":44.22,"gain":131.51,"error":6.19},{"action":"11c","points":44.17,"gain":130.64,"error":5.82},{"action":"9e","points":43.78,"gain":124.49,"error":6.1},{"action":"12c","points":43.47,"gain":119.58,"error":5.73},{"action":"2e","points":42.51,"gain":104.15,"error":6.53},{"action":"8e","points":42.42,"gain":102.69,"error":6.76}],"hindsight":{"best":"9c","best_points":37,"points":32}},{"seat":0,"trick":4,"action":"1c","by_bot":false,"verdict":"forced","choice":"1c","cost":0.0,"options":[],"hindsight":{"best":"1c","best_points":40,"points":40}},{"seat":1,"trick":4,"action":"5c","by_bot":false,"verdict":"forced","choice":"5c","cost":0.0,"options":[],"hindsight":{"best":"5c","best_points":32,"points":32}},{"seat":2,"trick":4,"action":"4c","by_bot":false,"verdict":"best","choice":"4c","cost":0.0,"options":[{"action":"4c","points":46.85,"gain":173.67,"error":0.0},{"action":"7c","points":46.83,"gain":173.27,"error":0.43}],"hindsight":{"best":"4c","best_points":40,"points":40}},{"seat":0,"trick":5,"action":"6e","by_bot":false,"verdict":"mistake","choice":"3c","cost":16.65,"options":[{"action":"3c","points":40.31,"gain":69.02,"error":0.0},{"action":"6c","points":40.26,"gain":68.13,"error":0.51},{"action":"4o","points":39.84,"gain":61.42,"error":4.16},{"action":"4b","points":39.68,"gain":58.9,"error":3.19},{"action":"7o","points":39.64,"gain":58.17,"error":4.28},{"action":"6e","points":39.27,"gain":52.36,"error":4.52},{"action":"4e","points":39.21,"gain":51.39,"error":4.61},{"action":"11e","points":37.73,"gain":27.74,"error":4.97}],"hindsight":{"best":"4o","best_points":40,"points":29}},{"seat":1,"trick":5,"action":"10e","by_bot":false,"verdict":"best","choice":"10e","cost":0.0,"options":[{"action":"10e","points":24.31,"gain":-186.96,"error":0.0},{"action":"7e","points":24.07,"gain":-190.88,"error":1.26}],"hindsight":{"best":"10e","best_points":43,"points":43}},{"seat":2,"trick":5,"action":"12e","by_bot":false,"verdict":"forced","choice":"12e","cost":0.0,"options":[],"hindsight":{"best":"12e","best_points":29,"points":29}},{"seat":3,"trick":5,"action":"9e","by_bot":false,"verdict":"best","choice":"9e","cost":0.0,"options":[{"action":"9e","points":46.83,"gain":173.33,"error":0.0},{"action":"1e","points":46.76,"gain":172.12,"error":1.4}],"hindsight":{"best":"9e","best_points":43,"points":43}},{"seat":3,"trick":6,"action":"2e","by_bot":false,"verdict":"mistake","choice":"9c","cost":70.7,"options":[{"action":"9c","points":46.84,"gain":173.36,"error":0.0},{"action":"10c","points":47.08,"gain":177.21,"error":1.04},{"action":"11c","points":46.94,"gain":175.03,"error":0.78},{"action":"1e","points":45.88,"gain":158.02,"error":1.95},{"action":"2c","points":42.54,"gain":104.61,"error":5.07},{"action":"2e","points":42.42,"gain":102.67,"error":5.53},{"action":"8e","points":41.42,"gain":86.74,"error":5.22}],"hindsight":{"best":"10c","best_points":43,"points":26}},{"seat":0,"trick":6,"action":"11e","by_bot":false,"verdict":"mistake","choice":"4e","cost":11.93,"options":[{"action":"4e","points":39.86,"gain":61.72,"error":0.0},{"action":"11e","points":39.11,"gain":49.79,"error":1.53}],"hindsight":{"best":"11e","best_points":46,"points":46}},{"seat":1,"trick":6,"action":"3e","by_bot":false,"verdict":"best","choice":"3e","cost":0.0,"options":[{"action":"3e","points":26.94,"gain":-144.92,"error":0.0},{"action":"5e","points":26.89,"gain":-145.79,"error":0.44},{"action":"7e","points":26.89,"gain":-145.79,"error":0.44}],"hindsight":{"best":"3e","best_points":26,"points":26}},{"seat":2,"trick":6,"action":"7b","by_bot":false,"verdict":"reasonable","choice":"7c","cost":1.64,"options":[{"action":"7c","points":45.34,"gain":149.41,"error":0.0},{"action":"7b","points":45.24,"gain":147.77,"error":1.54},{"action":"3o","points":44.95,"gain":143.26,"error":1.46},{"action":"12o","points":44.25,"gain":131.94,"error":1.73},{"action":"10o","points":43.81,"gain":124.93,"error":1.54},{"action":"5b","points":43.59,"gain":121.45,"error":1.97},{"action":"2b","points":43.57,"gain":121.18,"error":1.96}],"hindsight":{"best":"7c","best_points":46,"points":32}},{"seat":0,"trick":7,"action":"4b","by_bot":false,"verdict":"mistake","choice":"7o","cost":13.31,"options":[{"action":"7o","points":42.27,"gain":100.35,"error":0.0},{"action":"6c","points":41.65,"gain":90.42,"error":3.47},{"action":"3c","points":41.63,"gain":90.11,"error":3.47},{"action":"4o","points":41.61,"gain":89.74,"error":2.18},{"action":"4b","points":41.44,"gain":87.04,"error":3.43},{"action":"4e","points":36.59,"gain":9.46,"error":2.43}],"hindsight":{"best":"7o","best_points":32,"points":24}},{"seat":1,"trick":7,"action":"6b","by_bot":false,"verdict":"forced","choice":"6b","cost":0.0,"options":[],"hindsight":{"best":"6b","best_points":48,"points":48}},{"seat":2,"trick":7,"action":"2b","by_bot":false,"verdict":"best","choice":"2b","cost":0.0,"options":[{"action":"2b","points":42.57,"gain":105.15,"error":0.0},{"action":"5b","points":42.57,"gain":105.15,"error":0.0}],"hindsight":{"best":"2b","best_points":24,"points":24}},{"seat":3,"trick":7,"action":"8e","by_bot":false,"verdict":"mistake","choice":"9c","cost":50.57,"options":[{"action":"9c","points":46.91,"gain":174.57,"error":0.0},{"action":"11c","points":44.38,"gain":134.04,"error":2.31},{"action":"10c","points":44.11,"gain":129.79,"error":2.45},{"action":"1e","points":44.07,"gain":129.08,"error":2.38},{"action":"2c","points":43.79,"gain":124.6,"error":2.58},{"action":"8e","points":43.75,"gain":124.0,"error":2.56}],"hindsight":{"best":"8e","best_points":48,"points":48}},{"seat":1,"trick":8,"action":"5e","by_bot":false,"verdict":"mistake","choice":"6o","cost":28.66,"options":[{"action":"6o","points":30.18,"gain":-93.04,"error":0.0},{"action":"5o","points":30.19,"gain":-93.02,"error":0.06},{"action":"2o","points":29.83,"gain":-98.71,"error":1.21},{"action":"7e","points":28.4,"gain":-121.58,"error":2.61},{"action":"5e","points":28.39,"gain":-121.7,"error":2.61}],"hindsight":{"best":"5e","best_points":48,"points":48}},{"seat":2,"trick":8,"action":"3o","by_bot":false,"verdict":"mistake","choice":"7c","cost":9.42,"options":[{"action":"7c","points":41.75,"gain":92.01,"error":0.0},{"action":"12o","points":41.51,"gain":88.08,"error":1.76},{"action":"5b","points":41.47,"gain":87.46,"error":0.98},{"action":"3o","points":41.16,"gain":82.59,"error":1.7},{"action":"10o","points":40.84,"gain":77.48,"error":2.03}],"hindsight":{"best":"3o","best_points":24,"points":24}},{"seat":3,"trick":8,"action":"1e","by_bot":false,"verdict":"forced","choice":"1e","cost":0.0,"options":[],"hindsight":{"best":"1e","best_points":48,"points":48}},{"seat":0,"trick":8,"action":"4e","by_bot":false,"verdict":"forced","choice":"4e","cost":0.0,"options":[],"hindsight":{"best":"4e","best_points":24,"points":24}},{"seat":3,"trick":9,"action":"2c","by_bot":false,"verdict":"mistake","choice":"9c","cost":127.65,"options":[{"action":"9c","points":48.0,"gain":192.0,"error":0.0},{"action":"10c","points":48.0,"gain":192.0,"error":0.0},{"action":"11c","points":48.0,"gain":192.0,"error":0.0},{"action":"2c","points":40.02,"gain":64.35,"error":3.12}],"hindsight":{"best":"10c","best_points":48,"points":32}},{"seat":0,"trick":9,"action":"6c","by_bot":false,"verdict":"reasonable","choice":"3c","cost":0.25,"options":[{"action":"3c","points":37.57,"gain":25.07,"error":0.0},{"action":"6c","points":37.55,"gain":24.82,"error":0.09}],"hindsight":{"best":"6c","best_points":40,"points":40}},{"seat":1,"trick":9,"action":"7e","by_bot":false,"verdict":"best","choice":"7e","cost":0.0,"options":[{"action":"7e","points":33.5,"gain":-40.04,"error":0.0},{"action":"2o","points":32.48,"gain":-56.35,"error":0.87},{"action":"5o","points":32.48,"gain":-56.35,"error":0.87},{"action":"6o","points":32.48,"gain":-56.35,"error":0.87}],"hindsight":{"best":"7e","best_points":32,"points":32}},{"seat":2,"trick":9,"action":"7c","by_bot":false,"verdict":"forced","choice":"7c","cost":0.0,"options":[],"hindsight":{"best":"7c","best_points":40,"points":40}},{"seat":2,"trick":10,"action":"12o","by_bot":false,"verdict":"reasonable","choice":"5b","cost":0.0,"options":[{"action":"5b","points":40.0,"gain":64.0,"error":0.0},{"action":"10o","points":40.0,"gain":64.0,"error":0.0},{"action":"12o","points":40.0,"gain":64.0,"error":0.0}],"hindsight":{"best":"12o","best_points":40,"points":40}},{"seat":3,"trick":10,"action":"11c","by_bot":false,"verdict":"mistake","choice":"10c","cost":11.02,"options":[{"action":"10c","points":38.74,"gain":43.76,"error":0.0},{"action":"11c","points":38.05,"gain":32.75,"error":0.27},{"action":"9c","points":36.0,"gain":0.02,"error":0.98}],"hindsight":{"best":"11c","best_points":32,"points":32}},{"seat":0,"trick":10,"action":"7o","by_bot":false,"verdict":"reasonable","choice":"4o","cost":0.0,"options":[{"action":"4o","points":33.1,"gain":-46.4,"error":0.0},{"action":"7o","points":33.1,"gain":-46.4,"error":0.0}],"hindsight":{"best":"7o","best_points":40,"points":40}},{"seat":1,"trick":10,"action":"6o","by_bot":false,"verdict":"reasonable","choice":"2o","cost":0.0,"options":[{"action":"2o","points":32.04,"gain":-63.3,"error":0.0},{"action":"5o","points":32.04,"gain":-63.3,"error":0.0},{"action":"6o","points":32.04,"gain":-63.3,"error":0.0}],"hindsight":{"best":"6o","best_points":32,"points":32}},{"seat":2,"trick":11,"action":"10o","by_bot":false,"verdict":"reasonable","choice":"5b","cost":0.0,"options":[{"action":"5b","points":40.0,"gain":64.0,"error":0.0},{"action":"10o","points":40.0,"gain":64.0,"error":0.0}],"hindsight":{"best":"10o","best_points":40,"points":40}},{"seat":3,"trick":11,"action":"9c","by_bot":false,"verdict":"mistake","choice":"10c","cost":43.06,"options":[{"action":"10c","points":36.04,"gain":0.59,"error":0.0},{"action":"9c","points":33.35,"gain":-42.47,"error":1.03}],"hindsight":{"best":"9c","best_points":32,"points":32}},{"seat":0,"trick":11,"action":"4o","by_bot":false,"verdict":"forced","choice":"4o","cost":0.0,"options":[],"hindsight":{"best":"4o","best_points":40,"points":40}},{"seat":1,"trick":11,"action":"5o","by_bot":false,"verdict":"reasonable","choice":"2o","cost":0.0,"options":[{"action":"2o","points":33.52,"gain":-39.65,"error":0.0},{"action":"5o","points":33.52,"gain":-39.65,"error":0.0}],"hindsight":{"best":"5o","best_points":32,"points":32}},{"seat":2,"trick":12,"action":"5b","by_bot":false,"verdict":"forced","choice":"5b","cost":0.0,"options":[],"hindsight":{"best":"5b","best_points":40,"points":40}},{"seat":3,"trick":12,"action":"10c","by_bot":false,"verdict":"forced","choice":"10c","cost":0.0,"options":[],"hindsight":{"best":"10c","best_points":32,"points":32}},{"seat":0,"trick":12,"action":"3c","by_bot":false,"verdict":"forced","choice":"3c","cost":0.0,"options":[],"hindsight":{"best":"3c","best_points":40,"points":40}},{"seat":1,"trick":12,"action":"2o","by_bot":false,"verdict":"forced","choice":"2o","cost":0.0,"options":[],"hindsight":{"best":"2o","best_points":32,"points":32}}],"costliest":[{"decision":36,"seat":3,"cost":127.65},{"decision":15,"seat":0,"cost":125.93},{"decision":1,"seat":1,"cost":101.16},{"decision":24,"seat":3,"cost":70.7},{"decision":31,"seat":3,"cost":50.57},{"decision":2,"seat":2,"cost":41.45},{"decision":10,"seat":2,"cost":31.44},{"decision":32,"seat":1,"cost":28.66},{"decision":20,"seat":0,"cost":16.65},{"decision":9,"seat":1,"cost":14.99},{"decision":28,"seat":0,"cost":13.31},{"decision":33,"seat":2,"cost":9.42}],"hindsight_from":0}
\.


--
-- Data for Name: sanctions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sanctions (id, user_id, kind, reason, created_by, created_at, ends_at, lifted_at) FROM stdin;
a7918b0d-07da-4a02-b3cd-2b2f61166e73	8674f1ba-e4d3-4941-8c47-1cd6a8f1b4a9	mute	Insults	7409d4d9-a8a3-4030-a5f6-c9ad89b4726e	2026-12-26 09:36:51.182856+00	\N	\N
\.


--
-- Data for Name: saves; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.saves (user_id, id, revision, data, summary, device, created_at, updated_at) FROM stdin;
8674f1ba-e4d3-4941-8c47-1cd6a8f1b4a9	19b6e876-545d-49ba-9383-f2c153151bb4	1435d5dc-9603-4aac-b203-253aa7fe320c	\\x42544653010000000001012d00020100000000000000011be60cee41376a941b923773353136361f20231b2529242c0f11130c100e0d12171527141c1d2116282b2f012218092d1e190703261a2e082a0a0204000b0506c1fc916f8f4d6840abe2661d32363607953cd04b	{"rules": {"target": 301, "variant": "lliure", "doubling": "2-4-8", "max_hands": 2, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 30, "blind_partner": false}, "score": [0, 9], "winner": null, "finished": false, "bot_level": "club", "hand_number": 2}	Mòbil	2026-12-26 09:36:51.25455+00	2026-12-26 09:36:51.25455+00
\.


--
-- Data for Name: schema_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.schema_migrations (version, name, checksum, older_can_use, applied_at) FROM stdin;
1	0001_accounts.sql	f29293b8cbb48571ac1db7a32df464906ce0537b99eb61b5f5e981829be9d4ee	f	2027-01-01 11:53:17.161211+00
2	0002_tables.sql	c24b2dd9bbc2bc27c658c2d8193179b226433b03bf72e287e9e1d36bff9a350b	f	2027-01-01 11:53:17.161211+00
3	0003_social.sql	67707b258db97b00f9b365316ae3b0a1430edbc3e94eb9ed95ba9c6d63e5ad87	f	2027-01-01 11:53:17.161211+00
4	0004_moderation.sql	07a897fe471adb8b60e8e5b6b193c2046514e006569235869dc22686b38e746f	f	2027-01-01 11:53:17.161211+00
5	0005_profiles.sql	0ac834b3fc39d75bc98f8ea6eb8aac516c6519594ceafacb6c509347c470dfe1	f	2027-01-01 11:53:17.161211+00
6	0006_avatars.sql	675f3effcc2de3e6b46839e6593da172448d3976de5b36e7169e048a5fb2a600	f	2027-01-01 11:53:17.161211+00
7	0007_daily.sql	90ce296f836e85f70de459f455ced391af2b0eba11f1da05a21cc79f38dfac75	f	2027-01-01 11:53:17.161211+00
8	0008_history.sql	16e7fed569ed259405f9c60a52a89e563f829a2891325aba02e0e1e897fffc1e	f	2027-01-01 11:53:17.161211+00
9	0009_saves.sql	66c0e379c546720495298c830c7f25a4869de1304c0c97cf479b6e0fc9a01f5b	f	2027-01-01 11:53:17.161211+00
10	0010_reviews.sql	fa46af38004593ea2d6c0af9d9d984cf9b1b3e2368359bcdd63310faade5ca1a	f	2027-01-01 11:53:17.161211+00
\.


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sessions (id, user_id, device_name, created_at, refreshed_at) FROM stdin;
15a33eae-97b0-4e04-bcae-60b4d152514c	8674f1ba-e4d3-4941-8c47-1cd6a8f1b4a9	\N	2026-12-26 09:36:49.912366+00	2126-12-26 09:36:49.912366+00
d21f4002-c611-480e-ba73-88b2acd218a7	7409d4d9-a8a3-4030-a5f6-c9ad89b4726e	\N	2026-12-26 09:36:49.95206+00	2126-12-26 09:36:49.95206+00
19dd0c83-4045-49fa-b71a-ddc0e00bbf21	b4f6fe8d-03da-4db8-b7bf-0a393d1cb7b2	\N	2026-12-26 09:36:50.019397+00	2126-12-26 09:36:50.019397+00
a4c9976c-e034-4a44-89ee-c5fa1e990067	9a2cf1fc-2015-46fa-9d32-c4d13b52844c	\N	2026-12-26 09:36:50.042361+00	2126-12-26 09:36:50.042361+00
c0d2b049-2946-41b8-ae5b-d72b67a19f85	7d4deaf4-c13b-4137-a86e-8016481a835e	\N	2026-12-26 09:36:49.986635+00	2126-12-26 09:36:51.02311+00
6b1383f3-3823-45b2-a156-3deaf773bb77	b4f6fe8d-03da-4db8-b7bf-0a393d1cb7b2	\N	2026-12-26 09:36:55.854282+00	2126-12-26 09:36:55.854282+00
\.


--
-- Data for Name: signing_keys; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.signing_keys (generation, secret, signs_from) FROM stdin;
1	_x8Id7rzNrIs94vku2FUF1fITsMyO_U03v3LtyrXMws	2026-12-26 09:36:49.730164+00
\.


--
-- Data for Name: surplus_credits; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.surplus_credits (table_id, seat, kept_seat, ended_at) FROM stdin;
2798e0f2-33b7-4592-b08e-a04a69772317	0	0	2026-12-26 09:36:54.857+00
\.


--
-- Data for Name: table_seats; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.table_seats (table_id, seat, user_id, open, traits, rating_change, finished_at) FROM stdin;
86f318f0-8045-4848-b69d-24d674f63c25	0	7409d4d9-a8a3-4030-a5f6-c9ad89b4726e	f	9	61	2026-12-26 09:36:51.668333+00
86f318f0-8045-4848-b69d-24d674f63c25	1	9a2cf1fc-2015-46fa-9d32-c4d13b52844c	f	10	-37	2026-12-26 09:36:51.668333+00
86f318f0-8045-4848-b69d-24d674f63c25	2	7d4deaf4-c13b-4137-a86e-8016481a835e	f	9	61	2026-12-26 09:36:51.668333+00
86f318f0-8045-4848-b69d-24d674f63c25	3	b4f6fe8d-03da-4db8-b7bf-0a393d1cb7b2	f	10	-37	2026-12-26 09:36:51.668333+00
5cf1347b-88af-4180-a682-6234369c78ed	1	\N	f	9	\N	2026-12-26 09:36:53.925452+00
5cf1347b-88af-4180-a682-6234369c78ed	0	7409d4d9-a8a3-4030-a5f6-c9ad89b4726e	f	10	-48	2026-12-26 09:36:53.925452+00
5cf1347b-88af-4180-a682-6234369c78ed	2	7d4deaf4-c13b-4137-a86e-8016481a835e	f	10	-48	2026-12-26 09:36:53.925452+00
5cf1347b-88af-4180-a682-6234369c78ed	3	b4f6fe8d-03da-4db8-b7bf-0a393d1cb7b2	f	9	69	2026-12-26 09:36:53.925452+00
2798e0f2-33b7-4592-b08e-a04a69772317	0	b4f6fe8d-03da-4db8-b7bf-0a393d1cb7b2	f	22	\N	2026-12-26 09:36:54.847+00
2798e0f2-33b7-4592-b08e-a04a69772317	1	\N	f	0	\N	2026-12-26 09:36:54.847+00
2798e0f2-33b7-4592-b08e-a04a69772317	2	\N	f	0	\N	2026-12-26 09:36:54.847+00
2798e0f2-33b7-4592-b08e-a04a69772317	3	\N	f	0	\N	2026-12-26 09:36:54.847+00
88700ceb-5061-4b4f-8caa-a14ab769999b	0	b4f6fe8d-03da-4db8-b7bf-0a393d1cb7b2	f	5	\N	2026-12-26 09:36:56.03572+00
88700ceb-5061-4b4f-8caa-a14ab769999b	1	8674f1ba-e4d3-4941-8c47-1cd6a8f1b4a9	f	6	\N	2026-12-26 09:36:56.03572+00
88700ceb-5061-4b4f-8caa-a14ab769999b	2	\N	f	5	\N	2026-12-26 09:36:56.03572+00
88700ceb-5061-4b4f-8caa-a14ab769999b	3	\N	f	6	\N	2026-12-26 09:36:56.03572+00
23309e47-9153-45c8-9131-5ac33d4647a1	0	7409d4d9-a8a3-4030-a5f6-c9ad89b4726e	t	0	\N	\N
23309e47-9153-45c8-9131-5ac33d4647a1	1	7d4deaf4-c13b-4137-a86e-8016481a835e	t	0	\N	\N
23309e47-9153-45c8-9131-5ac33d4647a1	2	\N	t	0	\N	\N
23309e47-9153-45c8-9131-5ac33d4647a1	3	\N	t	0	\N	\N
\.


--
-- Data for Name: tables; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tables (id, code, visibility, quick, rules, bot_level, hints, chat, offline, awaited_seats, previous_id, created_at, owner, epoch, seq, phase, score, attended, rated, wake_at, winner, ended_at) FROM stdin;
5cf1347b-88af-4180-a682-6234369c78ed	3DV32F	public	t	{"target": 101, "variant": "lliure", "doubling": "2-4-8", "max_hands": null, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 30, "blind_partner": false}	club	f	between_hands	f	15	\N	2026-12-26 09:36:53.796918+00	frozen	1	60	finished	{0,128}	t	t	2026-12-26 09:36:53.925+00	1	2026-12-26 09:36:53.925452+00
2798e0f2-33b7-4592-b08e-a04a69772317	MBSJ67	private	f	{"target": 31, "variant": "obligada", "doubling": "2-3-4", "max_hands": 300, "max_minutes": null, "sant_vicenc": "suits_only", "turn_seconds": 30, "blind_partner": true}	expert	t	always	t	0	\N	2026-12-26 09:36:54.847428+00	\N	0	1	finished	{2,39}	f	f	\N	1	2026-12-26 09:36:54.847+00
86f318f0-8045-4848-b69d-24d674f63c25	MD9HHE	public	t	{"target": 101, "variant": "lliure", "doubling": "2-4-8", "max_hands": null, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 30, "blind_partner": false}	club	f	between_hands	f	15	\N	2026-12-26 09:36:51.273887+00	frozen	1	113	finished	{320,0}	t	t	2026-12-26 09:36:51.668+00	0	2026-12-26 09:36:51.668333+00
88700ceb-5061-4b4f-8caa-a14ab769999b	XF7Z3D	private	f	{"target": 101, "variant": "obligada", "doubling": "2-4-8", "max_hands": 1, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 3600, "blind_partner": false}	club	t	always	f	0	\N	2026-12-26 09:36:55.932593+00	frozen	1	58	finished	{48,0}	t	f	2026-12-26 09:36:56.035+00	0	2026-12-26 09:36:56.03572+00
23309e47-9153-45c8-9131-5ac33d4647a1	QB6TFH	private	f	{"target": 301, "variant": "lliure", "doubling": "2-4-8", "max_hands": 2, "max_minutes": null, "sant_vicenc": "always", "turn_seconds": 3600, "blind_partner": false}	club	t	always	f	0	\N	2026-12-26 09:36:56.039216+00	frozen	1	68	playing	{17,0}	t	f	2026-12-26 09:36:56.128+00	\N	\N
\.


--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.users (id, username, username_key, username_skeleton, password_hash, email, language, bio, role, created_at, renamed_at, replaced_username_key) FROM stdin;
8674f1ba-e4d3-4941-8c47-1cd6a8f1b4a9	Convidat-XN4MZS	convidat-xn4mzs	convidat-xn4mzs	\N	\N	ca		player	2026-12-26 09:36:49.912366+00	\N	\N
7d4deaf4-c13b-4137-a86e-8016481a835e	Pau	pau	pau	$argon2id$v=19$m=19456,t=2,p=1$yf4hVCk3lPEDaF3xeG69CQ$qak1NgiOt+XEIL7h/S6y6+trARR9EVPP5eNBIlOf6OI	\N	ca		player	2026-12-26 09:36:49.986635+00	\N	\N
b4f6fe8d-03da-4db8-b7bf-0a393d1cb7b2	Laia d'Òrs	laia d'òrs	laia d'òrs	$argon2id$v=19$m=19456,t=2,p=1$LpQFo97zqwRbiaJb8A0iww$nr1j7DcFZ4vXKVX2iQvnGrAR1I5fRWvu39naenuASyA	\N	ca		player	2026-12-26 09:36:50.019397+00	\N	\N
9a2cf1fc-2015-46fa-9d32-c4d13b52844c	Jordi	jordi	jordi	$argon2id$v=19$m=19456,t=2,p=1$OvHmRpUXKwVsZW0nX5rPow$H625aGGTUGRO4JvWkJMqMr5ZeE+bN1y0C9uFmvR5/Bo	\N	ca		player	2026-12-26 09:36:50.042361+00	\N	\N
7409d4d9-a8a3-4030-a5f6-c9ad89b4726e	Núria	núria	núria	$argon2id$v=19$m=19456,t=2,p=1$uoU0UhPCqJh+zKFOQbVIIg$E9A0KeTzB2SBWigaMua3P6kv+FqJOKnQWMOA0vvXJMg	nuria@club.example	ca	De Vic 🃏	admin	2026-12-26 09:36:49.95206+00	\N	\N
\.


--
-- Data for Name: walkouts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.walkouts (user_id, table_id) FROM stdin;
9a2cf1fc-2015-46fa-9d32-c4d13b52844c	5cf1347b-88af-4180-a682-6234369c78ed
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
-- Name: idempotency_keys idempotency_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (user_id, key);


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
-- Name: mail_outbox mail_outbox_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mail_outbox
    ADD CONSTRAINT mail_outbox_pkey PRIMARY KEY (id);


--
-- Name: messages messages_chat_id_seq_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_chat_id_seq_key UNIQUE (chat_id, seq);


--
-- Name: messages messages_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (id);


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
-- Name: progress progress_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.progress
    ADD CONSTRAINT progress_pkey PRIMARY KEY (user_id, month, variant);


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
-- Name: schema_migrations schema_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.schema_migrations
    ADD CONSTRAINT schema_migrations_pkey PRIMARY KEY (version);


--
-- Name: sessions sessions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);


--
-- Name: signing_keys signing_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.signing_keys
    ADD CONSTRAINT signing_keys_pkey PRIMARY KEY (generation);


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
-- Name: idempotency_keys_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idempotency_keys_by_age ON public.idempotency_keys USING btree (created_at);


--
-- Name: invitations_by_recipient; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX invitations_by_recipient ON public.invitations USING btree (recipient_id, created_at, id);


--
-- Name: invitations_by_sender; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX invitations_by_sender ON public.invitations USING btree (sender_id);


--
-- Name: mail_outbox_by_recipient; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX mail_outbox_by_recipient ON public.mail_outbox USING btree (recipient, created_at);


--
-- Name: mail_outbox_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX mail_outbox_by_user ON public.mail_outbox USING btree (user_id, created_at);


--
-- Name: mail_outbox_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX mail_outbox_due ON public.mail_outbox USING btree (next_attempt_at) WHERE (body IS NOT NULL);


--
-- Name: messages_by_recipient; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_by_recipient ON public.messages USING btree (recipient_id) WHERE (recipient_id IS NOT NULL);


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

CREATE INDEX read_marks_by_chat ON public.read_marks USING btree (chat_id);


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
-- Name: sanctions_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sanctions_by_age ON public.sanctions USING btree (created_at, id);


--
-- Name: sanctions_by_author; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sanctions_by_author ON public.sanctions USING btree (created_by);


--
-- Name: sanctions_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sanctions_by_user ON public.sanctions USING btree (user_id, created_at, id);


--
-- Name: saves_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX saves_by_age ON public.saves USING btree (user_id, created_at, id);


--
-- Name: sessions_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sessions_by_user ON public.sessions USING btree (user_id, created_at, id);


--
-- Name: surplus_credits_by_table; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX surplus_credits_by_table ON public.surplus_credits USING btree (table_id);


--
-- Name: table_seats_history; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX table_seats_history ON public.table_seats USING btree (user_id, finished_at, table_id) INCLUDE (traits) WHERE (user_id IS NOT NULL);


--
-- Name: table_seats_open; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX table_seats_open ON public.table_seats USING btree (user_id) WHERE open;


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
-- Name: tables_open_by_code; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX tables_open_by_code ON public.tables USING btree (code) WHERE (ended_at IS NULL);


--
-- Name: tables_open_public; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tables_open_public ON public.tables USING btree (created_at, id) WHERE ((ended_at IS NULL) AND (visibility = 'public'::text));


--
-- Name: users_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX users_by_age ON public.users USING btree (created_at, id);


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
-- Name: walkouts_by_table; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX walkouts_by_table ON public.walkouts USING btree (table_id);


--
-- Name: sanctions daily_follow_ban; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER daily_follow_ban AFTER INSERT OR UPDATE OF user_id, lifted_at ON public.sanctions FOR EACH ROW WHEN ((new.kind = 'ban'::text)) EXECUTE FUNCTION public.daily_follow_ban();


--
-- Name: users daily_follow_registration; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER daily_follow_registration AFTER UPDATE OF password_hash ON public.users FOR EACH ROW WHEN (((old.password_hash IS NULL) <> (new.password_hash IS NULL))) EXECUTE FUNCTION public.daily_follow_registration();


--
-- Name: tables delete_journal; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER delete_journal AFTER DELETE ON public.tables FOR EACH ROW EXECUTE FUNCTION public.delete_journal_of_table();


--
-- Name: offline_uploads delete_uploaded_game; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER delete_uploaded_game AFTER DELETE ON public.offline_uploads FOR EACH ROW EXECUTE FUNCTION public.delete_uploaded_game();


--
-- Name: reports forget_audit_subject; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER forget_audit_subject AFTER DELETE ON public.reports FOR EACH ROW EXECUTE FUNCTION public.forget_audit_subject();


--
-- Name: users forget_audit_subject; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER forget_audit_subject AFTER DELETE ON public.users FOR EACH ROW EXECUTE FUNCTION public.forget_audit_subject();


--
-- Name: daily_results keep_counts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE CONSTRAINT TRIGGER keep_counts AFTER INSERT OR DELETE OR UPDATE OF day, score, on_time, ranked ON public.daily_results DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION public.daily_count_scores();


--
-- Name: daily_streaks keep_counts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE CONSTRAINT TRIGGER keep_counts AFTER INSERT OR DELETE OR UPDATE OF last_day, streak, ranked ON public.daily_streaks DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION public.daily_count_streaks();


--
-- Name: ratings keep_rating_counts; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER keep_rating_counts AFTER INSERT OR DELETE OR UPDATE ON public.ratings FOR EACH ROW EXECUTE FUNCTION public.keep_rating_counts();


--
-- Name: sanctions note_ban_in_rating; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER note_ban_in_rating AFTER INSERT OR UPDATE ON public.sanctions FOR EACH ROW WHEN ((new.kind = 'ban'::text)) EXECUTE FUNCTION public.note_ban_in_rating();


--
-- Name: users note_renaming; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER note_renaming BEFORE UPDATE OF username ON public.users FOR EACH ROW WHEN ((old.username <> new.username)) EXECUTE FUNCTION public.note_renaming();


--
-- Name: messages number_message; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER number_message BEFORE INSERT ON public.messages FOR EACH ROW EXECUTE FUNCTION public.number_message();


--
-- Name: users release_seats; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER release_seats BEFORE DELETE ON public.users FOR EACH ROW EXECUTE FUNCTION public.release_seats_of_deleted_user();


--
-- Name: users set_username_skeleton; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER set_username_skeleton BEFORE INSERT OR UPDATE OF username ON public.users FOR EACH ROW EXECUTE FUNCTION public.set_username_skeleton();


--
-- Name: table_seats spend_invitations; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER spend_invitations AFTER UPDATE ON public.table_seats FOR EACH ROW WHEN ((new.open AND (new.user_id IS DISTINCT FROM old.user_id))) EXECUTE FUNCTION public.spend_invitations();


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
-- Name: idempotency_keys idempotency_keys_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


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
-- Name: mail_outbox mail_outbox_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.mail_outbox
    ADD CONSTRAINT mail_outbox_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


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
-- Name: progress progress_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.progress
    ADD CONSTRAINT progress_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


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
-- Name: tables tables_previous_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_previous_id_fkey FOREIGN KEY (previous_id) REFERENCES public.tables(id) ON DELETE SET NULL;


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


