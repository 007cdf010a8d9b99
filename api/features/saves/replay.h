/* The saved game in a request's body, decoded and replayed. */
#ifndef API_FEATURES_SAVES_REPLAY_H
#define API_FEATURES_SAVES_REPLAY_H

#include "api/http/request.h"
#include "engine/library/match.h"

struct replay {
    const char *hex;                 /* its bytes, for a query */
    struct match match;              /* where it ends */
    const struct hand_public *hands; /* match.hand_number of them */
};

/* A failure names the hand and the action that are at fault. */
enum error replay_request(struct request *request, struct replay *replay);

/* Its rules, hand, score and result, as a new reference. */
json_t *replay_position_json(const struct replay *replay);

#endif
