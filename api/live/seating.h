/* Who is really at a table that waits to start: for a rematch to be dealt, and a host replaced. */
#ifndef API_LIVE_SEATING_H
#define API_LIVE_SEATING_H

#include "api/live/room_state.h"

/* The room has just claimed its table, and has seen nobody yet. */
void seating_begin(struct room *room, const struct room_context *context);

/* Each is a bit for each seat: whose person is watching, and whose has just made a request. */
void seating_note(struct room *room, int64_t now, unsigned watching, unsigned seen);

/* A bit for each seat whose person has closed their socket, or has none and does not poll. */
unsigned seating_absent(const struct room *room, int64_t now);

/* The seat that should take over from an absent host, or NO_SEAT. `at` is when to ask again. */
uint8_t seating_next_host(const struct room *room, int64_t now, int64_t *at);

#endif
