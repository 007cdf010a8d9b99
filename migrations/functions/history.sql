-- A game that has ended, as the history of one of its players has it.

-- Each person's games. Walking out of a rated one is a loss, even for somebody who came back.
CREATE OR REPLACE VIEW history AS
SELECT user_id, table_id, finished_at, traits FROM table_seats s
WHERE NOT EXISTS (SELECT FROM walkouts WHERE (user_id, table_id) = (s.user_id, s.table_id))
UNION ALL
SELECT user_id, table_id, ended_at, traits FROM walkouts;

-- From the seat's byte in the folded game, which outlasts the account: see docs/history.md.
CREATE OR REPLACE FUNCTION ended_with_person(game uuid, seat integer) RETURNS boolean
LANGUAGE sql STABLE AS $$
    SELECT get_byte(substr(folded, 8, 4), seat) & 127 IN (2, 3) FROM archives WHERE table_id = game
$$;

-- For each seat, what became of a person who played in it and is not its player now.
CREATE OR REPLACE FUNCTION departures_json(game uuid) RETURNS json LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (
        SELECT json_agg(CASE
            WHEN s.user_id IS NULL AND ended_with_person(game, s.seat)
            THEN json_build_object('cause', 'deleted', 'user', NULL)
            WHEN s.vacated OR l.user_id IS NOT NULL OR (s.user_id IS NULL AND t.rated)
            THEN json_build_object('cause', 'left', 'user', user_json_of(l.user_id))
        END ORDER BY s.seat)
        FROM tables t JOIN table_seats s ON s.table_id = t.id
        LEFT JOIN game_leavers l ON (l.table_id, l.seat) = (game, s.seat)
        WHERE t.id = game);
END
$$;

CREATE OR REPLACE FUNCTION game_summary_json(game uuid, person uuid) RETURNS json
LANGUAGE plpgsql STABLE AS $$
DECLARE
    mine table_seats;
    walkout walkouts;
    my_seat smallint;
BEGIN
    -- Not `=`, which would invite a search through all of the person's seats.
    SELECT * INTO mine FROM table_seats WHERE table_id = game AND user_id IS NOT DISTINCT FROM person;
    SELECT * INTO walkout FROM walkouts WHERE user_id = person AND table_id = game;
    my_seat := coalesce(mine.seat,
                        (SELECT seat FROM game_leavers WHERE user_id = person AND table_id = game));
    RETURN (
        SELECT json_build_object(
            'id', t.id,
            'you', coalesce(my_seat, (SELECT seat FROM table_seats WHERE table_id = game
                                      ORDER BY rating_change IS NOT NULL, seat LIMIT 1)),
            'score', t.score, 'winner', t.winner, 'rules', t.rules,
            'players', (SELECT json_agg(user_json(u) ORDER BY s.seat)
                        FROM table_seats s LEFT JOIN users u ON u.id = s.user_id
                        WHERE s.table_id = game),
            'departures', departures_json(game), 'left', walkout.user_id IS NOT NULL,
            'abandoned', t.abandoned, 'rated', t.rated, 'offline', t.offline,
            'rating_change', coalesce(walkout.rating_change, mine.rating_change),
            'pair_rating_change', (SELECT rating_change FROM pair_games
                                   WHERE table_id = game AND t.rated AND person IN (low_id, high_id)),
            'guessed', array_remove(ARRAY[CASE WHEN my_seat IS NULL THEN 'you' END,
                                          CASE WHEN walkout.change_is_guessed THEN 'rating_change' END],
                                    NULL),
            'met_too_often', t.rated AND EXISTS (SELECT FROM meetings WHERE table_id = game AND too_often),
            'voided', is_voided(t), 'finished_at', rfc3339(t.ended_at))
        FROM tables t WHERE t.id = game);
END
$$;
