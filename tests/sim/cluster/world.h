/* Virtual time and seeded chance. The product's clocks and libsodium read them too. */
#ifndef TESTS_SIM_CLUSTER_WORLD_H
#define TESTS_SIM_CLUSTER_WORLD_H

#include <stdbool.h>
#include <stdint.h>

#define SECONDS(count) ((int64_t)(count)*1000)
#define MINUTES(count) (SECONDS(count) * 60)

/* What the two clocks of a machine read at the world's time 0. */
struct clocks {
    int64_t steady;
    int64_t wall;
};

extern const int64_t WORLD_EPOCH;

void world_begin(uint64_t seed);

/* True time, in milliseconds from 0. */
int64_t world_now(void);

/* The product reads these clocks from now on. */
void world_use_clocks(const struct clocks *clocks);

/* Events of one millisecond run in the order that they were added. */
void world_after(int64_t delay, void (*run)(void *context), void *context);

/* Runs the next event. False if there is none. */
bool world_step(void);

/* Both ends are included. */
int64_t world_between(int64_t least, int64_t most);

bool world_chance(int per_thousand);

enum fault {
    FAULT_CRASH,
    FAULT_STOP,
    FAULT_FREEZE,
    FAULT_PARTITION,
    FAULT_OUTAGE,
    FAULT_CLOCK_STEP,
    FAULT_PACKET_DROPPED,
    FAULT_PACKET_REPEATED,
    FAULT_PACKET_REORDERED,
    FAULT_NOTICE_LOST,
    FAULT_QUERY_FAILED,
    FAULT_QUERY_SLOW,
    FAULT_QUERY_LATE,
    FAULT_QUERY_UNKNOWN,
    FAULT_KINDS
};

/* While it is calm, no fault is drawn. */
void world_set_calm(bool is_calm);
bool world_is_calm(void);

/* Draws whether a fault happens, and counts it if so. */
bool world_fault(enum fault fault, int per_thousand);

/* Over all the worlds so far. */
long world_fault_count(enum fault fault);

/* Mixes what has happened into a number, by which two runs can be compared. */
void world_note(uint64_t fact);
uint64_t world_digest(void);

/* Says what went wrong and how to see it again, and exits. */
_Noreturn void world_fail(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
