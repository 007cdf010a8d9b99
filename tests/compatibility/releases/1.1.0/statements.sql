PREPARE "lock_code_owner" AS
SELECT FROM users WHERE id = (SELECT user_id FROM account_codes WHERE hash = decode($1, 'hex'))
FOR NO KEY UPDATE;

PREPARE "find_account_code" AS
SELECT c.user_id, c.email FROM account_codes c JOIN users u ON u.id = c.user_id
WHERE c.hash = decode($1, 'hex') AND c.purpose = ANY ($2::text[])
  AND (c.expires_at IS NULL OR c.expires_at > now())
  AND (c.purpose <> 'reset_password' OR c.email = u.email);

PREPARE "replace_recovery_code" AS
WITH withdrawn AS (DELETE FROM account_codes WHERE user_id = $1 AND purpose = 'recovery')
INSERT INTO account_codes (hash, user_id, purpose) VALUES (decode($2, 'hex'), $1, 'recovery');

PREPARE "purge_account_codes" AS
DELETE FROM account_codes WHERE hash IN (
    SELECT hash FROM account_codes WHERE expires_at < (SELECT trusted_now()) LIMIT 50000);
PREPARE "lock_consents" AS
SELECT FROM users WHERE id = $1 FOR NO KEY UPDATE;

PREPARE "record_consents" AS
INSERT INTO consents (user_id, kind, value)
SELECT $1, key, value FROM jsonb_each($2) WHERE value IS DISTINCT FROM consent_in_force($1, key);

PREPARE "trim_consents" AS
SELECT trim_consents($1);
PREPARE "find_password_by_name" AS
SELECT id, nullif(password_hash, '') AS password_hash FROM users
WHERE username_key = $1 OR email = $1 OR replaced_username_key = $1
ORDER BY username_key = $1 DESC, created_at DESC LIMIT 1;

PREPARE "find_password_by_id" AS
SELECT id, kind = 'guest' AS guest, nullif(password_hash, '') AS password_hash FROM users WHERE id = $1;

PREPARE "hold_password" AS
SELECT FROM users WHERE id = $1 AND password_hash = $2 FOR NO KEY UPDATE;
PREPARE "lock_guesses" AS
SELECT pg_advisory_xact_lock(hashtextextended('guesses ' || $1, 0));

PREPARE "find_guess_wait" AS
SELECT ceil(extract(epoch FROM forgotten_at - clock_timestamp() - ($2::integer - 1) * $3::interval))
       ::integer AS wait_seconds
FROM password_guesses
WHERE subject = decode($1, 'hex') AND forgotten_at <= clock_timestamp() + ($2::integer + 1) * $3::interval;

PREPARE "count_guess" AS
INSERT INTO password_guesses AS g VALUES (decode($1, 'hex'), now() + $3::interval)
ON CONFLICT (subject) DO UPDATE
SET forgotten_at = least(greatest(g.forgotten_at, now()) + $3::interval,
                         clock_timestamp() + $2::integer * $3::interval);

PREPARE "purge_password_guesses" AS
DELETE FROM password_guesses WHERE subject IN (
    SELECT subject FROM password_guesses WHERE forgotten_at < (SELECT trusted_now())
    LIMIT 50000 FOR UPDATE SKIP LOCKED);
PREPARE "lock_identity" AS
SELECT pg_advisory_xact_lock(hashtext('botifarra identities'), hashtext($1 || ' ' || $2));

PREPARE "spend_id_token" AS
INSERT INTO spent_id_tokens (hash, spent_at)
VALUES (sha256(convert_to(json_build_array($1::text, $2::text, $3::text)::text, 'UTF8')), dating_now())
ON CONFLICT DO NOTHING
RETURNING true;

PREPARE "lock_identity_owner" AS
SELECT FROM users WHERE id = (SELECT user_id FROM identities WHERE issuer = $1 AND subject = $2)
FOR NO KEY UPDATE;

PREPARE "find_identity_owner" AS
SELECT user_id FROM identities WHERE issuer = $1 AND subject = $2;

PREPARE "purge_spent_id_tokens" AS
DELETE FROM spent_id_tokens WHERE hash IN (
    SELECT hash FROM spent_id_tokens
    WHERE spent_at < (SELECT trusted_now()) - interval '1 day' LIMIT 50000);
PREPARE "add_first_signing_key" AS
INSERT INTO signing_keys (generation, secret)
SELECT 1, $1 WHERE NOT EXISTS (SELECT FROM signing_keys)
ON CONFLICT DO NOTHING;

PREPARE "add_next_signing_key" AS
WITH newest AS (SELECT generation FROM signing_keys ORDER BY generation DESC LIMIT 1),
dropped AS (
    DELETE FROM signing_keys WHERE $2 OR generation <= (SELECT generation + 1 - $4 FROM newest)
)
INSERT INTO signing_keys (generation, secret, signs_from)
SELECT generation + 1, $1, clock_timestamp() + make_interval(secs => $3) FROM newest
RETURNING generation;

PREPARE "list_signing_keys" AS
SELECT generation, secret FROM signing_keys k
WHERE NOT EXISTS (SELECT FROM signing_keys WHERE generation > k.generation
                  AND signs_from < now() - make_interval(secs => $1))
ORDER BY signs_from > now(), generation DESC LIMIT $2;
PREPARE "get_lineage_key" AS
SELECT secret FROM lineage_key;

PREPARE "advance_login" AS
UPDATE sessions
SET root_hash = decode($2, 'hex'), last_serial = serial_after(last_serial), refreshed_at = dating_now()
WHERE id = $1
RETURNING last_serial;

PREPARE "add_refresh_token" AS
WITH good AS (
    SELECT * FROM refresh_tokens WHERE session_id = $2 AND superseded_at IS NULL
), surplus AS (
    DELETE FROM refresh_tokens WHERE hash IN (
        SELECT hash FROM good WHERE hash IS DISTINCT FROM decode($3, 'hex')
        ORDER BY created_at DESC OFFSET 49)
)
INSERT INTO refresh_tokens (hash, session_id, sealed, parent_hash)
VALUES (decode($1, 'hex'), $2, true,
        coalesce(decode($3, 'hex'), (SELECT parent_hash FROM good ORDER BY created_at DESC LIMIT 1)));

PREPARE "lock_login_of_token" AS
SELECT s.id, s.user_id, u.kind = 'guest' AS guest
FROM sessions s JOIN users u ON u.id = s.user_id
WHERE s.id = coalesce(
        (SELECT session_id FROM refresh_tokens WHERE hash = decode($1, 'hex')),
        (SELECT id FROM sessions WHERE root_hash = decode($2, 'hex')),
        (SELECT session_id FROM refresh_tokens WHERE hash = decode($2, 'hex') AND superseded_at IS NULL))
  AND (NOT ended_by_ban OR is_banned(s.user_id))
FOR NO KEY UPDATE OF s;

PREPARE "judge_refresh_token" AS
SELECT CASE WHEN t.hash IS NULL THEN $3 <= last_serial ELSE superseded_at IS NOT NULL END AS superseded
FROM sessions s LEFT JOIN refresh_tokens t ON t.hash = decode($1, 'hex')
WHERE s.id = $2 AND (t.hash IS NOT NULL OR $3::bigint > serial_floor);

PREPARE "use_refresh_token" AS
WITH kin AS (
    SELECT t.hash
    FROM refresh_tokens used JOIN refresh_tokens t ON t.parent_hash IS NOT DISTINCT FROM used.parent_hash
    WHERE used.hash = decode($1, 'hex') AND t.session_id = $2 AND t.superseded_at IS NULL
), left_behind AS (
    SELECT hash, sealed FROM refresh_tokens t
    WHERE session_id = $2 AND superseded_at IS NULL
      AND NOT EXISTS (SELECT FROM kin WHERE kin.hash IN (t.hash, t.parent_hash))
), forgotten AS (
    DELETE FROM refresh_tokens WHERE hash IN (SELECT hash FROM left_behind WHERE sealed)
), marked AS (
    UPDATE refresh_tokens SET superseded_at = dating_now()
    WHERE hash IN (SELECT hash FROM left_behind WHERE NOT sealed)
)
INSERT INTO refresh_tokens (hash, session_id, sealed, parent_hash)
VALUES (decode($1, 'hex'), $2, true, sha256(decode($1, 'hex')))
ON CONFLICT DO NOTHING;
PREPARE "open_session" AS
INSERT INTO sessions (user_id, device_name, serial_floor, last_serial) VALUES ($1, $2, $3, $3)
RETURNING id;

PREPARE "hand_over_session" AS
UPDATE sessions SET root_hash = NULL WHERE id = $1
RETURNING device_name, serial_after(last_serial) AS serial_floor;

PREPARE "session_user" AS
SELECT * FROM login_of($1, $2, decode($3, 'hex'));

PREPARE "read_accounts" AS
SELECT found.*
FROM (SELECT unnest((SELECT $1::uuid[])) AS session, unnest((SELECT $2::uuid[])) AS person,
             unnest((SELECT $3::bytea[])) AS token_hash) AS given
LEFT JOIN LATERAL (SELECT l.*, account FROM login_of(session, person, token_hash) l, users u, account_shown(u)
                   WHERE u.id = person LIMIT 1) AS found ON true;

PREPARE "sift_sessions" AS
WITH given AS MATERIALIZED (SELECT decode($1, 'hex') AS ids)
SELECT place
FROM given, generate_series(0, length(ids) / 16 - 1) AS place
LEFT JOIN LATERAL (
    SELECT user_id FROM sessions WHERE id = encode(substr(ids, 16 * place + 1, 16), 'hex')::uuid
    AND NOT ended_by_ban LIMIT 1) s ON true
WHERE s.user_id IS NULL
   OR EXISTS (SELECT FROM active_sanctions a WHERE a.user_id = s.user_id AND kind = 'ban');

PREPARE "end_session" AS
DELETE FROM sessions WHERE id = $1;

PREPARE "forget_logins_of_past_ban" AS
DELETE FROM sessions WHERE user_id = $1 AND ended_by_ban AND NOT is_banned($1);

PREPARE "hold_guest" AS
SELECT id FROM users WHERE id = $1 AND kind = 'guest' FOR NO KEY UPDATE;

PREPARE "purge_sessions" AS
DELETE FROM sessions WHERE id IN (
    SELECT id FROM sessions
    WHERE refreshed_at < (SELECT trusted_now()) - interval '400 days' AND bot_token_hash IS NULL
    LIMIT 10000);

PREPARE "purge_refresh_tokens" AS
DELETE FROM refresh_tokens WHERE hash IN (
    SELECT hash FROM refresh_tokens
    WHERE superseded_at < trusted_now() - interval '30 days' LIMIT 50000);
PREPARE "create_admin" AS
INSERT INTO users (kind, username, username_key, password_hash, role)
VALUES ('registered', $1, $2, $3, 'admin')
RETURNING id, username;

PREPARE "promote_admin" AS
UPDATE users SET role = 'admin' WHERE username_key = $1 AND kind = 'registered'
RETURNING id, username;

PREPARE "lock_member_by_name" AS
SELECT id, username FROM users WHERE username_key = $1 AND kind = 'registered'
FOR NO KEY UPDATE;
PREPARE "longest_sanction" AS
SELECT reason, coalesce(floor(extract(epoch FROM ends_at) * 1000), 0)::bigint AS until
FROM active_sanctions WHERE user_id = $1 AND kind = $2
ORDER BY ends_at DESC NULLS FIRST LIMIT 1;

PREPARE "match_filtered_words" AS
SELECT DISTINCT w.n - 1 AS position
FROM json_array_elements_text($1) WITH ORDINALITY AS w(key, n),
     generate_series(1, least(length(w.key), 64)) AS size
WHERE EXISTS (SELECT FROM filtered_words f
              WHERE f.key = left(w.key, size) AND (f.is_prefix OR size = length(w.key)));

PREPARE "find_report" AS
SELECT user_id, game_id FROM reports r WHERE id = $1 AND may_see_report(r, $2);

PREPARE "require_new_games_allowed" AS
SELECT require_new_games_allowed($1);

PREPARE "record_audit" AS
INSERT INTO audit_log (actor_id, action, input) VALUES ($1, $2, $3);
PREPARE "list_table_parts" AS
WITH relations AS (
    SELECT to_regclass(CASE WHEN kind <> 'function' THEN name END) AS oid, name,
           format('%s %s', kind, name) AS parent
    FROM botifarra_objects
), parts (stage, made_in, parent, what, script) AS (
    SELECT 1, a.xmin, parent, format('column %I', attname),
           format('ALTER TABLE %1$s ADD IF NOT EXISTS %2$I %3$s DEFAULT %4$s;
                   ALTER TABLE %1$s ALTER %2$I TYPE %3$s USING %2$I::%3$s;
                   ALTER TABLE %1$s ALTER %2$I SET DEFAULT %4$s, ALTER %2$I %5$s NOT NULL',
                  name, attname, format_type(atttypid, atttypmod),
                  coalesce(pg_get_expr(adbin, adrelid), 'NULL'),
                  CASE WHEN attnotnull THEN 'SET' ELSE 'DROP' END)
    FROM relations r JOIN pg_attribute a ON attrelid = r.oid AND attnum > 0 AND NOT attisdropped
                                       AND starts_with(parent, 'table')
    LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
    UNION ALL
    SELECT 2, i.xmin, parent, 'index ' || indexrelid::regclass, pg_get_indexdef(indexrelid)
    FROM relations r JOIN pg_index i ON indrelid = r.oid
    WHERE NOT EXISTS (SELECT FROM pg_constraint WHERE conindid = indexrelid AND contype <> 'f')
    UNION ALL
    SELECT CASE contype WHEN 'f' THEN 3 ELSE 2 END, c.xmin, parent, format('constraint %I', conname),
           format('ALTER TABLE %s ADD CONSTRAINT %I %s', name, conname, pg_get_constraintdef(c.oid))
    FROM relations r JOIN pg_constraint c ON conrelid = r.oid AND contype IN ('c', 'f', 'p', 'u', 'x')
    UNION ALL
    SELECT 3, t.xmin, parent, format('trigger %I', tgname), pg_get_triggerdef(t.oid)
           || CASE tgenabled WHEN 'D' THEN format('; ALTER TABLE %s DISABLE TRIGGER %I', name, tgname)
                             ELSE '' END
    FROM relations r JOIN pg_trigger t ON tgrelid = r.oid AND NOT tgisinternal
    UNION ALL
    SELECT 3, w.xmin, parent, format('rule %I', rulename), pg_get_ruledef(w.oid)
    FROM relations r JOIN pg_rewrite w ON ev_class = r.oid AND rulename <> '_RETURN'
    UNION ALL
    SELECT 3, s.xmin, parent, format('statistics %I', stxname), pg_get_statisticsobjdef(s.oid)
    FROM relations r JOIN pg_statistic_ext s ON stxrelid = r.oid
)
SELECT stage, parent, format('%s of %s', what, parent) AS description, script FROM parts
WHERE $1 = EXISTS (SELECT FROM schema_migrations m WHERE m.xmin = made_in)
UNION ALL
SELECT 0, parent, parent, NULL FROM relations WHERE $1
ORDER BY stage, description;

PREPARE "list_object_settings" AS
WITH relations AS (
    SELECT c.oid, name, format('%s %s', kind, name) AS parent, relowner, relacl, reloptions,
           relrowsecurity, relreplident
    FROM botifarra_objects JOIN pg_class c
        ON c.oid = to_regclass(CASE WHEN kind <> 'function' THEN name END)
), objects (parent, target, owner, acl, default_acl) AS (
    SELECT parent, 'TABLE ' || name, relowner, relacl, acldefault('r', relowner) FROM relations
    UNION ALL
    SELECT 'function ' || name, 'FUNCTION ' || name, proowner, proacl, acldefault('f', proowner)
    FROM botifarra_objects JOIN pg_proc p ON kind = 'function' AND p.oid::regprocedure::text = name
), grants (parent, target, columns, acl) AS (
    SELECT parent, target, '', coalesce(acl, default_acl) FROM objects
    WHERE acl IS NOT NULL OR EXISTS (SELECT FROM pg_default_acl)
    UNION ALL
    SELECT parent, name, format('(%I)', attname), attacl
    FROM relations r JOIN pg_attribute ON attrelid = r.oid AND NOT attisdropped
), settings (stage, parent, what, script) AS (
    SELECT 1, parent, format('policy %I', policyname),
           format('CREATE POLICY %I ON %s AS %s FOR %s TO %s %s %s', policyname, name, permissive,
                  cmd, (SELECT string_agg(quote_ident(role), ', ') FROM unnest(roles) AS role),
                  'USING (' || qual || ')', 'WITH CHECK (' || with_check || ')')
    FROM relations r JOIN pg_policies ON format('%I.%I', schemaname, tablename)::regclass = r.oid
    UNION ALL
    SELECT 1, parent, format('publication %I', pubname),
           format('ALTER PUBLICATION %I ADD TABLE %s %s %s', pubname, name,
                  (SELECT '(' || string_agg(quote_ident(attname), ', ') || ')' FROM pg_attribute
                   WHERE attrelid = r.oid AND to_jsonb(m)->'prattrs' @> to_jsonb(attnum)),
                  row_filter)
    FROM relations r JOIN pg_publication_rel m ON prrelid = r.oid
    JOIN pg_publication p ON p.oid = prpubid,
    LATERAL (SELECT 'WHERE (' || (to_jsonb(v)->>'rowfilter') || ')' AS row_filter
             FROM pg_publication_tables v
             WHERE v.pubname = p.pubname
               AND format('%I.%I', schemaname, tablename)::regclass = r.oid) AS published
    UNION ALL
    SELECT 1, parent, 'a setting', format('ALTER TABLE %s %s', name, change)
    FROM relations, unnest(ARRAY[
        'SET (' || array_to_string(reloptions, ', ') || ')',
        CASE WHEN relrowsecurity THEN 'ENABLE ROW LEVEL SECURITY' END,
        CASE relreplident WHEN 'f' THEN 'REPLICA IDENTITY FULL' END]) AS change
    WHERE change IS NOT NULL
    UNION ALL
    SELECT 2, parent, 'the owner', format('ALTER %s OWNER TO %s', target, owner::regrole)
    FROM objects WHERE pg_get_userbyid(owner) <> current_user
    UNION ALL
    SELECT 3, parent, 'a grant',
           format('REVOKE ALL ON %s FROM PUBLIC%s', target,
                  (SELECT string_agg(DISTINCT ', ' || grantee::regrole, '')
                   FROM pg_default_acl, aclexplode(defaclacl) WHERE grantee <> 0))
    FROM grants WHERE columns = ''
    UNION ALL
    SELECT 4, parent, 'a grant',
           format('GRANT %s %s ON %s TO %s %s', privilege_type, columns, target,
                  CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END,
                  CASE WHEN is_grantable THEN 'WITH GRANT OPTION' END)
    FROM grants, aclexplode(acl)
)
SELECT parent, format('%s of %s', what, parent) AS description, script FROM settings ORDER BY stage;

PREPARE "script_missing_columns" AS
SELECT string_agg(format('ALTER TABLE %s ADD %I text', name, wanted), ';') AS script
FROM botifarra_objects, json_array_elements_text($1::json->'columns') AS wanted
WHERE kind = 'table' AND name = $1::json->>'table'
  AND NOT EXISTS (SELECT FROM pg_attribute
                  WHERE attrelid = to_regclass($1::json->>'table') AND attname = wanted);
PREPARE "list_tables_to_back_up" AS
SELECT format('LOCK %s IN ACCESS SHARE MODE', name) AS lock,
       json_build_object('table', name, 'columns', json_agg(attname ORDER BY attnum)) AS json
FROM botifarra_objects JOIN pg_attribute ON attrelid = to_regclass(CASE kind WHEN 'table' THEN name END)
WHERE name NOT IN ('nodes', 'journal_beats', 'seat_holds', 'restored_tables', 'schema_functions',
                   'activity_days')
  AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
GROUP BY name ORDER BY name COLLATE "C";

PREPARE "label_database" AS
SELECT rfc3339(now()) AS made_at, (SELECT count(*) FROM users) AS accounts,
       (SELECT min(secret) FROM bus_secret) AS secret,
       to_regclass('trusted_clock') IS NOT NULL AS has_clock;

PREPARE "list_checksums" AS
SELECT json_agg(checksum ORDER BY version) AS migrations, count(*) FROM schema_migrations;

PREPARE "quote_table" AS
SELECT format('%s (%s)', name, (SELECT string_agg(quote_ident(c), ', ')
                                FROM json_array_elements_text($1::json->'columns') AS c)) AS quoted
FROM botifarra_objects WHERE kind = 'table' AND name = $1::json->>'table';
PREPARE "has_own_users" AS
SELECT EXISTS (SELECT FROM botifarra_objects WHERE name = 'users')
       AND to_regclass('users') IS NOT NULL AS has;

PREPARE "has_any_account" AS
SELECT EXISTS (SELECT FROM users) AS has;

PREPARE "find_foreign_dependent" AS
WITH RECURSIVE ours (classid, objid) AS (
    SELECT * FROM (
        SELECT tableoid, oid FROM pg_proc
        WHERE oid::regprocedure::text IN (SELECT name FROM botifarra_objects WHERE kind = 'function')
        UNION ALL
        SELECT tableoid, oid FROM pg_class
        WHERE oid::regclass::text IN (SELECT name FROM botifarra_objects WHERE kind <> 'function')
    ) AS made
    UNION
    SELECT d.classid, d.objid
    FROM ours o JOIN pg_depend d ON (d.refclassid, d.refobjid) = (o.classid, o.objid)
    WHERE d.deptype IN ('a', 'i')
)
SELECT pg_describe_object(d.classid, d.objid, d.objsubid) AS description
FROM ours o JOIN pg_depend d ON (d.refclassid, d.refobjid) = (o.classid, o.objid)
WHERE NOT EXISTS (SELECT FROM ours WHERE (classid, objid) = (d.classid, d.objid))
ORDER BY 1 LIMIT 1;

PREPARE "script_dropping" AS
SELECT concat(string_agg(format('DROP %s IF EXISTS %s CASCADE;', kind, name), '' ORDER BY kind),
              'DELETE FROM botifarra_objects; DELETE FROM schema_migrations') AS script
FROM botifarra_objects;

PREPARE "script_loading" AS
WITH ours AS (SELECT name FROM botifarra_objects WHERE kind = 'table'),
steps (stage, place, before, after) AS (
    SELECT CASE contype WHEN 'f' THEN 1 ELSE 3 END, c.oid,
           format('ALTER TABLE %s DROP CONSTRAINT %I;', name, conname),
           format('ALTER TABLE %s ADD CONSTRAINT %I %s;', name, conname, pg_get_constraintdef(c.oid))
    FROM ours JOIN pg_constraint c ON conrelid = to_regclass(name) AND contype IN ('f', 'p', 'u')
    UNION ALL
    SELECT 2, 0, format('ALTER TABLE %1$s DISABLE TRIGGER USER; DELETE FROM %1$s;', name),
           format('ALTER TABLE %1$s ENABLE TRIGGER USER; ANALYZE %1$s;', name)
    FROM ours
    UNION ALL
    SELECT 3, indexrelid, format('DROP INDEX %s;', indexrelid::regclass),
           pg_get_indexdef(indexrelid) || ';'
    FROM ours JOIN pg_index ON indrelid = to_regclass(name)
    WHERE NOT EXISTS (SELECT FROM pg_constraint WHERE conindid = indexrelid AND contype <> 'f')
)
SELECT string_agg(before, '' ORDER BY stage, place) AS before,
       string_agg(after, '' ORDER BY stage DESC, place) AS after
FROM steps;
PREPARE "find_functions_version" AS
SELECT version, checksum FROM schema_functions;

