#include "tests/sim/cluster/nodes.h"

#include <stdlib.h>

#include "tests/sim/cluster/truth.h"

static const char *const names[MOST_NODES] = {"alacant", "berga", "cervera", "denia"};

/* It outlives its death until its last event has run. */
struct process {
    int node;
    int run_number;
    struct node identity;
    struct limiter *limiter;
    struct mesh *mesh; /* these two are NULL once it is dead */
    struct rooms *rooms;
    int events;
    int trips; /* loads and batches that its rooms await */

    struct buffer queued_writes;
    bool has_batch;
    int64_t beat_at;
    int64_t timer_at;
    bool is_renewing;
    int64_t renew_at;
    bool wants_flush;
};

static struct nodes_options options;
static struct machine machines[MOST_NODES];
static int runs;

/* ---- Events in a process --------------------------------------------------------------------- */

typedef void process_task(struct process *process, void *context);

struct delivery {
    struct process *process;
    process_task *run;
    void *context;
};

/* A task runs even in a dead process, to free what it has. A frozen one's wait, in order. */
static void deliver(void *context)
{
    struct delivery *delivery = context;
    struct process *process = delivery->process;
    struct machine *machine = &machines[process->node];
    if (process->rooms && machine->frozen_until > world_now()) {
        world_after(machine->frozen_until - world_now(), deliver, delivery);
        return;
    }
    world_use_clocks(&machine->clocks);
    delivery->run(process, delivery->context);
    free(delivery);
    if (--process->events == 0 && !process->rooms)
        free(process);
}

static void post(struct process *process, int64_t delay, process_task *run, void *context)
{
    struct delivery *delivery = must_alloc(sizeof *delivery);
    *delivery = (struct delivery){process, run, context};
    process->events++;
    world_after(delay, deliver, delivery);
}

/* ---- Queries --------------------------------------------------------------------------------- */

/* Lives inside whatever it is about, which is freed when both halves have run. */
struct query {
    struct process *process;
    void (*execute)(struct query *query);
    void (*report)(struct query *query); /* in the process, if it is alive */
    void (*clear)(struct query *query);  /* or NULL */
    bool has_failed;                     /* as far as the process can tell */
    int halves;
};

static void end_half(struct query *query)
{
    if (--query->halves > 0)
        return;
    if (query->clear)
        query->clear(query);
    free(query);
}

static void execute_query(void *context)
{
    struct query *query = context;
    query->execute(query);
    end_half(query);
}

static void report_query(struct process *process, void *context)
{
    struct query *query = context;
    if (process->rooms)
        query->report(query);
    end_half(query);
}

static void send_query(struct query *query)
{
    int64_t lands_in = world_between(0, 3);
    int64_t answers_in = lands_in + world_between(0, 3);
    bool lands = true;
    query->has_failed = true;
    if (machines[query->process->node].no_database_until > world_now() ||
        world_fault(FAULT_QUERY_FAILED, options.query_faults)) {
        lands = false;
        answers_in = world_chance(900) ? 5 : world_between(100, 5000);
    } else if (world_fault(FAULT_QUERY_LATE, options.query_faults)) {
        lands_in = answers_in + world_between(1, world_chance(500) ? 600 : 8000);
    } else if (!world_fault(FAULT_QUERY_UNKNOWN, options.query_faults)) {
        query->has_failed = false;
        if (world_fault(FAULT_QUERY_SLOW, options.query_faults / 4)) {
            answers_in = world_between(100, 3000);
            lands_in = world_between(0, answers_in);
        }
    }
    query->halves = 1 + lands;
    if (lands)
        world_after(lands_in, execute_query, query);
    post(query->process, answers_in, report_query, query);
}

/* ---- The journal ----------------------------------------------------------------------------- */

struct batch_query {
    struct query query;
    const char *node;
    int64_t started_at;
    size_t count;
    struct journal_write *originals[MOST_TABLES];
    struct queued_write *copies; /* a write can land after its room has given it up */
};

struct queued_write {
    struct journal_write write;
    struct journal_write *original;
    int64_t began_at;
};

static void begin_batch(struct process *process, void *context);

static void execute_batch(struct query *query)
{
    struct batch_query *batch = (struct batch_query *)query;
    for (size_t i = 0; i < batch->count; i++)
        truth_write(&batch->copies[i].write, batch->node, batch->copies[i].began_at);
}

static void want_batch(struct process *process, int64_t delay)
{
    if (process->has_batch || process->beat_at <= world_now() + delay)
        return;
    process->beat_at = world_now() + delay;
    post(process, delay, begin_batch, NULL);
}

