#include "api/base/cpu_slots.h"

#include "api/base/thread.h"

void cpu_slots_take(struct cpu_slots *slots)
{
    int spare_cores = thread_cores() - 1;
    pthread_mutex_lock(&slots->lock);
    while (slots->inside > 0 && slots->inside >= spare_cores)
        pthread_cond_wait(&slots->left, &slots->lock);
    slots->inside++;
    pthread_mutex_unlock(&slots->lock);
}

void cpu_slots_give_back(struct cpu_slots *slots)
{
    pthread_mutex_lock(&slots->lock);
    slots->inside--;
    pthread_cond_signal(&slots->left);
    pthread_mutex_unlock(&slots->lock);
}
