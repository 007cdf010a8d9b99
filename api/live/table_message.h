/*
 * What a table's owner and its mirrors say to each other. A message is its type (1 byte) and the
 * table (16), and then the fields listed for that type, in the order of table_message.c.
 */
#ifndef API_LIVE_TABLE_MESSAGE_H
#define API_LIVE_TABLE_MESSAGE_H

#include "api/live/request.h"

/* Messages carry these numbers: add at the end. */
enum table_message_type {
    /* To the owner. A ticket is a number that the reply repeats. */
    TABLE_FOLLOW, /* ticket, attendance: answered by TABLE_STATUS, and then by every update */
    TABLE_UNFOLLOW,
    TABLE_ASK, /* ticket, request: answered by TABLE_ANSWER */
    /* From it. */
    TABLE_STATUS, /* ticket, seq */
    TABLE_UPDATE, /* seq, command, person: a change that has been stored */
    TABLE_ANSWER, /* ticket, seq, problem */
    TABLE_MOVED,  /* the sender is not the owner */
    TABLE_MESSAGE_UNKNOWN,
};

/* The players who are on one node. They go by id, since the owner may have moved them since. */
struct attendance {
    struct id players[SEATS];
    uint8_t watching; /* a bit for each of those */
    uint8_t seen;
};

struct table_message {
    enum table_message_type type;
    struct id table;
    uint64_t ticket;
    uint32_t seq;
    struct attendance attendance;
    struct room_request request; /* a change */
    struct command command;
    struct person person; /* who has sat down or been renamed; otherwise nameless */
    struct problem problem;
};

/* False if it is cut short or holds something impossible. A later version's type is UNKNOWN. */
bool table_message_decode(const uint8_t *bytes, size_t length, struct table_message *message);

/* Appends its bytes. */
void table_message_encode(struct table_message *message, struct buffer *out);

bool table_message_is_for_owner(const struct table_message *message);

/* The reply of a node that is not what the message takes it for. False if it needs none. */
bool table_message_refusal(const struct table_message *message, struct table_message *reply);

#endif
