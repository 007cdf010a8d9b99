-- Tables and their seats.

-- In place of a foreign key, which would run a query for each move. An entry is only ever written
-- by the statement that locks its table's row.
CREATE OR REPLACE FUNCTION delete_journal_of_table() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM journal WHERE table_id = OLD.id;
    RETURN NULL;
END
$$;

CREATE OR REPLACE FUNCTION players_shown(of_table uuid) RETURNS SETOF json LANGUAGE sql STABLE AS $$
    SELECT json_agg(player) FROM (SELECT (SELECT * FROM user_shown(user_id)) FROM table_seats
                                  WHERE table_id = of_table ORDER BY seat) AS seats (player)
$$;

CREATE OR REPLACE FUNCTION players_json(of_table uuid) RETURNS json
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN (SELECT * FROM players_shown(of_table));
END
$$;

-- A table's four seats, by its key. Given a person as well, the planner would otherwise take
-- table_seats_history, and go through every game of theirs. In a FROM it is inlined.
CREATE OR REPLACE FUNCTION seats_at(at_table uuid) RETURNS SETOF table_seats LANGUAGE sql STABLE AS $$
    SELECT * FROM table_seats WHERE table_id = at_table OFFSET 0
$$;

-- Null for somebody who has no seat there.
CREATE OR REPLACE FUNCTION seat_of(at_table uuid, person uuid) RETURNS smallint
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN (SELECT seat FROM seats_at(at_table) WHERE user_id = person);
END
$$;

CREATE OR REPLACE FUNCTION people_at(at_table uuid) RETURNS bigint
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN (SELECT count(user_id) FROM table_seats WHERE table_id = at_table);
END
$$;

-- What both players and staff are told of a table.
CREATE OR REPLACE FUNCTION table_outline_shown(t tables) RETURNS SETOF json LANGUAGE sql STABLE AS $$
    SELECT json_build_object(
        'id', t.id, 'phase', t.phase, 'visibility', t.visibility, 'quick', t.quick,
        'rules', t.rules, 'bot_level', t.bot_level, 'hints', t.hints, 'chat', t.chat,
        'players', (SELECT * FROM players_shown(t.id)), 'score', t.score, 'club', t.club_id,
        'created_at', rfc3339(t.created_at))
$$;

CREATE OR REPLACE FUNCTION table_shown(t tables, viewer uuid) RETURNS SETOF json LANGUAGE sql STABLE AS $$
    SELECT json_joined(outline, json_build_object(
        'code', t.code, 'you', (SELECT seat FROM seats_at(t.id) WHERE user_id = viewer LIMIT 1),
        'duplicate', CASE WHEN t.bot_edition > 0 THEN duplicate_origin_json(t) END))
    FROM table_outline_shown(t) AS outline
$$;

CREATE OR REPLACE FUNCTION table_summary_json(t tables, viewer uuid) RETURNS json
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN (SELECT * FROM table_shown(t, viewer));
END
$$;

CREATE OR REPLACE FUNCTION is_embargoed(embargo uuid) RETURNS boolean
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN embargo IS NOT NULL AND (SELECT ends_at > trusted_now() FROM embargoes WHERE id = embargo);
END
$$;

-- Null for somebody who has no seat there, or for whom one is only kept.
CREATE OR REPLACE FUNCTION taken_seat_of(at_table uuid, person uuid) RETURNS smallint
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN (SELECT seat FROM seats_at(at_table) WHERE user_id = person AND NOT invited);
END
$$;

-- Whether it is the table of a club to which they do not belong.
CREATE OR REPLACE FUNCTION is_closed_to(t tables, person uuid) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT t.club_id IS NOT NULL AND NOT is_club_member(t.club_id, person)
$$;

-- An open table is hidden from somebody whom its host removed, or who has a block with one of its
-- people, and a club's table from all but its members; but none from one of its own players.
-- It has a row if so. In a FROM it is inlined.
CREATE OR REPLACE FUNCTION shunning_at(at_table uuid, person uuid) RETURNS SETOF boolean
LANGUAGE sql STABLE AS $$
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

CREATE OR REPLACE FUNCTION is_shunned_at(at_table uuid, person uuid) RETURNS boolean
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN EXISTS (SELECT FROM shunning_at(at_table, person));
END
$$;

CREATE OR REPLACE FUNCTION merge_table_exits(guest uuid, account uuid) RETURNS void
LANGUAGE sql AS $$
    INSERT INTO table_exits AS e SELECT table_id, account, removed_by FROM table_exits WHERE user_id = guest
    ON CONFLICT (user_id, table_id) DO UPDATE SET removed_by = coalesce(e.removed_by, excluded.removed_by)
$$;

-- Whether somebody with no seat may look at a table and its chat, as table_access() has it for cards.
CREATE OR REPLACE FUNCTION is_open_to_strangers(t tables, typed_code text) RETURNS boolean
LANGUAGE sql STABLE AS $$
    SELECT (t.visibility = 'public' OR t.code = typed_code) IS TRUE AND NOT is_embargoed(t.embargo_id)
           AND t.club_id IS NULL
