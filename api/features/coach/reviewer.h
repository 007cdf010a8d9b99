/* Working out the reviews that have been asked for. Each node does one at a time. */
#ifndef API_FEATURES_COACH_REVIEWER_H
#define API_FEATURES_COACH_REVIEWER_H

#include "api/http/request.h"

/* A periodic job. It goes on until none is left, or the server is stopping. */
enum error reviewer_work(struct work *work, const struct services *services);

#endif
