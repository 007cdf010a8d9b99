-- The pictures that people have chosen. An account with no row here is shown a generated one.

CREATE TABLE avatars (
    user_id uuid PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    webp bytea NOT NULL, -- as it is served; the uploaded file is never kept
    version text NOT NULL GENERATED ALWAYS AS (left(encode(sha256(webp), 'hex'), 24)) STORED,
    updated_at timestamptz NOT NULL DEFAULT now()
);
-- It is compressed already.
ALTER TABLE avatars ALTER webp SET STORAGE EXTERNAL;

CREATE FUNCTION export_avatar(person uuid) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_build_object('media_type', 'image/webp',
                             'base64', replace(encode(webp, 'base64'), E'\n', ''),
                             'updated_at', rfc3339(updated_at))
    FROM avatars WHERE user_id = person
$$;

-- The account's own picture stands, if it has one.
CREATE FUNCTION merge_avatar(guest uuid, account uuid) RETURNS void LANGUAGE sql AS $$
    INSERT INTO avatars (user_id, webp, updated_at)
    SELECT account, webp, updated_at FROM avatars WHERE user_id = guest
    ON CONFLICT (user_id) DO NOTHING
$$;

INSERT INTO account_parts VALUES ('avatar', 'export_avatar', 'merge_avatar');
