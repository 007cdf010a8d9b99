#include "engine/library/save.h"

#include <string.h>

enum { FIRST_VERSION = 1, LATEST_VERSION = 2 };

static const uint8_t magic[] = {'B', 'T', 'F', 'S'};

enum header_offset {
    AT_VERSION = 4,
    AT_VARIANT,
    AT_SANT_VICENC,
    AT_DOUBLING,
    AT_SWITCHES,
    AT_BOT_LEVEL,
    AT_TARGET = 10,
    AT_MAX_HANDS = 12,
    AT_FIRST_DEALER = 14,
    AT_SEED = 15,
};

/* The first version has only the first. */
enum { SWITCH_BLIND_PARTNER = 1, SWITCH_CARREGO = 2, EXTRA_HANDS_SHIFT = 2 };

/* The earliest that can hold the rules, so that a game has one form, and older programs open it. */
static uint8_t version_for(const struct rules *rules)
{
    return rules_need_version_2(rules) ? LATEST_VERSION : FIRST_VERSION;
}

static void put_number(uint8_t *bytes, int width, uint64_t number)
{
    for (int i = width - 1; i >= 0; i--, number >>= 8)
        bytes[i] = (uint8_t)number;
}

static uint64_t get_number(const uint8_t *bytes, int width)
{
    uint64_t number = 0;
    for (int i = 0; i < width; i++)
        number = number << 8 | bytes[i];
    return number;
}

/* The CRC-32 of zlib and PNG, which every platform has. The engine may link no library. */
static uint32_t checksum(const uint8_t *bytes, size_t length)
{
    uint32_t remainder = 0xffffffff;
    for (size_t i = 0; i < length; i++) {
        remainder ^= bytes[i];
        for (int bit = 0; bit < 8; bit++)
            remainder = remainder >> 1 ^ (remainder & 1 ? 0xedb88320 : 0);
    }
    return ~remainder;
}

void save_seal(uint8_t *bytes, size_t length)
{
    put_number(bytes + length, SAVE_CHECKSUM_BYTES, checksum(bytes, length));
}

void save_write_header(const struct match_setup *setup, uint8_t header[SAVE_HEADER_BYTES])
{
    memcpy(header, magic, sizeof magic);
    header[AT_VERSION] = version_for(&setup->rules);
    header[AT_VARIANT] = setup->rules.variant;
    header[AT_SANT_VICENC] = setup->rules.sant_vicenc;
    header[AT_DOUBLING] = setup->rules.doubling;
    header[AT_SWITCHES] = (uint8_t)((setup->rules.blind_partner ? SWITCH_BLIND_PARTNER : 0) |
                                    (setup->rules.carrego ? SWITCH_CARREGO : 0) |
                                    setup->rules.extra_hands << EXTRA_HANDS_SHIFT);
    header[AT_BOT_LEVEL] = setup->bot_level;
    put_number(header + AT_TARGET, 2, setup->rules.target);
    put_number(header + AT_MAX_HANDS, 2, setup->rules.max_hands);
    header[AT_FIRST_DEALER] = setup->first_dealer;
    put_number(header + AT_SEED, 8, setup->seed);
}

static bool read_header(const uint8_t header[SAVE_HEADER_BYTES], struct match_setup *setup)
{
    setup->rules = rules_default();
    setup->rules.variant = header[AT_VARIANT];
    setup->rules.sant_vicenc = header[AT_SANT_VICENC];
    setup->rules.doubling = header[AT_DOUBLING];
    setup->rules.blind_partner = header[AT_SWITCHES] & SWITCH_BLIND_PARTNER;
    setup->rules.carrego = header[AT_SWITCHES] & SWITCH_CARREGO;
    setup->rules.extra_hands = header[AT_SWITCHES] >> EXTRA_HANDS_SHIFT;
    setup->bot_level = header[AT_BOT_LEVEL];
    setup->rules.target = (uint16_t)get_number(header + AT_TARGET, 2);
    setup->rules.max_hands = (uint16_t)get_number(header + AT_MAX_HANDS, 2);
    setup->first_dealer = header[AT_FIRST_DEALER];
    setup->seed = get_number(header + AT_SEED, 8);
    return header[AT_VERSION] == version_for(&setup->rules) && match_setup_is_valid(setup);
}

/* What every version of the format shares, so that damage is never taken for a later version. */
static enum save_fault check_envelope(const uint8_t *bytes, size_t length)
{
    if (length < sizeof magic || memcmp(bytes, magic, sizeof magic) != 0)
        return SAVE_FOREIGN;
    if (length <= AT_VERSION + SAVE_CHECKSUM_BYTES)
        return SAVE_DAMAGED;
    size_t sealed = length - SAVE_CHECKSUM_BYTES;
    if (get_number(bytes + sealed, SAVE_CHECKSUM_BYTES) != checksum(bytes, sealed))
        return SAVE_DAMAGED;
    if (bytes[AT_VERSION] > LATEST_VERSION)
        return SAVE_TOO_NEW;
    bool whole = bytes[AT_VERSION] >= FIRST_VERSION && sealed > SAVE_HEADER_BYTES;
    return whole ? SAVE_SOUND : SAVE_DAMAGED;
}

void save_open(struct save_reader *reader, const uint8_t *bytes, size_t length)
{
    *reader = (struct save_reader){.fault = check_envelope(bytes, length)};
    if (reader->fault)
        return;
    reader->next = bytes + SAVE_HEADER_BYTES;
    reader->end = bytes + length - SAVE_CHECKSUM_BYTES;
    if (!read_header(bytes, &reader->match.setup))
        reader->fault = SAVE_BAD_SETUP;
}

static enum save_fault replay_hand(struct save_reader *reader)
{
    struct match *match = &reader->match;
    if (match->game.over)
        return SAVE_PAST_THE_END;
    if (reader->end - reader->next < MATCH_DEAL_BYTES || !match_deal(match, reader->next))
        return SAVE_BAD_DEAL;
    reader->next += MATCH_DEAL_BYTES;
    while (reader->next < reader->end && match->hand.open.phase != HAND_OVER) {
        action_t action = *reader->next++;
        if (match_check(match, action) != LEGAL) {
            reader->refused = action;
            return SAVE_BAD_ACTION;
        }
        match_apply(match, action);
    }
    return SAVE_SOUND;
}

bool save_read_hand(struct save_reader *reader)
{
    if (reader->fault || reader->next == reader->end)
        return false;
    reader->fault = replay_hand(reader);
    return !reader->fault;
}

void save_read(struct save_reader *reader, const uint8_t *bytes, size_t length)
{
    save_open(reader, bytes, length);
    while (save_read_hand(reader))
        continue;
}
