/* Keeps one kind of long computation off one core, where a move's threads then find room. */
#ifndef API_BASE_TURNSTILE_H
#define API_BASE_TURNSTILE_H

#include <pthread.h>

struct turnstile {
    pthread_mutex_t lock;
    pthread_cond_t left;
    int inside;
};

#define TURNSTILE_INITIALIZER                                                                      \
    {                                                                                              \
        PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, 0                                     \
    }

/* Waits for room. Until it leaves, the caller must only compute: others wait for as long. */
void turnstile_enter(struct turnstile *turnstile);

void turnstile_leave(struct turnstile *turnstile);

#endif
