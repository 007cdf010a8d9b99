/* Staff taking back what a game did to ratings; private to this feature. */
#ifndef API_FEATURES_PROGRESS_VOIDING_H
#define API_FEATURES_PROGRESS_VOIDING_H

#include "api/http/request.h"

enum error admin_void_ratings(struct request *request);

#endif
