-- What an account holds besides its name, the ways back into it, and its export, merge and end.

-- Apart from users, whose rows every list reads. Not jsonb, which would rewrite its numbers.
CREATE TABLE client_settings (
    user_id uuid PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    settings json NOT NULL
);

-- A row for each change of mind. The newest of a kind is the one in force.
CREATE TABLE consents (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    kind text NOT NULL CHECK (kind IN ('terms_version', 'minimum_age', 'ads')),
    value jsonb NOT NULL,
    created_at timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX consents_by_user ON consents (user_id, created_at, id);

CREATE TABLE account_codes (
    hash bytea PRIMARY KEY, -- SHA-256
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    purpose text NOT NULL CHECK (purpose IN ('verify_email', 'reset_password', 'recovery')),
    email text COLLATE "C", -- where it was sent
    created_at timestamptz NOT NULL DEFAULT now(),
    expires_at timestamptz -- null for a recovery code
);
CREATE INDEX account_codes_by_user ON account_codes (user_id);
CREATE INDEX account_codes_by_expiry ON account_codes (expires_at) WHERE expires_at IS NOT NULL;

-- Every request is written here and looked into later, so that its reply takes as long whether or
-- not the address is anybody's.
CREATE TABLE password_reset_requests (
    email text COLLATE "C" PRIMARY KEY,
    created_at timestamptz NOT NULL DEFAULT now()
);

-- Wrong passwords, counted by what was typed, so that a name nobody has is slowed like any other.
CREATE TABLE password_guesses (
    subject bytea PRIMARY KEY, -- SHA-256
    forgotten_at timestamptz NOT NULL -- each wrong guess puts it later
);

CREATE TABLE mail_outbox (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    kind text NOT NULL,
    recipient text COLLATE "C" NOT NULL,
    subject text NOT NULL,
    body text, -- it may hold a code, so it is erased once sent or given up
    attempts integer NOT NULL DEFAULT 0,
    created_at timestamptz NOT NULL DEFAULT now(),
    next_attempt_at timestamptz NOT NULL DEFAULT now(),
    expires_at timestamptz NOT NULL,
    sent_at timestamptz
);
CREATE INDEX mail_outbox_due ON mail_outbox (next_attempt_at) WHERE body IS NOT NULL;
CREATE INDEX mail_outbox_by_user ON mail_outbox (user_id, created_at);
CREATE INDEX mail_outbox_by_recipient ON mail_outbox (recipient, created_at);

CREATE FUNCTION consent_in_force(person uuid, of_kind text) RETURNS jsonb LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT value FROM consents WHERE user_id = person AND kind = of_kind
            ORDER BY created_at DESC, id DESC LIMIT 1);
END
$$;

CREATE FUNCTION consent_json(c consents) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_build_object('kind', c.kind, 'value', c.value, 'created_at', rfc3339(c.created_at))
$$;

