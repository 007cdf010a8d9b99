/* What presence.c shares with presence_exchange.c. Only the loop changes any of it. */
#ifndef API_MESH_PRESENCE_RECORDS_H
#define API_MESH_PRESENCE_RECORDS_H

#include <pthread.h>

#include "api/base/index.h"
#include "api/mesh/presence.h"

/* A user who has a socket on some node. */
struct sighting {
    struct index_entry entry;
    enum presence_state state;
    unsigned generation; /* its source's, when it was last noted */
};

/* All that one node has sighted. */
struct source {
    struct source *next;
    struct id node;
    struct index sightings;
    unsigned generation;
    bool is_doubtful; /* its whole list has been asked for */
};

struct presence {
    struct mesh *mesh;
    pthread_mutex_t lock; /* never held over anything that waits */
    struct source here;   /* and then the other nodes */
    struct index changes; /* users whose friends are yet to be told; any thread takes these */
    STAILQ_HEAD(, user_change) change_order;
};

/* presence.c */

/* Another node's, which is added if need be. */
struct source *presence_source(struct presence *presence, const struct id *node);

void presence_note(struct presence *presence, struct source *source, const struct id *user,
                   enum presence_state state);

/* Those who have not been noted in the source's present generation are no longer there. */
void presence_forget_unsighted(struct presence *presence, struct source *source);

void presence_drop_source(struct presence *presence, struct source *source);

/* presence_exchange.c */

void presence_exchange_start(struct presence *presence);

void presence_tell_change(struct presence *presence, const struct id *user,
                          enum presence_state state);

#endif
