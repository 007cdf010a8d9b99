#include "api/base/turnstile.h"

#include "api/base/thread.h"

void turnstile_enter(struct turnstile *turnstile)
{
    int spare_cores = thread_cores() - 1;
    pthread_mutex_lock(&turnstile->lock);
    while (turnstile->inside > 0 && turnstile->inside >= spare_cores)
        pthread_cond_wait(&turnstile->left, &turnstile->lock);
    turnstile->inside++;
    pthread_mutex_unlock(&turnstile->lock);
}

void turnstile_leave(struct turnstile *turnstile)
{
    pthread_mutex_lock(&turnstile->lock);
    turnstile->inside--;
    pthread_cond_signal(&turnstile->left);
    pthread_mutex_unlock(&turnstile->lock);
}
