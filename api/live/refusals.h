/* Why a table refuses a request, in words for whoever made it. Each returns OK if it does not. */
#ifndef API_LIVE_REFUSALS_H
#define API_LIVE_REFUSALS_H

#include "api/live/request.h"

/* Whether the asker may see the table. */
enum error refuse_unless_admitted(const struct committed *committed,
                                  const struct room_request *request, struct problem *problem);

/* For a change: the same, and whether the table is still as the asker supposes. */
enum error refuse_unless_fitting(const struct committed *committed,
                                 const struct room_request *request, struct problem *problem);

/* For a step that changed nothing. OK if that is because the request had been carried out. */
enum error refuse_for_step(const struct committed *committed, const struct room_request *request,
                           enum step_result result, struct problem *problem);

#endif
