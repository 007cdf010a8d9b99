/* What mesh.c, which keeps this node's standing, shares with peers.c; private to this folder. */
#ifndef API_MESH_PEERS_H
#define API_MESH_PEERS_H

#include <stdatomic.h>

#include "api/mesh/lease.h"
#include "api/mesh/mesh.h"

/* Times are clock_steady(). */
struct mesh {
    struct mesh_options options;
    struct mesh_listener listeners[CHANNEL_COUNT];
    struct packet_key key;
    struct link *link;   /* NULL for a single node */
    struct lease *lease; /* NULL if it could not join */
    bool stopped;

    uint32_t term;
    _Atomic int64_t leased_until;
    _Atomic int64_t echoed_at;      /* when it last heard a packet of its own */
    _Atomic int64_t accompanied_at; /* when it last heard another node, or there was none */
    atomic_bool is_oldest;
    bool refused;           /* the database answers, and gives it no lease */
    bool link_was_lost;     /* as last logged */
    int ms_left_out;        /* of a cluster that goes on; counted in pulses, which a freeze stops */
    int64_t heard_lease_at; /* in another's packet */

    LIST_HEAD(, peer) peers;
    uint64_t packets_made;
    atomic_size_t arriving_bytes; /* posted to the loop */
    int64_t complained_at;
    uv_timer_t pulse;
    uv_idle_t flush;
};

/* mesh.c */
bool mesh_is_linked(const struct mesh *mesh);
void mesh_announce(const struct mesh *mesh, const struct id *peer, enum mesh_event event);
void mesh_hear_echo(struct mesh *mesh);

/* peers.c */

/* The link's `receive`. */
void peers_receive(void *context, const void *bytes, size_t length);

/* Sends every node a packet, this one included, and reports those that are silent. */
void peers_pulse(struct mesh *mesh);

/* Meets the nodes that the database lists, and parts with the rest. */
void peers_review(struct mesh *mesh, const struct lease_report *report);

void peers_clear(struct mesh *mesh);

#endif
