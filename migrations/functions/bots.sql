-- Bot accounts, their tokens, the tables that they may sit at, and their ladder.

CREATE OR REPLACE FUNCTION bots_of(person uuid) RETURNS SETOF uuid LANGUAGE sql STABLE AS $$
    SELECT id FROM users WHERE owner_id = person
$$;

CREATE OR REPLACE FUNCTION is_bot(person uuid) RETURNS boolean
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
    RETURN EXISTS (SELECT FROM users WHERE id = person AND kind = 'bot');
END
$$;

CREATE OR REPLACE FUNCTION bot_token_json(s sessions) RETURNS jsonb LANGUAGE sql STABLE AS $$
    SELECT jsonb_build_object('id', s.id, 'name', s.device_name, 'created_at', rfc3339(s.created_at))
$$;

-- Without the bots that are banned, or whose owners are.
CREATE OR REPLACE VIEW bot_ladder AS
SELECT user_id, games, wins FROM ladder_standings
WHERE user_id NOT IN (SELECT unnest(user_id || ARRAY(SELECT * FROM bots_of(user_id)))
                      FROM active_sanctions WHERE kind = 'ban');

-- As its owner sees it.
CREATE OR REPLACE FUNCTION bot_shown(u users) RETURNS SETOF json LANGUAGE sql STABLE AS $$
    SELECT json_build_object(
        'user', user_json(u), 'created_at', rfc3339(u.created_at), 'banned', is_banned(u.id),
        'standing', (SELECT json_build_object('rank', 1 + (SELECT count(*) FROM bot_ladder WHERE wins > own.wins),
                                              'games', games, 'wins', wins)
                     FROM bot_ladder own WHERE user_id = u.id),
        'tokens', ARRAY(SELECT bot_token_json(s) FROM sessions s WHERE user_id = u.id AND NOT ended_by_ban
                        ORDER BY created_at, id))
$$;

-- A ban or a deletion takes this lock too, so nothing is made that it would miss.
CREATE OR REPLACE FUNCTION lock_bot_owner(person uuid) RETURNS void LANGUAGE sql AS $$
    SELECT FROM users WHERE id = person FOR NO KEY UPDATE;
    SELECT refuse('session_ended', 'the account has just been banned or deleted')
    WHERE is_banned(person) OR NOT EXISTS (SELECT FROM users WHERE id = person);
$$;

CREATE OR REPLACE FUNCTION add_bot(person uuid, bot uuid, name text, name_key text) RETURNS void
LANGUAGE sql AS $$
    SELECT lock_bot_owner(person);
    SELECT require_room(count(*), 5, 'too_many_bots', 'you have %s bots: delete one') FROM bots_of(person);
    INSERT INTO users (id, kind, owner_id, username, username_key, language)
    SELECT bot, 'bot', id, name, name_key, language FROM users WHERE id = person;
$$;

CREATE OR REPLACE FUNCTION require_own_bot(person uuid, bot uuid) RETURNS void LANGUAGE sql AS $$
    SELECT lock_bot_owner(person);
    SELECT FROM users WHERE id = bot AND owner_id = person FOR NO KEY UPDATE;
    SELECT refuse('bot_not_found', 'id: you have no such bot') WHERE bot NOT IN (SELECT bots_of(person));
$$;

CREATE OR REPLACE FUNCTION add_bot_token(bot uuid, token uuid, label text, hash bytea) RETURNS void
LANGUAGE sql AS $$
    SELECT refuse('forbidden', 'id: that bot is banned') WHERE is_banned(bot);
    DELETE FROM sessions WHERE user_id = bot AND ended_by_ban;
    SELECT require_room(count(*), 5, 'too_many_bot_tokens', 'the bot has %s tokens: revoke one')
    FROM sessions WHERE user_id = bot;
    INSERT INTO sessions (id, user_id, device_name, bot_token_hash) VALUES (token, bot, label, hash);
$$;

-- For a ban of their owner, who can make new tokens once it is over. Returns them.
CREATE OR REPLACE FUNCTION ground_bots_of(person uuid) RETURNS SETOF uuid LANGUAGE sql AS $$
    DELETE FROM sessions WHERE user_id IN (SELECT bots_of(person));
    SELECT reassign_seats(bot, NULL) FROM bots_of(person) AS bot;
    SELECT bots_of(person);
$$;

-- ---- Tables ----

