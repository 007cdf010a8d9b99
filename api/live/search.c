/*
 * Finding the tables that need this node: those that a restart or another node's end interrupted,
 * the dormant ones whose time has come, and those whose players changed with no notice.
 */
#include <stdlib.h>
#include <string.h>

#include "api/base/clock.h"
#include "api/base/validate.h"
#include "api/live/room.h"

enum { SEARCH_EVERY_MS = 30000 };

struct search {
    struct job job;
    struct task task;
    struct live *live;
    struct work work;
    const struct rows *due;
};

static void correct_names(struct live *live, const struct id *table, const json_t *players)
{
    for (size_t seat = 0; seat < json_array_size(players); seat++) {
        const json_t *user = json_array_get(players, seat);
        struct room *room = index_find(&live->rooms, table);
        if (!room || !json_is_object(user))
            continue;
        struct person stored = person_from(field_text(user, "id"), field_text(user, "username"));
        const struct person *shown = ledger_person(&room->ledger, &stored.id);
        if (shown && strcmp(shown->name, stored.name) != 0)
            room_rename(room, &stored);
    }
}

static void wake(struct search *search, int row)
{
    struct id id = id_from(rows_text(search->due, row, "id"));
    struct room *room = rooms_find_or_open(search->live, &id);
    if (!room)
        return;
    bool is_outdated = room->mirror || room->epoch < rows_integer(search->due, row, "epoch");
    room->reload_due |= room->state == ROOM_IDLE && is_outdated;
    room_advance(room);
    if (rows_text(search->due, row, "players"))
        correct_names(search->live, &id,
                      rows_json(&search->work.arena, search->due, row, "players"));
}

static void wake_due_tables(void *context)
{
    struct search *search = context;
    struct live *live = search->live;
    for (int row = 0; search->due && !live->stopping && row < rows_count(search->due); row++)
        wake(search, row);
    live->searching = false;
    if (search->due)
        search_if_due(live);
    else
        live->next_search_at = 0;
    arena_clear(&search->work.arena);
    free(search);
}

static void search_due_tables(void *context, struct db *db)
{
    struct search *search = context;
    const struct live_options *options = &search->live->options;
    search->work.db = db;
    search->due = db_query(&search->work, SQL_LIST_DUE_TABLES, mesh_node(options->mesh)->name,
                           arena_printf(&search->work.arena, "%d", options->max_tables));
    loop_post(options->loop, &search->task, wake_due_tables, search);
}

void search_if_due(struct live *live)
{
    if (live->searching || live->paused || clock_steady() < live->next_search_at ||
        !mesh_has_lease(live->options.mesh))
        return;
    struct search *search = must_alloc(sizeof *search);
    search->live = live;
    live->searching = workers_submit(live->loaders, &search->job, search_due_tables, search,
                                     &search->work.problem) == OK;
    if (live->searching)
        live->next_search_at = clock_steady() + SEARCH_EVERY_MS;
    else
        free(search);
}

void search_now(struct live *live)
{
    live->next_search_at = 0;
    search_if_due(live);
}
