/* The operations of openapi/paths/service.yaml. */
#ifndef API_FEATURES_SERVICE_H
#define API_FEATURES_SERVICE_H

#include "api/http/request.h"

extern const struct handler service_handlers[];

#endif
