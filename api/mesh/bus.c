#include "api/mesh/bus.h"

#include <assert.h>
#include <stdlib.h>

#include "api/base/clock.h"
#include "api/base/memory.h"

/* Each doubt has the database asked about every login and table, so they are spaced out. */
enum { MAX_SUBSCRIBERS = 4, DOUBT_EVERY_MS = 2000 };

struct subscriber {
    void (*on_notice)(void *context, const struct notice *notice);
    void *context;
};

struct bus {
    struct loop *loop;
    struct mesh *mesh;
    bool lost_news;
    bool in_doubt;
    int64_t next_doubt_at;
    int subscriber_count;
    struct subscriber subscribers[MAX_SUBSCRIBERS];
};

struct delivery {
    struct task task;
    struct bus *bus;
    struct notice *notice;
    bool to_all_nodes;
};

static void tell_subscribers(const struct bus *bus, const struct notice *notice)
{
    for (int i = 0; i < bus->subscriber_count; i++)
        bus->subscribers[i].on_notice(bus->subscribers[i].context, notice);
}

static bool on_message(void *bus, const struct id *node, const uint8_t *body, size_t length)
{
    (void)node;
    struct notice notice;
    if (!notice_decode(body, length, &notice))
        return false;
    tell_subscribers(bus, &notice);
    return true;
}

static void voice_doubts(struct bus *bus)
{
    if (!bus->in_doubt || clock_steady() < bus->next_doubt_at)
        return;
    tell_subscribers(bus, &(struct notice){.type = NOTICE_IN_DOUBT});
    if (bus->lost_news)
        tell_subscribers(bus, &(struct notice){.type = NOTICE_NEWS_LOST});
    bus->in_doubt = bus->lost_news = false;
    bus->next_doubt_at = clock_steady() + DOUBT_EVERY_MS;
}

/* A node that died may have stored a ban and never told of it. */
static void on_peer_event(void *context, const struct id *node, enum mesh_event event)
{
    (void)node;
    struct bus *bus = context;
    bus->lost_news |= event == PEER_MISSED;
    bus->in_doubt |=
        event == PEER_MISSED || event == PEER_SILENT || event == PEER_GONE || event == NODE_BACK;
    if (event == NODE_PULSE)
        voice_doubts(bus);
    if (event == NODE_STRANDED)
        tell_subscribers(bus, &(struct notice){.type = NOTICE_STRANDED});
}

struct bus *bus_new(struct loop *loop, struct mesh *mesh)
{
    struct bus *bus = must_alloc(sizeof *bus);
    bus->loop = loop;
    bus->mesh = mesh;
    mesh_listen(mesh, CHANNEL_NOTICES, (struct mesh_listener){on_message, on_peer_event, bus});
    return bus;
}

void bus_free(struct bus *bus)
{
    free(bus);
}

void bus_subscribe(struct bus *bus, void (*on_notice)(void *, const struct notice *), void *context)
{
    assert(bus->subscriber_count < MAX_SUBSCRIBERS);
    bus->subscribers[bus->subscriber_count++] = (struct subscriber){on_notice, context};
}

static void deliver(void *context)
{
    struct delivery *delivery = context;
    const struct bus *bus = delivery->bus;
    if (delivery->to_all_nodes) {
        size_t length;
        uint8_t *bytes = notice_encode(delivery->notice, &length);
        mesh_broadcast(bus->mesh, CHANNEL_NOTICES, bytes, length);
        free(bytes);
    }
    tell_subscribers(bus, delivery->notice);
    free(delivery->notice);
    free(delivery);
}

static void post(struct bus *bus, const struct notice *notice, bool to_all_nodes)
{
    struct delivery *delivery = must_alloc(sizeof *delivery);
    delivery->bus = bus;
    delivery->notice = notice_copy(notice);
    delivery->to_all_nodes = to_all_nodes;
    loop_post(bus->loop, &delivery->task, deliver, delivery);
}

void bus_publish(struct bus *bus, const struct notice *notice)
{
    post(bus, notice, mesh_node(bus->mesh)->clustered);
}

void bus_publish_here(struct bus *bus, const struct notice *notice)
{
    post(bus, notice, false);
}
