-- A championship's rows in the binary form in which they are loaded, thousands at a time.
-- Older versions can still use this database.

-- Each is a `struct packed_…` of api/features/tournaments/packed.h, and begins with what it is sorted by.
ALTER TABLE tournament_pairs ADD packed bytea NOT NULL GENERATED ALWAYS AS (
    int4send(coalesce(entered_version, -1)) || int4send(number) || uuid_send(id) || int4send(seed)
    || int4send(group_number) || int4send(joins_at) || int4send(leaves_at) || int4send(sits_out)
    || int4send(revision)) STORED;

ALTER TABLE tournament_players ADD packed bytea NOT NULL GENERATED ALWAYS AS (
    uuid_send(pair_id) || int4send(place) || boolsend(accepted)
    || uuid_send(coalesce(user_id, '00000000-0000-0000-0000-000000000000'))) STORED;
CREATE INDEX tournament_players_by_tournament ON tournament_players (tournament_id);

ALTER TABLE tournament_matches ADD packed bytea NOT NULL GENERATED ALWAYS AS (
    int4send(round) || int4send(coalesce(table_number, -1)) || int4send(first_pair)
    || int4send(coalesce(second_pair, 0)) || uuid_send(id) || int4send(slot)
    || int4send(array_position('{pending,played,bye,first,second,both}', outcome) - 1)
    || int4send(score[1]) || int4send(score[2]) || int4send(games[1]) || int4send(games[2])
    || int4send(matchpoints[1]) || int4send(matchpoints[2]) || int4send(matchpoints[3]) || int4send(matchpoints[4])
    || int4send(revision)) STORED;
