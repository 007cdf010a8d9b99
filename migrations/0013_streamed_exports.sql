-- Exports that are read a page at a time, and a limit that a deletion got round.
-- Older versions can still use this database.

-- So that a page costs the same however far into its list it is.
DROP INDEX messages_by_recipient;
CREATE INDEX messages_by_recipient ON messages (recipient_id, created_at, id)
    WHERE recipient_id IS NOT NULL;
CREATE INDEX idempotency_keys_by_user ON idempotency_keys (user_id, created_at, created_id);

-- The letters that an address was last sent. Not counted in the outbox, whose rows go with their
-- account: deleting one account after another would then fill a stranger's mailbox.
CREATE TABLE mail_recipients (
    hash bytea PRIMARY KEY, -- SHA-256 of the kind of letter and the address
    sent_at timestamptz[] NOT NULL -- newest first, and no more than an hour's share
);
