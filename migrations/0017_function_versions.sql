-- Functions and views are changed by editing their text, in migrations/functions/.
-- Older versions can still use this database.

-- Which texts the database has, so that a node with older ones leaves them alone. One row.
CREATE TABLE schema_functions (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    version integer NOT NULL,
    checksum text NOT NULL,
    applied_at timestamptz NOT NULL DEFAULT now()
);
