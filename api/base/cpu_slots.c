#include "api/base/cpu_slots.h"

#include <semaphore.h>

#include "api/base/thread.h"

static sem_t slots[CPU_WORK_KINDS];

static void count_slots(void)
{
    int cores = thread_cores();
    for (int work = 0; work < CPU_WORK_KINDS; work++)
        sem_init(&slots[work], 0, cores > 1 ? cores - 1 : 1);
}

void cpu_slot_take(enum cpu_work work)
{
    static pthread_once_t counted = PTHREAD_ONCE_INIT;
    pthread_once(&counted, count_slots);
    /* It fails only when a signal interrupts it. */
    while (sem_wait(&slots[work]) != 0) {
    }
}

void cpu_slot_give_back(enum cpu_work work)
{
    sem_post(&slots[work]);
}
