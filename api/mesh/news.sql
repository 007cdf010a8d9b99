-- name: list_shunned
-- For sockets, which cannot ask is_shunned_at() at each watch. Their clubs come first, so that the
-- limit leaves none out.
SELECT NULL AS frame, packed_ids(ARRAY(
    SELECT club_id FROM club_members WHERE user_id = $1
    UNION ALL SELECT table_id FROM table_exits WHERE user_id = $1 AND removed_by IS NOT NULL
      AND taken_seat_of(table_id, $1) IS NULL
    UNION ALL SELECT blocked_with($1) LIMIT 4096)) AS ids;
