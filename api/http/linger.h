/*
 * Closing a socket that has unread bytes resets it, and a client that is still sending then loses
 * the reply that says why. So a copy of the socket is kept for a while, and what comes is dropped.
 */
#ifndef API_HTTP_LINGER_H
#define API_HTTP_LINGER_H

#include "api/base/limiter.h"

enum { MAX_LINGERERS = 64, MAX_LINGERERS_OF_A_CLIENT = 16 };

/* All zeros when there are none. */
struct lingerers {
    int count;
    struct lingerer {
        int socket;
        struct limit_key client;
        int64_t until;
    } all[MAX_LINGERERS];
};

/* Does nothing if there are too many already. The caller still closes its own socket. */
void lingerers_add(struct lingerers *lingerers, int socket, struct limit_key client, int64_t now);

/* Never blocks. Closes those whose client has gone, or whose time is up. */
void lingerers_drain(struct lingerers *lingerers, int64_t now);

#endif
