-- The day's deals as players, boards, staff and exports read them.

-- Matchpoints: 1 for each other player who did worse and a half for each tie, as a percentage.
CREATE OR REPLACE FUNCTION duplicate_hand_shown(h duplicate_hands) RETURNS SETOF json LANGUAGE sql STABLE AS $$
    SELECT json_build_object(
        'number', h.hand, 'gain', h.gain, 'players', everybody,
        'par', (SELECT par FROM duplicate_pars WHERE (day, hand) = (h.day, h.hand)),
        'percentile', coalesce(round(50 + 50.0 * lead / nullif(everybody - h.in_field::integer, 0), 1), 50))
    FROM (SELECT coalesce(sum(players), 0) AS everybody,
                 sum(CASE WHEN gain < h.gain THEN players WHEN gain > h.gain THEN -players END) AS lead
          FROM duplicate_gain_counts WHERE (day, hand) = (h.day, h.hand)) AS field
$$;

-- For so long after the hand, a reader is made to wait for its par and not given a null.
CREATE OR REPLACE FUNCTION duplicate_awaits_par(h duplicate_hands) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT h.scored_at > now() - interval '20 seconds'
           AND NOT EXISTS (SELECT FROM duplicate_pars WHERE (day, hand) = (h.day, h.hand))
$$;

CREATE OR REPLACE FUNCTION duplicate_choices_json(h duplicate_hands, of_kind text) RETURNS json
LANGUAGE sql STABLE AS $$
    SELECT coalesce(json_agg(json_build_object('action', action, 'players', players,
                                               'mean_gain', round(gains::numeric / players, 1))
                             ORDER BY players DESC, action), '[]')
    FROM duplicate_choice_counts WHERE (day, hand, kind) = (h.day, h.hand, of_kind) AND players > 0
$$;

CREATE OR REPLACE FUNCTION duplicate_field_json(h duplicate_hands) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_build_object(
        'gains', (SELECT coalesce(json_agg(json_build_object('gain', gain, 'players', players)
                                           ORDER BY gain), '[]')
                  FROM duplicate_gain_counts WHERE (day, hand) = (h.day, h.hand) AND players > 0),
        'calls', duplicate_choices_json(h, 'call'), 'trumps', duplicate_choices_json(h, 'trump'),
        'leads', duplicate_choices_json(h, 'lead'))
$$;

-- `a` is all nulls for somebody who has not begun.
CREATE OR REPLACE FUNCTION duplicate_attempt_shown(a duplicate_attempts, played date) RETURNS SETOF json
LANGUAGE sql STABLE AS $$
    SELECT json_build_object(
        'date', to_char(played, 'YYYY-MM-DD'), 'number', daily_number(played), 'table', a.table_id,
        'status', CASE WHEN a.table_id IS NULL THEN 'not_started'
                       WHEN a.finished_at IS NOT NULL THEN 'finished'
                       WHEN (SELECT abandoned FROM tables WHERE id = a.table_id) THEN 'abandoned'
                       ELSE 'playing' END,
        'hands', coalesce(json_agg(shown), '[]'), 'total', coalesce(sum(gain), 0), 'points', a.points,
        'ranked', a.strike_reason IS NULL AND coalesce(
            CASE WHEN a.finished_at IS NOT NULL THEN a.on_time END,
            (SELECT is_embargoed(embargo_id) FROM duplicate_days WHERE day = played), false),
        'strike_reason', a.strike_reason, 'finished_at', rfc3339(a.finished_at))
    FROM (SELECT gain, (SELECT * FROM duplicate_hand_shown(h)) AS shown FROM duplicate_hands h
          WHERE table_id = a.table_id ORDER BY hand) AS hands
$$;

-- ---- Boards ----

-- The standing's rank among registered players, whether or not it is listed with them, and how many
-- those are. With a null standing, the rank is null.
CREATE OR REPLACE FUNCTION duplicate_rank_of(own duplicate_standings, of_period text, since date,
                                             OUT rank bigint, OUT players bigint)
LANGUAGE plpgsql STABLE AS $$
BEGIN
    SELECT CASE WHEN own.score IS NOT NULL
                THEN 1 + coalesce(sum(c.players) FILTER (WHERE score > own.score), 0) END,
           coalesce(sum(c.players), 0)
    INTO rank, players FROM duplicate_standing_counts c WHERE (period, first_day) = (of_period, since);
END
$$;

CREATE OR REPLACE FUNCTION duplicate_place_shown(rank bigint, person uuid, score smallint, days smallint)
RETURNS SETOF json LANGUAGE sql STABLE AS $$
    SELECT json_build_object('rank', rank, 'user', (SELECT * FROM user_shown(person)), 'score', score, 'days', days)
    WHERE rank IS NOT NULL
