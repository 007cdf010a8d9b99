#include "api/store/journal_write.h"

#include "api/base/id.h"
#include "api/db/arrays.h"
#include "api/game/game_json.h"
#include "api/store/history_flags.h"

/* After a crash, somebody has to notice that those connected are connected no more. */
static bool is_running(const struct table *table)
{
    return table_connected(table) || (table_in_progress(table) && table_has_clock(table));
}

static int64_t wake_in(const struct table *table, struct agenda agenda)
{
    if (is_running(table))
        return 0;
    /* The column starts_at wakes a table for its set time. */
    bool awaits_set_time =
        table->stage == STAGE_WAITING && table->times.starts_at && !table_has_everybody(table);
    if (awaits_set_time || agenda.duty == DUTY_NONE)
        return NEVER;
    return agenda.duty != DUTY_ABANDON ? 0 : agenda.at > 0 ? agenda.at : 1;
}

/* Whether it has more for the SQL functions of journal.sql than an entry and the row's columns. */
static bool has_particulars(const struct journal_write *write)
{
    return write->game.over || write->ends_table || write->scores_duplicate ||
           write->hurried_turn || write->taken_seat != NO_SEAT || write->seats_changed;
}

/* An action leaves the score as it is unless it ends the hand, and so changes the phase. */
static bool is_mere_play(const struct table *before, const struct table *after,
                         const struct command *command)
{
    return command->type == COMMAND_ACT && table_phase(before) == table_phase(after) &&
           is_running(before) && is_running(after) && before->rated == after->rated &&
           table_wants_player(before) == table_wants_player(after);
}

struct journal_write journal_write_of(const struct table *before, const struct table *after,
                                      const struct command *command, struct agenda agenda)
{
    bool seats = command->type == COMMAND_SIT || command->type == COMMAND_OPEN ||
                 command->type == COMMAND_KEEP;
    struct journal_write write = {
        .seq = after->seq,
        .entry = entry_encode(command),
        .phase = table_phase(after),
        .game = after->game,
        .changes_row = !is_mere_play(before, after, command),
        .rated = after->rated,
        .ends_table = !table_has_ended(before) && table_has_ended(after),
        .scores_duplicate =
            after->settings.bot_edition && after->game.hands_scored > before->game.hands_scored,
        .wants_player = table_wants_player(after),
        .wake_in = wake_in(after, agenda),
        .seats_changed = before->seq == 0 || !table_same_people(before, after) ||
                         table_arrived(before) != table_arrived(after) ||
                         table_has_ended(before) != table_has_ended(after),
        .invited = after->arrangement.by_server
                       ? 0
                       : (uint8_t)(table_people(after) & ~table_arrived(after)),
        .minds_blocks = !after->arrangement.by_server || command->type != COMMAND_KEEP,
        .taken_seat = seats ? table_seat_of(after, &command->id) : NO_SEAT,
    };
    for (int seat = 0; seat < SEATS; seat++) {
        write.players[seat] = after->seats[seat].player;
        write.history_flags[seat] = history_flags_of(after, seat);
    }
    return write;
}

/* A seat with no person has the id of all zeros, which is no user's. */
static json_t *seats_json(const struct journal_write *write)
{
    json_t *seats = write->seats_changed ? json_array() : NULL;
    for (int seat = 0; seats && seat < SEATS; seat++)
        json_array_append_new(seats, json_pack("{si so si sb}", "seat", seat, "player",
                                               id_json(&write->players[seat]), "traits",
                                               write->history_flags[seat], "invited",
                                               set_has(write->invited, (card_t)seat)));
    return seats;
}

static const char *particulars_of(struct arena *arena, const struct journal_write *write)
{
    bool has_sitter = write->taken_seat != NO_SEAT;
    json_t *json =
        json_pack("{so sb so* so* so* sb so*}", "winner", winner_json(&write->game), "ends_table",
                  write->ends_table, "duplicate_hand",
                  write->scores_duplicate ? json_integer(write->game.hands_scored) : NULL,
                  "hurried_turn", write->hurried_turn ? json_integer(write->hurried_turn) : NULL,
                  "sitter", has_sitter ? id_json(&write->players[write->taken_seat]) : NULL,
                  "minds_blocks", write->minds_blocks, "seats", seats_json(write));
    return arena_dump(arena, arena_json(arena, json));
}

