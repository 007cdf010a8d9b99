/* What an online game's end means for its championship. */
#ifndef API_FEATURES_TOURNAMENTS_GAME_END_H
#define API_FEATURES_TOURNAMENTS_GAME_END_H

#include "api/http/request.h"

/*
 * Notes its score, and who defaulted. It takes no lock on the championship, since the players are
 * locked here, and elsewhere the order is the other way: director_serve() takes it from there.
 */
enum error game_end_record(struct work *work, const struct services *services,
                           const struct ended_game *game);

#endif
