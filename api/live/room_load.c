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
    struct loading loading;
};

static void finish_load(void *context)
{
    struct load *load = context;
    if (load->work.problem.error) {
        ledger_clear(&load->loading.ledger);
        room_not_loaded(load->room, &load->work.problem);
    } else {
        room_loaded(load->room, &load->loading);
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
        store_claim(&load->work, &load->id, &mesh_node(options->mesh)->run, &load->loading.ledger,
                    &load->loading.claim);
    arena_clear(&load->work.arena);
    loop_post(options->loop, &load->task, finish_load, load);
}

void room_load(struct room *room)
{
    struct load *load = must_alloc(sizeof *load);
    load->live = room->live;
    load->room = room;
    load->id = room->entry.id;
    load->loading.term = mesh_term(room->live->options.mesh);
    load->loading.ticket = room->live->tickets;
    room->state = ROOM_LOADING;
    if (workers_submit_for(room->live->loaders, room->opener, &load->job, run_load, load,
                           &load->work.problem))
        loop_post(room->live->options.loop, &load->task, finish_load, load);
}
