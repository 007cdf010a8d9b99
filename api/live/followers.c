#include "api/live/followers.h"

#include <stdlib.h>

#include "api/live/room.h"

/* A request from another node. Withdrawing it also cuts it off from its follower. */
struct relayed {
    struct errand errand;
    struct room *room;
    struct id node;
    uint64_t ticket;
};

struct follower {
    struct id node;
    struct attendance attendance;
    uint64_t ticket; /* of its last TABLE_FOLLOW */
    bool is_owed_status;
    struct relayed *asking; /* it asks one thing at a time */
};

static struct follower *find(const struct room *room, const struct id *node)
{
    for (size_t i = 0; i < room->followers.count; i++) {
        if (id_equal(&room->followers.items[i].node, node))
            return &room->followers.items[i];
    }
    return NULL;
}

static struct follower *find_or_add(struct room *room, const struct id *node)
{
    struct followers *all = &room->followers;
    struct follower *follower = find(room, node);
    if (follower)
        return follower;
    all->items = must_resize(all->items, (all->count + 1) * sizeof *all->items);
    all->items[all->count] = (struct follower){.node = *node};
    return &all->items[all->count++];
}

static void withdraw_request(struct follower *follower)
{
    if (follower->asking)
        follower->asking->errand.withdrawn = true;
    follower->asking = NULL;
}

static void drop(struct room *room, struct follower *follower)
{
    struct followers *all = &room->followers;
    withdraw_request(follower);
    *follower = all->items[--all->count];
    if (all->count > 0)
        return;
    free(all->items);
    all->items = NULL;
}

static void tell(const struct room *room, const struct id *node, struct table_message *message)
{
    message->table = room->entry.id;
    message->seq = room->ledger.table.seq;
    table_message_send(room->live->options.mesh, node, message);
}

static void answer_relayed(struct errand *errand, const struct ledger *ledger,
                           const struct problem *problem)
{
    (void)ledger;
    struct relayed *relayed = (struct relayed *)errand;
    if (!errand->withdrawn) {
        find(relayed->room, &relayed->node)->asking = NULL;
        tell(relayed->room, &relayed->node,
             &(struct table_message){
                 .type = TABLE_ANSWER, .ticket = relayed->ticket, .problem = *problem});
    }
    free(relayed);
}

/* One that was answered already runs again, which every request is safe to do. */
static void take_request(struct room *room, struct follower *follower,
                         const struct table_message *message)
{
    if (follower->asking && follower->asking->ticket == message->ticket)
        return;
    withdraw_request(follower);
    struct relayed *relayed = must_alloc(sizeof *relayed);
    relayed->errand.request = message->request;
    relayed->errand.answer = answer_relayed;
    relayed->room = room;
    relayed->node = follower->node;
    relayed->ticket = message->ticket;
    follower->asking = relayed;
    room_take(room, &relayed->errand);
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

void followers_hear(struct room *room, const struct id *node, const struct table_message *message)
{
    struct follower *follower = find_or_add(room, node);
    if (message->type == TABLE_ASK) {
        take_request(room, follower, message);
        return;
    }
    if (message->type == TABLE_FOLLOW) {
        follower->attendance = message->attendance;
        follower->ticket = message->ticket;
        follower->is_owed_status = true;
        room->seen |= seats_of(&room->ledger.table, &message->attendance, message->attendance.seen);
    } else {
        drop(room, follower);
    }
    room_advance(room);
}

/* While a node was silent its players could not move, so the turn starts afresh. */
void followers_notice(struct room *room, const struct id *node, enum mesh_event event)
{
    struct follower *follower = find(room, node);
    if (!follower)
        return;
    follower->is_owed_status = true;
    room->resume_due |= event != PEER_MISSED;
    if (event == PEER_GONE)
        drop(room, follower);
    room_advance(room);
}

void followers_announce(const struct room *room, const struct command *command,
                        const struct person *person)
{
    if (room->followers.count == 0)
        return;
    struct table_message update = {.type = TABLE_UPDATE, .command = *command};
    if (person)
        update.person = *person;
    for (size_t i = 0; i < room->followers.count; i++)
        tell(room, &room->followers.items[i].node, &update);
}

void followers_owe_status(struct room *room)
{
    for (size_t i = 0; i < room->followers.count; i++)
        room->followers.items[i].is_owed_status = true;
}

void followers_report(struct room *room)
{
    for (size_t i = 0; i < room->followers.count; i++) {
        struct follower *follower = &room->followers.items[i];
        if (follower->is_owed_status)
            tell(room, &follower->node,
                 &(struct table_message){.type = TABLE_STATUS, .ticket = follower->ticket});
        follower->is_owed_status = false;
    }
}

unsigned followers_seats(const struct room *room)
{
    unsigned seats = 0;
    for (size_t i = 0; i < room->followers.count; i++) {
        const struct attendance *attendance = &room->followers.items[i].attendance;
        seats |= seats_of(&room->ledger.table, attendance, attendance->watching);
    }
    return seats;
}

bool followers_heard_within(const struct room *room, int64_t ms)
{
    const struct mesh *mesh = room->live->options.mesh;
    for (size_t i = 0; i < room->followers.count; i++) {
        if (mesh_silence(mesh, &room->followers.items[i].node) > ms)
            return false;
    }
    return mesh_silence(mesh, &mesh_node(mesh)->run) <= ms;
}

/* A node that is stopping says so once for all its tables, when it has let go of them. */
void followers_dismiss(struct room *room)
{
    for (size_t left = room->followers.count; left > 0; left--) {
        struct follower *follower = &room->followers.items[left - 1];
        if (!room->live->stopping)
            tell(room, &follower->node, &(struct table_message){.type = TABLE_MOVED});
        drop(room, follower);
    }
}