static void report_batch(struct query *query)
{
    struct batch_query *batch = (struct batch_query *)query;
    struct process *process = query->process;
    for (size_t i = 0; i < batch->count; i++) {
        batch->originals[i] = batch->copies[i].original;
        if (!query->has_failed)
            batch->originals[i]->outcome = batch->copies[i].write.outcome;
    }
    process->trips -= (int)batch->count;
    process->has_batch = false;
    int64_t rest = query->has_failed ? HEARTBEAT_RETRY_MS : HEARTBEAT_MS;
    want_batch(process, process->queued_writes.length ? 0 : rest);
    rooms_on_batch(process->rooms,
                   &(struct batch){batch->started_at, clock_steady(), !query->has_failed,
                                   batch->count, batch->originals});
}

static void clear_batch(struct query *query)
{
    free(((struct batch_query *)query)->copies);
}

static void begin_batch(struct process *process, void *context)
{
    (void)context;
    if (!process->rooms || world_now() < process->beat_at)
        return;
    struct batch_query *batch = must_alloc(sizeof *batch);
    batch->query = (struct query){process, execute_batch, report_batch, .clear = clear_batch};
    batch->node = process->identity.name;
    batch->started_at = clock_steady();
    batch->copies = (struct queued_write *)process->queued_writes.data;
    batch->count = process->queued_writes.length / sizeof *batch->copies;
    process->queued_writes = (struct buffer){0};
    process->has_batch = true;
    process->beat_at = NEVER;
    send_query(&batch->query);
}

static void io_write(void *context, struct journal_write *write)
{
    struct process *process = context;
    struct queued_write queued = {*write, write, world_now()};
    buffer_append(&process->queued_writes, &queued, sizeof queued);
    process->trips++;
    want_batch(process, 0);
}

static void io_probe(void *process)
{
    want_batch(process, 0);
}

/* ---- Loading, searching and the timer -------------------------------------------------------- */

/* A load is two queries, and anything may happen between them. */
struct load_query {
    struct query query;
    struct id run;
    struct table_load result;
    struct table_load *load; /* NULL once it has been passed on */
};

static void clear_load(struct query *query)
{
    struct load_query *step = (struct load_query *)query;
    committed_clear(&step->result.committed);
    free(step->load);
}

static void send_load(struct process *process, struct table_load *load,
                      void (*execute)(struct query *), void (*report)(struct query *))
{
    struct load_query *step = must_alloc(sizeof *step);
    *step = (struct load_query){
        {process, execute, report, .clear = clear_load}, process->identity.run, *load, load};
    send_query(&step->query);
}

static struct table_load *take_load(struct load_query *step)
{
    struct table_load *load = step->load;
    step->load = NULL;
    if (step->query.has_failed) {
        load->problem.error = ERROR_DATABASE_UNAVAILABLE;
    } else {
        *load = step->result;
        step->result.committed = (struct committed){0};
    }
    return load;
}

static void execute_fetch(struct query *query)
{
    struct table_load *result = &((struct load_query *)query)->result;
    struct stored_table stored;
    if (memory_fetch(truth_store(), &result->id, &stored) ||
        !committed_load(&result->committed, &stored))
        world_fail("a stored table cannot be read");
    result->wake_in = stored.wake_in;
}

static void report_load(struct query *query)
{
    query->process->trips--;
    rooms_on_load(query->process->rooms, take_load((struct load_query *)query));
}

static void execute_claim(struct query *query)
{
    struct load_query *step = (struct load_query *)query;
    step->result.problem.error =
        memory_claim(truth_store(), &step->result.id, &step->run, &step->result.claim);
}

static void report_claim(struct query *query)
{
    struct load_query *step = (struct load_query *)query;
    if (query->has_failed || step->result.problem.error)
        report_load(query);
    else
        send_load(query->process, take_load(step), execute_fetch, report_load);
}

static void io_load(void *context, struct table_load *load)
{
    struct process *process = context;
    process->trips++;
    send_load(process, load, execute_claim, report_claim);
}

struct due_query {
    struct query query;
    const char *node;
    size_t count;
    struct due_table tables[MOST_TABLES];
};

static void execute_due(struct query *query)
{
    struct due_query *due = (struct due_query *)query;
    due->count = memory_due_tables(truth_store(), due->node, due->tables);
}

static void report_due(struct query *query)
{
    const struct due_query *due = (struct due_query *)query;
    rooms_on_due(query->process->rooms, query->has_failed ? NULL : due->tables, due->count);
}

static void io_list_due(void *context)
{
    struct process *process = context;
    struct due_query *due = must_alloc(sizeof *due);
    due->query = (struct query){process, execute_due, .report = report_due};
    due->node = process->identity.name;
    send_query(&due->query);
}

/* The search itself is not on trial here, and would take most of the time. */
static void end_search(struct process *process, void *context)
{
    struct bot_search *search = context;
    if (!process->rooms) {
        free(search);
        return;
    }
    search->level = BOT_CLUB;
    bot_search_run(search, clock_steady());
    rooms_on_search(process->rooms, search);
}

static void io_search(void *process, struct bot_search *search)
{
    post(process, world_chance(950) ? 5 : 2000, end_search, search);
}

