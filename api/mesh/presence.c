#include "api/mesh/presence.h"

#include <stdlib.h>

#include "api/mesh/presence_records.h"

struct user_change {
    struct index_entry entry;
    STAILQ_ENTRY(user_change) link;
};

static void on_notice(void *presence, const struct notice *notice)
{
    if (notice->type == NOTICE_FRIEND_MADE)
        presence_touch(presence, &notice->user.id);
}

struct presence *presence_new(struct mesh *mesh, struct bus *bus)
{
    struct presence *presence = must_alloc(sizeof *presence);
    presence->mesh = mesh;
    pthread_mutex_init(&presence->lock, NULL);
    STAILQ_INIT(&presence->change_order);
    presence_exchange_start(presence);
    bus_subscribe(bus, on_notice, presence);
    return presence;
}

static void empty_source(struct presence *presence, struct source *source)
{
    source->generation++;
    presence_forget_unsighted(presence, source);
}

void presence_free(struct presence *presence)
{
    while (presence->here.next)
        presence_drop_source(presence, presence->here.next);
    empty_source(presence, &presence->here);
    index_clear(&presence->here.sightings);
    for (struct id user; presence_take_changed(presence, &user, 1);) {
    }
    index_clear(&presence->changes);
    pthread_mutex_destroy(&presence->lock);
    free(presence);
}

const char *presence_name(enum presence_state state)
{
    static const char *const names[] = {"offline", "online", "playing"};
    return names[state];
}

static enum presence_state state_at(const struct source *source, const struct id *user)
{
    const struct sighting *sighting = index_find(&source->sightings, user);
    return sighting ? sighting->state : PRESENCE_OFFLINE;
}

static enum presence_state state_of(const struct presence *presence, const struct id *user)
{
    enum presence_state busiest = PRESENCE_OFFLINE;
    for (const struct source *source = &presence->here; source; source = source->next) {
        enum presence_state state = state_at(source, user);
        busiest = state > busiest ? state : busiest;
    }
    return busiest;
}

enum presence_state presence_of(struct presence *presence, const struct id *user)
{
    pthread_mutex_lock(&presence->lock);
    enum presence_state state = state_of(presence, user);
    pthread_mutex_unlock(&presence->lock);
    return state;
}

static void note_change(struct presence *presence, const struct id *user)
{
    if (index_find(&presence->changes, user))
        return;
    struct user_change *change = must_alloc(sizeof *change);
    index_add(&presence->changes, &change->entry, user, change);
    STAILQ_INSERT_TAIL(&presence->change_order, change, link);
}

static void record(struct source *source, const struct id *user, enum presence_state state)
{
    struct sighting *sighting = index_find(&source->sightings, user);
    if (!sighting) {
        sighting = must_alloc(sizeof *sighting);
        index_add(&source->sightings, &sighting->entry, user, sighting);
    }
    sighting->state = state;
    sighting->generation = source->generation;
    if (state == PRESENCE_OFFLINE) {
        index_remove(&source->sightings, &sighting->entry);
        free(sighting);
    }
}

void presence_note(struct presence *presence, struct source *source, const struct id *user,
                   enum presence_state state)
{
    pthread_mutex_lock(&presence->lock);
    enum presence_state before = state_of(presence, user);
    record(source, user, state);
    if (state_of(presence, user) != before)
        note_change(presence, user);
    pthread_mutex_unlock(&presence->lock);
}

void presence_set(struct presence *presence, const struct id *user, enum presence_state state)
{
    if (state == state_at(&presence->here, user))
        return;
    presence_note(presence, &presence->here, user, state);
    presence_tell_change(presence, user, state);
}

struct sweep {
    struct presence *presence;
    struct source *source;
};

static void forget_if_unsighted(void *owner, void *context)
{
    const struct sighting *sighting = owner;
    const struct sweep *sweep = context;
    struct id user = sighting->entry.id;
    if (sighting->generation != sweep->source->generation)
        presence_note(sweep->presence, sweep->source, &user, PRESENCE_OFFLINE);
}

void presence_forget_unsighted(struct presence *presence, struct source *source)
{
    index_each(&source->sightings, forget_if_unsighted, &(struct sweep){presence, source});
}

struct source *presence_source(struct presence *presence, const struct id *node)
{
    struct source *source = presence->here.next;
    while (source && !id_equal(&source->node, node))
        source = source->next;
    if (source)
        return source;
    source = must_alloc(sizeof *source);
    source->node = *node;
    source->next = presence->here.next;
    pthread_mutex_lock(&presence->lock);
    presence->here.next = source;
    pthread_mutex_unlock(&presence->lock);
    return source;
}

void presence_drop_source(struct presence *presence, struct source *source)
{
    empty_source(presence, source);
    struct source *before = &presence->here;
    while (before->next != source)
        before = before->next;
    pthread_mutex_lock(&presence->lock);
    before->next = source->next;
    pthread_mutex_unlock(&presence->lock);
    index_clear(&source->sightings);
    free(source);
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
    while (count < most && !STAILQ_EMPTY(&presence->change_order)) {
        struct user_change *change = STAILQ_FIRST(&presence->change_order);
        STAILQ_REMOVE_HEAD(&presence->change_order, link);
        users[count++] = change->entry.id;
        index_remove(&presence->changes, &change->entry);
        free(change);
    }
    pthread_mutex_unlock(&presence->lock);
    return count;
}
