#include "api/mesh/packet.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "api/base/id.h"
#include "api/base/memory.h"

enum {
    PACKET_VERSION = 1,
    /* The sender and the number, which never recur together, are the nonce. */
    NONCE_AT = 1,
    CLEAR_BYTES = NONCE_AT + crypto_aead_xchacha20poly1305_ietf_NPUBBYTES,
    HEADER_BYTES = CLEAR_BYTES + 2 + 4 * CHANNEL_COUNT,
    TAG_BYTES = crypto_aead_xchacha20poly1305_ietf_ABYTES,
    FLAG_LEASED = 1,
    FLAG_LINKED = 2,
};

struct packet_key packet_key_from(const char *secret)
{
    struct packet_key key;
    crypto_generichash((uint8_t *)&key, sizeof key, (const uint8_t *)secret, strlen(secret), NULL,
                       0);
    return key;
}

struct subject packet_subject(const struct packet_key *key, const struct id *receiver)
{
    struct subject subject;
    char cluster[2 * sizeof key->cluster + 1];
    sodium_bin2hex(cluster, sizeof cluster, key->cluster, sizeof key->cluster);
    snprintf(subject.text, sizeof subject.text, "botifarra.%s.%s", cluster, id_text(receiver).text);
    return subject;
}

void packet_add_message(struct buffer *messages, struct packet_message message)
{
    uint8_t header[5];
    struct codec codec = {.out = header, .length = sizeof header};
    codec_number(&codec, message.channel, 1);
    codec_number(&codec, message.length, 4);
    buffer_append(messages, header, sizeof header);
    buffer_append(messages, message.body, message.length);
}

bool packet_next_message(struct codec *codec, struct packet_message *message)
{
    message->channel = (uint8_t)codec_number(codec, 0, 1);
    message->length = codec_number(codec, 0, 4);
    message->body = codec_span(codec, NULL, message->length);
    return !codec->broken;
}

static void codec_header(struct codec *codec, struct packet *packet)
{
    codec->broken |= codec_number(codec, PACKET_VERSION, 1) != PACKET_VERSION;
    codec_bytes(codec, packet->sender.bytes, ID_BYTES);
    packet->number = codec_number(codec, packet->number, 8);
    uint64_t flags =
        codec_number(codec, packet->leased * FLAG_LEASED + packet->linked * FLAG_LINKED, 1);
    packet->leased = flags & FLAG_LEASED;
    packet->linked = flags & FLAG_LINKED;
    uint64_t channels = codec_number(codec, CHANNEL_COUNT, 1);
    for (uint64_t i = 0; i < channels; i++) {
        uint32_t unknown = 0;
        uint32_t *count = i < CHANNEL_COUNT ? &packet->earlier[i] : &unknown;
        *count = (uint32_t)codec_number(codec, *count, 4);
    }
}

uint8_t *packet_seal(const struct packet *packet, const struct packet_key *key,
                     const struct id *receiver, size_t *length)
{
    *length = HEADER_BYTES + packet->length + TAG_BYTES;
    uint8_t *bytes = must_alloc(*length);
    struct codec codec = {.out = bytes, .length = *length};
    struct packet header = *packet;
    codec_header(&codec, &header);
    codec_span(&codec, packet->messages, packet->length);
    uint8_t *sealed = bytes + CLEAR_BYTES;
    crypto_aead_xchacha20poly1305_ietf_encrypt(sealed, NULL, sealed, codec.position - CLEAR_BYTES,
                                               receiver->bytes, ID_BYTES, NULL, bytes + NONCE_AT,
                                               key->secret);
    return bytes;
}

static bool has_whole_messages(const struct packet *packet)
{
    struct codec codec = {.in = packet->messages, .length = packet->length};
    struct packet_message message;
    while (codec.position < codec.length && packet_next_message(&codec, &message)) {
    }
    return !codec.broken;
}

bool packet_open(uint8_t *bytes, size_t length, const struct packet_key *key,
                 const struct id *receiver, struct packet *packet)
{
    if (length < CLEAR_BYTES + TAG_BYTES ||
        crypto_aead_xchacha20poly1305_ietf_decrypt(
            bytes + CLEAR_BYTES, NULL, NULL, bytes + CLEAR_BYTES, length - CLEAR_BYTES,
            receiver->bytes, ID_BYTES, bytes + NONCE_AT, key->secret) != 0)
        return false;
    struct codec codec = {.in = bytes, .length = length - TAG_BYTES};
    *packet = (struct packet){0};
    codec_header(&codec, packet);
    packet->messages = bytes + codec.position;
    packet->length = codec.length - codec.position;
    return !codec.broken && has_whole_messages(packet);
}
