/* A few threads, each with its own connection, behind a bounded queue. */
#ifndef API_DB_WORKERS_H
#define API_DB_WORKERS_H

#include <stdint.h>
#include <sys/queue.h>

#include "api/db/db.h"

/* Lives inside whatever it is about. */
struct job {
    void (*run)(void *context, struct db *db);
    void *context;
    int64_t queued_at;
    const struct workers *workers;
    STAILQ_ENTRY(job) link;
};

struct workers;

struct workers *workers_start(const char *name, const struct db_target *target, int threads,
                              int capacity);

/* Fails, and the job will not run, if the queue is full or the workers are stopping. */
enum error workers_submit(struct workers *workers, struct job *job,
                          void (*run)(void *, struct db *), void *context, struct problem *problem);

/* For a job that somebody is waiting on: fails if it has queued for too long, or they are stopping.
 */
enum error job_check_wanted(const struct job *job, struct problem *problem);

/* Refuses new jobs, and returns when those already queued have run. */
void workers_stop(struct workers *workers);

/* They must have been stopped. */
void workers_free(struct workers *workers);

#endif