PREPARE "record_functions_version" AS
INSERT INTO schema_functions (version, checksum) VALUES ($1, $2)
ON CONFLICT (only_row) DO UPDATE SET version = $1, checksum = $2, applied_at = now();

PREPARE "list_definitions" AS
SELECT coalesce(json_agg(d), '[]') AS json FROM (
    SELECT 'function' AS kind, p.oid::regprocedure::text AS name, proname AS bare_name,
           p.ctid::text AS place, indexes,
           CASE WHEN indexes IS NOT NULL THEN pg_get_functiondef(p.oid) END AS text
    FROM pg_proc p JOIN pg_namespace n ON n.oid = pronamespace AND nspname = current_schema(),
    LATERAL (SELECT array_agg(indexrelid::regclass::text) AS indexes
             FROM pg_depend JOIN pg_index ON classid = 'pg_class'::regclass AND objid = indexrelid
             WHERE (refclassid, refobjid) = (p.tableoid, p.oid)) AS dependents
    UNION ALL
    SELECT 'view', c.oid::regclass::text, relname, w.ctid::text, NULL, NULL
    FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace AND nspname = current_schema()
    JOIN pg_rewrite w ON ev_class = c.oid AND rulename = '_RETURN'
) AS d;

PREPARE "record_definitions" AS
WITH listed AS (
    SELECT kind, name, a.indexes, b.text <> a.text AS changed, b.place IS NOT NULL AS existed,
           b.place IS DISTINCT FROM a.place AND $3::jsonb ? a.bare_name AS defined,
           o.name IS NOT NULL AS ours
    FROM json_to_recordset($2) AS a(kind text, name text, bare_name text, place text, text text,
                                    indexes text[])
    LEFT JOIN json_to_recordset($1) AS b(kind text, name text, place text, text text) USING (kind, name)
    LEFT JOIN botifarra_objects o USING (kind, name)
), recorded AS (
    INSERT INTO botifarra_objects SELECT kind, name FROM listed WHERE defined AND NOT ours
)
SELECT (SELECT min(kind || ' ' || name) FROM listed WHERE defined AND existed AND NOT ours) AS "foreign",
       (SELECT coalesce(json_agg(name), '[]') FROM listed WHERE ours AND NOT defined) AS untouched,
       (SELECT concat('SELECT;', string_agg(DISTINCT format('REINDEX INDEX %s;', index_name), ''))
        FROM listed, unnest(indexes) AS index_name WHERE changed) AS reindexing;

PREPARE "forget_dropped_definitions" AS
DELETE FROM botifarra_objects
WHERE kind <> 'table' AND CASE kind WHEN 'view' THEN to_regclass(name) IS NULL
                          ELSE name NOT IN (SELECT oid::regprocedure::text FROM pg_proc WHERE oid >= 16384) END;

PREPARE "script_dropping_definitions" AS
WITH RECURSIVE ours (kind, name, oid, type) AS (
    SELECT kind, name, p.oid, NULL::oid
    FROM botifarra_objects JOIN pg_proc p ON kind = 'function' AND p.oid::regprocedure::text = name
    WHERE p.oid >= 16384 -- not built in
    UNION ALL
    SELECT kind, name, c.oid, reltype
    FROM botifarra_objects JOIN pg_class c ON c.oid = to_regclass(CASE kind WHEN 'view' THEN name END)
), doomed AS (
    SELECT *, 0 AS depth FROM ours WHERE $1::jsonb ? name OR split_part(name, '(', 1) = $2
    UNION
    SELECT o.*, depth + 1
    FROM doomed d JOIN pg_depend ON refobjid IN (d.oid, d.type)
    LEFT JOIN pg_rewrite w ON (w.tableoid, w.oid) = (classid, objid)
    JOIN ours o ON o.oid = coalesce(ev_class, objid) AND o.oid <> d.oid
    WHERE depth < 100
)
SELECT concat('SELECT;', string_agg(format('DROP %s %s;', kind, name), '' ORDER BY depth DESC)) AS script
FROM (SELECT kind, name, max(depth) AS depth FROM doomed GROUP BY kind, name) AS each_once;
PREPARE "describe_server" AS
SELECT current_setting('server_version_num')::integer / 10000 AS major,
       current_setting('server_encoding') AS encoding;

PREPARE "find_schema" AS
SELECT to_regclass('botifarra_objects') IS NOT NULL AS migrated, current_database() AS database;

PREPARE "list_migrations" AS
SELECT version, name, checksum, older_can_use FROM schema_migrations ORDER BY version;

PREPARE "count_backups" AS
SELECT count(*), count(CASE WHEN $1 AND usename = session_user AND application_name ~ '^[0-9a-f]{8} '
                            THEN pg_terminate_backend(pid) END) AS ended,
       pg_stat_clear_snapshot()
FROM pg_locks l LEFT JOIN pg_stat_activity USING (pid)
WHERE relation = to_regclass('bus_secret') AND granted AND pid <> pg_backend_pid()
  AND l.database = (SELECT oid FROM pg_database WHERE datname = current_database());

PREPARE "script_locking" AS
SELECT 'LOCK ' || string_agg(name, ', ' ORDER BY name <> 'users', name) AS script
FROM botifarra_objects
WHERE to_regclass(CASE kind WHEN 'table' THEN name END) IS NOT NULL
  AND name NOT IN ('nodes', 'journal_beats');

PREPARE "record_migration" AS
INSERT INTO schema_migrations (version, name, checksum, older_can_use) VALUES ($1, $2, $3, $4);

PREPARE "record_objects" AS
WITH gone AS (
    DELETE FROM botifarra_objects
    WHERE name NOT IN (SELECT oid::regprocedure::text FROM pg_proc WHERE oid >= 16384 -- not built in
                       UNION ALL SELECT oid::regclass::text FROM pg_class WHERE oid >= 16384)
)
INSERT INTO botifarra_objects (kind, name)
SELECT CASE relkind WHEN 'r' THEN 'table' ELSE 'view' END, oid::regclass::text FROM pg_class
WHERE xmin = pg_current_xact_id()::xid AND relkind IN ('r', 'v')
  AND relname NOT IN ('schema_migrations', 'botifarra_objects')
UNION ALL
SELECT 'function', oid::regprocedure::text FROM pg_proc WHERE xmin = pg_current_xact_id()::xid
ON CONFLICT DO NOTHING;
PREPARE "has_nodes" AS
SELECT to_regproc('rival_nodes') IS NOT NULL AS has;

PREPARE "find_rival_node" AS
SELECT (node).name, (node).clustered, (node).renewed_at FROM rival_nodes($1, $2, $3) WHERE alive
ORDER BY 1 LIMIT 1;

PREPARE "join_nodes" AS
SELECT CASE WHEN deserves_lease($2, $4) THEN join_nodes($1, $2, $3, my_protocol => 2) ELSE false END AS joined;

PREPARE "renew_lease" AS
SELECT renew_lease($1, $2, $3, $4) AS renewed;

PREPARE "list_nodes" AS
SELECT run, lease_stamp(n) AS stamp FROM nodes n ORDER BY joined_at, run;

PREPARE "leave_nodes" AS
DELETE FROM nodes WHERE run = $1 RETURNING set_config('synchronous_commit', 'off', true);

PREPARE "read_bus_secret" AS
SELECT concat_ws(' ', secret, d.oid, system_identifier) AS secret
FROM bus_secret, pg_control_system(), pg_database d WHERE d.datname = current_database();

PREPARE "count_connections" AS
SELECT (SELECT count(*) FROM nodes) AS nodes,
       current_setting('max_connections')::integer
           - current_setting('superuser_reserved_connections')::integer AS allowed;
PREPARE "advance_trusted_clock" AS
SELECT advance_trusted_clock($1::integer * interval '1 millisecond'),
       set_config('synchronous_commit', 'off', true);

PREPARE "compare_clocks" AS
SELECT CASE WHEN trusted_now() = dating_now() THEN 0
            ELSE round(extract(epoch FROM now() - reading)) END::bigint AS gap,
       extract(epoch FROM clock_tolerance())::bigint AS tolerance,
       rfc3339(now()) AS clock, rfc3339(reading) AS trusted
FROM trusted_clock;
PREPARE "get_account" AS
SELECT account_json(u) AS json FROM users u WHERE id = $1;

PREPARE "list_consents" AS
SELECT consent_json(c) AS json, page_cursor(created_at, id) AS cursor
FROM consents c WHERE user_id = $1 AND (created_at, id) < (cursor_time($2), cursor_id($2))
ORDER BY created_at DESC, id DESC LIMIT $3;
PREPARE "delete_account" AS
SELECT frame, readers FROM delete_account($1);

PREPARE "list_bots_to_delete" AS
SELECT bots_of($1) AS id;

PREPARE "list_idle_guests" AS
SELECT id FROM users u
WHERE kind = 'guest' AND created_at < (SELECT trusted_now()) - make_interval(days => $1)
  AND NOT EXISTS (SELECT FROM sessions
                  WHERE user_id = u.id
                    AND refreshed_at > (SELECT trusted_now()) - make_interval(days => $1))
LIMIT 2000;

PREPARE "delete_idle_guest" AS
WITH gone AS (
    DELETE FROM users u
    WHERE id = $1 AND kind = 'guest'
      AND NOT EXISTS (SELECT FROM sessions
                      WHERE user_id = u.id
                        AND refreshed_at > (SELECT trusted_now()) - make_interval(days => $2))
    RETURNING id
)
SELECT frame, readers FROM gone LEFT JOIN farewells(id) ON true;
PREPARE "list_exported_parts" AS
SELECT name, rfc3339(now()) AS now FROM account_parts WHERE export IS NOT NULL ORDER BY name;

PREPARE "outline_exported_part" AS
SELECT to_json(name) AS key, export_outline(p, $2) AS json FROM account_parts p WHERE name = $1;

PREPARE "export_list_page" AS
SELECT item, cursor FROM export_list_page($1, $2, $3, $4);
PREPARE "set_language" AS
UPDATE users SET language = coalesce($2, language) WHERE id = $1 RETURNING username, bio;

PREPARE "rename_account" AS
UPDATE users SET username = $2, username_key = $3, replaced_username_key = NULL WHERE id = $1;

PREPARE "set_bio" AS
UPDATE users SET bio = $2 WHERE id = $1;

PREPARE "get_client_settings" AS
SELECT coalesce((SELECT settings FROM client_settings WHERE user_id = $1), '{}') AS settings;

PREPARE "set_client_settings" AS
INSERT INTO client_settings VALUES ($1, $2)
ON CONFLICT (user_id) DO UPDATE SET settings = excluded.settings;

PREPARE "get_profile" AS
SELECT with_bot_fields(u, json_build_object(
    'user', user_json(u), 'guest', kind = 'guest', 'created_at', rfc3339(created_at),
    'bio', CASE WHEN $3 OR NOT (blocked_between(id, $2) OR is_banned(id)) THEN bio ELSE '' END,
    'friendship', coalesce(
        (SELECT CASE WHEN accepted_at IS NOT NULL THEN 'friends'
                     WHEN asked_by = $2 THEN 'outgoing' ELSE 'incoming' END
         FROM friend_links WHERE user_id = $2 AND other_id = u.id), 'none'),
    'blocked', EXISTS (SELECT FROM blocks WHERE user_id = $2 AND blocked_id = u.id)),
    jsonb_build_object('owner', user_json_of(owner_id))) AS json
FROM users u WHERE id = $1;
PREPARE "require_outranks" AS
SELECT require_outranks($1, $2);

PREPARE "lock_admins" AS
SELECT bool_or(id = $1) AS still_admin
FROM (SELECT id FROM users WHERE role = 'admin' ORDER BY id FOR NO KEY UPDATE) AS admins;

PREPARE "set_role" AS
UPDATE users u SET role = $2 WHERE id = $1
RETURNING staff_user_json(u) AS json, kind = 'guest' AS guest;

PREPARE "reset_username" AS
UPDATE users u
SET username = $2, username_key = $3,
    replaced_username_key = CASE WHEN kind <> 'guest'
                                 THEN coalesce(replaced_username_key, username_key) END
WHERE id = $1
RETURNING staff_user_json(u) AS json;

PREPARE "add_filtered_word" AS
INSERT INTO filtered_words AS f (word, key, is_prefix) VALUES ($1, $2, $3)
ON CONFLICT (key, is_prefix) DO UPDATE SET key = f.key
RETURNING json_build_object('id', id, 'word', word) AS json;

PREPARE "remove_filtered_word" AS
DELETE FROM filtered_words WHERE id = $1;

PREPARE "purge_audit_log" AS
DELETE FROM audit_log WHERE id IN (
    SELECT id FROM audit_log
    WHERE created_at < (SELECT trusted_now()) - interval '2 years' LIMIT 10000);

PREPARE "purge_sanctions" AS
DELETE FROM sanctions WHERE id IN (
    SELECT id FROM sanctions
    WHERE least(ends_at, lifted_at) < (SELECT trusted_now()) - interval '2 years'
    LIMIT 10000);

PREPARE "admin_list_users" AS
WITH listed AS NOT MATERIALIZED (
    SELECT id, created_at, username_key FROM users
    WHERE ($2::text IS NULL OR role = $2)
      AND ($3::boolean IS NULL OR (kind = 'guest') = $3)
      AND ($4::text IS NULL OR id = ANY (ARRAY(SELECT user_id FROM active_sanctions WHERE kind = $4)))
      AND ($1::text IS NULL OR search_key($1) <> '' OR strpos(username_key, $1) > 0) -- only signs
      AND (created_at, id) < (cursor_time($5), cursor_id($5))
), recent AS NOT MATERIALIZED (
    SELECT * FROM listed ORDER BY created_at DESC, id DESC LIMIT 1000
), newest AS (
    SELECT id FROM recent
    WHERE $1 IS NULL OR position(search_key($1) IN search_key(username_key)) > 0
    ORDER BY created_at DESC, id DESC LIMIT $6
), rare AS (
    SELECT id FROM (SELECT * FROM listed
                    WHERE (SELECT count(*) FROM newest) < $6
                      AND (created_at, id) < (SELECT created_at, id FROM recent ORDER BY created_at, id LIMIT 1)
                      AND key_trigrams(search_key(username_key)) @@ trigram_query(search_key($1))
                    ORDER BY created_at DESC, id DESC OFFSET 0) AS likely
    WHERE position(search_key($1) IN search_key(username_key)) > 0
    LIMIT $6
)
SELECT (SELECT * FROM staff_user_shown(u, $7)) AS json, page_cursor(created_at, id) AS cursor
FROM users u WHERE id = ANY (ARRAY(TABLE newest UNION ALL TABLE rare))
ORDER BY created_at DESC, id DESC
LIMIT $6;

PREPARE "admin_get_user" AS
SELECT (SELECT * FROM staff_user_shown(u, $2)) AS json FROM users u WHERE id = $1;

PREPARE "admin_list_tables" AS
SELECT id, phase = 'waiting' AS is_waiting, (SELECT * FROM staff_table_shown(t)) AS json, page_cursor(created_at, id) AS cursor
FROM tables t
WHERE ended_at IS NULL
  AND ($1::text IS NULL OR phase = $1)
  AND ($2::text IS NULL OR visibility = $2)
  AND ($3::uuid IS NULL OR id = ANY (ARRAY(SELECT table_id FROM table_seats WHERE user_id = $3 AND open)))
  AND (created_at, id) < (cursor_time($4), cursor_id($4))
ORDER BY created_at DESC, id DESC
LIMIT $5;

PREPARE "admin_list_games" AS
WITH listed AS NOT MATERIALIZED (
    SELECT id, ended_at FROM tables
    WHERE ended_at IS NOT NULL
      AND ($1::text IS NULL OR abandoned = ($1 = 'abandoned'))
      AND coalesce(rules->>'variant' = $2, $2 IS NULL)
), bounds AS NOT MATERIALIZED (
    SELECT coalesce($4::date::timestamp AT TIME ZONE $6, '-infinity') AS since, least(cursor_time($7), before) AS at,
           cursor_id(CASE WHEN cursor_time($7) < before THEN $7 END) AS at_id
    FROM (SELECT coalesce(($5::date + 1)::timestamp AT TIME ZONE $6, 'infinity')) AS last (before)
), everybodys AS (
    SELECT id FROM listed, bounds
    WHERE $3::uuid IS NULL AND ended_at >= since AND (ended_at, id) < (at, at_id)
    ORDER BY ended_at DESC, id DESC LIMIT $8
), finished AS (
    SELECT table_id FROM table_seats s, bounds
    WHERE user_id = $3 AND $1 IS DISTINCT FROM 'abandoned' AND finished_at >= since
      AND (finished_at, table_id) < (at, at_id) AND EXISTS (SELECT FROM listed WHERE id = s.table_id OFFSET 0)
    ORDER BY finished_at DESC, table_id DESC LIMIT $8
), others AS (
    SELECT id FROM listed, bounds
    WHERE id = ANY (ARRAY(SELECT table_id FROM table_seats WHERE user_id = $3 AND finished_at IS NULL
                          UNION ALL SELECT table_id FROM game_leavers WHERE user_id = $3))
      AND (ended_at >= since AND (ended_at, id) < (at, at_id)) IS TRUE
)
SELECT (SELECT * FROM staff_game_shown(t)) AS json, page_cursor(ended_at, id) AS cursor
FROM tables t WHERE id = ANY (ARRAY(TABLE everybodys UNION ALL TABLE finished UNION ALL TABLE others))
ORDER BY ended_at DESC, id DESC
LIMIT $8;

PREPARE "admin_list_activity" AS
SELECT json_joined(json_build_object('date', to_char(day, 'YYYY-MM-DD')),
                   coalesce(counts, activity_between(since, before))) AS json,
       page_cursor(since, cursor_id(NULL)) AS cursor
FROM days_back(least($2::date, (now() AT TIME ZONE $3)::date, (cursor_time($4) AT TIME ZONE $3)::date - 1),
               $1, $5, $3)
LEFT JOIN activity_days USING (since, before)
ORDER BY day DESC;

PREPARE "count_past_activity" AS
SELECT count_past_activity($1, 5);

PREPARE "admin_list_audit" AS
SELECT json_build_object('id', id, 'actor', user_json_of(actor_id), 'action', action,
                         'input', input, 'created_at', rfc3339(created_at),
                         'subject', user_json_of(coalesce(
                             (SELECT user_id FROM reports WHERE id = named),
                             (SELECT user_id FROM sanctions WHERE id = named), named))) AS json,
       page_cursor(created_at, id) AS cursor
FROM audit_log, CAST(substring(input->>'id' FROM '^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$') AS uuid) AS named
WHERE ($1::uuid IS NULL OR actor_id = $1) AND ($2::text IS NULL OR action = $2)
  AND (created_at, id) < (cursor_time($3), cursor_id($3))
ORDER BY created_at DESC, id DESC
LIMIT $4;

PREPARE "admin_list_reports" AS
SELECT staff_report_json(r) AS json, page_cursor(created_at, id) AS cursor
FROM reports r
WHERE status = $1 AND ($2::text IS NULL OR kind = $2) AND ($3::uuid IS NULL OR user_id = $3)
  AND may_see_report(r, $6)
  AND NOT ($7 AND EXISTS (SELECT FROM reports_like(r) o WHERE (o.created_at, o.id) < (r.created_at, r.id)))
  AND (created_at, id) > (coalesce(nullif(cursor_time($4), 'infinity'), '-infinity'), cursor_id($4))
ORDER BY created_at, id
LIMIT $5;

PREPARE "admin_find_reported_avatar" AS
SELECT avatar FROM reports r WHERE id = $1 AND may_see_report(r, $2);

PREPARE "admin_get_report" AS
SELECT json_build_object(
    'report', staff_report_json(r),
    'others', (SELECT coalesce(json_agg(staff_report_json(o) ORDER BY created_at, id), '[]')
               FROM reports o WHERE id IN (SELECT id FROM reports_like(r) WHERE id <> r.id
                                           ORDER BY created_at, id LIMIT 20)),
    'messages', (SELECT coalesce(json_agg(chat_message_json(m) ORDER BY seq), '[]') FROM messages_around(r) m),
    'table', (SELECT shown FROM tables t, staff_table_shown(t) AS shown WHERE id = r.game_id AND ended_at IS NULL),
    'game', (SELECT shown FROM tables t, staff_game_shown(t) AS shown WHERE id = r.game_id AND ended_at IS NOT NULL),
    'sanctions', (SELECT coalesce(json_agg(staff_sanction_json(s) ORDER BY created_at DESC), '[]')
                  FROM sanctions s WHERE id IN (SELECT id FROM sanctions WHERE user_id = r.user_id
                                                ORDER BY created_at DESC LIMIT 20))) AS json
FROM reports r WHERE id = $1 AND may_see_report(r, $2);

PREPARE "admin_list_sanctions" AS
SELECT staff_sanction_json(s) AS json, page_cursor(created_at, id) AS cursor
FROM sanctions s
WHERE ($1::uuid IS NULL OR user_id = $1) AND ($2::text IS NULL OR kind = $2)
  AND ($3::boolean IS NULL OR (lifted_at IS NULL AND (ends_at IS NULL OR ends_at > now())) = $3)
  AND (created_at, id) < (cursor_time($4), cursor_id($4))
ORDER BY created_at DESC, id DESC
LIMIT $5;

PREPARE "admin_list_words" AS
SELECT json_build_object('id', id, 'word', word) AS json, page_cursor(created_at, id) AS cursor
FROM filtered_words
WHERE (created_at, id) < (cursor_time($1), cursor_id($1))
ORDER BY created_at DESC, id DESC
LIMIT $2;

PREPARE "check_time_zone" AS
SELECT FROM pg_timezone_names WHERE lower(name) = lower($1);
PREPARE "add_sanction" AS
INSERT INTO sanctions AS s (id, user_id, kind, reason, created_by, ends_at, report_id)
VALUES ($1, $2, $3, $4, $5, now() + $6::integer * interval '1 minute', $7)
ON CONFLICT (id) DO UPDATE SET kind = s.kind
RETURNING staff_sanction_json(s) AS json, packed_ids(ARRAY[user_id]) AS readers,
          json_build_object('type', 'warned', 'sanction', sanction_json(s)) AS frame;

PREPARE "enforce_ban" AS
WITH ended AS (
    UPDATE sessions s SET ended_by_ban = true FROM users u
    WHERE s.user_id = $1 AND u.id = $1 AND u.kind <> 'guest'
)
SELECT reassign_seats($1, NULL);

PREPARE "ground_bots" AS
SELECT ground_bots_of($1) AS id;

PREPARE "lift_sanction" AS
UPDATE sanctions s SET lifted_at = coalesce(lifted_at, dating_now()) WHERE id = $1
RETURNING staff_sanction_json(s) AS json, user_id, packed_ids(ARRAY[user_id]) AS readers,
          json_build_object('type', 'notices_changed') AS frame;

PREPARE "lock_report_subject" AS
SELECT (SELECT id FROM users WHERE id = r.user_id FOR NO KEY UPDATE) AS user_id
FROM reports r WHERE id = $1 AND ($2 OR NOT about_deleted_staff);

PREPARE "find_sanction_of_report" AS
SELECT status = 'open' AS is_open,
       EXISTS (SELECT FROM sanctions
               WHERE report_id = $1 AND (created_by, kind, reason) = ($2, $3, $4)) AS is_repeat
FROM reports WHERE id = $1;

PREPARE "close_reports" AS
WITH closed AS (
    UPDATE reports SET status = $2, note = $3, closed_by = $4,
                       closed_at = coalesce(closed_at, dating_now()),
                       outcome_unread = outcome_unread OR status <> $2
    WHERE id IN (SELECT o.id FROM reports r, reports_like(r) o WHERE r.id = $1)
    RETURNING reporter_id
)
SELECT json_build_object('type', 'notices_changed') AS frame,
       packed_ids(ARRAY(TABLE closed UNION SELECT staff_for(r) FROM reports r WHERE id = $1)) AS readers;

