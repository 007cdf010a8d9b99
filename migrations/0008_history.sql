-- Progress and ratings. Each game adds to them once, in the transaction that first folds it.

-- Sums over a person's games of one month and variant.
CREATE TABLE progress (
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    month date NOT NULL, -- its first day
    variant text NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL,
    draws integer NOT NULL,
    hands integer NOT NULL,
    points integer NOT NULL, -- their team's, of the 72 in each hand
    scored integer NOT NULL,
    conceded integer NOT NULL,
    declared integer NOT NULL,
    declared_won integer NOT NULL,
    doubled integer NOT NULL,
    doubled_won integer NOT NULL,
    rating integer, -- after the month's last rated game, in either variant
    PRIMARY KEY (user_id, month, variant)
);

-- One row for a pair.
CREATE TABLE partnerships (
    low_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    high_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    games integer NOT NULL,
    wins integer NOT NULL,
    PRIMARY KEY (low_id, high_id),
    CHECK (low_id < high_id)
);
CREATE INDEX partnerships_best_of_low ON partnerships (low_id, wins DESC, games);
CREATE INDEX partnerships_best_of_high ON partnerships (high_id, wins DESC, games);

-- Rated games that counted as a loss for somebody who did not see them out.
CREATE TABLE walkouts (
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    table_id uuid NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (user_id, table_id)
);
CREATE INDEX walkouts_by_table ON walkouts (table_id);

-- A seat's part in a game, which a merge added to the progress of somebody who had that game
-- already. The table's next fold takes it out again, since only a replay can say what it came to.
CREATE TABLE surplus_credits (
    table_id uuid NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat smallint NOT NULL,
    kept_seat smallint NOT NULL, -- the one that they have after the merge
    ended_at timestamptz NOT NULL -- two uploads of one game may differ in this
);
CREATE INDEX surplus_credits_by_table ON surplus_credits (table_id);

CREATE TABLE ratings (
    user_id uuid PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    mu float8 NOT NULL,
    sigma float8 NOT NULL,
    rating integer NOT NULL, -- from those two: see api/live/skill.h
    games integer NOT NULL,
    wins integer NOT NULL,
    banned_until timestamptz -- off the leaderboard while it is set; a chore clears it
);
CREATE INDEX ratings_leaderboard ON ratings (rating, user_id) WHERE banned_until IS NULL;
CREATE INDEX ratings_banned ON ratings (banned_until) WHERE banned_until IS NOT NULL;

-- How many on the leaderboard have each rating, so that a rank does not cost a count of people.
CREATE TABLE rating_counts (
    rating integer PRIMARY KEY,
    players integer NOT NULL
);

CREATE FUNCTION keep_rating_counts() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP <> 'INSERT' AND OLD.banned_until IS NULL THEN
        UPDATE rating_counts SET players = players - 1 WHERE rating = OLD.rating;
    END IF;
    IF TG_OP <> 'DELETE' AND NEW.banned_until IS NULL THEN
        INSERT INTO rating_counts VALUES (NEW.rating, 1)
        ON CONFLICT (rating) DO UPDATE SET players = rating_counts.players + 1;
    END IF;
    RETURN NULL;
END
$$;
CREATE TRIGGER keep_rating_counts AFTER INSERT OR UPDATE OR DELETE ON ratings
    FOR EACH ROW EXECUTE FUNCTION keep_rating_counts();

-- Null for somebody who is not banned.
CREATE FUNCTION end_of_ban(person uuid) RETURNS timestamptz LANGUAGE sql STABLE AS $$
    SELECT max(coalesce(ends_at, 'infinity')) FROM active_sanctions
    WHERE user_id = person AND kind = 'ban'
$$;

CREATE FUNCTION note_ban_in_rating() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE ratings SET banned_until = end_of_ban(user_id) WHERE user_id = NEW.user_id;
    RETURN NULL;
END
$$;
CREATE TRIGGER note_ban_in_rating AFTER INSERT OR UPDATE ON sanctions
    FOR EACH ROW WHEN (NEW.kind = 'ban') EXECUTE FUNCTION note_ban_in_rating();

CREATE FUNCTION month_of(moment timestamptz, zone text) RETURNS date LANGUAGE sql STABLE AS $$
    SELECT date_trunc('month', moment AT TIME ZONE zone)::date
