#include "api/base/thread.h"

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>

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
    pthread_setschedparam(pthread_self(), SCHED_IDLE, &(struct sched_param){0});
}
