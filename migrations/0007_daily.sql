-- Botifarra Daily: the days' challenges, results and streaks, and the counts that ranks come from.

-- A day's randomness is a keyed hash of its date under this. One row.
CREATE TABLE daily_secret (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    secret bytea NOT NULL CHECK (length(secret) = 32)
);
INSERT INTO daily_secret (secret)
VALUES (sha256(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid())));

-- Written when first asked for, so that a new generator never changes a day that was served.
CREATE TABLE daily_challenges (
    day date PRIMARY KEY,
    tricks json NOT NULL -- as the API shows them
);

CREATE TABLE daily_results (
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    day date NOT NULL,
    created_at timestamptz NOT NULL,
    score smallint NOT NULL CHECK (score BETWEEN 0 AND 5),
    on_time boolean NOT NULL, -- before the day's grace period ran out
    ranked boolean NOT NULL, -- on time, and by somebody who daily_may_rank()
    answers smallint[] NOT NULL,
    PRIMARY KEY (user_id, day)
);
CREATE INDEX daily_results_board ON daily_results (day, (-score), created_at, user_id) WHERE ranked;

-- The three tables below follow from daily_results.

-- Each person's latest run of days played on time. Whether it is still going depends on the date.
CREATE TABLE daily_streaks (
    user_id uuid PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    last_day date NOT NULL,
    streak integer NOT NULL,
    best_streak integer NOT NULL,
    ranked boolean NOT NULL
);
CREATE INDEX daily_streaks_board ON daily_streaks (last_day, streak, user_id) WHERE ranked;

CREATE TABLE daily_score_counts (
    day date NOT NULL,
    score smallint NOT NULL,
    on_time boolean NOT NULL,
    ranked boolean NOT NULL,
    players integer NOT NULL,
    PRIMARY KEY (day, score, on_time, ranked)
);

-- Of ranked streaks only.
CREATE TABLE daily_streak_counts (
    last_day date NOT NULL,
    streak integer NOT NULL,
    players integer NOT NULL,
    PRIMARY KEY (last_day, streak)
);

-- ---- The calendar. Each function takes the moment, so that any day of the year can be tested. ----

CREATE FUNCTION daily_number(day date) RETURNS integer LANGUAGE sql IMMUTABLE AS $$
    SELECT day - date '2025-01-01' + 1
$$;

CREATE FUNCTION daily_grace() RETURNS interval LANGUAGE sql IMMUTABLE AS $$
    SELECT interval '2 hours'
$$;

CREATE FUNCTION daily_day_at(moment timestamptz, zone text) RETURNS date LANGUAGE sql STABLE AS $$
    SELECT (moment AT TIME ZONE zone)::date
$$;

CREATE FUNCTION daily_ends_at(day date, zone text) RETURNS timestamptz LANGUAGE sql STABLE AS $$
    SELECT (day + 1)::timestamp AT TIME ZONE zone
$$;

-- The earliest day that can still be played on time: yesterday in the grace period, then today.
CREATE FUNCTION daily_open_day(moment timestamptz, zone text) RETURNS date
LANGUAGE sql STABLE AS $$
    SELECT daily_day_at(moment - daily_grace(), zone)
$$;

-- A streak whose last day is this or later is still going: its next day can yet be played.
CREATE FUNCTION daily_alive_since(moment timestamptz, zone text) RETURNS date
LANGUAGE sql STABLE AS $$
    SELECT daily_open_day(moment, zone) - 1
$$;

CREATE FUNCTION daily_current_streak(s daily_streaks, moment timestamptz, zone text)
RETURNS integer LANGUAGE sql STABLE AS $$
    SELECT CASE WHEN s.last_day >= daily_alive_since(moment, zone) THEN s.streak ELSE 0 END
$$;

-- ---- Keeping the counts ----

-- A merge or a deletion changes many counts in no fixed order, so writers take turns. The triggers
-- wait for the commit, so that whoever has the turn has nothing else left to wait for.
CREATE FUNCTION daily_lock_counts() RETURNS void LANGUAGE sql AS $$
    SELECT pg_advisory_xact_lock(hashtext('daily counts'), 0)
$$;

-- These two take the old row from the counts, and add the new. One that does not exist is null.
CREATE FUNCTION daily_count_scores() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM daily_lock_counts();
    UPDATE daily_score_counts SET players = players - 1
    WHERE (day, score, on_time, ranked) = (OLD.day, OLD.score, OLD.on_time, OLD.ranked);
    IF TG_OP <> 'DELETE' THEN
        INSERT INTO daily_score_counts AS c VALUES (NEW.day, NEW.score, NEW.on_time, NEW.ranked, 1)
        ON CONFLICT (day, score, on_time, ranked) DO UPDATE SET players = c.players + 1;
    END IF;
    RETURN NULL;
