-- name: read_table
-- One statement, so that it sees a fold wholly or not at all.
SELECT code, visibility = 'private' AS private, quick, rules, bot_level, hints, awaited_seats,
       last_seq(id) AS seq, chat = 'between_hands' AS quiet_hands, offline,
       players_json(id) AS players, is_embargoed(embargo_id) AS embargoed, club_id, bot_edition,
       coalesce((SELECT seq FROM restored_tables WHERE table_id = t.id), 0) AS restored_seq,
       (1000 * extract(epoch FROM wake_at - trusted_now()))::bigint AS wake_in,
       (1000 * extract(epoch FROM starts_at - now()))::bigint AS starts_in,
       (SELECT folded FROM archives WHERE table_id = t.id) AS archive,
       (SELECT string_agg(entry, '' ORDER BY seq) FROM journal WHERE table_id = t.id) AS journal
FROM tables t WHERE id = $1;

-- name: find_game
SELECT players_json(id) AS players, rfc3339(ended_at) AS ended_at, seat_of(id, $2) AS you,
       visibility = 'private' AS private, is_embargoed(embargo_id) AS embargoed,
       code = $3 OR is_club_member(club_id, $2) AS has_code, is_shunned_at(id, $2) AS shunned,
       (SELECT binds_players FROM embargoes WHERE id = embargo_id) AND is_embargoed(embargo_id) AS sealed
FROM tables WHERE id = $1;
