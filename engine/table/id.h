/* Names a player or a table. The engine only compares them. */
#ifndef ENGINE_TABLE_ID_H
#define ENGINE_TABLE_ID_H

#include <stdbool.h>
#include <stdint.h>

enum { ID_BYTES = 16 };

struct id {
    uint8_t bytes[ID_BYTES];
};

bool id_equal(const struct id *a, const struct id *b);

/* All zeros, which names nobody. */
bool id_is_none(const struct id *id);

#endif
