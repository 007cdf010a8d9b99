/*
 * The keys of access tokens: one that signs, and others that are still, or already, accepted. They
 * are either configured, or generated and kept in the database. Any thread may use them.
 */
#ifndef API_AUTH_KEYS_H
#define API_AUTH_KEYS_H

#include <stdint.h>

#include "api/db/db.h"

enum { MIN_SECRET_BYTES = 32, KID_BYTES = 8, MAX_STORED_KEYS = 8 };

struct key {
    unsigned char *secret;
    size_t length;
    char kid[2 * KID_BYTES + 1];
    int32_t generation; /* INT32_MAX for one that is configured */
};

struct key_set {
    struct key items[MAX_STORED_KEYS + 1]; /* the first one signs */
    size_t count;
};

struct key_options {
    const char *secret;       /* NULL for those of the database */
    const char *extra_secret; /* NULL, or accepted as well */
    int token_seconds;        /* how long a key is accepted after it last signed */
};

struct keys;

/* The options' text must outlive it. The first to ask generates a key. NULL on failure. */
struct keys *keys_open(struct work *work, const struct key_options *options);

void keys_free(struct keys *keys);

/* Call about once a second, from one thread at a time: takes up a rotation. */
enum error keys_reload(struct keys *keys, struct work *work);

/* They stay as they are until keys_release(). It waits for no more than a copy of the set. */
const struct key_set *keys_hold(struct keys *keys);
void keys_release(struct keys *keys);

/* Whether a key that was once accepted still is. It takes no lock. */
bool keys_still_accept(const struct keys *keys, int32_t generation);

/* In a transaction: stores a new key. With `revoke`, it is at once the only one. */
enum error keys_rotate(struct work *work, bool revoke);

#endif
