/* The owner's side of a table that other nodes mirror. With no followers, none of this costs. */
#ifndef API_LIVE_FOLLOWERS_H
#define API_LIVE_FOLLOWERS_H

#include "api/live/room_state.h"

/* Takes a TABLE_FOLLOW, TABLE_UNFOLLOW or TABLE_ASK. */
void followers_on_message(struct room *room, struct room_context *context, const struct id *node,
                          const struct table_message *message);

/* Acts on what has become of a node. False if it is not a follower. */
bool followers_on_peer_event(struct room *room, struct room_context *context, const struct id *node,
                             enum mesh_event event);

/* Sends the change that has just been committed. */
void followers_announce(const struct room *room, struct room_context *context,
                        const struct change *change);

/* The table may have moved on with no updates, so each is owed a TABLE_STATUS. */
void followers_owe_status(struct room *room);

/* Sends what is owed. The room must be current. */
void followers_report(struct room *room, struct room_context *context);

/* A bit for each seat whose person is watching from another node. */
unsigned followers_seats(const struct room *room);

/* Whether NATS, and each of them, has been heard since then: if not, a move may be held up. */
bool followers_heard_since(const struct room *room, const struct room_context *context,
                           int64_t moment);

/* Tells them all to find the owner again, and drops their requests. */
void followers_dismiss(struct room *room, struct room_context *context);

#endif
