#include "api/live/seating.h"

enum {
    HOST_PATIENCE_MS = 45000,
    /* Somebody with no socket is there for this long after each request. */
    POLLING_MS = 10000,
};

static struct last_seen last_seen_at(const struct room *room, int seat)
{
    for (int i = 0; i < SEATS; i++) {
        if (id_equal(&room->owner.last_seen[i].who, &room->committed.table.seats[seat].player))
            return room->owner.last_seen[i];
    }
    return (struct last_seen){.who = room->committed.table.seats[seat].player};
}

/* A host who has been away since before the room opened still gets a moment to come back. */
void seating_begin(struct room *room, const struct room_context *context)
{
    const struct table *table = &room->committed.table;
    int64_t quiet = table_connected(table) ? 0 : context->wall - table->times.attended_at;
    quiet = earlier_of(quiet > 0 ? quiet : 0, HOST_PATIENCE_MS - RECONNECT_GRACE_MS);
    for (int seat = 0; seat < SEATS; seat++)
        room->owner.last_seen[seat] =
            (struct last_seen){table->seats[seat].player, SEEN_LEAVING, context->now - quiet};
}

void seating_note(struct room *room, int64_t now, unsigned watching, unsigned seen)
{
    if (room->committed.table.stage != STAGE_WAITING)
        return;
    struct last_seen last_seen[SEATS];
    for (int seat = 0; seat < SEATS; seat++) {
        struct last_seen last = last_seen_at(room, seat);
        if (watching & 1U << seat)
            last = (struct last_seen){last.who, SEEN_WATCHING, now};
        else if (seen & 1U << seat)
            last = (struct last_seen){last.who, SEEN_ASKING, now};
        else if (last.how == SEEN_WATCHING)
            last = (struct last_seen){last.who, SEEN_LEAVING, now};
        last_seen[seat] = last;
    }
    memcpy(room->owner.last_seen, last_seen, sizeof last_seen);
}

unsigned seating_absent(const struct room *room, int64_t now)
{
    unsigned absent = 0;
    for (int seat = 0; room->committed.table.stage == STAGE_WAITING && seat < SEATS; seat++) {
        struct last_seen last = last_seen_at(room, seat);
        bool is_there =
            last.how == SEEN_WATCHING || (last.how == SEEN_ASKING && now - last.at < POLLING_MS);
        absent |= (unsigned)!is_there << seat;
    }
    return absent;
}

uint8_t seating_next_host(const struct room *room, int64_t now, int64_t *at)
{
    const struct table *table = &room->committed.table;
    if (table->stage != STAGE_WAITING || table->host == NO_SEAT)
        return NO_SEAT;
    struct last_seen host = last_seen_at(room, table->host);
    unsigned heirs = table_arrived(table) & ~seating_absent(room, now) & ~(1U << table->host);
    if (host.how == SEEN_WATCHING || !heirs)
        return NO_SEAT;
    *at = host.at + HOST_PATIENCE_MS;
    return now >= *at ? set_lowest(heirs) : NO_SEAT;
}
