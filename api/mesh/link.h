/*
 * The connection to NATS. Any call into libnats may wait for the network, so a thread of the link's
 * own makes them all. It promises no more than NATS does: in order, and at most once.
 */
#ifndef API_MESH_LINK_H
#define API_MESH_LINK_H

#include <stddef.h>

#include "api/base/error.h"

struct subject {
    char text[80];
};

struct link_options {
    const char *urls;    /* with commas between */
    const char *ca_file; /* of authorities to trust beside the system's, or NULL; it implies TLS */
    const char *name;    /* shown in NATS's monitoring */
    struct subject inbox;
    /* Called on the link's thread, with bytes that last until it returns. */
    void (*receive)(void *context, const void *bytes, size_t length);
    void *context;
};

struct link;

/*
 * Waits for the first connection, and fails without it. It makes each later one by itself. One that
 * brings nothing for 6 s is taken for dead, so the caller must keep sending to its own inbox.
 */
struct link *link_open(const struct link_options *options, struct problem *problem);

/* Never waits. The bytes are dropped if NATS is away, or too many are waiting for it. */
void link_send(struct link *link, const struct subject *subject, const void *bytes, size_t length);

/* Sends what is queued, and frees it. Nothing is received afterwards. NULL is ignored. */
void link_close(struct link *link);

#endif
