-- name: write_journal
-- PostgreSQL readies every part of a statement at each run, so what is rare is in functions. Most
-- entries change nothing that the table's row holds, and to lock it costs a third of rewriting it.
WITH writes AS (
    SELECT w.*,
           CASE WHEN NOT changes_row THEN NULL
                WHEN get_byte(entry, 0) > 1 AND NOT every_node_reads(get_byte(entry, 0)) THEN 'too_new'
                ELSE refusal_of_seat(id, ($12::json[])[place]) END AS refusal
    FROM (SELECT generate_subscripts($1::uuid[], 1) AS place, unnest($1) AS id, unnest($2::bigint[]) AS epoch,
                 unnest($3::integer[]) AS seq, unnest($4::bytea[]) AS entry,
                 unnest($5::boolean[]) AS changes_row) AS w
    JOIN tables t USING (id, epoch)
    WHERE w.seq - 1 = greatest(t.seq, (SELECT seq FROM journal WHERE table_id = w.id AND seq >= w.seq - 1
                                       ORDER BY seq DESC LIMIT 1))
    FOR NO KEY UPDATE OF t
), entries AS (
    INSERT INTO journal (table_id, seq, entry) SELECT id, seq, entry FROM writes WHERE refusal IS NULL
), advanced AS (
    UPDATE tables t
    SET seq = w.seq, phase = ($6::text[])[place], score = ARRAY[($7::integer[])[place], ($8::integer[])[place]],
        winner = ($12[place] ->> 'winner')::smallint, attended = ($9::boolean[])[place],
        rated = ($10::boolean[])[place],
        -- By the database's clock alone, and a table that is running is due whatever that reads.
        wake_at = CASE ($11::bigint[])[place] WHEN 0 THEN 'epoch'
                  ELSE end_of_wait($11[place] * interval '1 millisecond') END,
        ended_at = coalesce(t.ended_at, CASE WHEN $6[place] IN ('finished', 'abandoned') THEN now() END)
    FROM writes w
    -- A node of protocol 1 takes the row's seq for the last entry's.
    WHERE t.id = w.id AND refusal IS NULL AND (changes_row OR NOT (SELECT every_node_reads(2)))
    RETURNING place, t.id, t.seq, t.phase, t.ended_at, $12[place] AS particulars
)
SELECT place, refusal FROM writes
-- Coming second, these lock no other row until all of `tables` are, as lock_tables_of does.
UNION ALL SELECT place, store_particulars(id, seq, phase, ended_at, particulars)
FROM advanced WHERE particulars IS NOT NULL OR ended_at IS NOT NULL;

-- name: beat
INSERT INTO journal_beats (node, seen_at) SELECT name, now() FROM nodes WHERE name = $1
ON CONFLICT (node) DO UPDATE SET seen_at = now();
