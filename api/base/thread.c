#include "api/base/thread.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum { GIVING_WAY_NICENESS = 5 };

pthread_t thread_start(const char *name, void *(*run)(void *), void *context)
{
    pthread_t thread;
    if (pthread_create(&thread, NULL, run, context) != 0) {
        fputs("botifarra: cannot start a thread\n", stderr);
        abort();
    }
    pthread_setname_np(thread, name);
    return thread;
}

void thread_give_way(void)
{
    /* On Linux each thread has its own: 0 is the calling one, and the process id the main one. */
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, getpid()) + GIVING_WAY_NICENESS);
}
