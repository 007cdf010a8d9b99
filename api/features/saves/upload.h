/* Adding a finished offline game to its player's history. */
#ifndef API_FEATURES_SAVES_UPLOAD_H
#define API_FEATURES_SAVES_UPLOAD_H

#include "api/http/request.h"

enum error upload_offline_game(struct request *request);

#endif
