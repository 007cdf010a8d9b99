-- Tables and their journals. The journal, after the archive if there is one, is the truth about a
-- table. The columns marked as derived, and table_seats, are written with each entry so that lists
-- need no replay.

-- The servers that are running. A node's tables are its own for as long as it has a row here, which
-- it renews each second, and which another deletes once that lease has run out.
CREATE TABLE nodes (
    name text PRIMARY KEY,
    run uuid NOT NULL UNIQUE, -- new at each start; the process's address on the bus
    clustered boolean NOT NULL, -- it was started with NATS
    reach smallint NOT NULL DEFAULT 2, -- it hears 0: nothing; 1: only itself; 2: others, if any
    backend integer NOT NULL DEFAULT pg_backend_pid(), -- of the connection that renews the lease
    joined_at timestamptz NOT NULL DEFAULT now(),
    renewed_at timestamptz NOT NULL DEFAULT now(),
    steady_since timestamptz NOT NULL DEFAULT now() -- it has not been late to renew since then
);

-- A node's idle journal writes its row each second, to learn whether commits are getting through.
CREATE TABLE journal_beats (
    node text PRIMARY KEY REFERENCES nodes ON DELETE CASCADE,
    seen_at timestamptz NOT NULL
);

-- From which the nodes derive their subjects on NATS, and the key that seals their messages.
CREATE TABLE bus_secret (
    secret text NOT NULL
);
INSERT INTO bus_secret VALUES (gen_random_uuid()::text || gen_random_uuid() || gen_random_uuid());

CREATE TABLE tables (
    id uuid PRIMARY KEY,
    code text NOT NULL,
    visibility text NOT NULL CHECK (visibility IN ('public', 'private')),
    quick boolean NOT NULL,
    rules jsonb NOT NULL,
    bot_level text NOT NULL,
    hints boolean NOT NULL,
    chat text NOT NULL CHECK (chat IN ('always', 'between_hands')),
    offline boolean NOT NULL DEFAULT false, -- played on a device, and uploaded
    awaited_seats smallint NOT NULL, -- a bit for each; the game starts once they are taken
    previous_id uuid REFERENCES tables ON DELETE SET NULL, -- what it is a rematch of
    created_at timestamptz NOT NULL DEFAULT now(),

    -- Claiming a table raises its epoch, and a write with an older one stores nothing.
    owner text, -- a node's name; it means nothing while `nodes` lacks it
    epoch bigint NOT NULL DEFAULT 0,

    -- Derived. Those that change with every move are in no index, so the update stays in its page.
    seq integer NOT NULL DEFAULT 0,
    phase text NOT NULL DEFAULT 'waiting',
    score integer[] NOT NULL DEFAULT '{0, 0}',
    attended boolean NOT NULL DEFAULT false, -- whether somebody is there to play with
    rated boolean NOT NULL DEFAULT false,
    wake_at timestamptz, -- when the server must next look at it
    winner smallint,
    abandoned boolean GENERATED ALWAYS AS (phase = 'abandoned') STORED,
    ended_at timestamptz
) WITH (fillfactor = 80);
CREATE UNIQUE INDEX tables_open_by_code ON tables (code) WHERE ended_at IS NULL;
-- A game has one rematch; if everybody walks away from that, it may have another.
CREATE UNIQUE INDEX tables_one_rematch ON tables (previous_id)
    WHERE previous_id IS NOT NULL AND NOT abandoned;
-- For the foreign key, which cannot use that one: an account's uploads are deleted with it.
CREATE INDEX tables_by_previous ON tables (previous_id) WHERE previous_id IS NOT NULL;
CREATE INDEX tables_open_public ON tables (created_at, id)
    WHERE ended_at IS NULL AND visibility = 'public';

CREATE TABLE table_seats (
    table_id uuid NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat smallint NOT NULL CHECK (seat BETWEEN 0 AND 3),
    user_id uuid REFERENCES users ON DELETE SET NULL, -- null for an empty seat or a bot's
    open boolean NOT NULL, -- until the table ends
    traits smallint NOT NULL DEFAULT 0, -- what a history is filtered by: see api/live/traits.h
    rating_change smallint, -- if this person was rated for the game
    finished_at timestamptz, -- if it ended with a result
    PRIMARY KEY (table_id, seat)
);
CREATE INDEX table_seats_open ON table_seats (user_id) WHERE open;
CREATE INDEX table_seats_history ON table_seats (user_id, finished_at, table_id) INCLUDE (traits)
    WHERE user_id IS NOT NULL;