PREPARE "describe_report" AS
SELECT staff_report_json(r) AS json FROM reports r WHERE id = $1;
PREPARE "get_status" AS
SELECT json, json_build_object('type', 'status', 'status', json) AS frame FROM status_json() AS json;

PREPARE "lock_status" AS
SELECT pg_advisory_xact_lock(hashtext('botifarra status'));

PREPARE "announce" AS
INSERT INTO announcement AS a (id, text, created_at, ends_at)
VALUES (gen_random_uuid(), $1, now(), now() + $2::integer * interval '1 minute')
ON CONFLICT (only_row) DO UPDATE
SET id = CASE WHEN a.text = $1 AND coalesce(a.ends_at > now(), true) THEN a.id ELSE excluded.id END,
    text = $1, created_at = now(), ends_at = excluded.ends_at;

PREPARE "remove_announcement" AS
DELETE FROM announcement;

PREPARE "get_maintenance" AS
SELECT json_build_object(
    'new_games_stopped', EXISTS (SELECT FROM maintenance),
    'since', (SELECT rfc3339(since) FROM maintenance),
    'games_under_way', (SELECT count(*) FROM tables
                        WHERE ended_at IS NULL AND phase <> 'waiting' AND wake_at = 'epoch')) AS json;

PREPARE "stop_new_games" AS
INSERT INTO maintenance DEFAULT VALUES ON CONFLICT DO NOTHING;

PREPARE "allow_new_games" AS
DELETE FROM maintenance;
PREPARE "create_unnamed_user" AS
INSERT INTO users (kind, username, username_key, language) VALUES ($1, $2, $3, $4)
ON CONFLICT DO NOTHING
RETURNING id;

PREPARE "create_user" AS
INSERT INTO users (kind, username, username_key, password_hash, language)
VALUES ('registered', $1, $2, $3, $4)
RETURNING id;

PREPARE "upgrade_guest" AS
UPDATE users SET kind = 'registered', username = $1, username_key = $2, password_hash = $3
WHERE id = $4 AND kind = 'guest'
RETURNING id;
PREPARE "find_addressee" AS
SELECT id, username, language, email FROM users WHERE id = $1;

PREPARE "add_mailed_code" AS
INSERT INTO account_codes (hash, user_id, purpose, email, expires_at)
VALUES (decode($1, 'hex'), $2, $3, $4, dating_now() + $5::interval);

PREPARE "withdraw_email_codes" AS
DELETE FROM account_codes
WHERE user_id = $1 AND purpose = 'verify_email' AND email IS DISTINCT FROM $2;

PREPARE "set_email" AS
WITH withdrawn AS (DELETE FROM account_codes WHERE user_id = $1 AND purpose = 'reset_password')
UPDATE users SET email = $2 WHERE id = $1;

PREPARE "add_reset_request" AS
INSERT INTO password_reset_requests (email) VALUES ($1)
ON CONFLICT (email) DO UPDATE SET created_at = now();

PREPARE "take_reset_requests" AS
WITH taken AS (
    DELETE FROM password_reset_requests WHERE email IN (
        SELECT email FROM password_reset_requests ORDER BY created_at
        LIMIT 500 FOR UPDATE SKIP LOCKED)
    RETURNING email
)
SELECT id, username, language, email FROM users JOIN taken USING (email) FOR KEY SHARE OF users;

PREPARE "purge_reset_requests" AS
DELETE FROM password_reset_requests WHERE created_at < (SELECT trusted_now()) - interval '1 hour';
PREPARE "find_user_by_id" AS
SELECT account_json(u) AS account, nullif(password_hash, '') AS password_hash FROM users u WHERE id = $1;

PREPARE "absorb_guest" AS
SELECT packed_ids(ARRAY(SELECT contacts_of($1))) AS readers, '{"type":"missed"}' AS frame,
       absorb_guest($1, $2) AS absorbed;

PREPARE "name_device" AS
UPDATE sessions SET device_name = coalesce(nullif($2, ''), device_name, $3) WHERE id = $1;

PREPARE "find_surplus_login" AS
SELECT id FROM sessions WHERE user_id = $1 ORDER BY refreshed_at DESC OFFSET 49 LIMIT 1;

PREPARE "end_other_logins" AS
DELETE FROM sessions WHERE user_id = $1 AND id <> $2 RETURNING id;

PREPARE "list_devices" AS
SELECT device_json(s) || jsonb_build_object('current', id = $2) AS json,
       page_cursor(created_at, id) AS cursor
FROM sessions s WHERE user_id = $1 AND (created_at, id) < (cursor_time($3), cursor_id($3))
ORDER BY created_at DESC, id DESC LIMIT $4;

PREPARE "find_device" AS
SELECT FROM sessions WHERE id = $1 AND user_id = $2;
PREPARE "replace_password" AS
WITH withdrawn AS (DELETE FROM account_codes WHERE user_id = $1)
UPDATE users SET password_hash = $2 WHERE id = $1;
PREPARE "add_identity" AS
INSERT INTO identities (issuer, subject, user_id) VALUES ($1, $2, $3);

PREPARE "note_login_issuer" AS
UPDATE sessions SET issuer = $2 WHERE id = $1;

PREPARE "list_identities" AS
SELECT identity_json(i, $2) AS json, page_cursor(created_at, id) AS cursor
FROM identities i WHERE user_id = $1 AND (created_at, id) < (cursor_time($3), cursor_id($3))
ORDER BY created_at DESC, id DESC LIMIT $4;

PREPARE "get_identity" AS
SELECT identity_json(i, $2) AS json FROM identities i WHERE user_id = $1 AND issuer = $3;

PREPARE "find_way_in" AS
SELECT FROM users
WHERE id = $1 AND (password_hash <> ''
                   OR EXISTS (SELECT FROM identities WHERE user_id = $1 AND $2::jsonb ? issuer));

PREPARE "remove_identity" AS
DELETE FROM identities WHERE user_id = $1 AND id = $2 RETURNING issuer;

PREPARE "end_logins_of_issuer" AS
DELETE FROM sessions WHERE user_id = $1 AND id <> $2 AND issuer = $3 RETURNING id;
PREPARE "store_avatar" AS
INSERT INTO avatars (user_id, webp)
SELECT id, decode($2, 'hex') FROM users WHERE id = $1 FOR KEY SHARE
ON CONFLICT (user_id) DO UPDATE SET webp = excluded.webp, updated_at = now()
RETURNING json_build_object('url', format('/v1/users/%s/avatar?v=%s', user_id, version),
                            'updated_at', rfc3339(updated_at)) AS json;

PREPARE "find_avatar" AS
SELECT version, webp FROM users u LEFT JOIN avatars ON user_id = u.id WHERE u.id = $1;

PREPARE "remove_avatar" AS
DELETE FROM avatars WHERE user_id = $1;

PREPARE "store_club_picture" AS
INSERT INTO club_pictures (club_id, set_by, webp) VALUES ($1, $2, decode($3, 'hex'))
ON CONFLICT (club_id) DO UPDATE SET set_by = $2, webp = excluded.webp, updated_at = now()
RETURNING json_build_object('url', club_picture_url(club_id, version),
                            'updated_at', rfc3339(updated_at)) AS json;

PREPARE "find_club_picture" AS
SELECT version, webp FROM clubs c LEFT JOIN club_pictures ON club_id = c.id WHERE c.id = $1;

PREPARE "remove_club_picture" AS
DELETE FROM club_pictures WHERE club_id = $1;
PREPARE "list_my_bots" AS
SELECT (SELECT * FROM bot_shown(u)) AS json, page_cursor(created_at, id) AS cursor
FROM users u WHERE owner_id = $1 AND (created_at, id) < (cursor_time($2), cursor_id($2))
ORDER BY created_at DESC, id DESC LIMIT $3;

PREPARE "add_bot" AS
SELECT add_bot($1, $2, $3, $4);

PREPARE "describe_bot" AS
SELECT (SELECT * FROM bot_shown(u)) AS json FROM users u WHERE id = $1;

PREPARE "require_own_bot" AS
SELECT require_own_bot($1, $2);

PREPARE "add_bot_token" AS
SELECT add_bot_token($1, $2, nullif($3, ''), decode($4, 'hex'));

PREPARE "redraw_bot_token" AS
UPDATE sessions SET bot_token_hash = decode($3, 'hex') WHERE user_id = $1 AND id = $2;

PREPARE "describe_bot_token" AS
SELECT bot_token_json(s) AS json FROM sessions s WHERE user_id = $1 AND id = $2 AND NOT ended_by_ban;

PREPARE "revoke_bot_token" AS
DELETE FROM sessions WHERE user_id = $1 AND id = $2 RETURNING id;

PREPARE "unseat_stranded_bots" AS
SELECT unseat_stranded_bots() AS any_were;
PREPARE "require_room_on_ladder" AS
SELECT require_room_on_ladder($1);

PREPARE "add_ladder_game" AS
INSERT INTO ladder_games (table_id, user_id) VALUES ($1, $2);

PREPARE "end_ladder_game" AS
SELECT end_ladder_game($1, $2);

PREPARE "forget_old_ladder_games" AS
SELECT count_ladder_games(id) FROM (
    SELECT id FROM users
    WHERE id IN (SELECT user_id FROM ladder_games WHERE ended_at < (SELECT trusted_now()) - interval '90 days')
    LIMIT 1000 FOR NO KEY UPDATE SKIP LOCKED) AS due;

PREPARE "list_bot_ladder" AS
SELECT json_build_object('rank', rank, 'user', (SELECT * FROM user_shown(user_id)),
                         'owner', (SELECT owner FROM users u, user_shown(u.owner_id) AS owner WHERE id = user_id),
                         'games', games, 'wins', wins) AS json,
       wins || '_' || replace(user_id::text, '-', '') AS cursor
FROM (SELECT * FROM (SELECT *, rank() OVER (ORDER BY wins DESC) FROM bot_ladder) AS ranked
      WHERE (wins, user_id) < (SELECT coalesce(split_part($1, '_', 1)::integer, 2147483647), cursor_id($1))
      ORDER BY wins DESC, user_id DESC
      LIMIT (SELECT $2::integer)) AS page -- unknown to the planner, which then takes the plan that starts soonest
ORDER BY wins DESC, user_id DESC;

PREPARE "require_table_in_sight" AS
SELECT require_table_in_sight($1, $2, $3);

PREPARE "require_may_write" AS
SELECT require_may_write($1, $2, $3, $4);

PREPARE "add_message" AS
INSERT INTO messages (sender_id, table_id, recipient_id, club_id, id, text)
VALUES ($1, $2, $3, $4, $5, $6);

PREPARE "describe_message" AS
SELECT json, table_id, chat_kind(table_id, recipient_id, club_id) AS chat,
       json_build_object('type', $2::text, 'message', CASE $2 WHEN 'message' THEN json
                                                      ELSE (json::jsonb - 'text')::json END) AS frame,
       packed_ids(ARRAY(SELECT one FROM unnest(members) AS one
                        WHERE one NOT IN (SELECT * FROM blocked_with(sender_id)))) AS readers,
       CASE WHEN recipient_id IS NULL AND club_id IS NULL
            THEN packed_ids(ARRAY(SELECT unnest(members) UNION SELECT * FROM blocked_with(sender_id))) END AS skipped
FROM messages m, chat_message_json(m) AS json,
     LATERAL (SELECT CASE WHEN recipient_id IS NOT NULL THEN ARRAY[sender_id, recipient_id]
                          WHEN club_id IS NOT NULL
                          THEN ARRAY(SELECT user_id FROM club_members WHERE club_id = m.club_id)
                          ELSE ARRAY(SELECT user_id FROM table_seats WHERE table_id = m.table_id)
                     END AS members) AS chat_members
WHERE id = $1;

PREPARE "list_messages" AS
SELECT (SELECT * FROM message_shown(m)) AS json, seq AS cursor
FROM messages m
WHERE chat_id = chat_id_of($1, $2, $3, $4) AND NOT blocked_between($1, $3)
  AND sender_id NOT IN (SELECT * FROM blocked_with($1))
  AND seq > coalesce($5::bigint, 0) AND seq < coalesce($6::bigint, 9223372036854775807)
ORDER BY seq DESC
LIMIT $7;

PREPARE "move_read_mark" AS
INSERT INTO read_marks AS r (user_id, chat_id, seq)
SELECT $1, id, least($5::bigint, last_seq) FROM chats WHERE id = chat_id_of($1, $2, $3, $4)
ON CONFLICT (user_id, chat_id) DO UPDATE SET seq = excluded.seq WHERE r.seq < excluded.seq
RETURNING xmax = 0 AS is_new;

PREPARE "describe_read_mark" AS
SELECT json, json_build_object('type', 'read_mark', 'read_mark', json) AS frame,
       packed_ids(ARRAY[$1::uuid]) AS readers
FROM read_mark_json($1, $2, $3, $4) AS json;

PREPARE "list_conversations" AS
SELECT json_build_object(
           'user', (SELECT * FROM user_shown(other_id)), 'read_seq', (SELECT * FROM read_seq_shown($1, c.chat_id)),
           'unread', (SELECT count(*) FROM unread_seqs($1, c.chat_id)),
           'last_message', (SELECT (SELECT * FROM message_shown(m)) FROM messages m
                            WHERE m.chat_id = c.chat_id ORDER BY seq DESC LIMIT 1)) AS json,
       page_cursor(last_message_at, other_id) AS cursor
FROM conversations c
WHERE user_id = $1 AND other_id NOT IN (SELECT * FROM blocked_with($1))
  AND EXISTS (SELECT FROM messages m WHERE m.chat_id = c.chat_id)
  AND (NOT $2::boolean OR EXISTS (SELECT FROM unread_seqs($1, c.chat_id)))
  AND (last_message_at, other_id) < (cursor_time($3), cursor_id($3))
ORDER BY last_message_at DESC, other_id DESC
LIMIT $4;

PREPARE "count_unread" AS
SELECT json_build_object(
    'messages', (SELECT count(*) FROM conversations, unread_seqs($1, chat_id) WHERE user_id = $1),
    'friend_requests', (SELECT count(*) FROM friend_links
                        WHERE user_id = $1 AND asked_by <> $1 AND accepted_at IS NULL),
    'invitations', (SELECT count(*) FROM invitations_to($1)),
    'clubs', club_questions_for($1)) AS json;

PREPARE "admin_list_messages" AS
SELECT chat_message_json(m) AS json, page_cursor(created_at, id) AS cursor
FROM messages m
WHERE recipient_id IS NULL AND club_id IS NULL
  AND (table_id IS NULL OR (SELECT is_open_to_strangers(t, NULL) FROM tables t WHERE id = m.table_id))
  AND ($1::uuid IS NULL OR sender_id = $1)
  AND ($2::uuid IS NULL OR table_id = $2)
  AND (created_at, id) < (cursor_time($3), cursor_id($3))
ORDER BY created_at DESC, id DESC
LIMIT $4;

PREPARE "remove_message" AS
DELETE FROM messages WHERE id = $1 RETURNING require_outranks($2, sender_id);

PREPARE "remove_club_message" AS
DELETE FROM messages WHERE id = $1 AND club_id = $2 RETURNING id;

PREPARE "purge_messages" AS
WITH purged AS (
    DELETE FROM messages WHERE id IN (
        (SELECT id FROM messages
         WHERE recipient_id IS NULL AND created_at < trusted_now() - interval '30 days'
         LIMIT 5000)
        UNION ALL
        (SELECT id FROM messages
         WHERE recipient_id IS NOT NULL AND created_at < trusted_now() - interval '365 days'
         LIMIT 5000))
    RETURNING id
)
SELECT count(*) AS count FROM purged;
PREPARE "describe_club_news" AS
SELECT json_build_object('type', 'club_changed', 'club', $1::uuid) AS frame,
       packed_ids(ARRAY(SELECT user_id FROM club_people
                        WHERE club_id = $1 AND $2::uuid IS NULL AND status <> 'barred'
                        UNION SELECT club_organisers($1) UNION SELECT $2)) AS readers,
       packed_ids(ARRAY[$2]) AS person, is_club_member($1, $2) AS is_member;

PREPARE "require_club_member" AS
SELECT require_club_member($1, $2);

PREPARE "require_club_organiser" AS
SELECT require_club_organiser($1, $2);

PREPARE "lock_club_as_organiser" AS
SELECT lock_club_as_organiser($1, $2);

PREPARE "list_clubs" AS
SELECT (SELECT * FROM club_json(c, $1)) AS json, members || '_' || replace(id::text, '-', '') AS cursor
FROM clubs c
WHERE id = ANY (ARRAY(
    SELECT id FROM clubs
    WHERE position((SELECT search_key($2)) IN name_key) > 0
      AND (members, id) < (least(split_part($3, '_', 1)::bigint, 1000000)::integer, cursor_id($3))
    ORDER BY members DESC, id DESC
    LIMIT $4))
ORDER BY members DESC, id DESC;

PREPARE "list_my_clubs" AS
SELECT (SELECT * FROM club_json(c, $1)) AS json, page_cursor(since, club_id) AS cursor
FROM club_people JOIN clubs c ON c.id = club_id
WHERE user_id = $1 AND status <> 'barred' AND (since, club_id) < (cursor_time($2), cursor_id($2))
ORDER BY since DESC, club_id DESC
LIMIT $3;

PREPARE "list_club_people" AS
SELECT (SELECT * FROM club_person_shown(user_id, status, since)) AS json, page_cursor(since, user_id) AS cursor
FROM (SELECT user_id, status, since FROM club_people
      WHERE club_id = $1 AND status IN (coalesce($3, 'organiser'), coalesce($3, 'member'))
        AND ($4 = '' OR (SELECT position(search_key($4) IN search_key(username_key)) > 0
                         FROM users WHERE id = user_id))
        AND ((SELECT is_club_organiser($1, $2)) OR user_id NOT IN (SELECT * FROM blocked_with($2)))
        AND (since, user_id) < (cursor_time($5), cursor_id($5))
      ORDER BY since DESC, user_id DESC
      LIMIT $6) AS page
ORDER BY since DESC, user_id DESC;

PREPARE "get_club_person" AS
SELECT json FROM club_people, club_person_shown(user_id, status, since) AS json
WHERE club_id = $1 AND user_id = $2;

PREPARE "join_club" AS
SELECT join_club($1, $2) AS changed;

PREPARE "leave_club" AS
SELECT leave_club($1, $2) AS changed;

PREPARE "place_in_club" AS
SELECT place_in_club($1, $2, $3, $4) AS changed;

PREPARE "settle_unled_clubs" AS
SELECT settle_unled_clubs();
PREPARE "get_club" AS
SELECT (SELECT * FROM club_json(c, $2)) AS json FROM clubs c WHERE id = $1;

PREPARE "insert_club" AS
INSERT INTO clubs (id, written_by, name, name_key, description, joining, rules, hints, chat)
VALUES ($1, $2, $3, search_key($4), $5, $6, $7, $8, $9);

PREPARE "found_club" AS
SELECT found_club($1, $2);

PREPARE "update_club" AS
UPDATE clubs c
SET written_by = CASE WHEN has_spoken THEN $2 ELSE written_by END,
    name = coalesce($3, name), name_key = coalesce(search_key($4), name_key),
    description = coalesce($5, description), joining = coalesce($6, joining),
    rules = coalesce($7, rules), hints = coalesce($8, hints), chat = coalesce($9, chat)
FROM (SELECT ($3 <> name OR $5 NOT IN (description, '')) IS TRUE AS has_spoken
      FROM clubs WHERE id = $1) AS change
WHERE c.id = $1
RETURNING has_spoken;

PREPARE "release_kept_club_seats" AS
SELECT hold_accounts($2, NULL), release_kept_club_seats($1, NULL);

PREPARE "lock_club_to_close" AS
SELECT require_club_organiser(id, $2), take_over_club_tournaments(id, $2)
FROM (SELECT id FROM clubs WHERE id = $1 FOR UPDATE) AS locked;

PREPARE "lock_club_as_staff" AS
SELECT lock_club_as_staff($1, $2);

PREPARE "delete_club" AS
DELETE FROM clubs WHERE id = $1;

PREPARE "reset_club_name" AS
UPDATE clubs SET name = $2, name_key = search_key($3) WHERE id = $1;

PREPARE "reset_club_description" AS
UPDATE clubs SET description = '' WHERE id = $1;
PREPARE "list_club_seasons" AS
SELECT club_season_json(s) AS json, number || '_' || replace(club_id::text, '-', '') AS cursor
FROM club_seasons s
WHERE club_id = $1 AND ($2::text IS NULL OR number < split_part($2, '_', 1)::bigint)
ORDER BY number DESC
LIMIT $3;

PREPARE "start_club_season" AS
SELECT start_club_season($1, $2, $3) AS json;

PREPARE "find_club_season" AS
SELECT number FROM club_seasons WHERE club_id = $1 AND ($2::integer IS NULL OR number = $2)
ORDER BY number DESC LIMIT 1;

PREPARE "rank_club" AS
WITH after AS (
    SELECT coalesce(split_part($5, '_', 1)::bigint, 1) AS rank,
           ARRAY(SELECT coalesce(('x' || substr(split_part($5, '_', 2), 8 * n + 1, 8))::bit(32)::integer,
                                 CASE n WHEN 3 THEN 0 ELSE 2147483647 END)
                 FROM generate_series(0, 3) AS n) AS words
), ranked AS (
    SELECT low_id, high_id, 2 * wins + draws AS halves, points_for - points_against AS difference, points_for,
           rank() OVER merit AS rank, row_number() OVER listed AS place
    FROM club_scores
    WHERE club_id = $1 AND season = $2
      AND (low_id <> high_id) = (SELECT $3 = 'pairs') -- a constant would be folded, and miss the index
      AND (2 * wins + draws, points_for - points_against, points_for)
          <= ((SELECT words[1] FROM after), (SELECT words[2] FROM after), (SELECT words[3] FROM after))
      AND low_id NOT IN (SELECT user_id FROM active_sanctions WHERE kind = 'ban')
      AND high_id NOT IN (SELECT user_id FROM active_sanctions WHERE kind = 'ban')
    WINDOW merit AS (ORDER BY 2 * wins + draws DESC, points_for - points_against DESC, points_for DESC),
           listed AS (ORDER BY 2 * wins + draws DESC, points_for - points_against DESC, points_for DESC, id)
    ORDER BY 2 * wins + draws DESC, points_for - points_against DESC, points_for DESC, id
), page AS (
    SELECT *, (SELECT rank FROM after) - 1 + rank AS overall FROM ranked
    WHERE place > (SELECT words[4] FROM after)
      AND low_id NOT IN (SELECT * FROM blocked_with($4)) AND high_id NOT IN (SELECT * FROM blocked_with($4))
    LIMIT (SELECT $6::integer) -- unknown to the planner, which then takes the plan that starts soonest
)
SELECT (SELECT club_score_json(s) FROM club_scores s
        WHERE (club_id, season, low_id, high_id) = ($1, $2, page.low_id, page.high_id))
       || jsonb_build_object('rank', overall) AS json,
       overall || '_' || encode(int4send(halves) || int4send(difference) || int4send(points_for)
                                || int4send((place - rank + 1)::integer), 'hex') AS cursor
FROM page
ORDER BY place;

PREPARE "count_club_game" AS
SELECT count_club_game(t, $2) FROM tables t WHERE id = $1 AND club_id IS NOT NULL;
PREPARE "find_unsorted_review" AS
SELECT table_id, hand, findings -> 'decisions' AS decisions FROM reviews
WHERE findings IS NOT NULL AND mistakes IS NULL
  AND (SELECT ended_at FROM tables WHERE id = table_id) IS NOT NULL
