-- Tables that the server arranges, embargoes, seats on their way, and tables from a backup.
-- Older versions can still use this database.

-- Until it ends, only a table's own players may see it. The tables that share deals share one.
CREATE TABLE embargoes (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    ends_at timestamptz NOT NULL DEFAULT 'infinity'
);

ALTER TABLE tables
    ADD starts_at timestamptz, -- its set time, which is in its journal too
    ADD embargo_id uuid REFERENCES embargoes;

CREATE FUNCTION is_embargoed(embargo uuid) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT embargo IS NOT NULL AND (SELECT ends_at > trusted_now() FROM embargoes WHERE id = embargo)
$$;

-- A seat that somebody's request is on its way to take. It counts as theirs for some seconds, so
-- that requests made together, at any nodes, pass no limit and do not all go for one seat.
CREATE TABLE seat_holds (
    person uuid NOT NULL,
    table_id uuid NOT NULL,
    ends_at timestamptz NOT NULL,
    PRIMARY KEY (person, table_id)
);

CREATE VIEW held_seats AS
SELECT person, table_id FROM seat_holds WHERE ends_at BETWEEN now() AND now() + interval '1 minute'
UNION ALL
SELECT user_id, table_id FROM table_seats WHERE open AND user_id IS NOT NULL;

CREATE FUNCTION most_open_tables() RETURNS integer LANGUAGE sql IMMUTABLE AS $$
    SELECT 50
$$;

CREATE FUNCTION lock_seats_of(whom uuid) RETURNS void LANGUAGE sql AS $$
    SELECT pg_advisory_xact_lock(hashtext('botifarra seats'), hashtext(whom::text))
$$;

-- `wanted`, unless null, is where they are going: a seat there already is not another.
CREATE FUNCTION require_room_for_table(whom uuid, wanted uuid) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM lock_seats_of(whom);
    PERFORM refuse('too_many_tables', format('you have a seat at %s tables: leave one of /v1/me/tables',
                                             most_open_tables()))
    FROM held_seats WHERE person = whom
    HAVING count(DISTINCT table_id) >= most_open_tables() AND bool_or(table_id = wanted) IS NOT TRUE;
END
$$;

-- A guest has no rating to merge.
CREATE OR REPLACE FUNCTION merge_games(guest uuid, account uuid) RETURNS void LANGUAGE sql AS $$
    -- Waits for a game of theirs that is being counted, and holds back the next.
    SELECT FROM users WHERE id IN (guest, account) ORDER BY id FOR NO KEY UPDATE;

    SELECT lock_seats_of(account);
    SELECT require_merge_fits(count(DISTINCT table_id), most_open_tables(), 'too_many_tables',
                              'unfinished tables')
    FROM held_seats WHERE person IN (guest, account)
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

-- The seq that an open table had in the backup that it came from. A seed sealed by then may have
-- been dealt and revealed since, so it is replaced before it is used.
CREATE TABLE restored_tables (
    table_id uuid PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    seq integer NOT NULL
);

CREATE OR REPLACE FUNCTION after_restore() RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    -- The backup's keys may have been revoked since. The first server to start draws a new one.
    DELETE FROM signing_keys;
    INSERT INTO restored_tables SELECT id, seq FROM tables WHERE ended_at IS NULL;
END
$$;

-- A renewal in the future was made before the database's clock was put back.
CREATE OR REPLACE FUNCTION lease_has_run_out(n nodes) RETURNS boolean LANGUAGE sql STABLE AS $$
    -- LEASE_MS in api/db/node.h is the same.
    SELECT n.renewed_at NOT BETWEEN now() - interval '5 seconds' AND now() + interval '5 seconds'
$$;

-- False if the lease was not renewed. A node that was itself late evicts nobody for a while: the
-- database may have been away, and the others deserve the time to come back too. After its clock
-- has been set the wait is a whole lease, since the others' may all be running still.
CREATE OR REPLACE FUNCTION renew_lease(my_run uuid, my_reach smallint) RETURNS boolean
LANGUAGE plpgsql AS $$
DECLARE
    deserved boolean := deserves_lease(my_run, my_reach);
    steady boolean;
BEGIN
    UPDATE nodes
    SET reach = my_reach, backend = pg_backend_pid(),
        renewed_at = CASE WHEN deserved THEN now() ELSE renewed_at END,
        steady_since = CASE WHEN renewed_at NOT BETWEEN now() - interval '1 minute' AND now()
                            THEN now() + interval '3 seconds'
                            WHEN renewed_at < now() - interval '3 seconds' THEN now()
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
