#include "api/base/loop.h"

#include <pthread.h>
#include <semaphore.h>
#include <stdlib.h>

#include "api/base/memory.h"
#include "api/base/metrics.h"
#include "api/base/thread.h"

STAILQ_HEAD(tasks, task);

struct loop {
    uv_loop_t uv;
    uv_async_t doorbell;
    pthread_t thread;
    pthread_mutex_t lock;
    struct tasks tasks;
    series_t depth;
};

static void run_tasks(uv_async_t *doorbell)
{
    struct loop *loop = doorbell->data;
    struct tasks tasks = STAILQ_HEAD_INITIALIZER(tasks);
    pthread_mutex_lock(&loop->lock);
    STAILQ_CONCAT(&tasks, &loop->tasks);
    pthread_mutex_unlock(&loop->lock);
    while (!STAILQ_EMPTY(&tasks)) {
        struct task *task = STAILQ_FIRST(&tasks);
        STAILQ_REMOVE_HEAD(&tasks, link);
        metric_add(loop->depth, -1);
        task->run(task->context);
    }
}

struct loop *loop_new(void)
{
    struct loop *loop = must_alloc(sizeof *loop);
    if (uv_loop_init(&loop->uv) != 0 || uv_async_init(&loop->uv, &loop->doorbell, run_tasks) != 0)
        abort();
    loop->doorbell.data = loop;
    pthread_mutex_init(&loop->lock, NULL);
    STAILQ_INIT(&loop->tasks);
    loop->depth = metrics_of_queue("loop", 0).depth;
    return loop;
}

uv_loop_t *loop_uv(struct loop *loop)
{
    return &loop->uv;
}

static void *run_loop(void *context)
{
    uv_run(loop_uv(context), UV_RUN_DEFAULT);
    return NULL;
}

void loop_start(struct loop *loop)
{
    loop->thread = thread_start("loop", run_loop, loop);
}

void loop_post(struct loop *loop, struct task *task, void (*run)(void *), void *context)
{
    *task = (struct task){.run = run, .context = context};
    metric_add(loop->depth, 1);
    pthread_mutex_lock(&loop->lock);
    STAILQ_INSERT_TAIL(&loop->tasks, task, link);
    pthread_mutex_unlock(&loop->lock);
    uv_async_send(&loop->doorbell);
}

static void signal_done(void *done)
{
    sem_post(done);
}

void loop_call(struct loop *loop, void (*run)(void *), void *context)
{
    struct task call;
    struct task reply;
    sem_t done;
    sem_init(&done, 0, 0);
    loop_post(loop, &call, run, context);
    loop_post(loop, &reply, signal_done, &done);
    while (sem_wait(&done) != 0) {
    }
    sem_destroy(&done);
}

static void close_doorbell(void *context)
{
    struct loop *loop = context;
    uv_close((uv_handle_t *)&loop->doorbell, NULL);
}

void loop_stop(struct loop *loop)
{
    struct task task;
    loop_post(loop, &task, close_doorbell, loop);
    pthread_join(loop->thread, NULL);
}

void loop_free(struct loop *loop)
{
    uv_loop_close(&loop->uv);
    pthread_mutex_destroy(&loop->lock);
    free(loop);
}
