/*
 * A room whose table another node owns. It is read from the journal, and kept up by the owner's
 * updates, so views and frames are made as in any room. Changes go to the owner. A read waits until
 * the owner, or failing that the journal, has shown that the room is not behind.
 */
#ifndef API_LIVE_MIRROR_H
#define API_LIVE_MIRROR_H

#include "api/live/room_state.h"

/* The room has just loaded, and found the table held. */
void mirror_begin(struct room *room, struct room_context *context);

/* For any room: whoever it followed is the owner no more. */
void mirror_forget(struct room *room);

/* Takes a message from the owner. False if it shows that the room has missed a change. */
bool mirror_on_message(struct room *room, struct room_context *context,
                       const struct table_message *message);

/* Messages may have been lost, so whatever is unanswered goes again at once. */
void mirror_ask_again(struct room *room);

/* Asks the owner what has to be asked, and returns when to do so again. */
int64_t mirror_advance(struct room *room, struct room_context *context);

/* Whether reads are waiting for an owner that does not answer. */
bool mirror_has_waited_in_vain(const struct room *room, const struct room_context *context);

void mirror_unfollow(const struct room *room, struct room_context *context);

#endif
