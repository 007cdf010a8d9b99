-- name: get_tournament_version
SELECT version FROM tournaments WHERE id = $1;

-- name: read_in_a_snapshot
SET TRANSACTION ISOLATION LEVEL REPEATABLE READ;
