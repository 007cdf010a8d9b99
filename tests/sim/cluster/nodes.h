/* The nodes: real rooms and a real mesh, with the threads and NATS around them played by events. */
#ifndef TESTS_SIM_CLUSTER_NODES_H
#define TESTS_SIM_CLUSTER_NODES_H

#include "tests/sim/cluster/process.h"

struct nodes_options {
    int count; /* one alone has no NATS */
    int pace_ms;
    int packet_faults; /* the chance of each kind, in thousandths */
    int query_faults;
    struct rooms_outlet outlet;
};

void nodes_begin(const struct nodes_options *given);

int nodes_count(void);
struct machine *nodes_machine(int node);

/* Goes up each time that the node starts; 0 while it is down. */
int nodes_run_of(int node);

/* It keeps trying until it can reach the database. */
void nodes_start(int node);

void nodes_crash(int node);

/*
 * It winds down, most often with loads or writes under way, hands its tables over, and starts again
 * `down_for` later. False if it is down or stopping already.
 */
bool nodes_stop(int node, int64_t down_for);

/* False if it is down, or frozen already: a second freeze would reorder the tasks that wait. */
bool nodes_freeze(int node, int64_t span);

/* A clock that stands still while the node is frozen; -1 while it is down or winding down. */
int64_t nodes_running_time(int node);

/* The run of the node whose packet is being read at this moment; 0 if none is. */
int nodes_sender(void);

/* At all of them together. */
int nodes_open_rooms(void);

/* Over all the worlds so far: the stops that began with a load or a write under way. */
long nodes_busy_stops(void);

/* False if it is down. The request is answered in the end, even if the node dies. */
bool nodes_submit(int node, struct room_request *request);

/* To every node, though some may miss it. */
void nodes_publish(struct notice notice);

/* Ends them all. The world must then be run until it has no events left. */
void nodes_end(void);

#endif
