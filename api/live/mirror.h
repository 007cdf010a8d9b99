/*
 * A room whose table another node owns. Its ledger is read from the journal, and kept up by the
 * owner's updates, so views and frames are made as in any room. Changes go to the owner. A read
 * waits until the owner, or failing that the journal, has shown that the ledger is not behind.
 */
#ifndef API_LIVE_MIRROR_H
#define API_LIVE_MIRROR_H

#include "api/live/table_message.h"

struct room;
struct mirror;

/* The room has loaded, and found this owner. */
void mirror_begin(struct room *room, const struct id *owner);

/* For any room: it is closing, or has become the owner. */
void mirror_end(struct room *room);

/* For an idle room: asks what has to be asked, and returns when to do so again. */
int64_t mirror_advance(struct room *room, int64_t now);

/* Whether a request would only wait for an owner that has stopped answering. */
bool mirror_is_cut_off(const struct room *room);

/* Takes a message from an owner. It may close the room. */
void mirror_hear(struct room *room, const struct id *node, const struct table_message *message);

/* Acts on what has become of a node, if it is the owner. It may close the room. */
void mirror_notice(struct room *room, const struct id *node, enum mesh_event event);

#endif
