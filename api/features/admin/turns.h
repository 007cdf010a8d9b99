/* The tables that have not ended, with whose turn it is; private to this feature. */
#ifndef API_FEATURES_ADMIN_TURNS_H
#define API_FEATURES_ADMIN_TURNS_H

#include "api/http/request.h"

enum error admin_list_tables(struct request *request);

#endif
