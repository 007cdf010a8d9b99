/* What has really happened at each table, and the checks of everything else against it. */
#ifndef TESTS_SIM_CLUSTER_TRUTH_H
#define TESTS_SIM_CLUSTER_TRUTH_H

#include "api/live/request.h"
#include "tests/sim/cluster/deadlines.h"

/* With its clock set to the world's. */
struct memory_store *truth_store(void);

/* Sets the store's clock this far from the true time. */
void truth_set_store_clock(int64_t error);

/* Forgets every table and person. */
void truth_clear(void);

/* Stores a new table. */
void truth_create(const struct new_table *table, bool is_from_backup);

/* Has the store try a write. */
void truth_write(struct journal_write *write, const struct writer *writer);

/* Has the store fold and count the games that have ended. */
void truth_fold(void);

/* `heir` may be NULL. */
void truth_delete_person(const struct id *person, const struct id *heir);

/* The table as it was at that seq. */
const struct table *truth_at(const struct id *table, uint32_t seq);
const struct table *truth_latest(const struct id *table);

/* The highest seq at which a change to it has been answered. */
uint32_t truth_answered(const struct id *table);

/* Checks a frame for a user who had been told up to `told`, and returns its seq. */
uint32_t truth_check_frame(const struct id *id, const struct id *user, int64_t told,
                           const char *frame);

/* The user has been sent an update that came straight from the owner to another node. */
void truth_note_relay(const struct id *table, const struct id *user, struct relay relay);

/* Checks a request that has succeeded, and was made when truth_answered() was `answered`. */
void truth_check_answer(const struct room_request *request, const struct committed *committed,
                        uint32_t answered);

/* Whether every game, or each with no set time, has ended and been counted. */
bool truth_is_settled(bool with_set_times, bool or_fail);

struct totals {
    long games;
    long entries;
    long frames;
};

/* Over all the worlds so far. */
struct totals truth_totals(void);

#endif