-- One entry for each change, in the format of api/live/entry.h. Entries hold the seeds of hands
-- that are not over: nothing may show them but a replay.
CREATE TABLE journal (
    table_id uuid NOT NULL,
    seq integer NOT NULL,
    entry bytea NOT NULL,
    PRIMARY KEY (table_id, seq)
);

-- In place of a foreign key, which would run a query for each move. An entry is only ever written
-- by the statement that updates its table's row.
CREATE FUNCTION delete_journal_of_table() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM journal WHERE table_id = OLD.id;
    RETURN NULL;
END
$$;
CREATE TRIGGER delete_journal AFTER DELETE ON tables
    FOR EACH ROW EXECUTE FUNCTION delete_journal_of_table();

-- An ended table's entries up to `seq`, folded as docs/history.md describes. That of an abandoned
-- table holds a seed that was never revealed.
CREATE TABLE archives (
    table_id uuid PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    seq integer NOT NULL,
    folded bytea NOT NULL
);

-- A row for each change to an ended table that is not in its archive yet.
CREATE TABLE pending_folds (
    table_id uuid NOT NULL REFERENCES tables ON DELETE CASCADE,
    seq integer NOT NULL,
    to_count boolean NOT NULL, -- it ended the table: whoever deletes this row counts the game
    due_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (table_id, seq)
);
CREATE INDEX pending_folds_by_age ON pending_folds (due_at);

CREATE FUNCTION players_json(of_table uuid) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_agg(user_json(u) ORDER BY s.seat)
    FROM table_seats s LEFT JOIN users u ON u.id = s.user_id
    WHERE s.table_id = of_table
$$;

-- Null for somebody who has no seat there.
CREATE FUNCTION seat_of(at_table uuid, person uuid) RETURNS smallint LANGUAGE sql STABLE AS $$
    SELECT seat FROM table_seats WHERE table_id = at_table AND user_id = person
$$;

CREATE FUNCTION people_at(at_table uuid) RETURNS bigint LANGUAGE sql STABLE AS $$
    SELECT count(user_id) FROM table_seats WHERE table_id = at_table
$$;

CREATE FUNCTION table_summary_json(t tables, viewer uuid) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_build_object(
        'id', t.id, 'code', t.code, 'phase', t.phase, 'visibility', t.visibility, 'quick', t.quick,
        'rules', t.rules, 'bot_level', t.bot_level, 'hints', t.hints, 'chat', t.chat,
        'players', players_json(t.id), 'you', seat_of(t.id, viewer), 'score', t.score,
        'created_at', rfc3339(t.created_at))
$$;

-- LEASE_MS in api/db/node.h is the same.
CREATE FUNCTION lease_has_run_out(n nodes) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT n.renewed_at < now() - interval '5 seconds'
$$;

-- A node that is frozen, or cut off, may be in the middle of transactions. Ending its connections
-- frees their locks. Their names begin with the first eight digits of its run.
CREATE FUNCTION evict_node(n nodes) RETURNS void LANGUAGE sql AS $$
    DELETE FROM nodes WHERE run = n.run;
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = session_user AND pid <> pg_backend_pid()
      AND starts_with(application_name, left(n.run::text, 8) || ' ');
$$;

-- The nodes beside which a newcomer cannot run, and whether each may be alive. The newcomer is most
-- likely a mistake, so one that is still connected gets twice its lease, or as long as its renewal
-- takes. Just after PostgreSQL has started, those of other names get a moment to come back.
CREATE FUNCTION rival_nodes(my_name text, my_run uuid, is_clustered boolean)
RETURNS TABLE (node nodes, alive boolean) LANGUAGE sql AS $$
    SELECT n, EXISTS (SELECT FROM pg_stat_activity a WHERE a.pid = n.backend
                      AND a.backend_start <= n.renewed_at
                      AND (a.state = 'active' OR n.renewed_at > now() - interval '10 seconds'))
              OR (n.name <> my_name AND pg_postmaster_start_time() > now() - interval '2 seconds')
    FROM nodes n
    WHERE n.run <> my_run AND (n.name = my_name OR NOT (n.clustered AND is_clustered))
