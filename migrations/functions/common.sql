-- What every feature shares: refusals, times, people and cursors.

-- Fails the statement with one of the server's error codes.
CREATE OR REPLACE FUNCTION refuse(code text, detail text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION USING ERRCODE = 'BT000', CONSTRAINT = '__' || code, MESSAGE = detail;
END
$$;

CREATE OR REPLACE FUNCTION require_room(held bigint, most integer, code text, detail text)
RETURNS void
LANGUAGE sql AS $$
    SELECT refuse(code, format(detail, most)) WHERE held >= most
$$;

-- For what a merge has added up. A refusal undoes it, so nothing is dropped to make room.
CREATE OR REPLACE FUNCTION require_merge_fits(held bigint, most integer, code text, things text)
RETURNS void
LANGUAGE sql AS $$
    SELECT refuse(code, format('the guest and the account have over %s %s between them: remove '
                               'some, or log in without the guest''s token', most, things))
    WHERE held > most
$$;

CREATE OR REPLACE FUNCTION rfc3339(moment timestamptz) RETURNS text LANGUAGE sql STABLE AS $$
    SELECT to_char(moment AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')
$$;

-- What anyone may know of an account.
CREATE OR REPLACE FUNCTION user_json(u users) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT CASE WHEN u.kind = 'bot' THEN json_build_object('id', u.id, 'username', u.username, 'bot', true)
                WHEN u.id IS NOT NULL THEN json_build_object('id', u.id, 'username', u.username) END
$$;

-- A function named …_shown gives one row at most. In a FROM it is inlined, which spares a list a
-- call for each item.
CREATE OR REPLACE FUNCTION user_shown(person uuid) RETURNS SETOF json LANGUAGE sql STABLE AS $$
    SELECT user_json(u) FROM users u WHERE id = person
$$;

CREATE OR REPLACE FUNCTION user_json_of(person uuid) RETURNS json
LANGUAGE plpgsql STABLE STRICT SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN (SELECT * FROM user_shown(person));
END
$$;

-- The fields of two objects, which both have some and share none. Joining their texts costs a
-- fraction of what jsonb's || does.
CREATE OR REPLACE FUNCTION json_joined(one json, other json) RETURNS json LANGUAGE sql IMMUTABLE AS $$
    SELECT (left(one::text, -1) || ', ' || right(other::text, -1))::json
$$;

-- An object about an account, with more fields if that is a bot's.
CREATE OR REPLACE FUNCTION with_bot_fields(u users, object json, fields jsonb) RETURNS json
LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE WHEN u.kind = 'bot' THEN (object::jsonb || fields)::json ELSE object END
$$;

-- Ids as a notice carries them: 16 bytes each, in order.
CREATE OR REPLACE FUNCTION packed_ids(ids uuid[]) RETURNS bytea LANGUAGE sql IMMUTABLE AS $$
    SELECT string_agg(uuid_send(id), '' ORDER BY id) FROM unnest(ids) AS id WHERE id IS NOT NULL
$$;

-- Lists run newest first, ordered by (time, id) so that ties are neither repeated nor skipped.
-- A cursor is the last row's pair; with none, cursor_time() is later than any row.
CREATE OR REPLACE FUNCTION page_cursor(moment timestamptz, id uuid) RETURNS text
LANGUAGE sql STABLE AS $$
    SELECT (extract(epoch FROM moment) * 1000000)::bigint::text || '_' || replace(id::text, '-', '')
$$;

CREATE OR REPLACE FUNCTION cursor_time(page text) RETURNS timestamptz LANGUAGE sql STABLE AS $$
    SELECT coalesce(timestamptz 'epoch' + split_part(page, '_', 1)::bigint * interval '1 microsecond',
                    'infinity')
$$;

CREATE OR REPLACE FUNCTION cursor_id(page text) RETURNS uuid LANGUAGE sql IMMUTABLE AS $$
    SELECT coalesce(split_part(page, '_', 2)::uuid, '00000000-0000-0000-0000-000000000000')
$$;
