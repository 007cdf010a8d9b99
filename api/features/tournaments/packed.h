/*
 * A championship's pairs, players and matches, as their `packed` columns hold them. Thousands come
 * as one value, in a fraction of the time that as many rows take.
 */
#ifndef API_FEATURES_TOURNAMENTS_PACKED_H
#define API_FEATURES_TOURNAMENTS_PACKED_H

#include "api/base/id.h"
#include "api/db/db.h"

/* Big-endian, so that -1 sorts last. */
struct packed_integer {
    uint8_t bytes[4];
};

struct packed_pair {
    struct packed_integer entered_version; /* -1 while it awaits a player */
    struct packed_integer number;
    struct id id;
    struct packed_integer seed, group, joins_at, leaves_at, sits_out, revision;
    char name[]; /* empty for none */
};

struct packed_player {
    struct id pair;
    struct packed_integer place;
    uint8_t accepted;
    struct id user; /* zeros for somebody with no account */
    char name[];    /* empty if their account was deleted */
};

struct packed_match {
    struct packed_integer round;
    struct packed_integer table_number; /* -1 for a bye */
    struct packed_integer pairs[2];     /* their numbers, or 0 */
    struct id id;
    struct packed_integer slot, outcome, score[2], games[2], matchpoints[2][2], revision;
    char details[]; /* see load_matches */
};

struct packed_list {
    const void **items; /* sorted by their leading fields. NULL on failure. */
    int count;
};

/* As db_query(), for a statement that joins structs of that `type`, each with its text, by zeros.
 */
#define packed_load(work, type, statement, ...)                                                    \
    packed_run(work, sizeof(type), statement, (const char *const[]){__VA_ARGS__},                  \
               COUNT_OF(((const char *const[]){__VA_ARGS__})))

struct packed_list packed_run(struct work *work, size_t size, enum statement statement,
                              const char *const *parameters, size_t count);

static inline int unpacked(struct packed_integer packed)
{
    const uint8_t *bytes = packed.bytes;
    return (int)((uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 |
                 bytes[3]);
}

#endif
