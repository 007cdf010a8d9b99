/*
 * A queue whose clients take turns, so that one who sends a hundred things delays another by only
 * one. Each client's own come out in the order they went in. It has no lock.
 */
#ifndef API_BASE_FAIR_QUEUE_H
#define API_BASE_FAIR_QUEUE_H

#include <sys/queue.h>

#include "api/base/index.h"
#include "api/base/limiter.h"

/* Lives inside whatever waits. */
struct fair_item {
    STAILQ_ENTRY(fair_item) link;
};

struct fair_queue {
    int count;
    struct index lines; /* one for each client that has something waiting */
    STAILQ_HEAD(, fair_line) turns;
    uint8_t hash_key[16];
};

void fair_queue_init(struct fair_queue *queue);

/* False, and nothing is added, if the client has `share` waiting already. */
bool fair_queue_add(struct fair_queue *queue, struct limit_key client, int share,
                    struct fair_item *item);

/* NULL if it is empty. */
struct fair_item *fair_queue_take(struct fair_queue *queue);

/* It must be empty. */
void fair_queue_clear(struct fair_queue *queue);

#endif
