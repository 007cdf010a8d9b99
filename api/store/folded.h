/*
 * An ended table in the few bytes that `archives` keeps; docs/history.md gives the layout. It names
 * nobody. What has been released must always be readable: a change to it is a new version.
 */
#ifndef API_STORE_FOLDED_H
#define API_STORE_FOLDED_H

#include "api/store/stored_table.h"
#include "api/store/transcript.h"

/* The bytes belong to the transcript's arena. */
const uint8_t *folded_encode(struct transcript *transcript, size_t *length);

/*
 * Into a transcript that is new. Its table shows as the original did, but for the players' ids,
 * which are all zeros. False if the bytes are damaged or of another version.
 */
bool folded_decode(const void *bytes, size_t length, struct transcript *transcript);

/* Starts a transcript from what has been folded. With no archive to read, its table is at seq 0. */
void folded_read(const struct stored_table *stored, struct transcript *transcript,
                 struct arena *arena);

#endif
