#include "api/base/thread.h"

#include <sched.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { GIVING_WAY_NICENESS = 5, GIVING_WAY_SLICE_NS = 4 * 1000 * 1000 };

/* The first version of sched_setattr(2)'s struct, which glibc declares only from 2.41. */
struct scheduling {
    uint32_t size, policy;
    uint64_t flags;
    int32_t nice;
    uint32_t priority;
    uint64_t runtime, deadline, period;
};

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

int thread_cores(void)
{
    cpu_set_t allowed;
    if (sched_getaffinity(getpid(), sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

/*
 * Niceness alone does not do: since Linux 6.6 a thread that wakes may wait until the running one
 * has had its slice. From 6.12 it goes first if its own slice is the shorter, so ours is made
 * a little longer than the default.
 */
void thread_give_way(void)
{
    /* On Linux each thread has its own: 0 is the calling one, and the process id the main one. */
    int niceness = getpriority(PRIO_PROCESS, getpid()) + GIVING_WAY_NICENESS;
    struct scheduling scheduling = {.size = sizeof scheduling,
                                    .policy = SCHED_BATCH,
                                    .nice = niceness,
                                    .runtime = GIVING_WAY_SLICE_NS};
    syscall(SYS_sched_setattr, 0, &scheduling, 0);
}
