#include "api/store/archive.h"

#include <inttypes.h>

#include "api/base/text.h"
#include "api/game/game_json.h"
#include "api/store/folded.h"
#include "api/store/history_flags.h"
#include "api/store/reading.h"

/* So that a backlog cannot keep the server from stopping. */
static const char most_folds_at_once[] = "500";

static const char *folded_hex(struct transcript *transcript)
{
    size_t length;
    const uint8_t *bytes = folded_encode(transcript, &length);
    return text_hex(transcript->arena, bytes, length);
}

static enum error lock_players(struct work *work, const struct id *table,
                               const struct transcript *game)
{
    json_t *starters = arena_json(&work->arena, json_array());
    for (int seat = 0; seat < SEATS; seat++)
        json_array_append_new(starters, id_json(&game->starters[seat]));
    db_query(work, SQL_LOCK_PLAYERS, id_text(table).text, arena_dump(&work->arena, starters));
    return work->problem.error;
}

/*
 * A room may still have the table, and write to it: it needs no telling, since only the entries
 * that were read are deleted, and later ones apply to the archive as they would have to those.
 */
static enum error fold(struct work *work, const struct id *id, fold_listener *on_fold,
                       const void *context)
{
    struct transcript transcript;
    if (store_read(work, id, &transcript) || lock_players(work, id, &transcript))
        return work->problem.error;
    const struct rows *folded = db_query(
        work, SQL_FOLD_TABLE, id_text(id).text,
        arena_printf(&work->arena, "%" PRIu32, transcript.table.seq), folded_hex(&transcript));
    if (!folded ||
        on_fold(work, &(struct ended_game){*id, &transcript, rows_flag(folded, 0, "to_count")},
                context))
        return work->problem.error;
    return db_commit(work);
}

enum error archive_ended_tables(struct work *work, fold_listener *on_fold, const void *context)
{
    const struct rows *due = db_query(work, SQL_LIST_PENDING_FOLDS, most_folds_at_once);
    for (int row = 0; due && row < rows_count(due); row++) {
        struct id id = id_from(rows_text(due, row, "table_id"));
        struct work one = {.db = work->db};
        db_begin(work->db);
        enum error error = fold(&one, &id, on_fold, context);
        db_end(work->db);
        arena_clear(&one.arena);
        /* A bad table must not hold up the rest. The next run retries an outage or a deadlock. */
        if (error == ERROR_DATABASE_UNAVAILABLE)
            break;
        if (error && error != ERROR_BUSY)
            db_query(work, SQL_POSTPONE_FOLD, id_text(&id).text);
    }
    return OK;
}

static void add_move(struct played_hand *played, int seat, action_t action)
{
    played->moves[played->move_count++] =
        (struct move){(uint8_t)seat, action, !set_has(played->holders, (card_t)seat)};
}

static void add_offline_hand(struct transcript *transcript, const struct hand_public *hand,
                             int seat)
{
    struct played_hand *played = transcript_add_hand(transcript);
    played->dealer = hand->dealer;
    played->holders = (uint8_t)(1U << seat);
    for (int i = 0; i < hand->call_count; i++)
        add_move(played, hand->calls[i].seat, hand->calls[i].action);
    for (const struct trick *trick = hand->tricks; trick < hand->tricks + HAND_SIZE; trick++) {
        for (int i = 0; i < SEATS; i++)
            add_move(played, trick_seat(trick, i), trick->cards[i]);
    }
    game_score_hand(&transcript->table.game, hand, 0);
}

static void transcribe(const struct offline_game *game, struct transcript *transcript,
                       struct arena *arena)
{
    struct table_settings settings = game->settings;
    settings.offline = true;
    transcript_init(transcript, &settings, arena);
    for (size_t i = 0; i < game->hand_count; i++)
        add_offline_hand(transcript, &game->hands[i], game->seat);

    struct table *table = &transcript->table;
    table->seq = 1;
    table->game.over = true;
    table->host = game->seat;
    for (int seat = 0; seat < SEATS; seat++)
        table->seats[seat].occupant = seat == game->seat ? SEAT_PERSON : SEAT_BOT;
}

enum error archive_offline_game(struct work *work, const struct offline_game *game, bool *stored)
{
    struct arena *arena = &work->arena;
    struct transcript transcript;
    transcribe(game, &transcript, arena);
    const struct table *table = &transcript.table;
    json_t *fields =
        json_pack("{so ss so ss sb si so so sI so si si ss}", "id", id_json(&game->id), "code",
                  code_random().text, "rules", rules_json(&table->settings.rules), "bot_level",
                  bot_level_name(table->settings.bot_level), "hints", table->settings.hints, "seq",
                  (int)table->seq, "score", score_json(&table->game), "winner",
                  winner_json(&table->game), "finished_ms", (json_int_t)game->finished_at, "person",
                  id_json(&game->user), "seat", game->seat, "traits",
                  history_flags_of(table, game->seat), "folded", folded_hex(&transcript));
    const struct rows *made =
        db_query(work, SQL_ARCHIVE_OFFLINE_GAME, arena_dump(arena, arena_json(arena, fields)));
    *stored = made && rows_count(made) > 0;
    return made ? OK : work->problem.error;
}
