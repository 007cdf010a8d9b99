/*
 * This node among the others. PostgreSQL says who they are, and NATS carries messages between them,
 * in order or not at all: a loss is reported, for the listener to mend. A single node has a mesh
 * too, with nobody in it. Functions are for the loop's thread unless marked.
 */
#ifndef API_MESH_MESH_H
#define API_MESH_MESH_H

#include "api/base/loop.h"
#include "api/db/node.h"
#include "api/mesh/packet.h"

/* A node that has not been heard for this long is silent. Each speaks at least twice a second. */
enum { SILENCE_MS = 1500 };

enum mesh_event {
    /* Of another node. */
    PEER_MET,
    PEER_MISSED, /* some of its messages on this channel were lost */
    PEER_SILENT, /* told again and again while it lasts */
    PEER_BACK,   /* from a silence */
    PEER_GONE,   /* it has stopped or been evicted, and owns nothing */
    /* Of this one. */
    NODE_BACK,     /* it has its lease, or NATS, again */
    NODE_PULSE,    /* a moment to try again whatever is unanswered */
    NODE_STRANDED, /* the others go on without it; told again and again */
};

struct mesh_listener {
    /* False if the message cannot be read. */
    bool (*hear)(void *context, const struct id *peer, const uint8_t *body, size_t length);
    void (*notice)(void *context, const struct id *peer, enum mesh_event event);
    void *context;
};

struct mesh_options {
    struct loop *loop;
    const struct db_target *database;
    struct node node;
    const char *nats_url; /* NULL for a single node */
    const char *nats_ca_file;
};

struct mesh;

/*
 * Before the loop starts: connects to NATS and takes a lease, or says why not. Even after a failure
 * it must be stopped and freed.
 */
enum error mesh_start(struct mesh **started, const struct mesh_options *options, struct work *work);

/* Before the loop starts. Each channel has one listener. */
void mesh_listen(struct mesh *mesh, enum channel channel, struct mesh_listener listener);

/* From outside the loop, while it still runs, and after the last write: hands the tables over. */
void mesh_stop(struct mesh *mesh);

/* After the loop has stopped. */
void mesh_free(struct mesh *mesh);

/* From any thread. */
const struct node *mesh_node(const struct mesh *mesh);

/* From any thread: whether this node holds its lease and can reach the others. */
enum error mesh_check(const struct mesh *mesh, struct problem *problem);

/* From any thread: whether this is the one node that does what only one should. */
bool mesh_leads(const struct mesh *mesh);

/* Goes up with each eviction. A table claimed in an earlier term may be another node's by now. */
uint32_t mesh_term(const struct mesh *mesh);

/* Whether no other node can have taken a table that was claimed in this term. */
bool mesh_has_lease(const struct mesh *mesh);

/* For how many milliseconds a node has not been heard. For this one, its own echo counts. */
int64_t mesh_silence(const struct mesh *mesh, const struct id *run);

/* Messages to one node go together, once the loop has nothing more to do. */
void mesh_send(struct mesh *mesh, const struct id *run, enum channel channel, const void *body,
               size_t length);

void mesh_broadcast(struct mesh *mesh, enum channel channel, const void *body, size_t length);

#endif
