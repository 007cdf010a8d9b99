-- name: try_disk
-- A megabyte, in rows too small to be compressed.
CREATE UNLOGGED TABLE botifarra_disk_trial AS SELECT repeat('x', 1000) FROM generate_series(1, 1000);
