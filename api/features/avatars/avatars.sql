-- name: store_avatar
-- No row if the account was deleted while its image was being decoded.
INSERT INTO avatars (user_id, webp)
SELECT id, decode($2, 'hex') FROM users WHERE id = $1 FOR KEY SHARE
ON CONFLICT (user_id) DO UPDATE SET webp = excluded.webp, updated_at = now()
RETURNING json_build_object('url', format('/v1/users/%s/avatar?v=%s', user_id, version),
                            'updated_at', rfc3339(updated_at)) AS json;

-- name: find_avatar
SELECT version, webp FROM users u LEFT JOIN avatars ON user_id = u.id WHERE u.id = $1;

-- name: remove_avatar
DELETE FROM avatars WHERE user_id = $1;