END
$$;

CREATE FUNCTION daily_count_streaks() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM daily_lock_counts();
    UPDATE daily_streak_counts SET players = players - 1
    WHERE OLD.ranked AND (last_day, streak) = (OLD.last_day, OLD.streak);
    IF NEW.ranked THEN
        INSERT INTO daily_streak_counts AS c VALUES (NEW.last_day, NEW.streak, 1)
        ON CONFLICT (last_day, streak) DO UPDATE SET players = c.players + 1;
    END IF;
    RETURN NULL;
END
$$;

CREATE CONSTRAINT TRIGGER keep_counts
    AFTER INSERT OR DELETE OR UPDATE OF day, score, on_time, ranked ON daily_results
    INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION daily_count_scores();

CREATE CONSTRAINT TRIGGER keep_counts
    AFTER INSERT OR DELETE OR UPDATE OF last_day, streak, ranked ON daily_streaks
    INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION daily_count_streaks();

-- ---- Results and streaks ----

CREATE FUNCTION daily_may_rank(person uuid) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (SELECT FROM users WHERE id = person AND password_hash IS NOT NULL)
           AND NOT is_banned(person);
END
$$;

-- Each unbroken run of days on time. Along a run, the date less the row's number is constant.
CREATE VIEW daily_runs AS
SELECT user_id, max(day) AS last_day, count(*)::integer AS length
FROM (SELECT user_id, day,
             day - row_number() OVER (PARTITION BY user_id ORDER BY day)::integer AS run
      FROM daily_results WHERE on_time) AS days
GROUP BY user_id, run;

-- The streaks that the results amount to.
CREATE VIEW daily_streaks_from_results AS
SELECT user_id, max(last_day) AS last_day,
       (array_agg(length ORDER BY last_day DESC))[1] AS streak, max(length) AS best_streak
FROM daily_runs GROUP BY user_id;

-- Works out a person's streak and standing afresh, after any change to their results or status.
-- Their row in users is the lock for all of that.
CREATE FUNCTION daily_settle(person uuid) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    may_rank boolean;
BEGIN
    PERFORM FROM users WHERE id = person FOR NO KEY UPDATE;
    may_rank := daily_may_rank(person);
    UPDATE daily_results SET ranked = may_rank
    WHERE user_id = person AND on_time AND ranked <> may_rank;
    INSERT INTO daily_streaks
    SELECT *, may_rank FROM daily_streaks_from_results WHERE user_id = person
    ON CONFLICT (user_id) DO UPDATE
    SET (last_day, streak, best_streak, ranked)
        = (excluded.last_day, excluded.streak, excluded.best_streak, excluded.ranked);
END
$$;

-- Only a person's first attempt at a day is kept.
CREATE FUNCTION daily_record(person uuid, challenge date, given smallint[], scored integer,
                             moment timestamptz, zone text) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    in_time CONSTANT boolean := challenge >= daily_open_day(moment, zone);
BEGIN
    PERFORM FROM users WHERE id = person FOR NO KEY UPDATE;
    INSERT INTO daily_results (user_id, day, created_at, score, on_time, ranked, answers)
    VALUES (person, challenge, moment, scored, in_time, in_time AND daily_may_rank(person), given)
    ON CONFLICT DO NOTHING;
    IF FOUND AND in_time THEN
        PERFORM daily_settle(person);
    END IF;
END
$$;

CREATE FUNCTION daily_follow_registration() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM daily_settle(NEW.id);
    RETURN NULL;
END
$$;

CREATE TRIGGER daily_follow_registration AFTER UPDATE OF password_hash ON users FOR EACH ROW
    WHEN ((OLD.password_hash IS NULL) <> (NEW.password_hash IS NULL))
    EXECUTE FUNCTION daily_follow_registration();

CREATE FUNCTION daily_follow_ban() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM daily_settle(NEW.user_id);
    RETURN NULL;
END
$$;

CREATE TRIGGER daily_follow_ban AFTER INSERT OR UPDATE OF user_id, lifted_at ON sanctions
    FOR EACH ROW WHEN (NEW.kind = 'ban') EXECUTE FUNCTION daily_follow_ban();

