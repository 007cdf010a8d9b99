/* Ended tables, in their compact form. These functions wait for PostgreSQL. */
#ifndef API_STORE_ARCHIVE_H
#define API_STORE_ARCHIVE_H

#include "api/db/db.h"
#include "api/store/transcript.h"

/* A game that one person played against three bots, away from the server. */
struct offline_game {
    struct id id;
    struct table_settings settings; /* its rules, bot_level and hints are read */
    struct id user;
    uint8_t seat;
    int64_t finished_at; /* as clock_now() */
    size_t hand_count;
    const struct hand_public *hands; /* all over and legal; the last one ended the game */
};

/*
 * Stores it as a finished private table, in the work's transaction. If a table has that id
 * already, stores nothing and sets `stored` to false.
 */
enum error archive_offline_game(struct work *work, const struct offline_game *game, bool *stored);

/* A table that is being folded, with its players locked, in the transaction that folds it. */
struct ended_game {
    struct id table;
    const struct transcript *transcript;
    /* True once for each game, and only then does the transcript have `starters` and `vacated`. */
    bool has_just_ended;
};

/* Its failure undoes the fold, which is tried again later. */
typedef enum error fold_listener(struct work *work, const struct ended_game *game,
                                 const void *context);

/* Folds the journals of the tables that have ended, or have changed since. */
enum error archive_ended_tables(struct work *work, fold_listener *on_fold, const void *context);

#endif
