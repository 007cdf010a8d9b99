#include "api/store/reading.h"

#include "api/base/log.h"
#include "api/game/game_json.h"
#include "api/schema/validate.h"
#include "api/store/entry.h"
#include "api/store/folded.h"
#include "engine/duplicate/edition.h"

void store_read_people(const json_t *players, struct person people[SEATS])
{
    for (size_t seat = 0; seat < SEATS; seat++) {
        const json_t *user = json_array_get(players, seat);
        if (!json_is_object(user))
            continue;
        people[seat] = person_from(field_text(user, "id"), field_text(user, "username"));
        people[seat].is_bot = field_flag(user, "bot");
    }
}

static struct table_settings settings_in(struct arena *arena, const struct rows *row)
{
    return (struct table_settings){
        .rules = rules_from_json(rows_json(arena, row, 0, "rules")),
        .bot_level = (uint8_t)bot_level_from(rows_text(row, 0, "bot_level")),
        .bot_edition = (uint8_t)rows_integer(row, 0, "bot_edition"),
        .is_private = rows_flag(row, 0, "private"),
        .quick = rows_flag(row, 0, "quick"),
        .hints = rows_flag(row, 0, "hints"),
        .offline = rows_flag(row, 0, "offline"),
        .quiet_hands = rows_flag(row, 0, "quiet_hands"),
        .awaited_seats = (uint8_t)rows_integer(row, 0, "awaited_seats"),
    };
}

enum error store_fetch(struct work *work, const struct id *id, struct stored_table *stored)
{
    struct arena *arena = &work->arena;
    const struct rows *row = db_query(work, SQL_READ_TABLE, id_text(id).text);
    *stored = (struct stored_table){.id = *id};
    if (!row)
        return work->problem.error;
    if (rows_count(row) == 0)
        return fail(&work->problem, ERROR_TABLE_NOT_FOUND, NO_SUCH_TABLE);
    stored->code = code_from(rows_text(row, 0, "code"));
    stored->settings = settings_in(arena, row);
    stored->seq = (uint32_t)rows_integer(row, 0, "seq");
    stored->is_embargoed = rows_flag(row, 0, "embargoed");
    if (rows_text(row, 0, "club_id"))
        stored->club = id_from(rows_text(row, 0, "club_id"));
    stored->restored_seq = (uint32_t)rows_integer(row, 0, "restored_seq");
    stored->wake_in = rows_integer(row, 0, "wake_in");
    stored->starts_in = rows_integer(row, 0, "starts_in");
    stored->archive = rows_bytes(arena, row, 0, "archive", &stored->archive_length);
    stored->journal = rows_bytes(arena, row, 0, "journal", &stored->journal_length);
    store_read_people(rows_json(arena, row, 0, "players"), stored->holders);
    return OK;
}

/* A replay stops at the first entry that it cannot use, and so falls short of the stored seq. */
static enum error refuse_unreadable(struct work *work, const struct id *id, uint32_t seq)
{
    log_event(LOG_ERROR, "journal_unreadable",
              json_pack("{so sI}", "table", id_json(id), "after_seq", (json_int_t)seq));
    return fail(&work->problem, ERROR_INTERNAL,
                "the table's journal is damaged, or of a later version");
}

enum error store_load(struct work *work, const struct stored_table *stored,
                      struct committed *committed)
{
    if (!committed_load(committed, stored))
        return refuse_unreadable(work, &stored->id, committed->table.seq);
    /* A node that awaits its upgrade must not play for them with other bots. */
    if (stored->settings.bot_edition > LATEST_EDITION)
        return fail(&work->problem, ERROR_BUSY,
                    "this server lacks the edition of the table's bots");
    return OK;
}

enum error store_read(struct work *work, const struct id *id, struct transcript *transcript)
{
    struct stored_table stored;
    if (store_fetch(work, id, &stored))
        return work->problem.error;
    folded_read(&stored, transcript, &work->arena);
    entries_replay(&transcript->table, stored.journal, stored.journal_length, transcript_follow,
                   transcript);
    return transcript->table.seq == stored.seq ? OK
                                               : refuse_unreadable(work, id, transcript->table.seq);
}

static const struct rows *find_game(struct work *work, const struct id *id, const char *user,
                                    const char *code, bool is_reported)
{
    const struct rows *game =
        db_query(work, SQL_FIND_GAME, id_text(id).text, user, code_from(code).text);
    if (!game)
        return NULL;
    enum access_verdict verdict =
        rows_count(game) == 0
            ? ACCESS_PRIVATE
            : table_access((struct access){.is_private = rows_flag(game, 0, "private"),
                                           .is_embargoed = rows_flag(game, 0, "embargoed"),
                                           .is_shunned = rows_flag(game, 0, "shunned"),
                                           .has_seat = rows_text(game, 0, "you"),
                                           .has_code = rows_flag(game, 0, "has_code"),
                                           .is_reported = is_reported});
    if (verdict == ACCESS_PRIVATE)
        fail(&work->problem, ERROR_GAME_NOT_FOUND,
             "there is no such game, or it was private to its players");
    else if (verdict == ACCESS_EMBARGOED)
        fail(&work->problem, ERROR_FORBIDDEN, TABLE_IS_EMBARGOED);
    else if (rows_flag(game, 0, "sealed"))
        fail(&work->problem, ERROR_FORBIDDEN, "it opens when every table has finished its deals");
    else
        return game;
    return NULL;
}

const struct rows *store_find_visible(struct work *work, const struct id *id, const char *user,
                                      const char *code)
{
    return find_game(work, id, user, code, false);
}

const struct rows *store_find_reported(struct work *work, const struct id *id, const char *staff)
{
    return find_game(work, id, staff, NULL, true);
}
