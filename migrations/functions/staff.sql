-- What staff see of games and do to them, and what the server tells everybody.

-- Everybody who had a seat in a game, whether or not they kept it to the end.
CREATE OR REPLACE VIEW game_players AS
SELECT table_id, user_id FROM table_seats WHERE user_id IS NOT NULL
UNION ALL
SELECT table_id, user_id FROM game_leavers;

CREATE OR REPLACE FUNCTION took_part(game uuid, person uuid) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT person IN (SELECT user_id FROM game_players WHERE table_id = game) IS TRUE
$$;

-- Without the code, which would let staff into a private table.
CREATE OR REPLACE FUNCTION staff_table_shown(t tables) RETURNS SETOF json LANGUAGE sql STABLE AS $$
    SELECT json_joined(outline, json_build_object('rated', t.rated)) FROM table_outline_shown(t) AS outline
$$;

CREATE OR REPLACE FUNCTION was_ended_by_staff(t tables) RETURNS boolean
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN t.abandoned AND EXISTS (SELECT FROM game_rulings WHERE table_id = t.id AND ended);
END
$$;

CREATE OR REPLACE FUNCTION is_voided(t tables) RETURNS boolean
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN t.rated AND (was_ended_by_staff(t)
                        OR EXISTS (SELECT FROM game_rulings WHERE table_id = t.id AND voided));
END
$$;

CREATE OR REPLACE FUNCTION staff_game_shown(t tables) RETURNS SETOF json LANGUAGE sql STABLE AS $$
    SELECT json_joined(as_table, json_build_object(
        'winner', t.winner, 'ended_at', rfc3339(t.ended_at),
        'ended_by_staff', t.abandoned AND was_ended_by_staff(t), 'voided', t.rated AND is_voided(t),
        'walked_out', ARRAY(SELECT user_json_of(user_id)
                            FROM (SELECT user_id FROM walkouts WHERE table_id = t.id
                                  UNION SELECT user_id FROM game_leavers WHERE table_id = t.id
                                  ORDER BY 1) AS gone)))
    FROM staff_table_shown(t) AS as_table
$$;

-- A node of 1.0.0 would count the game as any other. Refused, it leaves the game for a later try.
CREATE OR REPLACE FUNCTION require_ruling_heeded() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM refuse('internal', 'staff have ruled on this game, so a later version must count it')
    FROM game_rulings WHERE table_id = OLD.table_id AND NOT heeded;
    RETURN NULL;
END
$$;

CREATE OR REPLACE FUNCTION export_games_left(person uuid)
RETURNS TABLE (at timestamptz, id uuid, item json) LANGUAGE sql STABLE AS $$
    SELECT timestamptz 'epoch', table_id, to_json(table_id) FROM game_leavers WHERE user_id = person
$$;

-- Or a moderator could undo their own defeat. An admin's game has nobody higher to go to.
CREATE OR REPLACE FUNCTION require_outranks_players(actor uuid, game uuid) RETURNS void
LANGUAGE sql AS $$
    SELECT refuse('forbidden', 'one of its players is on the staff, so this needs an admin')
    WHERE (SELECT role <> 'admin' FROM users WHERE id = actor) AND EXISTS (
        SELECT FROM game_players p JOIN users u ON u.id = p.user_id
        WHERE p.table_id = game AND u.role <> 'player')
$$;

-- `joined` is the table in question, or null for a new one. A game under way needs no leave.
CREATE OR REPLACE FUNCTION require_new_games_allowed(joined uuid) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM refuse('new_games_stopped', 'no game can begin until the server''s maintenance is over')
    FROM maintenance WHERE NOT EXISTS (SELECT FROM tables WHERE id = joined AND phase <> 'waiting');
END
$$;

CREATE OR REPLACE FUNCTION refuse_new_game() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_TABLE_NAME = 'seat_holds' THEN
        PERFORM require_new_games_allowed(NEW.table_id);
    ELSE
        PERFORM require_new_games_allowed(NULL);
    END IF;
    RETURN NEW;
END
$$;

CREATE OR REPLACE FUNCTION status_json() RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_build_object(
        'announcement', (SELECT json_build_object('id', id, 'text', text, 'until', rfc3339(ends_at),
                                                  'created_at', rfc3339(created_at))
                         FROM announcement WHERE ends_at IS NULL OR ends_at > now()),
        'new_games_stopped', EXISTS (SELECT FROM maintenance))
$$;

-- ---- Activity ----

-- The days from `last` back to `first`, which for null is that of the oldest account. None is before 1970.
CREATE OR REPLACE FUNCTION days_back(last date, first date, most integer, zone text)
RETURNS TABLE (day date, since timestamptz, before timestamptz) LANGUAGE sql STABLE AS $$
    SELECT last - n, (last - n)::timestamp AT TIME ZONE zone, (last - n + 1)::timestamp AT TIME ZONE zone
    FROM generate_series(0, least(most - 1, last - greatest(
             coalesce(first, (SELECT min(created_at) AT TIME ZONE zone FROM users)::date, last), '1970-01-01'))) AS n
$$;

CREATE OR REPLACE FUNCTION activity_between(since timestamptz, before timestamptz) RETURNS json
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN (
        SELECT json_build_object(
            'new_accounts', (SELECT count(*) FROM users WHERE created_at >= since AND created_at < before),
            'games_finished', coalesce(cardinality(games.finished), 0), 'games_abandoned', games.abandoned,
            'players', (SELECT count(DISTINCT user_id) FROM table_seats WHERE table_id = ANY (games.finished)),
            -- Each kind has its own index of ages.
            'messages', (SELECT count(*) FROM messages
                         WHERE recipient_id IS NULL AND created_at >= since AND created_at < before)
                        + (SELECT count(*) FROM messages
                           WHERE recipient_id IS NOT NULL AND created_at >= since AND created_at < before),
            'reports', (SELECT count(*) FROM reports WHERE created_at >= since AND created_at < before))
        FROM (SELECT array_agg(id) FILTER (WHERE NOT abandoned) AS finished,
                     count(*) FILTER (WHERE abandoned) AS abandoned
              FROM tables WHERE ended_at >= since AND ended_at < before) AS games);
END
$$;

-- Stores the counts of so many days that are over: first those that have none, newest first. Each is
-- counted again once a day, since deletions, purges and uploaded games change it.
CREATE OR REPLACE FUNCTION count_past_activity(zone text, most integer) RETURNS void LANGUAGE sql AS $$
    DELETE FROM activity_days WHERE counted_at NOT BETWEEN now() - interval '2 days' AND now();
    INSERT INTO activity_days (since, before, counts)
    SELECT since, before, activity_between(since, before)
    FROM (SELECT since, before
          FROM days_back(((now() - interval '1 minute') AT TIME ZONE zone)::date - 1, NULL, NULL, zone)
          LEFT JOIN activity_days USING (since, before)
          WHERE (counted_at > now() - interval '1 day') IS NOT TRUE
          ORDER BY counted_at NULLS FIRST, since DESC LIMIT most) AS due
    ON CONFLICT (since, before) DO UPDATE SET counts = excluded.counts, counted_at = now();
$$;
