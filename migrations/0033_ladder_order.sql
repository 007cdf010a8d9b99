-- A page of the bots' ladder is read from its top, and not sorted out of all the bots.
-- Older versions can still use this database.

CREATE INDEX ladder_standings_by_wins ON ladder_standings (wins, user_id);
