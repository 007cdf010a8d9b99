-- Tables that the server arranges, embargoes, seats on their way, and tables from a backup.
-- Older versions can still use this database.
-- Needs: spend_seat_holds

-- Until it ends, only a table's own players may see it. The tables that share deals share one.
CREATE TABLE embargoes (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    ends_at timestamptz NOT NULL DEFAULT 'infinity'
);

ALTER TABLE tables
    ADD starts_at timestamptz, -- its set time, which is in its journal too
    ADD embargo_id uuid REFERENCES embargoes;
CREATE INDEX tables_by_embargo ON tables (embargo_id) WHERE embargo_id IS NOT NULL;

-- A seat that somebody's request is on its way to take. It counts as theirs for some seconds, so
-- that requests made together, at any nodes, pass no limit and do not all go for one seat.
CREATE TABLE seat_holds (
    person uuid NOT NULL,
    table_id uuid NOT NULL,
    ends_at timestamptz NOT NULL,
    PRIMARY KEY (person, table_id)
);
CREATE TRIGGER spend_seat_holds AFTER UPDATE ON table_seats
    FOR EACH ROW WHEN (NEW.user_id IS DISTINCT FROM OLD.user_id) EXECUTE FUNCTION spend_seat_holds();

-- The seq that an open table had in the backup that it came from. A seed sealed by then may have
-- been dealt and revealed since, so it is replaced before it is used.
CREATE TABLE restored_tables (
    table_id uuid PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    seq integer NOT NULL
);
