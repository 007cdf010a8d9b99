-- The staff's counts of past days, and less work in looking up a club's member or closing a seat.
-- Older versions can still use this database.
-- Needs: spend_seat_holds

-- Derived: see count_past_activity(). A day is known by its two ends, which depend on the time zone.
CREATE TABLE activity_days (
    since timestamptz NOT NULL,
    before timestamptz NOT NULL,
    counts json NOT NULL,
    counted_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (since, before)
);

-- Or the planner looks for one person's status all through the club's part of club_people_by_status.
ALTER TABLE club_people DROP CONSTRAINT club_people_pkey, ADD PRIMARY KEY (club_id, user_id) INCLUDE (status);

-- Deleting an account changes the seat of every game that it has played, where no hold is left.
DROP TRIGGER spend_seat_holds ON table_seats;
CREATE TRIGGER spend_seat_holds AFTER UPDATE ON table_seats
    FOR EACH ROW WHEN (OLD.open AND NEW.user_id IS DISTINCT FROM OLD.user_id) EXECUTE FUNCTION spend_seat_holds();
