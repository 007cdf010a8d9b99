-- Mutes and bans, the word filter, and the record of what staff have done.

CREATE TABLE sanctions (
    id uuid PRIMARY KEY,
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    kind text NOT NULL CHECK (kind IN ('mute', 'ban')),
    reason text NOT NULL, -- shown to the user
    created_by uuid REFERENCES users ON DELETE SET NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    ends_at timestamptz, -- null for good
    lifted_at timestamptz
);
CREATE INDEX sanctions_by_user ON sanctions (user_id, created_at, id);
CREATE INDEX sanctions_by_age ON sanctions (created_at, id);
CREATE INDEX sanctions_by_author ON sanctions (created_by);

CREATE VIEW active_sanctions AS
SELECT * FROM sanctions WHERE lifted_at IS NULL AND (ends_at IS NULL OR ends_at > now());

CREATE FUNCTION is_banned(person uuid) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT EXISTS (SELECT FROM active_sanctions WHERE user_id = person AND kind = 'ban')
$$;

CREATE TABLE filtered_words (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    word text NOT NULL, -- as it was typed
    key text COLLATE "C" NOT NULL, -- as api/conduct/filter.c folds it
    is_prefix boolean NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    UNIQUE (key, is_prefix)
);
CREATE INDEX filtered_words_by_age ON filtered_words (created_at, id);

CREATE TABLE audit_log (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    actor_id uuid REFERENCES users ON DELETE SET NULL, -- null for the command line, too
    action text NOT NULL, -- the operationId
    input jsonb NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX audit_log_by_age ON audit_log (created_at, id);
CREATE INDEX audit_log_by_actor ON audit_log (actor_id, created_at, id);
