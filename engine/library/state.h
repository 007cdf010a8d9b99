/* What is inside a botifarra_game, and how a part of it is handed to the caller. */
#ifndef ENGINE_LIBRARY_STATE_H
#define ENGINE_LIBRARY_STATE_H

#include <string.h>

#include "engine/library/save.h"

struct botifarra_game {
    struct match match;
    size_t saved_length;
    uint8_t saved[SAVE_MAX_BYTES]; /* the saved game so far, less its checksum */
};

/* The caller's struct may be from an earlier header, and shorter, or from a later one. */
static inline void hand_over(void *theirs, size_t their_size, const void *ours, size_t our_size)
{
    memset(theirs, 0, their_size);
    memcpy(theirs, ours, their_size < our_size ? their_size : our_size);
}

#endif
