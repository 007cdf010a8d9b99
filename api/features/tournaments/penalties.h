/* What organisers take off a pair's totals. */
#ifndef API_FEATURES_TOURNAMENTS_PENALTIES_H
#define API_FEATURES_TOURNAMENTS_PENALTIES_H

#include "api/http/request.h"

enum error penalties_add(struct request *request);
enum error penalties_list(struct request *request);
enum error penalties_delete(struct request *request);

#endif
