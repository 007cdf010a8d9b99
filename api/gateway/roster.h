/* Sockets by something that several may share: a user, a login or a table. */
#ifndef API_GATEWAY_ROSTER_H
#define API_GATEWAY_ROSTER_H

#include "api/base/index.h"

struct socket;

/* An empty roster is all zeros. */
struct roster {
    struct index groups;
};

/* Good until the roster next changes. */
struct members {
    struct socket **sockets;
    size_t count;
};

void roster_add(struct roster *roster, const struct id *key, struct socket *socket);

/* The socket must have been added under that key. */
void roster_remove(struct roster *roster, const struct id *key, const struct socket *socket);

struct members roster_find(const struct roster *roster, const struct id *key);

/* Every socket must have been removed. */
void roster_clear(struct roster *roster);

#endif
