/* What a host may do with the seats before the start; private to this feature. */
#ifndef API_FEATURES_TABLES_HOSTING_H
#define API_FEATURES_TABLES_HOSTING_H

#include "api/http/request.h"

enum error swap_seats(struct request *request);
enum error remove_player(struct request *request);

#endif
