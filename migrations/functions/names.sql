-- Usernames as people search for them and read them.
--
-- A function that an index calls may call no other of ours: PostgreSQL 17 builds an index, and
-- pg_dump's scripts any, with a search_path that leaves them out. Such an index is rebuilt when its
-- function's text changes, but search_words and username_skeleton need a migration to fill them again.

-- What a name looks like: each letter that passes for a Latin one is replaced by it.
CREATE OR REPLACE FUNCTION name_skeleton(name text) RETURNS text LANGUAGE sql IMMUTABLE AS $$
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

-- Not a generated column, which a restore would work out again: a later PostgreSQL knows more of
-- Unicode, and would refuse the whole backup if it found two of its names alike.
CREATE OR REPLACE FUNCTION set_username_skeleton() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF NEW.username IS DISTINCT FROM OLD.username THEN
        NEW.username_skeleton := name_skeleton(NEW.username);
    END IF;
    RETURN NEW;
END
$$;

CREATE OR REPLACE FUNCTION note_renaming() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.renamed_at := now();
    RETURN NEW;
END
$$;

-- ---- Search ----

-- A username_key without its accents, strokes and punctuation, so that "dors" finds "d'Òrs" and
-- "lukasz" finds "Łukasz". Unicode gives a letter with a stroke no decomposition.
CREATE OR REPLACE FUNCTION search_key(name_key text) RETURNS bytea LANGUAGE sql IMMUTABLE AS $$
    -- Most names are ASCII, which takes half the time.
    SELECT convert_to(CASE WHEN octet_length(name_key) = length(name_key)
                           THEN translate(name_key, ''' ._-', '')
                           ELSE replace(replace(replace(translate(
        regexp_replace(normalize(name_key, NFD), '[\u0300-\u036f\u00b7\u2019'' ._-]', '', 'g'),
        'ⱥƀȼđðɇǥħɨıɉłøɍŧʉɏƶ', 'abcddeghiijlortuyz'), 'æ', 'ae'), 'œ', 'oe'), 'þ', 'th') END, 'UTF8')
$$;

-- A name's words, decomposed, each with the punctuation that follows it. "JoanFerrer" has two.
CREATE OR REPLACE FUNCTION split_name(name text) RETURNS text[] LANGUAGE sql IMMUTABLE AS $$
    SELECT string_to_array(regexp_replace(
        normalize(name, NFKD), '[ ._''-]+|[a-z][\u0300-\u036f]*(?=[A-Z])', '\&/', 'g'), '/')
$$;

-- The search key of a name from each word but the first. It is cut from the username_key, whose case
-- the server has folded, and in which only ß has changed its length.
CREATE OR REPLACE FUNCTION later_word_keys(u users) RETURNS SETOF bytea LANGUAGE sql IMMUTABLE AS $$
    SELECT DISTINCT search_key(right(normalize(u.username_key, NFKD),
                                     length(replace(array_to_string(words[n:], ''), 'ß', 'ss'))))
    FROM split_name(u.username) AS words, generate_series(2, cardinality(words)) AS n
$$;

CREATE OR REPLACE FUNCTION index_username() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'UPDATE' THEN
        DELETE FROM search_words WHERE user_id = NEW.id;
    END IF;
    INSERT INTO search_words
    SELECT NEW.id, key, search_key(NEW.username_key) FROM later_word_keys(NEW) AS key;
    RETURN NULL;
END
$$;

-- Staff search by any part of a name. These are up to three bytes of a key from each place in it, in
-- hexadecimal. pg_trgm is not used: it may not be installed, and sees only ASCII in the C locale.
CREATE OR REPLACE FUNCTION key_trigrams(key bytea) RETURNS tsvector
LANGUAGE plpgsql IMMUTABLE COST 500 AS $$
DECLARE
    trigrams text[] := '{}';
BEGIN
    -- A loop, since starting a query for each name would cost more than the work.
    FOR n IN 1..coalesce(length(key), 0) LOOP
        trigrams[n] := encode(substr(key, n, 3), 'hex');
    END LOOP;
    RETURN array_to_tsvector(trigrams);
END
$$;

-- Matches the trigrams of every key that holds `part`, and of a few that do not.
CREATE OR REPLACE FUNCTION trigram_query(part bytea) RETURNS tsquery LANGUAGE sql IMMUTABLE AS $$
    SELECT string_agg(encode(substr(part, n, 3), 'hex')
                      || CASE WHEN length(part) < 3 THEN ':*' ELSE '' END, ' & ')::tsquery
    FROM generate_series(1, greatest(1, length(part) - 2)) AS n WHERE part <> ''
$$;

-- ---- Twins, and the names of staff ----

-- A name_skeleton() in which whatever can pass for one letter is that letter.
CREATE OR REPLACE FUNCTION twin_key(skeleton text) RETURNS text LANGUAGE sql IMMUTABLE AS $$
    SELECT replace(replace(translate(skeleton, 'i10', 'llo'), 'rn', 'm'), 'vv', 'w')
$$;

-- How each i, l and 1 of a name reads: as i, as l, or as 1 if it can pass for either. So can an I
-- among small letters, and an l among capitals.
CREATE OR REPLACE FUNCTION name_strokes(name text) RETURNS text[] LANGUAGE sql IMMUTABLE AS $$
    SELECT string_to_array(regexp_replace(name_skeleton(translate(
        decomposed, 'ІӀӏΙꓲǀ' || CASE WHEN decomposed ~ '[a-km-z]' THEN 'I' ELSE 'l' END, '1111111')),
        '[^il1]', '', 'g'), NULL)
    FROM normalize(name, NFKD) AS decomposed
$$;

-- "PauIa" and "Paula" are, but "Laia" and "Lala" are not.
CREATE OR REPLACE FUNCTION are_twins(one users, other users) RETURNS boolean
LANGUAGE sql IMMUTABLE AS $$
    SELECT twin_key(one.username_skeleton) = twin_key(other.username_skeleton) AND NOT EXISTS (
        SELECT FROM unnest(name_strokes(one.username), name_strokes(other.username)) AS pair (a, b)
        WHERE a || b IN ('il', 'li'))
$$;

-- A title as any word, or nothing but words with which the server itself might speak.
CREATE OR REPLACE FUNCTION reads_as_staff(name text) RETURNS boolean
LANGUAGE plpgsql IMMUTABLE AS $$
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
CREATE OR REPLACE FUNCTION check_username() RETURNS trigger
LANGUAGE plpgsql SET enable_seqscan = off AS $$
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
