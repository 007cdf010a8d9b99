#include "tests/sim/cluster/nodes.h"

#include <stdlib.h>

#include "tests/sim/cluster/threads.h"
#include "tests/sim/cluster/truth.h"

static const char *const names[MOST_NODES] = {"alacant", "berga", "cervera", "denia"};

static struct nodes_options options;
static struct machine machines[MOST_NODES];
static int runs;
static int sender;
static long busy_stops;

/* ---- NATS ------------------------------------------------------------------------------------ */

struct parcel {
    int node; /* and the run, that it comes from */
    int run;
    struct packet packet;
    uint8_t messages[];
};

static void receive(struct process *process, void *context)
{
    struct parcel *parcel = context;
    struct contact *contact = &process->contacts.nodes[parcel->node];
    contact_note(contact, world_now(), world_now() - contact->heard_at > SILENCE_MS);
    sender = parcel->run;
    if (process->rooms)
        mesh_on_packet(process->mesh, &parcel->packet);
    sender = 0;
    free(parcel);
}

int nodes_sender(void)
{
    return sender;
}

static void send_copy(const struct process *from, struct process *to, const struct packet *packet,
                      int64_t delay)
{
    struct parcel *parcel = must_alloc(sizeof *parcel + packet->length);
    *parcel = (struct parcel){from->node, from->run_number, *packet};
    parcel->packet.messages = parcel->messages;
    if (packet->length)
        memcpy(parcel->messages, packet->messages, packet->length);
    post(to, delay, receive, parcel);
}

static void io_send(void *context, const struct id *run, const struct packet *packet)
{
    const struct process *from = context;
    for (int node = 0; node < options.count; node++) {
        struct process *to = machines[node].process;
        if (!to || !id_equal(&to->identity.run, run) ||
            machines[from->node].unheard_until[node] > world_now() ||
            world_fault(FAULT_PACKET_DROPPED, options.packet_faults))
            continue;
        bool is_overtaken = world_fault(FAULT_PACKET_REORDERED, options.packet_faults);
        send_copy(from, to, packet, is_overtaken ? world_between(2, 900) : 1);
        if (world_fault(FAULT_PACKET_REPEATED, options.packet_faults))
            send_copy(from, to, packet, world_between(1, 900));
    }
}

static void flush(struct process *process, void *context)
{
    (void)context;
    process->wants_flush = false;
    if (process->rooms)
        mesh_flush(process->mesh);
}

static void io_want_flush(void *context)
{
    struct process *process = context;
    if (!process->wants_flush)
        post(process, 0, flush, NULL);
    process->wants_flush = true;
}

static void pulse(struct process *process, void *context)
{
    if (!process->rooms)
        return;
    mesh_pulse(process->mesh);
    post(process, PULSE_MS, pulse, context);
}

static void take_notice(struct process *process, void *notice)
{
    if (process->rooms)
        rooms_on_notice(process->rooms, notice);
    free(notice);
}

/* The bus raises a doubt, some seconds later, when its count of a node's notices shows a gap. */
void nodes_publish(struct notice notice)
{
    for (int node = 0; node < options.count; node++) {
        struct process *process = machines[node].process;
        if (process && !world_fault(FAULT_NOTICE_LOST, 200)) {
            post(process, world_between(0, 20), take_notice, notice_copy(&notice));
        } else if (process) {
            post(process, 2000, take_notice,
                 notice_copy(&(struct notice){.type = NOTICE_IN_DOUBT}));
            post(process, 2000, take_notice,
                 notice_copy(&(struct notice){.type = NOTICE_NEWS_LOST}));
        }
    }
}

/* ---- Life and death -------------------------------------------------------------------------- */

static void try_to_start(void *context)
{
    struct machine *machine = context;
    int node = (int)(machine - machines);
    if (node >= options.count || machine->process)
        return;
    world_use_clocks(&machine->clocks);
    struct node identity = {names[node], id_random(), options.count > 1};
    if (machine->no_database_until > world_now() ||
        !memory_join(truth_store(), &identity, REACH_OTHERS)) {
        world_after(SECONDS(1), try_to_start, machine);
        return;
    }
    struct process *process = must_alloc(sizeof *process);
    *process = (struct process){machine, node, ++runs, identity, .limiter = limiter_new(false)};
    process->mesh =
        mesh_new(&identity, clock_steady(),
                 (struct mesh_io){io_send, io_want_flush, threads_hurry_lease, process});
    process->rooms = rooms_new(&(struct rooms_options){
        .io = threads_io(process),
        .mesh = process->mesh,
        .limiter = process->limiter,
        .max_tables = MOST_TABLES,
        .pace_ms = options.pace_ms,
        .bot_threads = 1,
    });
    rooms_connect(process->rooms, options.outlet);
    machine->process = process;
    machine->frozen_until = machine->frozen_for = 0;
    threads_start(process);
    post(process, 0, pulse, NULL);
}

