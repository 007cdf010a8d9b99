#include "api/db/workers.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "api/base/metrics.h"
#include "api/base/thread.h"

enum { USUAL_PATIENCE_MS = 5000 };

struct workers {
    const struct db_target *target;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    struct fair_queue jobs;
    int capacity;
    int share;
    int patience_ms;
    struct queue_metrics metrics;
    atomic_bool stopping;
    int thread_count;
    pthread_t threads[];
};

/* The lock must be held. */
static struct job *dequeue(struct workers *workers)
{
    struct job *job = (struct job *)fair_queue_take(&workers->jobs);
    metric_set(workers->metrics.depth, workers->jobs.count);
    return job;
}

/* NULL once they are stopping and nothing is left. */
static struct job *next_job(struct workers *workers)
{
    pthread_mutex_lock(&workers->lock);
    while (workers->jobs.count == 0 && !workers->stopping)
        pthread_cond_wait(&workers->changed, &workers->lock);
    struct job *job = dequeue(workers);
    pthread_mutex_unlock(&workers->lock);
    return job;
}

struct job *workers_take(struct workers *workers)
{
    pthread_mutex_lock(&workers->lock);
    struct job *job = dequeue(workers);
    pthread_mutex_unlock(&workers->lock);
    return job;
}

static void *run_jobs(void *context)
{
    struct workers *workers = context;
    struct db *db = workers->target ? db_new(workers->target, NULL) : NULL;
    for (struct job *job = next_job(workers); job; job = next_job(workers))
        job->run(job->context, db);
    db_free(db);
    return NULL;
}

struct workers *workers_start(const char *name, const struct db_target *target, int threads,
                              int capacity)
{
    struct workers *workers = must_alloc(sizeof *workers + threads * sizeof(pthread_t));
    workers->target = target;
    workers->capacity = capacity;
    workers->share = capacity;
    workers->patience_ms = USUAL_PATIENCE_MS;
    workers->metrics = metrics_of_queue(name, capacity);
    workers->thread_count = threads;
    pthread_mutex_init(&workers->lock, NULL);
    pthread_cond_init(&workers->changed, NULL);
    fair_queue_init(&workers->jobs);
    for (int i = 0; i < threads; i++)
        workers->threads[i] = thread_start(name, run_jobs, workers);
    return workers;
}

void workers_limit_shares(struct workers *workers)
{
    workers->share = workers->capacity / 2;
}

void workers_set_patience(struct workers *workers, int milliseconds)
{
    workers->patience_ms = milliseconds;
}

/* The lock must be held. */
static enum error enqueue(struct workers *workers, struct limit_key client, struct job *job,
                          struct problem *problem)
{
    if (workers->stopping)
        return fail(problem, ERROR_SHUTTING_DOWN, "the server is stopping");
    if (workers->jobs.count == workers->capacity) {
        metric_add(workers->metrics.refusals, 1);
        return fail(problem, ERROR_BUSY, "too many requests are waiting");
    }
    if (!fair_queue_add(&workers->jobs, client, workers->share, &job->item)) {
        metric_add(metric_with(METRIC_LIMIT_REFUSALS, "queue_share", NULL), 1);
        fail(problem, ERROR_RATE_LIMITED, "%d such requests from this address are waiting",
             workers->share);
        problem->retry_after = 1;
        return ERROR_RATE_LIMITED;
    }
    metric_set(workers->metrics.depth, workers->jobs.count);
    pthread_cond_signal(&workers->changed);
    return OK;
}

enum error workers_submit_for(struct workers *workers, struct limit_key client, struct job *job,
                              void (*run)(void *, struct db *), void *context,
                              struct problem *problem)
{
    *job = (struct job){
        .run = run, .context = context, .queued_at = clock_steady(), .workers = workers};
    pthread_mutex_lock(&workers->lock);
    enum error error = enqueue(workers, client, job, problem);
    pthread_mutex_unlock(&workers->lock);
    return error;
}

enum error workers_submit(struct workers *workers, struct job *job,
                          void (*run)(void *, struct db *), void *context, struct problem *problem)
{
    return workers_submit_for(workers, (struct limit_key){0}, job, run, context, problem);
}

enum error job_check_wanted(const struct job *job, struct problem *problem)
{
    if (job->workers->stopping)
        return fail(problem, ERROR_SHUTTING_DOWN, "the server is stopping");
    if (clock_steady() - job->queued_at <= job->workers->patience_ms)
        return OK;
    metric_add(job->workers->metrics.refusals, 1);
    return fail(problem, ERROR_BUSY, "the request waited too long for its turn");
}

void workers_stop(struct workers *workers)
{
    pthread_mutex_lock(&workers->lock);
    workers->stopping = true;
    pthread_cond_broadcast(&workers->changed);
    pthread_mutex_unlock(&workers->lock);
    for (int i = 0; i < workers->thread_count; i++)
        pthread_join(workers->threads[i], NULL);
}

void workers_free(struct workers *workers)
{
    fair_queue_clear(&workers->jobs);
    pthread_cond_destroy(&workers->changed);
    pthread_mutex_destroy(&workers->lock);
    free(workers);
}
