-- Championships: who organises and who plays. Pairing and standings are in engine/tournament.

CREATE OR REPLACE FUNCTION organising_shown(t tournaments, person uuid) RETURNS SETOF boolean
LANGUAGE sql STABLE AS $$
    SELECT EXISTS (SELECT FROM tournament_organisers WHERE tournament_id = t.id AND user_id = person)
           OR (t.club_id IS NOT NULL AND is_club_organiser(t.club_id, person))
$$;

CREATE OR REPLACE FUNCTION organises_tournament(t tournaments, person uuid) RETURNS boolean
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN (SELECT * FROM organising_shown(t, person));
END
$$;

CREATE OR REPLACE FUNCTION require_tournament_organiser(of_tournament uuid, person uuid) RETURNS void
LANGUAGE sql AS $$
    SELECT refuse('tournament_not_found', 'id: there is no such championship')
    WHERE NOT EXISTS (SELECT FROM tournaments WHERE id = of_tournament);
    SELECT refuse('not_organiser', 'only the championship''s organisers may do that')
    FROM tournaments t WHERE id = of_tournament AND NOT organises_tournament(t, person);
$$;

-- These two return whether they changed anything. The championship is locked.
CREATE OR REPLACE FUNCTION add_tournament_organiser(of_tournament uuid, person uuid, actor uuid)
RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM tournament_organisers WHERE (tournament_id, user_id) = (of_tournament, person)) THEN
        RETURN false;
    END IF;
    PERFORM require_reachable(actor, person) WHERE person <> actor;
    PERFORM require_room(count(*), 20, 'too_many_organisers', 'a championship has at most %s organisers')
    FROM tournament_organisers WHERE tournament_id = of_tournament;
    INSERT INTO tournament_organisers SELECT id, person, version FROM tournaments WHERE id = of_tournament;
    RETURN true;
END
$$;

-- Nobody can turn out whoever brought them in, but a club's organisers can remove anybody.
CREATE OR REPLACE FUNCTION remove_tournament_organiser(of_tournament uuid, person uuid, actor uuid)
RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    club uuid := (SELECT club_id FROM tournaments WHERE id = of_tournament);
    removed_since integer;
BEGIN
    DELETE FROM tournament_organisers WHERE (tournament_id, user_id) = (of_tournament, person)
    RETURNING since_version INTO removed_since;
    PERFORM refuse('not_organiser', 'user_id: they have organised it for longer than you')
    FROM tournament_organisers WHERE (tournament_id, user_id) = (of_tournament, actor)
                                 AND since_version > removed_since AND NOT is_club_organiser(club, actor);
    PERFORM refuse('only_organiser', 'user_id: add another organiser first, or delete the championship')
    WHERE club IS NULL AND NOT EXISTS (SELECT FROM tournament_organisers WHERE tournament_id = of_tournament);
    RETURN removed_since IS NOT NULL;
END
$$;

-- For a club that is about to end: its championships with no organiser of their own pass to this one.
CREATE OR REPLACE FUNCTION take_over_club_tournaments(club uuid, person uuid) RETURNS void LANGUAGE sql AS $$
    INSERT INTO tournament_organisers
    SELECT id, person, version FROM tournaments t
    WHERE club_id = club AND NOT EXISTS (SELECT FROM tournament_organisers WHERE tournament_id = t.id)
    ON CONFLICT DO NOTHING
$$;

CREATE OR REPLACE FUNCTION stop_organising_club_tournaments(club uuid, person uuid) RETURNS void LANGUAGE sql AS $$
    DELETE FROM tournament_organisers o USING tournaments t
    WHERE user_id = person AND t.id = o.tournament_id AND t.club_id = club
$$;

CREATE OR REPLACE FUNCTION tournament_shown(t tournaments, viewer uuid) RETURNS SETOF json LANGUAGE sql STABLE AS $$
    SELECT json_joined(('{"starts_at": null}' || t.settings || t.progress)::json, json_build_object(
        'id', t.id, 'club', t.club_id, 'status', t.status, 'version', t.version, 'revision', t.revision,
        'rounds_paired', t.rounds_paired, 'next_round_at', rfc3339(t.next_round_at),
        'created_at', rfc3339(t.created_at), 'now', (SELECT rfc3339(now())),
        'clock', CASE WHEN round_seconds_left(t) IS NOT NULL THEN json_build_object(
            'running', t.clock_ends_at IS NOT NULL, 'ends_at', rfc3339(t.clock_ends_at),
            'seconds_left', round_seconds_left(t)) END,
        'organisers', ARRAY(SELECT (SELECT * FROM user_shown(user_id)) FROM tournament_organisers
                            WHERE tournament_id = t.id ORDER BY since_version),
        'you', CASE WHEN viewer IS NULL THEN '{"organiser": false, "pair": null, "invitations": []}'
                    ELSE (SELECT * FROM part_shown(t, viewer)) END))
$$;

CREATE OR REPLACE FUNCTION part_shown(t tournaments, person uuid) RETURNS SETOF json LANGUAGE sql STABLE AS $$
    SELECT json_build_object(
        'organiser', (SELECT * FROM organising_shown(t, person)),
        'pair', (array_agg(pair_id) FILTER (WHERE accepted))[1],
        'invitations', coalesce((array_agg(pair_id) FILTER (WHERE NOT accepted))[:20], '{}'))
    FROM tournament_players WHERE user_id = person AND tournament_id = t.id
$$;

CREATE OR REPLACE FUNCTION round_seconds_left(t tournaments) RETURNS integer LANGUAGE sql STABLE AS $$
    SELECT CASE WHEN t.clock_ends_at IS NULL THEN t.clock_seconds
                ELSE greatest(0, ceil(extract(epoch FROM t.clock_ends_at - now())))::integer END
