/* Carries notices from any thread to the parts of the server that live on the loop, on every node.
 */
#ifndef API_MESH_BUS_H
#define API_MESH_BUS_H

#include "api/base/loop.h"
#include "api/mesh/mesh.h"
#include "api/mesh/notice.h"

struct bus;

/* Before the loop starts. */
struct bus *bus_new(struct loop *loop, struct mesh *mesh);

void bus_free(struct bus *bus);

/* Before the loop starts. `hear` is called on the loop, for every notice. */
void bus_subscribe(struct bus *bus, void (*on_notice)(void *context, const struct notice *notice),
                   void *context);

/* Other nodes may miss it. They then tell their subscribers that they have missed something. */
void bus_publish(struct bus *bus, const struct notice *notice);

/* To this node alone: for what every node works out for itself. */
void bus_publish_here(struct bus *bus, const struct notice *notice);

#endif
