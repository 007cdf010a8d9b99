#include "api/store/recent.h"

#include "api/base/codec.h"

/* The table is unpacked and moved on once for this many changes. */
enum { STRIDE = 16 };

/* Reserved from the start, since thousands that grew in step would leave the heap full of holes. */
enum { USUAL_BYTES = 1024 };

/* Half of a table is zeros: a mask says which of its pieces are not, and those follow. */
enum { PIECE_BYTES = 4, PIECES = sizeof(struct table) / PIECE_BYTES };
_Static_assert(sizeof(struct table) % PIECE_BYTES == 0, "no byte is left over");

/*
 * The table tells whose an action is, and on which turn. So it takes one byte, marked as no entry's
 * first byte is, and the milliseconds since the change before. Any other change is its entry.
 */
enum { IS_ACTION = 0x80, BY_SERVER = 0x40, GAP_BYTES = 3, GAP_LIMIT = 1 << 8 * GAP_BYTES };
_Static_assert((int)ACTION_COUNT <= BY_SERVER, "an action and its marks share a byte");

static void codec_table(struct codec *codec, struct table *table)
{
    static const char zeros[PIECE_BYTES];
    char(*pieces)[PIECE_BYTES] = (char(*)[PIECE_BYTES])table;
    uint8_t mask[(PIECES + 7) / 8] = {0};
    for (int i = 0; i < PIECES; i++)
        mask[i / 8] |= (uint8_t)((memcmp(pieces[i], zeros, PIECE_BYTES) != 0) << i % 8);
    codec_bytes(codec, mask, sizeof mask);
    for (int i = 0; i < PIECES; i++) {
        if (mask[i / 8] >> i % 8 & 1)
            codec_bytes(codec, pieces[i], PIECE_BYTES);
    }
}

/* Returns a reader that stands at the first change. */
static struct codec unpack(const struct recent *recent, struct table *table)
{
    struct codec reader = {.in = (const uint8_t *)recent->bytes.data,
                           .length = recent->bytes.length};
    memset(table, 0, sizeof *table);
    codec_table(&reader, table);
    return reader;
}

/* Packs the table in place of the first `length` bytes. */
static void pack(struct recent *recent, struct table table, size_t length)
{
    uint8_t packed[2 * sizeof table];
    struct codec writer = {.out = packed, .length = sizeof packed};
    codec_table(&writer, &table);
    struct buffer *bytes = &recent->bytes;
    size_t rest = bytes->length - length;
    buffer_reserve_tightly(bytes, writer.position > length ? writer.position - length : 0);
    memmove(bytes->data + writer.position, bytes->data + length, rest);
    memcpy(bytes->data, packed, writer.position);
    bytes->length = writer.position + rest;
    recent->first_seq = table.seq;
}

static void step(struct codec *reader, struct table *table, struct events *events)
{
    struct command command = {.type = COMMAND_ACT};
    const uint8_t *next = reader->in + reader->position;
    if (*next & IS_ACTION) {
        command.by_server = *next & BY_SERVER;
        command.action = *next % BY_SERVER;
        command.seat = table_turn(table);
        command.turn = table->turn_number;
        reader->position++;
        command.now = table->times.changed_at + (int64_t)codec_number(reader, 0, GAP_BYTES);
    } else {
        reader->position += entry_decode(next, reader->length - reader->position, &command);
    }
    table_step(table, &command, events);
}

static void forget_oldest(struct recent *recent, uint32_t count)
{
    struct table table;
    struct events events;
    struct codec reader = unpack(recent, &table);
    for (uint32_t i = 0; i < count; i++)
        step(&reader, &table, &events);
    pack(recent, table, reader.position);
    recent->count -= count;
}

static struct entry briefly(const struct command *command, int64_t changed_at)
{
    int64_t gap = command->now - changed_at;
    if (command->type != COMMAND_ACT || gap < 0 || gap >= GAP_LIMIT)
        return entry_encode(command);
    struct entry entry = {.length = 1 + GAP_BYTES};
    struct codec writer = {.out = entry.bytes, .length = entry.length};
    codec_number(&writer, IS_ACTION | (command->by_server ? BY_SERVER : 0) | command->action, 1);
    codec_number(&writer, (uint64_t)gap, GAP_BYTES);
    return entry;
}

void recent_restart(struct recent *recent, const struct table *table)
{
    recent->bytes.length = 0;
    buffer_reserve_tightly(&recent->bytes, USUAL_BYTES);
    pack(recent, *table, 0);
    recent->count = 0;
}

void recent_add(struct recent *recent, const struct command *command, int64_t changed_at)
{
    if (recent->count == MAX_RECENT_CHANGES + STRIDE - 1)
        forget_oldest(recent, STRIDE);
    struct entry entry = briefly(command, changed_at);
    buffer_reserve_tightly(&recent->bytes, entry.length);
    buffer_append(&recent->bytes, entry.bytes, entry.length);
    recent->count++;
}

void recent_forget(struct recent *recent)
{
    forget_oldest(recent, recent->count);
}

bool recent_reaches(const struct recent *recent, int64_t since)
{
    int64_t last_seq = recent->first_seq + recent->count;
    return since >= recent->first_seq && since >= last_seq - MAX_RECENT_CHANGES &&
           since <= last_seq;
}

void recent_replay(const struct recent *recent, int64_t since, entry_visitor *visit, void *context)
{
    struct table table;
    struct events events;
    for (struct codec reader = unpack(recent, &table); reader.position < reader.length;) {
        step(&reader, &table, &events);
        if (table.seq > since)
            visit(context, &table, &events);
    }
}

void recent_clear(struct recent *recent)
{
    buffer_clear(&recent->bytes);
}