$$;

-- Gives a pair its players. Whoever acts has accepted, and so has whoever had already.
CREATE OR REPLACE FUNCTION set_pair_players(of_tournament uuid, pair uuid, players json, actor uuid)
RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    people uuid[] := ARRAY(SELECT "user" FROM json_to_recordset(players) AS p("user" uuid)
                           WHERE "user" IS NOT NULL ORDER BY 1);
    agreed uuid[] := actor || ARRAY(SELECT user_id FROM tournament_players WHERE pair_id = pair AND accepted);
BEGIN
    DELETE FROM tournament_players WHERE pair_id = pair;
    IF people <> '{}' THEN
        PERFORM require_reachable(actor, person, 'players') FROM unnest(people) AS person
        WHERE (person = ANY (agreed)) IS NOT TRUE;
        PERFORM refuse('user_not_found', 'players: there is no such user')
        FROM unnest(people) AS one, unnest(people) AS other WHERE one < other AND blocked_between(one, other);
        PERFORM refuse('already_entered', 'players: one of them plays in another pair here')
        FROM tournament_players WHERE user_id = ANY (people) AND tournament_id = of_tournament AND accepted;
    END IF;
    INSERT INTO tournament_players (pair_id, place, tournament_id, name, user_id, accepted)
    SELECT pair, place, of_tournament, name, "user", "user" IS NULL OR ("user" = ANY (agreed)) IS TRUE
    FROM ROWS FROM (json_to_recordset(players) AS (name text, "user" uuid)) WITH ORDINALITY
         AS p(name, "user", place);
END
$$;

-- What a pair that enters now has for `joins_at`.
CREATE OR REPLACE FUNCTION round_of_late_entry(t tournaments) RETURNS integer LANGUAGE sql STABLE AS $$
    SELECT t.rounds_paired + (t.rounds_paired > 0)::integer
$$;

-- Whoever has been dealt a duplicate round's cards can write only at their own table, and to people
-- outside the round, until it closes. It goes by their pair, so leaving the table is no way out.
CREATE OR REPLACE FUNCTION require_no_deals_passed_on(person uuid, at_table uuid, other uuid) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM refuse('chat_silenced', 'other tables are still playing the deals that you have seen')
    FROM tournament_players me
    JOIN duplicate_rounds r ON r.tournament_id = me.tournament_id AND r.forfeited_top = 0
    JOIN tournament_pairs p ON p.id = me.pair_id
    JOIN tournament_matches m ON (m.tournament_id, m.round) = (r.tournament_id, r.round)
                                 AND p.number IN (m.first_pair, m.second_pair)
    JOIN tournament_games g ON g.match_id = m.id
    JOIN tables t ON t.id = g.table_id
    WHERE me.user_id = person AND me.accepted AND t.id IS DISTINCT FROM at_table
      AND (g.deals IS NOT NULL OR (g.state = 'open' AND t.phase <> 'waiting'))
      AND (other IS NULL OR EXISTS (SELECT FROM tournament_players
                                    WHERE (user_id, tournament_id) = (other, me.tournament_id)
                                      AND accepted AND pair_id <> me.pair_id));
END
$$;

CREATE OR REPLACE FUNCTION lift_round_embargo() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE embargoes SET ends_at = '-infinity' WHERE id = OLD.embargo_id;
    RETURN NULL;
END
$$;

-- ---- Accounts ----

CREATE OR REPLACE FUNCTION tournaments_of(person uuid) RETURNS SETOF uuid LANGUAGE sql STABLE AS $$
    SELECT tournament_id FROM tournament_organisers WHERE user_id = person
    UNION SELECT tournament_id FROM tournament_players WHERE user_id = person
$$;

CREATE OR REPLACE FUNCTION export_tournament_parts(person uuid)
RETURNS TABLE (at timestamptz, id uuid, item json) LANGUAGE sql STABLE AS $$
    SELECT t.created_at, t.id,
           json_joined(json_build_object('id', t.id, 'name', t.settings->'name'), part)
    FROM tournaments_of(person) AS mine JOIN tournaments t ON t.id = mine, part_shown(t, person) AS part
$$;

CREATE OR REPLACE FUNCTION export_tournament_changes(person uuid)
RETURNS TABLE (at timestamptz, id uuid, item json) LANGUAGE sql STABLE AS $$
    SELECT created_at, md5(tournament_id::text || version)::uuid,
           json_build_object('tournament', tournament_id, 'at', rfc3339(created_at), 'action', action,
                             'by_you', actor_id IS NOT DISTINCT FROM person, 'details', details)
    FROM tournament_log WHERE actor_id = person OR subject_id = person
$$;

CREATE OR REPLACE FUNCTION export_tournaments(person uuid) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_build_object('championships', export_list('export_tournament_parts'),
                             'changes', export_list('export_tournament_changes'))
$$;

-- Where both play, the account keeps its own pair, and the guest's place is left empty.
CREATE OR REPLACE FUNCTION merge_tournaments(guest uuid, account uuid) RETURNS void LANGUAGE sql AS $$
    INSERT INTO tournament_organisers AS o
    SELECT tournament_id, account, since_version FROM tournament_organisers WHERE user_id = guest
    ON CONFLICT (tournament_id, user_id) DO UPDATE SET since_version = least(o.since_version, excluded.since_version);
    UPDATE tournament_players g SET user_id = account
    WHERE user_id = guest
      AND NOT EXISTS (SELECT FROM tournament_players a
                      WHERE a.user_id = account AND a.tournament_id = g.tournament_id
                        AND (a.accepted OR a.pair_id = g.pair_id));
    UPDATE tournament_log SET actor_id = account WHERE actor_id = guest;
    UPDATE tournament_log SET subject_id = account WHERE subject_id = guest;
$$;
