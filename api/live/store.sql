-- name: create_table
-- Makes nothing if the code is in use, or if the table is a second rematch of the same game.
INSERT INTO tables (id, code, visibility, quick, rules, bot_level, hints, awaited_seats, previous_id,
                    chat)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
ON CONFLICT DO NOTHING
RETURNING id;

-- name: find_rematch
SELECT id FROM tables WHERE previous_id = $1 AND NOT abandoned;

-- name: write_journal
-- A request may have waited since its login was checked, so whoever sits down is checked again.
WITH writes AS (
    SELECT *, CASE WHEN sitter IS NULL THEN false
                   ELSE (SELECT end_of_ban(sitter) IS NULL FROM users WHERE id = sitter) IS NOT TRUE
              END AS barred
    FROM json_to_recordset($1) AS w(
        n integer, id uuid, epoch bigint, seq integer, entry text, phase text, score integer[],
        winner smallint, attended boolean, wake_ms float8, rated boolean, ends_table boolean,
        players uuid[], traits smallint[], sitter uuid)
), advanced AS (
    UPDATE tables t
    SET seq = w.seq, phase = w.phase, score = w.score, winner = w.winner, attended = w.attended,
        rated = w.rated IS TRUE, wake_at = to_timestamp(w.wake_ms / 1000),
        ended_at = coalesce(t.ended_at, CASE WHEN w.phase IN ('finished', 'abandoned') THEN now() END)
    FROM writes w
    WHERE t.id = w.id AND t.epoch = w.epoch AND t.seq = w.seq - 1 AND NOT w.barred
    RETURNING w.n, t.id, t.seq, t.phase, t.ended_at, w.entry, w.ends_table, w.players, w.traits
), entries AS (
    INSERT INTO journal (table_id, seq, entry)
    SELECT id, seq, decode(entry, 'hex') FROM advanced
), folds AS (
    INSERT INTO pending_folds (table_id, seq, to_count)
    SELECT id, seq, ends_table IS TRUE FROM advanced WHERE ended_at IS NOT NULL
), seats AS (
    INSERT INTO table_seats (table_id, seat, user_id, open, traits, finished_at)
    SELECT a.id, p.n - 1, (SELECT id FROM users WHERE id = p.id), a.ended_at IS NULL, p.traits,
           CASE WHEN a.phase = 'finished' THEN a.ended_at END
    FROM advanced a, unnest(a.players, a.traits) WITH ORDINALITY AS p(id, traits, n)
    ON CONFLICT (table_id, seat) DO UPDATE
    SET user_id = excluded.user_id, open = excluded.open, traits = excluded.traits,
        finished_at = excluded.finished_at
)
SELECT n, false AS barred FROM advanced UNION ALL SELECT n, true FROM writes WHERE barred;

-- name: beat
INSERT INTO journal_beats (node, seen_at) SELECT name, now() FROM nodes WHERE name = $1
ON CONFLICT (node) DO UPDATE SET seen_at = now();

-- name: claim_table
SELECT new_epoch, holder FROM claim_table($1, $2);

-- name: read_table
-- One statement, so that it sees a fold wholly or not at all.
SELECT code, visibility = 'private' AS private, quick, rules, bot_level, hints, awaited_seats, seq,
       chat = 'between_hands' AS quiet_hands, offline, players_json(id) AS players,
       (SELECT folded FROM archives WHERE table_id = t.id) AS archive,
       (SELECT string_agg(entry, '' ORDER BY seq) FROM journal WHERE table_id = t.id) AS journal
FROM tables t WHERE id = $1;

-- name: list_due_tables
-- This node's own, and its share of those that are nobody's; with the names, if one is new.
WITH share AS (SELECT count(*) FILTER (WHERE name < $1) AS place, count(*) AS places FROM nodes),
     renamed AS (SELECT table_id FROM users u JOIN table_seats s ON s.user_id = u.id AND s.open
                 WHERE u.renamed_at > now() - interval '10 minutes')
SELECT id, epoch, CASE WHEN id IN (TABLE renamed) THEN players_json(id) END AS players
FROM tables, share
WHERE ended_at IS NULL AND wake_at < now() + interval '1 minute'
  AND (owner = $1 OR (get_byte(uuid_send(id), 15) % greatest(places, 1) = place
                      AND NOT EXISTS (SELECT FROM nodes WHERE name = owner)))
ORDER BY wake_at LIMIT $2;
