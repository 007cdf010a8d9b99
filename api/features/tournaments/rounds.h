/* Pairing a round, undoing it, and setting a match by hand. */
#ifndef API_FEATURES_TOURNAMENTS_ROUNDS_H
#define API_FEATURES_TOURNAMENTS_ROUNDS_H

#include "api/http/request.h"

enum error rounds_put(struct request *request);
enum error rounds_get(struct request *request);
enum error rounds_undo(struct request *request);
enum error rounds_set_meeting(struct request *request);
enum error rounds_list_slips(struct request *request);

#endif
