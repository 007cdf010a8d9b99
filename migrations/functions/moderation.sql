-- Warnings, mutes and bans, reports, and the record of what staff have done.

CREATE OR REPLACE VIEW active_sanctions AS
SELECT * FROM sanctions WHERE lifted_at IS NULL AND (ends_at IS NULL OR ends_at > now());

CREATE OR REPLACE FUNCTION is_banned(person uuid) RETURNS boolean
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN EXISTS (SELECT FROM active_sanctions WHERE user_id = person AND kind = 'ban');
END
$$;

-- Null for somebody who is not banned.
CREATE OR REPLACE FUNCTION end_of_ban(person uuid) RETURNS timestamptz
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN (SELECT max(coalesce(ends_at, 'infinity')) FROM active_sanctions
            WHERE user_id = person AND kind = 'ban');
END
$$;

-- They were kept only to be told of the ban, and a node of 1.0.0 would now let them in.
CREATE OR REPLACE FUNCTION end_logins_of_lifted_ban() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM sessions WHERE user_id = NEW.user_id AND ended_by_ban AND NOT is_banned(NEW.user_id);
    RETURN NULL;
END
$$;

-- As its subject may see it: without the moderator.
CREATE OR REPLACE FUNCTION sanction_json(s sanctions) RETURNS jsonb LANGUAGE sql STABLE AS $$
    SELECT jsonb_build_object(
        'id', s.id, 'kind', s.kind, 'reason', s.reason, 'created_at', rfc3339(s.created_at),
        'until', rfc3339(s.ends_at), 'lifted_at', rfc3339(s.lifted_at),
        'active', s.lifted_at IS NULL AND (s.ends_at IS NULL OR s.ends_at > now()))
$$;

CREATE OR REPLACE FUNCTION staff_sanction_json(s sanctions) RETURNS jsonb LANGUAGE sql STABLE AS $$
    SELECT sanction_json(s) || jsonb_build_object(
        'user', user_json_of(s.user_id), 'created_by', user_json_of(s.created_by),
        'report', s.report_id)
$$;

-- Only an admin may learn of a report about staff.
CREATE OR REPLACE FUNCTION may_see_report(r reports, is_admin boolean) RETURNS boolean
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN is_admin OR coalesce((SELECT role = 'player' FROM users WHERE id = r.user_id),
                                NOT r.about_deleted_staff);
END
$$;

CREATE OR REPLACE FUNCTION staff_user_shown(u users, is_admin boolean) RETURNS SETOF json
LANGUAGE sql STABLE AS $$
    SELECT CASE WHEN u.kind = 'bot'
                THEN json_joined(shown, json_build_object('bot', true, 'owner', user_json_of(u.owner_id)))
                ELSE shown END
    FROM (SELECT json_build_object(
              'id', u.id, 'username', u.username, 'guest', u.kind = 'guest', 'role', u.role,
              'created_at', rfc3339(u.created_at),
              'last_seen_at', (SELECT rfc3339(max(refreshed_at)) FROM sessions WHERE user_id = u.id),
              'muted', count(*) FILTER (WHERE kind = 'mute') > 0, 'banned', count(*) FILTER (WHERE kind = 'ban') > 0,
              'open_reports', (SELECT count(*) FROM reports r
                               WHERE user_id = u.id AND status = 'open' AND may_see_report(r, is_admin))) AS shown
          FROM active_sanctions WHERE user_id = u.id) AS once
$$;

-- For somebody who outranks them.
CREATE OR REPLACE FUNCTION staff_user_json(u users) RETURNS json
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN (SELECT * FROM staff_user_shown(u, true));
END
$$;

-- Staff act only on those below them: no moderator can silence another, or an administrator.
-- The row is locked so that its role cannot change before the action commits.
CREATE OR REPLACE FUNCTION require_outranks(actor uuid, person uuid) RETURNS void
LANGUAGE plpgsql AS $$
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

-- Once an account or a report is gone, the log keeps who did what and when, but not to whom or why.
CREATE OR REPLACE FUNCTION forget_audit_subject() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE audit_log SET input = input - '{id, reason, note, sanction}'::text[]
    WHERE input->>'id' = OLD.id::text;
    RETURN NULL;
END
$$;