$$;

CREATE FUNCTION month_of_game(game uuid, zone text) RETURNS date LANGUAGE sql STABLE AS $$
    SELECT month_of(ended_at, zone) FROM tables WHERE id = game
$$;

-- The functions behind routes are PL/pgSQL, which keeps its plans from one call to the next.

CREATE FUNCTION game_summary_json(game uuid, person uuid) RETURNS json LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (
        SELECT json_build_object(
            'id', t.id, 'you', mine.seat, 'score', t.score, 'winner', t.winner, 'rules', t.rules,
            'players', (SELECT json_agg(user_json(u) ORDER BY s.seat)
                        FROM table_seats s LEFT JOIN users u ON u.id = s.user_id
                        WHERE s.table_id = game),
            'rated', t.rated, 'offline', t.offline, 'rating_change', mine.rating_change,
            'finished_at', rfc3339(t.ended_at))
        -- Not `=`, which would invite a search through all of the person's seats.
        FROM tables t JOIN table_seats mine ON mine.table_id = t.id
        WHERE t.id = game AND mine.user_id IS NOT DISTINCT FROM person);
END
$$;

CREATE FUNCTION standing_json(r ratings, rank bigint) RETURNS json LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT json_build_object('rank', rank, 'user', user_json(u), 'rating', r.rating,
                                     'mu', r.mu, 'sigma', r.sigma, 'games', r.games, 'wins', r.wins)
            FROM users u WHERE id = r.user_id);
END
$$;

-- Null before their first rated game.
CREATE FUNCTION standing_json_of(person uuid) RETURNS json LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT standing_json(r, (SELECT 1 + coalesce(sum(players), 0) FROM rating_counts
                                     WHERE rating > r.rating))
            FROM ratings r WHERE user_id = person);
END
$$;

-- The sums of any rows of progress, or of none.
CREATE FUNCTION tally_json(parts progress[]) RETURNS json LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (
        SELECT json_build_object(
            'games', coalesce(sum(games), 0), 'wins', coalesce(sum(wins), 0),
            'draws', coalesce(sum(draws), 0), 'hands', coalesce(sum(hands), 0),
            'points_per_hand', round(sum(points)::numeric / nullif(sum(hands), 0), 2)::float8,
            'scored', coalesce(sum(scored), 0), 'conceded', coalesce(sum(conceded), 0),
            'declared', json_build_object('hands', coalesce(sum(declared), 0),
                                          'won', coalesce(sum(declared_won), 0)),
            'doubled', json_build_object('hands', coalesce(sum(doubled), 0),
                                         'won', coalesce(sum(doubled_won), 0)))
        FROM unnest(parts));
END
$$;

-- Null for `months` or `partners` gives all of them.
CREATE FUNCTION progress_json(person uuid, months integer, partners integer) RETURNS json
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (
        WITH trend AS (
            SELECT month, tally_json(array_agg(p)) AS tally, max(rating) AS rating
            FROM progress p WHERE user_id = person
            GROUP BY month ORDER BY month DESC LIMIT months
        ), best AS (
            (SELECT high_id AS id, games, wins FROM partnerships WHERE low_id = person
             ORDER BY wins DESC, games LIMIT partners)
            UNION ALL
            (SELECT low_id, games, wins FROM partnerships WHERE high_id = person
             ORDER BY wins DESC, games LIMIT partners)
            ORDER BY wins DESC, games, id LIMIT partners
        )
        SELECT json_build_object(
            'total', tally_json(array_agg(p)),
            'variants', json_build_object(
                'lliure', tally_json(array_agg(p) FILTER (WHERE variant = 'lliure')),
                'obligada', tally_json(array_agg(p) FILTER (WHERE variant = 'obligada'))),
            'partners', (SELECT coalesce(json_agg(json_build_object(
                             'user', user_json_of(id), 'games', games, 'wins', wins)
                             ORDER BY wins DESC, games, id), '[]') FROM best),
            'trend', (SELECT coalesce(json_agg(json_build_object(
                          'month', to_char(month, 'YYYY-MM'), 'total', tally, 'rating', rating)
                          ORDER BY month), '[]') FROM trend),
            'standing', standing_json_of(person))
        FROM progress p WHERE user_id = person);
