/* Every feature's handlers, for the router. */
#ifndef API_CLI_FEATURES_H
#define API_CLI_FEATURES_H

#include "api/http/request.h"

/* Ends with NULL. */
extern const struct handler *const features[];

#endif
