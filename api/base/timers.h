/* Many deadlines behind one real timer: a binary heap of them, the earliest on top. */
#ifndef API_BASE_TIMERS_H
#define API_BASE_TIMERS_H

#include "api/base/buffer.h"

/* Lives inside whatever it is about. One that is not set is all zeros. */
struct timer {
    int64_t at;
    size_t place; /* in the heap, from 1 */
};

/* An empty heap is all zeros. */
struct timers {
    struct buffer heap;
};

/* Sets it or moves it; INT64_MAX unsets it. */
void timers_set(struct timers *timers, struct timer *timer, int64_t at);

/* The same, unless it is set for sooner. */
void timers_hasten(struct timers *timers, struct timer *timer, int64_t at);

/* INT64_MAX if none is set. */
int64_t timers_next(const struct timers *timers);

/* Unsets and returns the earliest, if it is due by `now`; otherwise NULL. */
struct timer *timers_take_due(struct timers *timers, int64_t now);

void timers_clear(struct timers *timers);

#endif
