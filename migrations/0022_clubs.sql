-- Clubs, with their people, chats, tables and seasons.
-- Older versions can still use this database.
-- Needs: leave_clubs_of_deleted_user settle_clubs_of_banned_user withdraw_blocked_club_invitations

CREATE TABLE clubs (
    id uuid PRIMARY KEY,
    name text NOT NULL,
    name_key bytea NOT NULL CONSTRAINT name__club_name_taken UNIQUE, -- see api/features/clubs/club_names.h
    description text NOT NULL,
    written_by uuid REFERENCES users ON DELETE SET NULL, -- who last changed either text, for reports
    joining text NOT NULL CHECK (joining IN ('open', 'request', 'invitation')),
    -- These three are given to each of its tables.
    rules jsonb NOT NULL,
    hints boolean NOT NULL,
    chat text NOT NULL CHECK (chat IN ('always', 'between_hands')),
    members integer NOT NULL DEFAULT 0, -- derived: see settle_club()
    created_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX clubs_by_size ON clubs (members, id);
CREATE INDEX clubs_by_writer ON clubs (written_by);

CREATE TABLE club_pictures (
    club_id uuid PRIMARY KEY REFERENCES clubs ON DELETE CASCADE,
    webp bytea NOT NULL, -- as in `avatars`
    version text NOT NULL GENERATED ALWAYS AS (left(encode(sha256(webp), 'hex'), 24)) STORED,
    set_by uuid REFERENCES users ON DELETE SET NULL,
    updated_at timestamptz NOT NULL DEFAULT now()
);
ALTER TABLE club_pictures ALTER webp SET STORAGE EXTERNAL;
CREATE INDEX club_pictures_by_setter ON club_pictures (set_by);

-- Members, and those who are on their way in or are kept out.
CREATE TABLE club_people (
    club_id uuid NOT NULL REFERENCES clubs ON DELETE CASCADE,
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    status text NOT NULL CHECK (status IN ('organiser', 'member', 'requested', 'invited', 'barred')),
    invited_by uuid REFERENCES users ON DELETE SET NULL, -- only while they are invited
    since timestamptz NOT NULL DEFAULT now(), -- becoming an organiser, or ceasing to, does not move it
    PRIMARY KEY (club_id, user_id)
);
CREATE INDEX club_people_by_status ON club_people (club_id, status, since, user_id);
CREATE INDEX club_people_by_user ON club_people (user_id, since, club_id);
CREATE INDEX club_people_by_inviter ON club_people (invited_by) WHERE invited_by IS NOT NULL;

-- Named to run after release_seats, since tables are locked before clubs.
CREATE TRIGGER vacate_clubs BEFORE DELETE ON users
    FOR EACH ROW EXECUTE FUNCTION leave_clubs_of_deleted_user();
-- Deferred for the same reason.
CREATE CONSTRAINT TRIGGER settle_clubs AFTER INSERT OR UPDATE OF user_id, lifted_at ON sanctions
    INITIALLY DEFERRED FOR EACH ROW WHEN (NEW.kind = 'ban') EXECUTE FUNCTION settle_clubs_of_banned_user();
CREATE TRIGGER withdraw_club_invitations AFTER INSERT ON blocks
    FOR EACH ROW EXECUTE FUNCTION withdraw_blocked_club_invitations();

-- ---- Chat, tables and reports ----

ALTER TABLE chats ADD club_id uuid REFERENCES clubs ON DELETE CASCADE;
CREATE INDEX chats_by_club ON chats (club_id) WHERE club_id IS NOT NULL;
ALTER TABLE messages ADD club_id uuid; -- a message goes with its chat

-- No foreign key: a table stays closed when its club is gone, and no deletion locks one in play.
-- It is private as well, which is all that a node of an older version knows.
ALTER TABLE tables ADD club_id uuid;
CREATE INDEX tables_open_by_club ON tables (club_id, created_at, id)
    WHERE ended_at IS NULL AND club_id IS NOT NULL;

ALTER TABLE reports
    ADD club_id uuid, -- no foreign key: the report outlives the club
    DROP CONSTRAINT reports_kind_check,
    ADD CHECK (kind IN ('user', 'message', 'avatar', 'club', 'club_picture'));

-- ---- Seasons ----

-- Each lasts until the next begins.
CREATE TABLE club_seasons (
    club_id uuid NOT NULL REFERENCES clubs ON DELETE CASCADE,
    number integer NOT NULL,
    starts_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (club_id, number)
);

-- How a pair has done in a season, or one person, who is then both of the two.
CREATE TABLE club_scores (
    club_id uuid NOT NULL,
    season integer NOT NULL,
    low_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    high_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    id uuid NOT NULL DEFAULT gen_random_uuid(), -- for cursors
    games integer NOT NULL,
    wins integer NOT NULL,
    draws integer NOT NULL,
    points_for integer NOT NULL,
    points_against integer NOT NULL,
    PRIMARY KEY (club_id, season, low_id, high_id),
    FOREIGN KEY (club_id, season) REFERENCES club_seasons ON DELETE CASCADE,
    CHECK (low_id <= high_id)
);
CREATE INDEX club_scores_by_merit ON club_scores (
    club_id, season, (low_id <> high_id), (2 * wins + draws) DESC, (points_for - points_against) DESC,
    points_for DESC, id);
CREATE INDEX club_scores_by_low ON club_scores (low_id);
CREATE INDEX club_scores_by_high ON club_scores (high_id);

INSERT INTO account_parts VALUES ('clubs', 'export_clubs', 'merge_clubs');
