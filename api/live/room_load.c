/* Loading a room: the database and the replay on a loader's thread, the result on the loop. */
#include <stdlib.h>

#include "api/live/room.h"

struct load {
    struct job job;
    struct task task;
    struct live *live;
    struct room *room; /* it is not closed while it loads; only the loop may touch it */
    struct id id;
    struct work work;
    struct ledger ledger;
    int64_t epoch;
};

static void finish_load(void *context)
{
    struct load *load = context;
    if (load->work.problem.error) {
        ledger_clear(&load->ledger);
        room_not_loaded(load->room, &load->work.problem);
    } else {
        room_loaded(load->room, &load->ledger, load->epoch);
    }
    free(load);
}

static void run_load(void *context, struct db *db)
{
    struct load *load = context;
    const struct live_options *options = &load->live->options;
    load->work.db = db;
    if (load->live->stopping)
        fail(&load->work.problem, ERROR_SHUTTING_DOWN, "the server is stopping");
    else
        store_claim(&load->work, &load->id, options->database->node, &load->ledger, &load->epoch);
    arena_clear(&load->work.arena);
    loop_post(options->loop, &load->task, finish_load, load);
}

void room_load(struct room *room)
{
    struct load *load = must_alloc(sizeof *load);
    load->live = room->live;
    load->room = room;
    load->id = room->entry.id;
    room->state = ROOM_LOADING;
    if (workers_submit_for(room->live->loaders, room->opener, &load->job, run_load, load,
                           &load->work.problem))
        loop_post(room->live->options.loop, &load->task, finish_load, load);
}
