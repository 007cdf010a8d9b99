-- Mutes and bans, the word filter, and the record of what staff have done.

CREATE TABLE sanctions (
    id uuid PRIMARY KEY,
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    kind text NOT NULL CHECK (kind IN ('mute', 'ban')),
    reason text NOT NULL, -- shown to the user
    created_by uuid REFERENCES users ON DELETE SET NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    ends_at timestamptz, -- null for good
    lifted_at timestamptz
);
CREATE INDEX sanctions_by_user ON sanctions (user_id, created_at, id);
CREATE INDEX sanctions_by_age ON sanctions (created_at, id);
CREATE INDEX sanctions_by_author ON sanctions (created_by);

CREATE VIEW active_sanctions AS
SELECT * FROM sanctions WHERE lifted_at IS NULL AND (ends_at IS NULL OR ends_at > now());

CREATE FUNCTION is_banned(person uuid) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT EXISTS (SELECT FROM active_sanctions WHERE user_id = person AND kind = 'ban')
$$;

-- The key of a name that staff have replaced. It still logs in its owner, who may know no other.
ALTER TABLE users ADD replaced_username_key text COLLATE "C";
CREATE INDEX users_by_replaced_name ON users (replaced_username_key)
    WHERE replaced_username_key IS NOT NULL;

CREATE TABLE filtered_words (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    word text NOT NULL, -- as it was typed
    key text COLLATE "C" NOT NULL, -- as api/conduct/filter.c folds it
    is_prefix boolean NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now(),
    UNIQUE (key, is_prefix)
);
CREATE INDEX filtered_words_by_age ON filtered_words (created_at, id);

CREATE TABLE audit_log (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    actor_id uuid REFERENCES users ON DELETE SET NULL, -- null for the command line, too
    action text NOT NULL, -- the operationId
    input jsonb NOT NULL,
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX audit_log_by_age ON audit_log (created_at, id);
CREATE INDEX audit_log_by_actor ON audit_log (actor_id, created_at, id);
CREATE INDEX audit_log_by_subject ON audit_log ((input->>'id'));

CREATE TABLE reports (
    id uuid PRIMARY KEY,
    reporter_id uuid REFERENCES users ON DELETE SET NULL,
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE, -- whom it is about
    kind text NOT NULL CHECK (kind IN ('user', 'message', 'avatar')),
    message_id uuid, -- no foreign key: the report outlives the message
    -- The message's text or the user's name and bio, as reported: they can be changed.
    evidence text NOT NULL,
    reason text NOT NULL,
    comment text,
    created_at timestamptz NOT NULL DEFAULT now(),
    status text NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'upheld', 'dismissed')),
    note text,
    closed_by uuid REFERENCES users ON DELETE SET NULL,
    closed_at timestamptz
);
CREATE INDEX reports_queue ON reports (status, created_at, id);
CREATE INDEX reports_by_age ON reports (created_at);
CREATE INDEX reports_by_user ON reports (user_id, created_at, id);
CREATE INDEX reports_by_reporter ON reports (reporter_id);
CREATE INDEX reports_by_closer ON reports (closed_by);
-- Reporting the same thing twice does not lengthen the queue.
CREATE UNIQUE INDEX reports_once ON reports (reporter_id, kind, coalesce(message_id, user_id))
    WHERE status = 'open';

-- Once an account or a report is gone, the log keeps who did what and when, but not to whom or why.
CREATE FUNCTION forget_audit_subject() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE audit_log SET input = input - '{id, reason, note}'::text[]
    WHERE input->>'id' = OLD.id::text;
    RETURN NULL;
END
$$;
CREATE TRIGGER forget_audit_subject AFTER DELETE ON users
    FOR EACH ROW EXECUTE FUNCTION forget_audit_subject();
CREATE TRIGGER forget_audit_subject AFTER DELETE ON reports
    FOR EACH ROW EXECUTE FUNCTION forget_audit_subject();

-- For the administrators' lists and counts.
CREATE INDEX users_by_age ON users (created_at, id);
CREATE INDEX tables_open_by_age ON tables (created_at, id) WHERE ended_at IS NULL;
CREATE INDEX tables_by_end ON tables (ended_at, id) WHERE ended_at IS NOT NULL;

CREATE FUNCTION user_json_of(person uuid) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT user_json(u) FROM users u WHERE id = person
$$;

-- As its subject may see it: without the moderator.
CREATE FUNCTION sanction_json(s sanctions) RETURNS jsonb LANGUAGE sql STABLE AS $$
    SELECT jsonb_build_object(
        'id', s.id, 'kind', s.kind, 'reason', s.reason, 'created_at', rfc3339(s.created_at),
        'until', rfc3339(s.ends_at), 'lifted_at', rfc3339(s.lifted_at),
        'active', s.lifted_at IS NULL AND (s.ends_at IS NULL OR s.ends_at > now()))
$$;

