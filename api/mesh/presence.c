/*
 * Telling the other nodes who is here. A message is its type (1 byte), a count (4), and that many
 * users (16 each) with their states (1, with its top bit set for one who is hidden).
 */
#include "api/mesh/presence.h"

#include <stdlib.h>

/* Messages carry these numbers: add at the end. */
enum message_type { MESSAGE_CHANGES, MESSAGE_EVERYBODY, MESSAGE_WANT_EVERYBODY };

enum { HEADER_BYTES = 5, USER_BYTES = ID_BYTES + 1, HIDDEN = 0x80 };

struct presence {
    struct mesh *mesh;
    struct sightings sightings;
};

static void write_header(struct codec *codec, enum message_type type, size_t count)
{
    codec_number(codec, type, 1);
    codec_number(codec, count, 4);
}

static void write_user(void *owner, void *codec)
{
    const struct sighting *sighting = owner;
    codec_span(codec, sighting->entry.id.bytes, ID_BYTES);
    codec_number(codec, sighting->seen.state | (sighting->seen.is_hidden ? HIDDEN : 0), 1);
}

static void tell_change(struct presence *presence, const struct id *user, struct user_state seen)
{
    uint8_t bytes[HEADER_BYTES + USER_BYTES];
    struct codec codec = {.out = bytes, .length = sizeof bytes};
    write_header(&codec, MESSAGE_CHANGES, 1);
    write_user(&(struct sighting){.entry.id = *user, .seen = seen}, &codec);
    mesh_broadcast(presence->mesh, CHANNEL_PRESENCE, bytes, sizeof bytes);
}

/* As many users as a node can have sockets fit in one message of NATS's default size. */
static void tell_everybody(struct presence *presence, const struct id *node)
{
    struct index *here = &presence->sightings.here.sightings;
    size_t length = HEADER_BYTES + here->count * USER_BYTES;
    struct codec codec = {.out = must_alloc(length), .length = length};
    write_header(&codec, MESSAGE_EVERYBODY, here->count);
    index_each(here, write_user, &codec);
    mesh_send(presence->mesh, node, CHANNEL_PRESENCE, codec.out, length);
    free(codec.out);
}

static void want_everybody(struct presence *presence, struct source *source)
{
    uint8_t bytes[HEADER_BYTES];
    write_header(&(struct codec){.out = bytes, .length = sizeof bytes}, MESSAGE_WANT_EVERYBODY, 0);
    source->is_doubtful = true;
    mesh_send(presence->mesh, &source->node, CHANNEL_PRESENCE, bytes, sizeof bytes);
}

static void read_users(struct presence *presence, struct source *source, struct codec *codec,
                       size_t count)
{
    for (; count > 0; count--) {
        struct id user;
        codec_bytes(codec, user.bytes, ID_BYTES);
        uint8_t byte = (uint8_t)codec_number(codec, 0, 1);
        uint8_t state = byte % HIDDEN;
        sightings_note(&presence->sightings, source, &user,
                       (struct user_state){state <= PRESENCE_PLAYING ? state : PRESENCE_ONLINE,
                                           byte & HIDDEN});
    }
}

static bool on_message(void *context, const struct id *node, const uint8_t *body, size_t length)
{
    struct presence *presence = context;
    struct source *source = sightings_source(&presence->sightings, node);
    struct codec codec = {.in = body, .length = length};
    uint64_t type = codec_number(&codec, 0, 1);
    size_t count = codec_number(&codec, 0, 4);
    if (type > MESSAGE_WANT_EVERYBODY)
        return true;
    if (codec.broken || count > (length - HEADER_BYTES) / USER_BYTES)
        return false;
    if (type == MESSAGE_WANT_EVERYBODY) {
        tell_everybody(presence, node);
    } else if (type == MESSAGE_CHANGES) {
        read_users(presence, source, &codec, count);
    } else {
        source->generation++;
        source->is_doubtful = false;
        read_users(presence, source, &codec, count);
        sightings_forget_unsighted(&presence->sightings, source);
    }
    return true;
}

static void on_peer_event(void *context, const struct id *node, enum mesh_event event)
{
    struct presence *presence = context;
    if (event == PEER_MET || event == PEER_MISSED)
        want_everybody(presence, sightings_source(&presence->sightings, node));
    if (event == PEER_GONE)
        sightings_drop_source(&presence->sightings, sightings_source(&presence->sightings, node));
    if (event != NODE_PULSE)
        return;
    for (struct source *source = presence->sightings.here.next; source; source = source->next) {
        if (source->is_doubtful)
            want_everybody(presence, source);
    }
}

static void on_notice(void *presence, const struct notice *notice)
{
    if (notice->type == NOTICE_FRIEND_MADE)
        presence_touch(presence, &notice->user.id);
}

struct presence *presence_new(struct mesh *mesh, struct bus *bus)
{
    struct presence *presence = must_alloc(sizeof *presence);
    presence->mesh = mesh;
    sightings_init(&presence->sightings);
    mesh_listen(mesh, CHANNEL_PRESENCE,
                (struct mesh_listener){on_message, on_peer_event, presence});
    bus_subscribe(bus, on_notice, presence);
    return presence;
}

void presence_free(struct presence *presence)
{
    sightings_clear(&presence->sightings);
    free(presence);
}

const char *presence_name(enum presence_state state)
{
    static const char *const names[] = {"offline", "online", "playing"};
    return names[state];
}

enum presence_state presence_of(struct presence *presence, const struct id *user)
{
    return sightings_state(&presence->sightings, user);
}

bool presence_is_looking(struct presence *presence, const struct id *user)
{
    return sightings_is_looking(&presence->sightings, user);
}

void presence_set(struct presence *presence, const struct id *user, struct user_state seen)
{
    struct source *here = &presence->sightings.here;
    struct user_state before = sightings_state_at(here, user);
    if (seen.state == before.state && seen.is_hidden == before.is_hidden)
        return;
    sightings_note(&presence->sightings, here, user, seen);
    tell_change(presence, user, seen);
}

void presence_touch(struct presence *presence, const struct id *user)
{
    sightings_touch(&presence->sightings, user);
}

size_t presence_take_changed(struct presence *presence, struct id *users, size_t most)
{
    return sightings_take_changed(&presence->sightings, users, most);
}