-- A muted guest does not get their voice back by logging in. Reports that would break reports_once
-- stay behind.
CREATE OR REPLACE FUNCTION merge_moderation(guest uuid, account uuid) RETURNS void
LANGUAGE sql AS $$
    UPDATE sanctions SET user_id = account WHERE user_id = guest;
    INSERT INTO game_leavers SELECT account, table_id, seat FROM game_leavers WHERE user_id = guest
    ON CONFLICT DO NOTHING;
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

-- ---- Reports ----

CREATE OR REPLACE FUNCTION report_digest(r reports) RETURNS uuid LANGUAGE sql STABLE AS $$
    SELECT encode(substr(sha256(convert_to(json_build_array(
        r.user_id, r.message_id, r.evidence, r.reason, coalesce(r.comment, ''),
        sha256(r.avatar))::text, 'UTF8')), 1, 16), 'hex')::uuid
$$;

-- Of two reports about one person: whether one decision settles both.
CREATE OR REPLACE FUNCTION is_same_complaint(one reports, other reports) RETURNS boolean
LANGUAGE sql IMMUTABLE AS $$
    SELECT one.kind = other.kind AND CASE
        WHEN one.kind = 'message' THEN one.reported_message = other.reported_message
        WHEN one.kind = 'avatar' THEN one.avatar IS NOT DISTINCT FROM other.avatar
        WHEN one.kind IN ('club', 'club_picture')
        THEN (one.evidence, one.avatar) IS NOT DISTINCT FROM (other.evidence, other.avatar)
        ELSE coalesce(one.game_id = other.game_id,
                      coalesce(one.game_id, other.game_id) IS NULL
                      AND (one.reason, one.evidence) = (other.reason, other.evidence))
    END
$$;

CREATE OR REPLACE FUNCTION digest_report() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.reported_message := NEW.message_id;
    NEW.avatar := CASE NEW.kind
        WHEN 'avatar' THEN (SELECT webp FROM avatars WHERE user_id = NEW.user_id)
        WHEN 'club_picture' THEN (SELECT webp FROM club_pictures WHERE club_id = NEW.club_id) END;
    NEW.message_id := coalesce(NEW.reported_message, NEW.game_id, NEW.club_id);
    NEW.message_id := report_digest(NEW);
    SELECT chat_id, seq INTO NEW.chat_id, NEW.chat_seq FROM messages WHERE id = NEW.reported_message;

    -- So that reports which come at once do not each begin a group.
    PERFORM hold_accounts(NEW.user_id, NEW.reporter_id);
    PERFORM pg_advisory_xact_lock(hashtext('botifarra reports'), hashtext(NEW.user_id::text));
    NEW.group_id := coalesce((
        SELECT group_id FROM reports r
        WHERE user_id = NEW.user_id AND status = 'open' AND is_same_complaint(r, NEW) LIMIT 1), NEW.id);
    RETURN NEW;
END
$$;

-- As its author may see it.
CREATE OR REPLACE FUNCTION report_json(r reports) RETURNS jsonb LANGUAGE sql STABLE AS $$
    SELECT jsonb_build_object(
        'id', r.id, 'kind', r.kind, 'message', r.reported_message, 'game', r.game_id, 'club', r.club_id,
        'user', coalesce(user_json_of(r.user_id),
                         '{"id": "00000000-0000-0000-0000-000000000000", "username": ""}'),
        'user_deleted', r.user_id IS NULL,
        'reason', r.reason, 'comment', r.comment, 'status', r.status,
        'created_at', rfc3339(r.created_at))
$$;

-- Itself, and those of the same thing that are open with it or were closed with it.
CREATE OR REPLACE FUNCTION reports_like(r reports) RETURNS SETOF reports LANGUAGE sql STABLE AS $$
    SELECT * FROM reports WHERE group_id = r.group_id AND closed_at IS NOT DISTINCT FROM r.closed_at
$$;

CREATE OR REPLACE FUNCTION staff_report_json(r reports) RETURNS jsonb
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN report_json(r) || jsonb_build_object(
        'reporter', user_json_of(r.reporter_id), 'evidence', r.evidence,
        'has_avatar', r.avatar IS NOT NULL,
        'group_size', (SELECT count(*) FROM reports_like(r)),
        'age_seconds', floor(extract(epoch FROM coalesce(r.closed_at, now()) - r.created_at)),
        'note', r.note, 'closed_by', user_json_of(r.closed_by), 'closed_at', rfc3339(r.closed_at));