CREATE FUNCTION staff_sanction_json(s sanctions) RETURNS jsonb LANGUAGE sql STABLE AS $$
    SELECT sanction_json(s) || jsonb_build_object('user', user_json_of(s.user_id),
                                                  'created_by', user_json_of(s.created_by))
$$;

-- As its author may see it.
CREATE FUNCTION report_json(r reports) RETURNS jsonb LANGUAGE sql STABLE AS $$
    SELECT jsonb_build_object(
        'id', r.id, 'kind', r.kind, 'user', user_json_of(r.user_id), 'message', r.message_id,
        'reason', r.reason, 'comment', r.comment, 'status', r.status,
        'created_at', rfc3339(r.created_at))
$$;

CREATE FUNCTION staff_report_json(r reports) RETURNS jsonb LANGUAGE sql STABLE AS $$
    SELECT report_json(r) || jsonb_build_object(
        'reporter', user_json_of(r.reporter_id), 'evidence', r.evidence,
        'age_seconds', floor(extract(epoch FROM coalesce(r.closed_at, now()) - r.created_at)),
        'note', r.note, 'closed_by', user_json_of(r.closed_by), 'closed_at', rfc3339(r.closed_at))
$$;

CREATE FUNCTION staff_user_json(u users) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_build_object(
        'id', u.id, 'username', u.username, 'guest', u.password_hash IS NULL, 'role', u.role,
        'created_at', rfc3339(u.created_at),
        'last_seen_at', (SELECT rfc3339(max(refreshed_at)) FROM sessions WHERE user_id = u.id),
        'muted', EXISTS (SELECT FROM active_sanctions WHERE user_id = u.id AND kind = 'mute'),
        'banned', is_banned(u.id),
        'open_reports', (SELECT count(*) FROM reports WHERE user_id = u.id AND status = 'open'))
$$;

-- Staff act only on those below them: no moderator can silence another, or an administrator.
-- The row is locked so that its role cannot change before the action commits.
CREATE FUNCTION require_outranks(actor uuid, person uuid) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    roles CONSTANT text[] := '{player, moderator, admin}';
    theirs text;
BEGIN
    SELECT role INTO theirs FROM users WHERE id = person FOR NO KEY UPDATE;
    IF theirs IS NULL THEN
        PERFORM refuse('user_not_found', 'id: there is no such user');
    ELSIF array_position(roles, theirs)
          >= array_position(roles, (SELECT role FROM users WHERE id = actor)) THEN
        PERFORM refuse('forbidden', 'that user''s role is not below yours');
    END IF;
END
$$;

CREATE FUNCTION export_moderation(person uuid) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_build_object(
        'sanctions', (SELECT coalesce(json_agg(sanction_json(s) ORDER BY created_at), '[]')
                      FROM sanctions s WHERE user_id = person),
        'reports_made', (SELECT coalesce(json_agg(report_json(r) ORDER BY created_at), '[]')
                         FROM reports r WHERE reporter_id = person),
        -- Without their authors or comments, which are other people's.
        'reports_received', (SELECT coalesce(json_agg(json_build_object(
                                 'kind', kind, 'reason', reason,
                                 -- Which message it was would tell who reported it.
                                 'evidence', CASE WHEN kind <> 'message' THEN evidence END,
                                 'status', status, 'created_at', rfc3339(created_at))
                                 ORDER BY created_at), '[]')
                             FROM reports WHERE user_id = person),
        'staff_actions', (SELECT coalesce(json_agg(json_build_object(
                              'action', action, 'created_at', rfc3339(created_at))
                              ORDER BY created_at), '[]')
                          FROM audit_log WHERE actor_id = person),
        'staff_actions_received', (SELECT coalesce(json_agg(json_build_object(
                                       'action', action, 'created_at', rfc3339(created_at))
                                       ORDER BY created_at), '[]')
                                   FROM audit_log WHERE input->>'id' = person::text),
        'replaced_name', (SELECT replaced_username_key FROM users WHERE id = person))
$$;

-- A muted guest does not get their voice back by logging in. Reports that would break reports_once
-- stay behind.
CREATE FUNCTION merge_moderation(guest uuid, account uuid) RETURNS void LANGUAGE sql AS $$
    UPDATE sanctions SET user_id = account WHERE user_id = guest;
    UPDATE audit_log SET input = input || jsonb_build_object('id', account)
    WHERE input->>'id' = guest::text;
    UPDATE reports r SET user_id = account
    WHERE user_id = guest AND NOT (status = 'open' AND message_id IS NULL AND EXISTS (
        SELECT FROM reports WHERE user_id = account AND status = 'open'
                              AND reporter_id = r.reporter_id AND kind = r.kind));
    UPDATE reports r SET reporter_id = account
    WHERE reporter_id = guest AND user_id <> account AND NOT (status = 'open' AND EXISTS (
        SELECT FROM reports WHERE reporter_id = account AND status = 'open' AND kind = r.kind
                              AND coalesce(message_id, user_id) = coalesce(r.message_id, r.user_id)));
$$;

INSERT INTO account_parts VALUES ('moderation', 'export_moderation', 'merge_moderation');
