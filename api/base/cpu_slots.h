/* Keeps one kind of long computation off one core, where a move's threads then find room. */
#ifndef API_BASE_CPU_SLOTS_H
#define API_BASE_CPU_SLOTS_H

#include <pthread.h>

struct cpu_slots {
    pthread_mutex_t lock;
    pthread_cond_t left;
    int inside;
};

#define CPU_SLOTS_INITIALIZER                                                                      \
    {                                                                                              \
        PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0                                     \
    }

/* Waits for room. Until it leaves, the caller must only compute: others wait for as long. */
void cpu_slots_take(struct cpu_slots *slots);

void cpu_slots_give_back(struct cpu_slots *slots);

#endif
