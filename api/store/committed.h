/* What is known of a table for certain, because it has been committed. */
#ifndef API_STORE_COMMITTED_H
#define API_STORE_COMMITTED_H

#include "api/game/frames.h"
#include "api/store/recent.h"
#include "api/store/stored_table.h"

/* All zeros until it is loaded. */
struct committed {
    struct table_names names;
    struct table table;
    bool is_embargoed;
    struct id club;
    uint32_t restored_seq;

    /* Seats that reassign_seats() has given away or emptied, and the journal is yet to follow. */
    uint8_t reassigned; /* a bit for each */
    struct id heirs[SEATS];

    struct recent recent;
    struct buffer actions; /* a byte for each turn, to tell a resent action from a stale one */
};

/* Replays a stored table. False if an entry or the archive cannot be read. */
bool committed_load(struct committed *committed, const struct stored_table *stored);

void committed_clear(struct committed *committed);

/*
 * False, with nothing changed, if the command does not change the table. `named` is whom it seats
 * or renames; for any other command it has no name.
 */
bool committed_apply(struct committed *committed, const struct command *command,
                     const struct person *named, struct events *events);

/* Whether that seat took that action on that turn. */
bool committed_took(const struct committed *committed, int64_t turn, uint8_t seat, action_t action);

/* Whether the next deal's seed was in a backup, and so may have been dealt and shown since. */
bool committed_seed_is_exposed(const struct committed *committed);

#endif
