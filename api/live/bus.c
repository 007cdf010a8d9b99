#include "api/live/bus.h"

#include <assert.h>
#include <stdlib.h>

#include "api/base/memory.h"

enum { MAX_SUBSCRIBERS = 4 };

struct subscriber {
    void (*hear)(void *context, const struct notice *notice);
    void *context;
};

struct bus {
    struct loop *loop;
    int subscriber_count;
    struct subscriber subscribers[MAX_SUBSCRIBERS];
};

struct delivery {
    struct task task;
    struct bus *bus;
    struct notice *notice;
};

struct bus *bus_new(struct loop *loop)
{
    struct bus *bus = must_alloc(sizeof *bus);
    bus->loop = loop;
    return bus;
}

void bus_free(struct bus *bus)
{
    free(bus);
}

void bus_subscribe(struct bus *bus, void (*hear)(void *, const struct notice *), void *context)
{
    assert(bus->subscriber_count < MAX_SUBSCRIBERS);
    bus->subscribers[bus->subscriber_count++] = (struct subscriber){hear, context};
}

static void deliver(void *context)
{
    struct delivery *delivery = context;
    const struct bus *bus = delivery->bus;
    for (int i = 0; i < bus->subscriber_count; i++)
        bus->subscribers[i].hear(bus->subscribers[i].context, delivery->notice);
    free(delivery->notice);
    free(delivery);
}

void bus_publish(struct bus *bus, const struct notice *notice)
{
    struct delivery *delivery = must_alloc(sizeof *delivery);
    delivery->bus = bus;
    delivery->notice = notice_copy(notice);
    loop_post(bus->loop, &delivery->task, deliver, delivery);
}
