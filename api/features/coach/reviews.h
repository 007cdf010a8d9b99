/* Asking for the review of a hand, and reading it. */
#ifndef API_FEATURES_COACH_REVIEWS_H
#define API_FEATURES_COACH_REVIEWS_H

#include "api/http/request.h"

enum error reviews_request(struct request *request);
enum error reviews_get(struct request *request);

/* One decision of a scored hand, to try again. It needs no review. */
enum error reviews_get_decision(struct request *request);

#endif
