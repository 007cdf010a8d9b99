#include "api/gateway/roster.h"

#include <stdlib.h>

#include "api/base/memory.h"

/* Small, since an account's sockets and a table's spectators are capped. */
struct group {
    struct index_entry entry;
    struct members members;
};

void roster_add(struct roster *roster, const struct id *key, struct socket *socket)
{
    struct group *group = index_find(&roster->groups, key);
    if (!group) {
        group = must_alloc(sizeof *group);
        index_add(&roster->groups, &group->entry, key, group);
    }
    struct members *members = &group->members;
    members->sockets =
        must_resize(members->sockets, (members->count + 1) * sizeof(struct socket *));
    members->sockets[members->count++] = socket;
}

void roster_remove(struct roster *roster, const struct id *key, const struct socket *socket)
{
    struct group *group = index_find(&roster->groups, key);
    struct members *members = &group->members;
    size_t at = 0;
    while (members->sockets[at] != socket)
        at++;
    members->sockets[at] = members->sockets[--members->count];
    if (members->count > 0)
        return;
    index_remove(&roster->groups, &group->entry);
    free(members->sockets);
    free(group);
}

struct members roster_find(const struct roster *roster, const struct id *key)
{
    const struct group *group = index_find(&roster->groups, key);
    return group ? group->members : (struct members){0};
}

void roster_clear(struct roster *roster)
{
    index_clear(&roster->groups);
}
