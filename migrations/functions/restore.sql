-- The last step of a restore.

-- A restore calls this in its transaction, once the rows are loaded and every migration is applied.
CREATE OR REPLACE FUNCTION after_restore() RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    -- The backup's keys may have been revoked since. The first server to start draws a new one.
    DELETE FROM signing_keys;
    -- A backup by 1.0.0 of an upgraded database holds these too.
    DELETE FROM restored_tables;
    INSERT INTO restored_tables SELECT id, last_seq(id) FROM tables WHERE ended_at IS NULL;
END
$$;
