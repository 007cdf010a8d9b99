/* The saved game: a header, every deal and action, and a checksum. docs/offline.md specifies it. */
#ifndef ENGINE_LIBRARY_SAVE_H
#define ENGINE_LIBRARY_SAVE_H

#include "engine/library/match.h"

enum {
    SAVE_HEADER_BYTES = 23,
    SAVE_CHECKSUM_BYTES = 4,
    SAVE_MAX_BYTES = SAVE_HEADER_BYTES + SAVE_CHECKSUM_BYTES +
                     GAME_MAX_HANDS * (MATCH_DEAL_BYTES + MAX_CALLS + DECK_SIZE),
};

enum save_fault {
    SAVE_SOUND,
    SAVE_FOREIGN,
    SAVE_DAMAGED,
    SAVE_TOO_NEW,
    SAVE_BAD_SETUP,
    SAVE_BAD_DEAL,
    SAVE_BAD_ACTION,
    SAVE_PAST_THE_END,
};

/* A replay in progress. After a fault, `match` is the position just before it. */
struct save_reader {
    struct match match;
    enum save_fault fault;
    action_t refused; /* with SAVE_BAD_ACTION; any byte */
    const uint8_t *next;
    const uint8_t *end;
};

void save_write_header(const struct match_setup *setup, uint8_t header[SAVE_HEADER_BYTES]);

/* Writes the checksum of the first `length` bytes after them. */
void save_seal(uint8_t *bytes, size_t length);

/* Checks the checksum and reads the header. The bytes must outlive the reader. */
void save_open(struct save_reader *reader, const uint8_t *bytes, size_t length);

/* Replays the next hand, or as much of it as there is. False at the end, and on a fault. */
bool save_read_hand(struct save_reader *reader);

/* Opens it and replays it all. */
void save_read(struct save_reader *reader, const uint8_t *bytes, size_t length);

#endif
