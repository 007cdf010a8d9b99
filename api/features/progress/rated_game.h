/* Moving the ratings of a game's players, and of those of its teams that came as pairs. */
#ifndef API_FEATURES_PROGRESS_RATED_GAME_H
#define API_FEATURES_PROGRESS_RATED_GAME_H

#include "api/db/db.h"
#include "api/store/transcript.h"

/* For a game that has just ended, with its players locked. */
enum error rated_game_count(struct work *work, const char *table,
                            const struct transcript *transcript, const char *time_zone);

#endif
