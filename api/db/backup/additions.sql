-- name: list_table_parts
-- With $1, our objects and the parts that migrations gave them; without, the other parts, each with
-- the script that makes it. A migration's part has the transaction id of a row of schema_migrations.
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

-- name: list_object_settings
-- As the above gives added parts. No migration makes a policy, a publication or a grant.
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
    -- By way of JSON, since only PostgreSQL 15 and later have these lists of columns and filters.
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
    -- Default privileges would give back to a new table what was revoked from the old one.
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

-- name: script_missing_columns
SELECT string_agg(format('ALTER TABLE %s ADD %I text', name, wanted), ';') AS script
FROM botifarra_objects, json_array_elements_text($1::json->'columns') AS wanted
WHERE kind = 'table' AND name = $1::json->>'table'
  AND NOT EXISTS (SELECT FROM pg_attribute
                  WHERE attrelid = to_regclass($1::json->>'table') AND attname = wanted);
