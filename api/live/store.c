#include "api/live/store.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "api/base/clock.h"
#include "api/base/deal.h"
#include "api/base/game_json.h"
#include "api/base/log.h"
#include "api/base/text.h"
#include "api/base/validate.h"
#include "api/live/folded.h"
#include "api/live/traits.h"
#include "engine/table/clock.h"

enum { CODE_TRIES = 8 };

static bool is_attended(const struct table *table)
{
    for (int seat = 0; seat < SEATS; seat++) {
        if (table->seats[seat].occupant == SEAT_PERSON)
            return true;
    }
    return false;
}

struct write store_describe(const struct table *before, const struct table *after,
                            const struct command *command, int pace_ms)
{
    bool sits_down = command->type == COMMAND_SIT || command->type == COMMAND_OPEN;
    struct write write = {
        .seq = after->seq,
        .entry = entry_encode(command),
        .phase = table_phase(after),
        .game = after->game,
        .rated = after->rated,
        .ends_table = !table_has_ended(before) && table_has_ended(after),
        .attended = is_attended(after),
        /* After a crash, somebody has to notice that those connected are connected no more. */
        .wake_at = table_connected(after) ? command->now : table_agenda(after, pace_ms).at,
        .seats_changed = table_people(before) != table_people(after) ||
                         table_has_ended(before) != table_has_ended(after),
        .taken_seat = sits_down ? table_seat_of(after, &command->id) : NO_SEAT,
    };
    memcpy(write.seats, after->seats, sizeof write.seats);
    for (int seat = 0; seat < SEATS; seat++)
        write.traits[seat] = traits_of(after, seat);
    return write;
}

/* A seat with no person has the id of all zeros, which is no user's. */
static void print_seats(struct buffer *out, const struct write *write)
{
    for (int seat = 0; seat < SEATS; seat++)
        buffer_printf(out, "%s\"%s\"", seat ? "," : ",\"players\":[",
                      id_text(&write->seats[seat].player).text);
    buffer_printf(out, "],\"traits\":[%d,%d,%d,%d]", write->traits[0], write->traits[1],
                  write->traits[2], write->traits[3]);
}

/* Printed, not built with jansson, since every move passes here. None of it is a user's text. */
static void print_write(struct buffer *out, struct arena *arena, const struct write *write,
                        size_t n)
{
    buffer_printf(out,
                  "{\"n\":%zu,\"id\":\"%s\",\"epoch\":%" PRId64 ",\"seq\":%" PRIu32
                  ",\"entry\":\"%s\",\"phase\":\"%s\",\"score\":[%d,%d],\"attended\":%s",
                  n, id_text(&write->table).text, write->epoch, write->seq,
                  text_hex(arena, write->entry.bytes, write->entry.length),
                  phase_name(write->phase), write->game.score[0], write->game.score[1],
                  db_flag(write->attended));
    if (write->wake_at != NEVER)
        buffer_printf(out, ",\"wake_ms\":%" PRId64, write->wake_at);
    if (write->game.over && game_winner(&write->game) != DRAW)
        buffer_printf(out, ",\"winner\":%d", game_winner(&write->game));
    if (write->rated)
        buffer_printf(out, ",\"rated\":true");
    if (write->ends_table)
        buffer_printf(out, ",\"ends_table\":true");
    if (write->taken_seat != NO_SEAT)
        buffer_printf(out, ",\"sitter\":\"%s\"",
                      id_text(&write->seats[write->taken_seat].player).text);
    if (write->seats_changed)
        print_seats(out, write);
    buffer_append(out, "}", 1);
}

enum error store_write(struct work *work, struct write *const *writes, size_t count)
{
    struct buffer batch = {0};
    buffer_append(&batch, "[", 1);
    for (size_t n = 0; n < count; n++) {
        buffer_append(&batch, ",", n > 0);
        print_write(&batch, &work->arena, writes[n], n);
    }
    buffer_append(&batch, "]", 1);
    const struct rows *outcomes = db_query(work, SQL_WRITE_JOURNAL, batch.data);
    buffer_clear(&batch);
    if (!outcomes)
        return work->problem.error;
    for (int row = 0; row < rows_count(outcomes); row++) {
        struct write *write = writes[rows_integer(outcomes, row, "n")];
        write->barred = rows_flag(outcomes, row, "barred");
        write->stored = !write->barred;
    }
    return OK;
}