END
$$;

CREATE FUNCTION export_games(person uuid) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_build_object(
        'finished', (SELECT coalesce(json_agg(game_summary_json(table_id, person)
                                              ORDER BY finished_at, table_id), '[]')
                     FROM table_seats WHERE user_id = person AND finished_at IS NOT NULL),
        'unfinished', (SELECT coalesce(json_agg(table_summary_json(t, person) ORDER BY t.created_at),
                                       '[]')
                       FROM table_seats s JOIN tables t ON t.id = s.table_id
                       WHERE s.user_id = person AND s.finished_at IS NULL),
        'walked_out', (SELECT coalesce(json_agg(table_id ORDER BY table_id), '[]')
                       FROM walkouts WHERE user_id = person),
        'progress', progress_json(person, NULL, NULL))
$$;

-- For each game counted for the guest that the account has too: by a seat at the same table, by
-- having walked out of it, or as the same upload.
-- PL/pgSQL, since offline_uploads comes in a later migration.
CREATE FUNCTION note_surplus_credits(guest uuid, account uuid) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    WITH noted AS (
        INSERT INTO surplus_credits (table_id, seat, kept_seat, ended_at)
        SELECT kept.id, s.seat, coalesce(seat_of(kept.id, account), s.seat), s.finished_at
        FROM table_seats s, LATERAL (
            SELECT s.table_id
            WHERE seat_of(s.table_id, account) IS NOT NULL
               OR EXISTS (SELECT FROM walkouts WHERE user_id = account AND table_id = s.table_id)
            UNION ALL
            SELECT theirs.game_id FROM offline_uploads own JOIN offline_uploads theirs USING (fingerprint)
            WHERE own.game_id = s.table_id AND theirs.user_id = account) AS kept(id)
        WHERE s.user_id = guest AND s.finished_at IS NOT NULL
          AND NOT EXISTS (SELECT FROM pending_folds WHERE table_id = s.table_id AND to_count)
        RETURNING table_id
    )
    -- No change has seq 0, and every fold covers it.
    INSERT INTO pending_folds (table_id, seq, to_count) SELECT table_id, 0, false FROM noted
    ON CONFLICT DO NOTHING;
END
$$;

-- A guest has no rating to merge.
CREATE FUNCTION merge_games(guest uuid, account uuid) RETURNS void LANGUAGE sql AS $$
    -- Waits for a game of theirs that is being counted, and holds back the next.
    SELECT FROM users WHERE id IN (guest, account) ORDER BY id FOR NO KEY UPDATE;

    SELECT note_surplus_credits(guest, account);
    SELECT reassign_seats(guest, account);

    INSERT INTO progress AS p (user_id, month, variant, games, wins, draws, hands, points, scored,
                               conceded, declared, declared_won, doubled, doubled_won)
    SELECT account, month, variant, games, wins, draws, hands, points, scored,
           conceded, declared, declared_won, doubled, doubled_won
    FROM progress WHERE user_id = guest
    ON CONFLICT (user_id, month, variant) DO UPDATE
    SET games = p.games + excluded.games, wins = p.wins + excluded.wins,
        draws = p.draws + excluded.draws, hands = p.hands + excluded.hands,
        points = p.points + excluded.points, scored = p.scored + excluded.scored,
        conceded = p.conceded + excluded.conceded, declared = p.declared + excluded.declared,
        declared_won = p.declared_won + excluded.declared_won,
        doubled = p.doubled + excluded.doubled, doubled_won = p.doubled_won + excluded.doubled_won;

    INSERT INTO partnerships AS p (low_id, high_id, games, wins)
    SELECT least(account, partner), greatest(account, partner), games, wins
    FROM (SELECT CASE guest WHEN low_id THEN high_id ELSE low_id END AS partner, games, wins
          FROM partnerships WHERE guest IN (low_id, high_id)) AS theirs
    WHERE partner <> account
    ON CONFLICT (low_id, high_id) DO UPDATE
    SET games = p.games + excluded.games, wins = p.wins + excluded.wins;
$$;

INSERT INTO account_parts VALUES ('games', 'export_games', 'merge_games');
