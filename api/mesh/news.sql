-- name: list_shunned
-- For sockets, which cannot ask is_shunned_at() at each watch. $1 is people's ids in hexadecimal, end
-- to end, and each has a row. Their clubs come first, so that the limit leaves none out.
WITH given AS MATERIALIZED (SELECT decode($1, 'hex') AS people)
SELECT place, NULL AS frame, (
    SELECT packed_ids(array_agg(id)) FROM (
        SELECT club_id FROM club_members WHERE user_id = person
        UNION ALL SELECT table_id FROM table_exits WHERE user_id = person AND removed_by IS NOT NULL
          AND taken_seat_of(table_id, person) IS NULL
        UNION ALL SELECT * FROM blocked_with(person) LIMIT 4096) AS listed (id)
    HAVING count(*) > 0) AS ids
FROM given, generate_series(0, length(people) / 16 - 1) AS place,
     CAST(encode(substr(people, 16 * place + 1, 16), 'hex') AS uuid) AS person;
