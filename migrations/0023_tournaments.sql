-- Championships: their pairs, matches, penalties and online games, and the log of their changes.
-- Older versions can still use this database.

-- Whatever changes a championship locks its row here first.
CREATE TABLE tournaments (
    id uuid PRIMARY KEY,
    club_id uuid REFERENCES clubs ON DELETE SET NULL,
    settings jsonb NOT NULL, -- as the API names them
    seed bigint NOT NULL, -- of every lot
    created_at timestamptz NOT NULL DEFAULT now(),
    changed_at timestamptz NOT NULL DEFAULT now(),
    version integer NOT NULL DEFAULT 0, -- that of the last entry in its log
    revision integer NOT NULL DEFAULT 0, -- of its settings
    paired_version integer NOT NULL DEFAULT 0, -- when it was last settled who meets whom
    clock_ends_at timestamptz, -- while the round's clock runs
    clock_seconds integer, -- left on it, while it is paused
    -- The rest is derived, at each change.
    status text NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'running', 'finished')),
    progress jsonb NOT NULL DEFAULT '{}',
    rounds_paired integer NOT NULL DEFAULT 0,
    next_round_at timestamptz,
    next_table_at timestamptz
);
CREATE INDEX tournaments_listed ON tournaments (created_at, id) WHERE (settings->'listed')::boolean;
CREATE INDEX tournaments_by_club ON tournaments (club_id, created_at, id) WHERE club_id IS NOT NULL;
CREATE INDEX tournaments_due ON tournaments (least(next_round_at, next_table_at))
    WHERE least(next_round_at, next_table_at) IS NOT NULL;

CREATE TABLE tournament_organisers (
    tournament_id uuid NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    since_version integer NOT NULL,
    PRIMARY KEY (tournament_id, user_id)
);
CREATE INDEX tournament_organisers_by_user ON tournament_organisers (user_id);

-- A pair, or a team. The columns are those of `struct entrant`.
CREATE TABLE tournament_pairs (
    id uuid PRIMARY KEY,
    tournament_id uuid NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number integer NOT NULL,
    name text,
    entered_version integer, -- null while it awaits a player; this is the engine's order
    seed integer NOT NULL,
    group_number integer NOT NULL,
    joins_at integer NOT NULL DEFAULT 0,
    leaves_at integer NOT NULL DEFAULT 0,
    sits_out integer NOT NULL DEFAULT 0, -- that round
    revision integer NOT NULL DEFAULT 0,
    UNIQUE (tournament_id, number)
);

CREATE TABLE tournament_players (
    pair_id uuid NOT NULL REFERENCES tournament_pairs ON DELETE CASCADE,
    place smallint NOT NULL,
    tournament_id uuid NOT NULL,
    name text, -- only for somebody with no account
    user_id uuid REFERENCES users ON DELETE SET NULL,
    accepted boolean NOT NULL,
    PRIMARY KEY (pair_id, place)
);
-- Being named binds nobody, or a stranger could keep them out.
CREATE UNIQUE INDEX players__already_entered ON tournament_players (user_id, tournament_id)
    WHERE accepted AND user_id IS NOT NULL;
CREATE INDEX tournament_players_by_user ON tournament_players (user_id, tournament_id)
    WHERE user_id IS NOT NULL;

-- The columns are those of `struct tournament_match`, with pairs known by their numbers.
CREATE TABLE tournament_matches (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    tournament_id uuid NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round integer NOT NULL,
    table_number integer, -- null for a bye
    first_pair integer NOT NULL,
    second_pair integer,
    slot integer NOT NULL,
    outcome text NOT NULL CHECK (outcome IN ('pending', 'played', 'bye', 'first', 'second', 'both')),
    score integer[] NOT NULL DEFAULT '{0,0}',
    games integer[] NOT NULL DEFAULT '{0,0}',
    starts_at timestamptz,
    secret uuid NOT NULL DEFAULT gen_random_uuid(), -- on its slip, which is printed again at will
    reported jsonb,
    revision integer NOT NULL DEFAULT 0,
    UNIQUE (tournament_id, first_pair, round),
    UNIQUE (tournament_id, second_pair, round),
    FOREIGN KEY (tournament_id, first_pair) REFERENCES tournament_pairs (tournament_id, number) ON DELETE CASCADE,
    FOREIGN KEY (tournament_id, second_pair) REFERENCES tournament_pairs (tournament_id, number) ON DELETE CASCADE
);

-- The online tables of a match. One that is `void` does not count, and another is made in its place.
CREATE TABLE tournament_games (
    table_id uuid PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    tournament_id uuid NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    match_id uuid REFERENCES tournament_matches ON DELETE SET NULL,
    number integer NOT NULL, -- from 1 in its match
    state text NOT NULL DEFAULT 'open' CHECK (state IN ('open', 'ended', 'void')),
    score integer[] NOT NULL DEFAULT '{0,0}',
    defaulters integer NOT NULL DEFAULT 0, -- a bit for each side that did not come, or dropped out
    is_news boolean NOT NULL DEFAULT false, -- it has ended, and its championship is yet to take that in
    UNIQUE (match_id, number)
);
CREATE INDEX tournament_games_by_tournament ON tournament_games (tournament_id);
CREATE INDEX tournament_games_news ON tournament_games (tournament_id) WHERE is_news;

CREATE TABLE tournament_penalties (
    id uuid PRIMARY KEY,
    tournament_id uuid NOT NULL,
    pair integer NOT NULL,
    points integer NOT NULL,
    half_wins integer NOT NULL,
    match_points integer NOT NULL,
    reason text NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    FOREIGN KEY (tournament_id, pair) REFERENCES tournament_pairs (tournament_id, number) ON DELETE CASCADE
);
CREATE INDEX tournament_penalties_by_pair ON tournament_penalties (tournament_id, pair);

CREATE TABLE tournament_log (
    tournament_id uuid NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    version integer NOT NULL,
    actor_id uuid REFERENCES users ON DELETE SET NULL,
    subject_id uuid REFERENCES users ON DELETE SET NULL, -- an organiser who was added or removed
    action text NOT NULL,
    details jsonb NOT NULL, -- it names no account, so a deletion leaves nothing here
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (tournament_id, version)
);
CREATE INDEX tournament_log_by_actor ON tournament_log (actor_id) WHERE actor_id IS NOT NULL;
CREATE INDEX tournament_log_by_subject ON tournament_log (subject_id) WHERE subject_id IS NOT NULL;

INSERT INTO account_parts VALUES ('tournaments', 'export_tournaments', 'merge_tournaments');
