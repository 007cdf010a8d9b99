-- Names as people search for them and read them, ñ and ç in the word filter, and one outbox.
-- Older versions can still use this database.

-- ---- Search ----
-- No function here that an index calls may call another of ours: PostgreSQL 17 builds an index, and
-- pg_dump's scripts any, with a search_path that leaves them out.

-- A username_key without its accents, strokes and punctuation, so that "dors" finds "d'Òrs" and
-- "lukasz" finds "Łukasz". Unicode gives a letter with a stroke no decomposition.
DROP INDEX users_by_search_key;
CREATE OR REPLACE FUNCTION search_key(name_key text) RETURNS bytea LANGUAGE sql IMMUTABLE AS $$
    SELECT convert_to(replace(replace(replace(translate(
        regexp_replace(normalize(name_key, NFD), '[\u0300-\u036f\u00b7\u2019'' ._-]', '', 'g'),
        'ⱥƀȼđðɇǥħɨıɉłøɍŧʉɏƶ', 'abcddeghiijlortuyz'), 'æ', 'ae'), 'œ', 'oe'), 'þ', 'th'), 'UTF8')
$$;
CREATE INDEX users_by_search_key ON users (search_key(username_key), id);

-- A name's words, decomposed, each with the punctuation that follows it. "JoanFerrer" has two.
CREATE FUNCTION split_name(name text) RETURNS text[] LANGUAGE sql IMMUTABLE AS $$
    SELECT string_to_array(regexp_replace(
        normalize(name, NFKD), '[ ._''-]+|[a-z][\u0300-\u036f]*(?=[A-Z])', '\&/', 'g'), '/')
$$;

-- The search key of a name from each word but the first. It is cut from the username_key, whose case
-- the server has folded, and in which only ß has changed its length.
CREATE FUNCTION later_word_keys(u users) RETURNS SETOF bytea LANGUAGE sql IMMUTABLE AS $$
    SELECT DISTINCT search_key(right(normalize(u.username_key, NFKD),
                                     length(replace(array_to_string(words[n:], ''), 'ß', 'ss'))))
    FROM split_name(u.username) AS words, generate_series(2, cardinality(words)) AS n
$$;

CREATE TABLE search_words (
    user_id uuid NOT NULL,
    key bytea NOT NULL,
    name_key bytea NOT NULL -- of the whole name, so that a search need not find it twice
);
INSERT INTO search_words SELECT id, key, search_key(username_key) FROM users u, later_word_keys(u) AS key;
ALTER TABLE search_words ADD PRIMARY KEY (user_id, key),
                         ADD FOREIGN KEY (user_id) REFERENCES users ON DELETE CASCADE;
CREATE INDEX search_words_by_key ON search_words (key, user_id) INCLUDE (name_key);

CREATE FUNCTION index_username() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'UPDATE' THEN
        DELETE FROM search_words WHERE user_id = NEW.id;
    END IF;
    INSERT INTO search_words
    SELECT NEW.id, key, search_key(NEW.username_key) FROM later_word_keys(NEW) AS key;
    RETURN NULL;
END
$$;
CREATE TRIGGER index_username AFTER INSERT OR UPDATE OF username ON users
    FOR EACH ROW EXECUTE FUNCTION index_username();

CREATE FUNCTION export_search_words(person uuid) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT coalesce(json_agg(convert_from(key, 'UTF8') ORDER BY key), '[]')
    FROM search_words WHERE user_id = person
$$;
INSERT INTO account_parts (name, export) VALUES ('search_words', 'export_search_words');

-- Staff search by any part of a name. These are up to three bytes of a key from each place in it, in
-- hexadecimal. pg_trgm is not used: it may not be installed, and sees only ASCII in the C locale.
CREATE FUNCTION key_trigrams(key bytea) RETURNS tsvector LANGUAGE plpgsql IMMUTABLE COST 500 AS $$
BEGIN
    RETURN array_to_tsvector(ARRAY(SELECT encode(substr(key, n, 3), 'hex')
                                   FROM generate_series(1, length(key)) AS n));
END
$$;
CREATE INDEX users_by_trigrams ON users USING gin (key_trigrams(search_key(username_key)));

-- Matches the trigrams of every key that holds `part`, and of a few that do not.
CREATE FUNCTION trigram_query(part bytea) RETURNS tsquery LANGUAGE sql IMMUTABLE AS $$
    SELECT string_agg(encode(substr(part, n, 3), 'hex')
                      || CASE WHEN length(part) < 3 THEN ':*' ELSE '' END, ' & ')::tsquery
    FROM generate_series(1, greatest(1, length(part) - 2)) AS n WHERE part <> ''
$$;

-- ---- Twins, and the names of staff ----

-- A name_skeleton() in which whatever can pass for one letter is that letter.
CREATE FUNCTION twin_key(skeleton text) RETURNS text LANGUAGE sql IMMUTABLE AS $$
    SELECT replace(replace(translate(skeleton, 'i10', 'llo'), 'rn', 'm'), 'vv', 'w')
$$;
CREATE INDEX users_by_twin_key ON users (twin_key(username_skeleton));

