/* The standings, as JSON or CSV. */
#ifndef API_FEATURES_TOURNAMENTS_STANDINGS_H
#define API_FEATURES_TOURNAMENTS_STANDINGS_H

#include "api/http/request.h"

enum error standings_get(struct request *request);

#endif
