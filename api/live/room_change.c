/* Choosing a room's next change, storing it, and only then telling of it. */
#include <stdlib.h>

#include "api/live/commands.h"
#include "api/live/room.h"

enum {
    /* A reconnect within this never shows, and a flapping client cannot flood the journal. */
    DISCONNECT_GRACE_MS = 1000,
    PROOF_POLL_MS = 10,
    NODES_POLL_MS = 100,
};

struct change {
    struct write write; /* first, so that the journal's report leads back here */
    struct room *room;
    struct command command;
    bool for_first_errand;
};

/* Tries the command on a copy. If it changes the table, the room is now storing it. */
static enum step_result propose(struct room *room, struct command command, int64_t now)
{
    const struct table *committed = &room->ledger.table;
    struct table proposed = *committed;
    struct events events;
    command.now = now;
    enum step_result result = table_step(&proposed, &command, &events);
    if (result != STEP_CHANGED)
        return result;

    struct change *change = must_alloc(sizeof *change);
    change->room = room;
    change->command = command;
    change->write = store_describe(committed, &proposed, &command, room->live->options.pace_ms);
    change->write.table = room->ledger.id;
    change->write.epoch = room->epoch;
    room->change = change;
    room->state = ROOM_STORING;
    journal_append(room->live->journal, &change->write);
    return result;
}

static bool begin_resume(struct room *room, int64_t now)
{
    struct command resume = {.type = COMMAND_RESUME, .seat = NO_SEAT, .by_server = true};
    bool due = room->resume_due;
    room->resume_due = false;
    return due && propose(room, resume, now) == STEP_CHANGED;
}

/* Compares who is watching with what the table says, so no event is lost however long it waits. */
static bool begin_presence(struct room *room, int64_t now)
{
    const struct table *table = &room->ledger.table;
    unsigned watching = audience_seats(&room->audience, table) | followers_seats(room);
    unsigned gone = table_connected(table) & ~watching;
    if (!gone)
        room->disconnect_at = 0;
    else if (!room->disconnect_at)
        room->disconnect_at = now + DISCONNECT_GRACE_MS;

    struct command presence = {
        .type = COMMAND_PRESENCE,
        .seat = NO_SEAT,
        .connected = (uint8_t)(now < room->disconnect_at ? watching | gone : watching),
        .seen = (uint8_t)room->seen,
    };
    room->seen = 0;
    if (presence.connected == table_connected(table) && !presence.seen)
        return false;
    return propose(room, presence, now) == STEP_CHANGED;
}

/* Answers the errands that change nothing, up to the first that does. */
static bool begin_errand(struct room *room, int64_t now)
{
    for (const struct errand *errand; (errand = room_first_wanted(room));) {
        struct problem problem = {0};
        struct command command;
        if (!commands_from_request(&room->ledger, &errand->request, &command, &problem)) {
            enum step_result result = propose(room, command, now);
            if (result == STEP_CHANGED) {
                room->change->for_first_errand = true;
                return true;
            }
            commands_explain(&room->ledger, &errand->request, result, &problem);
        }
        room_answer_first(room, &problem);
    }
    return false;
}

/* Returns when the next duty is due, which is of no interest if one has been begun. */
static int64_t begin_duty(struct room *room, int64_t now)
{
    struct live *live = room->live;
    struct agenda agenda = table_agenda(&room->ledger.table, live->options.pace_ms);
    if (agenda.duty == DUTY_BOT_TURN)
        agenda.at = thinking_prepare(room, agenda.at, now);
    bool costs_somebody = agenda.duty == DUTY_TIMEOUT || agenda.duty == DUTY_ABANDON;
    if ((agenda.at > now || costs_somebody) && begin_resume(room, now))
        return NEVER;
    if (agenda.at > now)
        return agenda.at;
    /*
     * Before somebody loses a turn or a table, the database must have answered since the deadline,
     * and so must their node. If either has been away, they could not have acted, and the room will
     * be resumed instead.
     */
    if (costs_somebody && live->proven_at < agenda.at) {
        journal_probe(live->journal);
        return now + PROOF_POLL_MS;
    }
    if (costs_somebody && !followers_heard_within(room, now - agenda.at))
        return now + NODES_POLL_MS;
    if (agenda.duty == DUTY_BOT_TURN || agenda.duty == DUTY_TIMEOUT)
        propose(room, thinking_conclude(room), now);
    else
        propose(room, commands_from_duty(&room->ledger.table, agenda.duty), now);
    return NEVER;
}

int64_t room_begin_change(struct room *room, int64_t now)
{
    if ((!room->resume_was_slow && begin_resume(room, now)) || begin_presence(room, now) ||
        begin_errand(room, now))
        return NEVER;
    int64_t duty_at = begin_duty(room, now);
    return room->disconnect_at && room->disconnect_at < duty_at ? room->disconnect_at : duty_at;
}

static void count_move(const struct room *room, const struct change *change)
{
    metric_add(metric_with(METRIC_MOVES, change->command.by_server ? "bot" : "person", NULL), 1);
    if (change->for_first_errand)
        metric_observe(METRIC_MOVE_DURATION,
                       clock_micros() - STAILQ_FIRST(&room->changes.list)->taken_at);
}

static void commit(struct room *room, const struct change *change)
{
    struct events events;
    ledger_apply(&room->ledger, &change->command, &events);
    bool names = change->command.type == COMMAND_SIT || change->command.type == COMMAND_RENAME;
    const struct person *person = names ? &STAILQ_FIRST(&room->changes.list)->request.who : NULL;
    if (person)
        ledger_name(&room->ledger, person);
    followers_announce(room, &change->command, person);
    audience_announce(&room->audience, &room->ledger, &events);
    if (change->command.type == COMMAND_ACT)
        count_move(room, change);
    if (change->for_first_errand)
        room_answer_first(room, &(struct problem){0});
}

static void turn_away(struct room *room)
{
    struct problem problem;
    fail(&problem, ERROR_SESSION_ENDED, BARRED_FROM_SEAT);
    room_answer_first(room, &problem);
}

/* An errand whose write failed stays first in the queue. Errands are safe to repeat, so it runs
 * again. */
void room_written(struct write *write)
{
    struct change *change = (struct change *)write;
    struct room *room = change->room;
    if (write->stored)
        commit(room, change);
    else if (write->barred)
        turn_away(room);
    else
        metric_add(METRIC_JOURNAL_FAILED_WRITES, 1);
    room->resume_was_slow = change->command.type == COMMAND_RESUME && room->resume_due;
    room->state = write->stored || write->barred ? ROOM_IDLE : ROOM_STALE;
    room->change = NULL;
    free(change);
    room_advance(room);
}
