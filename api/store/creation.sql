-- name: create_tables
-- Passes over one whose code is in use, or that is a second rematch of the same game. Its `entries`
-- are the first of its journal, whose derived columns the next write will set.
WITH new AS (
    SELECT * FROM json_to_recordset($1) AS t(
        n integer, id uuid, code text, visibility text, quick boolean, rules jsonb, bot_level text,
        hints boolean, awaited_seats smallint, previous_id uuid, chat text, starts_at timestamptz,
        embargo_id uuid, bot_edition smallint, entries text[])
), made AS (
    INSERT INTO tables (id, code, visibility, quick, rules, bot_level, hints, awaited_seats, previous_id,
                        chat, starts_at, embargo_id, bot_edition, seq)
    SELECT id, code, visibility, quick, rules, bot_level, hints, awaited_seats, previous_id,
           chat, starts_at, embargo_id, bot_edition, cardinality(entries)
    -- For that write: a plan that was kept while the journal was empty would read it whole for each table.
    FROM new, set_config('enable_seqscan', 'off', true)
    ON CONFLICT DO NOTHING
    RETURNING id
), passed_over AS (
    SELECT n FROM new WHERE id NOT IN (SELECT id FROM made)
), entries AS (
    INSERT INTO journal (table_id, seq, entry)
    SELECT id, seq, decode(entry, 'hex') FROM new, unnest(entries) WITH ORDINALITY AS e(entry, seq)
    WHERE n NOT IN (TABLE passed_over)
)
TABLE passed_over;

-- name: find_rematch
SELECT id FROM tables WHERE previous_id = $1 AND NOT abandoned;

-- name: nodes_read_arranged
-- An arranged table opens with an entry of version 2, which write_journal does not see.
SELECT every_node_reads(2) AS do_read;
