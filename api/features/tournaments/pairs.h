/* What befalls a pair once it has entered: new players, a round sat out, a withdrawal. */
#ifndef API_FEATURES_TOURNAMENTS_PAIRS_H
#define API_FEATURES_TOURNAMENTS_PAIRS_H

#include "api/http/request.h"

enum error pairs_update(struct request *request);

#endif
