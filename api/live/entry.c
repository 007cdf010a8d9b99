#include "api/live/entry.h"

#include <string.h>

enum { ENTRY_VERSION = 1, TIME_BYTES = 6 };

enum field { ID = 1, ACTION = 2, PRESENCE = 4, CUT = 8, DEALER = 16, DECK = 32, NEXT_SEED = 64 };

static const unsigned layouts[COMMAND_COUNT] = {
    [COMMAND_OPEN] = ID | NEXT_SEED,
    [COMMAND_SIT] = ID,
    [COMMAND_PRESENCE] = PRESENCE,
    [COMMAND_CUT] = CUT,
    [COMMAND_START] = DEALER | DECK | NEXT_SEED,
    [COMMAND_DEAL] = DECK | NEXT_SEED,
    [COMMAND_ACT] = ACTION,
    [COMMAND_REMATCH] = ID,
    [COMMAND_TRANSFER] = ID,
};

/* Reading and writing share one description of the format, so they cannot drift apart. */
struct tape {
    uint8_t *out; /* NULL when reading */
    const uint8_t *in;
    size_t length;
    size_t position;
    bool broken;
};

static void move_bytes(struct tape *tape, void *field, size_t size)
{
    tape->broken |= size > tape->length - tape->position;
    if (tape->broken)
        return;
    if (tape->out)
        memcpy(tape->out + tape->position, field, size);
    else
        memcpy(field, tape->in + tape->position, size);
    tape->position += size;
}

/* Writes the number and returns it, or returns the one read. */
static uint64_t move_number(struct tape *tape, uint64_t number, int size)
{
    uint64_t moved = 0;
    for (int shift = 8 * (size - 1); shift >= 0; shift -= 8) {
        uint8_t byte = (uint8_t)(number >> shift);
        move_bytes(tape, &byte, 1);
        moved = moved << 8 | byte;
    }
    return moved;
}

static void move_fields(struct tape *tape, struct command *command, unsigned layout)
{
    if (layout & ID)
        move_bytes(tape, command->id.bytes, ID_BYTES);
    if (layout & ACTION) {
        command->turn = (uint16_t)move_number(tape, command->turn, 2);
        move_bytes(tape, &command->action, 1);
    }
    if (layout & PRESENCE) {
        move_bytes(tape, &command->connected, 1);
        move_bytes(tape, &command->seen, 1);
    }
    if (layout & CUT) {
        size_t length = move_number(tape, strlen(command->cut), 1);
        tape->broken |= length > MAX_CUT_LENGTH;
        move_bytes(tape, command->cut, length);
    }
    if (layout & DEALER)
        move_bytes(tape, &command->dealer, 1);
    if (layout & DECK)
        move_bytes(tape, command->deck.cards, DECK_SIZE);
    if (layout & NEXT_SEED) {
        move_bytes(tape, command->next_seed.seed, SEED_BYTES);
        move_bytes(tape, command->next_seed.commitment, COMMITMENT_BYTES);
    }
}

static size_t move_command(struct tape *tape, struct command *command)
{
    uint64_t version = move_number(tape, ENTRY_VERSION, 1);
    move_bytes(tape, &command->type, 1);
    if (version != ENTRY_VERSION || command->type >= COMMAND_COUNT)
        return 0;
    command->now = (int64_t)move_number(tape, (uint64_t)command->now, TIME_BYTES);
    move_bytes(tape, &command->seat, 1);
    command->by_server = move_number(tape, command->by_server, 1) != 0;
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
