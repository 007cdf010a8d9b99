/* What a socket watches, and what all of a user's sockets together make of their presence. */
#include <stdlib.h>

#include "api/gateway/socket.h"

struct watched {
    struct index_entry entry; /* its id is the table's; in `by_table` unless NOT_WATCHING */
    SLIST_ENTRY(watched) link;
    enum standing standing;
    int unanswered; /* watch frames */
};

static struct watched *find(const struct socket *socket, const struct id *table)
{
    struct watched *watched = SLIST_FIRST(&socket->watched);
    while (watched && !id_equal(&watched->entry.id, table))
        watched = SLIST_NEXT(watched, link);
    return watched;
}

static int count_of(const struct socket *socket)
{
    int count = 0;
    const struct watched *watched;
    SLIST_FOREACH (watched, &socket->watched, link)
        count++;
    return count;
}

static void forget_if_over(struct socket *socket, struct watched *watched)
{
    if (watched->standing != NOT_WATCHING || watched->unanswered > 0)
        return;
    SLIST_REMOVE(&socket->watched, watched, watched, link);
    free(watched);
}

bool attendance_has(const struct socket *socket, const struct id *table)
{
    return find(socket, table);
}

enum error attendance_begin_watch(struct socket *socket, const struct id *table,
                                  struct problem *problem)
{
    struct watched *watched = find(socket, table);
    if (!watched) {
        if (count_of(socket) >= MAX_WATCHED_TABLES)
            return fail(problem, ERROR_TOO_MANY_TABLES, "a socket watches at most %d tables",
                        MAX_WATCHED_TABLES);
        watched = must_alloc(sizeof *watched);
        *watched = (struct watched){.entry.id = *table, .standing = NOT_WATCHING};
        SLIST_INSERT_HEAD(&socket->watched, watched, link);
    }
    watched->unanswered++;
    return OK;
}

void attendance_end_watch(struct socket *socket, const struct id *table)
{
    struct watched *watched = find(socket, table);
    watched->unanswered--;
    forget_if_over(socket, watched);
}

void attendance_note_standing(struct socket *socket, const struct id *table, enum standing standing)
{
    struct watched *watched = find(socket, table);
    if (!watched)
        return;
    if (watched->standing == NOT_WATCHING)
        index_add(&socket->gateway->by_table, &watched->entry, table, socket);
    if (standing == NOT_WATCHING)
        index_remove(&socket->gateway->by_table, &watched->entry);
    watched->standing = standing;
    forget_if_over(socket, watched);
    attendance_review(socket->gateway, &socket->claims.user);
}

void attendance_unwatch_all(struct socket *socket)
{
    struct gateway *gateway = socket->gateway;
    for (struct watched *watched; (watched = SLIST_FIRST(&socket->watched));) {
        struct room_request unwatch = {
            .op = OP_UNWATCH, .table = watched->entry.id, .socket = socket->entry.id};
        SLIST_REMOVE_HEAD(&socket->watched, link);
        index_remove(&gateway->by_table, &watched->entry);
        free(watched);
        rooms_submit(gateway->options.rooms, request_unawaited(unwatch));
    }
}

static bool is_playing(const struct socket *socket)
{
    const struct watched *watched;
    SLIST_FOREACH (watched, &socket->watched, link) {
        if (watched->standing == PLAYING)
            return true;
    }
    return false;
}

void attendance_review(struct gateway *gateway, const struct id *user)
{
    bool is_here = index_find(&gateway->by_user, user);
    struct user_state seen = {is_here ? PRESENCE_ONLINE : PRESENCE_OFFLINE, .is_hidden = is_here};
    INDEX_FOREACH (entry, &gateway->by_user, user) {
        const struct socket *socket = entry->owner;
        seen.is_hidden &= socket->is_hidden;
        if (is_playing(socket))
            seen.state = PRESENCE_PLAYING;
    }
    presence_set(gateway->options.presence, user, seen);
}
