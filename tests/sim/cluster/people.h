/* Players and spectators, who make tables and use them as apps do, at any node. */
#ifndef TESTS_SIM_CLUSTER_PEOPLE_H
#define TESTS_SIM_CLUSTER_PEOPLE_H

#include "api/live/rooms.h"

/* It checks every frame. */
struct rooms_outlet people_outlet(void);

/* Makes a table of some kind, and sends people to it. */
void people_open_table(void);

/* Whether each request has been answered, and all who may see their table have seen its end. */
bool people_are_settled(bool or_fail);

/* They do nothing more. */
void people_go_home(void);

void people_hang_up(void);

/* Once the world has no events left. */
void people_clear(void);

#endif
