/* Opening a connection to NATS: which servers, whether by TLS, and how long that may take. */
#ifndef API_MESH_DIAL_H
#define API_MESH_DIAL_H

#include <nats/nats.h>

#include "api/mesh/link.h"

enum { NETWORK_MS = 2000 }; /* to connect, and to write */

/* The caller destroys the settings, even if this fails. */
enum error dial_configure(natsOptions **settings, const struct link_options *options,
                          struct problem *problem);

natsStatus dial_connect(natsConnection **connection, natsOptions *settings);

/* Why this thread's last call into the library failed, in words that hold no password. */
const char *dial_failure(natsStatus status);

#endif
