-- The nodes' leases, and their claims on tables.

-- A renewal in the future was made before the database's clock was put back. LEASE_MS in
-- api/db/node.h is the same.
CREATE OR REPLACE FUNCTION lease_has_run_out(n nodes) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT n.renewed_at NOT BETWEEN now() - interval '5 seconds' AND now() + interval '5 seconds'
$$;

CREATE OR REPLACE FUNCTION lease_stamp(n nodes) RETURNS bigint LANGUAGE sql STABLE AS $$
    SELECT (extract(epoch FROM n.renewed_at) * 1000000)::bigint
$$;

-- The names of a node's connections begin with the first eight digits of its run.
CREATE OR REPLACE FUNCTION backends_of(n nodes) RETURNS SETOF integer LANGUAGE sql AS $$
    SELECT pid FROM pg_stat_activity
    WHERE datname = current_database() AND usename = session_user
      AND starts_with(application_name, left(n.run::text, 8) || ' ')
$$;

-- A node that is merely busy, or frozen, keeps its connections. SURE_MS in api/db/node.h is the same.
CREATE OR REPLACE FUNCTION has_died(n nodes) RETURNS boolean LANGUAGE sql AS $$
    SELECT n.protocol >= 2 AND n.renewed_at < now() - interval '700 milliseconds'
       AND NOT EXISTS (SELECT FROM backends_of(n))
$$;

-- A node that is frozen, or cut off, may be in the middle of transactions. Ending its connections
-- frees their locks.
CREATE OR REPLACE FUNCTION evict_node(n nodes) RETURNS void LANGUAGE sql AS $$
    DELETE FROM nodes WHERE run = n.run;
    SELECT pg_terminate_backend(pid) FROM backends_of(n) AS pid WHERE pid <> pg_backend_pid();
$$;

-- The nodes beside which a newcomer cannot run, and whether each may be alive. The newcomer is most
-- likely a mistake, so one that is still connected gets twice its lease, or as long as its renewal
-- takes. Just after PostgreSQL has started, those of other names get a moment to come back.
CREATE OR REPLACE FUNCTION rival_nodes(my_name text, my_run uuid, is_clustered boolean)
RETURNS TABLE (node nodes, alive boolean) LANGUAGE sql AS $$
    SELECT n, EXISTS (SELECT FROM pg_stat_activity a WHERE a.pid = n.backend
                      AND a.backend_start <= n.renewed_at
                      AND (a.state = 'active' OR n.renewed_at > now() - interval '10 seconds'))
              OR (n.name <> my_name AND pg_postmaster_start_time() > now() - interval '2 seconds')
    FROM nodes n
    WHERE n.run <> my_run AND (n.name = my_name OR NOT (n.clustered AND is_clustered))
$$;

-- False if a rival is alive.
CREATE OR REPLACE FUNCTION join_nodes(my_name text, my_run uuid, is_clustered boolean,
                                      my_protocol integer DEFAULT 1)
RETURNS boolean
LANGUAGE plpgsql AS $$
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

-- A node must leave its tables to one that hears more. Of those that hear only themselves, the
-- oldest goes on: it is then alone, and so ready again.
CREATE OR REPLACE FUNCTION deserves_lease(my_run uuid, my_reach smallint) RETURNS boolean
LANGUAGE sql STABLE AS $$
    SELECT NOT EXISTS (
        SELECT FROM nodes n LEFT JOIN nodes me ON me.run = my_run
        WHERE n.run <> my_run AND NOT lease_has_run_out(n)
          AND (n.reach > my_reach
               OR (n.reach = 1 AND my_reach = 1 AND n.joined_at < coalesce(me.joined_at, now()))))
$$;

-- False if the lease was not renewed. A node that was itself late evicts nobody for a while: the
-- database may have been away, and the others deserve the time to come back too.
-- The stamps are what the caller has seen for itself (api/mesh/lapses.h), which 1.0.0 does not say.
CREATE OR REPLACE FUNCTION renew_lease(my_run uuid, my_reach smallint, run_out bigint[] DEFAULT NULL,
                                       suspect bigint[] DEFAULT NULL)
RETURNS boolean LANGUAGE plpgsql AS $$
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

-- Gives the table a new epoch and to this node, unless another holds it: then `holder` is its run.
-- Both are null if the caller has no lease, and there is no row if there is no such table.
-- The two versions are the newest that the caller reads, which 1.0.0 does not say. It is refused a
-- table that it cannot read, or it would keep that from the nodes that can. A version that no
-- node writes is damage, which the caller is left to find and report: so raise each 2 with its format.
-- It waits for any write that is under way. It waits for the disk only if losing the claim in a
-- crash could leave two owners; otherwise the table's next write flushes it, or finds it lost.
CREATE OR REPLACE FUNCTION claim_table(wanted uuid, my_run uuid, entry_version integer DEFAULT 1,
                                       archive_version integer DEFAULT 1)
RETURNS TABLE (new_epoch bigint, holder uuid) LANGUAGE plpgsql AS $$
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

-- The running tables that `giver` should give to nodes that have lately joined, to be left with its
-- share. It keeps up to `slack` too many. Each newcomer gets some in proportion to what it lacks, so
-- several givers need not agree.
CREATE OR REPLACE FUNCTION tables_to_give(giver text, slack integer, most integer)
RETURNS TABLE (table_id uuid, heir uuid) LANGUAGE plpgsql STABLE AS $$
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

-- It does nothing once the table has been claimed again, however late it lands.
CREATE OR REPLACE FUNCTION give_table(given uuid, my_epoch bigint, heir uuid) RETURNS void
LANGUAGE sql AS $$
    UPDATE tables t SET epoch = epoch + 1, owner = n.name
    FROM nodes n WHERE t.id = given AND t.epoch = my_epoch AND n.run = heir
$$;

-- Nothing is stored in a newer version: an older node could neither show that table nor take it over.
-- So a new version of entry must raise the nodes' `protocol` to its own number.
CREATE OR REPLACE FUNCTION every_node_reads(entry_version integer) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN NOT EXISTS (SELECT FROM nodes WHERE protocol < entry_version);
END
$$;
