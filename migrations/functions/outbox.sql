-- What leaves the server after a commit.

-- Exports read this. So does a node of 1.0.0, which thus never takes another kind for a letter.
CREATE OR REPLACE VIEW mail_outbox AS
SELECT id, user_id, topic AS kind, recipient, subject, body, attempts, created_at, next_attempt_at,
       expires_at, sent_at
FROM outbox WHERE outbox.kind = 'mail';
