/* A request on its way through a room, and the way back to whoever made it. */
#ifndef API_LIVE_ERRAND_H
#define API_LIVE_ERRAND_H

#include <stdatomic.h>

#include "api/live/ledger.h"
#include "api/live/live.h"

struct errand {
    struct live_request request;
    /* Called exactly once, and frees the errand. There is a ledger unless there is an error. */
    void (*answer)(struct errand *errand, const struct ledger *ledger,
                   const struct problem *problem);
    atomic_bool withdrawn; /* its asker has given up, so it need not be begun */
    bool is_impatient;     /* it holds up a thread, so a refusal is better than a long wait */
    uint64_t ticket;       /* its place among all that this node's rooms have taken */
    int64_t taken_at;      /* by its room, as clock_micros() */
    STAILQ_ENTRY(errand) link;
};

#endif
