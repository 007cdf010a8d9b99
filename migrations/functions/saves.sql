-- Offline games: those in progress, and the finished ones that were uploaded.

-- Nobody else played in it, so nobody needs it once its player has gone.
CREATE OR REPLACE FUNCTION delete_uploaded_game() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM tables WHERE id = OLD.game_id;
    RETURN NULL;
END
$$;

CREATE OR REPLACE FUNCTION save_summary_json(s saves) RETURNS jsonb LANGUAGE sql STABLE AS $$
    SELECT s.summary || jsonb_build_object(
        'id', s.id, 'revision', s.revision, 'device', s.device,
        'created_at', rfc3339(s.created_at), 'updated_at', rfc3339(s.updated_at))
$$;

CREATE OR REPLACE FUNCTION save_json(s saves) RETURNS jsonb LANGUAGE sql STABLE AS $$
    SELECT save_summary_json(s)
           || jsonb_build_object('data', replace(encode(s.data, 'base64'), E'\n', ''))
$$;

-- What is not moved is a copy, and goes with the guest.
CREATE OR REPLACE FUNCTION merge_saves(guest uuid, account uuid) RETURNS void LANGUAGE sql AS $$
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
