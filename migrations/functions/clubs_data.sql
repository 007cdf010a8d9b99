-- What an export or a merge does with a person's part in clubs.

-- ---- Exports ----

CREATE OR REPLACE FUNCTION export_club_places(person uuid)
RETURNS TABLE (at timestamptz, id uuid, item json) LANGUAGE sql STABLE AS $$
    SELECT timestamptz 'epoch', c.id,
           json_build_object('club', c.id, 'name', c.name, 'status', status, 'since', rfc3339(since),
                             'invited_by', user_json_of(invited_by))
    FROM club_people JOIN clubs c ON c.id = club_id WHERE user_id = person
$$;

CREATE OR REPLACE FUNCTION export_club_scores(person uuid)
RETURNS TABLE (at timestamptz, id uuid, item json) LANGUAGE sql STABLE AS $$
    SELECT timestamptz 'epoch', s.id,
           (club_score_json(s) || jsonb_build_object('club', club_id, 'season', season))::json
    FROM club_scores s WHERE person IN (low_id, high_id)
$$;

CREATE OR REPLACE FUNCTION export_club_texts(person uuid)
RETURNS TABLE (at timestamptz, id uuid, item json) LANGUAGE sql STABLE AS $$
    SELECT created_at, c.id, json_build_object('club', c.id, 'name', name, 'description', description)
    FROM clubs c WHERE written_by = person
$$;

CREATE OR REPLACE FUNCTION export_club_pictures(person uuid)
RETURNS TABLE (at timestamptz, id uuid, item json) LANGUAGE sql STABLE AS $$
    SELECT timestamptz 'epoch', club_id,
           (picture_export_json(webp, updated_at) || jsonb_build_object('club', club_id))::json
    FROM club_pictures WHERE set_by = person
$$;

-- Their messages are in the part `social`.
CREATE OR REPLACE FUNCTION export_clubs(person uuid) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_build_object(
        'places', export_list('export_club_places'), 'scores', export_list('export_club_scores'),
        'texts', export_list('export_club_texts'), 'pictures', export_list('export_club_pictures'))
$$;

-- ---- Merging ----

-- Where both have a status, the earlier of these stands. So logging in lifts no bar, unless the
-- club has already taken the account in.
CREATE OR REPLACE FUNCTION club_status_weight(status text, is_guests boolean) RETURNS integer
LANGUAGE sql IMMUTABLE AS $$
    SELECT array_position(CASE WHEN is_guests THEN '{organiser, -, barred, member, invited, requested}'
                               ELSE '{organiser, member, barred, -, invited, requested}' END::text[], status)
$$;

-- The guest's deletion then settles each of the clubs, which are locked here.
CREATE OR REPLACE FUNCTION merge_clubs(guest uuid, account uuid) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    score club_scores;
BEGIN
    PERFORM take_clubs_turn(account), lock_clubs_of(guest);
    INSERT INTO club_people AS kept (club_id, user_id, status, invited_by, since)
    SELECT club_id, account, status, invited_by, since FROM club_people
    WHERE user_id = guest AND NOT blocked_between(invited_by, account)
    ON CONFLICT (club_id, user_id) DO UPDATE
    SET status = excluded.status, invited_by = excluded.invited_by, since = excluded.since
    WHERE club_status_weight(excluded.status, true) < club_status_weight(kept.status, false);
    PERFORM require_merge_fits(count_clubs_of(account), most_clubs_of_person(), 'too_many_clubs', 'clubs');

    UPDATE club_people SET invited_by = account WHERE invited_by = guest;
    UPDATE clubs SET written_by = account WHERE written_by = guest;
    UPDATE club_pictures SET set_by = account WHERE set_by = guest;

    -- Nobody is their own partner.
    FOR score IN SELECT * FROM club_scores
                 WHERE guest IN (low_id, high_id) AND account NOT IN (low_id, high_id) LOOP
        score.low_id := coalesce(nullif(score.low_id, guest), account);
        score.high_id := coalesce(nullif(score.high_id, guest), account);
        PERFORM add_club_score(score);
    END LOOP;
END
$$;
