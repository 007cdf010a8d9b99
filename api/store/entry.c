#include "api/store/entry.h"

#include <string.h>

#include "api/base/codec.h"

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
    TO_SEAT = 512,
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
    [COMMAND_OFFER] = NEXT_SEED,
    [COMMAND_SWAP] = ID | TO_SEAT,
    [COMMAND_REMOVE] = ID,
};

/* The oldest version that has it. */
static uint64_t version_of(const struct command *command)
{
    return command->type >= COMMAND_ARRANGE || command->needs_version_2 ? 2 : 1;
}

static void codec_arrangement(struct codec *codec, struct command *command)
{
    struct arrangement *arrangement = &command->arrangement;
    codec_flag(codec, &arrangement->kept_seats_only);
    codec_flag(codec, &arrangement->needs_everybody);
    codec_flag(codec, &arrangement->shares_deals);
    codec_bytes(codec, arrangement->shared_seed, SEED_BYTES);
    command->starts_at = (int64_t)codec_number(codec, (uint64_t)command->starts_at, TIME_BYTES);
}

static void codec_fields(struct codec *codec, struct command *command, unsigned layout)
{
    if (layout & ID)
        codec_bytes(codec, command->id.bytes, ID_BYTES);
    if (layout & RATEABLE)
        codec_flag(codec, &command->rateable);
    if (layout & ACTION) {
        command->turn = (uint16_t)codec_number(codec, command->turn, 2);
        codec_bytes(codec, &command->action, 1);
    }
    if (layout & PRESENCE) {
        codec_bytes(codec, &command->connected, 1);
        codec_bytes(codec, &command->seen, 1);
    }
    if (layout & CUT) {
        size_t length = codec_number(codec, strlen(command->cut), 1);
        codec->broken |= length > MAX_CUT_LENGTH;
        codec_bytes(codec, command->cut, length);
    }
    if (layout & DEALER)
        codec_bytes(codec, &command->dealer, 1);
    if (layout & DECK)
        codec_bytes(codec, command->deck.cards, DECK_SIZE);
    if (layout & NEXT_SEED) {
        codec_bytes(codec, command->next_seed.seed, SEED_BYTES);
        codec_bytes(codec, command->next_seed.commitment, COMMITMENT_BYTES);
    }
    if (layout & TO_SEAT)
        codec_bytes(codec, &command->to_seat, 1);
    if (layout & ARRANGEMENT)
        codec_arrangement(codec, command);
}

static size_t codec_command(struct codec *codec, struct command *command)
{
    uint64_t version = codec_number(codec, version_of(command), 1);
    codec_bytes(codec, &command->type, 1);
    command->needs_version_2 = command->type == COMMAND_OPEN && version == 2;
    if (version != version_of(command) || command->type >= COMMAND_COUNT)
        return 0;
    command->now = (int64_t)codec_number(codec, (uint64_t)command->now, TIME_BYTES);
    codec_bytes(codec, &command->seat, 1);
    codec_flag(codec, &command->by_server);
    codec_fields(codec, command, layouts[command->type]);
    return codec->broken ? 0 : codec->position;
}

struct entry entry_encode(const struct command *command)
{
    struct entry entry;
    struct command copy = *command;
    entry.length =
        codec_command(&(struct codec){.out = entry.bytes, .length = MAX_ENTRY_BYTES}, &copy);
    return entry;
}

size_t entry_decode(const void *bytes, size_t length, struct command *command)
{
    *command = (struct command){0};
    return codec_command(&(struct codec){.in = bytes, .length = length}, command);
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
