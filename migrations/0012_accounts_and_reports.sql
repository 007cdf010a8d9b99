-- Logins with one chain of refresh tokens, the kinds of account, and reports that are kept.
-- Older versions can still use this database.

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

-- A sealed token says where in its chain it stands, so it needs no row once it is superseded.
ALTER TABLE refresh_tokens ADD sealed boolean NOT NULL DEFAULT false;

-- In microseconds, so that a token issued after a restore outranks all that the restore forgot.
CREATE FUNCTION serial_after(serial bigint) RETURNS bigint LANGUAGE sql AS $$
    SELECT greatest(serial + 1, (extract(epoch FROM clock_timestamp()) * 1000000)::bigint)
$$;

-- ---- Kinds of account ----

-- A registered account that has no password has an empty hash, which nothing matches. It may not
-- be null: a node of 1.0.0 takes that for a guest, and would purge it.
ALTER TABLE users ADD kind text NOT NULL DEFAULT 'guest' CHECK (kind IN ('guest', 'registered'));
UPDATE users SET kind = 'registered' WHERE password_hash IS NOT NULL;
ALTER TABLE users ADD CHECK ((kind = 'guest') = (password_hash IS NULL));

-- Giving a guest a password registers them, and taking a password away makes nobody a guest.
CREATE FUNCTION settle_account_kind() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF NEW.kind <> 'guest' THEN
        NEW.password_hash := coalesce(NEW.password_hash, '');
    ELSIF NEW.password_hash IS NOT NULL THEN
        NEW.kind := 'registered';
    END IF;
    RETURN NEW;
END
$$;
CREATE TRIGGER settle_account_kind BEFORE INSERT OR UPDATE OF kind, password_hash ON users
    FOR EACH ROW EXECUTE FUNCTION settle_account_kind();

DROP TRIGGER daily_follow_registration ON users;
CREATE TRIGGER daily_follow_registration AFTER UPDATE OF kind, password_hash ON users FOR EACH ROW
    WHEN (OLD.kind <> NEW.kind) EXECUTE FUNCTION daily_follow_registration();

CREATE OR REPLACE FUNCTION daily_may_rank(person uuid) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (SELECT FROM users WHERE id = person AND kind <> 'guest')
           AND NOT is_banned(person);
END
$$;

CREATE OR REPLACE FUNCTION staff_user_json(u users) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_build_object(
        'id', u.id, 'username', u.username, 'guest', u.kind = 'guest', 'role', u.role,
        'created_at', rfc3339(u.created_at),
        'last_seen_at', (SELECT rfc3339(max(refreshed_at)) FROM sessions WHERE user_id = u.id),
        'muted', EXISTS (SELECT FROM active_sanctions WHERE user_id = u.id AND kind = 'mute'),
        'banned', is_banned(u.id),
        'open_reports', (SELECT count(*) FROM reports WHERE user_id = u.id AND status = 'open'))
$$;

-- What its owner is shown. In PL/pgSQL, which keeps its plan from one call to the next.
CREATE OR REPLACE FUNCTION account_json(u users) RETURNS json LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN json_build_object(
        'id', u.id, 'username', u.username, 'guest', u.kind = 'guest', 'role', u.role,
        'created_at', rfc3339(u.created_at), 'language', u.language, 'bio', u.bio,
        'settings', coalesce((SELECT settings FROM client_settings WHERE user_id = u.id), '{}'),
        'email', u.email,
        'pending_email', (SELECT max(email) FROM account_codes
                          WHERE user_id = u.id AND purpose = 'verify_email' AND expires_at > now()
                            AND email IS DISTINCT FROM u.email),
        'has_recovery_code', EXISTS (SELECT FROM account_codes
                                     WHERE user_id = u.id AND purpose = 'recovery'),
        'consents', json_build_object('terms_version', consent_in_force(u.id, 'terms_version'),
                                      'minimum_age', consent_in_force(u.id, 'minimum_age'),
                                      'ads', consent_in_force(u.id, 'ads')));
END
$$;

-- False if it is no longer a guest. The lock keeps anything from being added to it meanwhile.
CREATE OR REPLACE FUNCTION absorb_guest(guest uuid, account uuid) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    merger text;
BEGIN
    -- In order of id first, as whatever else locks several people does, or the two could deadlock.
    PERFORM FROM users WHERE id IN (guest, account) ORDER BY id FOR NO KEY UPDATE;
    PERFORM lock_tables_of(guest);
    PERFORM FROM users WHERE id = guest AND kind = 'guest' FOR UPDATE;
    IF NOT FOUND THEN
        RETURN false;
    END IF;
    FOR merger IN SELECT p.merge FROM account_parts p WHERE p.merge IS NOT NULL ORDER BY p.name LOOP
        EXECUTE format('SELECT %I($1, $2)', merger) USING guest, account;
    END LOOP;
    DELETE FROM users WHERE id = guest;
    RETURN true;
