-- Reports in groups and with their game, warnings, games that staff ended, and what all are told.
-- Older versions can still use this database.
-- Needs: is_same_complaint refuse_new_game require_ruling_heeded

-- ---- Reports and sanctions ----

ALTER TABLE reports
    ADD game_id uuid REFERENCES tables ON DELETE SET NULL,
    ADD group_id uuid, -- shared by the reports of one thing: see digest_report()
    -- Where the message stood, so that those around it can be found once it has been removed.
    ADD chat_id uuid,
    ADD chat_seq bigint,
    ADD outcome_unread boolean NOT NULL DEFAULT false; -- by its author

UPDATE reports r SET chat_id = m.chat_id, chat_seq = m.seq FROM messages m WHERE m.id = reported_message;
UPDATE reports r SET group_id = coalesce((
    SELECT id FROM reports first
    WHERE r.status = 'open' AND status = 'open' AND user_id = r.user_id AND is_same_complaint(first, r)
    ORDER BY created_at, id LIMIT 1), id);
ALTER TABLE reports ALTER group_id SET NOT NULL;

CREATE INDEX reports_by_group ON reports (group_id, created_at, id);
CREATE INDEX reports_by_game ON reports (game_id) WHERE game_id IS NOT NULL;

-- A warning's ends_at is when it was read.
ALTER TABLE sanctions
    DROP CONSTRAINT sanctions_kind_check,
    ADD CHECK (kind IN ('warning', 'mute', 'ban')),
    ADD report_id uuid REFERENCES reports ON DELETE SET NULL;
CREATE INDEX sanctions_by_report ON sanctions (report_id) WHERE report_id IS NOT NULL;

CREATE INDEX users_on_staff ON users (id) WHERE role <> 'player';

-- ---- Games ----

-- The audit log says who ruled, and why.
CREATE TABLE game_rulings (
    table_id uuid PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    -- Stored before the table is asked to end, so it holds only if the table is then abandoned.
    ended boolean NOT NULL DEFAULT false,
    voided boolean NOT NULL DEFAULT false,
    heeded boolean NOT NULL DEFAULT false -- it was read when the game was counted
);
CREATE CONSTRAINT TRIGGER require_ruling_heeded AFTER DELETE ON pending_folds INITIALLY DEFERRED
    FOR EACH ROW WHEN (OLD.to_count) EXECUTE FUNCTION require_ruling_heeded();

-- All that voiding a game needs in order to take it back.
ALTER TABLE table_seats ADD sigma_change float8;
ALTER TABLE walkouts ADD rating_change smallint, ADD sigma_change float8;

-- Those who began a game, rated or not, and had no seat when it ended.
CREATE TABLE game_leavers (
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    table_id uuid NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (user_id, table_id)
);
CREATE INDEX game_leavers_by_table ON game_leavers (table_id);

-- ---- What everybody is told ----

CREATE TABLE announcement (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    id uuid NOT NULL,
    text text NOT NULL,
    created_at timestamptz NOT NULL,
    ends_at timestamptz -- null until it is taken down
);

-- While it has its row, no game begins.
CREATE TABLE maintenance (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    since timestamptz NOT NULL DEFAULT now()
);

-- Triggers, so that it holds for whatever makes a table or takes a seat, at a node of any version.
CREATE TRIGGER refuse_new_game BEFORE INSERT ON tables
    FOR EACH ROW WHEN (NOT NEW.offline) EXECUTE FUNCTION refuse_new_game();
CREATE TRIGGER refuse_new_game BEFORE INSERT ON seat_holds
    FOR EACH ROW EXECUTE FUNCTION refuse_new_game();
