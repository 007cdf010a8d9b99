-- Accounts, their logins, and helpers that every feature shares.

-- What a name looks like: each letter that passes for a Latin one is replaced by it.
CREATE FUNCTION name_skeleton(name text) RETURNS text LANGUAGE sql IMMUTABLE AS $$
    SELECT lower(translate(normalize(name, NFKD),
        'АВЕЅІЈКМНОРСТУХҮԚԜӀҺԀаеѕіјорсухүԛԝӏһԁьгпвкмнт' -- Cyrillic
        || 'ΑΒΕΖΗΙΚΜΝΟΡΤΥΧϜͿαγηικνορυχωϳ' -- Greek
        || 'ՕՍՏԼօսոհզցա' -- Armenian
        || 'ᎪᏴᏟᎠᎬᏀᎻᎥᎫᏦᏞᎷᏢᎡᏚᎢᏙᎳᎩᏃ' -- Cherokee
        || 'ꓮꓐꓚꓓꓰꓝꓖꓧꓲꓙꓗꓡꓟꓠꓳꓑꓣꓢꓔꓴꓦꓪꓫꓬꓜ' -- Lisu
        || 'ɑɡıȷɩǀᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢ' -- Latin variants
        ,
        'abesijkmhopctyxyqwihdaesijopcyxyqwlhdbrnbkmht'
        || 'abezhikmnoptyxfjaynikvopuxwj'
        || 'ouslounhqgw'
        || 'abcdeghijklmprstvwyz'
        || 'abcdefghijklmnoprstuvwxyz'
        || 'agijilabcdefghijklmnoprstuvwyz') COLLATE "C")
$$;

CREATE TABLE users (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    username text NOT NULL,
    -- The name with case and Unicode composition folded away. The server computes it, because
    -- what lower() does depends on the database's locale.
    username_key text COLLATE "C" NOT NULL CONSTRAINT username__username_taken UNIQUE,
    username_skeleton text COLLATE "C" CONSTRAINT username__username_too_similar UNIQUE,
    password_hash text, -- argon2id; null for a guest
    email text COLLATE "C" CONSTRAINT code__email_taken UNIQUE, -- verified, and in lower case
    language text NOT NULL DEFAULT 'ca',
    bio text NOT NULL DEFAULT '',
    role text NOT NULL DEFAULT 'player' CHECK (role IN ('player', 'moderator', 'admin')),
    created_at timestamptz NOT NULL DEFAULT now()
);

-- Not a generated column, which a restore would work out again: a later PostgreSQL knows more of
-- Unicode, and would refuse the whole backup if it found two of its names alike.
CREATE FUNCTION set_username_skeleton() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF NEW.username IS DISTINCT FROM OLD.username THEN
        NEW.username_skeleton := name_skeleton(NEW.username);
    END IF;
    RETURN NEW;
END
$$;
CREATE TRIGGER set_username_skeleton BEFORE INSERT OR UPDATE OF username ON users
    FOR EACH ROW EXECUTE FUNCTION set_username_skeleton();

-- One row for each login. An access token is good only while its row is here.
CREATE TABLE sessions (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    device_name text,
    created_at timestamptz NOT NULL DEFAULT now(),
    refreshed_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX sessions_by_user ON sessions (user_id, created_at, id);

CREATE TABLE refresh_tokens (
    hash bytea PRIMARY KEY, -- SHA-256; the token itself is never stored
    session_id uuid NOT NULL REFERENCES sessions ON DELETE CASCADE,
    parent_hash bytea, -- of the token that was exchanged for this one
    superseded_at timestamptz, -- when a successor was first used
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX refresh_tokens_by_session ON refresh_tokens (session_id, superseded_at);
CREATE INDEX refresh_tokens_superseded ON refresh_tokens (superseded_at)
    WHERE superseded_at IS NOT NULL;

-- The keys of access tokens, when none is configured.
CREATE TABLE signing_keys (
    generation integer PRIMARY KEY,
    secret text NOT NULL CHECK (length(secret) >= 32), -- with none, libjwt would accept any token
    signs_from timestamptz NOT NULL DEFAULT now() -- until a later generation does
);

CREATE TABLE idempotency_keys (
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    key text NOT NULL,
    fingerprint bytea NOT NULL, -- of the request that first came with the key
    created_id uuid NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (user_id, key)
);
CREATE INDEX idempotency_keys_by_age ON idempotency_keys (created_at);

-- Whatever holds data about a person names here how to export it and how to merge it, so that the
-- accounts feature need know none of them. Deletion needs no entry: foreign keys do it.
CREATE TABLE account_parts (
    name text PRIMARY KEY, -- its field in an export
    export text, -- a function (person uuid) RETURNS json
    merge text -- a function (guest uuid, account uuid) RETURNS void, run before the guest is deleted
);

-- Fails the statement with one of the server's error codes.
CREATE FUNCTION refuse(code text, detail text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION USING ERRCODE = 'BT000', CONSTRAINT = '__' || code, MESSAGE = detail;
END
$$;

CREATE FUNCTION rfc3339(moment timestamptz) RETURNS text LANGUAGE sql STABLE AS $$
    SELECT to_char(moment AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')
$$;

-- What anyone may know of an account.
CREATE FUNCTION user_json(u users) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT CASE WHEN u.id IS NOT NULL THEN json_build_object('id', u.id, 'username', u.username) END
$$;

-- Lists run newest first, ordered by (time, id) so that ties are neither repeated nor skipped.
-- A cursor is the last row's pair; with none, cursor_time() is later than any row.
CREATE FUNCTION page_cursor(moment timestamptz, id uuid) RETURNS text LANGUAGE sql STABLE AS $$
    SELECT (extract(epoch FROM moment) * 1000000)::bigint::text || '_' || replace(id::text, '-', '')
$$;

CREATE FUNCTION cursor_time(page text) RETURNS timestamptz LANGUAGE sql STABLE AS $$
    SELECT coalesce(timestamptz 'epoch' + split_part(page, '_', 1)::bigint * interval '1 microsecond',
                    'infinity')
$$;

CREATE FUNCTION cursor_id(page text) RETURNS uuid LANGUAGE sql IMMUTABLE AS $$
    SELECT coalesce(split_part(page, '_', 2)::uuid, '00000000-0000-0000-0000-000000000000')
$$;
