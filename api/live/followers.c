#include "api/live/followers.h"

#include "api/live/waiting.h"

static struct follower *end_of(const struct room *room)
{
    return room->owner.follower_count ? room->owner.followers + room->owner.follower_count
                                      : room->owner.followers;
}

static struct follower *find(const struct room *room, const struct id *node)
{
    for (struct follower *follower = room->owner.followers; follower != end_of(room); follower++) {
        if (id_equal(&follower->node, node))
            return follower;
    }
    return NULL;
}

static struct follower *find_or_add(struct room *room, const struct id *node)
{
    struct owner *owner = &room->owner;
    struct follower *follower = find(room, node);
    if (follower)
        return follower;
    owner->followers = must_resize(owner->followers, ++owner->follower_count * sizeof *follower);
    follower = end_of(room) - 1;
    *follower = (struct follower){.node = *node};
    return follower;
}

static void drop(struct room *room, struct room_context *context, struct follower *follower)
{
    waiting_withdraw(room, context, &follower->node);
    *follower = room->owner.followers[--room->owner.follower_count];
}

static void tell(const struct room *room, struct room_context *context,
                 const struct follower *follower, struct table_message *message)
{
    message->table = room->id;
    message->seq = room->committed.table.seq;
    effects_send(&context->effects, &follower->node, message);
}

/* One that was answered already runs again, which every request is safe to do. */
static void take_request(struct room *room, struct room_context *context, const struct id *node,
                         const struct table_message *message)
{
    const struct room_request *asking = waiting_relayed_by(room, node);
    if (asking && asking->relayed_ticket == message->ticket)
        return;
    waiting_withdraw(room, context, node);
    struct room_request *request = request_unawaited(message->request);
    request->relayed_by = *node;
    request->relayed_ticket = message->ticket;
    waiting_add(room, context, request);
}

static unsigned seats_of(const struct table *table, const struct attendance *attendance,
                         unsigned chosen)
{
    unsigned seats = 0;
    for (int i = 0; i < SEATS; i++) {
        uint8_t seat = chosen & 1U << i ? table_seat_of(table, &attendance->players[i]) : NO_SEAT;
        seats |= seat == NO_SEAT ? 0 : 1U << seat;
    }
    return seats;
}

void followers_on_message(struct room *room, struct room_context *context, const struct id *node,
                          const struct table_message *message)
{
    struct follower *follower = find_or_add(room, node);
    const struct attendance *attendance = &message->attendance;
    if (message->type == TABLE_ASK) {
        take_request(room, context, node, message);
    } else if (message->type == TABLE_FOLLOW) {
        *follower = (struct follower){*node, *attendance, message->ticket, .is_owed_status = true};
        room->seen |= seats_of(&room->committed.table, attendance, attendance->seen);
    } else {
        drop(room, context, follower);
    }
}

bool followers_on_peer_event(struct room *room, struct room_context *context, const struct id *node,
                             enum mesh_event event)
{
    struct follower *follower = find(room, node);
    if (follower && event == PEER_GONE)
        drop(room, context, follower);
    else if (follower)
        follower->is_owed_status = true;
    return follower;
}

void followers_announce(const struct room *room, struct room_context *context,
                        const struct change *change)
{
    for (struct follower *follower = room->owner.followers; follower != end_of(room); follower++)
        tell(room, context, follower,
             &(struct table_message){
                 .type = TABLE_UPDATE, .command = change->command, .person = change->named});
}

void followers_owe_status(struct room *room)
{
    for (struct follower *follower = room->owner.followers; follower != end_of(room); follower++)
        follower->is_owed_status = true;
}

void followers_report(struct room *room, struct room_context *context)
{
    for (struct follower *follower = room->owner.followers; follower != end_of(room); follower++) {
        if (follower->is_owed_status)
            tell(room, context, follower,
                 &(struct table_message){.type = TABLE_STATUS, .ticket = follower->ticket});
        follower->is_owed_status = false;
    }
}

unsigned followers_seats(const struct room *room)
{
    unsigned seats = 0;
    for (struct follower *follower = room->owner.followers; follower != end_of(room); follower++)
        seats |=
            seats_of(&room->committed.table, &follower->attendance, follower->attendance.watching);
    return seats;
}

bool followers_heard_since(const struct room *room, const struct room_context *context,
                           int64_t moment)
{
    const struct mesh *mesh = context->mesh;
    int64_t now = context->now;
    for (struct follower *follower = room->owner.followers; follower != end_of(room); follower++) {
        if (mesh_silence(mesh, &follower->node, now) > now - moment)
            return false;
    }
    return mesh_silence(mesh, &mesh_node(mesh)->run, now) <= now - moment;
}

void followers_dismiss(struct room *room, struct room_context *context)
{
    while (room->owner.follower_count > 0) {
        tell(room, context, room->owner.followers, &(struct table_message){.type = TABLE_MOVED});
        drop(room, context, room->owner.followers);
    }
}
