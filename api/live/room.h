/*
 * One table while it is in memory. It makes one change at a time: try the command on a copy, hand
 * the entry to the journal, and only when that is stored apply it to the ledger and tell anybody.
 * If the outcome of a write is in any doubt, the room loads itself again from the database.
 * That is the room of the node that owns the table. Any other node's is a mirror: see mirror.h.
 */
#ifndef API_LIVE_ROOM_H
#define API_LIVE_ROOM_H

#include "api/live/audience.h"
#include "api/live/followers.h"
#include "api/live/mirror.h"
#include "api/live/rooms.h"
#include "api/live/thinking.h"

enum room_state {
    ROOM_STALE, /* it must load before it changes anything */
    ROOM_LOADING,
    ROOM_IDLE,
    ROOM_STORING,
};

struct errands {
    STAILQ_HEAD(, errand) list;
    int count;
};

struct room {
    struct live *live;
    struct index_entry entry;
    struct limit_key opener; /* the address that it counts against; zeros for none */
    enum room_state state;
    bool has_ledger; /* it has loaded at least once, and so can answer reads */
    struct ledger ledger;
    int64_t epoch;
    uint32_t term;         /* this node's, when it loaded: see mesh_term() */
    struct mirror *mirror; /* NULL if the table is this node's */
    struct followers followers;
    struct change *change; /* the one being stored */
    struct thought thought;

    struct errands changes; /* waiting; the first may be the one being stored */
    struct errands reads;   /* waiting for a ledger that is known not to be behind */
    uint64_t last_loaded;   /* the last ticket given out before its latest load began */
    uint64_t last_read;     /* the ticket of the latest */
    struct audience audience;
    unsigned seen; /* a bit for each seat whose person has looked since presence was last stored */
    bool resume_due;
    bool resume_was_slow; /* and so made another due: play goes first, or it never would */
    bool reload_due;

    /* All are clock_now() times. */
    uv_timer_t timer;
    int64_t used_at;
    int64_t load_after;
    int64_t
        disconnect_at; /* when seats that nobody watches will be shown so; 0 if there are none */
};

/*
 * It does nothing until it is advanced or given an errand. NULL if the server, or the opener's
 * address, has as many as it may.
 */
struct room *room_open(struct live *live, const struct id *id, struct limit_key opener,
                       struct problem *problem);

/* Answers every waiting errand with the problem. No load or write of it may be yet to report. */
void room_close(struct room *room, const struct problem *problem);

/* Does the next thing that the room has to do, or sets its timer for it. It may close the room. */
void room_advance(struct room *room);

/* There has been downtime: gives the turn a fresh deadline. */
void room_resume(struct room *room);

void room_rename(struct room *room, const struct person *person);

/* The person's seats have been reassigned in the database: if one is here, it loads again. */
void room_reassigned(struct room *room, const struct id *person);

struct loading {
    uint32_t term;   /* when it began */
    uint64_t ticket; /* the last that had been given out by then */
    struct ledger ledger;
    struct claim claim;
};

/* Takes over the ledger. */
void room_loaded(struct room *room, const struct loading *loading);

void room_not_loaded(struct room *room, const struct problem *problem);

/* room_load.c: starts loading, which ends in one of the two above. */
void room_load(struct room *room);

/* room_change.c */

/* Begins storing the most urgent change, if there is one; if not, returns when there will be. */
int64_t room_begin_change(struct room *room, int64_t now);

/* The journal has reported on a room's write. */
void room_written(struct write *write);

/* room_errands.c */

void room_take(struct room *room, struct errand *errand);

/* Answers the reads up to that ticket: the ledger has all that was stored before they came. */
void room_serve_reads(struct room *room, uint64_t ticket);

/* The first change that has not been withdrawn, or NULL. None may be being stored. */
const struct errand *room_first_wanted(struct room *room);

/* Takes the first change off the queue, and answers it. */
void room_answer_first(struct room *room, const struct problem *problem);

void room_refuse_all(struct room *room, const struct problem *problem);

#endif