ORDER BY asked_at DESC LIMIT 1;

PREPARE "store_mistakes" AS
UPDATE reviews SET mistakes = $3 WHERE table_id = $1 AND hand = $2;

PREPARE "get_mistakes" AS
WITH games AS (
    SELECT table_id, seat, finished_at FROM table_seats
    WHERE user_id = $1 AND finished_at IS NOT NULL
    ORDER BY finished_at DESC LIMIT 500
), hands AS (
    SELECT table_id, hand, seat, mistakes FROM games JOIN reviews USING (table_id)
    WHERE mistakes IS NOT NULL
    ORDER BY finished_at DESC, hand DESC LIMIT 200
), made AS (
    SELECT table_id, hand, decision, kind, cost,
           row_number() OVER (PARTITION BY kind ORDER BY cost DESC, table_id, hand, decision) AS place
    FROM hands, jsonb_to_recordset(mistakes) AS m(decision integer, seat smallint, kind text, cost numeric)
    WHERE m.seat = hands.seat
), kinds AS (
    SELECT kind AS code, count(*), sum(cost) AS cost,
           json_agg(json_build_object('game', table_id, 'hand', hand, 'decision', decision, 'cost', cost)
                    ORDER BY place) FILTER (WHERE place <= 5) AS positions
    FROM made GROUP BY kind ORDER BY sum(cost) DESC, kind LIMIT 5
)
SELECT json_build_object(
    'hands', (SELECT count(*) FROM hands),
    'kinds', (SELECT coalesce(json_agg(kinds ORDER BY cost DESC, code), '[]') FROM kinds)) AS json;
PREPARE "find_review" AS
SELECT findings,
       CASE WHEN findings IS NOT NULL THEN 'ready'
            WHEN attempts_left > 0 OR claimed_until > now() THEN 'pending'
            ELSE 'failed' END AS status
FROM reviews WHERE table_id = $1 AND hand = $2;

PREPARE "lock_review_queue" AS
SELECT pg_advisory_xact_lock(hashtext('review queue'), 0);

PREPARE "count_reviews_to_do" AS
SELECT count(*) FROM reviews WHERE findings IS NULL AND attempts_left > 0;

PREPARE "queue_review" AS
INSERT INTO reviews (table_id, hand) VALUES ($1, $2)
ON CONFLICT (table_id, hand) DO UPDATE SET asked_at = DEFAULT, attempts_left = DEFAULT
WHERE reviews.findings IS NULL AND reviews.attempts_left = 0;

PREPARE "claim_review" AS
UPDATE reviews
SET claimed_until = now() + interval '30 seconds', attempts_left = attempts_left - 1
WHERE (table_id, hand) = (
    SELECT table_id, hand FROM reviews
    WHERE findings IS NULL AND attempts_left > 0 AND claimed_until <= now()
    ORDER BY asked_at LIMIT 1
    FOR UPDATE SKIP LOCKED)
RETURNING table_id, hand;

PREPARE "renew_review" AS
UPDATE reviews SET claimed_until = now() + interval '30 seconds' WHERE table_id = $1 AND hand = $2;

PREPARE "release_review" AS
UPDATE reviews SET claimed_until = DEFAULT, attempts_left = attempts_left + 1
WHERE table_id = $1 AND hand = $2;

PREPARE "store_review" AS
UPDATE reviews SET findings = $3 WHERE table_id = $1 AND hand = $2 AND findings IS NULL;

PREPARE "daily_scores_page" AS
SELECT daily_score_place_json(rank, user_id, score) AS json,
       score || '_' || page_cursor(created_at, user_id) AS cursor
FROM (SELECT user_id, score, created_at FROM daily_results
      WHERE day = $1 AND ranked
        AND (-score, created_at, user_id) > (-coalesce(left($2, 1)::smallint, 6::smallint),
                                             cursor_time(substr($2, 3)), cursor_id(substr($2, 3)))
      ORDER BY -score, created_at, user_id
      LIMIT $3) AS page
JOIN daily_score_ranks($1) USING (score)
ORDER BY rank, created_at, user_id;

PREPARE "daily_scores_summary" AS
WITH ranks AS (SELECT * FROM daily_score_ranks($1))
SELECT (SELECT coalesce(sum(players), 0) FROM ranks) AS players,
       (SELECT daily_score_place_json(rank, user_id, score)
        FROM daily_results JOIN ranks USING (score)
        WHERE user_id = $2 AND day = $1 AND ranked) AS you;

PREPARE "daily_friends_scores" AS
WITH board AS (SELECT * FROM daily_friends_scores($4, $1))
SELECT CASE WHEN rank > 0 THEN daily_score_place_json(rank, user_id, score) END AS json,
       score || '_' || page_cursor(created_at, user_id) AS cursor, (SELECT count(*) FROM board) AS players,
       (SELECT daily_score_place_json(rank, user_id, score) FROM board WHERE user_id = $4) AS you
FROM (SELECT) AS anyway LEFT JOIN (
    SELECT * FROM board
    WHERE (-score, created_at, user_id) > (SELECT -coalesce(left($2, 1)::smallint, 6::smallint),
                                                  cursor_time(substr($2, 3)), cursor_id(substr($2, 3)))
    ORDER BY rank, created_at, user_id LIMIT $3) AS page ON true
ORDER BY rank, created_at, user_id;

PREPARE "daily_find_alive_since" AS
SELECT to_char(least(daily_alive_since(now(), $1), daily_alive_since(now(), $2)), 'YYYY-MM-DD') AS date;

PREPARE "daily_streaks_page" AS
SELECT daily_streak_place_json(rank, user_id, streak, best_streak) AS json,
       streak || '_' || replace(user_id::text, '-', '') AS cursor
FROM (SELECT best.*
      FROM (SELECT DISTINCT last_day FROM daily_streak_counts WHERE last_day >= $1) AS days,
           LATERAL (SELECT user_id, streak, best_streak FROM daily_streaks
                    WHERE last_day = days.last_day AND ranked
                      AND (streak, user_id)
                          < (coalesce(split_part($2, '_', 1)::bigint, 2147483647), cursor_id($2))
                    ORDER BY streak DESC, user_id DESC
                    LIMIT $3) AS best
      ORDER BY streak DESC, user_id DESC
      LIMIT $3) AS page
JOIN daily_streak_ranks($1) USING (streak)
ORDER BY rank, user_id DESC;

PREPARE "daily_streaks_summary" AS
WITH ranks AS (SELECT * FROM daily_streak_ranks($1))
SELECT (SELECT coalesce(sum(players), 0) FROM ranks) AS players,
       (SELECT daily_streak_place_json(rank, user_id, streak, best_streak)
        FROM daily_streaks JOIN ranks USING (streak)
        WHERE user_id = $2 AND last_day >= $1 AND ranked) AS you;

PREPARE "daily_friends_streaks" AS
WITH board AS (SELECT * FROM daily_friends_streaks($4, $1))
SELECT CASE WHEN rank > 0 THEN daily_streak_place_json(rank, user_id, streak, best_streak) END AS json,
       streak || '_' || replace(user_id::text, '-', '') AS cursor, (SELECT count(*) FROM board) AS players,
       (SELECT daily_streak_place_json(rank, user_id, streak, best_streak) FROM board WHERE user_id = $4) AS you
FROM (SELECT) AS anyway LEFT JOIN (
    SELECT * FROM board
    WHERE (streak, user_id) < (SELECT coalesce(split_part($2, '_', 1)::bigint, 2147483647), cursor_id($2))
    ORDER BY rank, user_id DESC LIMIT $3) AS page ON true
ORDER BY rank, user_id DESC;
PREPARE "daily_find_own_zone" AS
SELECT CASE WHEN (now() AT TIME ZONE $1) - (now() AT TIME ZONE 'UTC') = ahead THEN $1
            ELSE format('OWN%s%s', CASE WHEN ahead > '0' THEN '-' END,
                        to_char(greatest(ahead, -ahead), 'HH24:MI')) END AS zone
FROM make_interval(mins => $2) AS ahead;

PREPARE "daily_find_day" AS
SELECT to_char(day, 'YYYY-MM-DD') AS date, daily_number(day) AS number, day > today AS is_future,
       to_char(today, 'YYYY-MM-DD') AS today, rfc3339(daily_ends_at(day, $2)) AS ends_at,
       rfc3339(daily_ends_at(day, $2) + daily_grace()) AS counts_until,
       (SELECT tricks FROM daily_challenges c WHERE c.day = asked.day) AS tricks, $2 AS zone
FROM daily_day_at(now(), $2) AS today, LATERAL (SELECT coalesce($1::date, today) AS day) AS asked;

PREPARE "daily_read_secret" AS
SELECT secret FROM daily_secret;

PREPARE "daily_store_challenge" AS
INSERT INTO daily_challenges AS c (day, tricks) VALUES ($1, $2)
ON CONFLICT (day) DO UPDATE SET tricks = c.tricks
RETURNING tricks;

PREPARE "daily_record_result" AS
SELECT daily_record($1, $2, translate($3, '[]', '{}')::smallint[], $4, now(), $5);

PREPARE "daily_find_result" AS
SELECT daily_attempt_json(r) AS json, daily_distribution(day) AS distribution
FROM daily_results r WHERE user_id = $1 AND day = $2;

PREPARE "daily_find_streak" AS
SELECT json_build_object('streak', daily_current_streak(s, now(), $2),
                         'best_streak', coalesce(best_streak, 0)) AS json
FROM (SELECT) AS anyway LEFT JOIN daily_streaks s ON user_id = $1;

PREPARE "daily_list_results" AS
SELECT daily_attempt_json(r) AS json, to_char(day, 'YYYY-MM-DD') AS cursor
FROM daily_results r
WHERE user_id = $1 AND day < coalesce($2::date, 'infinity')
ORDER BY day DESC
LIMIT $3;

PREPARE "daily_list_participation" AS
WITH bounds AS (
    SELECT least($2::date, daily_day_at(now(), $3), $4::date - 1) AS last,
           coalesce($1::date, (SELECT min(day) FROM daily_score_counts),
                    daily_day_at(now(), $3)) AS first
), days AS (
    SELECT last - n AS day
    FROM bounds, generate_series(0, least($5::integer - 1, last - first)) AS n
    WHERE daily_number(last - n) > 0
)
SELECT json_build_object(
    'date', to_char(day, 'YYYY-MM-DD'), 'number', daily_number(day),
    'players', coalesce(sum(players), 0),
    'on_time', coalesce(sum(players) FILTER (WHERE on_time), 0),
    'ranked', coalesce(sum(players) FILTER (WHERE ranked), 0),
    'mean_score', round(sum(score * players)::numeric / nullif(sum(players), 0), 2),
    'distribution', daily_distribution(day)) AS json,
    to_char(day, 'YYYY-MM-DD') AS cursor
FROM days LEFT JOIN daily_score_counts USING (day)
GROUP BY day
ORDER BY day DESC;

PREPARE "daily_readmit" AS
SELECT daily_readmit();

PREPARE "daily_mend_streaks" AS
SELECT daily_mend_streaks();

PREPARE "daily_purge_streak_counts" AS
DELETE FROM daily_streak_counts WHERE players = 0 AND last_day < (SELECT trusted_now())::date - 7;
PREPARE "duplicate_find_table" AS
SELECT table_id FROM duplicate_attempts WHERE (user_id, day) = ($1, $2);

PREPARE "duplicate_begin" AS
SELECT duplicate_begin($1, $2, $3, decode($4, 'hex'));

PREPARE "duplicate_list_attempts" AS
SELECT (SELECT * FROM duplicate_attempt_shown(a, day)) AS json, to_char(day, 'YYYY-MM-DD') AS cursor
FROM duplicate_attempts a
WHERE user_id = $1 AND day < coalesce($2::date, 'infinity')
ORDER BY day DESC
LIMIT $3;

PREPARE "duplicate_find_result" AS
SELECT json_joined((SELECT * FROM duplicate_attempt_shown(a, $2)), json_build_object(
           'rank', rank, 'players', players + (s.ranked IS FALSE)::integer, 'listed', s.ranked IS TRUE)) AS json,
       (SELECT bool_or(duplicate_awaits_par(h)) FROM duplicate_hands h WHERE table_id = a.table_id) IS TRUE
           AS awaits_par
FROM (SELECT) AS anyway
LEFT JOIN duplicate_attempts a ON (a.user_id, a.day) = ($1, $2)
LEFT JOIN duplicate_standings s ON (s.user_id, s.period, s.first_day) = ($1, 'day', $2),
duplicate_rank_of(s, 'day', $2);

PREPARE "duplicate_find_hand" AS
SELECT json_joined((SELECT * FROM duplicate_hand_shown(h)), json_build_object(
           'field', duplicate_field_json(h), 'circle', duplicate_circle_json(h, $1))) AS json,
       table_id, hand, user_json_of($1) AS user, duplicate_awaits_par(h) AS awaits_par,
       (SELECT line FROM duplicate_pars WHERE (day, hand) = (h.day, h.hand))
FROM duplicate_hands h
WHERE table_id = (SELECT table_id FROM duplicate_attempts WHERE (user_id, day) = ($1, $2)) AND hand = $3;

PREPARE "duplicate_find_friends_hand" AS
SELECT table_id, hand, user_json_of(user_id) AS user
FROM duplicate_attempts a JOIN duplicate_hands USING (table_id)
WHERE (user_id, a.day, hand) = ($4, $2, $3) AND strike_reason IS NULL
  AND EXISTS (SELECT FROM duplicate_circle($1) AS id WHERE id = $4);
PREPARE "duplicate_page" AS
WITH page AS (
    SELECT score, days, reached_at, user_id FROM duplicate_standings
    WHERE period = $1 AND first_day = duplicate_first_day($1, $2) AND ranked
      AND (-score, reached_at, user_id) > (-ranking_cursor_score($3), cursor_time(split_part($3, ':', 2)),
                                           cursor_id($3))
    ORDER BY -score, reached_at, user_id
    LIMIT $4
), counts AS NOT MATERIALIZED (
    SELECT score, players FROM duplicate_standing_counts
    WHERE period = $1 AND first_day = duplicate_first_day($1, $2)
), ranks AS MATERIALIZED (
    SELECT score, 1 + sum(players) OVER (ORDER BY score DESC) - players
                  + (SELECT coalesce(sum(players), 0) FROM counts WHERE score > (SELECT max(score) FROM page)) AS rank
    FROM counts WHERE score BETWEEN (SELECT min(score) FROM page) AND (SELECT max(score) FROM page)
)
SELECT (SELECT * FROM duplicate_place_shown(rank, user_id, score, days)) AS json,
       ranking_cursor(score, reached_at, user_id) AS cursor
FROM page JOIN ranks USING (score)
ORDER BY rank, reached_at, user_id;

PREPARE "duplicate_summary" AS
SELECT players, (SELECT * FROM duplicate_place_shown(rank, user_id, score, days)) AS you
FROM duplicate_first_day($1, $2) AS since
LEFT JOIN duplicate_standings s ON (user_id, period, first_day) = ($3, $1, since),
duplicate_rank_of(s, $1, since);

PREPARE "duplicate_small_page" AS
WITH board AS (
    SELECT user_id, score, days, reached_at, rank() OVER (ORDER BY score DESC)
    FROM (SELECT * FROM unnest(daily_circle($5)) WHERE $6 = 'friends'
          UNION ALL SELECT * FROM club_mates_of($5, $7) WHERE $6 = 'club') AS circle (id),
         LATERAL (SELECT user_id, score, days, reached_at FROM duplicate_standings
                  WHERE (user_id, period, first_day) = (id, $1, (SELECT duplicate_first_day($1, $2)))
                  LIMIT 1) AS standing
)
SELECT (SELECT * FROM duplicate_place_shown(rank, user_id, score, days)) AS json,
       ranking_cursor(score, reached_at, user_id) AS cursor, (SELECT count(*) FROM board) AS players,
       (SELECT place FROM board own, duplicate_place_shown(rank, user_id, score, days) AS place
        WHERE user_id = $5) AS you
FROM (SELECT) AS anyway LEFT JOIN (
    SELECT * FROM board
    WHERE (-score, reached_at, user_id)
          > (SELECT -ranking_cursor_score($3), cursor_time(split_part($3, ':', 2)), cursor_id($3))
    ORDER BY rank, reached_at, user_id LIMIT $4) AS page ON true
ORDER BY rank, reached_at, user_id;
PREPARE "make_challenge" AS
INSERT INTO challenges AS c (user_id, table_id, hand, seat, gain) VALUES ($1, $2, $3, $4, $5)
ON CONFLICT (table_id, hand, seat) DO UPDATE SET gain = c.gain
RETURNING challenge_json(c, $1) AS json;

PREPARE "list_challenges" AS
WITH page AS (
    (SELECT id, created_at AS at FROM challenges
     WHERE user_id = $1 AND (created_at, id) < (cursor_time($2), cursor_id($2))
     ORDER BY created_at DESC, id DESC LIMIT $3)
    UNION ALL
    (SELECT id, began_at FROM challenge_attempts a JOIN challenges c ON id = challenge_id
     WHERE a.user_id = $1 AND c.user_id <> $1 AND challenge_is_visible(c, $1)
       AND (began_at, challenge_id) < (cursor_time($2), cursor_id($2))
     ORDER BY began_at DESC, challenge_id DESC LIMIT $3)
    ORDER BY at DESC, id DESC LIMIT $3
)
SELECT (SELECT challenge_json(c, $1) FROM challenges c WHERE id = page.id) AS json, page_cursor(at, id) AS cursor
FROM page ORDER BY at DESC, id DESC;

PREPARE "find_challenge" AS
SELECT challenge_json(c, $2) AS json, table_id, hand, seat, user_json_of(user_id) AS user,
       user_id = $2 AS is_own, (SELECT is_embargoed(embargo_id) FROM tables WHERE id = table_id) AS embargoed,
       (SELECT table_id FROM challenge_attempts WHERE (challenge_id, user_id) = (c.id, $2)) AS own_table
FROM challenges c WHERE id = $1 AND challenge_is_visible(c, $2);

PREPARE "withdraw_challenge" AS
DELETE FROM challenges WHERE id = $1 AND user_id = $2;

PREPARE "begin_challenge" AS
INSERT INTO challenge_attempts (challenge_id, user_id, table_id) VALUES ($1, $2, $3);

PREPARE "list_challenge_results" AS
SELECT json_build_object('user', (SELECT * FROM user_shown(user_id)), 'gain', gain,
                         'finished_at', rfc3339(finished_at)) AS json,
       page_cursor(finished_at, user_id) AS cursor
FROM challenge_attempts a
WHERE challenge_id = $1 AND finished_at IS NOT NULL AND NOT EXISTS (SELECT FROM blocks_between(a.user_id, $2))
  AND (finished_at, user_id) < (cursor_time($3), cursor_id($3))
ORDER BY finished_at DESC, user_id DESC
LIMIT $4;

PREPARE "find_challenge_result" AS
SELECT table_id, 1 AS hand, user_json_of(user_id) AS user FROM challenge_attempts
WHERE (challenge_id, user_id) = ($1, $2) AND finished_at IS NOT NULL AND NOT blocked_between(user_id, $3);
PREPARE "duplicate_find_date" AS
SELECT to_char(day, 'YYYY-MM-DD') AS date, daily_number(day) AS number, day > today AS is_future,
       to_char(today, 'YYYY-MM-DD') AS today,
       CASE WHEN day = today THEN to_char(day + 1, 'YYYY-MM-DD') END AS tomorrow
FROM daily_day_at(now(), $2) AS today, LATERAL (SELECT coalesce($1::date, today) AS day) AS asked;

PREPARE "duplicate_find_day" AS
SELECT *, to_char(day, 'YYYY-MM-DD') AS date,
       is_embargoed(embargo_id) AND day < daily_day_at(now(), $2) AS is_due_to_end
FROM duplicate_days WHERE day = $1;

PREPARE "duplicate_store_day" AS
SELECT duplicate_store_day($1, decode($2, 'hex'), $3, $4);

PREPARE "duplicate_end_days" AS
SELECT duplicate_end_days($1);

PREPARE "duplicate_describe_day" AS
SELECT duplicate_seal_json(d) || jsonb_build_object(
    'number', daily_number(day), 'hands', duplicate_hands_a_day(), 'seat', $4::integer, 'rules', rules,
    'edition', edition, 'ends_at', rfc3339(daily_ends_at(day, $3)),
    'next_commitment', (SELECT duplicate_seal_json(n) -> 'commitment' FROM duplicate_days n WHERE day = $2),
    'players', (SELECT coalesce(sum(players), 0) FROM duplicate_gain_counts WHERE (day, hand) = (d.day, 1))
) AS json
FROM duplicate_days d WHERE day = $1;

PREPARE "duplicate_forget_days" AS
WITH forgotten AS (
    DELETE FROM duplicate_networks WHERE table_id = ANY (ARRAY(
        SELECT table_id FROM duplicate_networks
        WHERE day < daily_day_at(now() - interval '10 minutes', $1) LIMIT 5000))
)
SELECT duplicate_forget_spoiled_days($1);

PREPARE "duplicate_list_days_to_draw" AS
SELECT to_char(coming, 'YYYY-MM-DD') AS date FROM duplicate_coming_days($1) AS coming
WHERE NOT EXISTS (SELECT FROM duplicate_days WHERE day = coming);
PREPARE "duplicate_find_day_without_par" AS
SELECT *, to_char(day, 'YYYY-MM-DD') AS date FROM duplicate_days d
WHERE NOT has_par AND edition <= $2
  AND ((SELECT true FROM duplicate_attempts WHERE day = d.day LIMIT 1)
       OR day IN (SELECT duplicate_coming_days($1)) AND day <= daily_day_at(now() + interval '3 hours', $1))
ORDER BY day = daily_day_at(now(), $1) DESC, day DESC
LIMIT 1;

PREPARE "duplicate_store_par" AS
SELECT duplicate_store_par($1, decode($2, 'hex'), $3, $4, decode($5, 'hex'));
PREPARE "duplicate_list_pending" AS
WITH due AS (
    (SELECT table_id, hand, scored_at, true AS is_own FROM pending_hands p
     WHERE seat_of(table_id, $1) IS NOT NULL ORDER BY scored_at LIMIT 32)
    UNION ALL
    (SELECT table_id, hand, scored_at, false FROM pending_hands ORDER BY scored_at LIMIT $2)
)
SELECT table_id, hand, bool_or(is_own) AS is_own FROM due
GROUP BY table_id, hand, scored_at ORDER BY scored_at;

PREPARE "duplicate_record" AS
SELECT duplicate_record($1, $2, $3, $4, $5, $6, $7);
PREPARE "duplicate_lock_player" AS
SELECT refuse('session_ended', 'this login has ended: its account was deleted or banned')
WHERE NOT duplicate_lock_player($1);

PREPARE "require_solo_seat" AS
SELECT refuse('table_ended', 'a ban took your seat there, and there is one attempt')
WHERE seat_of($1, $2) IS NULL;
PREPARE "duplicate_list_suspects" AS
SELECT duplicate_staff_json(a) AS json, ranking_cursor(total, finished_at, user_id) AS cursor
FROM duplicate_attempts a
WHERE day = $1 AND on_time AND (suspicions <> '{}' OR strike_reason IS NOT NULL)
  AND (-total, finished_at, user_id) > (-ranking_cursor_score($2), cursor_time(split_part($2, ':', 2)),
                                        cursor_id($2))
ORDER BY -total, finished_at, user_id
LIMIT $3;

PREPARE "duplicate_strike" AS
SELECT duplicate_strike($1, $2, $3, $4);

