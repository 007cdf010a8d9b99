#include "api/live/presence.h"

#include <pthread.h>
#include <stdlib.h>

#include "api/live/room.h"

/* Kept while the user has a socket, or a change that is yet to be taken. */
struct record {
    struct index_entry entry;
    enum presence_state state;
    bool changed;
    STAILQ_ENTRY(record) link;
};

struct presence {
    pthread_mutex_t lock; /* never held over anything that waits */
    struct index records;
    STAILQ_HEAD(, record) changed;
};

struct presence *presence_new(void)
{
    struct presence *presence = must_alloc(sizeof *presence);
    pthread_mutex_init(&presence->lock, NULL);
    STAILQ_INIT(&presence->changed);
    return presence;
}

static void forget(void *record, void *records)
{
    index_remove(records, &((struct record *)record)->entry);
    free(record);
}

void presence_free(struct presence *presence)
{
    index_each(&presence->records, forget, &presence->records);
    index_clear(&presence->records);
    pthread_mutex_destroy(&presence->lock);
    free(presence);
}

const char *presence_name(enum presence_state state)
{
    static const char *const names[] = {"offline", "online", "playing"};
    return names[state];
}

static enum presence_state state_of(const struct presence *presence, const struct id *user)
{
    const struct record *record = index_find(&presence->records, user);
    return record ? record->state : PRESENCE_OFFLINE;
}

enum presence_state presence_of(struct presence *presence, const struct id *user)
{
    pthread_mutex_lock(&presence->lock);
    enum presence_state state = state_of(presence, user);
    pthread_mutex_unlock(&presence->lock);
    return state;
}

static struct record *note_change(struct presence *presence, const struct id *user)
{
    struct record *record = index_find(&presence->records, user);
    if (!record) {
        record = must_alloc(sizeof *record);
        index_add(&presence->records, &record->entry, user, record);
    }
    if (!record->changed)
        STAILQ_INSERT_TAIL(&presence->changed, record, link);
    record->changed = true;
    return record;
}

void presence_set(struct presence *presence, const struct id *user, enum presence_state state)
{
    pthread_mutex_lock(&presence->lock);
    if (state != state_of(presence, user))
        note_change(presence, user)->state = state;
    pthread_mutex_unlock(&presence->lock);
}

void presence_touch(struct presence *presence, const struct id *user)
{
    pthread_mutex_lock(&presence->lock);
    note_change(presence, user);
    pthread_mutex_unlock(&presence->lock);
}

size_t presence_take_changed(struct presence *presence, struct id *users, size_t most)
{
    size_t count = 0;
    pthread_mutex_lock(&presence->lock);
    while (count < most && !STAILQ_EMPTY(&presence->changed)) {
        struct record *record = STAILQ_FIRST(&presence->changed);
        STAILQ_REMOVE_HEAD(&presence->changed, link);
        users[count++] = record->entry.id;
        record->changed = false;
        if (record->state == PRESENCE_OFFLINE)
            forget(record, &presence->records);
    }
    pthread_mutex_unlock(&presence->lock);
    return count;
}

enum presence_state presence_at_table(const struct live *live, const struct id *table,
                                      const struct id *user)
{
    const struct room *room = index_find(&live->rooms, table);
    bool playing = room && table_in_progress(&room->ledger.table) &&
                   table_seat_of(&room->ledger.table, user) != NO_SEAT;
    return playing ? PRESENCE_PLAYING : PRESENCE_ONLINE;
}
