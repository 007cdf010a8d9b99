/* Staff ending a table; private to this feature. */
#ifndef API_FEATURES_TABLES_ENDING_H
#define API_FEATURES_TABLES_ENDING_H

#include "api/http/request.h"

enum error admin_end_table(struct request *request);

#endif