static enum error seat_host(struct work *work, const struct new_table *new)
{
    struct command open = {.type = COMMAND_OPEN,
                           .now = clock_now(),
                           .seat = new->host_seat,
                           .id = new->host,
                           .rateable = new->host_is_rateable,
                           .next_seed = deal_new_seed()};
    struct table empty;
    struct events events;
    table_init(&empty, &new->settings);
    struct table opened = empty;
    table_step(&opened, &open, &events);
    struct write write = store_describe(&empty, &opened, &open, 0);
    write.table = new->id;
    if (store_write(work, (struct write *const[]){&write}, 1))
        return work->problem.error;
    return write.barred ? fail(&work->problem, ERROR_SESSION_ENDED, BARRED_FROM_SEAT) : OK;
}

static const struct rows *insert_table(struct work *work, const struct new_table *new,
                                       const char *previous)
{
    const struct table_settings *settings = &new->settings;
    struct arena *arena = &work->arena;
    return db_query(work, SQL_CREATE_TABLE, id_text(&new->id).text, code_random().text,
                    visibility_name(settings), db_flag(settings->quick),
                    arena_dump(arena, arena_json(arena, rules_json(&settings->rules))),
                    bot_level_name(settings->bot_level), db_flag(settings->hints),
                    arena_printf(arena, "%d", settings->awaited_seats), previous,
                    chat_name(settings));
}

enum error store_create(struct work *work, struct new_table *table)
{
    const char *previous =
        table->previous ? arena_printf(&work->arena, "%s", id_text(table->previous).text) : NULL;
    for (int tries = 0; tries < CODE_TRIES; tries++) {
        const struct rows *made = insert_table(work, table, previous);
        if (made && rows_count(made))
            return seat_host(work, table);
        const struct rows *rematch = made ? db_query(work, SQL_FIND_REMATCH, previous) : NULL;
        if (!rematch)
            return work->problem.error;
        if (rows_count(rematch)) {
            table->id = id_from(rows_text(rematch, 0, "id"));
            return OK;
        }
    }
    return fail(&work->problem, ERROR_BUSY, "no free table code was found");
}

/* NULL on failure. */
static const struct rows *read_table(struct work *work, const struct id *id,
                                     struct table_settings *settings)
{
    const struct rows *row = db_query(work, SQL_READ_TABLE, id_text(id).text);
    if (!row)
        return NULL;
    if (rows_count(row) == 0) {
        fail(&work->problem, ERROR_TABLE_NOT_FOUND, NO_SUCH_TABLE);
        return NULL;
    }
    *settings = (struct table_settings){
        .rules = rules_from_json(rows_json(&work->arena, row, 0, "rules")),
        .bot_level = (uint8_t)bot_level_from(rows_text(row, 0, "bot_level")),
        .is_private = rows_flag(row, 0, "private"),
        .quick = rows_flag(row, 0, "quick"),
        .hints = rows_flag(row, 0, "hints"),
        .offline = rows_flag(row, 0, "offline"),
        .quiet_hands = rows_flag(row, 0, "quiet_hands"),
        .awaited_seats = (uint8_t)rows_integer(row, 0, "awaited_seats"),
    };
    return row;
}

/* A replay stops at the first entry that it cannot use, and so falls short of the stored seq. */
static enum error check_whole(struct work *work, const struct id *id, const struct rows *row,
                              const struct table *table)
{
    if (table->seq == rows_integer(row, 0, "seq"))
        return OK;
    log_event(LOG_ERROR, "journal_unreadable",
              json_pack("{so sI}", "table", id_json(id), "after_seq", (json_int_t)table->seq));
    return fail(&work->problem, ERROR_INTERNAL, "this server cannot read the table's journal");
}

/* What has been folded, if anything. An archive that cannot be read leaves the table at seq 0. */
static void read_archive(struct work *work, const struct rows *row,
                         const struct table_settings *settings, struct transcript *transcript)
{
    size_t length;
    const void *archive = rows_bytes(&work->arena, row, 0, "archive", &length);
    transcript_init(transcript, settings, &work->arena);
    if (archive && !folded_decode(archive, length, transcript))
        transcript_init(transcript, settings, &work->arena);
}

