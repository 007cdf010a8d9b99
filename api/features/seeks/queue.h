/* Seating those who wait, and putting them back in the queue when their game does not happen. */
#ifndef API_FEATURES_SEEKS_QUEUE_H
#define API_FEATURES_SEEKS_QUEUE_H

#include "api/http/request.h"

/* Periodic jobs, for one node of a cluster. */
enum error queue_serve(struct work *work, const struct services *services);
enum error queue_open_tables(struct work *work, const struct services *services);

enum error queue_on_game_end(struct work *work, const struct services *services,
                             const struct ended_game *game);

#endif
