-- Offline games: those in progress, which devices sync, and the finished ones that were uploaded.

CREATE TABLE saves (
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    id uuid NOT NULL, -- chosen by the device, which may have had no network
    -- Random, not counted, so that one from before a deletion can never match again.
    revision uuid NOT NULL DEFAULT gen_random_uuid(),
    data bytea NOT NULL, -- in the format of docs/offline.md
    summary jsonb NOT NULL, -- derived from the data, so that a list needs no replay
    device text,
    created_at timestamptz NOT NULL DEFAULT now(),
    updated_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (user_id, id)
);
CREATE INDEX saves_by_age ON saves (user_id, created_at, id);

CREATE TABLE offline_uploads (
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    fingerprint bytea NOT NULL, -- SHA-256 of the saved game
    -- Deferred: the row is claimed before the game is stored.
    game_id uuid NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED,
    PRIMARY KEY (user_id, fingerprint)
);

-- Nobody else played in it, so nobody needs it once its player has gone.
CREATE FUNCTION delete_uploaded_game() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM tables WHERE id = OLD.game_id;
    RETURN NULL;
END
$$;
CREATE TRIGGER delete_uploaded_game AFTER DELETE ON offline_uploads
    FOR EACH ROW EXECUTE FUNCTION delete_uploaded_game();

CREATE FUNCTION save_summary_json(s saves) RETURNS jsonb LANGUAGE sql STABLE AS $$
    SELECT s.summary || jsonb_build_object(
        'id', s.id, 'revision', s.revision, 'device', s.device,
        'created_at', rfc3339(s.created_at), 'updated_at', rfc3339(s.updated_at))
$$;

CREATE FUNCTION save_json(s saves) RETURNS jsonb LANGUAGE sql STABLE AS $$
    SELECT save_summary_json(s)
           || jsonb_build_object('data', replace(encode(s.data, 'base64'), E'\n', ''))
$$;

CREATE FUNCTION export_saves(person uuid) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT coalesce(json_agg(save_json(s) ORDER BY created_at, id), '[]')
    FROM saves s WHERE user_id = person
$$;

-- The games themselves are in the part `games`.
CREATE FUNCTION export_offline_uploads(person uuid) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT coalesce(json_agg(json_build_object('game', game_id, 'sha256', encode(fingerprint, 'hex'))
                             ORDER BY game_id), '[]')
    FROM offline_uploads WHERE user_id = person
$$;

-- What is not moved is a copy, and goes with the guest.
CREATE FUNCTION merge_saves(guest uuid, account uuid) RETURNS void LANGUAGE sql AS $$
    SELECT FROM users WHERE id IN (guest, account) ORDER BY id FOR NO KEY UPDATE;

    UPDATE saves s
    SET user_id = account,
        id = coalesce((SELECT gen_random_uuid() FROM saves WHERE user_id = account AND id = s.id), id)
    WHERE user_id = guest
      AND NOT EXISTS (SELECT FROM saves WHERE user_id = account AND id = s.id AND data = s.data);
    -- MAX_SAVES in api/features/saves/saves.c is the same.
    SELECT require_merge_fits(count(*), 100, 'too_many_saves', 'saved games')
    FROM saves WHERE user_id = account;

    UPDATE offline_uploads u SET user_id = account
    WHERE user_id = guest AND NOT EXISTS (
        SELECT FROM offline_uploads WHERE user_id = account AND fingerprint = u.fingerprint);
$$;

INSERT INTO account_parts (name, export, merge)
VALUES ('saves', 'export_saves', 'merge_saves'),
       ('offline_uploads', 'export_offline_uploads', NULL); -- merged with the saves