PREPARE "duplicate_describe_for_staff" AS
SELECT duplicate_staff_json(a) AS json FROM duplicate_attempts a WHERE (user_id, day) = ($1, $2);
PREPARE "search_users" AS
WITH by_name AS (
    SELECT id, search_key(username_key) AS place FROM users
    WHERE (search_key(username_key), id)
          > (greatest(search_key($2), decode(split_part($3, '_', 1), 'hex')), cursor_id($3))
      AND search_key(username_key) < search_key($2) || '\xff'::bytea AND search_key($2) <> ''
      AND id <> $1 AND id NOT IN (SELECT * FROM blocked_with($1)) AND NOT is_banned(id)
    ORDER BY search_key(username_key), id LIMIT $4
), by_word AS (
    SELECT user_id, '\xff'::bytea || key FROM search_words w
    WHERE (SELECT count(*) FROM by_name) < $4
      AND (key, user_id) > (greatest(search_key($2), decode(substring($3, '^ff(.*)_'), 'hex')),
                            cursor_id(substring($3, '^ff.*')))
      AND key < search_key($2) || '\xff'::bytea AND search_key($2) <> ''
      AND position(search_key($2) IN name_key) <> 1
      AND NOT EXISTS (SELECT FROM search_words
                      WHERE user_id = w.user_id AND key >= search_key($2) AND key < w.key OFFSET 0)
      AND user_id <> $1 AND user_id NOT IN (SELECT * FROM blocked_with($1)) AND NOT is_banned(user_id)
    ORDER BY key, user_id LIMIT $4
)
SELECT (SELECT user_json(u) FROM users u WHERE u.id = found.id) AS json,
       encode(place, 'hex') || '_' || replace(id::text, '-', '') AS cursor
FROM (TABLE by_name UNION ALL TABLE by_word) AS found
ORDER BY place, id LIMIT $4;

PREPARE "list_friend_ids" AS
SELECT packed_ids(ARRAY(SELECT friends_of($1))) AS ids;

PREPARE "list_friends" AS
SELECT friend_json(f, $2::jsonb->>other_id::text) AS json,
       page_cursor(created_at, other_id) AS cursor
FROM friend_links f
WHERE user_id = $1
  AND ($3::text IS NULL OR (accepted_at IS NULL) = ($3 = 'pending'))
  AND ($4::text IS NULL OR (asked_by = user_id) = ($4 = 'outgoing'))
  AND (created_at, other_id) < (cursor_time($5), cursor_id($5))
ORDER BY created_at DESC, other_id DESC
LIMIT $6;

PREPARE "befriend" AS
SELECT befriend($1, $2) AS changed;

PREPARE "describe_friend" AS
SELECT json, json_build_object('type', 'friend', 'friend', json) AS frame,
       packed_ids(ARRAY[user_id]) AS readers, accepted_at IS NOT NULL AS accepted
FROM friend_links f, friend_json(f, $3) AS json
WHERE user_id = $1 AND other_id = $2;

PREPARE "lock_pair" AS
SELECT lock_pair($1, $2);

PREPARE "unfriend" AS
WITH removed AS (
    DELETE FROM friendships
    WHERE low_id = least($1::uuid, $2::uuid) AND high_id = greatest($1::uuid, $2::uuid)
    RETURNING low_id, high_id
)
SELECT json_build_object('type', 'friend_removed', 'user', user_json_of(other)) AS frame,
       packed_ids(ARRAY[reader]) AS readers
FROM removed, LATERAL (VALUES (low_id, high_id), (high_id, low_id)) AS sides(reader, other);

PREPARE "add_block" AS
SELECT add_block($1, $2), EXISTS (SELECT FROM users WHERE id = $2) AS known;

PREPARE "remove_block" AS
DELETE FROM blocks WHERE user_id = $1 AND blocked_id = $2;

PREPARE "list_blocks" AS
SELECT json_build_object('user', user_json_of(blocked_id), 'since', rfc3339(created_at)) AS json,
       page_cursor(created_at, blocked_id) AS cursor
FROM blocks
WHERE user_id = $1 AND (created_at, blocked_id) < (cursor_time($2), cursor_id($2))
ORDER BY created_at DESC, blocked_id DESC
LIMIT $3;

PREPARE "describe_presence" AS
SELECT json_build_object('type', 'presence', 'user', user_json_of(key::uuid), 'presence', value)
           AS frame, readers
FROM json_each_text($1), packed_ids(ARRAY(SELECT friends_of(key::uuid))) AS readers
WHERE readers IS NOT NULL;

PREPARE "invite" AS
SELECT invite($1, $2, $3, $4) AS changed, (SELECT username FROM users WHERE id = $2), is_bot($2);

PREPARE "find_kept_seat" AS
SELECT i.table_id, recipient_id
FROM invitations i JOIN seats_at(i.table_id) s ON s.user_id = recipient_id
WHERE id = $2 AND $1 IN (sender_id, recipient_id) AND s.invited AND s.open;

PREPARE "describe_invitation" AS
SELECT json, json_build_object('type', 'invitation', 'invitation', json) AS frame,
       packed_ids(CASE WHEN NOT is_shunned_at(table_id, recipient_id) THEN ARRAY[recipient_id] END)
           AS readers
FROM invitations i, invitation_json(i) AS json
WHERE sender_id = $1 AND recipient_id = $2 AND table_id = $3;

PREPARE "list_invitations" AS
SELECT (SELECT * FROM invitation_shown(i)) AS json, page_cursor(created_at, id) AS cursor
FROM invitations_to($1) i
WHERE (created_at, id) < (cursor_time($2), cursor_id($2))
ORDER BY created_at DESC, id DESC
LIMIT $3;

PREPARE "remove_invitations" AS
WITH removed AS (
    DELETE FROM invitations
    WHERE $1 IN (sender_id, recipient_id) AND (id = $2 OR $3 IN (sender_id, recipient_id))
    RETURNING id, sender_id, recipient_id
)
SELECT json_build_object('type', 'invitations_removed', 'invitations', json_agg(id)) AS frame,
       packed_ids(ARRAY[least(sender_id, recipient_id), greatest(sender_id, recipient_id)])
           AS readers
FROM removed GROUP BY least(sender_id, recipient_id), greatest(sender_id, recipient_id);

PREPARE "purge_invitations" AS
DELETE FROM invitations WHERE id IN (
    SELECT id FROM invitations i WHERE NOT invitation_stands(i) LIMIT 10000);
PREPARE "list_my_games" AS
WITH shared AS (
    SELECT table_id FROM game_players WHERE user_id = $4
), bounds AS NOT MATERIALIZED (
    SELECT coalesce($5::date::timestamp AT TIME ZONE $7, '-infinity') AS first,
           coalesce(($6::date + 1)::timestamp AT TIME ZONE $7, 'infinity') AS beyond
), page AS (
    (SELECT table_id, finished_at FROM table_seats, bounds
     WHERE user_id = $1 AND traits & $2::smallint = $3::smallint
       AND ($4::uuid IS NULL OR table_id IN (TABLE shared)) AND finished_at >= first AND finished_at < beyond
       AND (finished_at, table_id) < (cursor_time($8), cursor_id($8))
       AND table_id NOT IN (SELECT table_id FROM walkouts WHERE user_id = $1)
     ORDER BY finished_at DESC, table_id DESC LIMIT $9)
    UNION ALL
    (SELECT table_id, ended_at FROM walkouts, bounds
     WHERE user_id = $1 AND traits & $2::smallint = $3::smallint
       AND ($4::uuid IS NULL OR table_id IN (TABLE shared)) AND ended_at >= first AND ended_at < beyond
       AND (ended_at, table_id) < (cursor_time($8), cursor_id($8))
     ORDER BY ended_at DESC, table_id DESC LIMIT $9)
    ORDER BY finished_at DESC, table_id DESC LIMIT $9
)
SELECT game_summary_json(table_id, $1) AS json, page_cursor(finished_at, table_id) AS cursor
FROM page
ORDER BY finished_at DESC, table_id DESC;

PREPARE "note_leavers" AS
WITH gone AS (
    SELECT * FROM json_to_recordset($2) AS g(seat smallint, starter uuid)
), seats AS (
    UPDATE table_seats SET departure = coalesce(departure, 'left')
    WHERE table_id = $1 AND seat IN (SELECT seat FROM gone)
)
INSERT INTO game_leavers (user_id, table_id, seat)
SELECT id, $1, seat FROM gone JOIN users ON id = starter WHERE seat_of($1, id) IS NULL;

PREPARE "describe_record" AS
SELECT (SELECT json_agg(departure_json(s) ORDER BY seat) FROM table_seats s WHERE table_id = $1) AS departures,
       to_json(ARRAY(SELECT turn FROM hurried_turns WHERE table_id = $1 ORDER BY turn)) AS hurried,
       (SELECT duplicate_proof_json(t) FROM tables t WHERE id = $1) AS duplicate;
PREPARE "preview_table" AS
SELECT rules ->> 'variant' AS variant, phase = 'waiting' AS waiting,
       (SELECT string_agg(CASE kind WHEN 'bot' THEN '[BOT] ' ELSE '' END || username, ', ' ORDER BY seat)
        FROM table_seats s JOIN users u ON u.id = user_id
        WHERE table_id = t.id AND NOT invited) AS players
FROM tables t
WHERE id = coalesce($1, (SELECT id FROM tables WHERE code = $2 AND ended_at IS NULL))
  AND is_open_to_strangers(t, $2);

PREPARE "preview_championship" AS
SELECT settings ->> 'name' AS name, status FROM tournaments WHERE id = $1;

PREPARE "preview_club" AS
SELECT name, description FROM clubs WHERE id = $1;

PREPARE "preview_challenge" AS
SELECT username, t.rules ->> 'variant' AS variant
FROM challenges c JOIN users u ON u.id = c.user_id JOIN tables t ON t.id = c.table_id
WHERE c.id = $1 AND challenge_is_visible(c, NULL);
PREPARE "get_progress" AS
SELECT progress_json($1, $2, 5) AS json;

PREPARE "get_rating_leaderboard" AS
WITH found AS (
    SELECT *, row_number() OVER (ORDER BY rating DESC, id DESC) AS place
    FROM (SELECT id, rating, player, pair FROM rating_boards
          WHERE board = $4 AND banned_until IS NULL
            AND (rating, id) < (coalesce(split_part($2, '_', 1)::integer, 2147483647), cursor_id($2))
          ORDER BY rating DESC, id DESC
          LIMIT $3::integer + 1) AS page
), above AS MATERIALIZED (
    SELECT coalesce(sum(players), 0) AS players FROM rating_board_counts
    WHERE board = $4 AND rating > (SELECT max(rating) FROM found)
), ranks AS (
    SELECT rating, 1 + (SELECT players FROM above)
                     + sum(players) OVER (ORDER BY rating DESC) - players AS rank
    FROM rating_board_counts
    WHERE board = $4 AND rating BETWEEN (SELECT min(rating) FROM found) AND (SELECT max(rating) FROM found)
)
SELECT json_build_object(
    'items', (SELECT coalesce(json_agg(CASE $4 WHEN 'pairs' THEN pair_standing_json(pair, rank)
                                               ELSE standing_json(player, rank) END ORDER BY place), '[]')
              FROM found JOIN ranks USING (rating) WHERE place <= $3),
    'next', (SELECT rating || '_' || replace(id::text, '-', '') FROM found
             WHERE place = $3 AND EXISTS (SELECT FROM found WHERE place > $3)),
    'you', CASE $4 WHEN 'pairs' THEN (SELECT best_pairs_of($1, 1)) ELSE standing_json_of($1) END) AS json;

PREPARE "relist_unbanned" AS
WITH pairs AS (
    UPDATE pair_ratings SET banned_until = end_of_pair_ban(low_id, high_id)
    WHERE banned_until <= (SELECT trusted_now())
)
UPDATE ratings SET banned_until = end_of_ban(user_id) WHERE banned_until <= (SELECT trusted_now());
PREPARE "note_meeting" AS
INSERT INTO meetings (table_id, foursome, ended_at, too_often)
SELECT id, four, ended_at, have_met_too_often(four, created_at)
FROM tables, foursome_of(ARRAY(SELECT json_array_elements_text($2)::uuid)) AS four
WHERE id = $1
RETURNING too_often;

PREPARE "read_ratings" AS
SELECT r.mu, r.sigma, g.team IS NOT NULL AS is_paired, p.mu AS pair_mu, p.sigma AS pair_sigma
FROM json_array_elements_text($2) WITH ORDINALITY AS starter(id, n)
LEFT JOIN LATERAL (SELECT mu, sigma FROM ratings WHERE user_id = starter.id::uuid LIMIT 1) AS r ON true
LEFT JOIN pair_games g ON g.table_id = $1 AND g.team = (n - 1) % 2
LEFT JOIN pair_ratings p USING (low_id, high_id)
ORDER BY n;

PREPARE "count_ratings" AS
WITH results AS (
    SELECT * FROM json_to_recordset($3) AS r(
        user_id uuid, change smallint, mu float8, sigma float8, sigma_change float8, rating integer,
        wins integer)
    WHERE (SELECT true FROM users WHERE id = r.user_id)
), seats AS (
    UPDATE table_seats s SET rating_change = r.change, sigma_change = r.sigma_change
    FROM results r WHERE s.table_id = $1 AND s.seat = seat_of($1, r.user_id)
), walkers AS (
    UPDATE walkouts w SET rating_change = r.change, sigma_change = r.sigma_change
    FROM results r WHERE w.table_id = $1 AND w.user_id = r.user_id
), months AS (
    UPDATE progress p SET rating = (SELECT rating FROM results WHERE user_id = p.user_id)
    WHERE user_id = ANY (ARRAY(SELECT user_id FROM results WHERE rating IS NOT NULL))
      AND month = month_of_game($1, $2)
)
INSERT INTO ratings AS r (user_id, mu, sigma, rating, games, wins, banned_until)
SELECT user_id, mu, sigma, rating, 1, wins, end_of_ban(user_id) FROM results WHERE rating IS NOT NULL
ON CONFLICT (user_id) DO UPDATE
SET mu = excluded.mu, sigma = excluded.sigma, rating = excluded.rating, games = r.games + 1,
    wins = r.wins + excluded.wins;

PREPARE "count_pair_ratings" AS
WITH games AS (
    UPDATE pair_games g SET rating_change = r.change, sigma_change = r.sigma_change, wins = coalesce(r.wins, 0)
    FROM json_to_recordset($2) AS r(team smallint, change smallint, mu float8, sigma float8,
                                    sigma_change float8, rating integer, wins integer)
    WHERE g.table_id = $1 AND g.team = r.team
    RETURNING low_id, high_id, mu, sigma, rating, g.wins
)
INSERT INTO pair_ratings AS r (low_id, high_id, mu, sigma, rating, games, wins, banned_until)
SELECT low_id, high_id, mu, sigma, rating, 1, wins, end_of_pair_ban(low_id, high_id)
FROM games WHERE rating IS NOT NULL
ON CONFLICT (low_id, high_id) DO UPDATE
SET mu = excluded.mu, sigma = excluded.sigma, rating = excluded.rating, games = r.games + 1,
    wins = r.wins + excluded.wins;
PREPARE "heed_ruling" AS
UPDATE game_rulings SET heeded = true WHERE table_id = $1 RETURNING ended, voided;

PREPARE "read_seat_holders" AS
SELECT user_id FROM table_seats WHERE table_id = $1 ORDER BY seat;

PREPARE "count_progress" AS
WITH people AS (
    INSERT INTO progress AS p (user_id, month, variant, games, wins, draws, hands, points, scored,
                               conceded, declared, declared_won, doubled, doubled_won)
    SELECT user_id, month_of_game($1, $2), $3, 1, wins, draws, hands, points, scored,
           conceded, declared, declared_won, doubled, doubled_won
    FROM json_populate_recordset(NULL::progress, $4) AS stats
    WHERE (SELECT true FROM users WHERE id = stats.user_id)
    ON CONFLICT (user_id, month, variant) DO UPDATE
    SET games = p.games + 1, wins = p.wins + excluded.wins, draws = p.draws + excluded.draws,
        hands = p.hands + excluded.hands, points = p.points + excluded.points,
        scored = p.scored + excluded.scored, conceded = p.conceded + excluded.conceded,
        declared = p.declared + excluded.declared,
        declared_won = p.declared_won + excluded.declared_won,
        doubled = p.doubled + excluded.doubled, doubled_won = p.doubled_won + excluded.doubled_won
), walkers AS (
    INSERT INTO walkouts (user_id, table_id, ended_at, traits)
    SELECT id, $1, (SELECT ended_at FROM tables WHERE id = $1), $7
    FROM users WHERE id = ANY (ARRAY(SELECT json_array_elements_text($6)::uuid))
)
INSERT INTO partnerships AS p (low_id, high_id, games, wins)
SELECT least(one, other), greatest(one, other), 1, wins
FROM json_to_recordset($5) AS pair(one uuid, other uuid, wins integer)
ON CONFLICT (low_id, high_id) DO UPDATE SET games = p.games + 1, wins = p.wins + excluded.wins;

PREPARE "claim_games_counted_twice" AS
WITH claimed AS (
    DELETE FROM surplus_credits WHERE table_id = $1 RETURNING *
)
SELECT c.seat, s.user_id, month_of(c.ended_at, $2) AS month
FROM claimed c JOIN table_seats s ON s.table_id = $1 AND s.seat = c.kept_seat
WHERE s.user_id IS NOT NULL;

PREPARE "uncount_progress" AS
WITH stats AS (
    SELECT * FROM json_populate_record(NULL::progress, $3)
), emptied AS (
    DELETE FROM progress p USING stats c
    WHERE (p.user_id, p.month, p.variant) = (c.user_id, $1::date, $2::text) AND p.games = 1
)
UPDATE progress p
SET games = p.games - 1, wins = p.wins - c.wins, draws = p.draws - c.draws,
    hands = p.hands - c.hands, points = p.points - c.points, scored = p.scored - c.scored,
    conceded = p.conceded - c.conceded, declared = p.declared - c.declared,
    declared_won = p.declared_won - c.declared_won, doubled = p.doubled - c.doubled,
    doubled_won = p.doubled_won - c.doubled_won
FROM stats c
WHERE (p.user_id, p.month, p.variant) = (c.user_id, $1::date, $2::text) AND p.games > 1;

PREPARE "uncount_partnership" AS
WITH pair AS (
    SELECT least(user_id, $3::uuid) AS low_id, greatest(user_id, $3::uuid) AS high_id
    FROM table_seats WHERE table_id = $1 AND seat = $2 AND user_id IS NOT NULL
      AND user_id NOT IN (SELECT user_id FROM walkouts WHERE table_id = $1)
), emptied AS (
    DELETE FROM partnerships p USING pair
    WHERE (p.low_id, p.high_id) = (pair.low_id, pair.high_id) AND games = 1
)
UPDATE partnerships p SET games = games - 1, wins = wins - $4::boolean::integer
FROM pair
WHERE (p.low_id, p.high_id) = (pair.low_id, pair.high_id) AND games > 1;
PREPARE "find_game_to_void" AS
SELECT require_outranks_players($2, id), ended_at IS NOT NULL AS has_ended, rated,
       EXISTS (SELECT FROM pending_folds WHERE table_id = $1 AND to_count FOR UPDATE) AS awaits_count
FROM tables WHERE id = $1;

PREPARE "lock_game_players" AS
SELECT FROM users WHERE id = ANY (ARRAY(SELECT user_id FROM game_players WHERE table_id = $1))
ORDER BY id FOR NO KEY UPDATE;

PREPARE "list_ratings_moved" AS
SELECT coalesce(json_agg(moved), '[]') AS json FROM (
    SELECT DISTINCT ON (user_id) user_id, change, sigma_change, wins, mu, sigma
    FROM (SELECT user_id, rating_change AS change, sigma_change, 0 AS wins FROM walkouts WHERE table_id = $1
          UNION ALL
          SELECT user_id, rating_change, sigma_change,
                 (winner IS NOT DISTINCT FROM seat % 2
                  AND user_id NOT IN (SELECT user_id FROM walkouts WHERE table_id = $1))::integer
          FROM table_seats JOIN tables ON id = table_id WHERE table_id = $1) AS changes
    JOIN (SELECT user_id, mu, sigma FROM ratings) AS r USING (user_id)
    WHERE change <> 0 OR sigma_change IS NOT NULL) AS moved;

PREPARE "take_back_ratings" AS
WITH people AS (
    SELECT user_id FROM json_to_recordset($3) AS m(user_id uuid)
), moved AS (
    SELECT m.*, r.games = 1 AS was_only
    FROM json_to_recordset($3) AS m(user_id uuid, change integer, mu float8, sigma float8, wins integer)
    JOIN ratings r USING (user_id)
    WHERE r.user_id = ANY (ARRAY(TABLE people))
), seats AS (
    UPDATE table_seats SET rating_change = 0, sigma_change = NULL
    WHERE table_id = $1 AND rating_change IS NOT NULL
), walkers AS (
    UPDATE walkouts SET rating_change = 0, sigma_change = NULL
    WHERE table_id = $1 AND rating_change IS NOT NULL
), months AS (
    UPDATE progress p SET rating = CASE WHEN NOT was_only THEN rating - change END
    FROM moved m
    WHERE p.user_id = m.user_id AND p.user_id = ANY (ARRAY(TABLE people))
      AND (was_only OR month >= month_of_game($1, $2))
), newcomers AS (
    DELETE FROM ratings WHERE user_id = ANY (ARRAY(SELECT user_id FROM moved WHERE was_only))
)
UPDATE ratings r
SET mu = m.mu, sigma = m.sigma, rating = rating - change, games = games - 1, wins = r.wins - m.wins
FROM moved m WHERE r.user_id = m.user_id AND r.user_id = ANY (ARRAY(TABLE people)) AND NOT was_only;

PREPARE "list_pair_ratings_moved" AS
SELECT coalesce(json_agg(moved), '[]') AS json FROM (
    SELECT low_id, high_id, rating_change AS change, sigma_change, g.wins, mu, sigma, games = 1 AS was_only
    FROM pair_games g JOIN pair_ratings USING (low_id, high_id)
    WHERE table_id = $1 AND sigma_change IS NOT NULL) AS moved;

PREPARE "take_back_pair_ratings" AS
WITH moved AS (
    SELECT * FROM json_to_recordset($2) AS m(
        low_id uuid, high_id uuid, change integer, mu float8, sigma float8, wins integer, was_only boolean)
), games AS (
    UPDATE pair_games SET rating_change = 0, sigma_change = NULL, wins = 0
    WHERE table_id = $1 AND rating_change IS NOT NULL
), newcomers AS (
    DELETE FROM pair_ratings
    WHERE (low_id, high_id) IN (SELECT low_id, high_id FROM moved WHERE was_only)
      AND low_id = ANY (ARRAY(SELECT low_id FROM moved))
)
UPDATE pair_ratings r
SET mu = m.mu, sigma = m.sigma, rating = rating - change, games = games - 1, wins = r.wins - m.wins
FROM moved m
WHERE (r.low_id, r.high_id) = (m.low_id, m.high_id) AND r.low_id = ANY (ARRAY(SELECT low_id FROM moved))
  AND NOT was_only;

PREPARE "rule_game_void" AS
WITH unmet AS (DELETE FROM meetings WHERE table_id = $1 AND NOT too_often)
INSERT INTO game_rulings (table_id, voided) VALUES ($1, true)
ON CONFLICT (table_id) DO UPDATE SET voided = true;

PREPARE "describe_game_for_staff" AS
SELECT json FROM tables t, staff_game_shown(t) AS json WHERE id = $1;
PREPARE "subscribe_to_push" AS
SELECT subscribe_to_push($1, $2, $3, $4, $5, $6);

