/* Ended tables, in their compact form. These functions wait for PostgreSQL. */
#ifndef API_LIVE_ARCHIVE_H
#define API_LIVE_ARCHIVE_H

#include "api/db/db.h"
#include "engine/table/table.h"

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

/*
 * Folds the journals of the tables that have ended, and counts each game toward progress and
 * ratings in the transaction that first folds it. Months are those of the time zone.
 */
enum error archive_ended_tables(struct work *work, const char *time_zone);

/*
 * For a game, ended or not, whose scored hands the user may see: a row of `players`, `ended_at` and
 * `you`. Otherwise NULL, with the work's problem set. `code` is as it was typed, or NULL.
 */
const struct rows *archive_find_visible(struct work *work, const struct id *id, const char *user,
                                        const char *code);

#endif