-- How each i, l and 1 of a name reads: as i, as l, or as 1 if it can pass for either. So can an I
-- among small letters, and an l among capitals.
CREATE FUNCTION name_strokes(name text) RETURNS text[] LANGUAGE sql IMMUTABLE AS $$
    SELECT string_to_array(regexp_replace(name_skeleton(translate(
        decomposed, 'ІӀӏΙꓲǀ' || CASE WHEN decomposed ~ '[a-km-z]' THEN 'I' ELSE 'l' END, '1111111')),
        '[^il1]', '', 'g'), NULL)
    FROM normalize(name, NFKD) AS decomposed
$$;

-- "PauIa" and "Paula" are, but "Laia" and "Lala" are not.
CREATE FUNCTION are_twins(one users, other users) RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
    SELECT twin_key(one.username_skeleton) = twin_key(other.username_skeleton) AND NOT EXISTS (
        SELECT FROM unnest(name_strokes(one.username), name_strokes(other.username)) AS pair (a, b)
        WHERE a || b IN ('il', 'li'))
$$;

-- A title as any word, or nothing but words with which the server itself might speak.
CREATE FUNCTION reads_as_staff(name text) RETURNS boolean LANGUAGE plpgsql IMMUTABLE AS $$
DECLARE
    title CONSTANT text := twin_key('^admin|admins?$|administra[cdt]|modera(dor|tor|cio|tion)|^(mod|staff)$');
    voice CONSTANT text := twin_key('(botifarra|equipo?|team|off?icial|supp?orte?|soporte|sistema|system'
                                    '|servidor|server|ajuda|ayuda|help)');
BEGIN
    RETURN EXISTS (
        SELECT FROM unnest(split_name(name) || name) AS part,
                    twin_key(regexp_replace(name_skeleton(part), '[0-9]+[^a-z]*$|[^a-z01]', '', 'g')) AS look
        WHERE look ~ title OR (part = name AND look ~ format('^%1$s(%1$s|de|la)*$', voice)));
END
$$;

-- After the row is written, so that a name which is simply taken is refused as that. Only a change
-- is judged: a name that exists may stay, as may two that are twins already. Its plan is kept,
-- so one made while there were few users must not be a scan.
CREATE FUNCTION check_username() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
    IF NEW.role = 'player' AND NEW.username_key IS DISTINCT FROM OLD.username_key
       AND reads_as_staff(NEW.username) THEN
        PERFORM refuse('invalid_username', 'username: it reads as the name of this server''s staff');
    END IF;
    -- Twins take turns, so the second sees the first. 256 locks serve for any number of rows.
    PERFORM pg_advisory_xact_lock(hashtext('botifarra names'),
                                  hashtext(twin_key(NEW.username_skeleton)) & 255);
    IF EXISTS (SELECT FROM users u
               WHERE twin_key(username_skeleton) = twin_key(NEW.username_skeleton) AND id <> NEW.id
                 AND are_twins(u, NEW) AND are_twins(u, OLD) IS NOT TRUE) THEN
        PERFORM refuse('username_too_similar', 'username: that username looks like one that is taken');
    END IF;
    RETURN NULL;
END
$$;
CREATE TRIGGER check_username AFTER INSERT OR UPDATE OF username ON users
    FOR EACH ROW EXECUTE FUNCTION check_username();

-- The planner knows nothing of the new indexes until then. It would take a small table to stay small.
DO $$ BEGIN
    IF (SELECT count(*) FROM users) > 1000 THEN
        ANALYZE users, search_words;
    END IF;
END $$;

-- ---- The word filter ----

-- Keys had n for ñ and c for ç. Each n and c of a key is now taken from the word as it was typed.
UPDATE filtered_words f SET key = (
    SELECT string_agg(concat(piece, normalize(lower(letter[1] COLLATE "C"), NFC)), '' ORDER BY n)
    FROM ROWS FROM (regexp_split_to_table(f.key, '[nc]'),
                    regexp_matches(normalize(f.word, NFKD), '[nN]\u0303?|[cC]\u0327?', 'g'))
         WITH ORDINALITY AS parts (piece, letter, n))
WHERE normalize(word, NFKD) ~ '[nN]\u0303|[cC]\u0327';

-- ---- The outbox ----

ALTER TABLE mail_outbox RENAME TO outbox;
ALTER TABLE outbox RENAME kind TO topic; -- what an item is about, in its kind's own terms
ALTER TABLE outbox ADD kind text NOT NULL DEFAULT 'mail'; -- which carrier takes it
DROP INDEX mail_outbox_due;
CREATE INDEX outbox_due ON outbox (kind, next_attempt_at) WHERE body IS NOT NULL;
ALTER INDEX mail_outbox_by_user RENAME TO outbox_by_user;
ALTER INDEX mail_outbox_by_recipient RENAME TO outbox_by_recipient;

-- Exports read this. So does a node of 1.0.0, which thus never takes another kind for a letter.
CREATE VIEW mail_outbox AS
SELECT id, user_id, topic AS kind, recipient, subject, body, attempts, created_at, next_attempt_at,
       expires_at, sent_at
FROM outbox WHERE outbox.kind = 'mail';
DELETE FROM botifarra_objects WHERE (kind, name) = ('table', 'mail_outbox');
