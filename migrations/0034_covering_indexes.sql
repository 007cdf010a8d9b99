-- Indexes for reads that fetched thousands of rows one at a time, or passed over as many.
-- Older versions can still use this database.

-- The staff's list of messages, which leaves out the clubs'.
CREATE INDEX messages_outside_clubs_by_age ON messages (created_at, id)
    WHERE recipient_id IS NULL AND club_id IS NULL;

-- A search for a name then reads no row that it does not return.
DROP INDEX clubs_by_size;
CREATE INDEX clubs_by_size ON clubs (members, id) INCLUDE (name_key);

CREATE INDEX club_people_members ON club_people (club_id, user_id) WHERE status IN ('organiser', 'member');

-- For the boards of friends and clubs. As a key, the text `period` would slow each lookup.
CREATE INDEX duplicate_standings_by_day ON duplicate_standings (first_day, user_id)
    INCLUDE (reached_at, score, days, period);

-- It also gives a whole championship's matches in about the order in which they are stored.
CREATE INDEX tournament_matches_by_round ON tournament_matches (tournament_id, round);
