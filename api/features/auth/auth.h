/* The operations of openapi/paths/auth.yaml. */
#ifndef API_FEATURES_AUTH_H
#define API_FEATURES_AUTH_H

#include "api/http/request.h"

extern const struct handler auth_handlers[];

#endif
