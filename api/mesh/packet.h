/*
 * What one node sends another, as one NATS message. Numbers are big-endian.
 *
 *   version (1 byte, now 1), sender (16), number (8)       in the clear
 *   flags (1), n (1), n counts (4 each), messages          sealed with XChaCha20-Poly1305
 *
 * A message is its channel (1), its length (4) and its body. The version changes only if older
 * nodes could not follow: they already skip channels, flags and kinds of message that they do not
 * know, and whatever comes after the fields that they do.
 */
#ifndef API_MESH_PACKET_H
#define API_MESH_PACKET_H

#include "api/base/buffer.h"
#include "api/base/codec.h"
#include "api/mesh/link.h"
#include "engine/table/table.h"

/* Packets carry these numbers: add at the end. */
enum channel { CHANNEL_NOTICES, CHANNEL_TABLES, CHANNEL_PRESENCE, CHANNEL_COUNT };

/* What the nodes of one database share. */
struct packet_key {
    uint8_t secret[32];
    uint8_t cluster[8];
};

struct packet {
    struct id sender;
    uint64_t number; /* higher than that of any packet that the sender has made before */
    bool leased;     /* the sender holds its lease */
    bool linked;     /* and hears its own packets */
    /* How many messages it has sent this receiver before these, so that a loss shows. */
    uint32_t earlier[CHANNEL_COUNT];
    const uint8_t *messages;
    size_t length;
};

struct packet_message {
    uint8_t channel; /* perhaps one that this version lacks */
    const uint8_t *body;
    size_t length;
};

struct packet_key packet_key_from(const char *secret);

struct subject packet_subject(const struct packet_key *key, const struct id *receiver);

void packet_add_message(struct buffer *messages, struct packet_message message);

/* Reads the next from a codec over a packet's messages. False after the last. */
bool packet_next_message(struct codec *codec, struct packet_message *message);

/* The caller frees the bytes. */
uint8_t *packet_seal(const struct packet *packet, const struct packet_key *key,
                     const struct id *receiver, size_t *length);

/* Deciphers the bytes where they lie. False unless they are a whole packet for this receiver. */
bool packet_open(uint8_t *bytes, size_t length, const struct packet_key *key,
                 const struct id *receiver, struct packet *packet);

#endif
