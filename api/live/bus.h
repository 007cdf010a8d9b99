/* Carries notices from any thread to the parts of the server that live on the loop. */
#ifndef API_LIVE_BUS_H
#define API_LIVE_BUS_H

#include "api/base/loop.h"
#include "api/base/notice.h"

struct bus;

struct bus *bus_new(struct loop *loop);

void bus_free(struct bus *bus);

/* Before the loop starts. `hear` is called on the loop, for every notice. */
void bus_subscribe(struct bus *bus, void (*hear)(void *context, const struct notice *notice),
                   void *context);

void bus_publish(struct bus *bus, const struct notice *notice);

#endif
