#include "api/live/ledger.h"

#include "api/live/entry.h"

bool ledger_replay(struct table *table, const void *entries, size_t length, ledger_visitor *visit,
                   void *context)
{
    for (size_t position = 0; position < length;) {
        struct command command;
        struct events events;
        size_t size = entry_decode((const char *)entries + position, length - position, &command);
        if (size == 0 || table_step(table, &command, &events) != STEP_CHANGED)
            return false;
        visit(context, table, &events);
        position += size;
    }
    return true;
}

void ledger_init(struct ledger *ledger, const struct table *table)
{
    ledger->table = *table;
    ledger->earlier = *table;
}

void ledger_clear(struct ledger *ledger)
{
    buffer_clear(&ledger->recent);
    buffer_clear(&ledger->actions);
}

static void forget_oldest_change(struct ledger *ledger)
{
    struct command command;
    struct events events;
    size_t size = entry_decode(ledger->recent.data, ledger->recent.length, &command);
    table_step(&ledger->earlier, &command, &events);
    buffer_consume(&ledger->recent, size);
}

static void keep_recent(struct ledger *ledger, const struct command *command, bool somebody_left)
{
    /* Older changes could mention whoever has left, and their name is no longer kept. */
    while (somebody_left && ledger->recent.length > 0)
        forget_oldest_change(ledger);
    struct entry entry = entry_encode(command);
    buffer_append(&ledger->recent, entry.bytes, entry.length);
    if (ledger->table.seq - ledger->earlier.seq > MAX_RECENT_CHANGES)
        forget_oldest_change(ledger);
}

static uint8_t action_byte(uint8_t seat, action_t action)
{
    _Static_assert(ACTION_COUNT < 64, "an action and a seat share a byte");
    return (uint8_t)(seat << 6 | action);
}

void ledger_note_action(struct ledger *ledger, uint8_t seat, action_t action)
{
    uint8_t byte = action_byte(seat, action);
    buffer_append(&ledger->actions, &byte, 1);
}

void ledger_adopt_people(struct ledger *ledger)
{
    for (int seat = 0; seat < SEATS; seat++) {
        struct id *player = &ledger->table.seats[seat].player;
        if (id_equal(player, &ledger->people[seat].id))
            continue;
        *player = ledger->people[seat].id;
        ledger->earlier = ledger->table;
        buffer_clear(&ledger->recent);
    }
}

bool ledger_apply(struct ledger *ledger, const struct command *command, struct events *events)
{
    int people = set_count(table_people(&ledger->table));
    if (table_step(&ledger->table, command, events) != STEP_CHANGED)
        return false;
    keep_recent(ledger, command, set_count(table_people(&ledger->table)) < people);
    /* No update can give the new holder their cards, so whoever catches up gets a snapshot. */
    while (command->type == COMMAND_TRANSFER && ledger->recent.length > 0)
        forget_oldest_change(ledger);
    if (command->type == COMMAND_ACT)
        ledger_note_action(ledger, command->seat, command->action);
    return true;
}

const struct person *ledger_person(const struct ledger *ledger, const struct id *id)
{
    for (int i = 0; i < SEATS; i++) {
        /* A blank place has the id of all zeros, as does the seat of a deleted player. */
        if (ledger->people[i].name[0] && id_equal(&ledger->people[i].id, id))
            return &ledger->people[i];
    }
    return NULL;
}

void ledger_name(struct ledger *ledger, const struct person *person)
{
    /* Their own place if they have one, and otherwise that of somebody who has left. */
    struct person *place = NULL;
    for (struct person *holder = ledger->people; holder < ledger->people + SEATS; holder++) {
        bool vacant = table_seat_of(&ledger->table, &holder->id) == NO_SEAT;
        if (id_equal(&holder->id, &person->id) || (vacant && !place))
            place = holder;
    }
    if (place)
        *place = *person;
}

bool ledger_took(const struct ledger *ledger, int64_t turn, uint8_t seat, action_t action)
{
    return turn >= 1 && (uint64_t)turn <= ledger->actions.length && seat < SEATS &&
           (uint8_t)ledger->actions.data[turn - 1] == action_byte(seat, action);
}