static void ring(struct process *process, void *context)
{
    (void)context;
    if (!process->rooms || clock_steady() < process->timer_at)
        return;
    process->timer_at = NEVER;
    rooms_on_timer(process->rooms);
}

static void io_set_timer(void *context, int64_t at)
{
    struct process *process = context;
    process->timer_at = at;
    post(process, at > clock_steady() ? at - clock_steady() : 1, ring, NULL);
}

/* ---- The lease ------------------------------------------------------------------------------- */

struct lease_query {
    struct query query;
    struct node node;
    enum reach reach;
    bool has_rejoined;
    struct lease_report report;
    struct id members[MOST_NODES];
};

static void begin_renewal(struct process *process, void *context);

static void want_renewal(struct process *process, int64_t delay)
{
    if (process->renew_at > world_now() + delay)
        process->renew_at = world_now() + delay;
    if (!process->is_renewing)
        post(process, process->renew_at - world_now(), begin_renewal, NULL);
}

static void execute_renewal(struct query *query)
{
    struct lease_query *lease = (struct lease_query *)query;
    lease->report.renewal.members = lease->members;
    memory_renew(truth_store(), &lease->node.run, lease->reach, &lease->report.renewal);
    /* A process that has died cannot send the second query. */
    if (lease->report.renewal.evicted && !query->has_failed && query->process->rooms)
        lease->has_rejoined = memory_join(truth_store(), &lease->node, lease->reach);
}

static void report_renewal(struct query *query)
{
    const struct lease_query *lease = (struct lease_query *)query;
    struct process *process = query->process;
    if (!query->has_failed) {
        mesh_on_lease(process->mesh, &lease->report);
        if (mesh_leads(process->mesh))
            truth_fold();
    }
    process->is_renewing = false;
    int64_t rest = lease->has_rejoined ? 0 : lease->report.began_at + SECONDS(1) - clock_steady();
    want_renewal(process, query->has_failed ? 200 : rest);
}

static void begin_renewal(struct process *process, void *context)
{
    (void)context;
    if (!process->rooms || process->is_renewing || world_now() < process->renew_at)
        return;
    process->is_renewing = true;
    process->renew_at = NEVER;
    struct lease_query *lease = must_alloc(sizeof *lease);
    lease->query = (struct query){process, execute_renewal, .report = report_renewal};
    lease->node = process->identity;
    lease->reach = mesh_reach(process->mesh);
    lease->report.began_at = clock_steady();
    send_query(&lease->query);
}

static void io_hurry_lease(void *process)
{
    want_renewal(process, 0);
}

/* ---- NATS ------------------------------------------------------------------------------------ */

struct parcel {
    struct packet packet;
    uint8_t messages[];
};

static void receive(struct process *process, void *context)
{
    struct parcel *parcel = context;
    if (process->rooms)
        mesh_on_packet(process->mesh, &parcel->packet);
    free(parcel);
}

static void send_copy(struct process *to, const struct packet *packet, int64_t delay)
{
    struct parcel *parcel = must_alloc(sizeof *parcel + packet->length);
    parcel->packet = *packet;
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
        send_copy(to, packet, is_overtaken ? world_between(2, 900) : 1);
        if (world_fault(FAULT_PACKET_REPEATED, options.packet_faults))
            send_copy(to, packet, world_between(1, 900));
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
    *process = (struct process){node, ++runs, identity, limiter_new(false), .beat_at = NEVER};
    process->mesh = mesh_new(&identity, clock_steady(),
                             (struct mesh_io){io_send, io_want_flush, io_hurry_lease, process});
    process->rooms = rooms_new(&(struct rooms_options){
        .io = {io_write, io_probe, io_load, io_list_due, io_search, io_set_timer, process},
        .mesh = process->mesh,
        .limiter = process->limiter,
        .max_tables = MOST_TABLES,
        .pace_ms = options.pace_ms,
        .bot_threads = 1,
    });
    rooms_connect(process->rooms, options.outlet);
    machine->process = process;
    machine->frozen_until = 0;
    want_batch(process, 0);
    want_renewal(process, 0);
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
    process->rooms = NULL;
    process->mesh = NULL;
}

void nodes_crash(int node)
{
    if (machines[node].process)
        end_process(&machines[node], false);
}

bool nodes_stop(int node)
{
    struct machine *machine = &machines[node];
    bool can = machine->process && machine->process->trips == 0 && !machine->process->is_renewing &&
               machine->frozen_until <= world_now() && machine->no_database_until <= world_now();
    if (can)
        end_process(machine, true);
    return can;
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
            (struct machine){.clocks = {world_between(MINUTES(1), MINUTES(100000)), WORLD_EPOCH}};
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

void nodes_end(void)
{
    for (int node = 0; node < options.count; node++)
        nodes_crash(node);
    options.count = 0;
}
