/* Tables in PostgreSQL. These functions wait for it, so none is for the loop's thread. */
#ifndef API_LIVE_STORE_H
#define API_LIVE_STORE_H

#include "api/db/db.h"
#include "api/live/entry.h"
#include "api/live/ledger.h"
#include "api/live/transcript.h"

/* The same words for a private table as for none, so that its id tells a stranger nothing. */
#define NO_SUCH_TABLE "there is no such table, or it is private and needs its code"

#define BARRED_FROM_SEAT "this login has ended: its account was deleted or banned"

/* One journal entry, with the derived columns as they stand after it. */
struct write {
    struct id table;
    int64_t epoch;
    uint32_t seq;
    struct entry entry;
    enum table_phase phase;
    struct game game;
    bool rated;
    bool ends_table;
    bool attended;
    int64_t wake_at;
    bool seats_changed;
    struct seat seats[SEATS];
    uint8_t traits[SEATS];
    uint8_t taken_seat; /* where somebody sits down; or NO_SEAT */
    /* Set by store_write(). */
    bool stored;
    bool barred; /* not stored, since whoever sits down has been deleted or banned */
};

struct new_table {
    struct id id;
    struct table_settings settings;
    struct id host;
    uint8_t host_seat;
    bool host_is_rateable;
    const struct id *previous; /* the table that it is a rematch of, or NULL */
};

/* Describes the step from `before` to `after`. The caller sets `table` and `epoch`. */
struct write store_describe(const struct table *before, const struct table *after,
                            const struct command *command, int pace_ms);

/*
 * Stores them all in one statement, which answers for each apart: one whose table has another
 * epoch, or is not at the seq before its own, stores nothing; nor does one that is barred.
 * At most one for each table.
 */
enum error store_write(struct work *work, struct write *const *writes, size_t count);

/*
 * Makes a table with its host seated, in the work's transaction. If `previous` already has a
 * rematch that was not abandoned, makes nothing and sets `id` to that table's.
 */
enum error store_create(struct work *work, struct new_table *table);

struct claim {
    bool granted;
    int64_t epoch;    /* if so */
    struct id holder; /* if not: the run of the node that owns the table */
};

/*
 * Takes a table over, so that no write begun earlier can land later, unless another node holds it.
 * Either way, rebuilds its ledger. `run` is this node's.
 */
enum error store_claim(struct work *work, const struct id *id, const struct id *run,
                       struct ledger *ledger, struct claim *claim);

/* Reads a table's whole game without taking it over. The transcript is the work's. */
enum error store_read(struct work *work, const struct id *id, struct transcript *transcript);

#endif
