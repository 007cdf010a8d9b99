/* Adding an ended game to its players' progress and ratings. */
#ifndef API_LIVE_TALLY_H
#define API_LIVE_TALLY_H

#include "api/db/db.h"
#include "api/live/transcript.h"

/* In the work's transaction, which must be the one that claims the game: see pending_folds. */
enum error tally_game(struct work *work, const struct id *table, const struct transcript *game,
                      const char *time_zone);

#endif
