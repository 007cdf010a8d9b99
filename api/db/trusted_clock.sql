-- name: advance_trusted_clock
-- Without waiting for the disk: if this is lost, the next call finds the clocks seconds apart.
SELECT advance_trusted_clock($1::integer * interval '1 millisecond'),
       set_config('synchronous_commit', 'off', true);

-- name: compare_clocks
SELECT CASE WHEN trusted_now() = dating_now() THEN 0
            ELSE round(extract(epoch FROM now() - reading)) END::bigint AS gap,
       extract(epoch FROM clock_tolerance())::bigint AS tolerance,
       rfc3339(now()) AS clock, rfc3339(reading) AS trusted
FROM trusted_clock;
