/* The client's end of a WebSocket, with only as much of RFC 6455 as the servers under test use. */
#ifndef TESTS_BENCH_LOAD_WIRE_H
#define TESTS_BENCH_LOAD_WIRE_H

#include <stdbool.h>

#include "api/base/buffer.h"

enum opcode {
    OPCODE_TEXT = 1,
    OPCODE_BINARY = 2,
    OPCODE_CLOSE = 8,
    OPCODE_PING = 9,
    OPCODE_PONG = 10,
};

struct wire {
    int descriptor;
    bool upgraded;
    struct buffer unfinished; /* the start of a frame, or of the handshake's reply */
};

struct wire_listener {
    void (*opened)(struct wire *wire);
    void (*on_frame)(struct wire *wire, const char *payload, size_t length); /* terminated */
};

/* Once the socket is connected. `token` may be empty. */
bool wire_shake_hands(struct wire *wire, const char *path, const char *token);

/* A failure shows at the next read. */
void wire_send(struct wire *wire, enum opcode opcode, const void *payload, size_t length);

/* Reads once, and answers pings. False if the connection has ended or was refused. */
bool wire_read(struct wire *wire, const struct wire_listener *listener);

void wire_close(struct wire *wire);

#endif