-- What its owner is shown. In PL/pgSQL, which keeps its plan from one call to the next.
CREATE FUNCTION account_json(u users) RETURNS json LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN json_build_object(
        'id', u.id, 'username', u.username, 'guest', u.password_hash IS NULL, 'role', u.role,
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

CREATE FUNCTION device_json(s sessions) RETURNS jsonb LANGUAGE sql STABLE AS $$
    SELECT jsonb_build_object('id', s.id, 'name', s.device_name, 'created_at', rfc3339(s.created_at),
                              'last_seen_at', rfc3339(s.refreshed_at))
$$;

CREATE FUNCTION export_account(person uuid) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT account_json(u) FROM users u WHERE id = person
$$;

CREATE FUNCTION export_consents(person uuid) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT coalesce(json_agg(consent_json(c) ORDER BY created_at), '[]')
    FROM consents c WHERE user_id = person
$$;

-- That each secret exists, and never the secret or its hash.
CREATE FUNCTION export_access(person uuid) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_build_object(
        'renamed_at', (SELECT rfc3339(renamed_at) FROM users WHERE id = person),
        'devices', (SELECT coalesce(json_agg(device_json(s) ORDER BY created_at), '[]')
                    FROM sessions s WHERE user_id = person),
        'codes', (SELECT coalesce(json_agg(json_build_object(
                      'purpose', purpose, 'email', email, 'created_at', rfc3339(created_at),
                      'expires_at', rfc3339(expires_at)) ORDER BY created_at), '[]')
                  FROM account_codes WHERE user_id = person),
        'mail', (SELECT coalesce(json_agg(json_build_object(
                     'to', recipient, 'subject', subject, 'created_at', rfc3339(created_at),
                     'sent_at', rfc3339(sent_at)) ORDER BY created_at), '[]')
                 FROM mail_outbox WHERE user_id = person),
        'idempotency_keys', (SELECT coalesce(json_agg(json_build_object(
                                 'key', key, 'created_at', rfc3339(created_at))
                                 ORDER BY created_at), '[]')
                             FROM idempotency_keys WHERE user_id = person))
$$;

-- What the account has chosen stands, and the guest's fills what it has not.
CREATE FUNCTION merge_account(guest uuid, account uuid) RETURNS void LANGUAGE sql AS $$
    INSERT INTO client_settings SELECT account, settings FROM client_settings WHERE user_id = guest
    ON CONFLICT DO NOTHING;
    UPDATE users a SET bio = g.bio FROM users g
    WHERE a.id = account AND g.id = guest AND a.bio = '' AND g.bio <> ''
      -- Or a muted user could write one as a guest.
      AND NOT EXISTS (SELECT FROM active_sanctions WHERE user_id = account AND kind = 'mute');
$$;

CREATE FUNCTION merge_consents(guest uuid, account uuid) RETURNS void LANGUAGE sql AS $$
    UPDATE consents SET user_id = account WHERE user_id = guest
$$;

INSERT INTO account_parts VALUES ('account', 'export_account', 'merge_account'),
                                 ('consents', 'export_consents', 'merge_consents'),
                                 ('access', 'export_access', NULL);

CREATE FUNCTION exported_part(part account_parts, person uuid) RETURNS json LANGUAGE plpgsql STABLE AS $$
DECLARE
    exported json;
BEGIN
    EXECUTE format('SELECT %I($1)', part.export) INTO exported USING person;
    RETURN coalesce(exported, 'null');
END
$$;

-- False if it is no longer a guest. The lock keeps anything from being added to it meanwhile.
CREATE FUNCTION absorb_guest(guest uuid, account uuid) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    merger text;
BEGIN
    -- In order of id first, as whatever else locks several people does, or the two could deadlock.
    PERFORM FROM users WHERE id IN (guest, account) ORDER BY id FOR NO KEY UPDATE;
    PERFORM lock_tables_of(guest);
    PERFORM FROM users WHERE id = guest AND password_hash IS NULL FOR UPDATE;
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

-- Returns the farewells. The admin who remains is locked, so that two who leave at once do not
-- leave none.
CREATE FUNCTION delete_account(person uuid) RETURNS TABLE (frame json, readers bytea)
LANGUAGE plpgsql AS $$
DECLARE
    deleted users;
BEGIN
    PERFORM lock_tables_of(person);
    PERFORM FROM users WHERE id = person FOR UPDATE;
    RETURN QUERY SELECT * FROM farewells(person);
    DELETE FROM users WHERE id = person RETURNING * INTO deleted;
    DELETE FROM password_reset_requests WHERE email = deleted.email;
    IF deleted.role = 'admin' THEN
        PERFORM FROM users WHERE role = 'admin' LIMIT 1 FOR SHARE;
        IF NOT FOUND THEN
            PERFORM refuse('last_admin', 'you are the only admin: give somebody that role first');
        END IF;
    END IF;
END
$$;
