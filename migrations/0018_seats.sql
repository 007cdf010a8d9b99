-- Seats that are kept for somebody, and people who have left a table or been removed from it.
-- Older versions can still use this database.
-- Needs: spend_invitations

-- Derived: the seat is kept for somebody who has not said yes, so it is not one of their tables.
ALTER TABLE table_seats ADD invited boolean NOT NULL DEFAULT false;

-- Until the table ends. Quick play sends nobody back, and somebody removed cannot see it at all.
CREATE TABLE table_exits (
    table_id uuid NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    removed_by uuid, -- null if they left; this person alone can invite them back
    PRIMARY KEY (user_id, table_id)
);
CREATE INDEX table_exits_by_table ON table_exits (table_id);
INSERT INTO account_parts VALUES ('table_exits', 'export_table_exits', 'merge_table_exits');

DROP TRIGGER spend_invitations ON table_seats;
CREATE TRIGGER spend_invitations AFTER UPDATE ON table_seats FOR EACH ROW
    WHEN (NEW.open AND NOT NEW.invited AND (NEW.user_id IS DISTINCT FROM OLD.user_id OR OLD.invited))
    EXECUTE FUNCTION spend_invitations();
