/* A socket's list of its user's clubs, and of the people and tables that are hidden from them. */
#include "api/gateway/socket.h"

/* Only those that its user was removed from: a watch that ended at a block would tell of it. */
static void unwatch_listed(struct socket *socket, const struct notice *list)
{
    for (size_t i = 0; i < list->user_count; i++) {
        const struct id *id = &list->users[i];
        if (!attendance_has(socket, id))
            continue;
        struct room_request unwatch = {.op = OP_UNWATCH, .table = *id, .socket = socket->entry.id};
        rooms_submit(socket->gateway->options.rooms, request_unawaited(unwatch));
        struct problem why;
        fail(&why, ERROR_TABLE_NOT_FOUND, "its host has removed you from this table");
        socket_send_unwatched(socket, id, &why);
    }
}

/* An id that has left the list may be a club's, whose tables never heard that the user had gone. */
static void leave_unlisted(struct socket *socket, const struct notice *list)
{
    const struct id *ids = (const struct id *)socket->shunned.data;
    size_t count = SLIST_EMPTY(&socket->watched) ? 0 : socket->shunned.length / sizeof *ids;
    for (size_t i = 0; i < count; i++) {
        struct notice left = {.type = NOTICE_CLUB_LEFT,
                              .table = ids[i],
                              .users = &socket->claims.user,
                              .user_count = 1};
        if (!notice_lists(list, &ids[i]))
            rooms_on_notice(socket->gateway->options.rooms, &left);
    }
}

void shunned_replace(struct socket *socket, const struct notice *list)
{
    leave_unlisted(socket, list);
    buffer_clear(&socket->shunned);
    if (list->user_count)
        buffer_append(&socket->shunned, list->users, list->user_count * sizeof(struct id));
    unwatch_listed(socket, list);
}

void shunned_forget_club(struct socket *socket, const struct id *club)
{
    struct buffer *shunned = &socket->shunned;
    struct id *ids = (struct id *)shunned->data;
    for (size_t n = 0; n < shunned->length / sizeof *ids; n++) {
        if (id_equal(&ids[n], club)) {
            shunned->length -= sizeof *ids;
            ids[n] = ids[shunned->length / sizeof *ids];
        }
    }
}
