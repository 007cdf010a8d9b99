-- The ratings of players and of pairs, and their leaderboards.

-- For `ratings` and for `pair_ratings`, each of which has its table of counts.
CREATE OR REPLACE FUNCTION keep_rating_counts() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    add CONSTANT text := format(
        'INSERT INTO %I AS c VALUES ($1, $2) ON CONFLICT (rating) DO UPDATE SET players = c.players + $2',
        rtrim(TG_TABLE_NAME, 's') || '_counts');
BEGIN
    IF TG_OP <> 'INSERT' AND OLD.banned_until IS NULL THEN
        EXECUTE add USING OLD.rating, -1;
    END IF;
    IF TG_OP <> 'DELETE' AND NEW.banned_until IS NULL THEN
        EXECUTE add USING NEW.rating, 1;
    END IF;
    RETURN NULL;
END
$$;

CREATE OR REPLACE FUNCTION end_of_pair_ban(one uuid, other uuid) RETURNS timestamptz
LANGUAGE sql STABLE AS $$
    SELECT greatest(end_of_ban(one), end_of_ban(other))
$$;

CREATE OR REPLACE FUNCTION note_ban_in_rating() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE ratings SET banned_until = end_of_ban(user_id) WHERE user_id = NEW.user_id;
    UPDATE pair_ratings SET banned_until = end_of_pair_ban(low_id, high_id)
    WHERE NEW.user_id IN (low_id, high_id);
    RETURN NULL;
END
$$;

-- ---- Standings ----

CREATE OR REPLACE FUNCTION standing_json(r ratings, rank bigint) RETURNS json
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT json_build_object('rank', rank, 'user', user_json(u), 'rating', r.rating,
                                     'mu', r.mu, 'sigma', r.sigma, 'games', r.games, 'wins', r.wins)
            FROM users u WHERE id = r.user_id);
END
$$;

-- Null before their first rated game.
CREATE OR REPLACE FUNCTION standing_json_of(person uuid) RETURNS json LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT standing_json(r, (SELECT 1 + coalesce(sum(players), 0) FROM rating_counts
                                     WHERE rating > r.rating))
            FROM ratings r WHERE user_id = person);
END
$$;

CREATE OR REPLACE FUNCTION pair_standing_json(r pair_ratings, rank bigint) RETURNS json
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN json_build_object(
        'rank', rank, 'users', json_build_array(user_json_of(r.low_id), user_json_of(r.high_id)),
        'rating', r.rating, 'mu', r.mu, 'sigma', r.sigma, 'games', r.games, 'wins', r.wins);
END
$$;

CREATE OR REPLACE FUNCTION rank_of_pair(r pair_ratings) RETURNS bigint LANGUAGE sql STABLE AS $$
    SELECT 1 + coalesce(sum(players), 0) FROM pair_rating_counts WHERE rating > r.rating
$$;

-- The standings of a person's pairs that are on the leaderboard, best first.
CREATE OR REPLACE FUNCTION best_pairs_of(person uuid, most integer) RETURNS SETOF json
LANGUAGE sql STABLE AS $$
    SELECT pair_standing_json(r, rank_of_pair(r))
    FROM (SELECT r FROM pair_ratings r WHERE person IN (low_id, high_id) AND banned_until IS NULL
          ORDER BY rating DESC, id DESC LIMIT most) AS best
$$;

-- Both leaderboards, so that one query pages through either.
CREATE OR REPLACE VIEW rating_boards AS
SELECT 'players' AS board, user_id AS id, rating, r AS player, NULL::pair_ratings AS pair, banned_until
FROM ratings r
UNION ALL
SELECT 'pairs', id, rating, NULL::ratings, r, banned_until FROM pair_ratings r;

CREATE OR REPLACE VIEW rating_board_counts AS
SELECT 'players' AS board, rating, players FROM rating_counts
UNION ALL
SELECT 'pairs', rating, players FROM pair_rating_counts;

-- ---- The same four ----

-- The same for any order of seats.
CREATE OR REPLACE FUNCTION foursome_of(people uuid[]) RETURNS uuid LANGUAGE sql IMMUTABLE AS $$
    SELECT left(encode(sha256(packed_ids(people)), 'hex'), 32)::uuid
$$;

CREATE OR REPLACE FUNCTION foursome_at(at_table uuid) RETURNS uuid LANGUAGE sql STABLE AS $$
    SELECT foursome_of(array_agg(user_id)) FROM table_seats WHERE table_id = at_table
$$;

-- Whether a game of theirs that is arranged at this moment moves no rating. An evening of friends fits.
CREATE OR REPLACE FUNCTION have_met_too_often(four uuid, moment timestamptz) RETURNS boolean
LANGUAGE sql STABLE AS $$
    SELECT count(*) FILTER (WHERE ended_at > moment - interval '12 hours') >= 3 OR count(*) >= 10
    FROM meetings WHERE foursome = four AND NOT too_often AND ended_at > moment - interval '30 days'
$$;

-- ---- Exports ----

CREATE OR REPLACE FUNCTION export_pair_ratings(person uuid)
RETURNS TABLE (at timestamptz, id uuid, item json) LANGUAGE sql STABLE AS $$
    SELECT timestamptz 'epoch', r.id, pair_standing_json(r, rank_of_pair(r))
    FROM pair_ratings r WHERE person IN (low_id, high_id)
$$;

CREATE OR REPLACE FUNCTION export_pair_results(person uuid)
RETURNS TABLE (at timestamptz, id uuid, item json) LANGUAGE sql STABLE AS $$
    SELECT timestamptz 'epoch', table_id,
           json_build_object('game', table_id, 'rating_change', rating_change,
                             'partner', user_json_of(coalesce(nullif(low_id, person), high_id)))
    FROM pair_games WHERE person IN (low_id, high_id)
$$;

CREATE OR REPLACE FUNCTION export_pairs(person uuid) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_build_object('ratings', export_list('export_pair_ratings'),
                             'games', export_list('export_pair_results'))
$$;