$$;

CREATE OR REPLACE FUNCTION is_open_to(t tables, person uuid, typed_code text) RETURNS boolean
LANGUAGE sql STABLE AS $$
    SELECT is_open_to_strangers(t, typed_code) OR is_club_member(t.club_id, person)
$$;

CREATE OR REPLACE FUNCTION require_table_in_sight(at_table uuid, person uuid, typed_code text)
RETURNS void
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    PERFORM refuse('table_not_found', 'id: there is no such table, or it is private')
    WHERE NOT EXISTS (
        SELECT FROM tables t
        WHERE id = at_table AND (is_open_to(t, person, typed_code) OR seat_of(id, person) IS NOT NULL)
          AND NOT is_shunned_at(id, person));
END
$$;

CREATE OR REPLACE FUNCTION require_seat_at(at_table uuid, person uuid, typed_code text) RETURNS void
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    PERFORM require_table_in_sight(at_table, person, typed_code);
    PERFORM refuse('not_seated', 'only its players may do that at a table')
    WHERE taken_seat_of(at_table, person) IS NULL;
END
$$;

-- ---- How many tables one person may have ----

CREATE OR REPLACE VIEW held_seats AS
SELECT person, table_id FROM seat_holds WHERE ends_at BETWEEN now() AND now() + interval '1 minute'
UNION ALL
SELECT user_id, table_id FROM table_seats WHERE open AND user_id IS NOT NULL AND NOT invited;

-- This runs in the journal's commit, which must wait for nobody.
CREATE OR REPLACE FUNCTION spend_seat_holds() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM seat_holds WHERE ctid IN (
        SELECT ctid FROM seat_holds
        WHERE person IN (OLD.user_id, NEW.user_id) AND table_id = NEW.table_id FOR UPDATE SKIP LOCKED);
    RETURN NULL;
END
$$;

CREATE OR REPLACE FUNCTION most_open_tables() RETURNS integer LANGUAGE sql IMMUTABLE AS $$
    SELECT 50
$$;

-- A table of duplicate cannot be left, so it must not use up the room for others.
CREATE OR REPLACE FUNCTION counts_as_open_table(at_table uuid) RETURNS boolean
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN NOT EXISTS (SELECT FROM tables WHERE id = at_table AND bot_edition > 0);
END
$$;

CREATE OR REPLACE FUNCTION lock_seats_of(whom uuid) RETURNS void LANGUAGE sql AS $$
    SELECT pg_advisory_xact_lock(hashtext('botifarra seats'), hashtext(whom::text))
$$;

-- `wanted`, unless null, is where they are going: a seat there already is not another.
CREATE OR REPLACE FUNCTION require_room_for_table(whom uuid, wanted uuid) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM lock_seats_of(whom);
    PERFORM refuse('too_many_tables', format('you have a seat at %s tables: leave one of /v1/me/tables',
                                             most_open_tables()))
    FROM held_seats WHERE person = whom AND counts_as_open_table(table_id)
    HAVING count(DISTINCT table_id) >= most_open_tables() AND bool_or(table_id = wanted) IS NOT TRUE;
END
$$;

-- ---- Seats that change hands from outside ----

-- Comes before a person's row is deleted or locked FOR UPDATE. A batch of the journal locks its
-- tables in order of id, and then the key of whomever it seats: any other order could deadlock.
-- Their bots' tables are among them, since their bots go when they do.
CREATE OR REPLACE FUNCTION lock_tables_of(person uuid) RETURNS void LANGUAGE sql AS $$
    SELECT FROM users WHERE id = person FOR NO KEY UPDATE;
    SELECT FROM tables
    WHERE id IN (SELECT table_id FROM table_seats
                 WHERE user_id = ANY (person || ARRAY(SELECT bots_of(person))) AND open)
    ORDER BY id FOR NO KEY UPDATE;
$$;

-- Changes who holds a person's seats from outside the tables: gives them to `heir`, or with null
-- takes away those at open tables. Raising the epoch stops a table that is in memory from writing;
-- when it loads, it brings its journal into line with table_seats. That entry comes before any duty
-- and is a sign of life, so the table is not taken for deserted although it is due.
CREATE OR REPLACE FUNCTION reassign_seats(person uuid, heir uuid) RETURNS void LANGUAGE sql AS $$
    SELECT lock_tables_of(person);
    UPDATE tables SET epoch = epoch + 1, wake_at = 'epoch'
    WHERE id IN (SELECT table_id FROM table_seats WHERE user_id = person AND open);

    UPDATE table_seats SET user_id = NULL WHERE heir IS NULL AND user_id = person AND open;
    -- Nobody gets two seats at one table.
    UPDATE table_seats SET user_id = CASE WHEN seat_of(table_id, heir) IS NULL THEN heir END
    WHERE heir IS NOT NULL AND user_id = person;
$$;

CREATE OR REPLACE FUNCTION release_seats_of_deleted_user() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM reassign_seats(OLD.id, NULL);
    RETURN OLD;
END
$$;
