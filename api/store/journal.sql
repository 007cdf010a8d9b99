-- name: write_journal
-- $1 to $5 have an element for each entry. Most change nothing in the table's row, and to lock that
-- costs a third of rewriting it. Any other has a `change`, which is its place in $6 to $12.
-- PostgreSQL readies every part of a statement at each run, so what is rare is in functions.
WITH writes AS (
    SELECT w.*, CASE WHEN change IS NULL THEN NULL
                     WHEN get_byte(entry, 0) > 1 AND NOT every_node_reads(get_byte(entry, 0)) THEN 'too_new'
                     ELSE refusal_of_seat(id, ($12::json[])[change]) END AS refusal
    FROM (SELECT generate_subscripts($1::uuid[], 1) AS place, unnest($1) AS id, unnest($2::bigint[]) AS epoch,
                 unnest($3::integer[]) AS seq, unnest($4::bytea[]) AS entry, unnest($5::integer[]) AS change) w,
         -- Not a join: expecting 1,000 writes, the planner would hash every table for a new one's entry.
         LATERAL (SELECT seq FROM tables WHERE (id, epoch) = (w.id, w.epoch) FOR NO KEY UPDATE) t
    -- last_seq(), from as few entries as can tell.
    WHERE w.seq - 1 = greatest(t.seq, (SELECT seq FROM journal WHERE table_id = w.id AND seq >= w.seq - 1
                                       ORDER BY seq DESC LIMIT 1))
), entries AS (
    INSERT INTO journal (table_id, seq, entry) SELECT id, seq, entry FROM writes WHERE refusal IS NULL
), changed AS (
    UPDATE tables t
    SET seq = w.seq, phase = ($6::text[])[change],
        score = ARRAY[($7::integer[])[change], ($8::integer[])[change]],
        winner = ($12[change] ->> 'winner')::smallint,
        attended = ($9::boolean[])[change], rated = ($10::boolean[])[change],
        -- By the database's clock alone, and a table that is running is due whatever that reads.
        wake_at = CASE ($11::bigint[])[change] WHEN 0 THEN 'epoch'
                  ELSE end_of_wait($11[change] * interval '1 millisecond') END,
        ended_at = coalesce(t.ended_at, CASE WHEN $6[change] IN ('finished', 'abandoned') THEN now() END)
    FROM writes w
    WHERE t.id = w.id AND change IS NOT NULL AND refusal IS NULL
    RETURNING place, t.id, t.seq, t.phase, t.ended_at, $12[change] AS particulars
)
SELECT place, CASE WHEN change IS NULL AND NOT (SELECT every_node_reads(2)) THEN store_seq(id, seq)
                   ELSE refusal END AS refusal
FROM writes
-- Coming second, these lock no other row until every row of `tables` is, as lock_tables_of does.
UNION ALL SELECT place, store_particulars(id, seq, phase, ended_at, particulars)
FROM changed WHERE particulars IS NOT NULL OR ended_at IS NOT NULL;

-- name: beat
INSERT INTO journal_beats (node, seen_at) SELECT name, now() FROM nodes WHERE name = $1
ON CONFLICT (node) DO UPDATE SET seen_at = now();
