/* Invariant 8 of api/live/room.c, on true time: when somebody may lose a turn or a table. */
#ifndef TESTS_SIM_CLUSTER_DEADLINES_H
#define TESTS_SIM_CLUSTER_DEADLINES_H

#include "engine/table/step.h"
#include "tests/sim/cluster/memory_store.h"

/* What a process has had from the database, or from one node. */
struct contact {
    int64_t answering_at; /* the other is known to have been there at this time */
    int64_t heard_at;
    int64_t silent_since; /* these two: the last silence that kept players from acting */
    int64_t silent_until;
};

struct contacts {
    struct contact database;
    struct contact nodes[MOST_NODES];
};

/* A process, as it was when it began a write. */
struct writer {
    const char *name; /* NULL for a table's first entries */
    int run;
    int64_t began_at;
    struct contacts contacts;
};

/* The last update that a player got from the owner by way of another node. */
struct relay {
    int owner_run; /* 0 if there has been none */
    int node;
    uint32_t seq;
    int64_t at;
};

/* One table's. */
struct deadlines {
    int64_t changed_at;
    int64_t waiting_since;
    uint32_t waiting_seq;
    int64_t attended_at;
    int64_t clock_lead; /* the most that the store's clock has been ahead since it was made */
    struct relay relays[SEATS];
};

/* Word has come just now that the other was there at `answering_at`. */
void contact_note(struct contact *contact, int64_t answering_at, bool ends_silence);

/* Checks an entry that has been stored, and takes note of it. `table` is for the complaint. */
void deadlines_follow(struct deadlines *deadlines, int table, const struct table *before,
                      const struct command *command, const struct table *after,
                      const struct writer *writer);

#endif
