/*
 * A command as the journal stores it. Numbers are big-endian. Every entry starts with
 *
 *   version (1 byte, now 1), type (1), now (6), seat (1), by_server (1)
 *
 * and goes on with the fields that step.h lists for its type, in the order of entry.c's `layouts`.
 * An entry's own bytes give its length, so entries can be laid end to end. What has been released
 * must always be readable: a change to a layout, or to what a command does, is a new version.
 */
#ifndef API_LIVE_ENTRY_H
#define API_LIVE_ENTRY_H

#include <stddef.h>

#include "engine/table/step.h"

enum { MAX_ENTRY_BYTES = 128 };

struct entry {
    uint8_t bytes[MAX_ENTRY_BYTES];
    size_t length;
};

struct entry entry_encode(const struct command *command);

/* Reads the first entry, and returns its length: 0 if it is cut short or of another version. */
size_t entry_decode(const void *bytes, size_t length, struct command *command);

#endif
