/* Starting threads. */
#ifndef API_BASE_THREAD_H
#define API_BASE_THREAD_H

#include <pthread.h>

/* The name, of at most 15 characters, shows in top and gdb. Aborts like memory.h if it cannot. */
pthread_t thread_start(const char *name, void *(*run)(void *), void *context);

/* How many processors the program may run on. */
int thread_cores(void);

/*
 * For good, the calling thread gets a smaller share of a busy processor than the loop or a
 * database's backend. Not SCHED_IDLE, under which it could starve while it holds a lock of theirs.
 */
void thread_give_way(void);

#endif
