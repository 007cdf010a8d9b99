/* What is inside a botifarra_game. */
#ifndef ENGINE_LIBRARY_STATE_H
#define ENGINE_LIBRARY_STATE_H

#include "engine/library/save.h"

struct botifarra_game {
    struct match match;
    size_t saved_length;
    uint8_t saved[SAVE_MAX_BYTES]; /* the saved game so far, less its checksum */
};

#endif
