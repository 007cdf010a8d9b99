#include "api/live/mirror.h"

#include <stdlib.h>
#include <string.h>

#include "api/base/metrics.h"
#include "api/live/room.h"
#include "engine/table/clock.h"

enum {
    RESEND_MS = 300,
    /* How long a read waits for the owner's word before the journal is asked instead. */
    READ_PATIENCE_MS = 2 * RESEND_MS,
    MAX_EARLY_UPDATES = 64,
};

struct update {
    uint32_t seq;
    struct command command;
    struct person person;
};

/* A message that is sent again until it is answered. Times are clock_now(). */
struct attempt {
    uint64_t ticket;
    int64_t first_at; /* 0 once it has been answered */
    int64_t again_at;
};

struct mirror {
    struct id owner;
    struct attendance told;
    bool must_follow; /* even with nothing new to tell */
    struct attempt following;
    struct attempt asking; /* for the first errand */
    struct buffer early;   /* updates that wait for a load to fill the gap before them */
};

static void tell_owner(const struct room *room, struct table_message *message)
{
    message->table = room->entry.id;
    table_message_send(room->live->options.mesh, &room->mirror->owner, message);
}

bool mirror_is_cut_off(const struct room *room)
{
    return room->mirror &&
           mesh_silence(room->live->options.mesh, &room->mirror->owner) > SILENCE_MS;
}

/* False if it is not the next change, and the ledger lacks it. */
static bool apply(struct room *room, const struct update *update)
{
    struct events events;
    if (update->seq <= room->ledger.table.seq)
        return true;
    if (update->seq != room->ledger.table.seq + 1 ||
        !ledger_apply(&room->ledger, &update->command, &events))
        return false;
    if (update->person.name[0])
        ledger_name(&room->ledger, &update->person);
    audience_announce(&room->audience, &room->ledger, &events);
    return true;
}

void mirror_begin(struct room *room, const struct id *owner)
{
    if (room->mirror && !id_equal(&room->mirror->owner, owner))
        mirror_end(room);
    if (!room->mirror) {
        room->mirror = must_alloc(sizeof *room->mirror);
        room->mirror->owner = *owner;
        metric_add(METRIC_MIRRORS, 1);
    }
    struct mirror *mirror = room->mirror;
    const struct update *early = (const struct update *)mirror->early.data;
    for (size_t i = 0; i < mirror->early.length / sizeof *early; i++)
        apply(room, &early[i]);
    buffer_clear(&mirror->early);
    mirror->must_follow = true;
    mirror->following.first_at = 0;
    mirror->asking.again_at = 0;
}

void mirror_end(struct room *room)
{
    if (!room->mirror)
        return;
    /* Not to an owner that has gone, or will be told so about all of this node's tables. */
    if (room->state == ROOM_IDLE && !room->live->stopping)
        tell_owner(room, &(struct table_message){.type = TABLE_UNFOLLOW});
    metric_add(METRIC_MIRRORS, -1);
    buffer_clear(&room->mirror->early);
    free(room->mirror);
    room->mirror = NULL;
}

static struct attendance take_attendance(struct room *room)
{
    const struct table *table = &room->ledger.table;
    const struct mirror *mirror = room->mirror;
    struct attendance attendance = {
        .watching = (uint8_t)audience_seats(&room->audience, table),
        .seen = (uint8_t)(room->seen | (mirror->following.first_at ? mirror->told.seen : 0)),
    };
    for (int seat = 0; seat < SEATS; seat++)
        attendance.players[seat] = table->seats[seat].player;
    return attendance;
}

static bool has_news(const struct room *room, const struct attendance *attendance)
{
    const struct mirror *mirror = room->mirror;
    return mirror->must_follow || room->seen || room->last_read > mirror->following.ticket ||
           attendance->watching != mirror->told.watching ||
           memcmp(attendance->players, mirror->told.players, sizeof attendance->players) != 0;
}

static int64_t follow(struct room *room, int64_t now)
{
    struct mirror *mirror = room->mirror;
    struct attempt *attempt = &mirror->following;
    struct attendance attendance = take_attendance(room);
    if (has_news(room, &attendance) || (attempt->first_at && now >= attempt->again_at)) {
        *attempt = (struct attempt){++room->live->tickets,
                                    attempt->first_at ? attempt->first_at : now, now + RESEND_MS};
        mirror->told = attendance;
        mirror->must_follow = false;
        room->seen = 0;
        tell_owner(room, &(struct table_message){.type = TABLE_FOLLOW,
                                                 .ticket = attempt->ticket,
                                                 .attendance = attendance});
    }
    return attempt->first_at ? attempt->again_at : NEVER;
}

/* One at a time, so that a lost message cannot change their order. */
static int64_t ask(struct room *room, int64_t now)
{
    const struct errand *errand = room_first_wanted(room);
    struct attempt *attempt = &room->mirror->asking;
    if (!errand)
        return NEVER;
    if (attempt->ticket != errand->ticket || now >= attempt->again_at) {
        *attempt = (struct attempt){errand->ticket, now, now + RESEND_MS};
        tell_owner(room, &(struct table_message){.type = TABLE_ASK,
                                                 .ticket = errand->ticket,
                                                 .request = errand->request});
    }
    return attempt->again_at;
}

int64_t mirror_advance(struct room *room, int64_t now)
{
    int64_t follow_at = follow(room, now);
    int64_t ask_at = ask(room, now);
    int64_t waited = follow_at == NEVER ? 0 : now - room->mirror->following.first_at;
    if (room->reads.count > 0 && (waited >= READ_PATIENCE_MS || mirror_is_cut_off(room)))
        room->reload_due = true;
    return follow_at < ask_at ? follow_at : ask_at;
}

static void hear_update(struct room *room, const struct table_message *message)
{
    struct update update = {message->seq, message->command, message->person};
    struct buffer *early = &room->mirror->early;
    if (room->state == ROOM_IDLE && apply(room, &update))
        return;
    room->reload_due |= room->state == ROOM_IDLE;
    if (early->length < MAX_EARLY_UPDATES * sizeof update)
        buffer_append(early, &update, sizeof update);
}

/* Updates come before the replies that count them. One that is ahead is asked for after the load.
 */
static void hear_reply(struct room *room, const struct table_message *message)
{
    struct mirror *mirror = room->mirror;
    const struct errand *first = STAILQ_FIRST(&room->changes.list);
    if (message->seq > room->ledger.table.seq) {
        room->reload_due |= room->state == ROOM_IDLE;
    } else if (message->type == TABLE_STATUS) {
        if (message->ticket == mirror->following.ticket)
            mirror->following.first_at = 0;
        room_serve_reads(room, message->ticket);
    } else if (first && first->ticket == message->ticket) {
        room_answer_first(room, &message->problem);
    }
}

void mirror_hear(struct room *room, const struct id *node, const struct table_message *message)
{
    if (!id_equal(node, &room->mirror->owner))
        return;
    if (message->type == TABLE_UPDATE)
        hear_update(room, message);
    else if (message->type != TABLE_MOVED)
        hear_reply(room, message);
    else if (room->state == ROOM_IDLE)
        room->state = ROOM_STALE;
    room_advance(room);
}

void mirror_notice(struct room *room, const struct id *node, enum mesh_event event)
{
    struct mirror *mirror = room->mirror;
    if (!id_equal(node, &mirror->owner))
        return;
    room->reload_due |= event == PEER_GONE;
    mirror->must_follow = true;
    mirror->asking.again_at = 0;
    room_advance(room);
}
