-- A time that deletions can rely on, and the last step of a restore.
-- Older versions can still use this database.

-- A second clock, which runs only while a server does. It follows the wall clock while the two
-- agree. A gap may be downtime or a wrong clock, and nothing tells them apart but that somebody
-- mends a wrong clock: so it takes the wall clock's word only after a week of running beside it.
CREATE TABLE trusted_clock (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    reading timestamptz NOT NULL,
    -- The wall clock as it was when the gap opened, kept running. A later jump waits its own week.
    claimed timestamptz,
    doubted_for interval NOT NULL DEFAULT '0'
);

-- This very start may have a wrong clock, so it begins at the last sign of use.
INSERT INTO trusted_clock (reading)
SELECT coalesce(max(moment), now())
FROM (SELECT seen_at FROM journal_beats UNION ALL SELECT refreshed_at FROM sessions
      UNION ALL SELECT created_at FROM users) AS signs (moment)
WHERE moment <= now();

-- The two clocks agree while they are this close, which covers a restart.
CREATE FUNCTION clock_tolerance() RETURNS interval LANGUAGE sql IMMUTABLE AS $$
    SELECT interval '5 minutes'
$$;

-- Whatever is deleted for its age is measured against this. It is now() while the clocks agree, and
-- never later. Where no index serves the condition, (SELECT trusted_now()) saves a call a row.
CREATE FUNCTION trusted_now() RETURNS timestamptz LANGUAGE sql STABLE AS $$
    SELECT least(now(), reading + clock_tolerance()) FROM trusted_clock
$$;

-- The other half: the date to put on what will be deleted for its age. It is now() while the clocks
-- agree, and never earlier, or a row made under a slow clock would be old once that was mended.
CREATE FUNCTION dating_now() RETURNS timestamptz LANGUAGE sql STABLE AS $$
    SELECT greatest(now(), (SELECT reading - clock_tolerance() FROM trusted_clock))
$$;

ALTER TABLE users ALTER created_at SET DEFAULT dating_now();
ALTER TABLE sessions ALTER refreshed_at SET DEFAULT dating_now();
ALTER TABLE messages ALTER created_at SET DEFAULT dating_now();
ALTER TABLE reports ALTER created_at SET DEFAULT dating_now();
ALTER TABLE audit_log ALTER created_at SET DEFAULT dating_now();
ALTER TABLE idempotency_keys ALTER created_at SET DEFAULT dating_now();

-- `elapsed` is how long the server has run since the last call, by a clock that cannot be set.
CREATE FUNCTION advance_trusted_clock(elapsed interval) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    c trusted_clock;
BEGIN
    SELECT true, reading + elapsed, claimed + elapsed, doubted_for + elapsed INTO c
    FROM trusted_clock FOR UPDATE;
    IF now() BETWEEN c.reading - clock_tolerance() AND c.reading + clock_tolerance() THEN
        c := (true, now(), NULL, '0');
    ELSIF c.claimed IS NULL OR (c.claimed > c.reading) <> (now() > c.reading) THEN
        c := (true, c.reading, now(), '0');
    ELSE
        IF now() BETWEEN SYMMETRIC c.reading AND c.claimed THEN
            c.claimed := now();
        END IF;
        IF c.doubted_for >= interval '7 days' THEN
            c := (true, c.claimed, NULL, '0');
        END IF;
    END IF;
    UPDATE trusted_clock SET reading = c.reading, claimed = c.claimed, doubted_for = c.doubted_for;
END
$$;

-- A ban that has run out only by a wrong clock puts nobody back on the boards.
CREATE OR REPLACE FUNCTION daily_readmit() RETURNS void LANGUAGE sql AS $$
    SELECT daily_settle(id) FROM unnest(ARRAY(
        SELECT id FROM users
        WHERE id IN (SELECT user_id FROM sanctions JOIN daily_streaks USING (user_id)
                     WHERE kind = 'ban' AND ends_at <= (SELECT trusted_now()) AND NOT ranked
                       AND daily_may_rank(sanctions.user_id))
        LIMIT 100 FOR NO KEY UPDATE SKIP LOCKED)) AS id
$$;

-- No time zone has reached a day after this one. Such a day was played under a fast clock, and
-- must not stand as the latest run in place of the real one.
CREATE FUNCTION daily_latest_day() RETURNS date LANGUAGE sql STABLE AS $$
    SELECT (dating_now() AT TIME ZONE 'UTC')::date + 1
$$;

CREATE OR REPLACE VIEW daily_runs AS
SELECT user_id, max(day) AS last_day, count(*)::integer AS length
FROM (SELECT user_id, day,
             day - row_number() OVER (PARTITION BY user_id ORDER BY day)::integer AS run
      FROM daily_results WHERE on_time AND day <= (SELECT daily_latest_day())) AS days
GROUP BY user_id, run;

CREATE FUNCTION daily_mend_streaks() RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    person uuid;
BEGIN
    FOR person IN
        SELECT id FROM users
        WHERE id IN (SELECT user_id FROM daily_streaks WHERE last_day > (SELECT daily_latest_day()))
        LIMIT 1000 FOR NO KEY UPDATE SKIP LOCKED
    LOOP
        DELETE FROM daily_streaks WHERE user_id = person;
        PERFORM daily_settle(person);
    END LOOP;
END
$$;

-- A restore calls this in its transaction, once the rows are loaded and every migration is applied.
CREATE FUNCTION after_restore() RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    -- The backup's keys may have been revoked since. The first server to start draws a new one.
    DELETE FROM signing_keys;
END
$$;
