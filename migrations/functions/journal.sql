-- The journal's end, and the rare parts of the statement write_journal. api/store/journal_write.c
-- makes the particulars.

-- The seq in a table's row is that of the last entry to change the row, or to be folded.
CREATE OR REPLACE FUNCTION last_seq(of_table uuid) RETURNS integer LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN greatest((SELECT seq FROM tables WHERE id = of_table),
                    (SELECT max(seq) FROM journal WHERE table_id = of_table));
END
$$;

-- While a node of protocol 1 runs, which takes the row's seq for the last entry's. It gives null.
CREATE OR REPLACE FUNCTION store_seq(of_table uuid, new_seq integer) RETURNS text LANGUAGE sql AS $$
    UPDATE tables SET seq = new_seq WHERE id = of_table AND seq < new_seq RETURNING NULL::text
$$;

-- 'barred', 'shunned' or null. A request may have waited since its login was checked, so whoever
-- sits down is checked again.
CREATE OR REPLACE FUNCTION refusal_of_seat(at_table uuid, particulars json) RETURNS text
LANGUAGE plpgsql STABLE STRICT AS $$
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

-- For an entry that is being stored. It refuses nothing, and so gives null.
CREATE OR REPLACE FUNCTION store_particulars(of_table uuid, new_seq integer, new_phase text,
                                             ended timestamptz, particulars json) RETURNS text
LANGUAGE plpgsql AS $$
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