enum error store_read(struct work *work, const struct id *id, struct transcript *transcript)
{
    struct table_settings settings;
    const struct rows *row = read_table(work, id, &settings);
    if (!row)
        return work->problem.error;
    read_archive(work, row, &settings, transcript);
    size_t length;
    const void *entries = rows_bytes(&work->arena, row, 0, "journal", &length);
    ledger_replay(&transcript->table, entries, length, transcript_follow, transcript);
    return check_whole(work, id, row, &transcript->table);
}

static void start_ledger(struct work *work, const struct rows *row,
                         const struct table_settings *settings, struct ledger *ledger)
{
    struct transcript transcript;
    read_archive(work, row, settings, &transcript);
    ledger_init(ledger, &transcript.table);
    for (size_t i = 0; i < transcript.hand_count; i++) {
        const struct played_hand *hand = &transcript.hands[i];
        for (const struct move *move = hand->moves; move < hand->moves + hand->move_count; move++)
            ledger_note_action(ledger, move->seat, move->action);
    }
}

static void fill_ledger(struct work *work, const struct rows *row, struct ledger *ledger)
{
    size_t length;
    const unsigned char *entries = rows_bytes(&work->arena, row, 0, "journal", &length);
    struct command command;
    struct events events;
    for (size_t size; (size = entry_decode(entries, length, &command)) &&
                      ledger_apply(ledger, &command, &events);) {
        entries += size;
        length -= size;
    }

    json_t *players = rows_json(&work->arena, row, 0, "players");
    for (size_t seat = 0; seat < SEATS; seat++) {
        json_t *user = json_array_get(players, seat);
        if (json_is_object(user))
            ledger->people[seat] =
                person_from(field_text(user, "id"), field_text(user, "username"));
    }
    ledger->code = code_from(rows_text(row, 0, "code"));
}

/*
 * Where table_seats, as read into `people`, says that a seat has changed hands or been taken away,
 * the journal is made to say so too: see reassign_seats in the migrations.
 */
static enum error follow_reassignment(struct work *work, struct ledger *ledger, int64_t epoch,
                                      uint8_t seat)
{
    static const struct id nobody;
    const struct id *holder = &ledger->people[seat].id;
    struct command command = {
        .type = id_equal(holder, &nobody) ? COMMAND_LEAVE : COMMAND_TRANSFER,
        .now = clock_now(),
        .seat = seat,
        .id = *holder,
    };
    struct table before = ledger->table;
    struct events events;
    if (!ledger_apply(ledger, &command, &events))
        return OK;
    struct write write = store_describe(&before, &ledger->table, &command, 0);
    write.table = ledger->id;
    write.epoch = epoch;
    for (int i = 0; i < SEATS; i++)
        write.seats[i].player = ledger->people[i].id;
    if (store_write(work, (struct write *const[]){&write}, 1))
        return work->problem.error;
    return write.stored ? OK : fail(&work->problem, ERROR_BUSY, "the table's seats are changing");
}

static enum error try_claim(struct work *work, const struct id *id, const struct id *run,
                            struct claim *claim)
{
    const struct rows *row = db_query(work, SQL_CLAIM_TABLE, id_text(id).text, id_text(run).text);
    if (!row)
        return work->problem.error;
    if (rows_count(row) == 0)
        return fail(&work->problem, ERROR_TABLE_NOT_FOUND, NO_SUCH_TABLE);
    claim->epoch = rows_integer(row, 0, "new_epoch");
    claim->granted = claim->epoch > 0;
    if (!claim->granted && !id_parse(rows_text(row, 0, "holder"), &claim->holder))
        return fail(&work->problem, ERROR_CLUSTER_UNAVAILABLE, "this node has lost its lease");
    return OK;
}

enum error store_claim(struct work *work, const struct id *id, const struct id *run,
                       struct ledger *ledger, struct claim *claim)
{
    struct table_settings settings;
    const struct rows *row =
        try_claim(work, id, run, claim) ? NULL : read_table(work, id, &settings);
    if (!row)
        return work->problem.error;
    ledger->id = *id;
    start_ledger(work, row, &settings, ledger);
    fill_ledger(work, row, ledger);
    enum error error = check_whole(work, id, row, &ledger->table);
    if (table_has_ended(&ledger->table)) {
        ledger_adopt_people(ledger);
        return error;
    }
    for (uint8_t seat = 0; !error && claim->granted && seat < SEATS; seat++)
        error = follow_reassignment(work, ledger, claim->epoch, seat);
    return error;
}
