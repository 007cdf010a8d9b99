#include "api/store/entry.h"

#include <string.h>

#include "api/base/tape.h"

enum { TIME_BYTES = 6 };

enum field {
    ID = 1,
    RATEABLE = 2,
    ACTION = 4,
    PRESENCE = 8,
    CUT = 16,
    DEALER = 32,
    DECK = 64,
    NEXT_SEED = 128,
    ARRANGEMENT = 256,
};

static const unsigned layouts[COMMAND_COUNT] = {
    [COMMAND_OPEN] = ID | RATEABLE | NEXT_SEED,
    [COMMAND_SIT] = ID | RATEABLE,
    [COMMAND_PRESENCE] = PRESENCE,
    [COMMAND_CUT] = CUT,
    [COMMAND_START] = DEALER | DECK | NEXT_SEED,
    [COMMAND_DEAL] = DECK | NEXT_SEED,
    [COMMAND_ACT] = ACTION,
    [COMMAND_REMATCH] = ID,
    [COMMAND_TRANSFER] = ID,
    [COMMAND_ARRANGE] = RATEABLE | NEXT_SEED | ARRANGEMENT,
    [COMMAND_KEEP] = ID,
    [COMMAND_RESEED] = NEXT_SEED,
};

/* The version that brought the type in. */
static uint64_t version_of(uint8_t type)
{
    return type < COMMAND_ARRANGE ? 1 : 2;
}

static void move_arrangement(struct tape *tape, struct command *command)
{
    struct arrangement *arrangement = &command->arrangement;
    tape_flag(tape, &arrangement->kept_seats_only);
    tape_flag(tape, &arrangement->needs_everybody);
    tape_flag(tape, &arrangement->shares_deals);
    tape_bytes(tape, arrangement->shared_seed, SEED_BYTES);
    command->starts_at = (int64_t)tape_number(tape, (uint64_t)command->starts_at, TIME_BYTES);
}

static void move_fields(struct tape *tape, struct command *command, unsigned layout)
{
    if (layout & ID)
        tape_bytes(tape, command->id.bytes, ID_BYTES);
    if (layout & RATEABLE)
        tape_flag(tape, &command->rateable);
    if (layout & ACTION) {
        command->turn = (uint16_t)tape_number(tape, command->turn, 2);
        tape_bytes(tape, &command->action, 1);
    }
    if (layout & PRESENCE) {
        tape_bytes(tape, &command->connected, 1);
        tape_bytes(tape, &command->seen, 1);
    }
    if (layout & CUT) {
        size_t length = tape_number(tape, strlen(command->cut), 1);
        tape->broken |= length > MAX_CUT_LENGTH;
        tape_bytes(tape, command->cut, length);
    }
    if (layout & DEALER)
        tape_bytes(tape, &command->dealer, 1);
    if (layout & DECK)
        tape_bytes(tape, command->deck.cards, DECK_SIZE);
    if (layout & NEXT_SEED) {
        tape_bytes(tape, command->next_seed.seed, SEED_BYTES);
        tape_bytes(tape, command->next_seed.commitment, COMMITMENT_BYTES);
    }
    if (layout & ARRANGEMENT)
        move_arrangement(tape, command);
}

static size_t move_command(struct tape *tape, struct command *command)
{
    uint64_t version = tape_number(tape, version_of(command->type), 1);
    tape_bytes(tape, &command->type, 1);
    if (version != version_of(command->type) || command->type >= COMMAND_COUNT)
        return 0;
    command->now = (int64_t)tape_number(tape, (uint64_t)command->now, TIME_BYTES);
    tape_bytes(tape, &command->seat, 1);
    tape_flag(tape, &command->by_server);
    move_fields(tape, command, layouts[command->type]);
    return tape->broken ? 0 : tape->position;
}

struct entry entry_encode(const struct command *command)
{
    struct entry entry;
    struct command copy = *command;
    entry.length =
        move_command(&(struct tape){.out = entry.bytes, .length = MAX_ENTRY_BYTES}, &copy);
    return entry;
}

size_t entry_decode(const void *bytes, size_t length, struct command *command)
{
    *command = (struct command){0};
    return move_command(&(struct tape){.in = bytes, .length = length}, command);
}

bool entries_replay(struct table *table, const void *entries, size_t length, entry_visitor *visit,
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
