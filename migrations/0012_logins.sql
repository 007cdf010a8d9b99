-- Logins that have one chain of refresh tokens, and that outlast a restore.
-- Older versions can still use this database.

-- Seals refresh tokens: see api/auth/lineage.h. Derived, not drawn, so that a backup from before
-- this migration comes to the same key, and can read the tokens that were issued after it.
CREATE TABLE lineage_key (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    secret bytea NOT NULL CHECK (length(secret) = 32)
);
INSERT INTO lineage_key (secret) SELECT sha256('lineage key'::bytea || secret) FROM daily_secret;

ALTER TABLE sessions
    ADD root_hash bytea UNIQUE, -- SHA-256 of the secret that all its sealed tokens hold
    ADD last_serial bigint NOT NULL DEFAULT 0, -- of its newest token
    ADD serial_floor bigint NOT NULL DEFAULT 0, -- tokens up to this were of a login that it replaced
    -- A ban has ended it. It is kept while the ban lasts, so that its device can be told why.
    ADD ended_by_ban boolean NOT NULL DEFAULT false;

-- A sealed token says where in its chain it stands, so it needs no row once it is superseded.
ALTER TABLE refresh_tokens ADD sealed boolean NOT NULL DEFAULT false;

-- In microseconds, so that a token issued after a restore outranks all that the restore forgot.
CREATE FUNCTION serial_after(serial bigint) RETURNS bigint LANGUAGE sql AS $$
    SELECT greatest(serial + 1, (extract(epoch FROM clock_timestamp()) * 1000000)::bigint)
$$;
