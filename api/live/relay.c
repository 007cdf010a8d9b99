/* Taking what the other nodes say of tables, and what becomes of those nodes, to the rooms. */
#include "api/live/room.h"

static void reply(struct live *live, const struct id *node, const struct id *table,
                  enum table_message_type type)
{
    table_message_send(live->options.mesh, node,
                       &(struct table_message){.type = type, .table = *table});
}

/* A room that is opened here finds out, by loading, whether this node is the owner after all. */
static void hear_as_owner(struct live *live, const struct id *node,
                          const struct table_message *message)
{
    struct room *room = message->type == TABLE_UNFOLLOW ? index_find(&live->rooms, &message->table)
                                                        : rooms_find_or_open(live, &message->table);
    if (room && !room->mirror)
        followers_hear(room, node, message);
    else if (room && message->type != TABLE_UNFOLLOW)
        reply(live, node, &message->table, TABLE_MOVED);
}

static void hear_as_mirror(struct live *live, const struct id *node,
                           const struct table_message *message)
{
    struct room *room = index_find(&live->rooms, &message->table);
    if (room && room->mirror)
        mirror_hear(room, node, message);
    else if (message->type != TABLE_MOVED)
        reply(live, node, &message->table, TABLE_UNFOLLOW);
}

static bool hear(void *context, const struct id *node, const uint8_t *body, size_t length)
{
    struct live *live = context;
    struct table_message message;
    if (!table_message_decode(body, length, &message))
        return false;
    if (live->stopping || message.type == TABLE_MESSAGE_UNKNOWN)
        return true;
    if (message.type <= TABLE_ASK)
        hear_as_owner(live, node, &message);
    else
        hear_as_mirror(live, node, &message);
    return true;
}

struct happening {
    const struct id *node;
    enum mesh_event event;
};

static void notice_in_room(void *owner, void *context)
{
    struct room *room = owner;
    const struct happening *happening = context;
    if (room->mirror)
        mirror_notice(room, happening->node, happening->event);
    else
        followers_notice(room, happening->node, happening->event);
}

static void notice(void *context, const struct id *node, enum mesh_event event)
{
    struct live *live = context;
    if (live->stopping)
        return;
    if (event == PEER_MISSED || event == PEER_BACK || event == PEER_GONE)
        index_each(&live->rooms, notice_in_room, &(struct happening){node, event});
    if (event == NODE_BACK)
        rooms_resume(live);
    /* The tables that have no owner are shared out by who is there. */
    if (event == PEER_MET || event == PEER_GONE || event == NODE_BACK)
        search_now(live);
}

void relay_start(struct live *live)
{
    mesh_listen(live->options.mesh, CHANNEL_TABLES, (struct mesh_listener){hear, notice, live});
}
