/* Adding an ended game to its players' progress and ratings. */
#ifndef API_FEATURES_PROGRESS_RESULTS_H
#define API_FEATURES_PROGRESS_RESULTS_H

#include "api/http/request.h"
#include "api/store/archive.h"

/* The feature's `on_game_end`. */
enum error results_count(struct work *work, const struct services *services,
                         const struct ended_game *game);

/* Its `on_game_change`: takes out what a merge has counted twice. */
enum error results_correct(struct work *work, const struct services *services,
                           const struct ended_game *game);

#endif
