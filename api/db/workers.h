/* A few threads, each with its own connection, behind a bounded queue where clients take turns. */
#ifndef API_DB_WORKERS_H
#define API_DB_WORKERS_H

#include <stdint.h>

#include "api/base/fair_queue.h"
#include "api/db/db.h"

/* Lives inside whatever it is about. */
struct job {
    struct fair_item item; /* first, so that the queue leads back here */
    void (*run)(void *context, struct db *db);
    void *context;
    int64_t queued_at;
    const struct workers *workers;
};

struct workers;

/* With no target, the jobs get no connection. */
struct workers *workers_start(const char *name, const struct db_target *target, int threads,
                              int capacity);

/* Before any job is submitted: no client may then have more than half of the queue. */
void workers_limit_shares(struct workers *workers);

/* Likewise: how long a job may queue and still be wanted, in place of the usual 5 s. */
void workers_set_patience(struct workers *workers, int milliseconds);

/*
 * Fails, and the job will not run, if the queue or the client's share of it is full, or the workers
 * are stopping.
 */
enum error workers_submit_for(struct workers *workers, struct limit_key client, struct job *job,
                              void (*run)(void *, struct db *), void *context,
                              struct problem *problem);

/* The same for the server's own work, which takes its turns as one more client. */
enum error workers_submit(struct workers *workers, struct job *job,
                          void (*run)(void *, struct db *), void *context, struct problem *problem);

/* For a running job that will do the next one's work with its own. NULL if none is waiting. */
struct job *workers_take(struct workers *workers);

/* For a job that somebody is waiting on: fails if it has queued for too long, or they are stopping.
 */
enum error job_check_wanted(const struct job *job, struct problem *problem);

/* Refuses new jobs, and returns when those already queued have run. */
void workers_stop(struct workers *workers);

/* They must have been stopped. */
void workers_free(struct workers *workers);

#endif
