-- Names as people search for them and read them, ñ and ç in the word filter, and one outbox.
-- Older versions can still use this database.
-- Needs: search_key split_name later_word_keys index_username key_trigrams twin_key check_username

-- ---- Search ----

-- The later words of each name. The trigger index_username keeps them.
CREATE TABLE search_words (
    user_id uuid NOT NULL,
    key bytea NOT NULL,
    name_key bytea NOT NULL -- of the whole name, so that a search need not find it twice
);
INSERT INTO search_words SELECT id, key, search_key(username_key) FROM users u, later_word_keys(u) AS key;
ALTER TABLE search_words ADD PRIMARY KEY (user_id, key),
                         ADD FOREIGN KEY (user_id) REFERENCES users ON DELETE CASCADE;
CREATE INDEX search_words_by_key ON search_words (key, user_id) INCLUDE (name_key);

CREATE TRIGGER index_username AFTER INSERT OR UPDATE OF username ON users
    FOR EACH ROW EXECUTE FUNCTION index_username();

INSERT INTO account_parts (name, export) VALUES ('search_words', 'export_search_words');

CREATE INDEX users_by_trigrams ON users USING gin (key_trigrams(search_key(username_key)));

-- ---- Twins, and the names of staff ----

CREATE INDEX users_by_twin_key ON users (twin_key(username_skeleton));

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
