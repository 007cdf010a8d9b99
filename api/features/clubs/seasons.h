/* A club's seasons, and the rankings that its games add to; private to this feature. */
#ifndef API_FEATURES_CLUBS_SEASONS_H
#define API_FEATURES_CLUBS_SEASONS_H

#include "api/http/request.h"

enum error list_club_seasons(struct request *request);
enum error start_club_season(struct request *request);
enum error get_club_ranking(struct request *request);

/* The feature's `on_game_end`. */
enum error count_club_game(struct work *work, const struct services *services,
                           const struct ended_game *game);

#endif
