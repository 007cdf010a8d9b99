-- A time that deletions can rely on.
-- Older versions can still use this database.
-- Needs: dating_now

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

ALTER TABLE users ALTER created_at SET DEFAULT dating_now();
ALTER TABLE sessions ALTER refreshed_at SET DEFAULT dating_now();
ALTER TABLE messages ALTER created_at SET DEFAULT dating_now();
ALTER TABLE reports ALTER created_at SET DEFAULT dating_now();
ALTER TABLE audit_log ALTER created_at SET DEFAULT dating_now();
ALTER TABLE idempotency_keys ALTER created_at SET DEFAULT dating_now();
