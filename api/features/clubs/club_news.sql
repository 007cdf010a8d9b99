-- name: describe_club_news
SELECT json_build_object('type', 'club_changed', 'club', $1::uuid) AS frame,
       packed_ids(ARRAY(SELECT user_id FROM club_people
                        WHERE club_id = $1 AND $2::uuid IS NULL AND status <> 'barred'
                        UNION SELECT club_organisers($1) UNION SELECT $2)) AS readers,
       packed_ids(ARRAY[$2]) AS person, is_club_member($1, $2) AS is_member;