END
$$;

-- ---- Reports ----

-- reports_once is unique on message_id, and a node of 1.0.0 names that index in its INSERT. So the
-- message moves to a column of its own, and message_id becomes a digest of all that the report
-- says: only an exact repeat is then answered with the first.
ALTER TABLE reports
    ADD reported_message uuid, -- no foreign key: the report outlives the message
    ADD about_deleted_staff boolean NOT NULL DEFAULT false,
    ALTER user_id DROP NOT NULL; -- null once its subject is deleted

CREATE FUNCTION report_digest(r reports) RETURNS uuid LANGUAGE sql STABLE AS $$
    SELECT encode(substr(sha256(convert_to(json_build_array(
        r.user_id, r.message_id, r.evidence, r.reason, coalesce(r.comment, ''))::text, 'UTF8')), 1, 16),
        'hex')::uuid
$$;

UPDATE reports r SET reported_message = message_id, message_id = report_digest(r);

CREATE FUNCTION digest_report() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.reported_message := NEW.message_id;
    NEW.message_id := report_digest(NEW);
    RETURN NEW;
END
$$;
CREATE TRIGGER digest_report BEFORE INSERT ON reports FOR EACH ROW EXECUTE FUNCTION digest_report();

-- As its author may see it.
CREATE OR REPLACE FUNCTION report_json(r reports) RETURNS jsonb LANGUAGE sql STABLE AS $$
    SELECT jsonb_build_object(
        'id', r.id, 'kind', r.kind, 'message', r.reported_message,
        'user', coalesce(user_json_of(r.user_id),
                         '{"id": "00000000-0000-0000-0000-000000000000", "username": ""}'),
        'user_deleted', r.user_id IS NULL,
        'reason', r.reason, 'comment', r.comment, 'status', r.status,
        'created_at', rfc3339(r.created_at))
$$;

-- Wherever one of the names stands as a word, in any letter case. What \w and letter case mean
-- depends on the database's locale, so the accented Latin letters are spelt out.
CREATE FUNCTION without_names(words text, names text[]) RETURNS text LANGUAGE plpgsql IMMUTABLE AS $$
DECLARE
    upper_case CONSTANT text := 'ABCDEFGHIJKLMNOPQRSTUVWXYZÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝ';
    lower_case CONSTANT text := 'abcdefghijklmnopqrstuvwxyzàáâãäåæçèéêëìíîïñòóôõöøùúûüý';
    letter CONSTANT text := '[0-9' || upper_case || lower_case || ']';
    pattern text;
BEGIN
    FOR pattern IN
        SELECT (SELECT string_agg(CASE c WHEN '''' THEN '[''’]' ELSE
                    '[' || c || translate(c, upper_case || lower_case, lower_case || upper_case) || ']'
                    END, '' ORDER BY place)
                FROM regexp_split_to_table(name, '') WITH ORDINALITY AS letters (c, place))
        FROM unnest(names) AS name WHERE name <> '' ORDER BY length(name) DESC
    LOOP
        words := regexp_replace(words, format('(?<!%1$s)%2$s(?!%1$s)', letter, pattern), '[…]', 'gi');
    END LOOP;
    RETURN words;
END
$$;

-- Or whoever is reported could erase the evidence by deleting the account.
CREATE FUNCTION keep_reports_of_deleted_user() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    -- Evidence that is no message begins with the name that they had at the time.
    names CONSTANT text[] := OLD.username || ARRAY(
        SELECT DISTINCT split_part(evidence, E'\n', 1) FROM reports
        WHERE user_id = OLD.id AND kind <> 'message');
BEGIN
    UPDATE audit_log SET input = input - '{id, note}'::text[]
    WHERE input->>'id' = ANY (ARRAY(SELECT id::text FROM reports WHERE user_id = OLD.id));
    UPDATE reports
    SET user_id = NULL, message_id = id, about_deleted_staff = OLD.role <> 'player',
        evidence = without_names(evidence, names), comment = without_names(comment, names),
        note = without_names(note, names)
    WHERE user_id = OLD.id;
    RETURN OLD;
END
$$;
CREATE TRIGGER keep_reports BEFORE DELETE ON users
    FOR EACH ROW EXECUTE FUNCTION keep_reports_of_deleted_user();
