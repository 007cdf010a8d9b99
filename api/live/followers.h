/* The owner's side of a table that other nodes mirror. With no followers, none of this costs. */
#ifndef API_LIVE_FOLLOWERS_H
#define API_LIVE_FOLLOWERS_H

#include "api/live/table_message.h"

struct room;

/* With none it is all zeros. */
struct followers {
    struct follower *items;
    size_t count;
};

/* Takes a TABLE_FOLLOW, TABLE_UNFOLLOW or TABLE_ASK. It may close the room. */
void followers_hear(struct room *room, const struct id *node, const struct table_message *message);

/* Acts on what has become of a node, if it is a follower. It may close the room. */
void followers_notice(struct room *room, const struct id *node, enum mesh_event event);

/* Sends the change that the ledger has just applied. `person` is whom it names, or NULL. */
void followers_announce(const struct room *room, const struct command *command,
                        const struct person *person);

/* The ledger may have moved on with no updates, so each is owed a TABLE_STATUS. */
void followers_owe_status(struct room *room);

/* Sends what is owed. The room must be current. */
void followers_report(struct room *room);

/* A bit for each seat whose person is watching from another node. */
unsigned followers_seats(const struct room *room);

/* Whether NATS, and each of them, has been heard that lately: if not, a move may be held up. */
bool followers_heard_within(const struct room *room, int64_t ms);

/* Tells them all to find the owner again, and withdraws their requests. */
void followers_dismiss(struct room *room);

#endif
