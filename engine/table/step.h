/*
 * The one way that a table changes. A command brings its own time and randomness, so the same
 * commands always rebuild the same table: that is all that a journal has to keep.
 */
#ifndef ENGINE_TABLE_STEP_H
#define ENGINE_TABLE_STEP_H

#include "engine/table/table.h"

/* Journals store these numbers: add at the end. The comments list the fields that each reads. */
enum command_type {
    COMMAND_OPEN,     /* seat, id, rateable, next_seed: the host sits down */
    COMMAND_SIT,      /* seat, id, rateable: take a seat, or move to it before the start */
    COMMAND_LEAVE,    /* seat */
    COMMAND_PRESENCE, /* connected, seen */
    COMMAND_RENAME,   /* seat: its person is now shown differently */
    COMMAND_CUT,      /* seat, cut */
    COMMAND_START,    /* seat or by_server, dealer, deck, next_seed */
    COMMAND_DEAL,     /* deck, next_seed */
    COMMAND_ACT,      /* seat, by_server, turn, action */
    COMMAND_RESUME,   /* the time since the last change was downtime */
    COMMAND_ABANDON,
    COMMAND_REMATCH,  /* seat, id: the new table, in place of any offered before */
    COMMAND_TRANSFER, /* seat, id: its person now plays under another account */
    COMMAND_ARRANGE,  /* arrangement, starts_at, rateable, next_seed: it opens with no host */
    COMMAND_KEEP,     /* seat, id: the seat waits for that person */
    COMMAND_RESEED, /* next_seed: in place of one that may have been seen, like the hand in play */
    COMMAND_OFFER,  /* next_seed: it opens empty, and the first to sit is its host */
    COMMAND_SWAP,   /* seat, id, to_seat: the host moves that person, and whoever is there back */
    COMMAND_REMOVE, /* seat, id: the host frees that person's seat */
    COMMAND_HOST,   /* seat: its person is now the host */
    COMMAND_COUNT
};

struct command {
    uint8_t type; /* enum command_type */
    int64_t now;
    uint8_t seat;   /* NO_SEAT for somebody who has none */
    bool by_server; /* a duty of clock.h, not a person's request */
    struct id id;
    bool rateable;        /* a registered person, in a seat that the server chose */
    bool needs_version_2; /* for the journal alone: an OPEN that 1.0.0 must refuse */
    uint16_t turn;
    action_t action;
    uint8_t connected; /* a bit for each seat whose person is watching */
    uint8_t seen;      /* a bit for each seat whose person has just looked at the table */
    char cut[MAX_CUT_LENGTH + 1];
    uint8_t dealer;
    uint8_t to_seat;
    struct deck deck;
    struct sealed_seed next_seed;
    struct arrangement arrangement;
    int64_t starts_at;
};

enum step_result {
    STEP_CHANGED,
    STEP_UNCHANGED, /* it was already so: a repeated request succeeds */
    STEP_NOT_SEATED,
    STEP_NOT_HOST,
    STEP_SEAT_TAKEN,
    STEP_TABLE_FULL,
    STEP_ALREADY_STARTED,
    STEP_ALREADY_CUT,
    STEP_SEATS_KEPT,   /* the table is only for those who were given a seat */
    STEP_DEALS_SHARED, /* so they cannot be cut */
    STEP_TABLE_ENDED,
    STEP_NOT_FINISHED,
    STEP_STALE_TURN,
    STEP_NOT_YOUR_TURN,
    STEP_ILLEGAL_ACTION, /* hand_check() gives the reason */
    STEP_INVALID,        /* no correct caller sends this command now */
};

enum event_type {
    EVENT_SEAT_CHANGED, /* seat */
    EVENT_CUT,          /* seat */
    EVENT_DEALT,
    EVENT_ACTED,       /* seat, action, by_bot */
    EVENT_CARDS_SHOWN, /* seat */
    EVENT_TRICK_WON,   /* seat, points */
    EVENT_HAND_SCORED,
    EVENT_GAME_OVER,
    EVENT_RESUMED,
    EVENT_ABANDONED,
    EVENT_REMATCH,
    EVENT_RESEEDED,
};

/*
 * An event holds nothing secret. The rest of what a watcher is told, their cards above all, comes
 * from that watcher's view of the table after the step.
 */
struct event {
    uint8_t type; /* enum event_type */
    uint8_t seat;
    action_t action;
    bool by_bot;
    uint8_t points;
};

/* A game's last card: acted, trick_won, hand_scored, game_over, and each seat changed once. */
enum { MAX_EVENTS = 4 + SEATS };

struct events {
    uint8_t count;
    struct event items[MAX_EVENTS];
};

/* On STEP_CHANGED, seq goes up by one. Any other result leaves the table as it was. */
enum step_result table_step(struct table *table, const struct command *command,
                            struct events *events);

#endif