/* The statement's parameters. */
enum column {
    COLUMN_TABLE,
    COLUMN_EPOCH,
    COLUMN_SEQ,
    COLUMN_ENTRY,
    COLUMN_CHANGE,
    /* These are only of the writes that change their row. */
    COLUMN_PHASE,
    COLUMN_FIRST_SCORE,
    COLUMN_SECOND_SCORE,
    COLUMN_WANTS_PLAYER,
    COLUMN_RATED,
    COLUMN_WAKE_IN,
    COLUMN_PARTICULARS,
    COLUMNS
};

static bool is_change(const struct journal_write *write)
{
    return write->changes_row || has_particulars(write);
}

static void add_change(struct buffer columns[COLUMNS], struct arena *arena,
                       const struct journal_write *write)
{
    const char *phase = phase_name(write->phase);
    const char *particulars = has_particulars(write) ? particulars_of(arena, write) : NULL;
    db_array_add(&columns[COLUMN_PHASE], phase, strlen(phase));
    db_array_add_integer(&columns[COLUMN_FIRST_SCORE], write->game.score[0]);
    db_array_add_integer(&columns[COLUMN_SECOND_SCORE], write->game.score[1]);
    db_array_add_flag(&columns[COLUMN_WANTS_PLAYER], write->wants_player);
    db_array_add_flag(&columns[COLUMN_RATED], write->rated);
    if (write->wake_in == NEVER)
        db_array_add(&columns[COLUMN_WAKE_IN], NULL, 0);
    else
        db_array_add_bigint(&columns[COLUMN_WAKE_IN], write->wake_in);
    db_array_add(&columns[COLUMN_PARTICULARS], particulars, particulars ? strlen(particulars) : 0);
}

static void add_writes(struct buffer columns[COLUMNS], struct arena *arena,
                       struct journal_write *const *writes, size_t count)
{
    static const enum db_type types[COLUMNS] = {
        DB_UUID,    DB_BIGINT,  DB_INTEGER, DB_BYTEA,   DB_INTEGER, DB_TEXT,
        DB_INTEGER, DB_INTEGER, DB_BOOLEAN, DB_BOOLEAN, DB_BIGINT,  DB_JSON,
    };
    size_t changes = 0;
    for (size_t i = 0; i < count; i++)
        changes += is_change(writes[i]);
    for (enum column column = 0; column < COLUMNS; column++)
        db_array_begin(&columns[column], types[column], column <= COLUMN_CHANGE ? count : changes);

    int32_t change = 0;
    for (size_t i = 0; i < count; i++) {
        const struct journal_write *write = writes[i];
        db_array_add(&columns[COLUMN_TABLE], write->table.bytes, ID_BYTES);
        db_array_add_bigint(&columns[COLUMN_EPOCH], write->epoch);
        db_array_add_integer(&columns[COLUMN_SEQ], (int32_t)write->seq);
        db_array_add(&columns[COLUMN_ENTRY], write->entry.bytes, write->entry.length);
        if (is_change(write)) {
            db_array_add_integer(&columns[COLUMN_CHANGE], ++change);
            add_change(columns, arena, write);
        } else {
            db_array_add(&columns[COLUMN_CHANGE], NULL, 0);
        }
    }
}

static enum write_outcome outcome_of(const char *refusal)
{
    if (!refusal)
        return WRITE_STORED;
    if (strcmp(refusal, "barred") == 0)
        return WRITE_BARRED;
    return strcmp(refusal, "shunned") == 0 ? WRITE_SHUNNED : WRITE_TOO_NEW;
}

enum error journal_store(struct work *work, struct journal_write *const *writes, size_t count)
{
    struct buffer columns[COLUMNS] = {0};
    add_writes(columns, &work->arena, writes, count);
    const struct rows *outcomes = db_run_binary(work, SQL_WRITE_JOURNAL, columns, COLUMNS);
    if (!outcomes)
        return work->problem.error;
    for (int row = 0; row < rows_count(outcomes); row++)
        writes[rows_integer(outcomes, row, "place") - 1]->outcome =
            outcome_of(rows_text(outcomes, row, "refusal"));
    return OK;
}