-- A seat that is kept for it counts as an invitation. A table's code does not.
CREATE OR REPLACE FUNCTION require_bot_invited(at_table uuid, bot uuid) RETURNS void LANGUAGE sql AS $$
    SELECT refuse('not_invited', 'a bot sits only where one of the players has invited it')
    WHERE seat_of(at_table, bot) IS NULL
      AND NOT EXISTS (SELECT FROM invitations i
                      WHERE table_id = at_table AND recipient_id = bot AND invitation_stands(i))
$$;

-- A bot cannot start a game, and by being there it would keep the table open, and its seat, for ever.
CREATE OR REPLACE FUNCTION unseat_stranded_bots() RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    stranded CONSTANT uuid[] := ARRAY(
        SELECT id FROM tables t
        WHERE ended_at IS NULL AND phase = 'waiting' AND id NOT IN (SELECT table_id FROM ladder_games)
          AND (SELECT bool_or(kind = 'bot') AND (bool_and(kind = 'bot') OR t.created_at < now() - interval '1 day')
               FROM table_seats JOIN users u ON u.id = user_id WHERE table_id = t.id AND NOT invited)
        ORDER BY id LIMIT 100 FOR NO KEY UPDATE SKIP LOCKED);
BEGIN
    -- As reassign_seats() does.
    UPDATE tables SET epoch = epoch + 1, wake_at = 'epoch' WHERE id = ANY (stranded);
    UPDATE table_seats SET user_id = NULL WHERE table_id = ANY (stranded) AND is_bot(user_id);
    RETURN FOUND;
END
$$;

-- ---- The ladder ----

CREATE OR REPLACE FUNCTION require_room_on_ladder(bot uuid) RETURNS void LANGUAGE sql AS $$
    SELECT require_room_for_table(bot, NULL);
    SELECT require_room(count(*), 10, 'too_many_tables', 'you have %s ladder games under way: finish one')
    FROM ladder_games g JOIN tables t ON t.id = table_id
    WHERE user_id = bot AND g.ended_at IS NULL AND t.ended_at IS NULL;
$$;

-- Forgets the games that no longer count, and adds up the rest. The caller has locked the bot.
CREATE OR REPLACE FUNCTION count_ladder_games(bot uuid) RETURNS void LANGUAGE sql AS $$
    DELETE FROM ladder_games
    WHERE user_id = bot AND (ended_at < trusted_now() - interval '90 days' OR table_id IN (
        SELECT table_id FROM ladder_games WHERE user_id = bot AND ended_at IS NOT NULL
        ORDER BY ended_at DESC, table_id OFFSET 200));
    DELETE FROM ladder_standings WHERE user_id = bot;
    INSERT INTO ladder_standings
    SELECT bot, count(*), count(*) FILTER (WHERE won) FROM ladder_games
    WHERE user_id = bot AND ended_at IS NOT NULL HAVING count(*) > 0;
$$;

-- A null `has_won` is a game that was never dealt. One that staff ended does not count either.
CREATE OR REPLACE FUNCTION end_ladder_game(game uuid, has_won boolean) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    bot uuid;
BEGIN
    DELETE FROM ladder_games
    WHERE table_id = game AND (has_won IS NULL OR EXISTS (SELECT FROM game_rulings WHERE table_id = game AND ended));
    UPDATE ladder_games SET won = has_won, ended_at = dating_now() WHERE table_id = game
    RETURNING user_id INTO bot;
    IF FOUND THEN
        PERFORM count_ladder_games(bot);
    END IF;
END
$$;

-- ---- Exports ----

CREATE OR REPLACE FUNCTION export_ladder_games(person uuid)
RETURNS TABLE (at timestamptz, id uuid, item json) LANGUAGE sql STABLE AS $$
    SELECT timestamptz 'epoch', table_id,
           json_build_object('bot', user_id, 'game', table_id, 'won', won, 'ended_at', rfc3339(ended_at))
    FROM ladder_games WHERE user_id IN (SELECT bots_of(person))
$$;

CREATE OR REPLACE FUNCTION export_bots(person uuid) RETURNS json LANGUAGE sql STABLE AS $$
    SELECT json_build_object(
        'accounts', (SELECT coalesce(json_agg(shown ORDER BY created_at), '[]')
                     FROM users u, bot_shown(u) AS shown WHERE owner_id = person),
        'standings', (SELECT coalesce(json_agg(json_build_object('bot', user_id, 'games', games, 'wins', wins)), '[]')
                      FROM ladder_standings WHERE user_id IN (SELECT bots_of(person))),
        'ladder_games', export_list('export_ladder_games'))
$$;
