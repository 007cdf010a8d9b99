/* The operations of openapi/paths/tables.yaml. */
#ifndef API_FEATURES_TABLES_H
#define API_FEATURES_TABLES_H

#include "api/http/request.h"

extern const struct handler tables_handlers[];

#endif
