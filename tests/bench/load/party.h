/* The clients at one table, and the one move that they have under way. */
#ifndef TESTS_BENCH_LOAD_PARTY_H
#define TESTS_BENCH_LOAD_PARTY_H

#include <stdint.h>

#include "tests/bench/load/wire.h"

enum { MAX_PARTY = 4, MAX_ACTION_BYTES = 16 };

struct client {
    struct wire wire; /* first, so that a wire leads back here */
    struct party *party;
    char *path;
    char *token;
    bool greeted; /* its handshake has been sent */
    bool seated;  /* it is told of the table's moves */
    long seq;     /* of the last frame that it heard; 0 before any */
    int failed_tries;
    int64_t connect_at; /* 0 while it has a socket */
};

struct move {
    struct client *by; /* NULL if there is none */
    long turn;
    char action[MAX_ACTION_BYTES];
};

struct party {
    char *table;
    int size;
    struct client clients[MAX_PARTY];
    struct move next;
    struct move sent;
    int64_t sent_at;
    int told;         /* how many have heard of the move that was sent */
    bool due;         /* to move as soon as it can */
    bool interrupted; /* it lost a socket, and has not had a move go round since */
};

/* What a frame meant. */
enum news {
    NEWS_NONE,
    NEWS_SEATED,
    NEWS_MOVE,
    NEWS_BOT_MOVE,
    NEWS_CHAT,
    NEWS_TRY_LATER,
    NEWS_REFUSAL,
};

/* How one kind of server is spoken to. */
struct dialect {
    const char *name;
    void (*greet)(struct client *client); /* NULL if the server speaks first */
    /* Also sets the party's next move, if the frame offers one. */
    enum news (*on_frame)(struct client *client, const char *frame, size_t length);
    void (*act)(const struct move *move);
};

/* NULL if there is none. */
const struct dialect *dialect_named(const char *name);

#endif
