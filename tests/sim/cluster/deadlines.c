#include "tests/sim/cluster/deadlines.h"

#include "engine/table/clock.h"
#include "tests/sim/cluster/world.h"

void contact_note(struct contact *contact, int64_t answering_at, bool ends_silence)
{
    if (ends_silence) {
        contact->silent_since = contact->heard_at;
        contact->silent_until = world_now();
    }
    contact->answering_at = answering_at;
    contact->heard_at = world_now();
}

static void check_proof(int table, const struct contact *contact, const char *other,
                        int64_t deadline)
{
    if (contact->answering_at < deadline)
        world_fail("table %d: a deadline was enforced with no word since from %s", table, other);
}

static void check_whole_turn(int table, const struct contact *contact, const char *other,
                             int64_t since, int64_t deadline)
{
    check_proof(table, contact, other, deadline);
    if (contact->silent_until > since && contact->silent_since < deadline)
        world_fail("table %d: a turn was not begun afresh after a silence from %s", table, other);
}

/* A freeze, an outage and a partition all show to the owner as a silence. */
static void check_timeout(const struct deadlines *deadlines, int table, const struct table *before,
                          const struct writer *writer)
{
    uint8_t seat = table_turn(before);
    int64_t since = deadlines->waiting_since;
    int64_t deadline = since + table_deadline(before) - before->times.waiting_since;
    if (writer->began_at < deadline)
        world_fail("table %d: seat %d lost a turn early", table, seat);
    check_whole_turn(table, &writer->contacts.database, "the database", since, deadline);

    /* The owner answers for the player's node if it has sent this turn there. */
    const struct relay *relay = &deadlines->relays[seat];
    if (relay->owner_run == writer->run && relay->seq >= deadlines->waiting_seq)
        check_whole_turn(table, &writer->contacts.nodes[relay->node], "the player's node",
                         relay->at, deadline);
}

/* No node's clock counts, but the store's does, even when it is wrong. */
static void check_set_time(const struct deadlines *deadlines, int table, const struct table *before,
                           bool calls_off, const struct writer *writer)
{
    int64_t deadline = before->times.starts_at - WORLD_EPOCH - deadlines->clock_lead;
    if (writer->began_at < deadline)
        world_fail("table %d was %s before its set time", table,
                   calls_off ? "called off" : "started without somebody");
    if (calls_off)
        check_proof(table, &writer->contacts.database, "the database", deadline);
}

void deadlines_follow(struct deadlines *deadlines, int table, const struct table *before,
                      const struct command *command, const struct table *after,
                      const struct writer *writer)
{
    int64_t began_at = writer->began_at;
    bool is_booked = before->stage == STAGE_WAITING && before->times.starts_at;
    bool abandons = command->type == COMMAND_ABANDON;
    if (command->type == COMMAND_ACT && command->by_server &&
        before->seats[command->seat].occupant == SEAT_PERSON)
        check_timeout(deadlines, table, before, writer);
    if (is_booked && (abandons || (command->type == COMMAND_START && !table_has_everybody(before))))
        check_set_time(deadlines, table, before, abandons, writer);
    if (abandons && !is_booked && began_at - deadlines->attended_at < MINUTES(10))
        world_fail("table %d was abandoned early", table);
    if (before->settings.rules.max_minutes &&
        after->played_ms - before->played_ms > began_at - deadlines->changed_at + SECONDS(1))
        world_fail("table %d: a step of the clock has counted as time played", table);

    deadlines->changed_at = began_at;
    if (after->times.waiting_since == command->now) {
        deadlines->waiting_since = began_at;
        deadlines->waiting_seq = after->seq;
    }
    if (after->times.attended_at == command->now)
        deadlines->attended_at = began_at;
}