PREPARE "unsubscribe_from_push" AS
DELETE FROM push_subscriptions WHERE session_id = $1;

PREPARE "get_push_settings" AS
SELECT push_settings_json($1, $2) AS json;

PREPARE "change_push_settings" AS
SELECT change_push_settings($1, $2::jsonb - 'daily_hour' - 'utc_offset', ($2->>'daily_hour')::integer, $3, $4);

PREPARE "take_due_reminders" AS
WITH due AS MATERIALIZED (
    SELECT user_id, remind_at, daily_day_at(remind_at, zone) AS day FROM push_settings
    WHERE remind_at <= now() OR remind_at > now() + interval '2 days'
    LIMIT 500 FOR UPDATE SKIP LOCKED
), taken AS (
    UPDATE push_settings s SET remind_at = next_reminder(now(), daily_hour, zone)
    FROM due WHERE s.user_id = due.user_id
    RETURNING s.user_id, due.remind_at, day, daily_ends_at(day, zone) AS ends_at
)
SELECT user_id, daily_number(day) AS number,
       ceil(1000 * extract(epoch FROM ends_at - now()))::bigint AS left_ms
FROM taken WHERE remind_at <= now() AND ends_at > now();
PREPARE "find_report_subject" AS
SELECT id AS user_id, concat_ws(E'\n', username, nullif(bio, '')) AS evidence, NULL::uuid AS table_id
FROM users WHERE id = $1
UNION ALL
SELECT sender_id, text, table_id FROM messages m WHERE id = $2 AND can_read_message(m, $3)
UNION ALL
SELECT coalesce(CASE WHEN $5 THEN (SELECT set_by FROM club_pictures WHERE club_id = c.id) ELSE written_by END,
                (SELECT club_organisers(c.id) LIMIT 1)),
       concat_ws(E'\n', name, CASE WHEN NOT $5 THEN nullif(description, '') END), NULL
FROM clubs c WHERE id = $4;

PREPARE "find_game_to_report" AS
SELECT took_part(id, $3) AS has_subject FROM tables
WHERE id = $1 AND (visibility = 'public' OR took_part(id, $2));

PREPARE "create_report" AS
INSERT INTO reports AS r (id, reporter_id, user_id, kind, message_id, evidence, reason, comment, game_id,
                          club_id)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
ON CONFLICT (reporter_id, kind, coalesce(message_id, user_id)) WHERE status = 'open'
DO UPDATE SET kind = r.kind
RETURNING report_json(r) AS json, coalesce(length(avatar), 0) AS avatar_bytes;

PREPARE "describe_new_report" AS
SELECT json_build_object('type', 'report', 'report', staff_report_json(r)) AS frame,
       packed_ids(ARRAY(SELECT staff_for(r))) AS staff
FROM reports r WHERE id = $1;

PREPARE "get_my_notices" AS
SELECT json_build_object(
    'mute', (SELECT sanction_json(s) FROM sanctions s
             WHERE id = (SELECT id FROM active_sanctions WHERE user_id = $1 AND kind = 'mute'
                         ORDER BY ends_at DESC NULLS FIRST LIMIT 1)),
    'warnings', (SELECT coalesce(json_agg(sanction_json(s) ORDER BY created_at), '[]') FROM sanctions s
                 WHERE id IN (SELECT id FROM active_sanctions WHERE user_id = $1 AND kind = 'warning'
                              ORDER BY created_at LIMIT 10)),
    'closed_reports', (SELECT coalesce(json_agg(report_json(r) ORDER BY closed_at), '[]') FROM reports r
                       WHERE id IN (SELECT id FROM reports WHERE reporter_id = $1 AND outcome_unread
                                    ORDER BY closed_at LIMIT 10)),
    'open_reports', (SELECT count(DISTINCT group_id) FROM (
                         SELECT group_id FROM reports r
                         WHERE $2 AND status = 'open' AND may_see_report(r, $3) LIMIT 1000) AS queue)
    ) AS json;

PREPARE "dismiss_notice" AS
WITH warnings AS (
    UPDATE sanctions SET ends_at = now()
    WHERE id = $2 AND user_id = $1 AND kind = 'warning' AND ends_at IS NULL RETURNING id
), outcomes AS (
    UPDATE reports SET outcome_unread = false
    WHERE id = $2 AND reporter_id = $1 AND outcome_unread RETURNING id
)
SELECT json_build_object('type', 'notices_changed') AS frame, packed_ids(ARRAY[$1::uuid]) AS reader
FROM (TABLE warnings UNION ALL TABLE outcomes) AS dismissed;

PREPARE "list_my_sanctions" AS
SELECT sanction_json(s) AS json, page_cursor(created_at, id) AS cursor
FROM sanctions s
WHERE user_id = $1 AND (created_at, id) < (cursor_time($2), cursor_id($2))
ORDER BY created_at DESC, id DESC
LIMIT $3;

PREPARE "purge_reports" AS
DELETE FROM reports WHERE id IN (
    SELECT id FROM reports
    WHERE closed_at < (SELECT trusted_now()) - interval '1 year'
       OR created_at < (SELECT trusted_now()) - interval '2 years'
    LIMIT 10000);
PREPARE "lock_saves" AS
SELECT FROM users WHERE id = $1 FOR NO KEY UPDATE;

PREPARE "list_saves" AS
SELECT save_summary_json(s) AS json, page_cursor(created_at, id) AS cursor
FROM saves s
WHERE user_id = $1 AND (created_at, id) < (cursor_time($2), cursor_id($2))
ORDER BY created_at DESC, id DESC
LIMIT $3;

PREPARE "get_save" AS
SELECT save_json(s) AS json FROM saves s WHERE user_id = $1 AND id = $2;

PREPARE "find_stored_save" AS
SELECT save_summary_json(s) AS json, revision, data = decode($3, 'hex') AS same,
       octet_length(data) AS length,       rfc3339(updated_at) AS updated_at
FROM saves s WHERE user_id = $1 AND id = $2;

PREPARE "count_saves" AS
SELECT count(*) FROM saves WHERE user_id = $1;

PREPARE "write_save" AS
INSERT INTO saves AS s (user_id, id, data, summary, device)
VALUES ($1, $2, decode($3, 'hex'), $4, $5)
ON CONFLICT (user_id, id) DO UPDATE
SET revision = excluded.revision, data = excluded.data, summary = excluded.summary,
    device = excluded.device, updated_at = excluded.updated_at
RETURNING save_summary_json(s) AS json;

PREPARE "delete_save" AS
DELETE FROM saves WHERE user_id = $1 AND id = $2;

PREPARE "claim_offline_upload" AS
INSERT INTO offline_uploads AS u (user_id, fingerprint, game_id)
VALUES ($1, sha256(decode($2, 'hex')), $3)
ON CONFLICT (user_id, fingerprint) DO UPDATE SET fingerprint = u.fingerprint
RETURNING game_id;
PREPARE "list_seekers" AS
SELECT user_id, absent_since IS NOT NULL AS is_absent FROM seeks WHERE table_id IS NULL OR settled;

PREPARE "note_seekers_presence" AS
UPDATE seeks SET absent_since = CASE WHEN absent_since IS NULL THEN now() END
WHERE user_id IN (SELECT user_id FROM seeks WHERE user_id IN (SELECT json_array_elements_text($1)::uuid)
                  FOR UPDATE SKIP LOCKED);

PREPARE "tidy_seeks" AS
WITH due AS (
    SELECT user_id, settled AND let_down AS goes_back FROM seeks
    WHERE settled
       OR (table_id IS NULL
           AND (absent_since NOT BETWEEN now() - interval '20 seconds' AND now() + interval '20 seconds'
                OR (partner_id IS NOT NULL AND blocked_between(user_id, partner_id))))
    FOR UPDATE SKIP LOCKED
), back AS (
    UPDATE seeks SET table_id = NULL, settled = false
    WHERE user_id IN (SELECT user_id FROM due WHERE goes_back)
), ended AS (
    DELETE FROM seeks WHERE user_id IN (SELECT user_id FROM due WHERE NOT goes_back)
)
SELECT frame, readers FROM due, seek_news(user_id);

PREPARE "list_ready_parties" AS
WITH held AS MATERIALIZED (
    SELECT s.*, coalesce((SELECT rating FROM ratings WHERE user_id = s.user_id), 1000) AS rating
    FROM seeks s JOIN users u ON u.id = s.user_id
    WHERE table_id IS NULL AND absent_since IS NULL AND NOT EXISTS (SELECT FROM maintenance)
    ORDER BY let_down DESC, since
    LIMIT 20000
    FOR UPDATE OF s SKIP LOCKED FOR KEY SHARE OF u SKIP LOCKED
), parties AS (
    SELECT least(user_id, partner_id) AS one, greatest(user_id, partner_id) AS other,
           min(variant) AS variant, bool_or(let_down) AS let_down, max(since) AS since,
           avg(rating)::integer AS rating,
           max(avoids) FILTER (WHERE let_down AND called_off_at BETWEEN now() - interval '30 seconds' AND now())
               AS avoids
    FROM held GROUP BY 1, 2 HAVING count(partner_id) <> 1
)
SELECT one, nullif(other, one) AS other, variant, let_down,
       coalesce((SELECT rating FROM pair_ratings WHERE (low_id, high_id) = (one, other) AND one <> other),
                rating) AS rating,
       greatest(0, 1000 * date_part('epoch', now() - since))::bigint AS waited_ms,
       (SELECT string_agg(uuid_send(id), '' ORDER BY id)
        FROM (SELECT blocked_id FROM blocks WHERE user_id IN (one, other)
              UNION ALL SELECT user_id FROM blocks WHERE blocked_id IN (one, other)
              UNION ALL SELECT unnest(avoids)) AS b(id)
        WHERE (SELECT true FROM seeks WHERE user_id = id)) AS shunned,
       (SELECT (1000 * extract(epoch FROM now()))::bigint) AS now_ms
FROM parties
ORDER BY let_down DESC, since, one;

PREPARE "note_seeks_found" AS
WITH found AS (
    SELECT * FROM json_to_recordset($1) AS f(id uuid, people uuid[], pairs boolean[])
), seated AS (
    UPDATE seeks SET table_id = id, let_down = false, avoids = people, called_off_at = NULL
    FROM found, unnest(people) AS person WHERE user_id = person
), paired AS (
    INSERT INTO pair_games (table_id, team, low_id, high_id)
    SELECT id, n - 1, least(people[n], people[n + 2]), greatest(people[n], people[n + 2])
    FROM found, generate_series(1, 2) AS n WHERE pairs[n]
)
SELECT json_build_object('type', 'seek_found', 'game', id, 'until', $2::text, 'met_too_often',
                         have_met_too_often(foursome_of(people), now())) AS frame,
       packed_ids(people) AS readers, id AS about
FROM found;

PREPARE "settle_seeks" AS
WITH unplayed AS (
    DELETE FROM pair_games WHERE table_id = $1 AND NOT (SELECT rated FROM tables WHERE id = $1)
), blameless AS (
    SELECT user_id FROM table_seats WHERE table_id = $1 AND $2::integer & (1 << seat) > 0
)
UPDATE seeks
SET settled = true, let_down = user_id = ANY (ARRAY(TABLE blameless)) IS TRUE,
    avoids = ARRAY(SELECT unnest(avoids) EXCEPT TABLE blameless), called_off_at = now()
WHERE table_id = $1;

PREPARE "find_unopened_table" AS
SELECT FROM tables
WHERE ended_at IS NULL AND visibility = 'public' AND owner IS NULL AND starts_at IS NOT NULL
  AND created_at BETWEEN now() - interval '1 minute' AND now() - interval '2 seconds'
LIMIT 1;
PREPARE "get_seek" AS
SELECT json FROM seek_json($1) AS json WHERE json IS NOT NULL;

PREPARE "put_seek" AS
SELECT put_seek($1, $2, $3, $4);

PREPARE "require_room_for_seek" AS
SELECT require_room_for_table($1, (SELECT table_of_seek(s) FROM seeks s WHERE user_id = $1));

PREPARE "delete_seek" AS
DELETE FROM seeks s WHERE user_id = $1 RETURNING table_of_seek(s) AS table_id;

PREPARE "describe_seek_news" AS
SELECT frame, readers FROM seek_news($1);

PREPARE "describe_queue" AS
WITH ready AS (
    SELECT min(variant) AS variant, count(*) AS people
    FROM seeks WHERE table_id IS NULL AND absent_since IS NULL AND partner_id IS NOT NULL
    GROUP BY least(user_id, partner_id), greatest(user_id, partner_id) HAVING count(*) = 2
    UNION ALL
    SELECT variant, count(*) FROM seeks WHERE table_id IS NULL AND absent_since IS NULL AND partner_id IS NULL
    GROUP BY variant
)
SELECT json_build_object(
    'waiting', coalesce(sum(people), 0),
    'variants', json_build_object(
        'lliure', coalesce(sum(people) FILTER (WHERE variant IS DISTINCT FROM 'obligada'), 0),
        'obligada', coalesce(sum(people) FILTER (WHERE variant IS DISTINCT FROM 'lliure'), 0)),
    'you', seek_json($1),
    'asked_by', (SELECT coalesce(json_agg(json_build_object('user', user_json_of(user_id),
                                                            'variant', variant)), '[]')
                 FROM (SELECT user_id, variant FROM seeks s
                       WHERE partner_id = $1 AND table_id IS NULL AND absent_since IS NULL
                         AND user_id IN (SELECT * FROM friends_of($1))
                         AND NOT EXISTS (SELECT FROM seeks WHERE user_id = $1 AND partner_id = s.user_id)
                       ORDER BY since LIMIT 20) AS asking)) AS json
FROM ready;
PREPARE "rule_table_ended" AS
WITH ruled AS (
    INSERT INTO game_rulings (table_id, ended) SELECT id, true FROM tables WHERE id = $1 AND ended_at IS NULL
    ON CONFLICT (table_id) DO UPDATE SET ended = true
)
SELECT require_outranks_players($2, id), ended_at IS NOT NULL AS has_ended,
       was_ended_by_staff(t) AS ended_by_staff
FROM tables t WHERE id = $1;
PREPARE "list_public_tables" AS
SELECT (SELECT * FROM table_shown(t, $1)) AS json, page_cursor(created_at, id) AS cursor
FROM tables t
WHERE ended_at IS NULL AND visibility = 'public' AND NOT EXISTS (SELECT FROM shunning_at(t.id, $1))
  AND (phase = 'waiting') = ($2::text IS NOT DISTINCT FROM 'waiting')
  AND (phase <> 'waiting' OR people_at(id) < 4)
  AND NOT EXISTS (SELECT FROM ladder_games WHERE table_id = t.id)
  AND (created_at, id) < (cursor_time($3), cursor_id($3))
ORDER BY created_at DESC, id DESC
LIMIT $4;

PREPARE "list_club_tables" AS
SELECT (SELECT * FROM table_shown(t, $2)) AS json, page_cursor(created_at, id) AS cursor
FROM tables t
WHERE ended_at IS NULL AND club_id = $1 AND NOT EXISTS (SELECT FROM shunning_at(t.id, $2))
  AND (created_at, id) < (cursor_time($3), cursor_id($3))
ORDER BY created_at DESC, id DESC
LIMIT $4;

PREPARE "read_club_table_settings" AS
SELECT json_build_object('visibility', 'private', 'rules', rules, 'hints', hints, 'chat', chat) AS json
FROM clubs WHERE id = $1;

PREPARE "find_club_of_table" AS
SELECT club_id FROM tables WHERE id = $1;

PREPARE "give_table_to_club" AS
UPDATE tables SET club_id = $2 WHERE id = $1 AND club_id IS NULL;

PREPARE "list_my_tables" AS
SELECT (SELECT * FROM table_shown(t, $1)) AS json, page_cursor(t.created_at, t.id) AS cursor
FROM table_seats s JOIN tables t ON t.id = s.table_id
WHERE s.user_id = $1 AND s.open AND NOT s.invited
  AND (t.bot_edition = 0 OR t.created_at > now() - interval '1 day')
  AND (t.created_at, t.id) < (cursor_time($2), cursor_id($2))
ORDER BY t.created_at DESC, t.id DESC
LIMIT $3;

PREPARE "require_room_for_table" AS
SELECT require_room_for_table($1, $2);

PREPARE "hold_seat" AS
WITH lapsed AS (
    DELETE FROM seat_holds WHERE ctid IN (
        SELECT ctid FROM seat_holds
        WHERE ends_at NOT BETWEEN now() AND now() + interval '1 minute' AND person <> $1
        FOR UPDATE SKIP LOCKED)
)
INSERT INTO seat_holds VALUES ($1, $2, now() + interval '15 seconds')
ON CONFLICT (person, table_id) DO UPDATE SET ends_at = excluded.ends_at
RETURNING set_config('synchronous_commit', 'off', true);

PREPARE "release_seat" AS
DELETE FROM seat_holds WHERE person = $1 AND table_id = $2;

PREPARE "find_table_by_code" AS
SELECT id, code, seat_of(previous_id, $2) AS old_seat
FROM tables WHERE code = $1 AND ended_at IS NULL AND NOT is_shunned_at(id, $2);

PREPARE "summarise_table_by_code" AS
SELECT table_summary_json(t, $2) AS json FROM tables t
WHERE code = $1 AND ended_at IS NULL AND NOT is_shunned_at(id, $2);

PREPARE "summarise_finished_by_code" AS
SELECT table_summary_json(t, $2) AS json FROM tables t
WHERE code = $1 AND phase = 'finished' AND id = ANY (ARRAY(
    (SELECT table_id FROM table_seats WHERE user_id = $2 AND finished_at IS NOT NULL
     ORDER BY finished_at DESC LIMIT 1000)
    UNION ALL
    SELECT id FROM (SELECT id, code, visibility, embargo_id, club_id FROM tables WHERE ended_at IS NOT NULL
                    ORDER BY ended_at DESC LIMIT 2000) AS latest
    WHERE code = $1 AND (visibility = 'public' OR is_club_member(club_id, $2))
      AND NOT is_embargoed(embargo_id)))
ORDER BY ended_at DESC
LIMIT 1;

PREPARE "find_table_by_id" AS
SELECT id, code, seat_of(previous_id, $2) AS old_seat
FROM tables
WHERE id = $1 AND NOT is_shunned_at(id, $2)
  AND (visibility = 'public' OR seat_of(id, $2) IS NOT NULL OR seat_of(previous_id, $2) IS NOT NULL
       OR is_club_member(club_id, $2)
       OR EXISTS (SELECT FROM invitations i
                  WHERE i.table_id = tables.id AND i.recipient_id = $2 AND invitation_stands(i)));

PREPARE "require_bot_invited" AS
SELECT require_bot_invited($1, $2);

PREPARE "invite_bots_to_kept_seats" AS
INSERT INTO invitations AS i (table_id, sender_id, recipient_id)
SELECT table_id, $2, user_id FROM table_seats
WHERE table_id = $1 AND invited AND is_bot(user_id) AND taken_seat_of($1, $2) IS NOT NULL
ON CONFLICT DO NOTHING
RETURNING json_build_object('type', 'invitation', 'invitation', invitation_json(i)) AS frame,
          packed_ids(ARRAY[recipient_id]) AS readers;

PREPARE "read_table_code" AS
SELECT code FROM tables WHERE id = $1;

PREPARE "check_shunned" AS
SELECT is_shunned_at($1, $2) AS shunned,
       (SELECT code FROM tables WHERE id = $1 AND is_club_member(club_id, $2)) AS code;

PREPARE "note_leaving" AS
INSERT INTO table_exits
SELECT t.id, s.user_id, NULL FROM tables t, seats_at(t.id) s
WHERE t.id = $1 AND t.quick AND s.user_id = $2 AND s.open
ON CONFLICT DO NOTHING;

PREPARE "note_removal" AS
WITH uninvited AS (DELETE FROM invitations WHERE table_id = $1 AND recipient_id = $2)
INSERT INTO table_exits SELECT $1, id, $3 FROM users WHERE id = $2
ON CONFLICT (user_id, table_id) DO UPDATE SET removed_by = $3;

PREPARE "list_rematch_players" AS
SELECT seat, user_id FROM table_seats s
WHERE table_id = $1 AND user_id <> $2 AND end_of_ban(user_id) IS NULL
  AND NOT (SELECT is_closed_to(t, user_id) FROM tables t WHERE id = $1)
  AND NOT EXISTS (SELECT FROM table_seats o
                  WHERE o.table_id = $1 AND (o.user_id = $2 OR o.seat < s.seat)
                    AND blocked_between(o.user_id, s.user_id));

PREPARE "describe_rematch" AS
SELECT json_build_object(
    'status', CASE WHEN t.id IS NULL THEN 'none' WHEN t.phase IN ('waiting', 'finished') THEN t.phase
                   ELSE 'started' END,
    'table', t.id, 'seated', taken_seat_of(t.id, $2) IS NOT NULL,
    'has_room', seat_of(t.id, $2) IS NOT NULL OR people_at(t.id) < 4) AS json
FROM seats_at($1) s
LEFT JOIN tables t ON t.previous_id = s.table_id AND NOT t.abandoned AND NOT is_shunned_at(t.id, $2)
WHERE s.user_id = $2;

PREPARE "lock_quick_play" AS
SELECT pg_advisory_xact_lock(hashtext('botifarra quick play'), hashtext($1));

PREPARE "find_quick_table" AS
WITH tried AS (SELECT json_array_elements_text($3)::uuid AS id)
(SELECT t.id FROM held_seats s JOIN tables t ON t.id = s.table_id
 WHERE s.person = $2 AND t.quick AND t.rules = $1 AND t.ended_at IS NULL AND t.id NOT IN (TABLE tried))
UNION ALL
(SELECT id FROM tables t
 WHERE ended_at IS NULL AND visibility = 'public' AND quick AND rules = $1 AND attended
   AND created_at > now() - interval '1 hour' AND id NOT IN (TABLE tried)
   AND NOT EXISTS (SELECT FROM table_exits WHERE table_id = t.id AND user_id = $2)
   AND (SELECT count(DISTINCT person) < 4 AND NOT bool_or(blocked_between(person, $2))
        FROM held_seats WHERE table_id = t.id)
 ORDER BY phase = 'waiting' DESC, created_at DESC)
LIMIT 1;
PREPARE "load_tournament" AS
SELECT settings, seed, version, revision, paired_version, status, club_id,
       EXISTS (SELECT FROM maintenance) AS in_maintenance, next_round_at <= now() AS round_is_due,
       (1000 * extract(epoch FROM now()))::bigint AS now_ms
FROM tournaments WHERE id = $1;

PREPARE "load_pairs" AS
SELECT string_agg(CASE WHEN name IS NULL THEN packed ELSE packed || convert_to(name, 'UTF8') END, '\x00')
FROM tournament_pairs WHERE tournament_id = $1;

PREPARE "load_matches" AS
SELECT string_agg(CASE WHEN starts_at IS NULL AND reported IS NULL AND NOT $2 THEN packed ELSE packed || convert_to(concat(
           (1000 * extract(epoch FROM starts_at))::bigint, ' ',
           CASE WHEN $2 THEN (SELECT table_id FROM tournament_games WHERE match_id = m.id AND state <> 'void'
                              ORDER BY number DESC LIMIT 1) END, ' ',
           CASE WHEN $2 AND outcome = 'pending'
                THEN (SELECT (SELECT code FROM tables WHERE id = table_id) FROM tournament_games
                      WHERE match_id = m.id AND state = 'open' LIMIT 1) END, ' ',
           reported), 'UTF8') END, '\x00')
FROM tournament_matches m WHERE tournament_id = $1;

