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

-- name: store_club_picture
INSERT INTO club_pictures (club_id, set_by, webp) VALUES ($1, $2, decode($3, 'hex'))
ON CONFLICT (club_id) DO UPDATE SET set_by = $2, webp = excluded.webp, updated_at = now()
RETURNING json_build_object('url', club_picture_url(club_id, version),
                            'updated_at', rfc3339(updated_at)) AS json;

-- name: find_club_picture
SELECT version, webp FROM clubs c LEFT JOIN club_pictures ON club_id = c.id WHERE c.id = $1;

-- name: remove_club_picture
DELETE FROM club_pictures WHERE club_id = $1;
