/*
 * What a refresh token holds, sealed with a key from the database. A backup has no row for a token
 * that was issued after it, but it has the key and the hash of the root: so it can tell that the
 * token is genuine, whose it is, and that it is later than any that it knows. Making a token takes
 * both the key and a root, and no root is stored.
 */
#ifndef API_AUTH_LINEAGE_H
#define API_AUTH_LINEAGE_H

#include <stdbool.h>
#include <stdint.h>

#include "api/base/arena.h"

enum { LINEAGE_KEY_BYTES = 32, MAX_ROOT_LENGTH = 64 };

struct lineage {
    const char *root; /* the same in all the tokens of one device */
    int64_t serial;   /* greater in each than in any before it */
};

/* As URL-safe text, which differs each time. */
const char *lineage_seal(struct arena *arena, const unsigned char key[LINEAGE_KEY_BYTES],
                         struct lineage lineage);

/* False, with `lineage` untouched, unless the text was sealed with that key. */
bool lineage_open(struct arena *arena, const unsigned char key[LINEAGE_KEY_BYTES],
                  const char *sealed, struct lineage *lineage);

#endif