PREPARE "load_duplicate_rounds" AS
SELECT embargo_id, seed, rules, forfeited_top, NOT is_embargoed(embargo_id) AS is_open
FROM duplicate_rounds WHERE tournament_id = $1 ORDER BY round;

PREPARE "load_penalties" AS
SELECT pair, points, half_wins, match_points FROM tournament_penalties WHERE tournament_id = $1;
PREPARE "lock_tournament" AS
SELECT set_config('enable_seqscan', 'off', true) FROM tournaments WHERE id = $1 FOR NO KEY UPDATE;

PREPARE "is_organiser" AS
SELECT organises_tournament(t, $2) AS organises FROM tournaments t WHERE id = $1;

PREPARE "store_tournament_change" AS
WITH entries AS (
    SELECT t.version + n AS version, actor, subject, action, details
    FROM tournaments t,
         ROWS FROM (json_to_recordset($2) AS (actor uuid, subject uuid, action text, details jsonb))
         WITH ORDINALITY AS e(actor, subject, action, details, n)
    WHERE id = $1
), logged AS (
    INSERT INTO tournament_log (tournament_id, version, actor_id, subject_id, action, details)
    SELECT $1, * FROM entries
), trimmed AS (
    DELETE FROM tournament_log
    WHERE tournament_id = $1 AND version <= (SELECT max(version) - 100000 FROM entries)
)
UPDATE tournaments
SET version = version + json_array_length($2), changed_at = dating_now(), status = $3, progress = $4,
    rounds_paired = $5, next_table_at = $8,
    paired_version = CASE WHEN $7 THEN version + json_array_length($2) ELSE paired_version END,
    clock_ends_at = CASE WHEN rounds_paired = $5 THEN clock_ends_at END,
    clock_seconds = CASE WHEN rounds_paired = $5 THEN clock_seconds END,
    next_round_at = CASE
        WHEN NOT ($6 AND (settings->'automatic')::boolean) OR ($5 = 0 AND NOT settings ? 'starts_at') THEN NULL
        WHEN $5 = 0 AND (settings->>'starts_at')::timestamptz > now() THEN (settings->>'starts_at')::timestamptz
        ELSE least(CASE WHEN rounds_paired = $5 THEN next_round_at END,
                   now() + (settings->'break_seconds')::integer * interval '1 second') END
WHERE id = $1;
PREPARE "list_due_tournaments" AS
(SELECT id FROM tournaments
 WHERE least(next_round_at, next_table_at) <= now()
   AND NOT (settings->>'venue' = 'online' AND EXISTS (SELECT FROM maintenance))
 ORDER BY least(next_round_at, next_table_at) LIMIT 200)
UNION
(SELECT DISTINCT tournament_id FROM tournament_games WHERE is_news LIMIT 200);

PREPARE "purge_tournaments" AS
DELETE FROM tournaments WHERE id IN (
    SELECT id FROM tournaments t
    WHERE club_id IS NULL AND changed_at < (SELECT trusted_now()) - interval '1 year'
      AND NOT EXISTS (SELECT FROM tournament_organisers WHERE tournament_id = t.id)
      AND NOT EXISTS (SELECT FROM tournament_pairs p JOIN tournament_players ON pair_id = p.id
                      WHERE p.tournament_id = t.id AND user_id IS NOT NULL)
    LIMIT 20 FOR UPDATE SKIP LOCKED);
PREPARE "draw_duplicate_round" AS
WITH embargo AS (INSERT INTO embargoes (binds_players) VALUES (true) RETURNING id)
INSERT INTO duplicate_rounds (tournament_id, round, embargo_id, seed, rules)
SELECT t.id, $2, embargo.id, decode($3, 'hex'), settings->'rules' FROM tournaments t, embargo WHERE t.id = $1;

PREPARE "discard_duplicate_rounds" AS
DELETE FROM duplicate_rounds WHERE tournament_id = $1 AND round > $2;

PREPARE "load_duplicate_tables" AS
SELECT (SELECT deals FROM tournament_games WHERE match_id = m.id AND deals IS NOT NULL LIMIT 1) AS deals,
       EXISTS (SELECT FROM tournament_games JOIN tables t ON t.id = table_id
               WHERE match_id = m.id AND state = 'open' AND t.phase <> 'waiting') AS is_being_played
FROM tournament_matches m WHERE tournament_id = $1 AND round = $2 ORDER BY table_number, first_pair;

PREPARE "score_duplicate_round" AS
WITH scored AS (
    UPDATE duplicate_rounds SET forfeited_top = $3 WHERE tournament_id = $1 AND round = $2 RETURNING embargo_id
), lifted AS (
    UPDATE embargoes SET ends_at = '-infinity' WHERE $4 AND id = (TABLE scored)
)
UPDATE tournament_matches m SET matchpoints = earned.matchpoints
FROM json_to_recordset($5) AS earned(id uuid, matchpoints integer[]) WHERE m.id = earned.id;

PREPARE "resume_duplicate_round" AS
WITH resumed AS (UPDATE duplicate_rounds SET forfeited_top = 0 WHERE tournament_id = $1 AND round = $2)
UPDATE tournament_matches SET matchpoints = DEFAULT WHERE tournament_id = $1 AND round = $2;
PREPARE "store_result" AS
UPDATE tournament_matches SET outcome = $2, score = $3, games = $4, reported = NULL, revision = revision + 1
WHERE id = $1;

PREPARE "void_ended_games" AS
UPDATE tournament_games SET state = 'void' WHERE match_id = $1 AND state = 'ended' AND deals IS NULL;

PREPARE "check_slip" AS
SELECT sha256(convert_to(replace(secret::text, '-', ''), 'UTF8')) = sha256(convert_to(lower($3), 'UTF8')) AS fits
FROM tournament_matches WHERE tournament_id = $1 AND id = $2;

PREPARE "note_reported_result" AS
UPDATE tournament_matches SET reported = $2 WHERE id = $1 AND reported IS DISTINCT FROM $2 RETURNING id;

PREPARE "move_match" AS
WITH old AS (
    SELECT * FROM tournament_matches
    WHERE id = $1 AND (starts_at, table_number) IS DISTINCT FROM (coalesce($2, starts_at), coalesce($3, table_number))
), swapped AS (
    UPDATE tournament_matches m SET table_number = old.table_number, revision = m.revision + 1 FROM old
    WHERE (m.tournament_id, m.round, m.table_number) = (old.tournament_id, old.round, $3) AND m.id <> old.id
), put_off AS (
    UPDATE tournament_games SET match_id = NULL FROM old WHERE match_id = old.id AND state = 'open' AND $2 > now()
)
UPDATE tournament_matches m
SET starts_at = coalesce($2, m.starts_at), table_number = coalesce($3, m.table_number), revision = m.revision + 1
FROM old WHERE m.id = old.id
RETURNING EXISTS (SELECT FROM tournament_games JOIN tables ON tables.id = table_id
                  WHERE match_id = $1 AND state = 'open' AND phase <> 'waiting') AS has_begun;
PREPARE "record_tournament_game" AS
UPDATE tournament_games
SET state = CASE WHEN $4 THEN 'ended' ELSE 'void' END, score = $2, defaulters = $3, deals = $5,
    is_news = true
WHERE table_id = $1 AND state = 'open';

PREPARE "clear_game_news" AS
UPDATE tournament_games SET is_news = false WHERE tournament_id = $1 AND is_news;

PREPARE "load_games_of_open_matches" AS
SELECT match_id, number, state, g.score[1] AS first_score, g.score[2] AS second_score, defaulters
FROM tournament_matches m JOIN tournament_games g ON match_id = m.id
WHERE m.tournament_id = $1 AND outcome = 'pending'
ORDER BY round, table_number, first_pair, number;

PREPARE "hold_tournament_players" AS
WITH held AS MATERIALIZED (
    SELECT pair_id, place, u.id
    FROM tournament_pairs p JOIN tournament_players ON pair_id = p.id JOIN users u ON u.id = user_id
    WHERE p.tournament_id = $1 AND leaves_at = 0 AND accepted AND NOT is_banned(u.id)
    ORDER BY u.id FOR KEY SHARE OF u
)
SELECT coalesce(string_agg(uuid_send(held.id), '' ORDER BY place), '') AS ids
FROM tournament_pairs p LEFT JOIN held ON pair_id = p.id
WHERE tournament_id = $1
GROUP BY p.id ORDER BY entered_version, number;

PREPARE "note_tournament_games" AS
WITH made AS (
    SELECT * FROM json_to_recordset($2) AS g(id uuid, match uuid, number integer, people uuid[])
), noted AS (
    INSERT INTO tournament_games (table_id, tournament_id, match_id, number) SELECT id, $1, match, number FROM made
)
SELECT json_build_object('type', 'tournament_game', 'tournament', $1::uuid, 'game', id, 'until', $3::text) AS frame,
       packed_ids(people) AS readers, id AS about
FROM made;

PREPARE "void_unwanted_games" AS
WITH unwanted AS (
    UPDATE tournament_games g SET state = 'void'
    WHERE tournament_id = $1 AND state = 'open'
      AND (SELECT outcome FROM tournament_matches WHERE id = match_id) IS DISTINCT FROM 'pending'
      AND NOT EXISTS (SELECT FROM tables WHERE id = table_id AND embargo_id IS NOT NULL AND phase <> 'waiting')
    RETURNING table_id
)
SELECT array_agg(table_id) AS tables FROM unwanted;

PREPARE "call_off_tables" AS
WITH waiting AS (
    UPDATE tables SET epoch = epoch + 1, wake_at = 'epoch'
    WHERE id IN (SELECT id FROM tables WHERE id = ANY ($1::uuid[]) AND phase = 'waiting'
                 ORDER BY id FOR NO KEY UPDATE)
    RETURNING id
)
UPDATE table_seats SET user_id = NULL WHERE table_id IN (TABLE waiting);
PREPARE "get_tournament" AS
SELECT (SELECT * FROM tournament_shown(t, $2)) AS json, version FROM tournaments t WHERE id = $1;

PREPARE "require_organiser" AS
SELECT require_tournament_organiser($1, $2);

PREPARE "require_club_for_tournament" AS
SELECT hold_club($1), require_club_organiser($1, $2), (SELECT rules FROM clubs WHERE id = $1);

PREPARE "require_room_for_tournament" AS
SELECT require_room(count(*), 200, 'too_many_tournaments',
                    'you have created %s championships that have not finished: delete some')
FROM tournament_organisers JOIN tournaments ON id = tournament_id
WHERE user_id = $1 AND since_version = 0 AND status <> 'finished';

PREPARE "create_tournament" AS
WITH made AS (
    INSERT INTO tournaments (id, club_id, settings, seed) VALUES ($1, $3, $4, $5) RETURNING id
)
INSERT INTO tournament_organisers SELECT id, $2, 0 FROM made;

PREPARE "list_tournaments" AS
SELECT (SELECT * FROM tournament_shown(t, $1)) AS json, page_cursor(created_at, id) AS cursor FROM tournaments t
WHERE (settings->'listed')::boolean AND ($2::text IS NULL OR status = $2)
  AND ($3::text IS NULL OR settings->>'venue' = $3)
  AND (created_at, id) < (cursor_time($4), cursor_id($4))
  AND NOT EXISTS (SELECT FROM tournament_organisers o, blocks_between(o.user_id, $1)
                  WHERE tournament_id = t.id AND since_version = 0 OFFSET 0)
ORDER BY created_at DESC, id DESC LIMIT $5;

PREPARE "list_tournament_of_table" AS
SELECT (SELECT * FROM tournament_shown(t, $1)) AS json, page_cursor(created_at, id) AS cursor FROM tournaments t
WHERE id = (SELECT tournament_id FROM tournament_games WHERE table_id = $2);

PREPARE "list_club_tournaments" AS
SELECT (SELECT * FROM tournament_shown(t, $1)) AS json, page_cursor(created_at, id) AS cursor FROM tournaments t
WHERE club_id = $6 AND ((settings->'listed')::boolean OR (SELECT is_club_member($6, $1)))
  AND (status = $2) IS NOT FALSE AND (settings->>'venue' = $3) IS NOT FALSE
  AND (created_at, id) < (cursor_time($4), cursor_id($4))
ORDER BY created_at DESC, id DESC LIMIT $5;

PREPARE "list_my_tournaments" AS
SELECT (SELECT * FROM tournament_shown(t, $1)) AS json, page_cursor(created_at, id) AS cursor FROM tournaments t
WHERE id = ANY (ARRAY(SELECT * FROM tournaments_of($1))) AND (status = $2) IS NOT FALSE
  AND (created_at, id) < (cursor_time($3), cursor_id($3))
ORDER BY created_at DESC, id DESC LIMIT $4;

PREPARE "store_tournament_settings" AS
WITH ungrouped AS (
    UPDATE tournament_pairs SET group_number = 0, revision = revision + 1
    WHERE $4 AND tournament_id = $1 AND group_number > 0
)
UPDATE tournaments SET settings = $2, revision = revision + 1,
                       next_round_at = coalesce(CASE WHEN rounds_paired = 0 THEN $3::timestamptz END, next_round_at)
WHERE id = $1;

PREPARE "delete_tournament" AS
WITH deleted AS (DELETE FROM tournaments WHERE id = $1)
SELECT array_agg(table_id) AS tables FROM tournament_games WHERE tournament_id = $1 AND state = 'open';

PREPARE "add_tournament_organiser" AS
SELECT add_tournament_organiser($1, $2, $3) AS changed;

PREPARE "remove_tournament_organiser" AS
SELECT remove_tournament_organiser($1, $2, $3) AS changed;

