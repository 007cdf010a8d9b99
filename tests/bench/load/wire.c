#include "tests/bench/load/wire.h"

#include <assert.h>
#include <errno.h>
#include <stdint.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { FINAL = 0x80, MASKED = 0x80, LONG_LENGTH = 126, MASK_BYTES = 4, READ_BYTES = 65536 };

bool wire_shake_hands(struct wire *wire, const char *path, const char *token)
{
    struct buffer request = {0};
    buffer_printf(&request,
                  "GET %s HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
                  "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                  "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n",
                  path);
    if (*token)
        buffer_printf(&request, "Authorization: Bearer %s\r\n", token);
    buffer_printf(&request, "\r\n");
    bool sent = send(wire->descriptor, request.data, request.length, MSG_NOSIGNAL) > 0;
    buffer_clear(&request);
    return sent;
}

void wire_send(struct wire *wire, enum opcode opcode, const void *payload, size_t length)
{
    enum { HEADER = 2 + MASK_BYTES };
    assert(length < LONG_LENGTH);
    /* Not all zeros, which a server could take as leave to skip the unmasking. */
    uint8_t frame[HEADER + LONG_LENGTH] = {
        (uint8_t)(FINAL | opcode), (uint8_t)(MASKED | length), 3, 5, 7, 9};
    for (size_t i = 0; i < length; i++)
        frame[HEADER + i] = ((const uint8_t *)payload)[i] ^ frame[2 + i % MASK_BYTES];
    send(wire->descriptor, frame, HEADER + length, MSG_NOSIGNAL);
}

/* Each of these two returns how many bytes it used: 0 if it needs more, and -1 at the end. */
static ssize_t take_reply(struct wire *wire, const char *bytes, size_t length,
                          const struct wire_listener *listener)
{
    static const char accepted[] = "HTTP/1.1 101";
    const char *end = memmem(bytes, length, "\r\n\r\n", 4);
    if (!end)
        return 0;
    if (strncmp(bytes, accepted, strlen(accepted)) != 0)
        return -1;
    wire->upgraded = true;
    listener->opened(wire);
    return end + 4 - bytes;
}

static ssize_t take_frame(struct wire *wire, char *bytes, size_t length,
                          const struct wire_listener *listener)
{
    const uint8_t *head = (const uint8_t *)bytes;
    size_t header = length >= 2 && head[1] == LONG_LENGTH ? 4 : 2;
    if (length < header)
        return 0;
    assert(head[1] <= LONG_LENGTH);
    size_t size = header == 4 ? (size_t)head[2] << 8 | head[3] : head[1];
    if (length < header + size)
        return 0;

    char *payload = bytes + header;
    enum opcode opcode = head[0] & ~FINAL;
    if (opcode == OPCODE_CLOSE) {
        wire_send(wire, OPCODE_CLOSE, payload, size);
        return -1;
    }
    char next = payload[size];
    payload[size] = '\0';
    if (opcode == OPCODE_PING)
        wire_send(wire, OPCODE_PONG, payload, size);
    else
        listener->on_frame(wire, payload, size);
    payload[size] = next;
    return (ssize_t)(header + size);
}

bool wire_read(struct wire *wire, const struct wire_listener *listener)
{
    static char bytes[3 * READ_BYTES];
    size_t length = wire->unfinished.length;
    ssize_t received = recv(wire->descriptor, bytes + length, READ_BYTES, 0);
    if (received <= 0)
        return received < 0 && errno == EAGAIN;
    if (length)
        memcpy(bytes, wire->unfinished.data, length);
    buffer_clear(&wire->unfinished);
    length += (size_t)received;

    for (char *next = bytes; length > 0;) {
        ssize_t used = wire->upgraded ? take_frame(wire, next, length, listener)
                                      : take_reply(wire, next, length, listener);
        if (used == 0)
            buffer_append(&wire->unfinished, next, length);
        if (used <= 0)
            return used == 0;
        next += used;
        length -= (size_t)used;
    }
    return true;
}

void wire_close(struct wire *wire)
{
    close(wire->descriptor);
    buffer_clear(&wire->unfinished);
    *wire = (struct wire){.descriptor = -1};
}
