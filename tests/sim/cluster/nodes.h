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

void nodes_begin(const struct nodes_options *options);

int nodes_count(void);
struct machine *nodes_machine(int node);

/* Goes up each time that the node starts; 0 while it is down. */
int nodes_run_of(int node);

/* It keeps trying until it can reach the database. */
void nodes_start(int node);

void nodes_crash(int node);

/* Hands its tables over. False, and nothing is done, if it is in the middle of something. */
bool nodes_stop(int node);

/* False if it is down. The request is answered in the end, even if the node dies. */
bool nodes_submit(int node, struct room_request *request);

/* To every node, though some may miss it. */
void nodes_publish(struct notice notice);

/* Ends them all. The world must then be run until it has no events left. */
void nodes_end(void);

#endif
