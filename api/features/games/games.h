/* The operations of openapi/paths/games.yaml. */
#ifndef API_FEATURES_GAMES_H
#define API_FEATURES_GAMES_H

#include "api/http/request.h"

extern const struct handler games_handlers[];

#endif
