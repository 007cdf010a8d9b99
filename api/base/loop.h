/* The one thread that owns the tables and the sockets, and the way to hand it work. */
#ifndef API_BASE_LOOP_H
#define API_BASE_LOOP_H

#include <sys/queue.h>
#include <uv.h>

/*
 * Lives inside whatever it is about, so posting never allocates or fails. Each sender limits how
 * many of those there can be, and that bounds the loop's queue.
 */
struct task {
    void (*run)(void *context);
    void *context;
    STAILQ_ENTRY(task) link;
};

struct loop;

/* Handles may be added from the calling thread until loop_start(). */
struct loop *loop_new(void);

uv_loop_t *loop_uv(struct loop *loop);

void loop_start(struct loop *loop);

/* From any thread. Tasks run in the order posted. */
void loop_post(struct loop *loop, struct task *task, void (*run)(void *), void *context);

/* Runs a function on the loop and waits for it. Not from the loop itself. */
void loop_call(struct loop *loop, void (*run)(void *), void *context);

/* Returns once every other handle has been closed. Nothing may be posted any more. */
void loop_stop(struct loop *loop);

void loop_free(struct loop *loop);

#endif
