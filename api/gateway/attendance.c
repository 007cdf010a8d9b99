/* What a socket watches, and what all of a user's sockets together make of their presence. */
#include "api/gateway/socket.h"

size_t attendance_table_count(const struct socket *socket)
{
    return socket->watched.length / sizeof(struct id);
}

static struct id *tables_of(const struct socket *socket)
{
    return (struct id *)socket->watched.data;
}

static struct id *find_table(const struct socket *socket, const struct id *table)
{
    for (size_t i = 0; i < attendance_table_count(socket); i++) {
        if (id_equal(&tables_of(socket)[i], table))
            return &tables_of(socket)[i];
    }
    return NULL;
}

bool attendance_is_watching(const struct socket *socket, const struct id *table)
{
    return find_table(socket, table);
}

void attendance_note(struct socket *socket, enum live_op op, const struct id *table)
{
    struct id *found = find_table(socket, table);
    if (op == LIVE_WATCH && !found) {
        buffer_append(&socket->watched, table, sizeof *table);
        roster_add(&socket->gateway->by_table, table, socket);
    } else if (op == LIVE_UNWATCH && found) {
        *found = tables_of(socket)[0];
        buffer_consume(&socket->watched, sizeof *table);
        roster_remove(&socket->gateway->by_table, table, socket);
    } else {
        return;
    }
    attendance_review(socket->gateway, &socket->user.id);
}

void attendance_unwatch_all(struct socket *socket)
{
    struct live_request request = {.op = LIVE_UNWATCH, .socket = socket->entry.id};
    for (size_t i = 0; i < attendance_table_count(socket); i++) {
        request.table = tables_of(socket)[i];
        roster_remove(&socket->gateway->by_table, &request.table, socket);
        live_submit(socket->gateway->options.live, &request, NULL, NULL);
    }
    buffer_clear(&socket->watched);
}

static bool is_playing(const struct socket *socket)
{
    for (size_t i = 0; i < attendance_table_count(socket); i++) {
        if (presence_at_table(socket->gateway->options.live, &tables_of(socket)[i],
                              &socket->user.id) == PRESENCE_PLAYING)
            return true;
    }
    return false;
}

void attendance_review(struct gateway *gateway, const struct id *user)
{
    struct members members = roster_find(&gateway->by_user, user);
    enum presence_state state = members.count > 0 ? PRESENCE_ONLINE : PRESENCE_OFFLINE;
    for (size_t i = 0; i < members.count; i++) {
        members.sockets[i]->tables_changed = false;
        if (is_playing(members.sockets[i]))
            state = PRESENCE_PLAYING;
    }
    presence_set(gateway->options.presence, user, state);
}
