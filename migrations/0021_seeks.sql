-- People who wait for a rated game, the ratings of pairs, and how often the same four have met.
-- Older versions can still use this database.
-- Needs: keep_rating_counts

CREATE TABLE seeks (
    user_id uuid PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    variant text CHECK (variant IN ('lliure', 'obligada')), -- null for either
    partner_id uuid REFERENCES users ON DELETE CASCADE,
    since timestamptz NOT NULL DEFAULT now(),
    let_down boolean NOT NULL DEFAULT false, -- somebody did not come to their table, so they go first
    -- The four at their table; and once that is called off, those who did not come, to avoid for a while.
    avoids uuid[] NOT NULL DEFAULT '{}',
    called_off_at timestamptz,
    absent_since timestamptz, -- they have had no socket since
    table_id uuid REFERENCES tables ON DELETE CASCADE, -- once one is found
    settled boolean NOT NULL DEFAULT false -- that table has ended, and they are yet to be told
);
CREATE INDEX seeks_by_partner ON seeks (partner_id) WHERE partner_id IS NOT NULL;
CREATE INDEX seeks_by_table ON seeks (table_id) WHERE table_id IS NOT NULL;

-- Two who have sought a game together. The first rated one gives them their rating, as `ratings` has it.
CREATE TABLE pair_ratings (
    low_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    high_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    id uuid NOT NULL DEFAULT gen_random_uuid(), -- for cursors
    mu float8 NOT NULL,
    sigma float8 NOT NULL,
    rating integer NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL,
    banned_until timestamptz, -- the later of the two's
    PRIMARY KEY (low_id, high_id),
    CHECK (low_id < high_id)
);
CREATE INDEX pair_ratings_by_high ON pair_ratings (high_id);
CREATE INDEX pair_ratings_leaderboard ON pair_ratings (rating, id) WHERE banned_until IS NULL;
CREATE INDEX pair_ratings_banned ON pair_ratings (banned_until) WHERE banned_until IS NOT NULL;

CREATE TABLE pair_rating_counts (
    rating integer PRIMARY KEY,
    players integer NOT NULL
);
CREATE TRIGGER keep_rating_counts AFTER INSERT OR UPDATE OR DELETE ON pair_ratings
    FOR EACH ROW EXECUTE FUNCTION keep_rating_counts();

-- A team that was seated as a pair, and what the game did to its rating once it is counted.
CREATE TABLE pair_games (
    table_id uuid NOT NULL REFERENCES tables ON DELETE CASCADE,
    team smallint NOT NULL,
    low_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    high_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    rating_change smallint,
    sigma_change float8, -- null unless the rating moved
    wins smallint NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, team)
);
CREATE INDEX pair_games_by_low ON pair_games (low_id);
CREATE INDEX pair_games_by_high ON pair_games (high_id);

-- One row for each rated game that is counted.
CREATE TABLE meetings (
    table_id uuid PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    foursome uuid NOT NULL, -- see foursome_of()
    ended_at timestamptz NOT NULL,
    too_often boolean NOT NULL -- so it moved no rating
);
CREATE INDEX meetings_of_foursome ON meetings (foursome, ended_at) WHERE NOT too_often;

-- A guest has neither.
INSERT INTO account_parts (name, export) VALUES ('seek', 'export_seek'), ('pairs', 'export_pairs');