PREPARE "set_round_clock" AS
WITH wanted AS (
    SELECT coalesce($3, round_seconds_left(t), 60 * coalesce((settings#>>'{rules,max_minutes}')::integer, 60)) AS seconds
    FROM tournaments t
    WHERE id = $1 AND ($3::integer IS NOT NULL OR CASE WHEN $2 THEN clock_ends_at IS NULL ELSE clock_seconds IS NULL END)
)
UPDATE tournaments SET clock_ends_at = CASE WHEN $2 THEN now() + seconds * interval '1 second' END,
                       clock_seconds = CASE WHEN NOT $2 THEN seconds END
FROM wanted WHERE id = $1
RETURNING id;

PREPARE "list_tournament_log" AS
SELECT json_build_object(
           'version', version, 'at', rfc3339(created_at), 'by', user_json_of(actor_id), 'action', action,
           'details', details || jsonb_strip_nulls(jsonb_build_object('user', user_json_of(subject_id)))) AS json,
       version || '_' || repeat('0', 32) AS cursor
FROM tournament_log
WHERE tournament_id = $1 AND version < coalesce(split_part($2, '_', 1)::bigint, 2147483647)
ORDER BY version DESC LIMIT $3;
PREPARE "load_players" AS
SELECT string_agg(packed || convert_to(coalesce(
           CASE WHEN user_id IS NULL THEN name ELSE (SELECT username FROM users WHERE id = user_id) END, ''), 'UTF8'), '\x00')
FROM (SELECT * FROM tournament_players WHERE tournament_id = $1 AND $2::uuid IS NULL
      UNION ALL SELECT * FROM tournament_players WHERE pair_id = $2) AS players;

PREPARE "require_welcome_in_tournament" AS
SELECT refuse('entries_closed', 'you cannot enter this championship') FROM tournaments t
WHERE id = $1 AND (club_status_of(club_id, $2) = 'barred'
                   OR EXISTS (SELECT FROM tournament_organisers
                              WHERE tournament_id = t.id AND since_version = 0 AND blocked_between(user_id, $2)));

PREPARE "require_players_in_club" AS
SELECT refuse('not_club_member', 'players: each must be a member of the club, unless an organiser enters them')
FROM json_to_recordset($2) AS p("user" uuid) WHERE "user" IS NOT NULL AND NOT is_club_member($1, "user");

PREPARE "add_pair" AS
INSERT INTO tournament_pairs (id, tournament_id, number, name, seed, group_number)
SELECT $2, $1, (SELECT coalesce(max(number), 0) + 1 FROM tournament_pairs WHERE tournament_id = $1),
       nullif(name, ''), coalesce(seed, 0), coalesce("group", 0)
FROM json_to_record($3) AS p(name text, seed integer, "group" integer)
RETURNING number;

PREPARE "set_pair_players" AS
SELECT set_pair_players($1, $2, $3, $4);

PREPARE "admit_pair" AS
UPDATE tournament_pairs p SET entered_version = t.version, joins_at = round_of_late_entry(t)
FROM tournaments t
WHERE t.id = $1 AND p.id = $2 AND entered_version IS NULL
  AND ($3 OR NOT EXISTS (SELECT FROM tournament_players WHERE pair_id = $2 AND NOT accepted));

PREPARE "import_pairs" AS
WITH new AS MATERIALIZED (
    SELECT gen_random_uuid() AS id, name, players,
           n + (SELECT coalesce(max(number), 0) FROM tournament_pairs WHERE tournament_id = $1) AS number
    FROM ROWS FROM (json_to_recordset($2) AS (name text, players json)) WITH ORDINALITY AS p(name, players, n)
), pairs AS (
    INSERT INTO tournament_pairs (id, tournament_id, number, name, entered_version, seed, group_number, joins_at)
    SELECT new.id, t.id, number, name, version, 0, 0, round_of_late_entry(t) FROM new, tournaments t WHERE t.id = $1
)
INSERT INTO tournament_players (pair_id, place, tournament_id, name, accepted)
SELECT id, place, $1, player->>'name', true
FROM new, json_array_elements(players) WITH ORDINALITY AS p(player, place);

PREPARE "describe_invitation_to_pair" AS
SELECT json_build_object('type', 'tournament_invitation', 'tournament', tournament_id, 'pair', pair_id) AS frame,
       packed_ids(array_agg(user_id)) AS readers, tournament_id AS about
FROM tournament_players WHERE pair_id = $1 AND NOT accepted AND user_id IS NOT NULL
GROUP BY tournament_id, pair_id;

PREPARE "find_player_in_pair" AS
SELECT accepted FROM tournament_players WHERE pair_id = $1 AND user_id = $2;

PREPARE "accept_entry" AS
WITH revised AS (UPDATE tournament_pairs SET revision = revision + 1 WHERE id = $1)
UPDATE tournament_players SET accepted = true WHERE pair_id = $1 AND user_id = $2;

PREPARE "delete_pair" AS
DELETE FROM tournament_pairs WHERE id = $1;

PREPARE "update_pair" AS
UPDATE tournament_pairs
SET name = nullif(coalesce($2, name), ''), seed = coalesce($3, seed), group_number = coalesce($4, group_number),
    leaves_at = $5, sits_out = coalesce($6, sits_out)
WHERE id = $1;

PREPARE "revise_pair" AS
UPDATE tournament_pairs SET revision = revision + 1 WHERE id = $1;

PREPARE "describe_pair" AS
SELECT json, json::text || users AS state
FROM tournament_pairs p,
     LATERAL (SELECT json_agg(name ORDER BY place) AS players, json_agg(user_id ORDER BY place)::text AS users
              FROM tournament_players WHERE pair_id = p.id) AS people,
     json_build_object('name', p.name, 'players', players, 'seed', seed, 'group', group_number,
                       'withdrawn', leaves_at > 0, 'sits_out_round', nullif(sits_out, 0)) AS json
WHERE id = $1;
PREPARE "add_penalty" AS
INSERT INTO tournament_penalties (id, tournament_id, pair, points, half_wins, match_points, reason)
SELECT $1, $2, $3, * FROM json_to_record($4) AS p(points integer, half_wins integer, match_points integer, reason text);

PREPARE "list_penalties" AS
SELECT json_build_object('id', n.id, 'pair', p.id, 'points', points, 'half_wins', half_wins,
                         'match_points', match_points, 'reason', reason, 'created_at', rfc3339(created_at)) AS json,
       page_cursor(created_at, n.id) AS cursor
FROM tournament_penalties n JOIN tournament_pairs p ON (p.tournament_id, p.number) = (n.tournament_id, n.pair)
WHERE n.tournament_id = $1 AND (created_at, n.id) < (cursor_time($2), cursor_id($2)) AND (n.id = $4) IS NOT FALSE
ORDER BY created_at DESC, n.id DESC LIMIT $3;

PREPARE "delete_penalty" AS
DELETE FROM tournament_penalties WHERE tournament_id = $1 AND id = $2
RETURNING json_build_object('pairs', ARRAY[pair], 'before', json_build_object(
    'points', points, 'half_wins', half_wins, 'match_points', match_points, 'reason', reason)) AS details;
PREPARE "get_tournament_version" AS
SELECT version FROM tournaments WHERE id = $1;

PREPARE "require_games_for_round" AS
SELECT require_new_games_allowed(NULL);

PREPARE "store_matches" AS
WITH new AS (
    SELECT (m->>0)::integer AS first_pair, nullif((m->>1)::integer, 0) AS second_pair, (m->>2)::integer AS slot, n
    FROM json_array_elements($3) WITH ORDINALITY AS e(m, n)
), taken AS (
    SELECT table_number FROM tournament_matches WHERE tournament_id = $1 AND round = $2 AND table_number IS NOT NULL
), free AS (
    SELECT ARRAY(SELECT generate_series(1, (SELECT count(*) FROM taken) + json_array_length($3))
                 EXCEPT TABLE taken ORDER BY 1) AS numbers
)
INSERT INTO tournament_matches (tournament_id, round, table_number, first_pair, second_pair, slot, outcome)
SELECT $1, $2, CASE WHEN second_pair IS NOT NULL THEN numbers[n] END, first_pair, second_pair, slot,
       CASE WHEN second_pair IS NULL THEN 'bye' ELSE 'pending' END
FROM new, free
RETURNING id AS about,
          packed_ids(ARRAY(SELECT user_id FROM tournament_pairs p JOIN tournament_players ON pair_id = p.id
                           WHERE p.tournament_id = $1 AND number IN (first_pair, second_pair)
                             AND second_pair IS NOT NULL AND accepted)) AS readers;

PREPARE "store_groups" AS
UPDATE tournament_pairs SET group_number = (drawn->>1)::integer, revision = revision + 1
FROM json_array_elements($2) AS drawn WHERE tournament_id = $1 AND number = (drawn->>0)::integer;

PREPARE "shorten_tournament" AS
UPDATE tournaments SET settings = settings || jsonb_build_object('rounds', $2::integer), revision = revision + 1
WHERE id = $1;

PREPARE "remove_matches" AS
DELETE FROM tournament_matches m
WHERE tournament_id = $1 AND round = $2
  AND ($3::integer[] IS NULL OR ARRAY[first_pair, second_pair] && $3
       OR (outcome = 'bye' AND (SELECT settings->>'format' IN ('swiss', 'duplicate') FROM tournaments WHERE id = $1)))
RETURNING id, table_number, outcome NOT IN ('pending', 'bye') AS has_result,
          outcome NOT IN ('pending', 'bye')
          OR EXISTS (SELECT FROM tournament_games JOIN tables t ON t.id = table_id
                     WHERE match_id = m.id AND state <> 'void' AND t.phase <> 'waiting') AS has_begun;

PREPARE "rewind_pairs" AS
UPDATE tournament_pairs
SET joins_at = CASE WHEN $2 = 1 THEN 0 ELSE least(joins_at, $2) END, leaves_at = least(leaves_at, $2),
    sits_out = least(sits_out, $2), revision = revision + 1
WHERE tournament_id = $1 AND greatest(joins_at, leaves_at, sits_out) > $2;

PREPARE "bring_into_round" AS
UPDATE tournament_pairs SET joins_at = least(joins_at, $2), sits_out = CASE WHEN sits_out = $2 THEN 0 ELSE sits_out END,
                            revision = revision + 1
WHERE tournament_id = $1 AND number = ANY ($3::integer[]) AND (joins_at > $2 OR sits_out = $2)
RETURNING id;

PREPARE "list_slips" AS
SELECT json_build_object('items', coalesce(
           json_agg(json_build_object('match', id, 'table_number', table_number, 'secret', replace(secret::text, '-', ''))
                    ORDER BY table_number) FILTER (WHERE table_number IS NOT NULL), '[]')) AS json
FROM tournament_matches WHERE tournament_id = $1 AND round = $2 HAVING count(*) > 0;
PREPARE "claim_idempotency_key" AS
INSERT INTO idempotency_keys AS k (user_id, key, fingerprint, created_id)
VALUES ($1, $2, sha256(convert_to($3, 'UTF8')), $4)
ON CONFLICT (user_id, key) DO UPDATE SET key = k.key
RETURNING created_id, fingerprint = sha256(convert_to($3, 'UTF8')) AS same_request;

PREPARE "purge_idempotency_keys" AS
DELETE FROM idempotency_keys WHERE (user_id, key) IN (
    SELECT user_id, key FROM idempotency_keys
    WHERE created_at < trusted_now() - interval '24 hours' LIMIT 50000);
PREPARE "add_outbox_item" AS
INSERT INTO outbox (kind, topic, user_id, recipient, subject, body, expires_at)
VALUES ($1, $2, $3, $4, $5, $6, dating_now() + $7::interval);

PREPARE "claim_outbox_item" AS
UPDATE outbox SET attempts = attempts + 1, next_attempt_at = now() + interval '1 minute'
WHERE id = (SELECT id FROM outbox
            WHERE kind = $1 AND body IS NOT NULL AND expires_at > now() AND next_attempt_at >= $3
              AND (next_attempt_at <= now() OR next_attempt_at > now() + interval '1 hour')
              AND NOT $2::jsonb ?| ARRAY[destination, recipient, user_id::text]
            ORDER BY next_attempt_at LIMIT 1 FOR UPDATE SKIP LOCKED)
RETURNING id, topic, user_id, recipient, subject, body, attempts, coalesce(destination, '') AS destination,
          floor(least(extract(epoch FROM expires_at - now()), 2e9))::integer AS seconds_left,
          extract(epoch FROM created_at)::bigint AS written_at;

PREPARE "find_outbox_front" AS
SELECT rfc3339(least(now(), (SELECT next_attempt_at FROM outbox
                             WHERE kind = $1 AND body IS NOT NULL
                               AND NOT $2::jsonb ?| ARRAY[destination, recipient, user_id::text]
                             ORDER BY next_attempt_at LIMIT 1))) AS front;

PREPARE "renew_outbox_claim" AS
UPDATE outbox SET next_attempt_at = now() + interval '1 minute' WHERE id = $1;

PREPARE "settle_outbox_item" AS
UPDATE outbox SET body = NULL, sent_at = CASE WHEN $2 THEN now() END WHERE id = $1;

PREPARE "delete_outbox_item" AS
DELETE FROM outbox WHERE id = $1;

PREPARE "defer_outbox_item" AS
UPDATE outbox
SET next_attempt_at = now() + greatest(least(5 * 2 ^ least(attempts - 1, 10), 600),
                                       least($2::integer, 2400) * (1 + random() / 4)) * interval '1 second'
WHERE id = $1;

PREPARE "purge_outbox" AS
DELETE FROM outbox WHERE id IN (
    SELECT id FROM outbox WHERE expires_at < (SELECT trusted_now()) LIMIT 50000);
PREPARE "count_recent_mail" AS
SELECT count(*) AS for_account,
       ceil(extract(epoch FROM min(created_at) + interval '1 hour' - now()))::integer AS wait_seconds
FROM outbox
WHERE user_id = $1 AND kind = 'mail' AND topic = $2
  AND created_at BETWEEN now() - interval '1 hour' AND now() + interval '1 hour';

PREPARE "count_mail_to_address" AS
INSERT INTO mail_recipients AS r (hash, sent_at)
VALUES (sha256(convert_to($2 || ' ' || $1, 'UTF8')), ARRAY[now()])
ON CONFLICT (hash) DO UPDATE SET sent_at = now() || r.sent_at[1:$3::integer - 1]
WHERE coalesce(r.sent_at[$3::integer] NOT BETWEEN now() - interval '1 hour' AND now() + interval '1 hour',
               true)
RETURNING hash;

PREPARE "purge_mail_recipients" AS
DELETE FROM mail_recipients WHERE hash IN (
    SELECT hash FROM mail_recipients
    WHERE sent_at[1] < (SELECT trusted_now()) - interval '1 hour' LIMIT 50000);
PREPARE "list_shunned" AS
WITH given AS MATERIALIZED (SELECT decode($1, 'hex') AS people)
SELECT place, NULL AS frame, (
    SELECT packed_ids(array_agg(id)) FROM (
        SELECT club_id FROM club_members WHERE user_id = person
        UNION ALL SELECT table_id FROM table_exits WHERE user_id = person AND removed_by IS NOT NULL
          AND taken_seat_of(table_id, person) IS NULL
        UNION ALL SELECT * FROM blocked_with(person) LIMIT 4096) AS listed (id)
    HAVING count(*) > 0) AS ids
FROM given, generate_series(0, length(people) / 16 - 1) AS place,
     CAST(encode(substr(people, 16 * place + 1, 16), 'hex') AS uuid) AS person;
PREPARE "read_push_secret" AS
SELECT secret FROM push_secret;

PREPARE "drop_push_subscription" AS
DELETE FROM push_subscriptions WHERE id = $1 AND (1000 * extract(epoch FROM registered_at))::bigint <= $2;

PREPARE "pause_push_subscription" AS
UPDATE push_subscriptions
SET failures = least(failures + 1, 1000),
    paused_until = now() + least(greatest($2::integer, least(4 * 2 ^ least(failures, 10), 600)), 86400)
                           * interval '1 second'
WHERE id = $1;

PREPARE "resume_push_subscription" AS
UPDATE push_subscriptions SET failures = 0, paused_until = NULL WHERE id = $1;
PREPARE "find_push_recipient" AS
SELECT address, origin, keys, site, failures, language,
       (1000 * extract(epoch FROM registered_at))::bigint AS registered_ms,
       CASE WHEN paused_until BETWEEN now() AND now() + interval '1 day'
            THEN ceil(extract(epoch FROM paused_until - now()))::integer ELSE 0 END AS paused_seconds,
       coalesce((SELECT username FROM users WHERE id = $3), '') AS sender
FROM push_subscriptions p JOIN sessions s ON s.id = session_id JOIN users u ON u.id = p.user_id
WHERE p.id = $1 AND NOT ended_by_ban AND NOT is_banned(u.id) AND wants_push(u.id, $2)
  AND NOT blocked_between(u.id, $3) AND NOT is_banned($3)
  AND (EXISTS (SELECT FROM users WHERE id = $3) OR $3 = '00000000-0000-0000-0000-000000000000');

PREPARE "push_table_invitation" AS
SELECT sender_id AS thread, '{}'::json AS words,
       json_build_object('path', '/t/' || code, 'table', t.id, 'code', code, 'user', sender_id) AS data
FROM invitations i JOIN tables t ON t.id = table_id
WHERE (recipient_id, table_id, sender_id) = ($1, ($2::json->>'about')::uuid, ($2->>'from')::uuid)
  AND invitation_stands(i) AND NOT is_shunned_at(table_id, $1);

PREPARE "push_club_invitation" AS
SELECT c.id AS thread, json_build_object('place', name) AS words,
       json_build_object('path', '/clubs/' || c.id, 'club', c.id) AS data
FROM club_people JOIN clubs c ON c.id = club_id
WHERE user_id = $1 AND club_id = ($2::json->>'about')::uuid AND status = 'invited';

PREPARE "push_pair_invitation" AS
SELECT id AS thread, json_build_object('place', settings->>'name') AS words,
       json_build_object('path', '/championships/' || id, 'tournament', id) AS data
FROM tournaments t
WHERE id = ($2::json->>'about')::uuid
  AND EXISTS (SELECT FROM tournament_players WHERE user_id = $1 AND tournament_id = t.id AND NOT accepted);

PREPARE "push_message" AS
SELECT sender_id AS thread, json_build_object('text', text) AS words,
       json_build_object('path', '/you/chat/' || sender_id, 'user', sender_id) AS data
FROM chat_id_of($1, NULL, ($2::json->>'about')::uuid) AS chat, messages
WHERE chat_id = chat AND sender_id <> $1 AND seq > (SELECT read_seq($1, chat))
ORDER BY seq DESC LIMIT 1;

PREPARE "push_friend_request" AS
SELECT asked_by AS thread, '{}'::json AS words,
       json_build_object('path', '/you/friends', 'user', asked_by) AS data
FROM friend_links
WHERE user_id = $1 AND other_id = ($2::json->>'about')::uuid AND asked_by = other_id AND accepted_at IS NULL;

PREPARE "push_seek" AS
SELECT user_id AS thread, '{}'::json AS words, json_build_object('path', '/t/' || id, 'table', id) AS data
FROM seeks JOIN tables t ON t.id = table_id
WHERE user_id = $1 AND id = ($2::json->>'about')::uuid AND phase = 'waiting';

PREPARE "push_online_round" AS
SELECT c.id AS thread, json_build_object('place', settings->>'name', 'round', round::text) AS words,
       json_build_object('path', '/t/' || t.id, 'table', t.id, 'tournament', c.id) AS data
FROM tournament_games g JOIN tables t ON t.id = table_id JOIN tournament_matches m ON m.id = match_id
     JOIN tournaments c ON c.id = g.tournament_id
WHERE t.id = ($2::json->>'about')::uuid AND phase = 'waiting' AND state = 'open'
  AND seat_of(t.id, $1) IS NOT NULL;

PREPARE "push_cafe_round" AS
SELECT c.id AS thread,
       json_build_object('place', settings->>'name', 'round', round::text, 'table', table_number::text) AS words,
       json_build_object('path', format('/championships/%s/rounds?round=%s', c.id, round), 'tournament', c.id) AS data
FROM tournament_matches m JOIN tournaments c ON c.id = m.tournament_id
WHERE m.id = ($2::json->>'about')::uuid AND outcome = 'pending'
  AND (coalesce(m.starts_at, (settings->>'starts_at')::timestamptz) > now() + interval '1 hour') IS NOT TRUE
  AND EXISTS (SELECT FROM tournament_players JOIN tournament_pairs p ON p.id = pair_id
              WHERE user_id = $1 AND accepted AND p.tournament_id = c.id
                AND number IN (first_pair, second_pair) AND leaves_at NOT BETWEEN 1 AND round
                AND NOT EXISTS (
                    SELECT FROM tournament_matches e
                    WHERE e.tournament_id = c.id AND number IN (e.first_pair, e.second_pair)
                      AND e.round < m.round AND e.outcome = 'pending'
                      AND NOT EXISTS (SELECT FROM tournament_pairs
                                      WHERE tournament_id = c.id AND number IN (e.first_pair, e.second_pair)
                                        AND leaves_at BETWEEN 1 AND e.round)));

PREPARE "push_turn" AS
SELECT table_id AS thread, '{}'::json AS words,
       json_build_object('path', '/t/' || table_id, 'table', table_id) AS data
FROM table_seats WHERE table_id = ($2::json->>'about')::uuid AND user_id = $1 AND open;

PREPARE "push_daily" AS
SELECT 'today' AS thread, '{}'::json AS words, json_build_object('path', '/daily') AS data
WHERE NOT EXISTS (SELECT FROM daily_results
                  WHERE user_id = $1 AND daily_number(day) = ($2::json->>'number')::integer);
PREPARE "queue_pushes" AS
WITH wanted AS MATERIALIZED (
    SELECT p.*, s.id::text COLLATE "C" AS recipient, service, origin,
           $1::text || ':' || (body->>'about') AS subject
    FROM json_to_recordset($3) AS p(user_id uuid, ms float8, body json),
         LATERAL (SELECT s.* FROM push_subscriptions s JOIN users u ON u.id = s.user_id
                  WHERE s.user_id = p.user_id FOR KEY SHARE OF u SKIP LOCKED) AS s
    WHERE wants_push(p.user_id, $2)
), superseded AS (
    DELETE FROM outbox WHERE id = ANY (ARRAY(
        SELECT o.id FROM wanted w,
             LATERAL (SELECT id FROM outbox WHERE recipient = w.recipient AND subject = w.subject
                      FOR UPDATE SKIP LOCKED) AS o))
)
INSERT INTO outbox (kind, topic, user_id, recipient, destination, subject, body, expires_at)
SELECT 'push_' || service, $1, user_id, recipient, origin, subject, body,
       now() + ms * interval '1 millisecond'
FROM wanted w
WHERE (SELECT count(*) FROM outbox WHERE recipient = w.recipient AND subject <> w.subject) < 100;

PREPARE "purge_pushes" AS
DELETE FROM outbox WHERE id IN (
    SELECT id FROM outbox
    WHERE kind IN ('push_web', 'push_apns', 'push_fcm') AND body IS NOT NULL
      AND expires_at < (SELECT trusted_now())
    LIMIT 50000 FOR UPDATE SKIP LOCKED);
PREPARE "list_pending_folds" AS
SELECT table_id
FROM (SELECT table_id, due_at FROM pending_folds WHERE due_at <= now() ORDER BY due_at LIMIT $1) AS due
GROUP BY table_id
ORDER BY min(due_at);

PREPARE "postpone_fold" AS
UPDATE pending_folds SET due_at = now() + interval '1 minute' WHERE table_id = $1;

PREPARE "lock_players" AS
SELECT FROM users
WHERE id = ANY (ARRAY(SELECT user_id FROM table_seats WHERE table_id = $1
                      UNION ALL SELECT json_array_elements_text($2)::uuid))
ORDER BY id
FOR NO KEY UPDATE;

PREPARE "fold_table" AS
WITH archived AS (
    INSERT INTO archives (table_id, seq, folded)
    SELECT id, $2, decode($3, 'hex') FROM tables WHERE id = $1
    ON CONFLICT (table_id) DO UPDATE SET seq = excluded.seq, folded = excluded.folded
    WHERE archives.seq < excluded.seq
), entries AS (
    DELETE FROM journal WHERE table_id = $1 AND seq <= $2
), exits AS (
    DELETE FROM table_exits WHERE table_id = $1
), restored AS (
    DELETE FROM restored_tables WHERE table_id = $1
), done AS (
    DELETE FROM pending_folds WHERE table_id = $1 AND seq <= $2 RETURNING to_count
)
SELECT bool_or(to_count) AS to_count FROM done;

PREPARE "archive_offline_game" AS
WITH game AS (
    SELECT *, to_timestamp(finished_ms / 1000.0) AS finished_at FROM json_to_record($1) AS g(
        id uuid, code text, rules jsonb, bot_level text, hints boolean, seq integer,
        score integer[], winner smallint, finished_ms bigint, person uuid, seat smallint,
        traits smallint, folded text)
), made AS (
    INSERT INTO tables (id, code, visibility, quick, rules, bot_level, hints, chat, offline,
                        awaited_seats, seq, phase, score, winner, ended_at)
    SELECT id, code, 'private', false, rules, bot_level, hints, 'always', true,
           0, seq, 'finished', score, winner, finished_at
    FROM game
    ON CONFLICT DO NOTHING
    RETURNING id
), seats AS (
    INSERT INTO table_seats (table_id, seat, user_id, open, traits, finished_at)
    SELECT id, n, CASE WHEN n = seat THEN person END, false,
           CASE WHEN n = seat THEN traits ELSE 0 END, finished_at
    FROM game JOIN made USING (id), generate_series(0, 3) AS n
), archived AS (
    INSERT INTO archives (table_id, seq, folded)
    SELECT id, seq, decode(folded, 'hex') FROM game JOIN made USING (id)
)
INSERT INTO pending_folds (table_id, seq, to_count)
SELECT id, seq, true FROM game JOIN made USING (id)
RETURNING table_id;
PREPARE "claim_table" AS
SELECT new_epoch, holder FROM claim_table($1, $2, entry_version => 2, archive_version => 2);

PREPARE "give_table" AS
SELECT give_table($1, $2, $3);

PREPARE "list_due_tables" AS
WITH share AS (SELECT count(*) FILTER (WHERE name < $1) AS place, count(*) AS places FROM nodes),
     renamed AS (SELECT table_id FROM users u JOIN table_seats s ON s.user_id = u.id AND s.open
                 WHERE u.renamed_at > now() - interval '10 minutes')
SELECT id, epoch, heir, CASE WHEN id IN (TABLE renamed) THEN players_json(id) END AS players
FROM tables LEFT JOIN tables_to_give($1, $3, $4) ON table_id = id, share
WHERE ended_at IS NULL
  AND (wake_at < (SELECT trusted_now()) + interval '1 minute' OR (phase = 'waiting' AND starts_at < now() + interval '1 minute'))
  AND (owner = $1 OR (get_byte(uuid_send(id), 15) % greatest(places, 1) = place
                      AND NOT EXISTS (SELECT FROM nodes WHERE name = owner)))
ORDER BY wake_at LIMIT $2;
PREPARE "create_tables" AS
WITH new AS (
    SELECT * FROM json_to_recordset($1) AS t(
        n integer, id uuid, code text, visibility text, quick boolean, rules jsonb, bot_level text,
        hints boolean, awaited_seats smallint, previous_id uuid, chat text, starts_at timestamptz,
        embargo_id uuid, bot_edition smallint, entries text[])
), made AS (
    INSERT INTO tables (id, code, visibility, quick, rules, bot_level, hints, awaited_seats, previous_id,
                        chat, starts_at, embargo_id, bot_edition, seq)
    SELECT id, code, visibility, quick, rules, bot_level, hints, awaited_seats, previous_id,
           chat, starts_at, embargo_id, bot_edition, cardinality(entries)
    FROM new, set_config('enable_seqscan', 'off', true)
    ON CONFLICT DO NOTHING
    RETURNING id
), passed_over AS (
    SELECT n FROM new WHERE id NOT IN (SELECT id FROM made)
), entries AS (
    INSERT INTO journal (table_id, seq, entry)
    SELECT id, seq, decode(entry, 'hex') FROM new, unnest(entries) WITH ORDINALITY AS e(entry, seq)
    WHERE n NOT IN (TABLE passed_over)
)
TABLE passed_over;

PREPARE "find_rematch" AS
SELECT id FROM tables WHERE previous_id = $1 AND NOT abandoned;

PREPARE "nodes_read_arranged" AS
SELECT every_node_reads(2) AS do_read;
PREPARE "write_journal" AS
WITH writes AS (
    SELECT w.*, CASE WHEN change IS NULL THEN NULL
                     WHEN get_byte(entry, 0) > 1 AND NOT every_node_reads(get_byte(entry, 0)) THEN 'too_new'
                     ELSE refusal_of_seat(id, ($12::json[])[change]) END AS refusal
    FROM (SELECT generate_subscripts($1::uuid[], 1) AS place, unnest($1) AS id, unnest($2::bigint[]) AS epoch,
                 unnest($3::integer[]) AS seq, unnest($4::bytea[]) AS entry, unnest($5::integer[]) AS change) w,
         LATERAL (SELECT seq FROM tables WHERE (id, epoch) = (w.id, w.epoch) FOR NO KEY UPDATE) t
    WHERE w.seq - 1 = greatest(t.seq, (SELECT seq FROM journal WHERE table_id = w.id AND seq >= w.seq - 1
                                       ORDER BY seq DESC LIMIT 1))
), entries AS (
    INSERT INTO journal (table_id, seq, entry) SELECT id, seq, entry FROM writes WHERE refusal IS NULL
), changed AS (
    UPDATE tables t
    SET seq = w.seq, phase = ($6::text[])[change],
        score = ARRAY[($7::integer[])[change], ($8::integer[])[change]],
        winner = ($12[change] ->> 'winner')::smallint,
        attended = ($9::boolean[])[change], rated = ($10::boolean[])[change],
        wake_at = CASE ($11::bigint[])[change] WHEN 0 THEN 'epoch'
                  ELSE end_of_wait($11[change] * interval '1 millisecond') END,
        ended_at = coalesce(t.ended_at, CASE WHEN $6[change] IN ('finished', 'abandoned') THEN now() END)
    FROM writes w
    WHERE t.id = w.id AND change IS NOT NULL AND refusal IS NULL
    RETURNING place, t.id, t.seq, t.phase, t.ended_at, $12[change] AS particulars
)
SELECT place, CASE WHEN change IS NULL AND NOT (SELECT every_node_reads(2)) THEN store_seq(id, seq)
                   ELSE refusal END AS refusal
FROM writes
UNION ALL SELECT place, store_particulars(id, seq, phase, ended_at, particulars)
FROM changed WHERE particulars IS NOT NULL OR ended_at IS NOT NULL;

PREPARE "beat" AS
INSERT INTO journal_beats (node, seen_at) SELECT name, now() FROM nodes WHERE name = $1
ON CONFLICT (node) DO UPDATE SET seen_at = now();
PREPARE "list_public_games" AS
WITH page AS (
    SELECT id, ended_at, seq, rules, bot_level,
           phase = 'finished' AND visibility = 'public' AND club_id IS NULL
               AND NOT is_embargoed(embargo_id) AS is_public
    FROM tables
    WHERE ended_at IS NOT NULL
      AND (ended_at, id) > (CASE $1 WHEN '' THEN coalesce($3::date::timestamp AT TIME ZONE $2, '-infinity')
                                    ELSE cursor_time($1) END, cursor_id(nullif($1, '')))
      AND ended_at < coalesce(($4::date + 1)::timestamp AT TIME ZONE $2, 'infinity')
    ORDER BY ended_at, id LIMIT 200
)
SELECT id, page_cursor(ended_at, id) AS cursor, CASE WHEN is_public THEN rules END AS rules, bot_level,
       to_char(ended_at AT TIME ZONE $2, 'YYYY-MM-DD') AS date,
       (SELECT folded FROM archives WHERE table_id = page.id AND is_public) AS archive,
       (SELECT json_agg(CASE WHEN departure IS NOT NULL THEN 'changed' WHEN user_id IS NULL THEN 'server'
                             WHEN (SELECT kind = 'bot' FROM users WHERE id = user_id) THEN 'bot_account'
                             ELSE 'person' END ORDER BY seat)
        FROM table_seats WHERE table_id = page.id AND is_public) AS seats
FROM page ORDER BY ended_at, id;
PREPARE "read_table" AS
SELECT code, visibility = 'private' AS private, quick, rules, bot_level, hints, awaited_seats,
       last_seq(id) AS seq, chat = 'between_hands' AS quiet_hands, offline,
       players_json(id) AS players, is_embargoed(embargo_id) AS embargoed, club_id, bot_edition,
       coalesce((SELECT seq FROM restored_tables WHERE table_id = t.id), 0) AS restored_seq,
       (1000 * extract(epoch FROM wake_at - trusted_now()))::bigint AS wake_in,
       (1000 * extract(epoch FROM starts_at - now()))::bigint AS starts_in,
       (SELECT folded FROM archives WHERE table_id = t.id) AS archive,
       (SELECT string_agg(entry, '' ORDER BY seq) FROM journal WHERE table_id = t.id) AS journal
FROM tables t WHERE id = $1;

PREPARE "find_game" AS
SELECT players_json(id) AS players, rfc3339(ended_at) AS ended_at, seat_of(id, $2) AS you,
       visibility = 'private' AS private, is_embargoed(embargo_id) AS embargoed,
       code = $3 OR is_club_member(club_id, $2) AS has_code, is_shunned_at(id, $2) AS shunned,
       (SELECT binds_players FROM embargoes WHERE id = embargo_id) AND is_embargoed(embargo_id) AS sealed
FROM tables WHERE id = $1;
