/* Adding an ended game to its players' progress and ratings. */
#ifndef API_LIVE_TALLY_H
#define API_LIVE_TALLY_H

#include "api/db/db.h"
#include "api/live/transcript.h"

/* Before any row of the table: deleting or merging a person locks in that order too. */
enum error tally_lock_players(struct work *work, const struct id *table,
                              const struct transcript *game);

/*
 * Counts the game if it is uncounted, and takes out what a merge has counted twice. The work's
 * transaction must have locked the players and claimed the game: see pending_folds.
 */
enum error tally_game(struct work *work, const struct id *table, const struct transcript *game,
                      const char *time_zone, bool is_uncounted);

#endif
