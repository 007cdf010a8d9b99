/* Runs periodic jobs when they are due, on threads of their own. */
#ifndef API_JOBS_PERIODIC_JOB_H
#define API_JOBS_PERIODIC_JOB_H

#include "api/db/db.h"

struct services;

/* For `every_seconds`: as often as can be, for cheap work that people are waiting on. */
enum { EVERY_TICK = 0, TICKS_A_SECOND = 4 };

/* Work that is done again and again, outside any transaction. A list ends with a NULL `run`. */
struct periodic_job {
    int every_seconds;
    enum error (*run)(struct work *work, const struct services *services);
};

struct periodic_jobs;

/* Each job is given `services`, which must outlive it. */
struct periodic_jobs *periodic_jobs_new(const struct services *services);

/* Before the start. A NULL list is empty. Unless `on_every_node`, only the leading node runs it. */
void periodic_jobs_add(struct periodic_jobs *jobs, const struct periodic_job *list,
                       bool on_every_node);

void periodic_jobs_start(struct periodic_jobs *jobs, const struct db_target *database);

/*
 * Call at each tick. Each job first runs at the first `whole_second`, if not before, and never
 * twice at once on one node. As the lead changes hands, two nodes may overlap.
 */
void periodic_jobs_run_due(struct periodic_jobs *jobs, bool leads, bool whole_second);

/* Waits for those under way, and frees it. NULL is ignored. */
void periodic_jobs_stop(struct periodic_jobs *jobs);

#endif