$$;

-- Lists run from the best score down, and among ties from the first to reach it. A cursor is the
-- score, a colon and a page_cursor(); with none, ranking_cursor_score() is above any.
CREATE OR REPLACE FUNCTION ranking_cursor(score integer, moment timestamptz, id uuid) RETURNS text
LANGUAGE sql STABLE AS $$
    SELECT score::text || ':' || page_cursor(moment, id)
$$;

CREATE OR REPLACE FUNCTION ranking_cursor_score(page text) RETURNS smallint LANGUAGE sql IMMUTABLE AS $$
    SELECT coalesce(split_part(page, ':', 1)::smallint, 32767::smallint)
$$;

-- The members of one of a person's clubs, or with a null club of all of them, and the person.
CREATE OR REPLACE FUNCTION club_mates_of(person uuid, club uuid) RETURNS SETOF uuid LANGUAGE sql STABLE AS $$
    SELECT id FROM (SELECT user_id FROM club_members
                    WHERE club_id = ANY (ARRAY(SELECT club_id FROM club_members
                                               WHERE user_id = person AND club_id = coalesce(club, club_id)))
                    UNION SELECT person) AS mates (id)
    WHERE NOT EXISTS (SELECT FROM active_sanctions WHERE user_id = mates.id AND kind = 'ban')
$$;

-- Those whose hands a person may look at: friends and club-mates, and the person.
-- In a FROM it is inlined, so that looking for one of them lists no club's members.
CREATE OR REPLACE FUNCTION duplicate_circle(person uuid) RETURNS SETOF uuid LANGUAGE sql STABLE AS $$
    SELECT id FROM (SELECT * FROM unnest((SELECT daily_circle(person)))
                    UNION SELECT * FROM club_mates_of(person, NULL)) AS known (id)
    WHERE id NOT IN (SELECT * FROM blocked_with(person))
$$;

CREATE OR REPLACE FUNCTION duplicate_circle_json(h duplicate_hands, person uuid) RETURNS json
LANGUAGE sql STABLE AS $$
    SELECT coalesce(json_agg(json_build_object('user', user_json_of(user_id), 'gain', gain)
                             ORDER BY gain DESC, scored_at), '[]')
    FROM (SELECT user_id, gain, scored_at
          FROM duplicate_circle(person) AS id,
               LATERAL (SELECT user_id, gain, scored_at FROM duplicate_attempts a JOIN duplicate_hands USING (table_id)
                        WHERE (user_id, a.day, hand) = (id, h.day, h.hand) AND strike_reason IS NULL
                        LIMIT 1) AS played
          WHERE id <> person
          ORDER BY gain DESC, scored_at LIMIT 100) AS best
$$;

-- ---- Staff. They may be yet to play, so they are told nothing of single hands. ----

CREATE OR REPLACE FUNCTION duplicate_staff_json(a duplicate_attempts) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_build_object(
        'date', to_char(a.day, 'YYYY-MM-DD'), 'user', user_json(u), 'guest', u.kind = 'guest',
        'user_created_at', rfc3339(u.created_at), 'game', a.table_id, 'total', a.total, 'points', a.points,
        'began_at', rfc3339(a.began_at), 'finished_at', rfc3339(a.finished_at),
        'suspicions', a.suspicions, 'strike_reason', a.strike_reason,
        'recent', (SELECT json_build_object('days', count(points), 'mean_points', round(avg(points)),
                                            'struck', count(strike_reason))
                   FROM duplicate_attempts
                   WHERE user_id = u.id AND day BETWEEN a.day - 30 AND a.day - 1 AND on_time))
    FROM users u WHERE id = a.user_id
$$;

-- ---- Export ----

CREATE OR REPLACE FUNCTION export_duplicate_days(person uuid)
RETURNS TABLE (at timestamptz, id uuid, item json) LANGUAGE sql STABLE AS $$
    SELECT began_at, table_id,
           json_joined((SELECT * FROM duplicate_attempt_shown(a, day)),
                       json_build_object('began_at', rfc3339(began_at), 'suspicions', suspicions))
    FROM duplicate_attempts a WHERE user_id = person
$$;

CREATE OR REPLACE FUNCTION export_duplicate_standings(person uuid)
RETURNS TABLE (at timestamptz, id uuid, item json) LANGUAGE sql STABLE AS $$
    SELECT first_day::timestamp AT TIME ZONE 'UTC', md5(period)::uuid,
           json_build_object('period', period, 'from', first_day, 'score', score, 'days', days)
    FROM duplicate_standings WHERE user_id = person
$$;

CREATE OR REPLACE FUNCTION export_duplicate(person uuid) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_build_object('days', export_list('export_duplicate_days'),
                             'standings', export_list('export_duplicate_standings'))
$$;
