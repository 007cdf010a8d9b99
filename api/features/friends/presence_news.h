/* Presence as friends are shown it. */
#ifndef API_FEATURES_FRIENDS_PRESENCE_NEWS_H
#define API_FEATURES_FRIENDS_PRESENCE_NEWS_H

#include "api/http/request.h"

/* A JSON object that gives the presence of each of these users by their id, for a query. */
const char *presence_by_id(struct arena *arena, struct presence *presence, const struct id *users,
                           size_t count);

/* The periodic job that tells friends of what has changed since it last ran. */
enum error announce_presence(struct work *work, const struct services *services);

#endif
