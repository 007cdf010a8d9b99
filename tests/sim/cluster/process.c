#include "tests/sim/cluster/process.h"

#include <stdlib.h>

struct delivery {
    struct process *process;
    process_task *run;
    void *context;
};

static void deliver(void *context)
{
    struct delivery *delivery = context;
    struct process *process = delivery->process;
    struct machine *machine = process->machine;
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

void post(struct process *process, int64_t delay, process_task *run, void *context)
{
    struct delivery *delivery = must_alloc(sizeof *delivery);
    *delivery = (struct delivery){process, run, context};
    process->events++;
    world_after(delay, deliver, delivery);
}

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

void send_query(struct query *query)
{
    const struct machine *machine = query->process->machine;
    int64_t lands_in = world_between(0, 3);
    int64_t answers_in = lands_in + world_between(0, 3);
    bool lands = true;
    query->has_failed = true;
    if (machine->no_database_until > world_now() ||
        world_fault(FAULT_QUERY_FAILED, machine->query_faults)) {
        lands = false;
        answers_in = world_chance(900) ? 5 : world_between(100, 5000);
    } else if (world_fault(FAULT_QUERY_LATE, machine->query_faults)) {
        lands_in = answers_in + world_between(1, world_chance(500) ? 600 : 8000);
    } else if (!world_fault(FAULT_QUERY_UNKNOWN, machine->query_faults)) {
        query->has_failed = false;
        if (world_fault(FAULT_QUERY_SLOW, machine->query_faults / 4)) {
            answers_in = world_between(100, 3000);
            lands_in = world_between(0, answers_in);
        }
    }
    query->halves = 1 + lands;
    if (lands)
        world_after(lands_in, execute_query, query);
    post(query->process, answers_in, report_query, query);
}
