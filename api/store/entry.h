/*
 * A command as the journal stores it. Numbers are big-endian. Every entry starts with
 *
 *   version (1 byte), type (1), now (6), seat (1), by_server (1)
 *
 * and goes on with the fields that step.h lists for its type, in the order of entry.c's `layouts`.
 * An entry's own bytes give its length, so entries can be laid end to end. What has been released
 * must always be readable: a change to a layout, or to what a command does, is a new version.
 * Each type is written in the oldest version that has it, so an older node reads every table that
 * it can play, and refuses the rest. Version 2 adds the types from ARRANGE on, and marks the
 * OPEN of a table whose rules 1.0.0 lacks, or that is a club's.
 */
#ifndef API_STORE_ENTRY_H
#define API_STORE_ENTRY_H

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

/* Called with the table as each command leaves it. */
typedef void entry_visitor(void *context, const struct table *table, const struct events *events);

/* Applies laid-out entries to a table. False at one that cannot be read or does not apply. */
bool entries_replay(struct table *table, const void *entries, size_t length, entry_visitor *visit,
                    void *context);

#endif