-- A ban that runs out changes no row, so a chore calls this.
CREATE FUNCTION daily_readmit() RETURNS void LANGUAGE sql AS $$
    SELECT daily_settle(id) FROM unnest(ARRAY(
        SELECT id FROM users
        WHERE id IN (SELECT user_id FROM sanctions JOIN daily_streaks USING (user_id)
                     WHERE kind = 'ban' AND ends_at <= now() AND NOT ranked
                       AND daily_may_rank(sanctions.user_id))
        LIMIT 100 FOR NO KEY UPDATE SKIP LOCKED)) AS id
$$;

-- ---- Reading ----

-- How many scored 0, 1 and so on to 5.
CREATE FUNCTION daily_distribution(challenge date) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_agg((SELECT coalesce(sum(players), 0) FROM daily_score_counts
                     WHERE day = challenge AND score = scored) ORDER BY scored)
    FROM generate_series(0, 5) AS scored
$$;

CREATE FUNCTION daily_attempt_json(r daily_results) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_build_object('date', to_char(r.day, 'YYYY-MM-DD'), 'number', daily_number(r.day),
                             'answers', r.answers, 'score', r.score, 'on_time', r.on_time,
                             'played_at', rfc3339(r.created_at))
$$;

CREATE FUNCTION daily_score_ranks(challenge date)
RETURNS TABLE (score smallint, players bigint, rank bigint) LANGUAGE sql STABLE AS $$
    SELECT score, sum(players),
           (1 + sum(sum(players)) OVER (ORDER BY score DESC) - sum(players))::bigint
    FROM daily_score_counts WHERE day = challenge AND ranked GROUP BY score
$$;

CREATE FUNCTION daily_streak_ranks(since date)
RETURNS TABLE (streak integer, players bigint, rank bigint) LANGUAGE sql STABLE AS $$
    SELECT streak, sum(players),
           (1 + sum(sum(players)) OVER (ORDER BY streak DESC) - sum(players))::bigint
    FROM daily_streak_counts WHERE last_day >= since GROUP BY streak
$$;

-- A person and their friends, guests included. As an array, it is looked up and never joined.
CREATE FUNCTION daily_circle(person uuid) RETURNS uuid[] LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN ARRAY(SELECT id FROM (SELECT person UNION ALL SELECT friends_of(person)) AS circle (id)
                 WHERE NOT is_banned(id));
END
$$;

CREATE FUNCTION daily_friends_scores(person uuid, challenge date)
RETURNS TABLE (user_id uuid, score smallint, created_at timestamptz, rank bigint)
LANGUAGE sql STABLE AS $$
    SELECT user_id, score, created_at, rank() OVER (ORDER BY score DESC) FROM daily_results
    WHERE user_id = ANY ((SELECT daily_circle(person))::uuid[]) AND day = challenge AND on_time
$$;

CREATE FUNCTION daily_friends_streaks(person uuid, since date)
RETURNS TABLE (user_id uuid, streak integer, best_streak integer, rank bigint)
LANGUAGE sql STABLE AS $$
    SELECT user_id, streak, best_streak, rank() OVER (ORDER BY streak DESC) FROM daily_streaks
    WHERE user_id = ANY ((SELECT daily_circle(person))::uuid[]) AND last_day >= since
$$;

CREATE FUNCTION daily_score_place_json(rank bigint, person uuid, score smallint) RETURNS json
LANGUAGE sql STABLE AS $$
    SELECT json_build_object('rank', rank, 'user', user_json_of(person), 'score', score)
$$;

CREATE FUNCTION daily_streak_place_json(rank bigint, person uuid, streak integer, best integer)
RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_build_object('rank', rank, 'user', user_json_of(person), 'streak', streak,
                             'best_streak', best)
$$;

-- ---- A person's part ----

CREATE FUNCTION export_daily(person uuid) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_build_object(
        'best_streak', coalesce((SELECT best_streak FROM daily_streaks WHERE user_id = person), 0),
        'results', (SELECT coalesce(json_agg(daily_attempt_json(r) ORDER BY day), '[]')
                    FROM daily_results r WHERE user_id = person))
$$;

-- Of two attempts at a day the earlier stands, so a guest's is no way to try again.
CREATE FUNCTION merge_daily(guest uuid, account uuid) RETURNS void LANGUAGE sql AS $$
    SELECT FROM users WHERE id IN (guest, account) ORDER BY id FOR NO KEY UPDATE;
    DELETE FROM daily_results later USING daily_results earlier
    WHERE later.user_id IN (guest, account) AND earlier.user_id IN (guest, account)
      AND later.day = earlier.day
      AND (earlier.created_at, earlier.user_id) < (later.created_at, later.user_id);
    UPDATE daily_results SET user_id = account WHERE user_id = guest;
    SELECT daily_settle(account);
$$;

INSERT INTO account_parts VALUES ('daily', 'export_daily', 'merge_daily');
