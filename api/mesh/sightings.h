/* Which users each node has seen, and whose state has changed. Only the loop notes or drops any. */
#ifndef API_MESH_SIGHTINGS_H
#define API_MESH_SIGHTINGS_H

#include <pthread.h>
#include <sys/queue.h>

#include "api/base/index.h"

enum presence_state { PRESENCE_OFFLINE, PRESENCE_ONLINE, PRESENCE_PLAYING };

/* What the sockets of one node make of a user. */
struct user_state {
    uint8_t state;  /* enum presence_state */
    bool is_hidden; /* each of them has said that its app is out of sight */
};

/* A user who has a socket on some node. */
struct sighting {
    struct index_entry entry;
    struct user_state seen;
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

struct sightings {
    pthread_mutex_t lock; /* never held over anything that waits */
    struct source here;   /* and then the other nodes */
    struct index changes; /* users whose friends are yet to be told; any thread takes these */
    STAILQ_HEAD(, user_change) change_order;
};

void sightings_init(struct sightings *all);
void sightings_clear(struct sightings *all);

/* Another node's, which is added if need be. */
struct source *sightings_source(struct sightings *all, const struct id *node);

void sightings_drop_source(struct sightings *all, struct source *source);

void sightings_note(struct sightings *all, struct source *source, const struct id *user,
                    struct user_state seen);

/* Those who have not been noted in the source's present generation are no longer there. */
void sightings_forget_unsighted(struct sightings *all, struct source *source);

/* On the loop: what one node makes of a user. */
struct user_state sightings_state_at(const struct source *source, const struct id *user);

/* From any thread: the busiest state that any node has seen. */
enum presence_state sightings_state(struct sightings *all, const struct id *user);

/* From any thread; presence.h says what they do. */
bool sightings_is_looking(struct sightings *all, const struct id *user);
void sightings_touch(struct sightings *all, const struct id *user);
size_t sightings_take_changed(struct sightings *all, struct id *users, size_t most);

#endif
