-- Games that somebody left, as a part of their history, and moves that a busy expert did not think about.
-- Older versions can still use this database.
-- Needs: note_deleted_player

-- Somebody gave the seat up during the game, or kept it to the end and has no account now.
ALTER TABLE table_seats ADD departure text;
CREATE TRIGGER note_deleted_player BEFORE UPDATE OF user_id ON table_seats FOR EACH ROW
    WHEN (NOT OLD.open AND OLD.user_id IS NOT NULL AND NEW.user_id IS NULL)
    EXECUTE FUNCTION note_deleted_player();

-- A folded game has a byte for each seat, which is 2 or 3 for a person's. A rated one began with four.
UPDATE table_seats s SET departure = CASE WHEN has_person THEN 'deleted' ELSE 'left' END
FROM archives a JOIN tables t ON t.id = a.table_id, generate_series(0, 3) AS n,
     LATERAL (SELECT get_byte(substr(folded, 8, 4), n) & 127 IN (2, 3)) AS b(has_person)
WHERE (s.table_id, s.seat) = (t.id, n) AND s.user_id IS NULL AND (has_person OR t.rated);

ALTER TABLE game_leavers ADD seat smallint; -- null where 1.0.0 left no way to tell

-- 1.0.0 cannot fill the first two, so it leaves such a game for a later version to count.
ALTER TABLE walkouts
    ADD ended_at timestamptz,
    ADD traits smallint, -- as in table_seats, and always of a loss
    ADD change_is_guessed boolean NOT NULL DEFAULT false;

UPDATE walkouts w
SET ended_at = t.ended_at,
    traits = (SELECT traits & ~1 | 2 FROM table_seats WHERE table_id = t.id AND seat = 0),
    rating_change = coalesce(w.rating_change, (SELECT rating_change FROM table_seats
                                               WHERE table_id = t.id AND user_id = w.user_id))
FROM tables t WHERE t.id = w.table_id;

ALTER TABLE walkouts ALTER ended_at SET NOT NULL, ALTER traits SET NOT NULL;
CREATE INDEX walkouts_history ON walkouts (user_id, ended_at, table_id) INCLUDE (traits);

-- 1.0.0 gave a rating_change to the seat of each person who was rated, so a leaver's is among the others.
INSERT INTO game_leavers (user_id, table_id, seat)
SELECT user_id, table_id, (
    SELECT min(seat) FROM table_seats WHERE table_id = w.table_id AND rating_change IS NULL
    HAVING count(*) = 1 AND NOT EXISTS (
        SELECT FROM walkouts JOIN table_seats USING (table_id, user_id)
        WHERE table_id = w.table_id AND finished_at IS NOT NULL))
FROM walkouts w
WHERE NOT EXISTS (SELECT FROM table_seats WHERE table_id = w.table_id AND user_id = w.user_id)
ON CONFLICT DO NOTHING;

UPDATE table_seats s SET departure = coalesce(departure, 'left')
FROM game_leavers l WHERE (l.table_id, l.seat) = (s.table_id, s.seat);

-- Nor did it keep a leaver's change. That is whatever their other games do not account for: exactly,
-- if they left one game, and otherwise in equal shares, rounded so that they still add up.
WITH unknown AS (
    SELECT user_id, table_id, row_number() OVER (people ORDER BY ended_at, table_id) AS n,
           count(*) OVER people AS games
    FROM walkouts WHERE rating_change IS NULL WINDOW people AS (PARTITION BY user_id)
), unexplained AS (
    SELECT user_id, rating - 1000
           - (SELECT coalesce(sum(rating_change), 0) FROM table_seats WHERE user_id = r.user_id) AS points
    FROM ratings r WHERE user_id IN (SELECT user_id FROM unknown)
)
UPDATE walkouts w
SET rating_change = points * n / games - points * (n - 1) / games, change_is_guessed = games > 1
FROM unknown JOIN unexplained USING (user_id)
WHERE (w.user_id, w.table_id) = (unknown.user_id, unknown.table_id);

-- Turns at which the server was too busy for an expert's search, so that the club's policy played.
-- They are not in the journal, which has no need of them and which older versions must still read.
CREATE TABLE hurried_turns (
    table_id uuid NOT NULL REFERENCES tables ON DELETE CASCADE,
    turn integer NOT NULL,
    PRIMARY KEY (table_id, turn)
);