void nodes_start(int node)
{
    try_to_start(&machines[node]);
}

static void end_process(struct machine *machine, bool hands_over)
{
    struct process *process = machine->process;
    world_use_clocks(&machine->clocks);
    machine->process = NULL;
    rooms_stop(process->rooms);
    if (hands_over) {
        memory_leave(truth_store(), &process->identity.run);
        mesh_leave(process->mesh);
    }
    rooms_free(process->rooms);
    mesh_free(process->mesh);
    limiter_free(process->limiter);
    buffer_clear(&process->queued_writes);
    lapses_clear(&process->lapses);
    process->rooms = NULL;
    process->mesh = NULL;
}

void nodes_crash(int node)
{
    if (machines[node].process)
        end_process(&machines[node], false);
}

/* As live_stop() does, it lets whatever is under way report before it closes the rooms. */
static void finish_stopping(struct process *process, void *context)
{
    struct machine *machine = process->machine;
    if (process->rooms && (process->trips > 0 || process->is_renewing)) {
        post(process, 5, finish_stopping, context);
    } else if (process->rooms) {
        end_process(machine, machine->no_database_until <= world_now());
        world_after(process->down_for, try_to_start, machine);
    }
}

/* A load or a write takes a few milliseconds, so by chance alone a stop would seldom meet one. */
static void wind_down(struct process *process, void *context)
{
    if (process->rooms && process->trips == 0 && world_now() < process->stop_by) {
        post(process, 2, wind_down, context);
    } else if (process->rooms) {
        busy_stops += process->trips > 0;
        rooms_wind_down(process->rooms);
        finish_stopping(process, context);
    }
}

bool nodes_stop(int node, int64_t down_for)
{
    struct process *process = machines[node].process;
    if (!process || process->stop_by)
        return false;
    process->stop_by = world_now() + world_between(1, 1000);
    process->down_for = down_for;
    post(process, 0, wind_down, NULL);
    return true;
}

bool nodes_freeze(int node, int64_t span)
{
    struct machine *machine = &machines[node];
    if (!machine->process || machine->frozen_until >= world_now())
        return false;
    machine->frozen_for += span;
    machine->frozen_until = world_now() + span;
    return true;
}

int64_t nodes_running_time(int node)
{
    const struct machine *machine = &machines[node];
    if (!machine->process || rooms_are_stopping(machine->process->rooms))
        return -1;
    int64_t thaws_at = machine->frozen_until > world_now() ? machine->frozen_until : world_now();
    return thaws_at - machine->frozen_for;
}

static void submit(struct process *process, void *context)
{
    struct room_request *request = context;
    if (process->rooms)
        rooms_submit(process->rooms, request);
    else if (request->answer)
        request->answer(request, NULL, &(struct problem){.error = ERROR_SHUTTING_DOWN});
    else
        free(request);
}

bool nodes_submit(int node, struct room_request *request)
{
    if (machines[node].process)
        post(machines[node].process, 1, submit, request);
    return machines[node].process;
}

void nodes_begin(const struct nodes_options *given)
{
    options = *given;
    for (int node = 0; node < options.count; node++) {
        machines[node] =
            (struct machine){.clocks = {world_between(MINUTES(1), MINUTES(100000)), WORLD_EPOCH},
                             .query_faults = options.query_faults};
        nodes_start(node);
    }
}

int nodes_count(void)
{
    return options.count;
}

struct machine *nodes_machine(int node)
{
    return &machines[node];
}

int nodes_run_of(int node)
{
    return machines[node].process ? machines[node].process->run_number : 0;
}

int nodes_open_rooms(void)
{
    int count = 0;
    for (int node = 0; node < options.count; node++)
        count += machines[node].process ? rooms_count(machines[node].process->rooms) : 0;
    return count;
}

long nodes_busy_stops(void)
{
    return busy_stops;
}

void nodes_end(void)
{
    for (int node = 0; node < options.count; node++)
        nodes_crash(node);
    options.count = 0;
}
