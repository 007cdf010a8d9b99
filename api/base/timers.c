#include "api/base/timers.h"

static size_t count_of(const struct timers *timers)
{
    return timers->heap.length / sizeof(struct timer *);
}

static struct timer **at_place(const struct timers *timers, size_t place)
{
    return (struct timer **)timers->heap.data + (place - 1);
}

static void put(struct timers *timers, struct timer *timer, size_t place)
{
    *at_place(timers, place) = timer;
    timer->place = place;
}

/* Fills the hole at `place` with the timer, moving it up or down to where it belongs. */
static void sift(struct timers *timers, struct timer *timer, size_t place)
{
    for (; place > 1 && (*at_place(timers, place / 2))->at > timer->at; place /= 2)
        put(timers, *at_place(timers, place / 2), place);
    for (size_t child; (child = 2 * place) <= count_of(timers); place = child) {
        child += child < count_of(timers) &&
                 (*at_place(timers, child + 1))->at < (*at_place(timers, child))->at;
        if ((*at_place(timers, child))->at >= timer->at)
            break;
        put(timers, *at_place(timers, child), place);
    }
    put(timers, timer, place);
}

static void unset(struct timers *timers, struct timer *timer)
{
    struct timer *last = *at_place(timers, count_of(timers));
    timers->heap.length -= sizeof(struct timer *);
    if (last != timer)
        sift(timers, last, timer->place);
    timer->place = 0;
}

void timers_set(struct timers *timers, struct timer *timer, int64_t at)
{
    if (at == INT64_MAX) {
        if (timer->place)
            unset(timers, timer);
        return;
    }
    timer->at = at;
    if (!timer->place)
        buffer_append(&timers->heap, &timer, sizeof(struct timer *));
    sift(timers, timer, timer->place ? timer->place : count_of(timers));
}

void timers_hasten(struct timers *timers, struct timer *timer, int64_t at)
{
    if (!timer->place || at < timer->at)
        timers_set(timers, timer, at);
}

int64_t timers_next(const struct timers *timers)
{
    return count_of(timers) ? (*at_place(timers, 1))->at : INT64_MAX;
}

struct timer *timers_take_due(struct timers *timers, int64_t now)
{
    if (count_of(timers) == 0 || timers_next(timers) > now)
        return NULL;
    struct timer *earliest = *at_place(timers, 1);
    unset(timers, earliest);
    return earliest;
}

void timers_clear(struct timers *timers)
{
    buffer_clear(&timers->heap);
}
