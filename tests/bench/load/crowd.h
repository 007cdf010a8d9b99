/* Many parties at one server: keeping them connected, pacing their moves, and timing them. */
#ifndef TESTS_BENCH_LOAD_CROWD_H
#define TESTS_BENCH_LOAD_CROWD_H

#include <stdio.h>

#include "tests/bench/load/party.h"

/* Periods, besides a number of microseconds. */
enum { PERIOD_REST = -1, PERIOD_FLAT_OUT = 0 };

/* `seats` has a line for each client, "TABLE PATH [TOKEN]", with those of a table together. */
void crowd_gather(int epoll, int port, const struct dialect *dialect, FILE *seats);

/* Each party moves once a period, at its own random moment in it. */
void crowd_set_period(int64_t period);

/* Connects and moves whoever is due. Returns when that will next be needed. */
int64_t crowd_advance(void);

/* For an event of its epoll. */
void crowd_serve(struct client *client);

/* Prints a line of JSON about the time since the last one. */
void crowd_report(void);

#endif