END
$$;

-- Up to five on each side. None from after the report, which is no leave to follow a private chat.
-- None under an embargo either: the talk may be of deals that staff are yet to play.
CREATE OR REPLACE FUNCTION messages_around(r reports) RETURNS SETOF messages LANGUAGE sql STABLE AS $$
    WITH place AS ( -- a merge of accounts moves messages
        SELECT coalesce(m.chat_id, r.chat_id) AS chat, coalesce(m.seq, r.chat_seq) AS at
        FROM (SELECT) AS one LEFT JOIN messages m ON m.id = r.reported_message)
    SELECT near.* FROM place, LATERAL (
        (SELECT * FROM messages WHERE chat_id = chat AND seq < at ORDER BY seq DESC LIMIT 5)
        UNION ALL
        SELECT * FROM messages WHERE chat_id = chat AND seq = at
        UNION ALL
        (SELECT * FROM messages WHERE chat_id = chat AND seq > at ORDER BY seq LIMIT 5)) AS near
    WHERE near.created_at <= r.created_at
      AND (near.seq = at OR NOT is_embargoed((SELECT embargo_id FROM tables WHERE id = near.table_id)))
$$;

-- The staff who are to hear of it.
CREATE OR REPLACE FUNCTION staff_for(r reports) RETURNS SETOF uuid LANGUAGE sql STABLE AS $$
    SELECT id FROM users WHERE role <> 'player' AND may_see_report(r, role = 'admin')
$$;

-- For each name, the longest first: wherever it stands as a word, in any letter case. What \w and
-- letter case mean depends on the database's locale, so the accented Latin letters are spelt out.
CREATE OR REPLACE FUNCTION name_patterns(names text[]) RETURNS text[] LANGUAGE plpgsql IMMUTABLE AS $$
DECLARE
    upper_case CONSTANT text := 'ABCDEFGHIJKLMNOPQRSTUVWXYZÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝ';
    lower_case CONSTANT text := 'abcdefghijklmnopqrstuvwxyzàáâãäåæçèéêëìíîïñòóôõöøùúûüý';
    letter CONSTANT text := '[0-9' || upper_case || lower_case || ']';
BEGIN
    RETURN ARRAY(
        SELECT format('(?<!%1$s)%2$s(?!%1$s)', letter, (
            SELECT string_agg(CASE c WHEN '''' THEN '[''’]' ELSE
                       '[' || c || translate(c, upper_case || lower_case, lower_case || upper_case) || ']'
                       END, '' ORDER BY place)
            FROM regexp_split_to_table(name, '') WITH ORDINALITY AS letters (c, place)))
        FROM unnest(names) AS name WHERE name <> '' ORDER BY length(name) DESC);
END
$$;

CREATE OR REPLACE FUNCTION without_names(words text, patterns text[]) RETURNS text
LANGUAGE plpgsql IMMUTABLE STRICT AS $$
DECLARE
    pattern text;
BEGIN
    FOREACH pattern IN ARRAY patterns LOOP
        words := regexp_replace(words, pattern, '[…]', 'gi');
    END LOOP;
    RETURN words;
END
$$;

-- Or whoever is reported could erase the evidence by deleting the account.
CREATE OR REPLACE FUNCTION keep_reports_of_deleted_user() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    -- The evidence of these two kinds begins with the name that they had at the time.
    names CONSTANT text[] := name_patterns(OLD.username || ARRAY(
        SELECT DISTINCT split_part(evidence, E'\n', 1) FROM reports
        WHERE user_id = OLD.id AND kind IN ('user', 'avatar')));
BEGIN
    UPDATE audit_log SET input = input - '{id, note, sanction}'::text[]
    WHERE input->>'id' = ANY (ARRAY(SELECT id::text FROM reports WHERE user_id = OLD.id));
    UPDATE reports
    SET user_id = NULL, message_id = id, about_deleted_staff = OLD.role <> 'player',
        evidence = without_names(evidence, names), comment = without_names(comment, names),
        note = without_names(note, names)
    WHERE user_id = OLD.id;
    RETURN OLD;
END
$$;