$$;

-- False if a rival is alive.
CREATE FUNCTION join_nodes(my_name text, my_run uuid, is_clustered boolean) RETURNS boolean
LANGUAGE plpgsql AS $$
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

-- A node must leave its tables to one that hears more. Of those that hear only themselves, the
-- oldest goes on: it is then alone, and so ready again.
CREATE FUNCTION deserves_lease(my_run uuid, my_reach smallint) RETURNS boolean
LANGUAGE sql STABLE AS $$
    SELECT NOT EXISTS (
        SELECT FROM nodes n LEFT JOIN nodes me ON me.run = my_run
        WHERE n.run <> my_run AND NOT lease_has_run_out(n)
          AND (n.reach > my_reach
               OR (n.reach = 1 AND my_reach = 1 AND n.joined_at < coalesce(me.joined_at, now()))))
$$;

-- False if the lease was not renewed. A node that was itself late evicts nobody for a while: the
-- database may have been away, and the others deserve the time to come back too.
CREATE FUNCTION renew_lease(my_run uuid, my_reach smallint) RETURNS boolean LANGUAGE plpgsql AS $$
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

-- Gives the table a new epoch and to this node, unless another holds it: then `holder` is its run.
-- Both are null if the caller has no lease, and there is no row if there is no such table.
-- It waits for any write that is under way. It waits for the disk only if losing the claim in a
-- crash could leave two owners; otherwise the table's next write flushes it, or finds it lost.
CREATE FUNCTION claim_table(wanted uuid, my_run uuid)
RETURNS TABLE (new_epoch bigint, holder uuid) LANGUAGE plpgsql AS $$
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

-- Comes before a person's row is deleted or locked FOR UPDATE. A batch of the journal locks its
-- tables in order of id, and then the key of whomever it seats: any other order could deadlock.
CREATE FUNCTION lock_tables_of(person uuid) RETURNS void LANGUAGE sql AS $$
    SELECT FROM users WHERE id = person FOR NO KEY UPDATE;
    SELECT FROM tables WHERE id IN (SELECT table_id FROM table_seats WHERE user_id = person AND open)
    ORDER BY id FOR NO KEY UPDATE;
$$;

-- Changes who holds a person's seats from outside the tables: gives them to `heir`, or with null
-- takes away those at open tables. Raising the epoch stops a table that is in memory from writing;
-- when it loads, it brings its journal into line with table_seats.
CREATE FUNCTION reassign_seats(person uuid, heir uuid) RETURNS void LANGUAGE sql AS $$
    SELECT lock_tables_of(person);
    UPDATE tables SET epoch = epoch + 1, wake_at = now()
    WHERE id IN (SELECT table_id FROM table_seats WHERE user_id = person AND open);

    -- Nobody gets two seats at one table.
    UPDATE table_seats SET user_id = CASE WHEN seat_of(table_id, heir) IS NULL THEN heir END
    WHERE user_id = person AND (open OR heir IS NOT NULL);
$$;

-- So that a table whose node missed the notice of a new name can still find out.
ALTER TABLE users ADD renamed_at timestamptz;
CREATE INDEX users_by_renaming ON users (renamed_at) WHERE renamed_at IS NOT NULL;

CREATE FUNCTION note_renaming() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.renamed_at := now();
    RETURN NEW;
END
$$;
CREATE TRIGGER note_renaming BEFORE UPDATE OF username ON users
    FOR EACH ROW WHEN (OLD.username <> NEW.username) EXECUTE FUNCTION note_renaming();

CREATE FUNCTION release_seats_of_deleted_user() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM reassign_seats(OLD.id, NULL);
    RETURN OLD;
END
$$;
CREATE TRIGGER release_seats BEFORE DELETE ON users
    FOR EACH ROW EXECUTE FUNCTION release_seats_of_deleted_user();
