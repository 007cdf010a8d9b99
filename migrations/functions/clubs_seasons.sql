-- A club's seasons, and the scores that its rankings are made of.

CREATE OR REPLACE FUNCTION club_season_json(s club_seasons) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_build_object(
        'number', s.number, 'starts_at', rfc3339(s.starts_at),
        'ends_at', (SELECT rfc3339(starts_at) FROM club_seasons
                    WHERE club_id = s.club_id AND number = s.number + 1))
$$;

-- Returns the season, which may have begun before.
CREATE OR REPLACE FUNCTION start_club_season(club uuid, organiser uuid, wanted integer) RETURNS json
LANGUAGE sql AS $$
    SELECT lock_club_as_organiser(club, organiser);
    SELECT refuse('season_not_found', format('number: the next season is %s', max(number) + 1))
    FROM club_seasons WHERE club_id = club HAVING wanted > max(number) + 1;
    SELECT require_room(wanted - 1, 1000, 'club_list_full', 'number: the club has had %s seasons');
    INSERT INTO club_seasons (club_id, number) VALUES (club, wanted) ON CONFLICT DO NOTHING;
    SELECT club_season_json(s) FROM club_seasons s WHERE club_id = club AND number = wanted;
$$;

-- Adds to what the two have in that season. One person alone is both.
CREATE OR REPLACE FUNCTION add_club_score(s club_scores) RETURNS void LANGUAGE sql AS $$
    INSERT INTO club_scores AS kept (club_id, season, low_id, high_id, games, wins, draws, points_for,
                                     points_against)
    VALUES (s.club_id, s.season, least(s.low_id, s.high_id), greatest(s.low_id, s.high_id), s.games,
            s.wins, s.draws, s.points_for, s.points_against)
    ON CONFLICT (club_id, season, low_id, high_id) DO UPDATE
    SET games = kept.games + s.games, wins = kept.wins + s.wins, draws = kept.draws + s.draws,
        points_for = kept.points_for + s.points_for,
        points_against = kept.points_against + s.points_against
$$;

CREATE OR REPLACE FUNCTION club_score_json(s club_scores) RETURNS jsonb LANGUAGE sql STABLE AS $$
    SELECT jsonb_build_object(
        'players', ARRAY(SELECT user_json(u) FROM users u WHERE id IN (s.low_id, s.high_id)
                         ORDER BY username_key),
        'games', s.games, 'wins', s.wins, 'draws', s.draws, 'points_for', s.points_for,
        'points_against', s.points_against)
$$;

-- `seats` is from seat_result() in api/features/clubs/seasons.c. A game belongs to the season in which
-- it ended. One who stayed is whoever has the seat now, since accounts may have merged. A pair wins
-- or draws only if both stayed.
CREATE OR REPLACE FUNCTION count_club_game(t tables, seats json) RETURNS void LANGUAGE sql AS $$
    SELECT hold_club(t.club_id);
    WITH players AS (
        SELECT r.*, u.id
        FROM json_to_recordset(seats) AS r(seat integer, starter uuid, stayed boolean, won boolean,
                                           drew boolean, points_for integer, points_against integer)
        JOIN table_seats s ON s.table_id = t.id AND s.seat = r.seat
        JOIN users u ON u.id = CASE WHEN stayed THEN s.user_id ELSE starter END
    )
    SELECT add_club_score((t.club_id, season, a.id, b.id, NULL, 1, (a.won AND b.won)::integer,
                           (a.drew AND b.drew)::integer, least(a.points_for, b.points_for),
                           a.points_against))
    FROM players a JOIN players b ON b.seat = a.seat OR (b.seat = a.seat + 2 AND b.id <> a.id),
         (SELECT number FROM club_seasons WHERE club_id = t.club_id AND (starts_at <= t.ended_at OR number = 1)
          ORDER BY number DESC LIMIT 1) AS seasons (season);
$$;
