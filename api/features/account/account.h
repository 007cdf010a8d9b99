/* The operations of openapi/paths/account.yaml. */
#ifndef API_FEATURES_ACCOUNT_H
#define API_FEATURES_ACCOUNT_H

#include "api/http/request.h"

extern const struct handler account_handlers[];

#endif
