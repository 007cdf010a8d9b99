/* The mesh of a real server: its connection to NATS, its lease's thread and its timers. */
#ifndef API_MESH_NETWORK_H
#define API_MESH_NETWORK_H

#include "api/mesh/mesh.h"

struct network_options {
    struct loop *loop;
    const struct db_target *database;
    struct node node;
    const char *nats_url; /* NULL for a single node */
    const char *nats_ca_file;
};

struct network;

/*
 * Before the loop starts: connects to NATS and takes a lease, or says why not. Even after a failure
 * it must be stopped and freed.
 */
enum error network_start(struct network **started, const struct network_options *options,
                         struct work *work);

struct mesh *network_mesh(const struct network *network);

/* From outside the loop, while it still runs, and after the last write: hands the tables over. */
void network_stop(struct network *network);

/* After the loop has stopped. */
void network_free(struct network *network);

#endif
