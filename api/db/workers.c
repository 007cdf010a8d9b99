#include "api/db/workers.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "api/base/clock.h"
#include "api/base/thread.h"

enum { MAX_QUEUE_MS = 5000 };

struct workers {
    const struct db_target *target;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    STAILQ_HEAD(, job) jobs;
    int vacancies;
    atomic_bool stopping;
    int thread_count;
    pthread_t threads[];
};

/* NULL once they are stopping and nothing is left. */
static struct job *next_job(struct workers *workers)
{
    pthread_mutex_lock(&workers->lock);
    while (STAILQ_EMPTY(&workers->jobs) && !workers->stopping)
        pthread_cond_wait(&workers->changed, &workers->lock);
    struct job *job = STAILQ_FIRST(&workers->jobs);
    if (job) {
        STAILQ_REMOVE_HEAD(&workers->jobs, link);
        workers->vacancies++;
    }
    pthread_mutex_unlock(&workers->lock);
    return job;
}

static void *run_jobs(void *context)
{
    struct workers *workers = context;
    struct db *db = db_new(workers->target, NULL);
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
    workers->vacancies = capacity;
    workers->thread_count = threads;
    pthread_mutex_init(&workers->lock, NULL);
    pthread_cond_init(&workers->changed, NULL);
    STAILQ_INIT(&workers->jobs);
    for (int i = 0; i < threads; i++)
        workers->threads[i] = thread_start(name, run_jobs, workers);
    return workers;
}

enum error workers_submit(struct workers *workers, struct job *job,
                          void (*run)(void *, struct db *), void *context, struct problem *problem)
{
    enum error error = OK;
    *job = (struct job){
        .run = run, .context = context, .queued_at = clock_steady(), .workers = workers};
    pthread_mutex_lock(&workers->lock);
    if (workers->stopping) {
        error = fail(problem, ERROR_SHUTTING_DOWN, "the server is stopping");
    } else if (workers->vacancies == 0) {
        error = fail(problem, ERROR_BUSY, "too many requests are waiting");
    } else {
        workers->vacancies--;
        STAILQ_INSERT_TAIL(&workers->jobs, job, link);
        pthread_cond_signal(&workers->changed);
    }
    pthread_mutex_unlock(&workers->lock);
    return error;
}

enum error job_check_wanted(const struct job *job, struct problem *problem)
{
    if (job->workers->stopping)
        return fail(problem, ERROR_SHUTTING_DOWN, "the server is stopping");
    if (clock_steady() - job->queued_at > MAX_QUEUE_MS)
        return fail(problem, ERROR_BUSY, "the request waited too long for its turn");
    return OK;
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
    pthread_cond_destroy(&workers->changed);
    pthread_mutex_destroy(&workers->lock);
    free(workers);
}
