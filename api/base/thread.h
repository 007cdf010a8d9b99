/* Starting threads. */
#ifndef API_BASE_THREAD_H
#define API_BASE_THREAD_H

#include <pthread.h>

/* The name, of at most 15 characters, shows in top and gdb. Aborts like memory.h if it cannot. */
pthread_t thread_start(const char *name, void *(*run)(void *), void *context);

/*
 * For good, the calling thread yields its core at once to any ordinary one, such as the loop or a
 * database's backend. It must hold no lock for long that those take.
 */
void thread_give_way(void);

#endif
