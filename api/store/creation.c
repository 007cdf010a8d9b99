#include "api/store/creation.h"

#include "api/base/clock.h"
#include "api/base/id.h"
#include "api/game/deal.h"
#include "api/game/game_json.h"
#include "api/store/journal.h"

enum { CODE_TRIES = 8 };

static bool describe(const struct new_table *new, struct table *table, struct command command,
                     struct journal_write *write)
{
    struct table before = *table;
    struct events events;
    if (table_step(table, &command, &events) != STEP_CHANGED)
        return false;
    struct agenda agenda = table_agenda(table, 0);
    agenda.at -= command.now;
    *write = journal_write_of(&before, table, &command, agenda);
    write->table = new->id;
    return true;
}

size_t creation_writes(const struct new_table *new, int64_t now,
                       struct journal_write writes[MAX_OPENING_WRITES])
{
    struct table table;
    table_init(&table, &new->settings);
    struct command open = {
        .type = new->arrangement.by_server ? COMMAND_ARRANGE
                : id_is_none(&new->host)   ? COMMAND_OFFER
                                           : COMMAND_OPEN,
        .now = now,
        .seat = new->host_seat,
        .id = new->host,
        .rateable = new->rateable,
        .next_seed = deal_seed_for(&new->arrangement, 1),
        .arrangement = new->arrangement,
        .starts_at = new->starts_at,
    };
    size_t count = 0;
    bool is_sound = describe(new, &table, open, &writes[count++]);
    for (uint8_t seat = 0; is_sound && seat < SEATS; seat++) {
        struct command keep = {
            .type = COMMAND_KEEP, .now = now, .seat = seat, .id = new->kept_for[seat]};
        if (!id_is_none(&keep.id))
            is_sound = describe(new, &table, keep, &writes[count++]);
    }
    return is_sound ? count : 0;
}

static enum error open_journal(struct work *work, const struct new_table *new)
{
    struct journal_write writes[MAX_OPENING_WRITES];
    size_t count = creation_writes(new, clock_now(), writes);
    if (count == 0)
        return fail(&work->problem, ERROR_INTERNAL, "a table cannot be made like that");
    for (struct journal_write *write = writes; write < writes + count; write++) {
        if (journal_store(work, &write, 1))
            return work->problem.error;
        if (write->outcome == WRITE_BARRED && write > writes)
            return fail(&work->problem, ERROR_USER_NOT_FOUND, BARRED_FROM_KEPT_SEAT);
        if (write->outcome == WRITE_BARRED)
            return fail(&work->problem, ERROR_SESSION_ENDED, BARRED_FROM_SEAT);
        if (write->outcome != WRITE_STORED)
            return fail(&work->problem, ERROR_BUSY, "its players have just changed: ask again");
    }
    return OK;
}

static const struct rows *insert_table(struct work *work, const struct new_table *new,
                                       const char *previous)
{
    const struct table_settings *settings = &new->settings;
    struct arena *arena = &work->arena;
    struct clock_text starts_at = clock_text(new->starts_at);
    return db_query(work, SQL_CREATE_TABLE, id_text(&new->id).text, code_random().text,
                    visibility_name(settings), db_flag(settings->quick),
                    arena_dump(arena, arena_json(arena, rules_json(&settings->rules))),
                    bot_level_name(settings->bot_level), db_flag(settings->hints),
                    arena_printf(arena, "%d", settings->awaited_seats), previous,
                    chat_name(settings), new->starts_at ? starts_at.text : NULL, new->embargo);
}

enum error store_create(struct work *work, struct new_table *table)
{
    const char *previous =
        table->previous ? arena_printf(&work->arena, "%s", id_text(table->previous).text) : NULL;
    for (int tries = 0; tries < CODE_TRIES; tries++) {
        const struct rows *made = insert_table(work, table, previous);
        if (made && rows_count(made))
            return open_journal(work, table);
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
