#include "api/mesh/watchdog.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static void interrupt_only(int number)
{
    (void)number;
}

timer_t watchdog_start(void)
{
    /* glibc names this field only from 2.41, as sigev_notify_thread_id. */
    struct sigevent event = {
        .sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SIGRTMIN, ._sigev_un._tid = gettid()};
    timer_t watchdog;
    sigaction(SIGRTMIN, &(struct sigaction){.sa_handler = interrupt_only}, NULL);
    if (timer_create(CLOCK_MONOTONIC, &event, &watchdog) != 0)
        abort(); /* only for want of memory */
    watchdog_reset(watchdog);
    return watchdog;
}

void watchdog_reset(timer_t watchdog)
{
    struct timespec period = {.tv_sec = WATCHDOG_SECONDS};
    timer_settime(watchdog, 0, &(struct itimerspec){period, period}, NULL);
}
