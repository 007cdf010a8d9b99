-- Logins with one chain of refresh tokens, the kinds of account, and reports that are kept.
-- Older versions can still use this database.
-- Needs: settle_account_kind daily_follow_registration report_digest digest_report
-- Needs: keep_reports_of_deleted_user end_logins_of_lifted_ban

-- ---- Logins ----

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

CREATE TRIGGER end_logins_of_lifted_ban AFTER UPDATE OF lifted_at ON sanctions
    FOR EACH ROW WHEN (NEW.kind = 'ban') EXECUTE FUNCTION end_logins_of_lifted_ban();

-- A sealed token says where in its chain it stands, so it needs no row once it is superseded.
ALTER TABLE refresh_tokens ADD sealed boolean NOT NULL DEFAULT false;

-- ---- Kinds of account ----

-- A registered account that has no password has an empty hash, which nothing matches. It may not
-- be null: a node of 1.0.0 takes that for a guest, and would purge it.
ALTER TABLE users ADD kind text NOT NULL DEFAULT 'guest' CHECK (kind IN ('guest', 'registered'));
UPDATE users SET kind = 'registered' WHERE password_hash IS NOT NULL;
ALTER TABLE users ADD CHECK ((kind = 'guest') = (password_hash IS NULL));

CREATE TRIGGER settle_account_kind BEFORE INSERT OR UPDATE OF kind, password_hash ON users
    FOR EACH ROW EXECUTE FUNCTION settle_account_kind();

DROP TRIGGER daily_follow_registration ON users;
CREATE TRIGGER daily_follow_registration AFTER UPDATE OF kind, password_hash ON users FOR EACH ROW
    WHEN (OLD.kind <> NEW.kind) EXECUTE FUNCTION daily_follow_registration();

-- ---- Reports ----

-- reports_once is unique on message_id, and a node of 1.0.0 names that index in its INSERT. So the
-- message moves to a column of its own, and message_id becomes a digest of all that the report
-- says: only an exact repeat is then answered with the first.
ALTER TABLE reports
    ADD reported_message uuid, -- no foreign key: the report outlives the message
    ADD avatar bytea, -- the picture that was reported, as WebP
    ADD about_deleted_staff boolean NOT NULL DEFAULT false,
    ALTER user_id DROP NOT NULL; -- null once its subject is deleted

-- A picture that has not changed since its report is the one that was reported.
UPDATE reports r SET avatar = a.webp FROM avatars a
WHERE r.kind = 'avatar' AND a.user_id = r.user_id AND a.updated_at <= r.created_at;

UPDATE reports r SET reported_message = message_id, message_id = report_digest(r);

CREATE TRIGGER digest_report BEFORE INSERT ON reports FOR EACH ROW EXECUTE FUNCTION digest_report();

CREATE TRIGGER keep_reports BEFORE DELETE ON users
    FOR EACH ROW EXECUTE FUNCTION keep_reports_of_deleted_user();
