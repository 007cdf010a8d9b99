/* A packet between nodes, in the clear: it is enciphered here, so that its contents are reached. */
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "api/mesh/packet.h"
#include "tests/fuzz/fuzz.h"

enum {
    CLEAR_BYTES = 1 + crypto_aead_xchacha20poly1305_ietf_NPUBBYTES,
    TAG_BYTES = crypto_aead_xchacha20poly1305_ietf_ABYTES,
};

static struct packet_key key;
static const struct id receiver = {{1}};

void fuzz_prepare(void)
{
    key = packet_key_from("the nodes' secret");
    struct buffer messages = {0};
    packet_add_message(&messages, (struct packet_message){CHANNEL_TABLES, (const void *)"abc", 3});
    packet_add_message(&messages, (struct packet_message){CHANNEL_COUNT, (const void *)"d", 1});
    struct packet packet = {.sender = {{2}},
                            .number = 7,
                            .leased = true,
                            .earlier = {1, 2},
                            .messages = (const uint8_t *)messages.data,
                            .length = messages.length};
    size_t length;
    uint8_t *bytes = packet_seal(&packet, &key, &receiver, &length);
    require(packet_open(bytes, length, &key, &receiver, &packet));
    fuzz_seed(bytes, length - TAG_BYTES);
    free(bytes);
    buffer_clear(&messages);
}

static void check_messages(const struct packet *packet)
{
    struct codec codec = {.in = packet->messages, .length = packet->length};
    struct buffer rebuilt = {0};
    for (struct packet_message message; packet_next_message(&codec, &message);)
        packet_add_message(&rebuilt, message);
    require(rebuilt.length == packet->length);
    require(!rebuilt.length || memcmp(rebuilt.data, packet->messages, rebuilt.length) == 0);
    buffer_clear(&rebuilt);
}

static void check_resealed(const struct packet *packet, struct arena *arena)
{
    size_t length;
    struct packet again;
    uint8_t *bytes = arena_own(arena, packet_seal(packet, &key, &receiver, &length), free);
    uint8_t *copy = memcpy(arena_alloc(arena, length), bytes, length);
    require(!packet_open(copy, length, &key, &(struct id){{3}}, &again));
    require(packet_open(bytes, length, &key, &receiver, &again));
    require(id_equal(&again.sender, &packet->sender) && again.number == packet->number);
    require(again.leased == packet->leased && again.linked == packet->linked);
    require(memcmp(again.earlier, packet->earlier, sizeof again.earlier) == 0);
}

bool fuzz_one(const uint8_t *bytes, size_t length, struct arena *arena)
{
    struct packet packet;
    uint8_t *sealed = memcpy(arena_alloc(arena, length + TAG_BYTES), bytes, length);
    require(!packet_open(sealed, length, &key, &receiver, &packet));
    if (length < CLEAR_BYTES)
        return false;
    crypto_aead_xchacha20poly1305_ietf_encrypt(sealed + CLEAR_BYTES, NULL, bytes + CLEAR_BYTES,
                                               length - CLEAR_BYTES, receiver.bytes, ID_BYTES, NULL,
                                               bytes + 1, key.secret);
    if (!packet_open(sealed, length + TAG_BYTES, &key, &receiver, &packet))
        return false;
    check_messages(&packet);
    check_resealed(&packet, arena);
    return true;
}
