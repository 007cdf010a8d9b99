/*
 * A table as it was a little while ago, and its changes since, for watchers to catch up. Every room
 * has one and few are ever read, so it is kept packed.
 */
#ifndef API_STORE_RECENT_H
#define API_STORE_RECENT_H

#include "api/base/buffer.h"
#include "api/store/entry.h"

enum { MAX_RECENT_CHANGES = 64 };

struct recent {
    struct buffer bytes; /* that table, and then the changes */
    uint32_t first_seq;  /* that table's */
    uint32_t count;      /* of changes */
};

/* Begins, or begins again, at this table. */
void recent_restart(struct recent *recent, const struct table *table);

/* The command has changed the table, whose change before that was at `changed_at`. */
void recent_add(struct recent *recent, const struct command *command, int64_t changed_at);

/* Begins again at the table that its changes have led to. */
void recent_forget(struct recent *recent);

/* Whether it has every change after that seq, and they are at most MAX_RECENT_CHANGES. */
bool recent_reaches(const struct recent *recent, int64_t since);

/* Visits each change after a seq that it reaches. */
void recent_replay(const struct recent *recent, int64_t since, entry_visitor *visit, void *context);

void recent_clear(struct recent *recent);

#endif
