/* One journal entry on its way to the database, with the derived columns as they stand after it. */
#ifndef API_STORE_JOURNAL_WRITE_H
#define API_STORE_JOURNAL_WRITE_H

#include "api/db/db.h"
#include "api/store/entry.h"
#include "engine/table/clock.h"

#define BARRED_FROM_SEAT "this login has ended: its account was deleted or banned"
#define BARRED_FROM_KEPT_SEAT "no seat can be kept for somebody who is deleted or banned"
#define TOO_NEW_FOR_A_NODE "this must wait until every node has been upgraded: ask again shortly"

enum write_outcome {
    WRITE_IN_DOUBT, /* it was fenced off or failed, or else its answer was lost */
    WRITE_STORED,
    WRITE_BARRED,  /* not stored, since whoever sits down has been deleted or banned */
    WRITE_SHUNNED, /* nor since the table is hidden from them: see is_shunned_at() */
    WRITE_TOO_NEW, /* nor since an older node is running: see every_node_reads() */
};

struct journal_write {
    struct id table;
    int64_t epoch;
    int64_t wake_in; /* how long it can do without a room: 0, until it is deserted, or NEVER */
    struct entry entry;
    uint32_t seq;
    enum table_phase phase;
    struct game game;
    bool changes_row; /* in `tables`; most actions do not */
    bool rated;
    bool ends_table;
    bool scores_duplicate; /* a hand at a table with an edition, for `pending_hands` */
    bool wants_player;
    bool seats_changed;
    struct id players[SEATS]; /* all zeros for a seat with no person */
    uint8_t history_flags[SEATS];
    uint8_t invited;       /* a bit for each seat that is kept for somebody who has not said yes */
    bool minds_blocks;     /* false where the server seats whom it must */
    uint8_t taken_seat;    /* where somebody sits down; or NO_SEAT */
    uint16_t hurried_turn; /* its own, if the club's policy played it for an expert; or 0 */
    enum write_outcome outcome;
};

/*
 * Describes the step from `before` to `after`, whose `agenda` is timed from that step. The caller
 * sets `table` and `epoch`.
 */
struct journal_write journal_write_of(const struct table *before, const struct table *after,
                                      const struct command *command, struct agenda agenda);

/*
 * Stores the writes, at most one for each table, in one statement, and sets the outcome of each.
 * One whose table has another epoch, or is not at the seq before its own, stores nothing.
 */
enum error journal_store(struct work *work, struct journal_write *const *writes, size_t count);

#endif
